//! The techniques that are trials, and what each may use.

use itertools::Itertools;

use crate::explain::cost::MANY;
use crate::explain::techniques::sums::innies::known_sums;
use crate::explain::trial::{Engine, Means, Nester, Trial, offers};
use crate::explain::{Board, Deduction, Family, Flow, Ladder, Scan, Technique};

/// How many flat trials are compared, how many nested ones, and how many deeper ones.
const COMPARED: usize = 12;
const NESTED_COMPARED: usize = 6;
const DEEP_COMPARED: usize = 3;
/// The most levels of trials inside the first. More are left to Crook's choice.
const DEEPEST: usize = 8;
/// How much work a search for nested trials may take before it leaves the board to the next.
const NESTING_WORK: u64 = 60_000_000;
const NESTING_WORK_UNDER_RULES: u64 = 8_000_000;

pub(crate) static TECHNIQUES: [Technique; 6] = [
    Technique {
        id: "digit-classes",
        family: Family::Forcing,
        name: "Polarity or class",
        lesson: "Suppose that a cell is low, high, odd or even, and follow the rules with the whole class. Along a whisper line low and high alternate. If a rule breaks, the class goes.",
        difficulty: 432,
        find: |scan| under_rules(scan, true),
    },
    Technique {
        id: "rule-chain",
        family: Family::Forcing,
        name: "Chain through rules",
        lesson: "Suppose a candidate, and follow cages, lines and dots as well as forced cells. If a rule breaks, or a cell or a digit runs out, remove it.",
        difficulty: 434,
        find: |scan| under_rules(scan, false),
    },
    Technique {
        id: "nishio",
        family: Family::Forcing,
        name: "Nishio",
        lesson: "Try a digit in a cell and follow that digit alone. If some house is left with no place for it, remove it.",
        difficulty: 440,
        find: |scan| {
            flat(
                scan,
                Means {
                    one_digit: true,
                    ..Means::default()
                },
                |_| true,
            )
        },
    },
    Technique {
        id: "dynamic-forcing-chain",
        family: Family::Forcing,
        name: "Dynamic forcing chain",
        lesson: "Suppose a candidate, and draw each consequence from any of the earlier ones. If a cell or a digit runs out, remove it.",
        difficulty: 600,
        find: |scan| flat(scan, without_rules(scan.board), |_| true),
    },
    Technique {
        id: "nested-forcing-chain",
        family: Family::Forcing,
        name: "Nested forcing chain",
        lesson: "A dynamic forcing chain that, on its way, rules out candidates by dynamic forcing chains of its own.",
        difficulty: 700,
        find: |scan| {
            nested(
                scan,
                1,
                if scan.wanted() > MANY {
                    scan.wanted()
                } else {
                    NESTED_COMPARED
                },
            )
        },
    },
    Technique {
        id: "deep-forcing-chain",
        family: Family::Forcing,
        name: "Deeply nested forcing chain",
        lesson: "A nested forcing chain whose inner chains may be nested too.",
        difficulty: 800,
        find: |scan| nested(scan, DEEPEST, DEEP_COMPARED),
    },
];

static CLASSES: &Technique = &TECHNIQUES[0];
static RULE_CHAIN: &Technique = &TECHNIQUES[1];
static DYNAMIC: &Technique = &TECHNIQUES[3];

pub(crate) fn is_trial(technique: &Technique) -> bool {
    technique.family == Family::Choice || TECHNIQUES.contains(technique)
}

/// Whether its trials have none inside them.
pub(crate) fn is_flat(technique: &Technique) -> bool {
    TECHNIQUES[..4].contains(technique)
}

/// Whether a path may use whichever flat trial is shortest.
pub(crate) fn is_allowed(ladder: &Ladder) -> bool {
    ladder.rungs().contains(&DYNAMIC)
}

fn without_rules(board: &Board<'_>) -> Means {
    let has_rules = !board.geometry().parts().is_empty();
    Means {
        most_places: if has_rules { 4 } else { 3 },
        largest_set: if has_rules { 4 } else { 2 },
        ..Means::default()
    }
}

fn with_rules(board: &Board<'_>) -> Means {
    let clues = board.clues();
    let mut all = [&clues.parts[..], &clues.bends].concat();
    all.extend(known_sums(board));
    Means {
        clues: all,
        ..without_rules(board)
    }
}

/// What the flat trials of a ladder may use.
pub(crate) fn means(board: &Board<'_>, ladder: &Ladder) -> Means {
    match ladder.rungs().contains(&RULE_CHAIN) {
        true => with_rules(board),
        false => without_rules(board),
    }
}

/// A flat trial, under the technique that says what it uses.
pub(crate) fn step(trial: Trial, board: &Board<'_>, ladder: &Ladder) -> Deduction {
    let technique = match trial.clues().is_empty() {
        true => DYNAMIC,
        false if trial.class(board).is_some() && ladder.rungs().contains(&CLASSES) => CLASSES,
        false => RULE_CHAIN,
    };
    Deduction {
        technique,
        finding: trial.into_finding(board),
    }
}

/// A flat trial with the same conclusion on another board, if there is one within `most_words`.
pub(crate) fn again(
    old: &Deduction,
    board: &Board<'_>,
    means: &Means,
    ladder: &Ladder,
    most_words: usize,
) -> Option<Deduction> {
    let cands = old
        .remove
        .iter()
        .copied()
        .filter(|&cand| board.has(cand))
        .collect_vec();
    let mut means = means.clone();
    means.clues.retain(|clue| clue.stands_on(board));
    let trial = Engine::new(board, means)
        .refute(&cands, most_words)?
        .measured(board);
    (trial.step_words() <= most_words && is_allowed(ladder)).then(|| step(trial, board, ladder))
}

fn under_rules(scan: &mut Scan<'_, '_>, of_classes: bool) -> Flow {
    let board = scan.board;
    if board.geometry().parts().is_empty() {
        return Flow::Continue(());
    }
    flat(scan, with_rules(board), |trial| {
        !trial.clues().is_empty() && trial.class(board).is_some() == of_classes
    })
}

fn flat(scan: &mut Scan<'_, '_>, means: Means, is_wanted: impl Fn(&Trial) -> bool) -> Flow {
    let board = scan.board;
    let Ok(offers) = offers(
        &mut Engine::new(board, means),
        scan.wanted().max(COMPARED),
        scan.meter,
    ) else {
        return Flow::Break(());
    };
    let trials = offers
        .into_iter()
        .flat_map(|offer| offer.trials)
        .filter(is_wanted);
    (trials.unique_by(|trial| trial.supposed.clone()))
        .try_for_each(|trial| scan.report(trial.into_finding(board)))
}

fn nested(scan: &mut Scan<'_, '_>, depth: usize, compared: usize) -> Flow {
    let board = scan.board;
    let has_rules = !board.geometry().parts().is_empty();
    let work = if has_rules {
        NESTING_WORK_UNDER_RULES
    } else {
        NESTING_WORK
    };
    let mut engine = Engine::new(board, with_rules(board));
    let Ok(found) = Nester::new(&mut engine, scan.meter, work).best(depth, compared) else {
        return Flow::Break(());
    };
    (found.into_iter()).try_for_each(|(trial, _)| scan.report(trial.into_finding(board)))
}
