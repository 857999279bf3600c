//! Shortens a whole path by leaving steps out.

use std::sync::Arc;

use super::moves::{Move, has_effect, spell_out, support};
use crate::base::Meter;
use crate::explain::cost::READABLE;
use crate::explain::techniques::forcing::trials;
use crate::explain::{Board, Deduction, Goal, Ladder, trim};

/// How many moves may be played again, counting a trial that is made again as several.
const REPLAYS: usize = 60_000;
const REPLAYS_PER_TRIAL: usize = 30;
/// A path without some step is given up once this many of its trials cannot be made.
const MOST_LOST_TRIALS: usize = 1;
/// Each pass leaves out the steps of at least this many words.
const PASSES: [usize; 3] = [70, 0, 0];
/// A path of more moves than this is trimmed first, which is quicker.
const FEW_MOVES: usize = 12;

pub(super) struct Pruner<'p, 'm> {
    ladder: &'p Ladder,
    meter: &'p mut Meter<'m>,
    replays_left: usize,
}

impl<'p, 'm> Pruner<'p, 'm> {
    pub(super) fn new(ladder: &'p Ladder, meter: &'p mut Meter<'m>) -> Self {
        Self {
            ladder,
            meter,
            replays_left: REPLAYS,
        }
    }

    /// `moves` fill the board from `start`, and so does the result.
    pub(super) fn prune<'a>(
        mut self,
        start: &Board<'a>,
        mut moves: Vec<Move<'a>>,
    ) -> Vec<Move<'a>> {
        if moves.len() > FEW_MOVES {
            moves = self.trimmed(start, &moves).unwrap_or(moves);
        }
        for least in PASSES {
            let length = moves.len();
            for index in (0..length).rev() {
                let before = index
                    .checked_sub(1)
                    .map_or(start, |last| &moves[last].after);
                let saved = moves[index].strain();
                if saved >= least
                    && let Some(rest) = self.replay(before, &moves[index + 1..], saved)
                {
                    moves.splice(index.., rest);
                }
            }
            if least == 0 && moves.len() == length {
                break;
            }
        }
        moves
    }

    fn trimmed<'a>(&mut self, start: &Board<'a>, moves: &[Move<'a>]) -> Option<Vec<Move<'a>>> {
        let mut path = Vec::new();
        spell_out(moves, &mut start.clone(), &mut path);
        let kept = trim(start, path, Goal::Placements);
        let is_kept = |next: &&Move<'a>| {
            kept.iter()
                .any(|step| Arc::ptr_eq(&step.reason, &next.step.reason))
        };
        let moves: Vec<Move<'a>> = moves.iter().filter(is_kept).cloned().collect();
        self.replay(start, &moves, usize::MAX / 2)
    }

    /// The moves from another board, if they fill it and take fewer words than they did plus `saved`.
    fn replay<'a>(
        &mut self,
        start: &Board<'a>,
        moves: &[Move<'a>],
        mut saved: usize,
    ) -> Option<Vec<Move<'a>>> {
        let (mut played, mut lost_trials) = (Vec::<Move<'a>>::new(), 0);
        for (index, old) in moves.iter().enumerate() {
            self.replays_left = self.replays_left.checked_sub(1)?;
            self.meter.tick().ok()?;
            let board = played.last().map_or(start, |last| &last.after);
            saved += old.strain();
            if !has_effect(&old.step, board) {
                continue;
            }
            let Some(step) = self.adapted(old, board, saved) else {
                lost_trials += usize::from(old.means.is_some());
                if lost_trials > MOST_LOST_TRIALS {
                    return None;
                }
                continue;
            };
            let new = Move {
                support: old.support,
                ..Move::new(step, old.means.clone(), board)
            };
            saved = saved.checked_sub(new.strain()).filter(|&left| left > 0)?;
            let has_caught_up = new.after.is_same(&old.after) && saved < usize::MAX / 4;
            played.push(new);
            if has_caught_up {
                played.extend_from_slice(&moves[index + 1..]);
                break;
            }
        }
        played
            .last()
            .map_or(start, |last| &last.after)
            .is_full()
            .then_some(played)
    }

    /// A move's step on another board, which holds all the candidates of the one it was found on.
    fn adapted(
        &mut self,
        old: &Move<'_>,
        board: &Board<'_>,
        most_words: usize,
    ) -> Option<Deduction> {
        let step = &old.step;
        if let Some(finding) = step.reason.redo(board) {
            return Some(Deduction { finding, ..*step });
        }
        let holds = step.reason.holds(board, step);
        if holds.unwrap_or_else(|| support(step, board) == old.support) {
            return Some(step.clone());
        }
        let means = old.means.as_ref()?;
        self.replays_left = self.replays_left.saturating_sub(REPLAYS_PER_TRIAL);
        let has_rules = !board.geometry().parts().is_empty();
        let longest = if has_rules {
            READABLE.max(step.words())
        } else {
            usize::MAX
        };
        trials::again(step, board, means, self.ladder, most_words.min(longest))
    }
}
