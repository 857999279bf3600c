//! An assumption that ends in a contradiction, in words and as a proof.
//!
//! Each finding has a number, and is stated once. Later lines cite it by that number.

use itertools::Itertools;

use crate::explain::{Board, Finding, Reason, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, HouseId};

pub(super) struct Trial {
    pub(super) assumed: Cand,
    pub(super) moves: Vec<Move>,
    /// The constraint that is left with no candidate.
    pub(super) dead_end: Constraint,
}

pub(super) enum Move {
    /// The last candidate of a constraint.
    Forced(Cand, Constraint),
    Refuted(Trial),
}

impl Move {
    fn cand(&self) -> Cand {
        match self {
            Self::Forced(cand, _) => *cand,
            Self::Refuted(trial) => trial.assumed,
        }
    }

    /// If this removes a candidate that sees all its digit's places in a house: that house and digit.
    fn lock(&self) -> Option<(HouseId, u8)> {
        match self {
            Self::Refuted(Trial {
                assumed,
                moves,
                dead_end: Constraint::Digit(house, digit),
            }) if moves.is_empty() && assumed.digit == *digit => Some((*house, *digit)),
            _ => None,
        }
    }
}

impl Trial {
    pub(super) fn into_finding(self) -> Finding {
        let proof = self.proof();
        let because = proof.iter().flat_map(Inference::uses).sorted().dedup();
        Finding::removing(vec![self.assumed], because, self)
    }

    fn proof(&self) -> Proof {
        let mut proof = vec![Inference::Assume(self.assumed)];
        for next in &self.moves {
            match next {
                &Move::Forced(candidate, by) => proof.push(Inference::Forced { candidate, by }),
                Move::Refuted(inner) => proof.extend(inner.proof()),
            }
        }
        proof.push(Inference::Empty(self.dead_end));
        proof
    }
}

impl Reason for Trial {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let words = board.words();
        let mut teller = Teller {
            board,
            telling: Telling::default(),
            facts: Vec::new(),
            numbered: 0,
        };
        teller.trial(self, 0);
        let (cell, digit) = (
            words.cell(self.assumed.cell),
            words.digit(self.assumed.digit),
        );
        let tightest = (board.geometry().constraints_of(self.assumed))
            .min_by_key(|&constraint| board.members(constraint).count());
        let options = match tightest {
            Some(constraint @ Constraint::Digit(house, _)) => {
                let cells = words.any_cell(board.members(constraint).map(|cand| cand.cell));
                format!("In {}, {digit} goes in {cells}", words.house(house))
            }
            _ => format!(
                "{cell} is {}",
                words.any_digit(board.candidates(self.assumed.cell))
            ),
        };
        let lack = teller.lack(self.dead_end);
        Telling {
            observation: format!("{options}. With {digit} in {cell}, the lines below leave {lack}"),
            ..teller.telling.others([self.assumed])
        }
    }

    fn prove(&self, _: &Board<'_>, _: &Finding) -> Option<Proof> {
        Some(self.proof())
    }
}

/// Something that holds under the open assumptions.
#[derive(Clone, Copy)]
struct Fact {
    cand: Cand,
    is_true: bool,
    /// The line that states it.
    number: usize,
}

impl Fact {
    fn rules_out(self, board: &Board<'_>, cand: Cand) -> bool {
        if self.is_true {
            board.geometry().conflict(self.cand, cand)
        } else {
            self.cand == cand
        }
    }
}

struct Teller<'a> {
    board: &'a Board<'a>,
    telling: Telling,
    facts: Vec<Fact>,
    numbered: usize,
}

