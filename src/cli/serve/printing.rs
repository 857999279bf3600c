//! Pictures and documents, wrapped in JSON so that their warnings come with them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::api::Explanation;
use crate::base::{Budget, Error};
use crate::formats::{About, Record};
use crate::publish::{Booklet, Picture, Printed, Symbols, Walkthrough};

#[derive(Serialize)]
pub(super) struct File {
    media_type: &'static str,
    base64: String,
    warnings: Vec<String>,
}

impl File {
    fn text(media_type: &'static str, text: String) -> Self {
        Self::new(
            media_type,
            Printed {
                bytes: text.into(),
                warnings: Vec::new(),
            },
        )
    }

    fn new(media_type: &'static str, printed: Printed) -> Self {
        Self {
            media_type,
            base64: BASE64_STANDARD.encode(printed.bytes),
            warnings: printed.warnings,
        }
    }
}

pub(super) fn puzzle(
    record: Record,
    to: &str,
    symbols: Symbols,
    budget: &Budget,
) -> Result<File, Error> {
    let picture = || {
        let picture = Picture::new(&record.puzzle).symbols(symbols);
        let picture = record
            .about
            .title
            .as_deref()
            .into_iter()
            .fold(picture, Picture::title);
        let picture = record
            .about
            .author
            .as_deref()
            .into_iter()
            .fold(picture, Picture::author);
        record.position.iter().try_fold(picture, Picture::position)
    };
    Ok(match to {
        "svg" => File::text("image/svg+xml", picture()?.to_svg()),
        "png" => File::new("image/png", picture()?.to_png()?),
        "pdf" => {
            let booklet = Booklet::new()
                .answers(false)
                .symbols(symbols)
                .budget(budget.clone());
            File::new("application/pdf", booklet.to_pdf([record])?)
        }
        _ => {
            return Err(Error::new(format!(
                "a puzzle prints to svg, png or pdf, not {to:?}"
            )));
        }
    })
}

pub(super) fn steps(explanation: &Explanation, about: &About, to: &str) -> Result<File, Error> {
    let document = Walkthrough::new(explanation);
    let document = about
        .title
        .as_deref()
        .into_iter()
        .fold(document, Walkthrough::title);
    let document = about
        .author
        .as_deref()
        .into_iter()
        .fold(document, Walkthrough::author);
    Ok(match to {
        "html" => File::text("text/html", document.to_html()),
        "pdf" => File::new("application/pdf", document.to_pdf()?),
        _ => {
            return Err(Error::new(format!(
                "steps print to html or pdf, not {to:?}"
            )));
        }
    })
}
