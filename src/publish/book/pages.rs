//! What each page of a book holds. All pages are counted before any is drawn, as the gutter and
//! the references between puzzles and answers depend on the count.

use std::ops::Range;

use itertools::Itertools;
use qrcode::QrCode;

use super::code;
use super::how_to::HowTo;
use super::options::Book;
use super::selection::{self, Section};
use crate::base::Error;
use crate::explain::Words;
use crate::publish::booklet::{self, Entry};
use crate::publish::printed::Printed;
use crate::render::card::Card;
use crate::render::print::pdf::{self, Ink};
use crate::render::print::spread::{Arrangement, MODULE, Needs, Spread};
use crate::render::print::{pages, trim};
use crate::render::scene::{Figure, Layer, Scene};
use crate::render::sheet::{Ruler, Sheet, Style, one_line};

/// What Amazon KDP binds as a paperback in black ink.
const FEWEST_PAGES: usize = 24;
const MOST_PAGES: usize = 828;
const IMPRINT_LINES: usize = 12;

/// Sizes in points.
struct Sizes {
    text: f32,
    answer_text: f32,
    /// A cell that is to be written in.
    cell: f32,
    /// The digits of an answer, and the smallest marks of a puzzle.
    digit: f32,
    mark: f32,
}

const USUAL: Sizes = Sizes {
    text: 10.0,
    answer_text: 8.0,
    cell: 22.0,
    digit: 7.5,
    mark: 6.0,
};
/// Captions are nine tenths of the text, and must still be 16 points.
const LARGE: Sizes = Sizes {
    text: 17.8,
    answer_text: 17.8,
    cell: 36.0,
    digit: 16.0,
    mark: 10.0,
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

enum Page {
    Blank,
    /// A page without a number.
    Display(Sheet),
    Text(Sheet, &'static str),
    Cards {
        part: Part,
        section: usize,
        numbers: Range<usize>,
        arrangement: Arrangement,
    },
}

/// What the largest card of a section needs, with the text that `needs` will borrow.
struct Extent {
    needs: Needs<'static>,
    caption: String,
    /// The size of the smallest text, in cells.
    smallest: f32,
}

struct Layout<'a> {
    book: &'a Book,
    sizes: &'static Sizes,
    sections: Vec<Section<'a>>,
    /// The entries in the book's order.
    entries: Vec<&'a Entry>,
    how_to: HowTo,
    codes: Vec<Option<QrCode>>,
}

impl Book {
    pub(crate) fn bind(&self, entries: &[Entry]) -> Result<Printed, Error> {
        let mut warnings = Vec::new();
        let admitted = selection::admit(entries, &mut warnings);
        if admitted.is_empty() {
            return Err(Error::new(
                "a book needs a puzzle that has exactly one solution",
            ));
        }
        let layout = Layout::new(self, selection::divide(admitted, self.sections));
        let uncoded = layout
            .codes
            .iter()
            .positions(Option::is_none)
            .filter(|_| self.address.is_some());
        warnings.extend(uncoded.map(|index| {
            format!(
                "number {} of the book is too large for a QR code",
                index + 1
            )
        }));
        let mut printed = Printed::with(&self.booklet.fonts, |fonts| {
            let (spread, plan) = layout.plan(fonts, &mut warnings);
            let places = [Part::Puzzles, Part::Answers].map(|part| places(&plan, part));
            let sheets = (plan.into_iter().zip(1..))
                .map(|(page, number)| layout.draw(&spread, page, number, &places));
            pdf::write(
                sheets,
                [&self.booklet.title, &self.booklet.author],
                fonts,
                Ink::Black,
            )
        })?;
        printed.warnings.extend(warnings);
        Ok(printed)
    }
}

/// The number of the page that holds each puzzle, or each answer.
fn places(plan: &[Page], wanted: Part) -> Vec<usize> {
    let of_page = |(page, number): (&Page, usize)| match page {
        Page::Cards { part, numbers, .. } if *part == wanted => vec![number; numbers.len()],
        _ => Vec::new(),
    };
    plan.iter().zip(1..).flat_map(of_page).collect()
}

impl<'a> Layout<'a> {
    fn new(book: &'a Book, sections: Vec<Section<'a>>) -> Self {
        let entries = sections
            .iter()
            .flat_map(|section| section.entries.clone())
            .collect_vec();
        let puzzles = entries
            .iter()
            .map(|entry| &entry.record.puzzle)
            .collect_vec();
        let notes = [
            (
                true,
                "In each section the puzzles take more and more effort.",
            ),
            (
                book.booklet.answers,
                "Each puzzle gives the page of its answer, in which the clues are bold.",
            ),
            (
                book.booklet.answers && book.has_key_steps,
                "Below an answer is the puzzle's hardest step, where r4c2 means row 4, column 2.",
            ),
            (
                book.address.is_some(),
                "For a hint, scan the code that goes with the puzzle.",
            ),
        ];
        let notes = notes
            .iter()
            .filter(|note| note.0)
            .map(|note| note.1)
            .join(" ");
        let how_to = HowTo::new(&puzzles, book.booklet.symbols, notes);
        Self {
            codes: puzzles
                .iter()
                .map(|puzzle| book.address.as_ref()?.code(puzzle))
                .collect(),
            sizes: if book.is_large { &LARGE } else { &USUAL },
            book,
            sections,
            entries,
            how_to,
        }
    }

    /// The pages with the narrowest gutter that their number allows.
    fn plan<'r>(
        &self,
        ruler: &'r dyn Ruler,
        warnings: &mut Vec<String>,
    ) -> (Spread<'r>, Vec<Page>) {
        let parts = [Part::Puzzles, Part::Answers];
        let extents = parts.map(|part| {
            self.ranges()
                .map(|range| self.extent(part, range))
                .collect_vec()
        });
        let planned = trim::gutters().find_map(|(most_pages, gutter)| {
            let spread = Spread {
                size: self.book.trim.0,
                gutter,
                text: self.sizes.text,
                ruler,
            };
            let mut faults = Vec::new();
            let plan = self.pages(&spread, &extents, &mut faults);
            (plan.len() <= most_pages).then_some((spread, plan, faults))
        });
        let (spread, mut plan, faults) =
            planned.expect("the widest gutter serves any number of pages");
        warnings.extend(faults);
        let count = plan.len();
        if count + 1 < FEWEST_PAGES {
            warnings.push(format!(
                "the book has only {count} pages, so pages for notes bring it to {FEWEST_PAGES}"
            ));
        } else if count > MOST_PAGES {
            warnings.push(format!(
                "the book has {count} pages, and printers seldom bind more than {MOST_PAGES}"
            ));
        }
        plan.resize_with(count.next_multiple_of(2).max(FEWEST_PAGES), || {
            Page::Text(spread.notes(), "Notes")
        });
        (spread, plan)
    }

    /// The indices of each section's entries.
    fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.sections.iter().scan(0, |end, section| {
            *end += section.entries.len();
            Some(*end - section.entries.len()..*end)
        })
    }

    fn extent(&self, part: Part, range: Range<usize>) -> Extent {
        let (mut needs, mut caption, mut smallest) =
            (Needs::default(), String::new(), f32::INFINITY);
        for index in range {
            let card = self.card(part, index, None);
            let size = card.scene.size();
            needs.cells = [0, 1].map(|axis| needs.cells[axis].max(size[axis]));
            let lines = if card.author.is_empty() { 1.0 } else { 1.7 };
            needs.head_lines = needs.head_lines.max(lines);
            if let Some(code) = self.codes[index].as_ref().filter(|_| part == Part::Puzzles) {
                needs.code = needs.code.max(MODULE * code.width() as f32);
            }
            for (_, figure) in card.scene.figures() {
                if let Figure::Text { size, .. } = figure {
                    smallest = smallest.min(*size);
                }
            }
            caption = std::cmp::max_by_key(caption, card.caption, String::len);
        }
        (needs.text, needs.least_cell) = match part {
            Part::Puzzles => (
                self.sizes.text,
                self.sizes.cell.max(self.sizes.mark / smallest),
            ),
            Part::Answers => (self.sizes.answer_text, self.sizes.digit / smallest),
        };
        Extent {
            needs,
            caption,
            smallest,
        }
    }

    fn pages(
        &self,
        spread: &Spread<'_>,
        extents: &[Vec<Extent>; 2],
        faults: &mut Vec<String>,
    ) -> Vec<Page> {
        let booklet = &self.book.booklet;
        let how_to = pages::flow(
            std::slice::from_ref(&self.how_to.document),
            spread.room(),
            spread.text,
            spread.ruler,
        );
        let mut names = vec!["How to play".to_string()];
        names.extend(
            self.sections
                .iter()
                .zip(self.ranges())
                .map(|(section, range)| {
                    format!("{}: {}", section.title, span(&range).to_lowercase())
                }),
        );
        names.extend(booklet.answers.then(|| "Answers".into()));
        let contents = |numbers: &[usize]| {
            spread.contents(&names.iter().cloned().zip(numbers.to_vec()).collect_vec())
        };

        let mut plan = vec![
            Page::Display(self.title_page(spread)),
            Page::Display(self.imprint(spread)),
        ];
        let first = plan.len();
        plan.resize_with(first + contents(&vec![0; names.len()]).len(), || {
            Page::Blank
        });
        let mut starts = vec![plan.len() + 1];
        plan.extend(
            how_to
                .into_iter()
                .map(|body| Page::Text(body, "How to play")),
        );
        let mut open = |plan: &mut Vec<Page>, title: &str, note: &str| {
            // A section starts on the right.
            plan.resize_with(plan.len().next_multiple_of(2), || Page::Blank);
            let lines = [
                (title, Style::bold(30.0)),
                (note, Style::quiet(spread.text + 3.0)),
            ];
            plan.push(Page::Display(spread.display(&lines)));
            starts.push(plan.len());
        };
        for part in [Part::Puzzles, Part::Answers] {
            match part {
                Part::Answers if !booklet.answers => break,
                Part::Answers => open(&mut plan, "Answers", ""),
                Part::Puzzles => {}
            }
            for (section, (range, extent)) in self.ranges().zip(&extents[part as usize]).enumerate()
            {
                let title = &self.sections[section].title;
                let counts = match (part, booklet.per_page) {
                    (Part::Answers, _) => 1..=20,
                    (_, Some(count)) => count..=count,
                    (_, None) => 1..=6,
                };
                let arrangement = spread.arrange(
                    &Needs {
                        caption: &extent.caption,
                        ..extent.needs
                    },
                    counts,
                );
                let (size, (least, what)) = (
                    arrangement.cell * extent.smallest,
                    match part {
                        Part::Puzzles => (self.sizes.mark, "puzzles"),
                        Part::Answers => (self.sizes.digit, "answers"),
                    },
                );
                if size < least - 0.05 {
                    faults.push(format!(
                        "the {what} of the section \"{title}\" have digits of only {:.1} points: they need larger pages, or fewer to a page", size.max(0.0)
                    ));
                }
                if part == Part::Puzzles {
                    open(&mut plan, title, &span(&range));
                }
                for index in range {
                    match plan.last_mut() {
                        // Answers run on from one section to the next, if they are set alike.
                        Some(Page::Cards {
                            numbers,
                            arrangement: last,
                            ..
                        }) if last.is_like(arrangement) && numbers.len() < last.count() => {
                            numbers.end += 1
                        }
                        _ => plan.push(Page::Cards {
                            numbers: index..index + 1,
                            part,
                            section,
                            arrangement,
                        }),
                    }
                }
            }
        }
        for (page, body) in plan[first..].iter_mut().zip(contents(&starts)) {
            *page = Page::Display(body);
        }
        plan
    }

    fn title_page(&self, spread: &Spread<'_>) -> Sheet {
        let booklet = &self.book.booklet;
        let title = Some(booklet.title.as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or("Sudoku");
        // A longer title is set smaller, so that it covers about the same area.
        let size =
            (0.33 * spread.room()[0] / spread.ruler.measure(title, true).sqrt()).clamp(14.0, 44.0);
        spread.display(&[
            (title, Style::bold(size)),
            (
                &booklet::contents(&self.entries),
                Style::quiet(spread.text + 3.0),
            ),
            ("", Style::quiet(size)),
            (&booklet.author, Style::plain(spread.text + 6.0)),
        ])
    }

    fn imprint(&self, spread: &Spread<'_>) -> Sheet {
        let ([width, height], style) = (spread.room(), Style::plain(0.9 * spread.text));
        let mut lines = Sheet::new([width, 0.0]);
        for line in self.book.imprint.lines().take(IMPRINT_LINES) {
            lines.write(&one_line(line), style, 0.0, spread.ruler);
            lines.skip(0.4 * style.size);
        }
        let mut page = Sheet::new([width, (height - lines.size[1]).max(0.0)]);
        page.append(lines);
        page
    }

    /// `other_page` is that of a puzzle's answer, or of an answer's puzzle.
    fn card(&self, part: Part, index: usize, other_page: Option<usize>) -> Card {
        let (entry, booklet) = (self.entries[index], &self.book.booklet);
        let puzzle = &entry.record.puzzle;
        let card = match (part, &entry.solution) {
            (Part::Answers, Some(solution)) => {
                let whole =
                    Scene::of(puzzle).with_digits(puzzle, solution.digits(), booklet.symbols);
                // An answer is too small for the rules' marks.
                let mut scene = Scene::default();
                (whole.figures())
                    .filter(|(layer, _)| [Layer::Paper, Layer::Grid, Layer::Digits].contains(layer))
                    .for_each(|(layer, figure)| scene.add(*layer, figure.clone()));
                Card {
                    scene,
                    note: other_page
                        .map(|page| format!("Page {page}"))
                        .unwrap_or_default(),
                    caption: entry.key_step.clone().unwrap_or_default(),
                    ..Card::default()
                }
            }
            _ => {
                let grade = entry.grade.map(|grade| Words::capital(&grade.to_string()));
                let answer = other_page.map(|page| match self.book.is_large {
                    true => format!("Answer p. {page}"),
                    false => format!("Answer on page {page}"),
                });
                let caption = booklet
                    .rules
                    .then(|| self.how_to.caption(puzzle, booklet.symbols));
                Card {
                    note: grade.into_iter().chain(answer).join(" · "),
                    caption: caption.unwrap_or_default(),
                    ..booklet.picture(entry).card()
                }
            }
        };
        card.numbered(Some(index + 1))
    }

    fn draw(
        &self,
        spread: &Spread<'_>,
        page: Page,
        number: usize,
        places: &[Vec<usize>; 2],
    ) -> Sheet {
        let (body, name) = match page {
            Page::Blank => return spread.page(number, Sheet::default(), None),
            Page::Display(body) => return spread.page(number, body, None),
            Page::Text(body, name) => (body, name),
            Page::Cards {
                part,
                section,
                numbers,
                arrangement,
            } => {
                let cards = numbers.map(|index| {
                    let code = self.codes[index].as_ref().filter(|_| part == Part::Puzzles);
                    let other_page = places[1 - part as usize].get(index).copied();
                    (self.card(part, index, other_page), code.map(code::draw))
                });
                let name = match part {
                    Part::Puzzles => self.sections[section].title.as_str(),
                    Part::Answers => "Answers",
                };
                (spread.cards(cards.collect(), arrangement), name)
            }
        };
        let title = self.book.booklet.title.as_str();
        let is_titled = number.is_multiple_of(2) && !title.is_empty();
        spread.page(number, body, Some(if is_titled { title } else { name }))
    }
}

/// "Puzzles 1 to 40".
fn span(range: &Range<usize>) -> String {
    match range.len() {
        1 => format!("Puzzle {}", range.end),
        _ => format!("Puzzles {} to {}", range.start + 1, range.end),
    }
}