impl Teller<'_> {
    fn trial(&mut self, trial: &Trial, depth: usize) {
        let (words, known) = (self.board.words(), self.facts.len());
        let also = if depth > 0 { " also" } else { "" };
        let opening = format!("Suppose{also} {}.", words.equals(trial.assumed));
        self.state(depth, &[trial.assumed], true, &opening);
        let is_same_lock = |a: &Move, b: &Move| a.lock().is_some() && a.lock() == b.lock();
        for moves in trial.moves.chunk_by(is_same_lock) {
            match &moves[0] {
                &Move::Forced(cand, by) => {
                    let place = match by {
                        Constraint::Digit(house, _) => format!("place in {}", words.house(house)),
                        _ => "digit there".into(),
                    };
                    let reasons = self.reasons(depth, by, &[cand]);
                    let text = format!("{}, the last {place}{reasons}.", words.equals(cand));
                    self.state(depth, &[cand], true, &text);
                }
                Move::Refuted(inner) => match moves[0].lock() {
                    Some((house, digit)) => self.lock(depth, house, digit, moves),
                    None => {
                        let assumption = self.numbered + 1;
                        self.trial(inner, depth + 1);
                        let denial = self.denial(&[inner.assumed]);
                        let text = format!("So ({assumption}) was wrong: {denial}.");
                        self.state(depth, &[inner.assumed], false, &text);
                    }
                },
            }
        }
        let reasons = self.reasons(depth, trial.dead_end, &[]);
        let text = format!("That leaves {}{reasons}.", self.lack(trial.dead_end));
        self.telling
            .line(self.board.geometry(), depth, text, &[], &[]);
        match trial.dead_end {
            Constraint::Digit(house, _) if depth == 0 => self.telling.houses.push(house),
            Constraint::Cell(cell) if depth == 0 => self.telling.cells.push(cell),
            _ => {}
        }
        self.facts.truncate(known);
    }

    /// One line for the candidates that see every place left for a digit in a house.
    fn lock(&mut self, depth: usize, house: HouseId, digit: u8, moves: &[Move]) {
        let (words, constraint) = (self.board.words(), Constraint::Digit(house, digit));
        let is_left = |&cand: &Cand| {
            !self
                .facts
                .iter()
                .any(|fact| fact.rules_out(self.board, cand))
        };
        let left = self.board.members(constraint).filter(is_left).collect_vec();
        let removed = moves.iter().map(Move::cand).collect_vec();
        let text = format!(
            "The {} of {} is in {}{}. So {}.",
            words.digit(digit),
            words.house(house),
            words.any_cell(left.iter().map(|cand| cand.cell)),
            self.reasons(depth, constraint, &left),
            self.denial(&removed),
        );
        self.state(depth, &removed, false, &text);
    }

    /// "r1c2 and r1c3 are not 5", of candidates of one digit.
    fn denial(&self, cands: &[Cand]) -> String {
        let words = self.board.words();
        let cells = words.cells(cands.iter().map(|cand| cand.cell).sorted());
        let verb = if cands.len() == 1 { "is" } else { "are" };
        format!("{cells} {verb} not {}", words.digit(cands[0].digit))
    }

    /// Adds a numbered line.
    fn state(&mut self, depth: usize, cands: &[Cand], is_true: bool, text: &str) {
        self.numbered += 1;
        let number = self.numbered;
        (self.facts).extend(cands.iter().map(|&cand| Fact {
            cand,
            is_true,
            number,
        }));
        let (place, remove) = cands.split_at(if is_true { cands.len() } else { 0 });
        let text = format!("({number}) {text}");
        self.telling
            .line(self.board.geometry(), depth, text, place, remove);
    }

    /// "no digit for r1c2", or "no place for 7 in row 4".
    fn lack(&self, constraint: Constraint) -> String {
        let words = self.board.words();
        match constraint {
            Constraint::Digit(house, digit) => {
                format!(
                    "no place for {} in {}",
                    words.digit(digit),
                    words.house(house)
                )
            }
            Constraint::Cell(cell) => format!("no digit for {}", words.cell(cell)),
            Constraint::Rule(_) => unreachable!("a net only knows cells and houses"),
        }
    }

    /// ": not r4c1 or r4c2 by (1), not r4c9 by (3)": why a constraint has only `left`. The
    /// outermost trial's reasons are also drawn.
    fn reasons(&mut self, depth: usize, constraint: Constraint, left: &[Cand]) -> String {
        let (board, geometry, words) = (self.board, self.board.geometry(), self.board.words());
        let dead = board
            .members(constraint)
            .filter(|cand| !left.contains(cand))
            .collect_vec();
        let mut unexplained = dead.clone();
        let mut parts = Vec::new();
        for line in self.facts.chunk_by(|a, b| a.number == b.number) {
            let rules_out = |cand: &mut Cand| line.iter().any(|fact| fact.rules_out(board, *cand));
            let lost = unexplained.extract_if(.., rules_out).collect_vec();
            if lost.is_empty() {
                continue;
            }
            let what = match constraint {
                Constraint::Cell(_) => {
                    words.any_digit(lost.iter().map(|cand| cand.digit).collect())
                }
                _ => words.any_cell(lost.iter().map(|cand| cand.cell)),
            };
            parts.push(format!("not {what} by ({})", line[0].number));
            if depth == 0 && line[0].is_true {
                self.telling.link(geometry, &[line[0].cand], &lost, false);
            }
        }
        if parts.is_empty() {
            return String::new();
        }
        if depth == 0 {
            self.telling.others.extend(&dead);
            self.telling.candidates.extend(left);
            if !left.is_empty() {
                self.telling.link(geometry, &dead, left, true);
            }
        }
        format!(": {}", parts.join(", "))
    }
}
