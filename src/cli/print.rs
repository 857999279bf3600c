//! `ninefold print`, and the options that it shares with the other commands that draw.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::batch::Batch;
use super::drawing::{self, Lettering};
use super::exit::{Ended, Exit, Failure};
use crate::api::{Generated, Outcome};
use crate::base::{Budget, Error};
use crate::explain::Grade;
use crate::formats::Record;
use crate::publish::booklet::Entry;
use crate::publish::{Book, Booklet, Font, Printed, Sections, Symbols, Trim};
use crate::puzzle::Grid;
use crate::render::card::Card;
use crate::render::print::png;
use crate::render::sheet::{Guess, Ruler, one_line};
use crate::render::svg;
use crate::solve::Status;

/// In a file's name, it stands for the puzzle's number.
const NUMBER: &str = "{number}";
/// The most puzzles in one picture.
const MOST_TILED: usize = 100;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The file to write: .pdf, .svg or .png. With {number} in its name, each puzzle gets its own
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: PrintOptions,
}

/// How puzzles are printed. Each option needs an argument named `output`.
#[derive(clap::Args)]
pub(super) struct PrintOptions {
    #[command(flatten)]
    lettering: Lettering,
    /// Puzzles to a page: 1, 2, 4 or 6 [default: by their size]
    #[arg(help_heading = "Printing", requires = "output", long, value_name = "N")]
    per_page: Option<usize>,
    /// Start with a title page
    #[arg(help_heading = "Printing", requires = "output", long)]
    cover: bool,
    /// Leave out the answers at the back
    #[arg(help_heading = "Printing", requires = "output", long)]
    no_answers: bool,
    /// Leave out the grades
    #[arg(help_heading = "Printing", requires = "output", long)]
    no_grades: bool,
    /// Leave out the words that state a variant's rules
    #[arg(help_heading = "Printing", requires = "output", long)]
    no_rules: bool,
    /// Show the digits that each blank can hold
    #[arg(help_heading = "Printing", requires = "output", long)]
    candidates: bool,
    /// Draw each puzzle with its solution filled in
    #[arg(help_heading = "Printing", requires = "output", long)]
    solved: bool,
    /// What stands for the digits [default: digits]
    #[arg(help_heading = "Printing", requires = "output", long, value_enum)]
    symbols: Option<Symbols>,
    #[command(flatten)]
    binding: BookOptions,
}

/// Any of these makes the PDF a book.
#[derive(clap::Args, Default, PartialEq)]
#[group(requires = "output", conflicts_with_all = ["paper", "solved"])]
#[command(next_help_heading = "A book for print on demand (each option implies --book)")]
struct BookOptions {
    /// Black ink, mirrored margins, contents, the rules, sections and page references
    #[arg(long)]
    book: bool,
    /// The size of its pages: 6x9in, 8.5x11in, a5, 148x210mm, ... [default: 6x9in]
    #[arg(long, value_name = "SIZE")]
    trim: Option<Trim>,
    /// Words and digits of at least 16 points
    #[arg(long)]
    large_print: bool,
    /// What divides it into sections [default: kind if there are several, else grade]
    #[arg(long, value_enum, value_name = "BY")]
    sections: Option<Sections>,
    /// Give each puzzle a QR code that opens it on the page at this address
    #[arg(long, value_name = "URL")]
    qr: Option<String>,
    /// Name each puzzle's hardest step below its answer
    #[arg(long, conflicts_with = "no_answers")]
    key_steps: bool,
    /// A line for the back of the title page, such as a copyright or an ISBN; may be repeated
    #[arg(long, value_name = "TEXT")]
    imprint: Vec<String>,
}

