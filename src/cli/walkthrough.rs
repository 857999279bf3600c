//! `ninefold explain -o FILE`.

use std::path::PathBuf;

use super::batch::Batch;
use super::drawing::{self, Lettering};
use super::exit::{Ended, Exit};
use crate::api::jobs::{ExplainOptions, Question};
use crate::api::{Explanation, Report};
use crate::base::{Budget, Error};
use crate::formats::{About, Record};
use crate::publish::{Font, Picture, Printed, Walkthrough};

#[derive(clap::Args)]
pub(super) struct Illustrated {
    /// Write a walk-through with pictures (.html, .pdf, .md, .tex), or draw one step (.svg, .png)
    #[arg(help_heading = "Printing", short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// The step that an SVG or PNG shows [default: the first key step]
    #[arg(help_heading = "Printing", requires = "output", long, value_name = "N")]
    step: Option<usize>,
    #[command(flatten)]
    lettering: Lettering,
}

type Writer = fn(&Walkthrough) -> Result<Printed, Error>;

impl Illustrated {
    pub(super) fn run(
        &self,
        path: &std::path::Path,
        batch: &Batch,
        explain: impl Fn(&Record, Budget) -> Result<Explanation, Error> + Sync,
    ) -> Ended {
        let ending = drawing::ending(path);
        let writer: Option<Writer> = match ending.as_str() {
            "svg" | "png" => None,
            "pdf" => Some(Walkthrough::to_pdf),
            "html" | "htm" => Some(|book| Ok(drawing::text(book.to_html()))),
            "md" | "markdown" => Some(|book| Ok(drawing::text(book.to_markdown()))),
            "tex" => Some(|book| {
                let warnings = book.latex_warning().into_iter().collect();
                Ok(Printed {
                    warnings,
                    ..drawing::text(book.to_latex())
                })
            }),
            _ => {
                let endings = ".html, .pdf, .md, .tex, .svg or .png";
                return Err(Error::new(format!(
                    "{}: the file's name must end in {endings}",
                    path.display()
                ))
                .into());
            }
        };
        if writer.is_some() && self.step.is_some() {
            return Err(Error::new(
                "--step draws one picture, so the file's name must end in .svg or .png",
            )
            .into());
        }
        drawing::check_folder(path)?;
        let fonts = self.lettering.fonts(path)?;
        batch.inputs.spare(path)?;

        let (exit, explained) =
            batch.run_collecting(ExplainOptions::TIMEOUT, |record, budget| {
                let explanation = explain(record, budget)?;
                let outcome = explanation.outcome();
                Ok((
                    (record.about.clone(), explanation.clone()),
                    explanation,
                    outcome,
                ))
            })?;
        if exit == Exit::Interrupted {
            return Ok(exit);
        }
        let printed = match (writer, &explained[..]) {
            (Some(write), _) => self.walkthrough(&explained, fonts).as_ref().map(write),
            (None, [(_, explanation)]) => Some(
                self.picture(explanation)
                    .and_then(|picture| self.lettering.draw(picture, &fonts, ending == "png")),
            ),
            (None, []) => None,
            (None, all) => Some(Err(Error::new(format!(
                "a picture shows a step of one puzzle, but there are {}",
                all.len()
            )))),
        };
        drawing::save(
            path,
            &printed.ok_or_else(|| drawing::nothing_to_write(path))??,
        )?;
        Ok(exit)
    }

    fn picture(&self, explanation: &Explanation) -> Result<Picture, Error> {
        let number = self
            .step
            .or(explanation.key_steps.first().copied())
            .unwrap_or(1);
        Ok(Picture::of_step(explanation, number)?.reasoning(true))
    }

    /// Nothing if there is no puzzle.
    fn walkthrough(
        &self,
        explained: &[(About, Explanation)],
        fonts: Vec<Font>,
    ) -> Option<Walkthrough> {
        let Lettering {
            title,
            author,
            paper,
            ..
        } = &self.lettering;
        let chapters =
            explained
                .iter()
                .zip(1..)
                .map(|((about, explanation), number): (_, usize)| {
                    let title = match (title.as_deref(), about.title.as_deref(), explained.len()) {
                        (given, own, 1) => given.or(own).unwrap_or_default().into(),
                        (given, None, _) => format!("{} {number}", given.unwrap_or("Puzzle")),
                        (given, Some(own), _) => {
                            format!("{} {number}: {own}", given.unwrap_or("Puzzle"))
                        }
                    };
                    let author = author
                        .as_deref()
                        .or(about.author.as_deref())
                        .unwrap_or_default();
                    Walkthrough::new(explanation).title(&title).author(author)
                });
        let whole = chapters
            .reduce(Walkthrough::followed_by)?
            .paper(paper.unwrap_or_default());
        Some(fonts.into_iter().fold(whole, Walkthrough::font))
    }
}
