//! What is wrong with a puzzle, or spare in it.

use itertools::Itertools;
use num_bigint::BigUint;
use serde::Serialize;

use super::additions::additions;
use super::amendments::{Amendment, amendments};
use super::conflict::conflict;
use super::entries::likely_entries;
use super::mistakes::{Mistakes, mistakes};
use super::oracle::Oracle;
use super::possible::possible_digits;
use super::redundancy::redundant;
use super::repair::Repair;
use super::route::{Arrival, Route, Target};
use super::slips::slips;
use super::swap::{closest_pair, tell_swap};
use crate::base::decimal;
use crate::base::{Budget, Stopped};
use crate::count::{Counter, End};
use crate::explain::{Board, Family, Ladder, tell_all};
use crate::proof::Step;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Cand, Candidate, Cell, CellId, Grid, Position, Puzzle, Status, Symmetry};
use crate::solve::{Engine, checked};

/// The work that the steps to a contradiction may take. The conflict is found without them too.
const STEPS_WORK: u64 = 20_000_000;

/// The answer of [`diagnose`](crate::diagnose()). Its JSON has the fields of the one part that fits its status.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// Whether the puzzle came with words or drawings that may hold more rules.
    #[serde(skip)]
    pub(crate) has_unread_rules: bool,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// If there is no solution, why.
    #[serde(flatten)]
    pub conflict: Option<Conflict>,
    /// If there are several, how they differ.
    #[serde(flatten)]
    pub ambiguity: Option<Ambiguity>,
    /// If there is one, the clues that it does not need.
    #[serde(flatten)]
    pub redundancy: Option<Redundancy>,
    /// Changes to the givens that leave exactly one solution, the likeliest kinds first.
    pub repairs: Vec<Repair>,
    /// Changes to one rule, or to one excluded candidate, that do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub amendments: Vec<Amendment>,
    /// False if a limit cut the search for repairs short.
    pub repairs_complete: bool,
    /// The mistakes in the player's position, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Mistakes>,
    /// False if the budget ran out.
    pub complete: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The player's position, unless the givens have no solution: the steps start from those.
    pub position: Option<Position>,
}

/// Clues that have no solution by themselves, but have one once any of them is dropped.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Conflict {
    /// Its givens; for a Sukaku, its excluded candidates.
    #[serde(rename = "conflict")]
    pub clues: Vec<Candidate>,
    /// Its rules, as indices from 0 into the puzzle's.
    #[serde(rename = "conflict_rules")]
    pub rules: Vec<usize>,
    /// Sets of givens without which there is exactly one solution: a player may have entered them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub likely_entries: Vec<Vec<Candidate>>,
    /// Steps from the givens to a contradiction; none if a short search finds none.
    pub steps: Vec<Step>,
}

/// How several solutions differ.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ambiguity {
    /// The number of solutions, or a lower bound if it is not `exact`.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "schema", schemars(with = "crate::base::Decimal"))]
    pub count: BigUint,
    /// Whether every solution was counted.
    pub exact: bool,
    /// The two closest solutions that were found.
    #[serde(serialize_with = "Grid::whole_lines")]
    pub solutions: [Grid; 2],
    /// The cells in which those two differ.
    pub swap: Vec<Cell>,
    /// How one turns into the other, in words.
    pub swap_text: String,
    /// Whether no two solutions are closer.
    pub swap_smallest: bool,
    /// The cells that are not the same in all solutions.
    pub open_cells: Vec<Cell>,
    /// The digits of the other cells.
    pub common: Grid,
    /// Fewer added givens than this cannot leave one solution.
    pub least_additions: usize,
    /// Whether a repair adds just that many.
    pub additions_proved: bool,
}

/// The clues that a proper puzzle can do without, each by itself.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Redundancy {
    /// The redundant givens.
    #[serde(rename = "redundant")]
    pub givens: Vec<Candidate>,
    /// The redundant rules, as indices from 0 into the puzzle's.
    #[serde(rename = "redundant_rules")]
    pub rules: Vec<usize>,
    /// Whether every given and every rule is known to be needed.
    pub minimal: bool,
}

/// Says what is wrong with a puzzle, and with a position that fits it.
pub(crate) fn examine(budget: &Budget, puzzle: &Puzzle, position: Option<&Position>) -> Diagnosis {
    let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
    let oracle = Oracle::new(puzzle, budget);
    let mistakes = position.map(|position| mistakes(puzzle, position, &verdict, &oracle));
    let mut report = Diagnosis {
        has_unread_rules: false,
        puzzle: puzzle.givens(),
        status: verdict.status,
        symmetry: Symmetry::of(puzzle.geometry(), puzzle.given_digits()),
        conflict: None,
        ambiguity: None,
        redundancy: None,
        repairs: Vec::new(),
        amendments: Vec::new(),
        repairs_complete: verdict.status == Status::Unique,
        complete: mistakes.as_ref().is_none_or(Result::is_ok),
        mistakes: mistakes.and_then(Result::ok),
        definition: puzzle.clone(),
        position: position.filter(|_| verdict.status != Status::None).cloned(),
    };
    let ended = match verdict.status {
        Status::None => find_conflict(budget, &mut report, puzzle, &oracle),
        Status::Multiple => find_ambiguity(budget, &mut report, puzzle, verdict.solutions, &oracle),
        Status::Unique => find_redundancy(&mut report, puzzle, &oracle),
        Status::Unknown => Err(Stopped),
    };
    report.complete &= ended.is_ok() && (verdict.status == Status::Unique || !budget.is_spent());
    report
}

