//! Detection: offers each line to the formats in turn.
//!
//! Every line belongs to one record, or is a comment or title. A format that takes a line takes
//! all of its record, good or bad, so a bad record cannot shift the next.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;

use super::format::with_formats;
use super::input::{Content, Decoded, Line, Lines, decode};
use super::original::{Original, Originals};
use super::read::context::Way::{self, *};
use super::read::context::{Context, Detect};
use super::read::sequel::Sequel;
use super::read::*;
use super::{Format, ReadOptions, Record};
use crate::base::Error;
#[cfg(feature = "photo")]
use crate::photo::Picture;
use crate::puzzle::Puzzle;

macro_rules! ways {
    ($(
        #[$about:meta] $variant:ident $($name:literal)* reads [$($way:expr),*] $(writes $output:expr)?,
    )*) => {
        const WAYS: &[(Format, Way)] = &[$($((Format::$variant, $way),)*)*];
    };
}
with_formats!(ways);

/// What each line is offered to, for one format or for all.
fn detectors(told: Option<Format>) -> &'static [Detect] {
    fn list(told: Option<Format>) -> Vec<Detect> {
        let ranked = |&(_, way): &(Format, Way)| -> (u8, Detect) {
            match way {
                Signed(detect) => (0, detect),
                Table => (1, data_set::read),
                Object(_) => (3, array::read),
                Xml(_) => (4, xml::read),
                Link(_) => (5, links::read),
                Marked(detect) => (6, detect),
                OneLine => (7, line::read),
                Rows => (8, grid::read),
            }
        };
        let always: [(u8, Detect); 2] = [(2, between::read_comment), (9, between::read_rest)];
        let own = WAYS
            .iter()
            .filter(|&&(format, _)| told.is_none_or(|told| told == format));
        let sorted = own
            .map(ranked)
            .chain(always)
            .sorted_by_key(|&(rank, _)| rank);
        let once = sorted.dedup_by(|a, b| a.0 == b.0 && ![0, 6].contains(&a.0));
        once.map(|(_, detect)| detect).collect()
    }
    static LISTS: LazyLock<Vec<Vec<Detect>>> = LazyLock::new(|| {
        Format::ALL
            .iter()
            .copied()
            .map(Some)
            .chain([None])
            .map(list)
            .collect()
    });
    &LISTS[told.map_or(Format::ALL.len(), |format| format as usize)]
}

/// Reads the records of a file one by one, in any format. A bad record is an error in its place.
///
/// ```
/// let text = "1.....2..3.....4  # first\n12..\n4.....2..3.....1\n";
/// let good: Vec<bool> = ninefold::read(text.as_bytes()).map(|record| record.is_ok()).collect();
/// assert_eq!(good, [true, false, true]);
/// ```
pub fn read<R: Read>(input: R) -> Reader<R> {
    ReadOptions::new().read(input)
}

/// Whether some format takes the text for its own, even if it then finds fault with it.
pub(crate) fn claims(text: &str) -> bool {
    let mut reader = read(text.as_bytes());
    reader.step();
    !reader.ready.is_empty() || !reader.sequel.grids.is_empty()
}

pub(super) fn read_one(options: &ReadOptions, text: &[u8]) -> Result<Record, Error> {
    let mut records = options.read(text);
    let first = records
        .next()
        .ok_or_else(|| Error::new("the text holds no puzzle"))??;
    match records.next() {
        Some(second) => Err(Error::new("a second puzzle starts here").on_line(second?.line)),
        None => Ok(first),
    }
}

