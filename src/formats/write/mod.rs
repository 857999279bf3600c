//! Puzzles to text.
//!
//! Nothing is dropped in silence. A format that cannot hold a rule refuses the puzzle, which would
//! be another without it; one that cannot hold marks, entries or a title warns.

mod fpuzzles;
mod grids;
mod iss;
mod own;
mod programs;
mod rules;

use itertools::Itertools;

use super::read::cells;
use super::{About, Format, Record};
use crate::base::Error;
use crate::puzzle::{Boxes, Digits, Position, Puzzle, Shape};

/// Writes puzzles in one format.
///
/// A file is [`Self::opening`], the text of each record, and [`Self::closing`].
///
/// ```
/// use ninefold::{Format, Record};
///
/// let record: Record = "1.....2..3.....4".parse()?;
/// let written = ninefold::write(&record, Format::Ss)?;
/// assert_eq!(written.text, "1.|..\n..|2.\n-----\n.3|..\n..|.4\n");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    format: Format,
    with_entries: bool,
    is_lossy: bool,
}

/// A puzzle as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The text, which ends with a line break.
    pub text: String,
    /// What the format could not hold.
    pub warnings: Vec<String>,
}

/// Writes a whole file with one puzzle in it.
pub fn write(record: &Record, format: Format) -> Result<Written, Error> {
    let writer = Writer::new(format)?;
    let Written { text, warnings } = writer.write(record)?;
    Ok(Written {
        text: [writer.opening(), &text, writer.closing()].concat(),
        warnings,
    })
}

/// One record on its way out. A writer takes what its format holds, and the rest is reported.
struct Parts {
    puzzle: Puzzle,
    /// The digits that the puzzle allows, where they say more than the givens do.
    allowed: Option<Vec<Digits>>,
    entries: Option<Vec<u8>>,
    marks: Option<Vec<Digits>>,
    about: About,
    solution: Option<String>,
    warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Holds {
    /// The ordinary 9x9 alone.
    Classic,
    /// Any one grid with its usual boxes.
    Square,
    /// Those, and the cells of a multi-grid.
    Cells,
    /// The writer sees to the rules itself.
    Rules,
}

type Write = fn(&mut Parts) -> Result<String, Error>;

const WRITERS: &[(Format, Holds, Write)] = &[
    (Format::Line, Holds::Cells, grids::line),
    (Format::Grid, Holds::Cells, grids::grid),
    (Format::PencilMarks, Holds::Cells, grids::pencil_marks),
    (Format::Sukaku, Holds::Cells, grids::sukaku),
    (Format::Csv, Holds::Cells, programs::csv),
    (Format::Json, Holds::Rules, programs::json),
    (Format::Sdk, Holds::Classic, programs::sdk),
    (Format::Ss, Holds::Square, grids::simple_sudoku),
    (Format::OpenSudoku, Holds::Classic, programs::opensudoku),
    (Format::Latex, Holds::Classic, grids::latex),
    (Format::Markdown, Holds::Square, grids::markdown),
    (Format::SudokuWiki, Holds::Classic, programs::sudokuwiki),
    (Format::Ninefold, Holds::Rules, own::write),
    (Format::FPuzzles, Holds::Rules, fpuzzles::write),
    (Format::Iss, Holds::Rules, iss::write),
];

impl Format {
    /// Whether a [`Writer`] can write it.
    pub fn is_writable(self) -> bool {
        WRITERS.iter().any(|&(format, ..)| format == self)
    }
}

impl Writer {
    /// A writer, if the format is one that can be written.
    pub fn new(format: Format) -> Result<Self, Error> {
        if !format.is_writable() {
            let writable = WRITERS.iter().map(|(format, ..)| format).join(", ");
            return Err(Error::new(format!(
                "{format} is only read; the formats that are written are {writable}"
            )));
        }
        Ok(Self {
            format,
            with_entries: false,
            is_lossy: false,
        })
    }

    /// Writes a player's entries as if they were givens.
    #[must_use]
    pub fn with_entries(mut self, with_entries: bool) -> Self {
        self.with_entries = with_entries;
        self
    }

    /// Writes the cells of a puzzle whose rules the format cannot hold, with a warning.
    #[must_use]
    pub fn lossy(mut self, is_lossy: bool) -> Self {
        self.is_lossy = is_lossy;
        self
    }

