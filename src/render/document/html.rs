//! Documents as one HTML file that loads nothing else.

use itertools::Itertools;

use super::{Document, Role, Section};
use crate::render::sheet::Sheet;
use crate::render::svg::{self, escape};

/// The side of a cell in pixels.
const CELL: f32 = 52.0;

pub(crate) fn write(documents: &[Document]) -> String {
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n{}</body>\n</html>\n",
        escape(&documents[0].title),
        include_str!("style.css"),
        documents.iter().map(article).join("")
    )
}

fn article(document: &Document) -> String {
    let byline = match document.byline().as_str() {
        "" => String::new(),
        byline => format!("<p>{}</p>", escape(byline)),
    };
    format!(
        "<article>\n<header><h1 dir=\"auto\">{}</h1>{byline}</header>\n{}</article>\n",
        escape(&document.title),
        document.sections.iter().map(section).join("")
    )
}

fn section(section: &Section) -> String {
    let heading = section
        .heading
        .as_ref()
        .map(|heading| format!("<h2>{}</h2>\n", escape(heading)));
    let figure = section.picture().map(|picture| {
        let sheet = Sheet::of(picture.scene.clone(), CELL).padded(6.0);
        format!(
            "<figure>{}</figure>\n",
            svg::document(&sheet, &picture.description)
        )
    });
    let paragraphs = section.words().map(|(role, text)| match role {
        Role::Text => format!("<p>{}</p>\n", escape(&text)),
        Role::Item(depth) => {
            format!(
                "<p class=\"item\" style=\"--depth: {depth}\">{}</p>\n",
                escape(&text)
            )
        }
        Role::Code => format!("<p><code>{}</code></p>\n", escape(&text)),
    });
    format!(
        "<section>\n{}<div>\n{}<div>\n{}</div>\n</div>\n</section>\n",
        heading.unwrap_or_default(),
        figure.unwrap_or_default(),
        paragraphs.format("")
    )
}
