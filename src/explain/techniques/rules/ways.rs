//! The ways to fill a few cells under one demand.

use itertools::Itertools;

use crate::explain::Board;
use crate::puzzle::rules::{Automaton, Relation, Term};
use crate::puzzle::{CellId, Digits, Geometry};

/// A search that takes more steps than this is no reasoning for a person.
const MOST_TRIES: usize = 20_000;
/// Up to this size a table of all sets of digits is cheap.
const LARGEST_SIZE_FOR_SETS: usize = 16;
/// More fillings than this are not listed in a sentence.
pub(super) const MOST_LISTED: usize = 6;

/// What all the ways have in common. With no way, every cell's `supported` is empty.
pub(super) struct Ways {
    pub(super) cells: Vec<CellId>,
    /// The digits that each cell takes in some way.
    pub(super) supported: Vec<Digits>,
    /// Digits that occur in every way.
    pub(super) required: Digits,
    pub(super) listing: Listing,
    pub(super) is_possible: bool,
}

pub(super) enum Listing {
    /// The sets of different digits that the cells can hold.
    Sets(Vec<Digits>),
    /// The first fillings: all of them, if they are at most [`MOST_LISTED`].
    Fillings(Vec<Vec<u8>>),
    /// Only the least and the greatest totals were compared.
    Bounds,
    Unlisted,
}

/// What a cell holds or may hold.
pub(super) fn domain(board: &Board<'_>, cell: CellId) -> Digits {
    match board.values()[cell] {
        0 => board.candidates(cell),
        digit => Digits::single(digit),
    }
}

pub(super) fn all_differ(geometry: &Geometry, cells: &[CellId]) -> bool {
    (0..cells.len()).all(|index| {
        cells[..index]
            .iter()
            .all(|&other| geometry.sees(cells[index], other))
    })
}

/// The open terms of a sum, and what they must add up to. The first weight is positive.
pub(super) fn open_terms(board: &Board<'_>, terms: &[Term], total: i32) -> (Vec<Term>, i32) {
    let filled: i32 = terms
        .iter()
        .map(|term| term.weight * i32::from(board.values()[term.cell]))
        .sum();
    let open = terms.iter().filter(|term| board.values()[term.cell] == 0);
    let sign = open.clone().next().map_or(1, |term| term.weight.signum());
    (
        open.map(|term| Term {
            cell: term.cell,
            weight: sign * term.weight,
        })
        .collect(),
        sign * (total - filled),
    )
}

impl Ways {
    fn none(cells: Vec<CellId>, listing: Listing) -> Self {
        Self {
            supported: vec![Digits::NONE; cells.len()],
            cells,
            required: Digits(u32::MAX),
            listing,
            is_possible: false,
        }
    }

    pub(super) fn of_sum(board: &Board<'_>, terms: &[Term], total: i32) -> Self {
        let (terms, total) = open_terms(board, terms, total);
        let cells = terms.iter().map(|term| term.cell).collect_vec();
        let range = |term: &Term| {
            let values = board
                .candidates(term.cell)
                .iter()
                .map(|digit| term.weight * i32::from(digit));
            values.minmax().into_option().unwrap_or((0, 0))
        };
        // The least and the most that the terms from each index on can add.
        let mut rest = vec![(0, 0); terms.len() + 1];
        for (index, term) in terms.iter().enumerate().rev() {
            rest[index] = (
                rest[index + 1].0 + range(term).0,
                rest[index + 1].1 + range(term).1,
            );
        }
        let can_reach =
            |count: usize, sum: i32| (rest[count].0..=rest[count].1).contains(&(total - sum));

        let is_cage =
            terms.iter().all(|term| term.weight == 1) && all_differ(board.geometry(), &cells);
        let as_sets = || {
            Self::of_sets(board, &cells, |set| {
                can_reach(set.len(), set.iter().map(i32::from).sum())
            })
        };
        let one_by_one = || {
            let sum = |digits: &[u8]| {
                digits
                    .iter()
                    .zip(&terms)
                    .map(|(&digit, term)| term.weight * i32::from(digit))
                    .sum()
            };
            Self::one_by_one(board, &cells, |digits| can_reach(digits.len(), sum(digits)))
        };
        is_cage
            .then(as_sets)
            .flatten()
            .or_else(one_by_one)
            .unwrap_or_else(|| {
                let within_bounds = |term: &Term| {
                    let others = rest[0].0 - range(term).0..=rest[0].1 - range(term).1;
                    let fits =
                        |&digit: &u8| others.contains(&(total - term.weight * i32::from(digit)));
                    board.candidates(term.cell).iter().filter(fits).collect()
                };
                Self::of_supports(
                    cells.clone(),
                    terms.iter().map(within_bounds).collect(),
                    Listing::Bounds,
                )
            })
    }

    fn of_supports(cells: Vec<CellId>, supported: Vec<Digits>, listing: Listing) -> Self {
        Self {
            is_possible: !supported.contains(&Digits::NONE),
            cells,
            supported,
            required: Digits::NONE,
            listing,
        }
    }

