//! Documents as one Markdown file.
//!
//! The pictures are data URLs at its end, which keeps the source readable. Some sites drop such
//! images, so each is also there as text.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Document, Role};
use crate::render::sheet::Sheet;
use crate::render::svg;

/// The side of a cell in pixels.
const CELL: f32 = 48.0;

pub(crate) fn write(documents: &[Document]) -> String {
    let (mut blocks, mut images) = (Vec::new(), Vec::new());
    for document in documents {
        blocks.extend([
            format!("# {}", escape(&document.title)),
            escape(&document.byline()),
        ]);
        for section in &document.sections {
            blocks.extend(
                section
                    .heading
                    .iter()
                    .map(|heading| format!("## {}", escape(heading))),
            );
            let words: Vec<_> = section.words().collect();
            let lists = words.chunk_by(|a, b| matches!((a.0, b.0), (Role::Item(_), Role::Item(_))));
            blocks.extend(lists.map(block));
            if let Some(picture) = section.picture() {
                let name = format!("picture-{}", images.len() + 1);
                let image = svg::document(
                    &Sheet::of(picture.scene.clone(), CELL).padded(6.0),
                    &picture.description,
                );
                images.push(format!(
                    "[{name}]: data:image/svg+xml;base64,{}",
                    BASE64_STANDARD.encode(image)
                ));
                blocks.push(format!("![{}][{name}]", escape(&picture.description)));
                blocks.push(format!(
                    "<details><summary>As text</summary>\n\n```\n{}\n```\n\n</details>",
                    picture.plain
                ));
            }
        }
    }
    blocks.push(images.join("\n"));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn block(paragraphs: &[(Role, String)]) -> String {
    let mut deepest = 0;
    let lines = paragraphs.iter().map(|(role, text)| match role {
        Role::Text => escape(text),
        Role::Code => format!("`{text}`"),
        Role::Item(depth) => {
            // An item that skipped a level would be read as code.
            let depth = deepest.min(*depth);
            deepest = depth + 1;
            format!("{}- {}", "  ".repeat(depth), escape(text))
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            '\u{a0}' => escaped.push(' '),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '#' | '|' | '~' | '$' => {
                escaped.extend(['\\', symbol])
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}
