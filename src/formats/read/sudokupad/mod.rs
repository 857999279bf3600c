//! SudokuPad's own links. They hold a drawing, of which only the givens, regions and cages are
//! data: any other rule is a guess, and is kept only if the stored solution obeys it.

mod colour;
mod guesses;
pub(super) mod notation;
mod picture;
mod wording;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::board::Board;
use super::editor::{self, at, is_set, items, list, only};
use super::prose::excerpt;
use super::stored;
use super::values;
use super::variants::{join_diagonals, unknown_rules};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::fog::Fog;
use crate::puzzle::{Cell, Puzzle, Rule, RuleKind, Shape};
use picture::Sight;

/// The name in a link's metadata under which our writer keeps the whole puzzle.
pub(in crate::formats) const OWN_KEY: &str = "ninefold";

#[rustfmt::skip]
const KEYS: [&str; 22] = [
    "id", "cells", "regions", "cages", "lines", "arrows", "overlays", "underlays", "metadata",
    "metaData", "foglight", "triggereffect", "cellSize", "videos", "settings", "global", "title",
    "author", "rules", "solution", "duration", "source",
];
const FLAGS: [(&str, RuleKind); 3] = [
    ("antiknight", RuleKind::AntiKnight),
    ("antiking", RuleKind::AntiKing),
    ("nonconsecutive", RuleKind::NonConsecutive),
];

/// A row and a column of the link's own grid, from 0.
type Place = [i32; 2];

/// Other programs keep rows of objects under `cells` too, and their values may be a player's.
pub(super) fn is_document(object: &Map<String, Value>, is_packed: bool) -> bool {
    let has_regions = object
        .get("regions")
        .is_some_and(|regions| regions[0][0][1].is_number());
    (is_packed || has_regions || object.contains_key("cellSize"))
        && object
            .get("cells")
            .is_some_and(|rows| rows[0][0].is_object())
}

/// The link's grid, without a margin that only holds clues.
struct Sheet<'a> {
    document: &'a Value,
    board: Board,
    origin: Place,
    /// The width with that margin.
    width: usize,
}

pub(in crate::formats) fn read(document: &Value) -> Result<Record, Error> {
    only(document, &KEYS).map_err(Error::new)?;
    let mut metadata = editor::metadata(document, "cages");
    for key in ["title", "author", "rules", "solution"] {
        metadata.entry(key).or_insert_with(|| document[key].clone());
    }
    let (prose, stored) = (
        values::text(&metadata["rules"]),
        values::text(&metadata["solution"]),
    );
    let own = metadata.get(OWN_KEY).map(own_record).transpose()?;
    let own = own.filter(|own| shows_givens(document, &own.puzzle));
    // Our own links show a puzzle's restrictions as centre marks.
    let is_restricted = own
        .as_ref()
        .is_some_and(|own| own.puzzle.restrictions().is_some());
    let (mut record, origin) = match own {
        Some(own) => (own, [0; 2]),
        None => {
            let mut sheet = Sheet::new(document, &stored.chars().collect_vec())?;
            sheet.board.has_lines = !metadata.get("norowcol").is_some_and(is_set);
            (sheet.record(&metadata, &prose, &stored)?, sheet.origin)
        }
    };
    let has_marks = |key: &str| {
        let mut squares = list(&document["cells"]).iter().flat_map(list);
        squares.any(|square| !list(&square[key]).is_empty())
    };
    if has_marks("pencilMarks")
        || has_marks("candidates")
        || has_marks("centremarks") && !is_restricted
    {
        record.warn("the link's pencil marks are not read: if they are clues, the answer is for another puzzle");
    }
    editor::describe(&mut record, &metadata);
    editor::add_rules_text(&mut record, &prose);
    record.about.fog = fog(document, &record.puzzle, origin).map(|fog| fog.to_string());
    editor::doubt_solution(&mut record);
    Ok(record)
}

fn own_record(own: &Value) -> Result<Record, Error> {
    let fault = |cause: String| Error::new(format!("the link's {OWN_KEY} data: {cause}"));
    let own: Value =
        serde_json::from_str(&values::text(own)).map_err(|error| fault(error.to_string()))?;
    if own["version"] != stored::VERSION {
        return Err(fault(format!("only version {} is read", stored::VERSION)));
    }
    let puzzle: Puzzle = serde_json::from_value(own["definition"].clone())
        .map_err(|error| fault(error.to_string()))?;
    let solution = own["solution"].as_str().map(String::from);
    Ok(Record {
        solution,
        ..puzzle.into()
    })
}

