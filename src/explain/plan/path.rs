//! Builds a path, and prunes it.

use super::choose::Chooser;
use super::moves::{Move, spell_out, strain};
use super::prune::Pruner;
use crate::base::Meter;
use crate::explain::techniques::singles;
use crate::explain::{Board, Deduction, Grade, Ladder};

/// Takes a short path from `board` as far as it can, and appends it to `path`. Returns the grade of
/// the hardest technique that could not be avoided, if the search has shown that.
pub(crate) fn take_short_path(
    ladder: &Ladder,
    board: &mut Board<'_>,
    meter: &mut Meter<'_>,
    path: &mut Vec<Deduction>,
) -> Option<Grade> {
    if !singles::TECHNIQUES
        .iter()
        .all(|single| ladder.rungs().contains(&single))
    {
        return Some(Grade::Easy);
    }
    let mut start = board.clone();
    singles::fill(&mut start);
    let mut chooser = Chooser::new(ladder);
    let (mut moves, is_solved) = build(&mut chooser, ladder, &start, meter);
    let hardest = chooser.hardest;
    let grade = hardest.map_or(Grade::Easy, |technique| technique.grade());
    let grade = Some(grade).filter(|_| !chooser.has_skipped);
    let has_rules = !start.geometry().parts().is_empty();
    if is_solved
        && moves.len() > 1
        && !has_rules
        && grade < Some(Grade::Extreme)
        && chooser.has_widened()
    {
        // The first moves were chosen before it was known how hard the puzzle is.
        let (second, is_solved) = build(&mut chooser, ladder, &start, meter);
        if is_solved && strain(&second) < strain(&moves) && chooser.hardest == hardest {
            moves = second;
        }
    }
    spell_out(&moves, board, path);
    grade
}

/// The best moves again and again, and whether they fill the board.
fn build<'a>(
    chooser: &mut Chooser<'_>,
    ladder: &Ladder,
    start: &Board<'a>,
    meter: &mut Meter<'_>,
) -> (Vec<Move<'a>>, bool) {
    let mut moves: Vec<Move<'a>> = Vec::new();
    loop {
        let board = moves.last().map_or(start, |last| &last.after);
        if board.is_full() {
            return (Pruner::new(ladder, meter).prune(start, moves), true);
        }
        match chooser.next(board, meter) {
            Ok(next) if !next.is_empty() => moves.extend(next),
            _ => return (moves, false),
        }
    }
}
