//! The records of one source, one by one or in bulk.

use std::sync::Arc;

use itertools::Either;

use super::argument::{self, Source};
use super::{Inputs, flags};
use crate::base::Error;
use crate::cli::output;
use crate::formats::{Detail, Original, Record, Run};
use crate::puzzle::Puzzle;

/// A record, or the reason why it cannot be read, with where it came from.
pub(in crate::cli) struct Item {
    pub(in crate::cli) source: Arc<str>,
    pub(in crate::cli) record: Result<Record, Error>,
    /// Its text, if the inputs keep that.
    pub(in crate::cli) original: Option<Original>,
}

/// Ordinary 9x9 puzzles on consecutive lines: no more than one read has delivered.
pub(in crate::cli) struct Plain {
    pub(in crate::cli) source: Arc<str>,
    pub(in crate::cli) run: Run,
}

#[allow(
    clippy::large_enum_variant,
    reason = "pieces pass through one at a time"
)]
pub(in crate::cli) enum Piece {
    Plain(Plain),
    Item(Item),
}

impl Plain {
    pub(in crate::cli) fn items(self) -> impl Iterator<Item = Item> + Send {
        self.run
            .grids
            .into_iter()
            .zip(self.run.first_line..)
            .map(move |(digits, line)| Item {
                source: self.source.clone(),
                original: None,
                record: Puzzle::from_digits(&digits).map(|puzzle| Record {
                    line,
                    ..puzzle.into()
                }),
            })
    }
}

impl Piece {
    pub(in crate::cli) fn items(self) -> impl Iterator<Item = Item> + Send {
        match self {
            Self::Plain(plain) => Either::Left(plain.items()),
            Self::Item(item) => Either::Right(std::iter::once(item)),
        }
    }
}

impl Inputs {
    /// The records of all inputs, in order, read as they are asked for.
    pub(in crate::cli) fn items(&self) -> Box<dyn Iterator<Item = Item> + Send> {
        Box::new(self.pieces(Detail::All).flat_map(Piece::items))
    }

    /// As [`Self::items`], with runs of ordinary 9x9 lines in bulk. Of those, only
    /// `detail` is kept.
    pub(in crate::cli) fn pieces(&self, detail: Detail) -> Box<dyn Iterator<Item = Piece> + Send> {
        let this = self.clone();
        let inputs = if self.inputs.is_empty() {
            vec!["-".into()]
        } else {
            self.inputs.clone()
        };
        let sources = inputs.into_iter().flat_map(argument::sources);
        Box::new(sources.flat_map(move |source| of(source, this.clone(), detail)))
    }
}

fn of(source: Source, inputs: Inputs, detail: Detail) -> impl Iterator<Item = Piece> + Send {
    let name: Arc<str> = source.name().into();
    let options = inputs.options(source.usual_format());
    let mut reader = match source.open() {
        Ok(input) => options.read(input),
        Err(error) => {
            output::note_failure();
            return Either::Left(std::iter::once(Piece::Item(Item {
                source: name,
                record: Err(error),
                original: None,
            })));
        }
    };
    let mut warnings = flags::Warnings::default();
    if inputs.keeps_originals {
        reader.keep_originals();
    }
    let has_notes = [&inputs.entries, &inputs.marks, &inputs.corner_marks]
        .iter()
        .any(|notes| notes.is_some());
    Either::Right(std::iter::from_fn(move || {
        let source = name.clone();
        if !has_notes && let Some(run) = reader.plain_run(detail) {
            return Some(Piece::Plain(Plain { source, run }));
        }
        let record = reader.next()?;
        let original = reader.original(&record);
        let record = record.and_then(|record| inputs.add_notes(record));
        let record = record.map_err(flags::in_error);
        if record.is_err() {
            output::note_failure();
        }
        if let Ok(record) = &record {
            #[cfg(feature = "photo")]
            if let Some(photo) = &record.photo {
                crate::cli::exit::warn(format_args!("{source}: read as\n{photo}"));
            }
            warnings.print(&source, record.line, &record.warnings);
        }
        Some(Piece::Item(Item {
            source,
            record,
            original,
        }))
    }))
}