fn places(cells: &Value) -> Result<Vec<Place>, String> {
    // The short notation cannot tell an empty list from one with an empty object.
    if cells[0].as_object().is_some_and(Map::is_empty) {
        return Ok(Vec::new());
    }
    items(cells, |cell| {
        let along = |axis: usize| {
            cell[axis]
                .as_i64()
                .filter(|at| at.abs() < 1000)
                .map(|at| at as i32)
        };
        let place = along(0).zip(along(1)).map(<[i32; 2]>::from);
        place.ok_or_else(|| format!("{} is not a cell", excerpt(&cell.to_string())))
    })
}

impl<'a> Sheet<'a> {
    fn new(document: &'a Value, stored: &[char]) -> Result<Self, Error> {
        let rows = list(&document["cells"]);
        let width = rows.iter().map(|row| list(row).len()).max().unwrap_or(0);
        let whole = Board::new(rows.len(), width)?;
        let every = whole
            .cells()
            .map(|cell| [cell.row, cell.column].map(|at| i32::from(at) - 1))
            .collect_vec();
        let mut regions = items(&document["regions"], places).map_err(at("regions"))?;
        // A region around the whole grid, or over its margin, is only a border.
        regions
            .retain(|region| (1..=usize::from(*whole.digits.end()).max(9)).contains(&region.len()));
        let is_checked = |(_, symbol): &(&Place, &char)| !".?".contains(**symbol);
        let solved = every
            .iter()
            .zip(stored)
            .filter(is_checked)
            .map(|(&place, _)| place);
        let solved = solved.filter(|_| stored.len() == every.len());
        let mut used = regions.iter().flatten().copied().collect_vec();
        let is_filled_out = |used: &[Place]| {
            let span = |axis: usize| used.iter().map(|place| place[axis]).unique().count();
            !used.is_empty() && span(0) * span(1) == used.len()
        };
        if !is_filled_out(&used) {
            used.extend(solved);
            used = used.into_iter().unique().collect();
        }
        let used = if is_filled_out(&used) { used } else { every };
        let [first, last] =
            [used.iter().min(), used.iter().max()].map(|place| place.copied().unwrap_or_default());
        let side = |axis: usize| (last[axis] - first[axis] + 1).max(0) as usize;
        let mut sheet = Self {
            document,
            board: Board::new(side(0), side(1))?,
            origin: first,
            width,
        };
        let regions = regions.iter().map(|region| {
            sheet
                .cells(region)
                .map(|cells| cells.into_iter().sorted().dedup().collect_vec())
        });
        let regions: Option<Vec<Vec<Cell>>> = regions.collect();
        sheet.board.regions = regions.ok_or_else(|| Error::new("a region runs off the grid"))?;
        sheet.board.regions.sort();
        sheet.board.regions.dedup();
        Ok(sheet)
    }

    fn shifted(&self, place: Place) -> [i32; 2] {
        [0, 1].map(|axis| place[axis] - self.origin[axis] + 1)
    }

    fn cells(&self, places: &[Place]) -> Option<Vec<Cell>> {
        places
            .iter()
            .map(|&place| self.board.cell(self.shifted(place)))
            .collect()
    }

