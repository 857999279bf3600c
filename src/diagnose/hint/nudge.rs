//! The degrees of a hint about a step. None names the step's conclusion before the last.

use itertools::Itertools;

use super::report::{Hint, Level};
use crate::base::Arranged;
use crate::explain::{Board, Family, Technique, Words};
use crate::proof::{Area, Pattern, Step};
use crate::puzzle::{Candidate, Cell, Geometry, HouseKind};

/// More places than this are no help, and would spell the pattern out.
const MOST_PLACES: usize = 3;

/// The boxes that some cells lie in, or their rows in a grid without boxes.
pub(super) fn boxes_of(geometry: &Geometry, cells: &[Cell]) -> Vec<Area> {
    let home = |&cell: &Cell| {
        let houses = geometry
            .houses_of(geometry.id(cell)?)
            .iter()
            .map(|&(house, _)| house);
        houses.min_by_key(|&house| geometry.house(house).kind != HouseKind::Box)
    };
    let area = |house| {
        let house = geometry.house(house);
        Area {
            name: house.name.clone(),
            cells: house
                .cells
                .iter()
                .map(|&cell| geometry.cell(cell))
                .collect(),
        }
    };
    cells
        .iter()
        .filter_map(home)
        .arranged()
        .dedup()
        .map(area)
        .collect()
}

/// "box 1 and row 4".
pub(super) fn names(areas: &[Area]) -> String {
    Words::list(areas.iter().map(|area| &area.name), "and")
}

impl Hint {
    /// Fills in as much of `step` as the level allows.
    pub(super) fn nudge(&mut self, board: &Board<'_>, technique: &'static Technique, step: &Step) {
        let (pattern, pointer) = outline(board, technique, step);
        self.look = match &pattern.houses[..] {
            [] => boxes_of(board.geometry(), &pattern.cells),
            houses => houses.to_vec(),
        };
        self.look.truncate(MOST_PLACES);
        let look = match &self.look[..] {
            [] => "Look at the whole grid.".into(),
            areas => format!("Look at {}.", names(areas)),
        };
        self.text = match self.level {
            Level::Where => look,
            Level::Technique => format!(
                "{look} {}: {}",
                technique.name,
                uncapitalised(technique.lesson)
            ),
            Level::Pattern => format!("{}. {pointer}", technique.name),
            Level::Step => step.text.clone(),
        };
        self.technique = (self.level >= Level::Technique).then_some(technique);
        self.pattern = match self.level {
            Level::Where | Level::Technique => None,
            Level::Pattern => Some(pattern),
            Level::Step => Some(step.pattern.clone()),
        };
    }
}

fn uncapitalised(sentence: &str) -> String {
    let mut rest = sentence.chars();
    rest.next()
        .into_iter()
        .flat_map(char::to_lowercase)
        .chain(rest)
        .collect()
}

/// A step's pattern and its words, without its conclusion.
fn outline(board: &Board<'_>, technique: &Technique, step: &Step) -> (Pattern, String) {
    let only_cell = |cell: Cell| Pattern {
        cells: vec![cell],
        ..Pattern::default()
    };
    let houses = Pattern {
        houses: step.pattern.houses.clone(),
        ..Pattern::default()
    };
    let concluded = step.place.iter().chain(&step.remove).collect_vec();
    // A single's pattern is its conclusion, so one of cell and digit is held back.
    match (technique.family, concluded.first(), &houses.houses[..]) {
        (Family::Singles, Some(placed), []) => (
            only_cell(placed.cell),
            format!("Which digits does {} see?", placed.cell),
        ),
        (Family::Singles, Some(placed), areas) => {
            let digit = board.geometry().spoken(placed.digit);
            let text = format!("Where in {} can {digit} go?", names(areas));
            (houses, text)
        }
        (Family::Choice, Some(tried), _) => {
            let text = format!(
                "Try each candidate of {}, and follow what it forces.",
                tried.cell
            );
            (only_cell(tried.cell), text)
        }
        _ => {
            let mut pattern = step.pattern.clone();
            let is_kept = |candidate: &Candidate| !concluded.contains(&candidate);
            pattern.candidates.retain(is_kept);
            pattern.others.retain(is_kept);
            pattern
                .links
                .retain(|link| link.from.iter().chain(&link.to).all(is_kept));
            (pattern, format!("{}. What follows?", step.observation))
        }
    }
}
