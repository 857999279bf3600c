//! Puzzles on numbered pages, with their answers at the back.

use itertools::Itertools;

use super::picture::Picture;
use super::printed::Printed;
use crate::base::{Budget, Error};
use crate::explain::{Grade, Words};
use crate::formats::Record;
use crate::puzzle::Grid;
use crate::render::card::Card;
use crate::render::print::booklet::{Binding, Slots};
use crate::render::print::{Font, Paper, pdf};
use crate::render::scene::{Point, Scene, Symbols};
use crate::render::sheet::one_line;
use crate::solve::{Engine, Status};

/// A booklet of puzzles: numbered and graded, with page numbers and the answers at the back.
///
/// ```
/// use ninefold::{Booklet, Paper, Puzzle};
/// let puzzle: Puzzle = "1... ..2. .3.. ...4".replace(' ', "").parse()?;
/// let booklet = Booklet::new().title("For the train").paper(Paper::Letter).per_page(6)?;
/// let pdf = booklet.to_pdf([puzzle])?;
/// assert!(pdf.bytes.starts_with(b"%PDF"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Booklet {
    pub(super) title: String,
    pub(super) author: String,
    paper: Paper,
    pub(super) per_page: Option<usize>,
    cover: bool,
    pub(super) answers: bool,
    grades: bool,
    pub(super) rules: bool,
    candidates: bool,
    pub(super) symbols: Symbols,
    pub(super) fonts: Vec<Font>,
    budget: Budget,
}

impl Default for Booklet {
    fn default() -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            paper: Paper::A4,
            per_page: None,
            cover: false,
            answers: true,
            grades: true,
            rules: true,
            candidates: false,
            symbols: Symbols::Digits,
            fonts: Vec::new(),
            budget: Budget::unlimited(),
        }
    }
}

/// A puzzle with what a booklet says about it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) record: Record,
    /// Nothing if it was not asked.
    pub(crate) status: Option<Status>,
    /// The only solution.
    pub(crate) solution: Option<Grid>,
    pub(crate) grade: Option<Grade>,
    pub(crate) timed_out: bool,
    /// Only a book has these.
    pub(crate) effort: u32,
    pub(crate) key_step: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

/// What a page holds. It is drawn only when its turn comes.
struct Page<'a> {
    part: Part,
    slots: Slots,
    /// Each with its index in the booklet.
    entries: Vec<(usize, &'a Entry)>,
    bookmark: Option<&'static str>,
}

