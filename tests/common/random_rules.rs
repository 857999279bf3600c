//! Random rules of every kind.

use ninefold::{Cell, Puzzle, Rule, RuleKind, Selection, Shape, ValueUse};

use super::Rng;

/// A king's walk within the first grid.
fn walk(size: usize, length: usize, rng: &mut Rng) -> Vec<Cell> {
    let mut at = [rng.below(size), rng.below(size)];
    let mut step = || {
        at = at.map(|x| (x + rng.below(3)).clamp(1, size) - 1);
        Cell::new(at[0] as u8 + 1, at[1] as u8 + 1)
    };
    (0..length).map(|_| step()).collect()
}

fn select(selection: Selection, size: usize, rng: &mut Rng) -> Vec<Cell> {
    let (side, line) = (size as u8, 1 + rng.below(size) as u8);
    match (selection, rng.below(3)) {
        (Selection::None, _) => Vec::new(),
        (Selection::Pair, _) => walk(size, 2, rng),
        (Selection::Ray, 0) => (1..=side).map(|x| Cell::new(line, x)).collect(),
        (Selection::Ray, 1) => (1..=side).map(|x| Cell::new(x, line)).collect(),
        (Selection::Ray, _) => (1..=line).map(|x| Cell::new(x, line + 1 - x)).collect(),
        _ => walk(size, 1 + rng.below(6), rng),
    }
}

/// Formulas, patterns, automata and clues. A rule refuses those that are not of its kind.
const FORMULAS: [&str; 18] = [
    "12 34",
    "1 24",
    "a != 2",
    "abs(a - b) >= 2",
    "a + b = c",
    "a * b > c + 1 or a = b",
    "max(a, b, c) - min(a, b, c) = 2",
    "if(a % 2 = 0, b, c) < d",
    "2*a - b + c <= 5 and not among(b, 1, 3)",
    "a < b < c",
    ".*1[23].*",
    "([12][34])*.?",
    "[^4]{2,3}(4|1)+",
    "start 0; accept 1; 0 1234/ 0; 0 2 1; 1 34 1",
    "start 0 1; accept 0; 0 13 1; 1 24 0; 0 / 0; 1 4/ 1",
    "12",
    "0314",
    "2102",
];

/// The kinds that no plain 4x4 can have. The tests on shapes and on mixtures try them.
pub fn needs_a_shape(kind: RuleKind) -> bool {
    use RuleKind::{Chaos, Doppelganger, Entropic, GlobalEntropy};
    kind.form().implied || matches!(kind, Chaos | Doppelganger | Entropic | GlobalEntropy)
}

/// Data that fits the kind's form, but may be malformed in other ways.
pub fn random_rule(kind: RuleKind, size: usize, rng: &mut Rng) -> Rule {
    let form = kind.form();
    let bound = [4, 4 * size][rng.below(2)];
    let has_value = match form.value {
        ValueUse::Optional => rng.below(8) > 0,
        value => value == ValueUse::Required,
    };
    let digit_count = usize::from(form.digits) * (1 + rng.below(3));
    let group_count = usize::from(form.groups != Selection::None) * (1 + rng.below(2));
    let inner_count = usize::from(form.nests) * (1 + rng.below(3));
    let mut rule = Rule::new(kind);
    if form.formula {
        rule = rule.with_formula(FORMULAS[rng.below(FORMULAS.len())]);
    }
    let inner = |_| loop {
        let kind = RuleKind::ALL[rng.below(RuleKind::ALL.len())];
        let rule = random_rule(kind, size, rng);
        if !rule.is_implied()
            && Puzzle::new(
                Shape::square(size),
                vec![rule.clone()],
                &vec![0; size * size],
            )
            .is_ok()
        {
            return rule;
        }
    };
    rule.with_rules((0..inner_count).map(inner))
        .with_groups((0..group_count).map(|_| select(form.groups, size, rng)))
        .with_cells(select(form.cells, size, rng))
        .with_others(select(form.others, size, rng))
        .with_value(has_value.then(|| rng.below(bound) as u16))
        .with_digits((0..digit_count).map(|_| 1 + rng.below(size) as u8))
}

/// Empty 4x4 grids, each with one well-formed rule of the kind: 20, or one if it takes no data.
pub fn puzzles_with(kind: RuleKind, rng: &mut Rng) -> Vec<Puzzle> {
    let has_data = kind.form().cells != Selection::None || kind.form().nests;
    let wanted = if has_data { 20 } else { 1 };
    let rules = (0..5000).map(|_| random_rule(kind, 4, rng));
    let puzzles = rules.flat_map(|rule| Puzzle::new(Shape::square(4), vec![rule], &[0; 16]));
    let puzzles: Vec<Puzzle> = puzzles.take(wanted).collect();
    assert_eq!(puzzles.len(), wanted, "{kind}");
    puzzles
}
