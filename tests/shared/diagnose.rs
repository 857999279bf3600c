//! Hints and diagnoses on broken copies of published puzzles.

use crate::common::broken::{check_planted_mistakes, check_typo, follow_hints};
use crate::common::{Rng, puzzle};
use crate::data;

fn puzzles(name: &str, count: usize) -> Vec<ninefold::Puzzle> {
    let mut lines = data::lines(&format!("classic/{name}.txt"));
    lines.retain(|line| line.len() >= 81 && !line.starts_with('#'));
    lines.truncate(1500);
    data::sample(lines, count)
        .iter()
        .map(|line| puzzle(&line[..81]))
        .collect()
}

#[test]
fn the_original_is_among_the_repairs_and_planted_mistakes_are_found() {
    let mut rng = Rng::new(1);
    for puzzle in [
        puzzles("easy36", 40),
        puzzles("17clue", 10),
        puzzles("top1465", 10),
    ]
    .concat()
    {
        check_typo(&puzzle, &mut rng);
        check_planted_mistakes(&puzzle, &mut rng);
    }
}

#[test]
fn hints_finish_published_puzzles() {
    // A hard puzzle takes hundreds of hints, so even a full run takes only some.
    let mut hard = puzzles("top1465", 2);
    hard.truncate(30);
    for puzzle in [puzzles("easy36", 5), hard].concat() {
        follow_hints(&puzzle, false);
        follow_hints(&puzzle, true);
    }
}