    /// What a file has before its first record.
    pub fn opening(&self) -> &'static str {
        match self.format {
            Format::Csv => programs::CSV_HEADER,
            Format::OpenSudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n"
            }
            _ => "",
        }
    }

    /// What a file has between two records.
    pub fn separator(&self) -> &'static str {
        use Format::*;
        if matches!(
            self.format,
            Grid | PencilMarks | Sdk | Ss | Latex | Markdown | Ninefold
        ) {
            "\n"
        } else {
            ""
        }
    }

    /// Whether each record is one line, with nothing around it.
    pub(crate) fn is_one_line(&self) -> bool {
        self.separator().is_empty() && self.opening().is_empty() && self.format != Format::Json
    }

    /// What a file has after its last record.
    pub fn closing(&self) -> &'static str {
        if self.format == Format::OpenSudoku {
            "</opensudoku>\n"
        } else {
            ""
        }
    }

    /// The text of one record.
    pub fn write(&self, record: &Record) -> Result<Written, Error> {
        let format = self.format;
        let &(_, holds, write) = WRITERS
            .iter()
            .find(|&&(known, ..)| known == format)
            .expect("new() has checked the format");
        let mut parts = Parts::of(record, self.with_entries)?;
        parts.fit(holds, self)?;
        let text = write(&mut parts)
            .map_err(|error| Error::new(format!("{format} {}", error.message())))?;
        let entries = "the player's entries (--with-entries writes them as givens)";
        let left = [
            parts
                .allowed
                .is_some()
                .then_some("the candidates that the puzzle rules out"),
            parts.entries.is_some().then_some(entries),
            parts.marks.is_some().then_some("the player's pencil marks"),
        ];
        parts.warnings.extend(
            left.into_iter()
                .flatten()
                .map(|what| format!("{format} leaves out {what}")),
        );
        Ok(Written {
            text,
            warnings: parts.warnings,
        })
    }
}

impl Parts {
    fn of(record: &Record, with_entries: bool) -> Result<Self, Error> {
        let mut puzzle = record.puzzle.clone();
        let position = record.position.as_ref();
        position
            .map(|position| position.check_fits(&puzzle))
            .transpose()?;
        let mut entries = position
            .map(|position| position.entries().digits().to_vec())
            .filter(|entries| entries.iter().any(|&digit| digit != 0));
        if let Some(position) = position.filter(|_| with_entries) {
            puzzle = puzzle.with_givens(position.filled(&puzzle));
            entries = None;
        }
        let marks_in = |position: &Position| {
            puzzle
                .geometry()
                .cells()
                .map(|cell| position.marks_of(cell))
                .collect_vec()
        };
        let says_more = |allowed: &&[Digits]| {
            let open = cells::open_candidates(puzzle.geometry(), puzzle.given_digits());
            open.iter()
                .zip(*allowed)
                .any(|(&open, &allowed)| open - allowed != Digits::NONE)
        };
        Ok(Self {
            allowed: puzzle
                .restrictions()
                .filter(says_more)
                .map(<[Digits]>::to_vec),
            marks: position
                .map(marks_in)
                .filter(|marks| marks.iter().any(|marks| !marks.is_empty())),
            entries,
            puzzle,
            about: record.about.clone(),
            solution: record.solution.clone(),
            warnings: Vec::new(),
        })
    }

    /// Refuses a puzzle that the format would turn into another.
    fn fit(&mut self, holds: Holds, writer: &Writer) -> Result<(), Error> {
        let (shape, format) = (self.puzzle.shape(), writer.format);
        let cannot = |what: &str, remedy: &str| {
            Error::new(format!(
                "{format} cannot hold {what}: use --to ninefold{remedy}"
            ))
        };
        let is_alone = shape.grids().len() == 1;
        match holds {
            Holds::Rules => return Ok(()),
            Holds::Classic if shape.size() != 9 => {
                return Err(cannot(&format!("a {0}x{0}", shape.size()), ""));
            }
            Holds::Classic | Holds::Square if !is_alone => return Err(cannot("a multi-grid", "")),
            _ => {}
        }
        let boxes = match shape.boxes() {
            boxes if boxes == Shape::square(shape.size()).boxes() => None,
            Boxes::Regions(_) => Some("jigsaw regions".into()),
            Boxes::None => Some("the lack of boxes".into()),
            _ => Some("these boxes".into()),
        };
        let layout = if is_alone { None } else { shape.layout() };
        let grids = (!is_alone && layout.is_none()).then(|| "this arrangement of grids".into());
        let kinds = self
            .puzzle
            .rules()
            .iter()
            .map(|rule| rule.kind)
            .unique()
            .map(|kind| format!("the rule {kind}"));
        let lost = boxes.into_iter().chain(grids).chain(kinds).join(", ");
        match (lost.is_empty(), writer.is_lossy) {
            (true, _) => {}
            (false, true) => self.warnings.push(format!("{format} leaves out {lost}")),
            (false, false) => return Err(cannot(&lost, ", or --lossy for the cells alone")),
        }
        self.warnings.extend(layout.map(|layout| {
            format!("{format} does not name the layout: read it with --layout {layout}")
        }));
        Ok(())
    }

    fn givens(&self) -> &[u8] {
        self.puzzle.given_digits()
    }

    /// The givens with the entries, which are then taken.
    fn take_filled(&mut self) -> Vec<u8> {
        let entries = self
            .entries
            .take()
            .unwrap_or_else(|| self.givens().to_vec());
        self.givens()
            .iter()
            .zip(entries)
            .map(|(&given, entry)| given.max(entry))
            .collect()
    }

    /// All that the puzzle rules out, even where the givens already do.
    fn take_restrictions(&mut self) -> Option<Vec<Digits>> {
        self.allowed = None;
        self.puzzle.restrictions().map(<[Digits]>::to_vec)
    }
}

/// Free text on one line.
fn one_line(text: &str) -> String {
    text.split(char::is_control)
        .filter(|piece| !piece.is_empty())
        .join(" ")
}