    /// For open cells that all differ. `fits` judges the digits of the first few, or of all.
    pub(super) fn of_sets(
        board: &Board<'_>,
        cells: &[CellId],
        fits: impl Fn(Digits) -> bool,
    ) -> Option<Self> {
        let size = board.geometry().size();
        (size <= LARGEST_SIZE_FOR_SETS).then(|| {
            let mut ways = Self::none(cells.to_vec(), Listing::Sets(Vec::new()));
            ways.is_possible =
                ways.extend_set(board, Digits::NONE, &fits, &mut vec![None; 1 << size]);
            ways
        })
    }

    fn extend_set(
        &mut self,
        board: &Board<'_>,
        used: Digits,
        fits: &impl Fn(Digits) -> bool,
        known: &mut [Option<bool>],
    ) -> bool {
        if let Some(leads_on) = known[used.0 as usize] {
            return leads_on;
        }
        let (index, mut leads_on) = (used.len(), fits(used));
        if leads_on && index < self.cells.len() {
            leads_on = false;
            for digit in (board.candidates(self.cells[index]) - used)
                .iter()
                .map(Digits::single)
            {
                if self.extend_set(board, used | digit, fits, known) {
                    self.supported[index] |= digit;
                    leads_on = true;
                }
            }
        } else if let (true, Listing::Sets(sets)) = (leads_on, &mut self.listing) {
            sets.push(used);
            self.required &= used;
        }
        known[used.0 as usize] = Some(leads_on);
        leads_on
    }

    /// For cells tied in pairs.
    pub(super) fn of_pairs(board: &Board<'_>, pairs: &[([CellId; 2], &Relation)]) -> Option<Self> {
        let cells = pairs
            .iter()
            .flat_map(|pair| pair.0)
            .sorted()
            .dedup()
            .collect_vec();
        let index = |cell: CellId| cells.partition_point(|&other| other < cell);
        let pairs = pairs
            .iter()
            .map(|&([a, b], relation)| (index(a), index(b), relation))
            .collect_vec();
        Self::one_by_one(board, &cells, |digits| {
            let mut newest = pairs
                .iter()
                .filter(|&&(a, b, _)| a.max(b) + 1 == digits.len());
            newest.all(|&(a, b, relation)| {
                relation
                    .partners(0, Digits::single(digits[a]))
                    .contains(digits[b])
            })
        })
    }

    /// Tries each filling, unless they are too many. `fits` judges the digits of the first few cells.
    fn one_by_one(
        board: &Board<'_>,
        cells: &[CellId],
        fits: impl Fn(&[u8]) -> bool,
    ) -> Option<Self> {
        let mut ways = Self::none(cells.to_vec(), Listing::Fillings(Vec::new()));
        ways.extend_filling(board, &mut Vec::new(), &fits, &mut { MOST_TRIES })?;
        Some(ways)
    }

    fn extend_filling(
        &mut self,
        board: &Board<'_>,
        digits: &mut Vec<u8>,
        fits: &impl Fn(&[u8]) -> bool,
        tries: &mut usize,
    ) -> Option<()> {
        *tries = tries.checked_sub(1)?;
        if !fits(digits) {
            return Some(());
        }
        let Some(&cell) = self.cells.get(digits.len()) else {
            self.add_filling(digits);
            return Some(());
        };
        let seen = self
            .cells
            .iter()
            .zip(&*digits)
            .filter(|&(&other, _)| board.geometry().sees(cell, other));
        for digit in (domain(board, cell) - seen.map(|(_, &digit)| digit).collect()).iter() {
            digits.push(digit);
            self.extend_filling(board, digits, fits, tries)?;
            digits.pop();
        }
        Some(())
    }

    fn add_filling(&mut self, digits: &[u8]) {
        self.is_possible = true;
        self.required &= digits.iter().copied().collect();
        self.supported
            .iter_mut()
            .zip(digits)
            .for_each(|(set, &digit)| *set |= Digits::single(digit));
        match &mut self.listing {
            Listing::Fillings(fillings) if fillings.len() <= MOST_LISTED => {
                fillings.push(digits.to_vec())
            }
            _ => {}
        }
    }

    /// Finding the required digits costs a run for each, so it is done only if asked for.
    pub(super) fn of_automaton(
        board: &Board<'_>,
        cells: &[CellId],
        automaton: &Automaton,
        with_required: bool,
    ) -> Self {
        let domains = cells.iter().map(|&cell| domain(board, cell)).collect_vec();
        let mut ways = Self::of_supports(
            cells.to_vec(),
            automaton.supported(&domains),
            Listing::Unlisted,
        );
        if with_required {
            let is_required = |&digit: &u8| {
                let others = domains
                    .iter()
                    .map(|digits| digits.without(digit))
                    .collect_vec();
                automaton.supported(&others).contains(&Digits::NONE)
            };
            ways.required = board
                .geometry()
                .all_digits()
                .iter()
                .filter(is_required)
                .collect();
        }
        ways
    }
}