    fn record(
        &mut self,
        metadata: &Map<String, Value>,
        prose: &str,
        stored: &str,
    ) -> Result<Record, Error> {
        let mut sights = picture::sights(self.document, &self.board, self.origin);
        let mut faces = self.givens(&mut sights)?;
        let mut stored = self.stored_faces(stored);
        self.board.multi_grid = self.board.layout();
        if let Some(shape) = &self.board.multi_grid {
            (self.board.digits, self.board.has_lines) = (shape.digits(), true);
            let in_use = shape.cells();
            for faces in [&mut faces, &mut stored] {
                let mut cells = self.board.cells();
                faces.retain(|_| {
                    cells
                        .next()
                        .is_some_and(|cell| in_use.binary_search(&cell).is_ok())
                });
            }
        }
        let mut rules = self.flags(metadata)?;
        rules.extend(self.cages(&mut sights)?);
        let has_other_digits = self.widen_digits(stored.iter().chain(&faces).flatten().copied());
        let digit = |face: &Option<u16>| face.map_or(Ok(0), |face| self.board.digit(face));
        let givens: Vec<u8> = faces
            .iter()
            .map(digit)
            .try_collect()
            .map_err(at("a given"))?;
        let solution = (stored
            .iter()
            .map(|face| digit(face).ok().filter(|&digit| digit != 0)))
        .collect::<Option<Vec<u8>>>()
        .filter(|solution| solution.len() == givens.len());

        let guessed = guesses::guess(
            &self.board,
            &mut rules,
            &mut sights,
            prose,
            solution.as_deref(),
        );
        join_diagonals(&mut rules);
        let mut record = Record::from(self.board.puzzle(rules, &givens)?);
        if has_other_digits {
            let (least, greatest) = self.board.digits.clone().into_inner();
            record.warn(format!(
                "the link does not state its digits: they are taken to be {least} to {greatest}"
            ));
        }
        if let Some(layout) = self.board.multi_grid.as_ref().and_then(Shape::layout) {
            record.warn(format!(
                "the link does not state its grids: they are taken to be the layout {layout}"
            ));
        }
        if !guessed.is_empty() {
            record.warn(format!(
                "guessed from the drawing and the words, and obeyed by the stored solution: {}",
                guessed.join("; ")
            ));
        }
        editor::warn_of_drawings(&mut record, sights.iter().map(Sight::plural));
        match solution {
            Some(solution) => record.set_solution(&solution),
            None if sights.is_empty() => {}
            None => record.warn("no rule is guessed from a drawing, as the link stores no whole solution to check it by"),
        }
        Ok(record)
    }

    /// A digit in the margin is a clue like any other that is drawn there.
    fn givens(&self, sights: &mut Vec<Sight>) -> Result<Vec<Option<u16>>, Error> {
        let mut faces = vec![None; self.board.cells().count()];
        for (row, squares) in (0..).zip(list(&self.document["cells"])) {
            for (column, square) in (0..).zip(list(squares)) {
                let (place, text) = (self.shifted([row, column]), values::text(&square["value"]));
                let name = || format!("r{}c{}", place[0], place[1]);
                only(
                    square,
                    &["value", "given", "pencilMarks", "centremarks", "candidates"],
                )
                .map_err(at(name()))?;
                let face = text
                    .parse()
                    .ok()
                    .or_else(|| self.face(text.chars().exactly_one().ok()?));
                match (self.board.cell(place), face) {
                    _ if text.is_empty() => {}
                    (Some(cell), Some(_)) => {
                        faces[usize::from(cell.row - 1) * usize::from(self.board.columns)
                            + usize::from(cell.column - 1)] = face;
                    }
                    (Some(_), None) => {
                        return Err(at(name())(format!(
                            "the given {} is not a digit",
                            excerpt(&text)
                        )));
                    }
                    (None, _) => {
                        sights.push(face.map_or(Sight::Other, |face| Sight::Outside(place, face)))
                    }
                }
            }
        }
        Ok(faces)
    }

    /// A letter is a digit only on a grid that needs it.
    fn face(&self, symbol: char) -> Option<u16> {
        let most = u32::from(*self.board.digits.end()).max(9);
        symbol
            .to_digit(36)
            .filter(|&face| face <= most)
            .map(|face| face as u16)
    }

    fn stored_faces(&self, stored: &str) -> Vec<Option<u16>> {
        let symbols = stored.chars().collect_vec();
        let is_whole = symbols.len() == self.width * list(&self.document["cells"]).len();
        let face = |cell: Cell| {
            let index =
                |axis: usize, at: u8| usize::try_from(self.origin[axis] + i32::from(at) - 1).ok();
            let at = index(0, cell.row)? * self.width + index(1, cell.column)?;
            self.face(*symbols.get(at).filter(|_| is_whole)?)
        };
        self.board.cells().map(face).collect()
    }

    /// Makes the digits those of the givens and the solution, if they are not 1 to the side.
    fn widen_digits(&mut self, faces: impl Iterator<Item = u16>) -> bool {
        let usual = self.board.digits.clone();
        if let Some((least, greatest)) = faces.filter(|&face| face <= 25).minmax().into_option() {
            let least = least.min(1) as u8;
            self.board.digits = least..=(greatest as u8).max(usual.end() + least - 1);
        }
        self.board.digits != usual
    }