impl ReadOptions {
    /// Reads the records of a file one by one. A bad record is an error in its place.
    pub fn read<R: Read>(&self, input: R) -> Reader<R> {
        let (lines, ready) = match decode(input) {
            Ok(Content::Text(input)) => (Some(Lines::new(input)), VecDeque::new()),
            #[cfg(feature = "photo")]
            Ok(Content::Picture(bytes)) => {
                let record = Picture::decode(&bytes).and_then(|picture| self.see(&picture).record);
                (None, [record].into())
            }
            Err(error) => (None, [Err(Error::new(error.to_string()).on_line(1))].into()),
        };
        Reader {
            lines,
            context: Context {
                ways: WAYS,
                read_one,
                ..Context::new(self.clone())
            },
            sequel: Sequel::default(),
            ready,
            has_answered: false,
            has_text: false,
            originals: None,
        }
    }

    #[cfg(feature = "photo")]
    pub(crate) fn see(&self, picture: &Picture) -> super::picture::Seen {
        super::picture::see(picture, self, |link| self.read_one(link))
    }

    /// Reads a text that holds exactly one puzzle.
    pub fn read_one(&self, text: impl AsRef<[u8]>) -> Result<Record, Error> {
        read_one(self, text.as_ref())
    }
}

/// Reads a text that holds exactly one puzzle or saved game.
impl FromStr for Record {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ReadOptions::new().read_one(text)
    }
}

/// Reads a text that holds exactly one puzzle.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|record: Record| record.puzzle)
    }
}

/// The records of a text, read as they are asked for. [`read`] makes one.
pub struct Reader<R> {
    /// Gone once the input has ended.
    lines: Option<Lines<Decoded<R>>>,
    context: Context,
    /// The bare grids that follow all that is ready.
    sequel: Sequel,
    ready: VecDeque<Result<Record, Error>>,
    has_answered: bool,
    has_text: bool,
    originals: Option<Originals>,
}

impl<R: Read> Reader<R> {
    /// The ordinary 9x9 lines that come next and have arrived, and say no more than `detail` keeps.
    pub(crate) fn plain_run(&mut self, detail: plain::Detail) -> Option<plain::Run> {
        let is_idle = self.ready.is_empty() && self.sequel.grids.is_empty();
        let lines = (self.lines.as_mut()).filter(|_| is_idle && self.originals.is_none())?;
        let scan = plain::Scan::after(&self.context, detail)?;
        let mut run = plain::Run::default();
        run.first_line = lines.take_bytes(|bytes| (scan.run(bytes, &mut run), run.grids.len()));
        lines.note_record();
        (!run.grids.is_empty()).then_some(run)
    }

    /// Remembers each record's text until [`Self::original`] takes it.
    pub(crate) fn keep_originals(&mut self) {
        self.originals = Some(Originals::default());
        if let Some(lines) = &mut self.lines {
            lines.log = Some(VecDeque::new());
        }
    }

    /// The text of the record that was read last, if that text says the same by itself.
    pub(crate) fn original(&mut self, record: &Result<Record, Error>) -> Option<Original> {
        let line = record
            .as_ref()
            .map_or_else(Error::line, |record| Some(record.line))?;
        let original = self.originals.as_mut()?.take(line)?;
        let is_whole = |record: &Record| {
            let alone = read_one(
                &self.context.options,
                [original.before.as_str(), &original.text]
                    .concat()
                    .as_bytes(),
            );
            alone.is_ok_and(|alone| {
                (&alone.puzzle, &alone.position, &alone.solution)
                    == (&record.puzzle, &record.position, &record.solution)
            })
        };
        (original.header.is_some() || record.iter().all(is_whole)).then_some(original)
    }

