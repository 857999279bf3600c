//! Our own text format: a line `ninefold 1`, then `key: value` lines, blocks and rules in any order.
//!
//! A block is a key alone on its line with its rows below it. Rules are in `rule_text`.

use itertools::Itertools;

use super::any_shape;
use super::cells;
use super::context::{Context, Found, one};
use super::grid::{self, Frame};
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{About, ReadOptions, Record, Regions, limits, rule_text};
use crate::puzzle::rules::MAX_RULES;
use crate::puzzle::{
    Alphabet, Boxes, Digits, ExtraCells, Geometry, Layout, Puzzle, RuleKind, Shape,
};

pub(crate) const HEADING: &str = "ninefold";
pub(crate) const VERSION: &str = "1";
const BLOCKS: [&str; 7] = [
    "givens",
    "regions",
    "allowed",
    "entries",
    "marks",
    "corner-marks",
    "solution",
];
const SETTINGS: [&str; 7] = [
    "size", "digits", "lines", "boxes", "layout", "grids", "symbols",
];

fn version(line: &Line) -> Option<&str> {
    let (name, version) = without_comment(line.trimmed())
        .split_whitespace()
        .collect_tuple()?;
    (name.eq_ignore_ascii_case(HEADING)
        && version.starts_with(|first: char| first.is_ascii_digit()))
    .then_some(version)
}

fn without_comment(text: &str) -> &str {
    let comment =
        rule_text::marked(text).find(|&(_, symbol, is_quoted)| symbol == '#' && !is_quoted);
    text[..comment.map_or(text.len(), |(offset, ..)| offset)].trim_end()
}

pub(crate) fn read(heading: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let stated = version(heading)?;
    let (mut body, mut bytes) = (Vec::new(), 0);
    while let Some(line) = lines.next_if(|line| version(line).is_none()) {
        if line.trimmed().eq_ignore_ascii_case("end") {
            break;
        }
        bytes += line.text.len() + 1;
        if bytes <= limits::RECORD && !without_comment(line.trimmed()).is_empty() {
            body.push(line);
        }
    }
    context.is_list = false;
    one(match stated {
        _ if bytes > limits::RECORD => Err(limits::exceeded("the record", limits::RECORD)),
        VERSION => Draft::of(&body).and_then(Draft::finish),
        _ => Err(Error::new(format!(
            "this file has version {}, and only version {VERSION} is read",
            excerpt(stated)
        ))),
    })
}

fn numbers(text: &str, between: char) -> Option<Vec<u8>> {
    text.split(between)
        .map(|number| number.trim().parse().ok())
        .collect()
}

/// A setting's value or a block's rows.
struct Field {
    key: &'static str,
    line: usize,
    rows: Vec<Line>,
}

#[derive(Default)]
struct Draft {
    about: About,
    fields: Vec<Field>,
    regions: Vec<Vec<crate::puzzle::Cell>>,
    /// The `extra` lines.
    extra: Vec<Line>,
    /// Each rule's first line, and its text.
    rules: Vec<(usize, String)>,
    /// How many braces of the last rule are still open.
    open_braces: i32,
}

impl Draft {
    fn of(body: &[Line]) -> Result<Self, Error> {
        let mut draft = Self::default();
        let mut in_block = false;
        for line in body {
            draft
                .add(line, &mut in_block)
                .map_err(|error| error.on_line(line.number))?;
        }
        Ok(draft)
    }

    fn add(&mut self, line: &Line, in_block: &mut bool) -> Result<(), Error> {
        let text = without_comment(line.trimmed());
        // What a setter quotes stays as it was typed.
        let as_typed = if text.contains(['"', '“']) {
            without_comment(line.raw().trim())
        } else {
            text
        };
        if let Some((_, rule)) = self.rules.last_mut().filter(|_| self.open_braces > 0) {
            rule.extend(["\n", as_typed]);
            self.open_braces += rule_text::open_braces(as_typed);
            return Ok(());
        }
        let (key, value) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
        let (key, value) = (
            key.to_ascii_lowercase(),
            value.trim_start_matches([':', ' ', '\t']),
        );
        let was_in_block = std::mem::take(in_block);
        let free_text = match key.as_str() {
            "prose" => Some(&mut self.about.prose_rules),
            "fog" => Some(&mut self.about.fog),
            key => self
                .about
                .field(key)
                .filter(|_| About::NAMES.contains(&key)),
        };
        if let Some(field) = free_text {
            let free = line
                .raw()
                .trim()
                .get(key.len()..)
                .unwrap_or(value)
                .trim_start()
                .trim_start_matches([':', '：'])
                .trim();
            *field = Some(field.take().into_iter().chain([free.to_owned()]).join("\n"));
        } else if let Some(&key) = BLOCKS.iter().chain(&SETTINGS).find(|known| **known == key) {
            if self.field(key).is_some() {
                return Err(Error::new(format!(
                    "{key} is given twice: each puzzle starts with a line \"{HEADING} {VERSION}\""
                )));
            }
            let rows = Vec::from_iter((!value.is_empty()).then(|| Line::new(line.number, value)));
            *in_block = BLOCKS.contains(&key) && rows.is_empty();
            self.fields.push(Field {
                key,
                line: line.number,
                rows,
            });
        } else if key == "region" {
            self.regions.push(rule_text::cell_list(value)?);
        } else if key == "extra" {
            self.extra.push(Line::new(line.number, value));
        } else if key == "rules" {
            for rule in value.split(',') {
                self.rules.push((line.number, rule.into()));
            }
        } else if was_in_block
            && key.parse::<RuleKind>().is_err()
            && !text.contains('{')
            && self.is_row(text)
            && let Some(block) = self.fields.last_mut()
        {
            block
                .rows
                .push(Line::new(line.number, without_comment(&line.text)));
            *in_block = true;
        } else {
            self.rules.push((line.number, as_typed.into()));
            self.open_braces = rule_text::open_braces(as_typed);
        }
        Ok(())
    }