    fn flags(&self, metadata: &Map<String, Value>) -> Result<Vec<Rule>, Error> {
        let global =
            items(&self.document["global"], |name| Ok(values::text(name))).map_err(at("global"))?;
        let unknown = global
            .iter()
            .map(String::as_str)
            .filter(|name| FLAGS.iter().all(|(known, _)| known != name));
        if let Some(error) = unknown_rules(unknown) {
            return Err(error);
        }
        let is_on = |name: &str| {
            global.iter().any(|set| set == name) || metadata.get(name).is_some_and(is_set)
        };
        Ok(FLAGS
            .iter()
            .filter(|(name, _)| is_on(name))
            .map(|&(_, kind)| Rule::new(kind))
            .collect())
    }

    fn cages(&self, sights: &mut Vec<Sight>) -> Result<Vec<Rule>, Error> {
        let mut rules = Vec::new();
        for (cage, index) in list(&self.document["cages"]).iter().zip(1..) {
            let (label, place) = (values::text(&cage["value"]), format!("cage {index}"));
            let places = places(&cage["cells"]).map_err(at(place))?;
            let (is_unique, is_hidden) = (is_set(&cage["unique"]), is_set(&cage["hidden"]));
            if places.is_empty() || label == "FOGLIGHT" || (is_hidden && !is_unique) {
                continue;
            }
            let Some(cells) = self.cells(&places) else {
                sights.push(Sight::Cage);
                continue;
            };
            let (cells, sum) = (
                cells.into_iter().unique().collect_vec(),
                label.parse::<u16>().ok(),
            );
            if sum.is_none() && (!label.is_empty() || !is_unique) || cage["unique"] == false {
                sights.push(Sight::Cage);
            }
            if is_unique && sum.is_none() && (is_hidden || cage["style"] == "extraregion") {
                rules.extend(self.unseen_group(cells));
            } else if is_unique || (sum.is_some() && cage["unique"] != false) {
                rules.push(Rule::new(RuleKind::Cage).with_cells(cells).with_value(sum));
            }
        }
        Ok(rules)
    }

    /// Diagonals and extra regions travel as cages that are not drawn. So may rows and columns.
    fn unseen_group(&self, mut cells: Vec<Cell>) -> Option<Rule> {
        cells.sort();
        let side = i32::from(self.board.columns);
        let runs = |margin: [i32; 2], step: [i32; 2]| {
            self.board.rows == self.board.columns
                && self.board.ray(margin, step).as_ref() == Some(&cells)
        };
        let is_straight = cells.iter().map(|cell| cell.row).all_equal()
            || cells.iter().map(|cell| cell.column).all_equal();
        Some(match () {
            () if is_straight && self.board.has_lines => return None,
            () if runs([0, 0], [1, 1]) => Rule::new(RuleKind::DiagonalDown),
            () if runs([0, side + 1], [1, -1]) => Rule::new(RuleKind::DiagonalUp),
            () => Rule::new(RuleKind::ExtraRegion).with_cells(cells),
        })
    }
}

/// Whether the link still has the givens with which we wrote it.
fn shows_givens(document: &Value, puzzle: &Puzzle) -> bool {
    (puzzle.cells().into_iter().zip(puzzle.given_digits())).all(|(cell, &given)| {
        let [row, column] = [cell.row, cell.column].map(|at| usize::from(at) - 1);
        let shown = values::text(&document["cells"][row][column]["value"]);
        shown
            .chars()
            .eq((given != 0).then(|| puzzle.geometry().symbol(given)))
    })
}

fn fog(document: &Value, puzzle: &Puzzle, origin: Place) -> Option<Fog> {
    let cell = |place: Place| {
        let [row, column] = [0, 1].map(|axis| u8::try_from(place[axis] - origin[axis] + 1).ok());
        Some(Cell::new(row?, column?)).filter(|&cell| puzzle.geometry().id(cell).is_some())
    };
    let lamps = list(&document["cages"])
        .iter()
        .filter(|cage| cage["value"] == "FOGLIGHT");
    let lists = lamps
        .map(|cage| &cage["cells"])
        .chain(document.get("foglight"))
        .collect_vec();
    let lit = lists
        .iter()
        .flat_map(|cells| places(cells).unwrap_or_default());
    let mut fog = Fog::default();
    fog.lit.extend(lit.filter_map(cell));
    editor::fog_triggers(&mut fog, document);
    for cells in fog.triggers.iter_mut().flatten() {
        let moved = |own: &Cell| cell([own.row, own.column].map(|at| i32::from(at) - 1));
        *cells = cells.iter().filter_map(moved).collect();
    }
    (!lists.is_empty() || fog != Fog::default()).then_some(fog)
}
