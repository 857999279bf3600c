//! A trial as data: a supposition, and the lines that lead from it to a contradiction.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::explain::Board;
use crate::explain::clue::{Clue, refute_each};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, Digits, HouseId};

/// What a line rests on.
#[derive(Clone)]
pub(super) enum By {
    Supposed,
    /// The constraint has one candidate left, or none.
    Last(Constraint),
    /// No way to fill the clue has the candidates; or, with digits, each way has those.
    Clue(Arc<Clue>, Digits),
    /// The candidates see every place of the digit in the house.
    Lock(HouseId, u8),
    /// The cells at these places hold only these digits.
    Naked(HouseId, u32, Digits),
    /// These digits go only in the cells at these places.
    Hidden(HouseId, u32, Digits),
    Refuted(Arc<Trial>),
}

/// One inference. With no conclusion it is a contradiction.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) by: By,
    pub(super) place: Option<Cand>,
    pub(super) remove: SmallVec<[Cand; 2]>,
}

impl Line {
    pub(super) fn removing(by: By, remove: impl IntoIterator<Item = Cand>) -> Self {
        Self {
            by,
            place: None,
            remove: remove.into_iter().collect(),
        }
    }

    /// The line that one of `cands` is true: it removes what they all rule out.
    pub(super) fn supposing(board: &Board<'_>, cands: &[Cand]) -> Self {
        let (mut line, first) = (Self::removing(By::Supposed, []), cands[0]);
        match cands {
            [_] => line.place = Some(first),
            [_, second, ..] if second.cell == first.cell => {
                let all = board.members(Constraint::Cell(first.cell));
                line.remove.extend(all.filter(|cand| !cands.contains(cand)));
            }
            _ => line
                .remove
                .extend(board.seeing_all(first.digit, cands.iter().map(|cand| cand.cell))),
        }
        line
    }

    pub(super) fn is_contradiction(&self) -> bool {
        self.place.is_none() && self.remove.is_empty()
    }

    pub(super) fn apply(&self, board: &mut Board<'_>) {
        board.apply(self.place.as_slice(), &self.remove);
    }

    /// Whether it is as short to say as a forced cell.
    pub(super) fn is_plain(&self) -> bool {
        match &self.by {
            By::Clue(clue, _) => clue.is_equality(),
            by => matches!(by, By::Supposed | By::Last(_)),
        }
    }

    /// About how many words it takes.
    pub(super) fn words(&self) -> usize {
        match &self.by {
            By::Supposed => 5,
            By::Last(Constraint::Cell(_)) => 9,
            By::Last(_) => 11,
            By::Lock(..) => 19,
            By::Naked(..) | By::Hidden(..) => 21,
            By::Clue(clue, required) => clue.words() + 12 * required.len(),
            By::Refuted(inner) => inner.words + 8,
        }
    }

    /// The cells and digits of houses whose candidates it looks at.
    pub(super) fn premises(&self, board: &Board<'_>) -> SmallVec<[Constraint; 4]> {
        match &self.by {
            By::Supposed | By::Refuted(_) => SmallVec::new(),
            &By::Last(constraint) => [constraint].into_iter().collect(),
            &By::Lock(house, digit) => [Constraint::Digit(house, digit)].into_iter().collect(),
            By::Clue(clue, _) => clue.cells.iter().copied().map(Constraint::Cell).collect(),
            &By::Naked(house, places, _) => {
                let cells = board.geometry().house(house).cells_at(places);
                cells.map(Constraint::Cell).collect()
            }
            &By::Hidden(house, _, digits) => digits
                .iter()
                .map(|digit| Constraint::Digit(house, digit))
                .collect(),
        }
    }

    /// Whether a candidate of its premises may be there. What a clue can bear is the clue's to say.
    pub(super) fn bears(&self, board: &Board<'_>, cand: Cand) -> bool {
        let geometry = board.geometry();
        match self.by {
            By::Lock(..) => self
                .remove
                .iter()
                .all(|lost| geometry.sees(lost.cell, cand.cell)),
            By::Naked(_, _, digits) => digits.contains(cand.digit),
            By::Hidden(house, places, _) => {
                geometry.house(house).cells_at(places).contains(&cand.cell)
            }
            _ => self.place == Some(cand),
        }
    }

    fn holds(&self, board: &Board<'_>) -> bool {
        let geometry = board.geometry();
        if let By::Clue(clue, required) = &self.by {
            return clue.rules_out(geometry, &clue.domains(board), *required, &self.remove);
        }
        let mut members = self
            .premises(board)
            .into_iter()
            .flat_map(|premise| geometry.members(premise));
        members.all(|cand| !board.domain(cand.cell).contains(cand.digit) || self.bears(board, cand))
    }

    /// The line on a board that may have come further: what it has left to do there, or the
    /// contradiction that it has turned into. None if it has nothing to do.
    fn adapted(&self, board: &Board<'_>) -> Option<Self> {
        let is_placed = |cand: &Cand| board.values()[cand.cell] == cand.digit;
        let clash = self.remove.iter().copied().find(is_placed);
        let by = match (&self.by, self.place, clash) {
            (_, Some(cand), _) if is_placed(&cand) => return None,
            (by, Some(cand), _) if !board.has(cand) => by.clone(),
            (By::Clue(clue, _), _, Some(_)) => By::Clue(clue.clone(), Digits::NONE),
            (&By::Lock(house, digit), _, Some(_)) => By::Last(Constraint::Digit(house, digit)),
            (&By::Naked(house, places, digits), _, Some(cand)) => {
                By::Naked(house, places, digits.without(cand.digit))
            }
            (&By::Hidden(house, places, digits), _, Some(cand)) => {
                let taken = board
                    .geometry()
                    .house(house)
                    .cells
                    .partition_point(|&cell| cell < cand.cell);
                By::Hidden(house, places & !(1 << taken), digits)
            }
            _ => {
                let mut line = self.clone();
                line.remove.retain(|cand| board.has(*cand));
                return (self.is_contradiction() || !line.is_contradiction()).then_some(line);
            }
        };
        Some(Self::removing(by, []))
    }