    fn step(&mut self) -> Option<()> {
        let lines = self.lines.as_mut()?;
        let Some(line) = lines.next() else {
            match lines.take_fault() {
                Some(fault) => self.push(Err(fault), false),
                None => self.finish(),
            }
            return Some(());
        };
        self.has_text |= !line.trimmed().is_empty();
        if line.text == "\u{c}" {
            // A new page, or a workbook's next sheet, may be laid out in another way.
            (self.context.columns, self.context.is_list) = (None, false);
        }
        if line.trimmed().is_empty() && !line.text.contains('\t') {
            if let Some(originals) = &mut self.originals {
                originals.pass(&lines.claim_used());
            }
            return Some(());
        }
        let context = &mut self.context;
        let mut detectors = detectors(context.options.format).iter();
        let mut found = detectors
            .find_map(|detect| detect(&line, lines, context))
            .unwrap_or_default();
        if let Some(originals) = &mut self.originals {
            let text = lines.claim_used();
            match (&context.columns, found.len()) {
                (Some(columns), 0) if context.header_line == line.number => {
                    originals.start_table(&text, columns.delimiter);
                }
                (_, 0) => originals.pass(&text),
                (_, 1) => originals.add(line.number, text),
                _ => {}
            }
        }
        let are_loose = std::mem::take(&mut context.are_loose);
        if let Some(first) = found.first_mut() {
            lines.note_record();
            context.heading.hand_to(first.as_mut().ok());
        }
        for record in found {
            let placed = record.map(|record| Record {
                line: record.line.max(line.number),
                ..record
            });
            self.push(
                placed.map_err(|error| error.on_line(line.number)),
                are_loose,
            );
        }
        Some(())
    }

    fn push(&mut self, record: Result<Record, Error>, is_loose: bool) {
        self.has_answered = true;
        match record {
            Ok(grid) if is_loose || sequel::label(&grid).is_some() => self.sequel.push(grid),
            record => {
                self.ready
                    .extend(std::iter::from_fn(|| self.sequel.pop()).map(Ok));
                self.ready.push_back(record);
            }
        }
    }

    /// Whether text that has arrived already may belong to the record that is to go next.
    fn may_be_continued(&mut self) -> bool {
        let Some(lines) = &mut self.lines else {
            return false;
        };
        let is_aside = |line: &Line| {
            let text = line.trimmed();
            text.is_empty()
                || prose::is_comment(text)
                || (text.starts_with(char::is_alphabetic) && text.contains(' '))
        };
        match (self.ready.len(), self.sequel.grids.len()) {
            (0, held) => held < sequel::WINDOW && lines.has_more_at_hand(),
            // A look at the next line would keep a list off the fast path.
            (1, 0) if self.context.is_list => lines
                .next_byte()
                .is_some_and(|byte| b"#%/\r\n".contains(&byte)),
            (1, 0) => lines
                .peek_at_hand(1)
                .iter()
                .any(|line| is_aside(line) && !line.text.starts_with(own::HEADING)),
            _ => false,
        }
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

    /// Adds the options' rules, and warns of all words that state others.
    fn complete(&mut self, mut record: Record) -> Result<Record, Error> {
        let is_last = self.ready.is_empty()
            && self.sequel.grids.is_empty()
            && !self.lines.as_mut().is_some_and(Lines::has_more_at_hand);
        if is_last {
            self.context.heading.tell_of_rules(&mut record);
        }
        let (options, line) = (&self.context.options, record.line);
        let mut record = options.amend(record).map_err(|error| error.on_line(line))?;
        if options.depth > 0 {
            return Ok(record);
        }
        for remark in [record.about.title.clone(), record.about.comment.clone()]
            .iter()
            .flatten()
        {
            record.notice_remark(remark);
        }
        if options.amends() {
            let puzzle = &record.puzzle;
            let is_met = |text: &mut String| {
                prose::rule_words(text).next().is_some() && !prose::names_missing_rule(text, puzzle)
            };
            record.about.prose_rules.take_if(is_met);
        }
        if let Some(words) = record.about.prose_rules.as_deref().map(prose::excerpt) {
            record.warn(format!(
                "rules in prose are not read, so the answer may be for another puzzle: {words}"
            ));
        }
        Ok(record)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while (self.ready.is_empty() && self.sequel.grids.is_empty()) || self.may_be_continued() {
            self.step()?;
        }
        let record = self
            .ready
            .pop_front()
            .or_else(|| self.sequel.pop().map(Ok))?;
        Some(record.and_then(|record| self.complete(record)))
    }
}