    /// Tells a row, even a mistyped one, from a rule that is not known.
    fn is_row(&self, text: &str) -> bool {
        let is_word = |word: &str| {
            word.len() >= 4
                && word
                    .chars()
                    .all(|symbol| symbol.is_ascii_lowercase() || symbol == '-')
                && word.chars().any(|symbol| !cells::is_blank(symbol))
        };
        let rows = self
            .fields
            .last()
            .filter(|block| block.key == "regions")
            .map(|block| &block.rows);
        let is_label_row = rows.is_some_and(|rows| {
            rows.first()
                .is_none_or(|first| first.trimmed().len() == text.len())
                && !text.contains('-')
        });
        !text.contains(':')
            && (is_label_row || grid::is_row(text) || !text.split(' ').next().is_some_and(is_word))
    }

    fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// Reads a field's text, if it is there, and puts its line on any error.
    fn setting<T>(
        &self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let read = |field: &Field| {
            read(
                &field
                    .rows
                    .iter()
                    .map(Line::trimmed)
                    .filter(|row| !grid::is_border(row))
                    .join(" "),
            )
            .map_err(|error| error.on_line(field.line))
        };
        self.field(key).map(read).transpose()
    }

    fn shape(&self) -> Result<Shape, Error> {
        let expected = |text: &str, example: &str| {
            Error::new(format!(
                "expected something like {example}, not {}",
                excerpt(text)
            ))
        };
        let checked = |shape: Shape| shape.check().map(|()| shape);
        let size = |text: &str| match numbers(text, 'x').as_deref() {
            Some(&[rows, columns]) if rows != columns || rows < 4 => {
                checked(Shape::grid(rows, columns))
            }
            Some(&[size] | &[size, _]) => checked(Shape::square(size.into())),
            _ => Err(expected(text, "size: 9 or size: 6x9")),
        };
        let mut shape = self
            .setting("size", size)?
            .unwrap_or_else(|| Shape::square(self.size_of_givens()));
        let lines = |text: &str| match text.eq_ignore_ascii_case("none") {
            true => Ok(shape.clone().without_lines()),
            false => Err(expected(text, "lines: none")),
        };
        shape = self.setting("lines", lines)?.unwrap_or(shape);
        let digits = |text: &str| match numbers(text, '-').as_deref() {
            Some(&[least, greatest]) => {
                let boxless = checked(
                    shape
                        .clone()
                        .with_digits(least..=greatest)
                        .with_boxes(Boxes::None),
                )?;
                Ok(boxless.with_boxes(shape.boxes().clone()))
            }
            _ => Err(expected(text, "digits: 0-8")),
        };
        shape = self.setting("digits", digits)?.unwrap_or(shape);
        let boxes = |text: &str| match text
            .split('x')
            .map(|side| side.trim().parse().ok())
            .collect_tuple()
        {
            Some((Some(rows), Some(columns))) => checked(
                shape
                    .clone()
                    .with_boxes(Boxes::Rectangles { rows, columns }),
            ),
            _ if text.eq_ignore_ascii_case("none") => Ok(shape.clone().with_boxes(Boxes::None)),
            _ => Err(expected(text, "boxes: 2x3 or boxes: none")),
        };
        shape = self.setting("boxes", boxes)?.unwrap_or(shape);
        shape = self
            .setting("layout", |text| {
                shape.clone().with_layout(text.parse::<Layout>()?)
            })?
            .unwrap_or(shape);
        let grids = |text: &str| {
            let corners = rule_text::cell_list(text)?
                .into_iter()
                .map(|cell| cell.row.checked_sub(1).zip(cell.column.checked_sub(1)));
            checked(
                shape.clone().with_grids(
                    corners
                        .collect::<Option<_>>()
                        .ok_or_else(|| expected(text, "grids: r1c1 r7c7"))?,
                ),
            )
        };
        shape = self.setting("grids", grids)?.unwrap_or(shape);
        shape = self
            .setting("regions", |text| text.parse::<Regions>()?.on(shape.clone()))?
            .unwrap_or(shape);
        for line in &self.extra {
            let text = line.trimmed();
            let (count, name) = text.split_once(' ').unwrap_or((text, ""));
            let with = |count: usize, columns| {
                checked(shape.clone().with_extra_cells(ExtraCells::new(
                    name.trim(),
                    count,
                    columns,
                )))
            };
            let grown = match (numbers(count, 'x').as_deref(), count.parse()) {
                (_, Ok(count)) => with(count, shape.sides().1),
                (Some(&[rows, columns]), _) => {
                    with(usize::from(rows) * usize::from(columns), columns)
                }
                _ => match count
                    .split_once('/')
                    .map(|(count, columns)| (count.parse(), columns.parse()))
                {
                    Some((Ok(count), Ok(columns))) => with(count, columns),
                    _ => Err(expected(text, "extra: 9x9 shading")),
                },
            };
            shape = grown.map_err(|error| error.on_line(line.number))?;
        }
        Ok(if self.regions.is_empty() {
            shape
        } else {
            shape.with_boxes(Boxes::Regions(self.regions.clone()))
        })
    }

