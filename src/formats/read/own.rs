//! Our own text format: a line `ninefold 1`, then `key: value` lines, blocks and rules in any order.
//!
//! A block is a key alone on its line with its rows below it. Rules are in `rule_text`.

use itertools::Itertools;

use super::cells;
use super::context::{Context, Found, one};
use super::grid::{self, Frame};
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{About, ReadOptions, Record, Regions, limits, rule_text};
use crate::puzzle::{Alphabet, Boxes, Digits, Geometry, Layout, Puzzle, Rule, RuleKind, Shape};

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
const SETTINGS: [&str; 5] = ["size", "boxes", "layout", "grids", "symbols"];

fn version(line: &Line) -> Option<&str> {
    let (name, version) = without_comment(line.trimmed())
        .split_whitespace()
        .collect_tuple()?;
    (name.eq_ignore_ascii_case(HEADING)
        && version.starts_with(|first: char| first.is_ascii_digit()))
    .then_some(version)
}

fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or_default().trim_end()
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
    rules: Vec<(usize, Rule)>,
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
        let (key, value) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
        let (key, value) = (
            key.to_ascii_lowercase(),
            value.trim_start_matches([':', ' ', '\t']),
        );
        let was_in_block = std::mem::take(in_block);
        let free_text = match key.as_str() {
            "prose" => Some(&mut self.about.prose_rules),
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
        } else if key == "rules" {
            for rule in value.split(',') {
                self.rules.push((line.number, rule.parse()?));
            }
        } else if was_in_block
            && key.parse::<RuleKind>().is_err()
            && self.is_row(text)
            && let Some(block) = self.fields.last_mut()
        {
            block
                .rows
                .push(Line::new(line.number, without_comment(&line.text)));
            *in_block = true;
        } else {
            self.rules.push((line.number, text.parse()?));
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
        let size = |text: &str| match text.split('x').map(str::parse::<usize>).all_equal_value() {
            Ok(Ok(size)) => checked(Shape::square(size)),
            _ => Err(expected(text, "size: 9")),
        };
        let mut shape = self
            .setting("size", size)?
            .unwrap_or_else(|| Shape::square(self.size_of_givens()));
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
        let with = |count: usize| {
            Geometry::new(
                shape.clone(),
                self.rules[..count]
                    .iter()
                    .map(|(_, rule)| rule.clone())
                    .collect(),
                alphabet,
            )
        };
        with(self.rules.len()).map_err(|error| {
            let counts = (0..self.rules.len()).collect_vec();
            match counts
                .partition_point(|&count| with(count).is_ok())
                .checked_sub(1)
            {
                Some(last) => error.on_line(self.rules[last].0),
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
                grid::read_block(&field.rows, &context).map_err(|error| error.on_line(field.line))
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