    fn prove(&self, board: &Board<'_>) -> Proof {
        let geometry = board.geometry();
        let cover = |cover: Vec<Constraint>| Inference::Cover {
            base: self.premises(board).to_vec(),
            cover,
            remove: self.remove.to_vec(),
        };
        let refuted = |dead_end: Inference| match self.is_contradiction() {
            true => vec![dead_end],
            false => refute_each(&self.remove, &dead_end),
        };
        match (&self.by, self.place) {
            (By::Supposed, _) => Vec::new(),
            (&By::Last(by), Some(candidate)) => vec![Inference::Forced { candidate, by }],
            (&By::Last(by), None) => vec![Inference::Empty(by)],
            (By::Clue(clue, _), _) => refuted(clue.dead_end(geometry)),
            (&By::Lock(house, digit), _) => {
                refuted(Inference::Empty(Constraint::Digit(house, digit)))
            }
            (&By::Naked(house, _, digits), _) => {
                vec![cover(
                    digits
                        .iter()
                        .map(|digit| Constraint::Digit(house, digit))
                        .collect(),
                )]
            }
            (&By::Hidden(house, places, _), _) => {
                vec![cover(
                    geometry
                        .house(house)
                        .cells_at(places)
                        .map(Constraint::Cell)
                        .collect(),
                )]
            }
            (By::Refuted(inner), _) => inner.prove_as_it_stands(board),
        }
    }
}

/// That none of some candidates is true.
#[derive(Clone)]
pub(crate) struct Trial {
    /// Digits of one cell, or places of one digit.
    pub(crate) supposed: Vec<Cand>,
    /// What follows the supposition. The last is a contradiction.
    pub(super) lines: Vec<Line>,
    /// The candidates that it needs an enclosing trial to have ruled out.
    pub(super) outer: Vec<Cand>,
    /// About how many words its lines take.
    pub(crate) words: usize,
}

impl Trial {
    /// The trials directly inside it.
    pub(super) fn inner(&self) -> impl Iterator<Item = &Self> {
        self.lines.iter().filter_map(|line| match &line.by {
            By::Refuted(inner) => Some(&**inner),
            _ => None,
        })
    }

    /// How many levels of trials lie inside it.
    pub(crate) fn depth(&self) -> usize {
        self.inner()
            .map(|inner| inner.depth() + 1)
            .max()
            .unwrap_or(0)
    }

    /// The clues that its lines use, with repeats.
    pub(crate) fn clues(&self) -> Vec<&Arc<Clue>> {
        let own = self.lines.iter().flat_map(|line| match &line.by {
            By::Clue(clue, _) => vec![clue],
            By::Refuted(inner) => inner.clues(),
            _ => Vec::new(),
        });
        own.collect()
    }

    pub(super) fn premises(&self, board: &Board<'_>) -> Vec<Constraint> {
        let own = self.lines.iter().flat_map(|line| match &line.by {
            By::Clue(clue, _) => clue.premises(board.geometry()),
            By::Refuted(inner) => inner.premises(board),
            _ => line.premises(board).to_vec(),
        });
        own.sorted().dedup().collect()
    }

    /// The trial of `supposed`, which are among its own, as it runs on `board`. None if it is
    /// `checked` and some line does not follow there.
    pub(super) fn on(&self, board: &Board<'_>, supposed: &[Cand], checked: bool) -> Option<Self> {
        let (mut board, mut lines) = (board.clone(), Vec::new());
        Line::supposing(&board, supposed).apply(&mut board);
        self.follow(&mut board, checked, &mut lines)?;
        Some(Self {
            supposed: supposed.to_vec(),
            lines,
            outer: Vec::new(),
            words: self.words,
        })
    }

    fn follow(&self, board: &mut Board<'_>, checked: bool, lines: &mut Vec<Line>) -> Option<()> {
        for line in &self.lines {
            if let By::Refuted(inner) = &line.by
                && board.values()[inner.supposed[0].cell] == inner.supposed[0].digit
            {
                return inner.follow(board, checked, lines);
            }
            let Some(mut line) = line.adapted(board) else {
                continue;
            };
            match &mut line.by {
                By::Refuted(inner) => {
                    *inner = Arc::new(inner.on(board, &inner.supposed, checked)?)
                }
                _ if checked => line.holds(board).then_some(())?,
                _ => {}
            }
            if let By::Clue(clue, _) = &line.by
                && !checked
                && clue.rules_out(board.geometry(), &clue.domains(board), Digits::NONE, &[])
            {
                line = Line::removing(By::Clue(clue.clone(), Digits::NONE), []);
            }
            line.apply(board);
            let is_last = line.is_contradiction();
            lines.push(line);
            if is_last {
                break;
            }
        }
        Some(())
    }

    /// The proof of a trial of one candidate that was made or adapted for `board`.
    pub(super) fn prove_as_it_stands(&self, board: &Board<'_>) -> Proof {
        let (mut board, mut proof) = (board.clone(), vec![Inference::Assume(self.supposed[0])]);
        Line::supposing(&board, &self.supposed).apply(&mut board);
        for line in &self.lines {
            proof.extend(line.prove(&board));
            line.apply(&mut board);
        }
        proof
    }
}