    /// Without a stated size, one grid is as large as its givens, and a multi-grid has 9x9s.
    fn size_of_givens(&self) -> usize {
        let is_alone = self.field("layout").is_none() && self.field("grids").is_none();
        let givens = self.field("givens").filter(|_| is_alone);
        let read = givens.and_then(|givens| {
            grid::read_block(&givens.rows, &Context::new(ReadOptions::new())).ok()
        });
        read.map_or(9, |record| record.puzzle.size())
    }

    /// Names the line of the first rule that does not fit.
    fn geometry(&self) -> Result<std::sync::Arc<Geometry>, Error> {
        let shape = self.shape()?;
        let symbols = |text: &str| {
            serde_json::from_value(text.to_ascii_uppercase().into())
                .map_err(|_| Error::new("the symbols are 1-P or 0-F"))
        };
        let alphabet: Alphabet = self.setting("symbols", symbols)?.unwrap_or_default();
        let mut rules = Vec::new();
        for (line, text) in &self.rules {
            let read = rule_text::read_all(text, &shape).map_err(|error| error.on_line(*line))?;
            rules.extend(read.into_iter().map(|rule| (*line, rule)));
            if rules.len() > MAX_RULES {
                return Err(
                    Error::new(format!("a puzzle has at most {MAX_RULES} rules")).on_line(*line),
                );
            }
        }
        let with = |count: usize| {
            Geometry::new(
                shape.clone(),
                rules[..count]
                    .iter()
                    .map(|(_, rule)| rule.clone())
                    .collect(),
                alphabet,
            )
        };
        with(rules.len()).map_err(|error| {
            let counts = (0..rules.len()).collect_vec();
            match counts
                .partition_point(|&count| with(count).is_ok())
                .checked_sub(1)
            {
                Some(last) => error.on_line(rules[last].0),
                None => error,
            }
        })
    }

    fn finish(self) -> Result<Record, Error> {
        if self.fields.is_empty() && self.rules.is_empty() {
            return Err(Error::new("the record has no givens and no rules"));
        }
        let geometry = self.geometry()?;
        let block = |key: &str, reads_marks: bool| {
            let mut context = Context::new(ReadOptions::on(&geometry, reads_marks));
            context.frames = vec![Frame::new(geometry.shape().clone())];
            let read = |field: &Field| {
                let read = match geometry.shape().is_usual() {
                    true => grid::read_block(&field.rows, &context),
                    false => any_shape::read(&field.rows, &geometry, reads_marks),
                };
                read.map_err(|error| error.on_line(field.line))
            };
            self.field(key).map(read).transpose()
        };
        let marks_in = |record: Record| {
            geometry
                .cells()
                .map(|cell| {
                    record
                        .position
                        .as_ref()
                        .map_or(Digits::NONE, |position| position.marks_of(cell))
                })
                .collect_vec()
        };
        let blank = vec![0; geometry.cells().len()];
        let mut puzzle = match block("givens", false)? {
            Some(record) => record.puzzle,
            None => Puzzle::on(geometry.clone(), blank.clone())?,
        };
        if let Some(allowed) = block("allowed", true)? {
            puzzle = puzzle.restricted_to(marks_in(allowed));
        }
        let entries =
            block("entries", false)?.map_or(blank, |record| record.puzzle.given_digits().to_vec());
        let marks =
            block("marks", true)?.map_or_else(|| vec![Digits::NONE; entries.len()], marks_in);
        let line = self.field("entries").map_or(0, |field| field.line);
        let mut record =
            Record::game(puzzle, &entries, &marks).map_err(|error| error.on_line(line))?;
        record.set_corner_marks(
            &block("corner-marks", true)?
                .map(marks_in)
                .unwrap_or_default(),
        );
        let solution = block("solution", false)?.map(|record| record.puzzle.to_string());
        Ok(Record {
            about: self.about,
            solution,
            ..record
        })
    }
}
