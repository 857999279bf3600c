//! The dead end: a cell with no digit, a digit with no place, or a broken rule.

use crate::explain::{Board, Deduction, Family, Finding, Flow, Reason, Technique, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{CellId, Constraint};

/// Not in the table: it is always looked for, whichever techniques are chosen.
pub(crate) static CONTRADICTION: Technique = Technique {
    id: "contradiction",
    family: Family::Singles,
    name: "Contradiction",
    lesson: "A cell has no digit left, or a digit has no place left in a house.",
    difficulty: 0,
    find: |_| Flow::Continue(()),
};

pub(crate) fn find(board: &Board<'_>) -> Option<Deduction> {
    let finding = match board.violation() {
        Some(constraint) => Finding::contradiction([constraint], DeadEnd),
        None => super::rules::broken_rule(board)?,
    };
    Some(Deduction {
        technique: &CONTRADICTION,
        finding,
    })
}

struct DeadEnd;

impl Reason for DeadEnd {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        match step.because[0] {
            Constraint::Rule(_) => unreachable!("the board only knows cells and houses"),
            Constraint::Digit(house, digit) => {
                let text = format!(
                    "No cell of {} can hold {}",
                    words.house(house),
                    words.digit(digit)
                );
                Telling::new(text, "").houses([house])
            }
            Constraint::Cell(cell) if board.values()[cell] != 0 => tell_clash(board, cell),
            Constraint::Cell(cell) => {
                Telling::new(format!("No digit is left for {}", words.cell(cell)), "").cells([cell])
            }
        }
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        Some(vec![Inference::Empty(step.because[0])])
    }
}

fn tell_clash(board: &Board<'_>, cell: CellId) -> Telling {
    let (geometry, words, value) = (board.geometry(), board.words(), board.values()[cell]);
    let digit = words.digit(value);
    let Some(twin) = geometry
        .peers(cell)
        .iter()
        .find(|&peer| board.values()[peer] == value)
    else {
        return Telling::new(
            format!(
                "{} holds {digit}, which is not allowed there",
                words.cell(cell)
            ),
            "",
        )
        .cells([cell]);
    };
    let (house, both) = (geometry.shared_house(cell, twin), words.cells([cell, twin]));
    let text = match house {
        Some(house) => format!("In {}, {both} both hold {digit}", words.house(house)),
        None => format!("{both} both hold {digit}, though a rule makes them differ"),
    };
    Telling::new(text, "").houses(house).cells([cell, twin])
}
