//! From the ways to fill a group of cells to a finding, its words and its proof.

use itertools::Itertools;

use super::ways::{Listing, MOST_LISTED, Ways};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::{Area, Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, RuleId};

/// Which candidates a technique removes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conclusions {
    /// Those of the group's cells that occur in no way.
    Inside,
    /// Those that see every place of a digit that the group must hold.
    Outside,
}

/// A demand on some cells.
pub(super) trait Group: Clone + Send + Sync + 'static {
    /// None if there are too many to reason about.
    fn ways(&self, board: &Board<'_>, conclusions: Conclusions) -> Option<Ways>;

    /// The inference that holds once no way is left. Its premises are the step's `because`.
    fn dead_end(&self, geometry: &Geometry) -> Inference;

    /// The demand in words, with the places to look at.
    fn demand(&self, board: &Board<'_>) -> Telling;

    /// Whether the sets of digits are read as sums: `1+8`.
    fn is_sum(&self, geometry: &Geometry) -> bool;
}

/// Reports what follows from a group.
pub(super) fn report(
    scan: &mut Scan<'_, '_>,
    group: &impl Group,
    conclusions: Conclusions,
) -> Flow {
    let board = scan.board;
    scan.charge(1)?;
    let Some(ways) = group.ways(board, conclusions) else {
        return Flow::Continue(());
    };
    let finding = |remove: Vec<Cand>, required: Option<u8>| {
        let because = group.dead_end(board.geometry()).uses().collect_vec();
        Finding {
            remove,
            ..Finding::contradiction(
                because,
                Filling {
                    group: group.clone(),
                    required,
                },
            )
        }
    };
    if !ways.is_possible {
        return scan.report(finding(Vec::new(), None));
    }
    if conclusions == Conclusions::Inside {
        let unused = |(&cell, &supported): (&CellId, &Digits)| {
            (board.candidates(cell) - supported)
                .iter()
                .map(move |digit| Cand::new(cell, digit))
        };
        let remove = ways
            .cells
            .iter()
            .zip(&ways.supported)
            .flat_map(unused)
            .sorted()
            .dedup()
            .collect_vec();
        return if remove.is_empty() {
            Flow::Continue(())
        } else {
            scan.report(with_placements(board, finding(remove, None)))
        };
    }
    for digit in ways.required.iter() {
        let remove = board.seeing_all(digit, holders(&ways, digit));
        if !remove.is_empty() {
            scan.report(finding(remove, Some(digit)))?;
        }
    }
    Flow::Continue(())
}

/// Says that a cell holds a digit, where the finding would remove all its other candidates.
fn with_placements(board: &Board<'_>, mut finding: Finding) -> Finding {
    for removed in finding.remove.chunk_by(|a, b| a.cell == b.cell) {
        let cell = removed[0].cell;
        let left = board.candidates(cell) - removed.iter().map(|cand| cand.digit).collect();
        let fits = |&cand: &Cand| {
            !finding
                .place
                .iter()
                .any(|&placed| board.geometry().conflict(placed, cand))
        };
        let placed = left.only().map(|digit| Cand::new(cell, digit)).filter(fits);
        finding.place.extend(placed);
    }
    finding
        .remove
        .retain(|cand| finding.place.iter().all(|placed| placed.cell != cand.cell));
    finding
}

fn holders(ways: &Ways, digit: u8) -> impl Iterator<Item = CellId> {
    ways.cells
        .iter()
        .zip(&ways.supported)
        .filter(move |(_, digits)| digits.contains(digit))
        .map(|(&cell, _)| cell)
}

/// The cells of a rule, to tint. A rule of the whole grid has none.
pub(super) fn area(geometry: &Geometry, rule: RuleId) -> Option<Area> {
    let rule = &geometry.rules()[rule];
    let cells = [&rule.cells[..], &rule.others].concat();
    (!cells.is_empty()).then(|| Area {
        name: rule.to_string(),
        cells,
    })
}

/// The inference that these rules cannot hold in these cells.
pub(super) fn unfillable(
    rules: impl IntoIterator<Item = RuleId>,
    cells: impl IntoIterator<Item = CellId>,
) -> Inference {
    let among = cells
        .into_iter()
        .map(Constraint::Cell)
        .chain(rules.into_iter().map(Constraint::Rule));
    Inference::Unfillable(among.sorted().dedup().collect())
}

/// Refutes each candidate by the same dead end.
pub(super) fn refute_each(cands: &[Cand], dead_end: &Inference) -> Proof {
    cands
        .iter()
        .flat_map(|&cand| [Inference::Assume(cand), dead_end.clone()])
        .collect()
}

struct Filling<G> {
    group: G,
    required: Option<u8>,
}

impl<G: Group> Filling<G> {
    /// The sentence that says what the candidates leave.
    fn what_is_left(&self, board: &Board<'_>, ways: &Ways) -> String {
        let words = board.words();
        let join = |digits: &mut dyn Iterator<Item = u8>, with: &str| {
            digits.map(|digit| words.digit(digit)).join(with)
        };
        match &ways.listing {
            _ if !ways.is_possible => "The digits that are left cannot do that".into(),
            Listing::Sets(sets) if sets.len() <= MOST_LISTED => {
                let with = if self.group.is_sum(board.geometry()) {
                    "+"
                } else {
                    ""
                };
                let sets = sets.iter().sorted_by_key(|set| set.iter().collect_vec());
                format!(
                    "The candidates allow only {}",
                    Words::list(sets.map(|set| join(&mut set.iter(), with)), "or")
                )
            }
            Listing::Fillings(fillings) if fillings.len() <= MOST_LISTED => {
                let listed = fillings
                    .iter()
                    .map(|digits| join(&mut digits.iter().copied(), "-"));
                let cells = ways.cells.iter().map(|&cell| words.cell(cell)).join("-");
                format!(
                    "The candidates allow {cells} to be only {}",
                    Words::list(listed, "or")
                )
            }
            Listing::Bounds => {
                "The least and the most that the other cells can add limit each cell".into()
            }
            _ => {
                let open = ways
                    .cells
                    .iter()
                    .copied()
                    .filter(|&cell| board.values()[cell] == 0)
                    .unique();
                let options = |cell| {
                    format!(
                        "{} for {}",
                        join(&mut board.candidates(cell).iter(), ""),
                        words.cell(cell)
                    )
                };
                format!(
                    "The candidates are {}",
                    Words::list(open.map(options), "and")
                )
            }
        }
    }
}

impl<G: Group> Reason for Filling<G> {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let mut telling = self.group.demand(board);
        let conclusions = if self.required.is_some() {
            Conclusions::Outside
        } else {
            Conclusions::Inside
        };
        let Some(ways) = self.group.ways(board, conclusions) else {
            return telling;
        };
        if ways.cells.len() > 1 || !ways.is_possible {
            telling.observation = format!(
                "{}. {}",
                telling.observation,
                self.what_is_left(board, &ways)
            );
        }
        if let Some(digit) = self.required {
            let (places, symbol) = (
                words.any_cell(holders(&ways, digit).unique()),
                words.digit(digit),
            );
            telling.inference =
                format!("{places} holds {symbol}, and a cell that sees all of these does not");
            return telling
                .candidates(holders(&ways, digit).map(|cell| Cand::new(cell, digit)))
                .cells(ways.cells);
        }
        if ways.cells.len() > 1 && !step.is_contradiction() {
            telling.inference = "nothing else fits".into();
        }
        telling.cells(ways.cells)
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let dead_end = self.group.dead_end(board.geometry());
        if step.is_contradiction() {
            return Some(vec![dead_end]);
        }
        let rivals = step.place.iter().flat_map(|&placed| {
            board
                .members(Constraint::Cell(placed.cell))
                .filter(move |&cand| cand != placed)
        });
        let mut proof = refute_each(
            &rivals.chain(step.remove.iter().copied()).collect_vec(),
            &dead_end,
        );
        proof.extend(step.place.iter().map(|&candidate| Inference::Forced {
            candidate,
            by: Constraint::Cell(candidate.cell),
        }));
        Some(proof)
    }
}
