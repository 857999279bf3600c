//! Detection: offers each line to the formats in turn.
//!
//! Every line belongs to one record, or is a comment or title. A format that takes a line takes
//! all of its record, good or bad, so a bad record cannot shift the next.

use std::collections::VecDeque;
use std::io::Read;

use super::input::{Decoded, Line, Lines, Source, decode};
use super::read::context::{Context, Found};
use super::read::{
    array, data_set, grid, hodoku, latex, line, links, opensudoku, plain, prose, sdk, sukaku,
};
use super::read::{color_sudoku, iss, killer, own, solo};
use super::{Format, ReadOptions, Record};
use crate::base::Error;

type Detect = fn(&Line, &mut Source, &mut Context) -> Found;

/// The formats with a mark of their own come before those that are only a run of cells.
const DETECTORS: &[(&[Format], Detect)] = {
    use Format::*;
    &[
        (&[Ninefold], own::read),
        (&[Csv], data_set::read),
        (Format::ALL, prose::read_comment),
        (&[Sdk], sdk::read),
        (&[OpenSudoku], opensudoku::read),
        (&[Latex], latex::read),
        (&[Json, FPuzzles], array::read),
        (&[SudokuWiki, Exchange, FPuzzles, Iss, Solo], links::read),
        (&[Hodoku], hodoku::read),
        (&[Iss], iss::read),
        (&[Killer], killer::read),
        (&[Solo], solo::read),
        (&[ColorSudoku], color_sudoku::read),
        (&[Sukaku], sukaku::read_rows),
        (&[Line, Sukaku, PencilMarks, Csv], line::read),
        (
            &[Grid, PencilMarks, Csv, Json, Sdk, Ss, Sdx, Latex, Markdown],
            grid::read,
        ),
    ]
};

/// The records of a text, read as they are asked for. [`read`](super::read) makes one.
pub struct Reader<R> {
    /// Gone once the input has ended.
    lines: Option<Lines<Decoded<R>>>,
    context: Context,
    ready: VecDeque<Result<Record, Error>>,
    has_answered: bool,
    has_text: bool,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(input: R, options: ReadOptions) -> Self {
        let (lines, ready) = match decode(input) {
            Ok(input) => (Some(Lines::new(input)), VecDeque::new()),
            Err(error) => (None, [Err(Error::new(error.to_string()).on_line(1))].into()),
        };
        Self {
            lines,
            context: Context::new(options),
            ready,
            has_answered: false,
            has_text: false,
        }
    }

    /// The ordinary 9x9 lines that come next and have arrived, as digits, with the number of the
    /// first. Without `keep_about`, lines with more than a puzzle count too.
    pub(crate) fn plain_run(&mut self, keep_about: bool) -> Option<(usize, Vec<[u8; 81]>)> {
        let lines = self.lines.as_mut().filter(|_| self.ready.is_empty())?;
        let scan = plain::Scan::after(&self.context, keep_about)?;
        let mut grids = Vec::new();
        let first_line = lines.take_bytes(|bytes| (scan.run(bytes, &mut grids), grids.len()));
        lines.note_record();
        (!grids.is_empty()).then_some((first_line, grids))
    }

    pub(super) fn claims(mut self) -> bool {
        self.step();
        !self.ready.is_empty()
    }

    fn step(&mut self) -> Option<()> {
        let lines = self.lines.as_mut()?;
        let Some(line) = lines.next() else {
            match lines.take_fault() {
                Some(fault) => self.ready.push_back(Err(fault)),
                None => self.finish(),
            }
            return Some(());
        };
        let context = &mut self.context;
        self.has_text |= !line.trimmed().is_empty();
        if line.trimmed().is_empty() && !line.text.contains('\t') {
            return Some(());
        }
        let told = context.options.format;
        let found = DETECTORS
            .iter()
            .filter(|(formats, _)| told.is_none_or(|told| formats.contains(&told)))
            .find_map(|(_, detect)| detect(&line, lines, context))
            .unwrap_or_else(|| prose::read(&line, context));
        if found.is_empty() {
            return Some(());
        }
        lines.note_record();
        let mut heading = Some(context.heading.take());
        self.ready.extend(found.into_iter().map(|record| {
            let about = heading.take().unwrap_or_default();
            let record = record.map_err(|error| error.on_line(line.number))?;
            let start = record.line.max(line.number);
            let mut record = context
                .options
                .amend(record)
                .map_err(|error| error.on_line(start))?;
            record.line = start;
            record.about.complete_from(&about);
            Ok(record)
        }));
        Some(())
    }

    fn finish(&mut self) {
        self.lines = None;
        if !self.has_answered {
            let error = match self.has_text {
                true => self.context.heading.without_puzzle(),
                false => Error::new("the input is empty: it holds no puzzle"),
            };
            self.ready.push_back(Err(error.on_line(1)));
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            self.step()?;
        }
        self.has_answered = true;
        self.ready.pop_front()
    }
}