impl Booklet {
    /// On A4, with grades and answers, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title, at the head of each page.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self {
            title: one_line(title),
            ..self
        }
    }

    /// The author, opposite the title.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self {
            author: one_line(author),
            ..self
        }
    }

    /// The size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// How many puzzles a page holds: 1, 2, 4 or 6. By default, as many as leave room to write.
    pub fn per_page(self, count: usize) -> Result<Self, Error> {
        match count {
            1 | 2 | 4 | 6 => Ok(Self {
                per_page: Some(count),
                ..self
            }),
            _ => Err(Error::new(format!(
                "a page holds 1, 2, 4 or 6 puzzles, not {count}"
            ))),
        }
    }

    /// Whether there is a title page.
    #[must_use]
    pub fn cover(self, cover: bool) -> Self {
        Self { cover, ..self }
    }

    /// Whether the answers are at the back, as they are by default.
    #[must_use]
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Whether each puzzle shows its grade, as it does by default.
    #[must_use]
    pub fn graded(self, grades: bool) -> Self {
        Self { grades, ..self }
    }

    /// Whether a variant's rules are stated below it, as they are by default.
    #[must_use]
    pub fn rules(self, rules: bool) -> Self {
        Self { rules, ..self }
    }

    /// Whether each blank shows the digits that the givens leave it.
    #[must_use]
    pub fn candidates(self, candidates: bool) -> Self {
        Self { candidates, ..self }
    }

    /// What stands for the digits.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Adds a font for characters that the embedded one and those added before lack.
    #[must_use]
    pub fn font(mut self, font: Font) -> Self {
        self.fonts.push(font);
        self
    }

    /// Once this is spent, puzzles are printed without their grades and answers, with a warning.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Solves, grades and prints puzzles or [`Record`]s, of which there must be at least one. A
    /// record's title, author and position are printed too.
    pub fn to_pdf(
        &self,
        puzzles: impl IntoIterator<Item = impl Into<Record>>,
    ) -> Result<Printed, Error> {
        let entries = puzzles
            .into_iter()
            .map(|puzzle| self.entry(puzzle.into(), &self.budget));
        let entries = entries.collect_vec();
        let mut printed = self.bind(&entries)?;
        printed.warnings.extend(
            entries
                .iter()
                .zip(1..)
                .filter_map(|(entry, number)| entry.warning(number)),
        );
        Ok(printed)
    }

    pub(crate) fn time_limit(&self) -> &Budget {
        &self.budget
    }

    /// Solves and grades a puzzle only as far as the options need it.
    pub(crate) fn entry(&self, record: Record, budget: &Budget) -> Entry {
        if !self.answers && !self.grades {
            return Entry::new(record, None);
        }
        let mut entry = self.solved(record, budget);
        entry.solution.take_if(|_| !self.answers);
        entry
    }

    pub(crate) fn solved(&self, record: Record, budget: &Budget) -> Entry {
        let puzzle = &record.puzzle;
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
        let is_proper = verdict.status == Status::Unique;
        let grade = (self.grades && is_proper).then(|| crate::rate::grade(puzzle, budget));
        Entry {
            solution: is_proper.then(|| crate::solve::checked(puzzle, &verdict.solutions[0])),
            timed_out: verdict.status == Status::Unknown || matches!(grade, Some(Err(_))),
            grade: grade.and_then(Result::ok),
            ..Entry::new(record, Some(verdict.status))
        }
    }

    pub(crate) fn bind(&self, entries: &[Entry]) -> Result<Printed, Error> {
        let first = entries
            .first()
            .ok_or_else(|| Error::new("a booklet needs a puzzle"))?;
        for Record {
            puzzle, position, ..
        } in entries.iter().map(|entry| &entry.record)
        {
            position
                .iter()
                .try_for_each(|position| position.check_fits(puzzle))?;
        }
        let pages = self.plan(entries);
        Printed::with(&self.fonts, |fonts| {
            let binding = Binding {
                paper: self.paper,
                title: &self.title,
                author: &self.author,
                ruler: fonts,
            };
            let cover = self.cover.then(|| {
                let puzzle = &first.record.puzzle;
                binding.cover(
                    &contents(&entries.iter().collect_vec()),
                    Scene::of(puzzle).with_notes(puzzle, None, self.symbols),
                )
            });
            let sheets = pages
                .iter()
                .zip(1 + usize::from(self.cover)..)
                .map(|(page, number)| {
                    let cards = page.entries.iter().map(|&(index, entry)| {
                        self.card(entry, page.part)
                            .numbered((entries.len() > 1).then_some(index + 1))
                    });
                    let name = if page.part == Part::Answers {
                        "Answers"
                    } else {
                        ""
                    };
                    let mut sheet = binding.page(
                        cards.collect(),
                        page.slots,
                        name,
                        (pages.len() > 1).then_some(number),
                    );
                    sheet
                        .bookmarks
                        .extend(page.bookmark.map(|name| (0.0, name.into())));
                    sheet
                });
            let sheets = cover.into_iter().chain(sheets);
            pdf::write(sheets, [&self.title, &self.author], fonts, pdf::Ink::Colour)
        })
    }

    fn plan<'a>(&self, entries: &'a [Entry]) -> Vec<Page<'a>> {
        let cells = entries
            .iter()
            .map(Entry::cells)
            .fold([0.0; 2], |[a, b]: Point, [x, y]| [a.max(x), b.max(y)]);
        let is_sukaku = |entry: &Entry| entry.record.puzzle.restrictions().is_some();
        let usual = Slots::usual_count(cells, self.candidates || entries.iter().any(is_sukaku));
        // One or two puzzles may as well fill their page.
        let count = self.per_page.unwrap_or(match entries.len() {
            few @ (1 | 2) => usual.min(few),
            _ => usual,
        });
        let mut pages = Vec::new();
        for (part, slots, name) in [
            (Part::Puzzles, Slots::for_puzzles(count, cells), "Puzzles"),
            (Part::Answers, Slots::for_answers(cells), "Answers"),
        ] {
            let shown = entries
                .iter()
                .enumerate()
                .filter(|(_, entry)| part == Part::Puzzles || entry.solution.is_some());
            let mut bookmark = Some(name);
            for entries in &shown.chunks(slots.count()) {
                pages.push(Page {
                    part,
                    slots,
                    entries: entries.collect(),
                    bookmark: bookmark.take(),
                });
            }
        }
        pages
    }

    /// The entry's puzzle and position, under the entry's own title and author.
    pub(crate) fn picture(&self, entry: &Entry) -> Picture {
        let Record {
            puzzle,
            position,
            about,
            ..
        } = &entry.record;
        let noted = position
            .as_ref()
            .and_then(|position| Picture::new(puzzle).position(position).ok());
        (noted.unwrap_or_else(|| Picture::new(puzzle)))
            .title(about.title.as_deref().unwrap_or_default())
            .author(about.author.as_deref().unwrap_or_default())
            .rules(self.rules)
            .candidates(self.candidates)
            .symbols(self.symbols)
    }

    fn card(&self, entry: &Entry, part: Part) -> Card {
        let puzzle = &entry.record.puzzle;
        match (part, &entry.solution) {
            (Part::Answers, Some(solution)) => Card {
                scene: Scene::of(puzzle).with_digits(puzzle, solution.digits(), self.symbols),
                ..Card::default()
            },
            _ => Card {
                note: Words::capital(&entry.grade.iter().join("")),
                ..self.picture(entry).card()
            },
        }
    }
}

