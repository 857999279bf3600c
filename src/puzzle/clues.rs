//! A puzzle as a list of clues, each of which can only take solutions away.

use itertools::Itertools;

use super::{Cand, CellId, Geometry, Puzzle, Rule, RuleId, RuleKind};
use crate::base::Arranged;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    Given(Cand),
    /// A candidate that a Sukaku leaves out.
    Excluded(Cand),
    /// One rule, or several that only go together.
    Rules(Vec<RuleId>),
}

impl Clue {
    /// The candidate that it gives or excludes.
    pub(crate) fn cand(&self) -> Option<Cand> {
        match *self {
            Self::Given(cand) | Self::Excluded(cand) => Some(cand),
            Self::Rules(_) => None,
        }
    }

    pub(crate) fn rules(&self) -> &[RuleId] {
        match self {
            Self::Rules(rules) => rules,
            _ => &[],
        }
    }
}

/// The clues of a puzzle. A Sukaku's are its excluded candidates, even where they leave one digit.
pub(crate) fn clues(puzzle: &Puzzle) -> Vec<Clue> {
    let geometry = puzzle.geometry();
    let excluded = |cell: CellId| {
        let digits = (geometry.all_digits() - puzzle.allowed(cell)).iter();
        digits.map(move |digit| Clue::Excluded(Cand::new(cell, digit)))
    };
    let mut clues = match puzzle.restrictions() {
        Some(_) => geometry.cells().flat_map(excluded).collect_vec(),
        None => givens(puzzle).map(Clue::Given).collect_vec(),
    };
    clues.extend(rule_clues(puzzle.rules()));
    clues
}

pub(crate) fn givens(puzzle: &Puzzle) -> impl Iterator<Item = Cand> + Clone + '_ {
    let cells = puzzle.given_digits().iter().enumerate();
    cells
        .filter(|&(_, &digit)| digit != 0)
        .map(|(cell, &digit)| Cand::new(cell, digit))
}

/// Under a negative rule, dropping a mark would forbid what it demanded. So those rules and the
/// marks that they read make one clue.
pub(crate) fn rule_clues(rules: &[Rule]) -> Vec<Clue> {
    use RuleKind::{Consecutive, Difference, NegativeRatio, NegativeXv, NonConsecutive, Ratio, Xv};
    let has = |kinds: &[RuleKind]| rules.iter().any(|rule| kinds.contains(&rule.kind));
    let mut tied = Vec::new();
    if has(&[NonConsecutive, NegativeRatio]) {
        tied.extend([
            NonConsecutive,
            NegativeRatio,
            Consecutive,
            Difference,
            Ratio,
        ]);
    }
    if has(&[NegativeXv]) {
        tied.extend([NegativeXv, Xv]);
    }
    let (together, apart): (Vec<RuleId>, Vec<RuleId>) =
        (0..rules.len()).partition(|&rule| tied.contains(&rules[rule].kind));
    let groups = apart.into_iter().map(|rule| vec![rule]).chain([together]);
    groups
        .filter(|group| !group.is_empty())
        .map(Clue::Rules)
        .collect()
}

/// The puzzle of the same shape that has only these of its clues.
pub(crate) fn with_clues(puzzle: &Puzzle, clues: &[Clue]) -> Puzzle {
    let cells = puzzle.given_digits().len();
    let mut givens = vec![0; cells];
    let mut allowed = vec![puzzle.geometry().all_digits(); cells];
    for clue in clues {
        match *clue {
            Clue::Given(cand) => givens[cand.cell] = cand.digit,
            Clue::Excluded(cand) => allowed[cand.cell] = allowed[cand.cell].without(cand.digit),
            Clue::Rules(_) => {}
        }
    }
    let kept = clues.iter().flat_map(Clue::rules).arranged();
    let rules = kept.map(|&rule| puzzle.rules()[rule].clone()).collect();
    with_rules(&puzzle.with_givens(givens).restricted_to(allowed), rules)
        .expect("some of a puzzle's rules are as valid as all of them")
}

/// The same cells under other rules, if those are well formed.
pub(crate) fn with_rules(puzzle: &Puzzle, rules: Vec<Rule>) -> Option<Puzzle> {
    if rules == puzzle.rules() {
        return Some(puzzle.clone());
    }
    let geometry =
        Geometry::new(puzzle.shape().clone(), rules, puzzle.geometry().alphabet()).ok()?;
    let changed = Puzzle::on(geometry, puzzle.given_digits().to_vec()).ok()?;
    Some(match puzzle.restrictions() {
        Some(allowed) => changed.restricted_to(allowed.to_vec()),
        None => changed,
    })
}