impl BookOptions {
    fn book(&self, booklet: &Booklet, kind: Kind) -> Result<Option<Book>, Error> {
        if *self == Self::default() {
            return Ok(None);
        } else if kind != Kind::Pdf {
            return Err(Error::new(
                "a book is a PDF, so the file's name must end in .pdf",
            ));
        }
        let book = Book::new(booklet.clone())
            .trim(self.trim.unwrap_or_default())
            .large_print(self.large_print)
            .key_steps(self.key_steps)
            .imprint(&self.imprint.join("\n"));
        let book = self.sections.into_iter().fold(book, Book::sections);
        (self.qr.as_deref().into_iter())
            .try_fold(book, Book::hints_at)
            .map(Some)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pdf,
    Svg,
    Png,
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        match drawing::ending(path).as_str() {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

/// Whether a file's ending is one that [`PrintJob`] writes.
pub(super) fn is_printable(path: &Path) -> bool {
    Kind::of(path).is_some()
}

/// Checked options, so that a mistake in them shows before any puzzle is solved or made.
pub(super) struct PrintJob<'a> {
    options: &'a PrintOptions,
    path: &'a Path,
    kind: Kind,
    booklet: Booklet,
    book: Option<Book>,
    fonts: Vec<Font>,
}

impl PrintOptions {
    pub(super) fn job<'a>(&'a self, path: &'a Path) -> Result<PrintJob<'a>, Error> {
        let kind = Kind::of(path).ok_or_else(|| {
            Error::new(format!(
                "{}: the file's name must end in .pdf, .svg or .png",
                path.display()
            ))
        })?;
        drawing::check_folder(path)?;
        let (lettering, fonts) = (&self.lettering, self.lettering.fonts(path)?);
        let booklet = Booklet::new()
            .title(lettering.title.as_deref().unwrap_or_default())
            .author(lettering.author.as_deref().unwrap_or_default())
            .paper(lettering.paper.unwrap_or_default())
            .cover(self.cover)
            .answers(self.solved || kind == Kind::Pdf && !self.no_answers)
            .graded(kind == Kind::Pdf && !self.no_grades)
            .rules(!self.no_rules)
            .candidates(self.candidates)
            .symbols(self.symbols.unwrap_or_default());
        let booklet = self
            .per_page
            .into_iter()
            .try_fold(booklet, Booklet::per_page)?;
        let booklet = fonts.iter().cloned().fold(booklet, Booklet::font);
        Ok(PrintJob {
            options: self,
            path,
            book: self.binding.book(&booklet, kind)?,
            kind,
            booklet,
            fonts,
        })
    }
}

impl PrintJob<'_> {
    /// Solves and grades a puzzle, as far as the options need it.
    pub(super) fn entry(&self, record: Record, budget: &Budget) -> Entry {
        match &self.book {
            Some(book) => book.entry(record, budget),
            None => self.booklet.entry(record, budget),
        }
    }

    /// A proper puzzle whose solution is known.
    pub(super) fn known(&self, made: Generated, budget: &Budget) -> Entry {
        let is_shown = self.options.solved || !self.options.no_answers || self.book.is_some();
        let entry = Entry {
            solution: is_shown.then_some(made.solution),
            grade: made.grade.filter(|_| !self.options.no_grades),
            ..Entry::new(made.definition.into(), Some(Status::Unique))
        };
        (self.book.iter()).fold(entry, |entry, book| book.complete(entry, budget))
    }

    /// Writes the file, or one for each puzzle, and its warnings.
    pub(super) fn write(&self, mut entries: Vec<Entry>) -> Result<(), Failure> {
        if entries.is_empty() {
            return Err(drawing::nothing_to_write(self.path).into());
        }
        if let Some(book) = &self.book {
            return drawing::save(self.path, &book.bind(&entries)?);
        }
        if self.options.solved {
            entries.iter_mut().for_each(Entry::fill_in);
        }
        drawing::report(
            entries
                .iter()
                .zip(1..)
                .filter_map(|(entry, number)| entry.warning(number)),
        );
        let Some(pattern) = self.path.to_str().filter(|path| path.contains(NUMBER)) else {
            return drawing::save(self.path, &self.print(&entries)?);
        };
        let digits = entries.len().to_string().len();
        entries
            .chunks(1)
            .zip(1..)
            .try_for_each(|(entry, number): (_, usize)| {
                let path = pattern.replace(NUMBER, &format!("{number:0digits$}"));
                drawing::save(Path::new(&path), &self.print(entry)?)
            })
    }

    fn print(&self, entries: &[Entry]) -> Result<Printed, Error> {
        let lettering = &self.options.lettering;
        match (self.kind, entries) {
            (Kind::Pdf, _) => self.booklet.bind(entries),
            (_, [entry]) => lettering.draw(
                self.booklet.picture(entry),
                &self.fonts,
                self.kind == Kind::Png,
            ),
            _ if entries.len() > MOST_TILED => Err(Error::new(format!(
                "one picture holds at most {MOST_TILED} puzzles, not {}: write a PDF, or put {NUMBER} in the file's name",
                entries.len()
            ))),
            _ => self.tiled(entries),
        }
    }

    fn tiled(&self, entries: &[Entry]) -> Result<Printed, Error> {
        let lettering = &self.options.lettering;
        let [title, author] = [&lettering.title, &lettering.author]
            .map(|text| one_line(text.as_deref().unwrap_or_default()));
        let sheet = |ruler: &dyn Ruler| {
            let cards = entries
                .iter()
                .zip(1..)
                .map(|(entry, number)| self.booklet.picture(entry).card().numbered(Some(number)));
            Card::poster(cards.collect(), [&title, &author], ruler)
        };
        match self.kind {
            Kind::Png => Printed::with(&self.fonts, |fonts| {
                png::write(&sheet(fonts), lettering.width, fonts)
            }),
            _ => Ok(drawing::text(svg::document(&sheet(&Guess), &title))),
        }
    }
}

/// What `--json` says of a puzzle. It is null where the file did not need it.
#[derive(Serialize)]
struct Listed {
    puzzle: Grid,
    status: Option<Status>,
    grade: Option<Grade>,
}

pub(super) fn run(args: &Args) -> Ended {
    let job = args.options.job(&args.output)?;
    args.batch.inputs.spare(&args.output)?;
    let (exit, entries) = args.batch.run_collecting(None, |record, budget| {
        let entry = job.entry(record.clone(), &budget);
        let listed = Listed {
            puzzle: record.puzzle.givens(),
            status: entry.status,
            grade: entry.grade,
        };
        let outcome = if entry.timed_out {
            Outcome::OutOfTime
        } else {
            Outcome::Done
        };
        Ok((entry, listed, outcome))
    })?;
    if exit != Exit::Interrupted {
        job.write(entries)?;
    }
    Ok(exit)
}