impl Entry {
    pub(crate) fn new(record: Record, status: Option<Status>) -> Self {
        Self {
            record,
            status,
            solution: None,
            grade: None,
            timed_out: false,
            effort: 0,
            key_step: None,
        }
    }

    /// The width and height of its grids.
    fn cells(&self) -> Point {
        let shape = self.record.puzzle.shape();
        let corner = shape
            .grids()
            .iter()
            .fold([0; 2], |[x, y]: [u8; 2], &(top, left)| {
                [x.max(left), y.max(top)]
            });
        corner.map(|offset| f32::from(offset) + shape.size() as f32)
    }

    /// Moves its solution from the back of the booklet into its grid.
    #[cfg(feature = "cli")]
    pub(crate) fn fill_in(&mut self) {
        if let Some(solution) = self.solution.take() {
            let puzzle = &self.record.puzzle;
            self.record.position = crate::puzzle::Position::new(puzzle)
                .with_entries(puzzle, solution.digits())
                .ok();
        }
    }

    pub(crate) fn warning(&self, number: usize) -> Option<String> {
        let fault = match self.status? {
            Status::Unique if self.timed_out => {
                return Some(format!("time ran out before puzzle {number} was graded"));
            }
            Status::Unique => return None,
            Status::Multiple => "has more than one solution",
            Status::None => "has no solution",
            Status::Unknown => "was not solved in time",
        };
        Some(format!(
            "puzzle {number} {fault}, so it is printed without a grade or an answer"
        ))
    }
}

/// "200 puzzles, easy to hard".
pub(super) fn contents(entries: &[&Entry]) -> String {
    let noun = if entries.len() == 1 {
        "puzzle"
    } else {
        "puzzles"
    };
    let grades = entries
        .iter()
        .map(|entry| entry.grade)
        .minmax()
        .into_option();
    match grades {
        Some((Some(least), Some(most))) if least == most => {
            format!("{} {least} {noun}", entries.len())
        }
        Some((Some(least), Some(most))) => format!("{} {noun}, {least} to {most}", entries.len()),
        _ => format!("{} {noun}", entries.len()),
    }
}