fn find_conflict(
    budget: &Budget,
    report: &mut Diagnosis,
    puzzle: &Puzzle,
    oracle: &Oracle,
) -> Result<(), Stopped> {
    let board = Board::new(puzzle, None);
    let ladder = Ladder::of(|technique| technique.family != Family::Uniqueness);
    // Each unit of the techniques' work costs more on a larger grid.
    let work = STEPS_WORK / puzzle.geometry().cand_count().div_ceil(729) as u64;
    let mut route = Route::short(
        &board,
        &ladder,
        Target::Contradiction,
        &budget.clone().work(work),
    );
    if route.arrival != Arrival::Arrived {
        route.steps.clear();
    }
    let (clues, ended) = conflict(puzzle, &route.steps, oracle);
    report.conflict = Some(Conflict {
        clues: named(puzzle, clues.iter().filter_map(Clue::cand)),
        rules: clues
            .iter()
            .flat_map(Clue::rules)
            .copied()
            .sorted()
            .collect(),
        likely_entries: likely_entries(puzzle, oracle),
        steps: tell_all(&board, &route.steps),
    });
    ended?;
    let (repairs, tried_slips) = slips(puzzle, Some(&clues), oracle);
    let (amendments, tried_rules) = amendments(puzzle, &clues, oracle);
    (report.repairs, report.amendments) = (repairs, amendments);
    report.repairs_complete = tried_slips && tried_rules;
    Ok(())
}

fn find_ambiguity(
    budget: &Budget,
    report: &mut Diagnosis,
    puzzle: &Puzzle,
    two_solutions: Vec<Vec<u8>>,
    oracle: &Oracle,
) -> Result<(), Stopped> {
    let geometry = puzzle.geometry();
    let mut sample = oracle.sample(puzzle);
    if sample.solutions.len() < 2 {
        sample.solutions = two_solutions;
    }
    let (pair, swap_smallest) = closest_pair(puzzle, &sample);
    let swap = geometry
        .cells()
        .filter(|&cell| pair[0][cell] != pair[1][cell])
        .collect_vec();
    let (possible, ended) = possible_digits(puzzle, &sample, 2, oracle);
    let common = possible
        .iter()
        .map(|digits| digits.only().unwrap_or(0))
        .collect_vec();
    let (mut count, mut exact) = (BigUint::from(sample.solutions.len()), sample.is_all);
    if !exact {
        let tally = Counter::new(budget).count_if_quick(geometry, &puzzle.domains());
        (count, exact) = (count.max(tally.count), tally.end == End::Exact);
    }

    (report.repairs, report.repairs_complete) = slips(puzzle, None, oracle);
    let additions = additions(puzzle, &sample, oracle);
    let cells = |cells: &[CellId]| cells.iter().map(|&cell| geometry.cell(cell)).collect();
    report.ambiguity = Some(Ambiguity {
        count,
        exact,
        swap: cells(&swap),
        swap_text: tell_swap(geometry, &swap, &pair[0]),
        swap_smallest,
        solutions: pair.map(|digits| checked(puzzle, &digits)),
        open_cells: cells(&common.iter().positions(|&digit| digit == 0).collect_vec()),
        common: geometry.grid(common),
        least_additions: additions.at_least,
        additions_proved: additions
            .repairs
            .iter()
            .any(|repair| repair.add.len() == additions.at_least),
    });
    report.repairs.extend(additions.repairs);
    ended
}

fn find_redundancy(
    report: &mut Diagnosis,
    puzzle: &Puzzle,
    oracle: &Oracle,
) -> Result<(), Stopped> {
    let (spare, ended) = redundant(puzzle, oracle);
    report.redundancy = Some(Redundancy {
        givens: named(puzzle, spare.iter().filter_map(Clue::cand)),
        rules: spare
            .iter()
            .flat_map(Clue::rules)
            .copied()
            .sorted()
            .collect(),
        minimal: spare.is_empty() && ended.is_ok(),
    });
    ended
}

pub(super) fn named(puzzle: &Puzzle, cands: impl Iterator<Item = Cand>) -> Vec<Candidate> {
    cands
        .map(|cand| puzzle.geometry().candidate(cand))
        .collect()
}
