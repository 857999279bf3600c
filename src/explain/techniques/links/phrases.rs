//! Links in words, as arrows and in Eureka notation.

use itertools::Itertools;

use super::{Link, Origin};
use crate::explain::{Board, Telling, Words};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, HouseKind};

#[derive(Clone, Copy)]
pub(super) struct Phrases<'a> {
    geometry: &'a Geometry,
    words: Words<'a>,
}

fn cells(node: &[Cand]) -> impl Iterator<Item = CellId> + '_ {
    node.iter().map(|cand| cand.cell)
}

impl<'a> Phrases<'a> {
    pub(super) fn new(board: &Board<'a>) -> Self {
        Self {
            geometry: board.geometry(),
            words: board.words(),
        }
    }

    /// "r1c2 or r1c3 is 5".
    pub(super) fn on(self, node: &[Cand]) -> String {
        let digit = self.words.digit(node[0].digit);
        format!("{} is {digit}", self.words.any_cell(cells(node)))
    }

    /// "r1c2 and r1c3 are not 5".
    pub(super) fn off(self, node: &[Cand]) -> String {
        let verb = if node.len() == 1 { "is" } else { "are" };
        let digit = self.words.digit(node[0].digit);
        format!("{} {verb} not {digit}", self.words.cells(cells(node)))
    }

    /// That one of two nodes is true.
    pub(super) fn either(self, a: &[Cand], b: &[Cand]) -> String {
        if a[0].digit == b[0].digit {
            self.on(&a.iter().chain(b).copied().sorted().dedup().collect_vec())
        } else if a.len() == 1 && cells(a).eq(cells(b)) {
            format!("{} or {}", self.on(a), self.words.digit(b[0].digit))
        } else {
            format!("either {} or else {}", self.on(a), self.on(b))
        }
    }

    /// "3 in r1c2 and r1c3; 5 in r4c4", or "3 and 5 in r1c2".
    pub(super) fn cands(self, cands: &[Cand]) -> String {
        if cells(cands).all_equal() {
            let digits = self
                .words
                .digits(cands.iter().map(|cand| cand.digit).collect());
            return format!("{digits} in {}", self.words.cell(cands[0].cell));
        }
        by_digit(cands)
            .map(|node| {
                let digit = self.words.digit(node[0].digit);
                format!("{digit} in {}", self.words.cells(cells(&node)))
            })
            .join("; ")
    }

