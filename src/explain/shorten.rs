//! A short path to the solution, at the difficulty that the puzzle needs.
//!
//! Singles count for nothing, so a path is kept as its other steps, each taken once no single is
//! left. It is built by taking the step that unlocks most for its size, among techniques no harder
//! than one already needed. Then each step is left out in turn, to see if the rest still get there.

use super::techniques::singles;
use super::{Board, Deduction, Family, Grade, Ladder, Scan, Technique};
use crate::base::{Meter, Stopped};

/// How many findings of each technique are compared.
const FINDINGS_COMPARED: usize = 16;
/// What reading any step costs, in constraints of its `because`.
const COST_OF_A_STEP: usize = 8;

/// A step, and how many candidates its `because` constraints had when it was found.
#[derive(Clone)]
struct Move {
    step: Deduction,
    support: usize,
}

impl Move {
    fn support(step: &Deduction, board: &Board<'_>) -> usize {
        step.because
            .iter()
            .map(|&constraint| board.members(constraint).count())
            .sum()
    }

    /// Whether the step's pattern stands on `board` and still changes something. The board must
    /// hold all the candidates of the one that the step was found on.
    fn applies(&self, board: &Board<'_>) -> bool {
        self.step
            .place
            .iter()
            .chain(&self.step.remove)
            .any(|&cand| board.has(cand))
            && Self::support(&self.step, board) == self.support
    }

    fn play(&self, board: &mut Board<'_>) {
        self.step.apply(board);
        singles::fill(board);
    }
}

/// Takes a short path from `board` as far as it can, and appends it to `path`; the last singles are
/// left to the caller. Returns the hardest technique that could not be avoided, singles apart.
pub(crate) fn take_short_path(
    ladder: &Ladder,
    board: &mut Board<'_>,
    meter: &mut Meter<'_>,
    path: &mut Vec<Deduction>,
) -> Option<&'static Technique> {
    if !singles::TECHNIQUES
        .iter()
        .all(|single| ladder.rungs().contains(&single))
    {
        return None;
    }
    let mut start = board.clone();
    singles::fill(&mut start);
    let mut search = Shortener {
        ladder,
        meter,
        hardest: None,
    };
    let moves = search.shortest(&start);
    let hardest = search.hardest;

    let only_singles = Ladder::of(|technique| technique.family == Family::Singles);
    for Move { mut step, .. } in moves {
        only_singles.climb(board, &mut crate::base::Budget::unlimited().meter(), path);
        step.finding.place.retain(|cand| board.has(*cand));
        step.finding.remove.retain(|&cand| board.has(cand));
        step.apply(board);
        path.push(step);
    }
    hardest
}

/// The moves that apply, if they fill the board.
fn replay(mut board: Board<'_>, moves: &[Move]) -> Option<Vec<Move>> {
    let mut played = Vec::new();
    for next in moves {
        if next.applies(&board) {
            next.play(&mut board);
            played.push(next);
        }
    }
    board
        .is_full()
        .then(|| played.into_iter().cloned().collect())
}

/// Whether a technique may be used although an easier one applies, given the hardest one needed.
fn is_as_simple(technique: &Technique, hardest: &Technique) -> bool {
    match technique.grade() {
        grade @ (Grade::Easy | Grade::Medium) => grade <= hardest.grade(),
        Grade::Hard | Grade::Expert => technique.difficulty <= hardest.difficulty,
        Grade::Extreme => false,
    }
}

struct Shortener<'a, 'm> {
    ladder: &'a Ladder,
    meter: &'a mut Meter<'m>,
    hardest: Option<&'static Technique>,
}

impl Shortener<'_, '_> {
    fn shortest(&mut self, start: &Board<'_>) -> Vec<Move> {
        let (first, is_solved) = self.path(start);
        let hardest = self.hardest;
        if !is_solved
            || first.len() < 2
            || hardest.is_some_and(|technique| technique.grade() == Grade::Extreme)
        {
            return first;
        }
        // The first moves were chosen before it was known how hard the puzzle is.
        let (second, is_solved) = self.path(start);
        let is_better = is_solved && second.len() < first.len() && self.hardest == hardest;
        self.hardest = hardest;
        if is_better { second } else { first }
    }

    /// The best move again and again, and whether that fills the board.
    fn path(&mut self, start: &Board<'_>) -> (Vec<Move>, bool) {
        let mut board = start.clone();
        let (mut moves, mut boards) = (Vec::new(), Vec::new());
        while !board.is_full() {
            let Ok(Some(best)) = self.best_move(&board) else {
                return (moves, false);
            };
            boards.push(board.clone());
            best.play(&mut board);
            moves.push(best);
        }
        while let Some(before) = boards.pop() {
            let index = boards.len();
            if self.meter.charge((moves.len() - index) as u64).is_err() {
                break;
            }
            if let Some(rest) = replay(before, &moves[index + 1..]) {
                moves.splice(index.., rest);
            }
        }
        (moves, true)
    }

    fn best_move(&mut self, board: &Board<'_>) -> Result<Option<Move>, Stopped> {
        if board.violation().is_some() {
            return Ok(None);
        }
        let (open, candidates) = (board.open_cells().count(), board.candidate_count());
        let rungs = self
            .ladder
            .rungs()
            .iter()
            .filter(|technique| technique.family != Family::Singles);
        let mut scan = Scan::new(board, self.meter);
        let mut best: Option<((bool, usize), Move)> = None;
        for &technique in rungs {
            if best.is_some()
                && !self
                    .hardest
                    .is_some_and(|hardest| is_as_simple(technique, hardest))
            {
                break;
            }
            let steps = scan.find(technique, FINDINGS_COMPARED)?;
            if best.is_none()
                && !steps.is_empty()
                && self
                    .hardest
                    .is_none_or(|hardest| hardest.difficulty < technique.difficulty)
            {
                self.hardest = Some(technique);
            }
            let mut is_solved = false;
            for step in steps {
                if step.is_contradiction() {
                    return Ok(None);
                }
                let next = Move {
                    support: Move::support(&step, board),
                    step,
                };
                let mut after = board.clone();
                next.play(&mut after);
                is_solved |= after.is_full();
                let gain = 1000 * (candidates - after.candidate_count())
                    / (COST_OF_A_STEP + next.step.because.len());
                let score = (after.open_cells().count() < open, gain);
                if best.as_ref().is_none_or(|(known, _)| score > *known) {
                    best = Some((score, next));
                }
            }
            if is_solved {
                break;
            }
        }
        Ok(best.map(|(_, best)| best))
    }
}
