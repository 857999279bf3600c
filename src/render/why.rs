//! The answer to a claim, in words.

use super::document::{Document, Medium, Prose, Suggestion};
use super::prose;
use crate::explain::Board;
use crate::proof::{Answer, Claim, Step};
use crate::puzzle::{Cand, Grid, Position, Puzzle};
use crate::solve::Status;

/// What the report of `why` holds, under the same names.
pub(crate) struct Verdict<'a> {
    pub(crate) definition: &'a Puzzle,
    pub(crate) position: Option<&'a Position>,
    pub(crate) status: Status,
    pub(crate) asked: Claim,
    /// The claim or its opposite, whichever is true.
    pub(crate) truth: Claim,
    pub(crate) answer: Answer,
    pub(crate) steps: &'a [Step],
    pub(crate) solutions: &'a [Grid],
    pub(crate) mistake: bool,
    pub(crate) complete: bool,
    pub(crate) timed_out: bool,
}

impl Verdict<'_> {
    fn say(&self, claim: Claim) -> String {
        claim.write(self.definition.geometry(), [" is ", " is not "])
    }

    fn opening(&self, board: &Board<'_>) -> String {
        let verdict = match (self.answer, self.status) {
            (_, Status::None) => {
                return "This puzzle has no solution, so no cell has a right digit.".into();
            }
            (Answer::Undecided, _) if self.timed_out => {
                return "Time ran out before the claim was judged.".into();
            }
            (Answer::Undecided, _) => {
                let [with, without] =
                    [self.asked, self.asked.opposite()].map(|claim| self.say(claim));
                return format!(
                    "Undecided: this puzzle has more than one solution. In the first of these {with}, and in the second {without}."
                );
            }
            (Answer::Yes, _) => "Yes",
            (Answer::No, _) => "No",
        };
        let scope = match (self.status, &self.position) {
            (Status::Multiple, Some(_)) => {
                ", whichever of the solutions that fit your position you take"
            }
            (Status::Multiple, None) => ", whichever of this puzzle's solutions you take",
            _ => "",
        };
        let reason = match self.steps.is_empty() && self.complete {
            true => format!(" {}", self.plain_reason(board)),
            false => String::new(),
        };
        format!("{verdict}, {}{scope}.{reason}", self.say(self.truth))
    }

    /// Why a claim that needs no step is settled.
    fn plain_reason(&self, board: &Board<'_>) -> String {
        let (Cand { cell, digit }, words) = (self.asked.cand, board.words());
        let own = board.values()[cell];
        match (self.definition.given_digits()[cell], own, self.rival(board)) {
            (1.., ..) => format!("It is given as {}.", words.digit(own)),
            (_, 1.., _) => format!(
                "You entered {} there. Ask without your entries to see why.",
                words.digit(own)
            ),
            (.., Some(rival)) => format!("{rival}."),
            _ if !self.definition.allowed(cell).contains(digit) => {
                "The puzzle does not allow it there.".into()
            }
            _ => "Your marks rule it out. Ask without them to see why.".into(),
        }
    }

    /// The digit on the board that rules the claim's candidate out, in words.
    fn rival(&self, board: &Board<'_>) -> Option<String> {
        let (Cand { cell, digit }, words, geometry) =
            (self.asked.cand, board.words(), board.geometry());
        let peer = geometry
            .peers(cell)
            .iter()
            .find(|&peer| board.values()[peer] == digit)?;
        let place = match geometry.shared_house(cell, peer) {
            Some(house) => format!("in {}", words.house(house)),
            None => "by a rule of this puzzle".into(),
        };
        Some(format!(
            "It sees the {} in {}, {place}",
            words.digit(digit),
            words.cell(peer)
        ))
    }

    fn closing(&self, end: &Board<'_>) -> Option<String> {
        let (truth, is_placed) = (
            self.truth,
            self.steps.last().is_some_and(|last| last.remove.is_empty()),
        );
        Some(match self.answer {
            Answer::Undecided => return None,
            _ if self.timed_out => {
                "A search shows it, but time ran out before steps were found.".into()
            }
            _ if !self.complete => {
                "A search shows it, but the chosen techniques do not get that far.".into()
            }
            // The last step placed another digit, and the removal that follows is not spelt out.
            _ if is_placed && !truth.holds => {
                match (end.values()[truth.cand.cell], self.rival(end)) {
                    (0, Some(rival)) => format!("So {}. {rival}.", self.say(truth)),
                    _ => format!("So {}.", self.say(truth)),
                }
            }
            _ => return None,
        })
    }
}

impl Prose for Verdict<'_> {
    fn document(&self, medium: Medium) -> Document {
        let mut board = Board::new(self.definition, self.position);
        let mut document = Document::new(medium);
        if self.mistake {
            document.say("Your entries or marks hold a mistake, so this answer starts from the givens alone.");
            document.suggest(Suggestion::FindMistake);
        }
        document.say(self.opening(&board));
        if let [with, without] = self.solutions {
            let cell = [board.geometry().cell(self.asked.cand.cell)];
            document.pair(self.definition, [with.digits(), without.digits()], &cell);
        }
        prose::rules_of_steps(&mut document, self.definition, self.steps.iter());
        prose::steps(&mut document, board.clone(), self.steps);
        self.steps.iter().for_each(|step| board.replay(step));
        self.closing(&board)
            .into_iter()
            .for_each(|text| document.say(text));
        if self.status == Status::None {
            document.suggest(Suggestion::Repair);
        }
        document
    }
}