    /// Adds a sentence and arrows for each link. The first follows from the true node `before`,
    /// or else opens with "If".
    pub(super) fn links<'l>(
        self,
        telling: &mut Telling,
        depth: usize,
        mut before: Option<&'l [Cand]>,
        links: &'l [Link],
    ) {
        for link in links {
            let (off, on, then) = (link.off(), link.on(), self.consequence(link));
            let text = match before {
                Some(before) => {
                    telling.link(self.geometry, before, off, false);
                    let why = self.weak_reason(before, off);
                    format!("Then {}{why}, so {then}.", self.off(off))
                }
                None => format!("If {}, then {then}.", self.off(off)),
            };
            let placed = if on.len() == 1 { on } else { &[] };
            telling.line(self.geometry, depth, text, placed, off);
            telling.link(self.geometry, off, on, true);
            telling.candidates.extend(on);
            telling.others.extend(off);
            if let Origin::Set(house, subset) = link.origin {
                let cells = self.geometry.house(house).cells_at(subset.places);
                telling.cells.extend(cells.clone());
                telling.about(self.geometry, &on[placed.len()..], cells);
            } else {
                telling.about(self.geometry, &on[placed.len()..], []);
            }
            before = Some(on);
        }
    }

    /// What makes a link's second node true, once its first is false.
    fn consequence(self, link: &Link) -> String {
        let (words, on) = (self.words, link.on());
        let digit = words.digit(on[0].digit);
        match link.origin {
            Origin::Constraint(Constraint::Digit(house, _)) => {
                let places = words.any_cell(cells(on));
                format!("{}'s {digit} is in {places}", words.house(house))
            }
            Origin::Constraint(_) => format!("it is {digit}"),
            Origin::Set(house, subset) => format!(
                "the set {} {} has its {digit} in {}",
                (self.geometry.house(house).cells_at(subset.places))
                    .map(|cell| words.cell(cell))
                    .join("/"),
                words.set(subset.digits),
                words.any_cell(cells(on)),
            ),
        }
    }

    /// " (same box)": why two nodes cannot both be true, unless their cells' names show it.
    fn weak_reason(self, a: &[Cand], b: &[Cand]) -> String {
        if a[0].digit != b[0].digit {
            return String::new();
        }
        let mut houses = self.geometry.houses_of(a[0].cell).iter();
        let shared = houses.find(|&&(house, _)| {
            let set = &self.geometry.house(house).set;
            cells(a).chain(cells(b)).all(|cell| set.contains(cell))
        });
        match shared {
            Some(&(house, _)) => match self.geometry.house(house).kind {
                HouseKind::Row | HouseKind::Column => String::new(),
                _ => {
                    let is_number = |c: char| c.is_ascii_digit() || c == ' ';
                    format!(
                        " (same {})",
                        self.words.house(house).trim_end_matches(is_number)
                    )
                }
            },
            None => format!(" (in sight of that {})", self.words.digit(a[0].digit)),
        }
    }

    /// "(5=7)r1c2 - (7)r1c8 = (7)r45c8".
    pub(super) fn eureka(self, links: &[Link]) -> String {
        let strong = |link: &Link| {
            let (off, on) = (link.off(), link.on());
            let (digits, place) = match link.origin {
                Origin::Constraint(Constraint::Digit(..)) => {
                    return format!("{} = {}", self.eureka_node(off), self.eureka_node(on));
                }
                Origin::Constraint(_) => (Digits::NONE, self.eureka_cells(cells(on))),
                Origin::Set(house, subset) => (
                    subset.digits.without(off[0].digit).without(on[0].digit),
                    self.eureka_cells(self.geometry.house(house).cells_at(subset.places)),
                ),
            };
            let locked = digits.iter().chain([on[0].digit]);
            let locked: String = locked.map(|digit| self.words.digit(digit)).collect();
            format!("({}={locked}){place}", self.words.digit(off[0].digit))
        };
        links.iter().map(strong).join(" - ")
    }

    pub(super) fn eureka_node(self, node: &[Cand]) -> String {
        let digit = self.words.digit(node[0].digit);
        format!("({digit}){}", self.eureka_cells(cells(node)))
    }

    /// "r1c23<>5, r4c4<>7".
    pub(super) fn eureka_removals(self, remove: &[Cand]) -> String {
        let removal = |node: Vec<Cand>| {
            let digit = self.words.digit(node[0].digit);
            format!("{}<>{digit}", self.eureka_cells(cells(&node)))
        };
        by_digit(remove).map(removal).join(", ")
    }

    /// "r1c23" or "r45c8" where the numbers have one figure, and else "r1c2,r2c3".
    fn eureka_cells(self, cells: impl Iterator<Item = CellId>) -> String {
        let cells = cells.map(|cell| self.words.cell(cell)).collect_vec();
        let rows = cells.iter().map(|cell| cell.row).dedup().join("");
        let columns = cells.iter().map(|cell| cell.column).dedup().join("");
        if self.geometry.cells().len() <= 81 && (rows.len() == 1 || columns.len() == 1) {
            format!("r{rows}c{columns}")
        } else {
            cells.iter().join(",")
        }
    }
}

fn by_digit(cands: &[Cand]) -> impl Iterator<Item = Vec<Cand>> + '_ {
    let digits: Digits = cands.iter().map(|cand| cand.digit).collect();
    digits.iter().map(|digit| {
        let of_digit = cands.iter().filter(|cand| cand.digit == digit);
        of_digit.copied().sorted().collect()
    })
}
