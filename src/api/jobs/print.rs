//! `print`: pictures and documents, wrapped in JSON so that their warnings come with them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::explaining::StepOptions;
use super::fields::{Builder, required};
use super::job::{Call, Job};
use super::request::Request;
use crate::base::{Budget, Error};
use crate::formats::Record;
#[cfg(feature = "print")]
use crate::publish::{Booklet, Printed};
use crate::publish::{Picture, Walkthrough};
use crate::render::scene::Symbols;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct PrintOptions {
    /// svg, png or pdf; for steps, html or pdf
    to: Option<String>,
    /// What stands for the digits
    symbols: Symbols,
    /// Print the steps that solve the puzzle
    steps: bool,
    #[serde(flatten)]
    explaining: StepOptions,
}

/// A file.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Attachment {
    media_type: &'static str,
    base64: String,
    warnings: Vec<String>,
}

impl Attachment {
    fn new(media_type: &'static str, bytes: impl AsRef<[u8]>) -> Self {
        Self {
            media_type,
            base64: BASE64_STANDARD.encode(bytes),
            warnings: Vec::new(),
        }
    }

    #[cfg(feature = "print")]
    fn printed(media_type: &'static str, printed: Printed) -> Self {
        Self {
            warnings: printed.warnings,
            ..Self::new(media_type, printed.bytes)
        }
    }
}

impl Job for PrintOptions {
    type Report = Attachment;

    const READS: &'static [&'static str] = &["position", "title", "author"];

    fn run(&self, request: &Request, call: &Call<'_>) -> Result<Attachment, Error> {
        let (record, to) = (request.record(&call.budget)?, required(&self.to, "to")?);
        if !cfg!(feature = "print") && matches!(to.as_str(), "png" | "pdf") {
            return Err(Error::new(format!("this build cannot write {to}")));
        }
        if self.steps {
            self.walkthrough(&record, to, &call.budget)
        } else {
            self.puzzle(record, to, &call.budget)
        }
    }
}

impl PrintOptions {
    #[cfg_attr(not(feature = "print"), allow(unused_variables))]
    fn puzzle(&self, record: Record, to: &str, budget: &Budget) -> Result<Attachment, Error> {
        let picture = || {
            let picture = Picture::new(&record.puzzle)
                .symbols(self.symbols)
                .with(record.about.title.as_deref(), Picture::title)
                .with(record.about.author.as_deref(), Picture::author);
            record.position.iter().try_fold(picture, Picture::position)
        };
        match to {
            "svg" => Ok(Attachment::new("image/svg+xml", picture()?.to_svg())),
            #[cfg(feature = "print")]
            "png" => Ok(Attachment::printed("image/png", picture()?.to_png()?)),
            #[cfg(feature = "print")]
            "pdf" => {
                let booklet = Booklet::new().answers(false).symbols(self.symbols);
                let pdf = booklet.budget(budget.clone()).to_pdf([record])?;
                Ok(Attachment::printed("application/pdf", pdf))
            }
            _ => Err(Error::new(format!(
                "a puzzle prints to svg, png or pdf, not {to:?}"
            ))),
        }
    }

    fn walkthrough(&self, record: &Record, to: &str, budget: &Budget) -> Result<Attachment, Error> {
        let document = || -> Result<Walkthrough, Error> {
            let explainer = self.explaining.explainer(budget)?;
            let explanation = explainer.explain_from(&record.puzzle, record.position.as_ref())?;
            Ok(Walkthrough::new(&explanation)
                .with(record.about.title.as_deref(), Walkthrough::title)
                .with(record.about.author.as_deref(), Walkthrough::author))
        };
        match to {
            "html" => Ok(Attachment::new("text/html", document()?.to_html())),
            #[cfg(feature = "print")]
            "pdf" => Ok(Attachment::printed(
                "application/pdf",
                document()?.to_pdf()?,
            )),
            _ => Err(Error::new(format!(
                "steps print to html or pdf, not {to:?}"
            ))),
        }
    }
}
