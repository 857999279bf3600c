//! Tries the next likeliest readings of doubtful cells, when the likeliest is no proper puzzle.

use itertools::Itertools;

use super::cells::Odds;

/// A cell that is read less surely than this is doubtful. No other is ever changed.
pub(super) const SURE: f32 = 0.95;

/// A reading less likely than this is not tried.
const PLAUSIBLE: f32 = 0.004;

/// The same for a player's digit.
const LIKELY: f32 = 0.1;

/// Bounds on the other readings of single cells that are combined, on how many at once, and on the
/// puzzles that are solved.
const MAX_OPTIONS: usize = 20;
const MAX_CHANGES: usize = 3;
const MAX_TRIES: usize = 200;

/// The likeliest givens that `is_proper` accepts. The cells of `entries` stay blank.
pub(super) fn repaired(
    givens: &[u8],
    entries: &[usize],
    odds: &[Odds],
    is_proper: impl Fn(&[u8]) -> bool,
) -> Option<Vec<u8>> {
    let mut options = Vec::new();
    for (cell, (odds, &read)) in odds.iter().zip(givens).enumerate() {
        if odds.of(read) < SURE && !entries.contains(&cell) {
            let others = (0..odds.0.len() as u8).filter(|&digit| digit != read);
            let others = others.filter(|&digit| odds.of(digit) >= PLAUSIBLE);
            options
                .extend(others.map(|digit| ((odds.of(read) / odds.of(digit)).ln(), cell, digit)));
        }
    }
    options.sort_by(|a, b| a.0.total_cmp(&b.0));
    options.truncate(MAX_OPTIONS);
    let cost = |changes: &[&(f32, usize, u8)]| changes.iter().map(|change| change.0).sum::<f32>();
    (1..=MAX_CHANGES)
        .flat_map(|count| options.iter().combinations(count))
        .filter(|changes| changes.iter().map(|change| change.1).all_unique())
        .sorted_by(|a, b| cost(a).total_cmp(&cost(b)))
        .take(MAX_TRIES)
        .map(|changes| {
            let mut changed = givens.to_vec();
            for &(_, cell, digit) in changes {
                changed[cell] = digit;
            }
            changed
        })
        .find(|changed| is_proper(changed))
}

/// A player's digit: the likeliest, unless it is doubtful and wrong, and a likely one is right.
/// Players do make mistakes, so this asks more of the other reading than a repair does.
pub(super) fn fitting_entry(
    givens: &[u8],
    cell: usize,
    odds: &Odds,
    is_proper: impl Fn(&[u8]) -> bool,
) -> u8 {
    let best = odds.best();
    let mut likely =
        (1..odds.0.len() as u8).filter(|&digit| odds.of(best) < SURE && odds.of(digit) >= LIKELY);
    let fits = |&digit: &u8| is_proper(&[&givens[..cell], &[digit], &givens[cell + 1..]].concat());
    likely.find(fits).unwrap_or(best)
}
