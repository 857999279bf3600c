//! The W-wing: two cells with the same two candidates, which cannot both take the same one.

use itertools::Itertools;

use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::puzzle::{Cand, CellId, Constraint, HouseId};

pub(super) static TECHNIQUES: [Technique; 1] = [Technique {
    id: "w-wing",
    family: Family::Wings,
    name: "W-wing",
    lesson: "Two cells {x,z} each see one of a house's two places for x. They cannot both be x, so a cell that sees both is not z.",
    difficulty: 260,
    find,
}];

struct WWing {
    wings: [CellId; 2],
    /// The house's two places for `linked`. Each sees the wing of the same index.
    bridge: [CellId; 2],
    house: HouseId,
    linked: u8,
}

fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let pairs = board
        .open_cells()
        .map(|cell| (board.candidates(cell), cell));
    let pairs = pairs
        .filter(|(digits, _)| digits.len() == 2)
        .sorted_unstable()
        .collect_vec();
    for alike in pairs.chunk_by(|a, b| a.0 == b.0) {
        for [&(digits, first), &(_, second)] in alike.iter().array_combinations() {
            scan.charge(1)?;
            if geometry.sees(first, second) {
                continue;
            }
            for (linked, shared) in digits
                .iter()
                .flat_map(|digit| Some(digit).zip(digits.without(digit).first()))
            {
                let remove = board.seeing_all(shared, [first, second]);
                if !remove.is_empty()
                    && let Some(wing) = WWing::bridging(board, [first, second], linked)
                {
                    let house = Constraint::Digit(wing.house, linked);
                    let because = [Constraint::Cell(first), Constraint::Cell(second), house];
                    scan.report(Finding::removing(remove, because, wing))?;
                }
            }
        }
    }
    Flow::Continue(())
}

impl WWing {
    fn bridging(board: &Board<'_>, wings: [CellId; 2], linked: u8) -> Option<Self> {
        let geometry = board.geometry();
        let houses = 0..geometry.houses().len();
        let mut pairs = houses.filter(|&house| board.places(house, linked).count_ones() == 2);
        pairs.find_map(|house| {
            let [a, b] = geometry
                .house(house)
                .cells_at(board.places(house, linked))
                .collect_array()?;
            let reaches =
                |&[a, b]: &[CellId; 2]| geometry.sees(a, wings[0]) && geometry.sees(b, wings[1]);
            let bridge = [[a, b], [b, a]].into_iter().find(reaches)?;
            Some(Self {
                wings,
                bridge,
                house,
                linked,
            })
        })
    }
}

impl Reason for WWing {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words, shared) = (board.geometry(), board.words(), step.remove[0].digit);
        let ([first, second], [near_first, near_second]) = (
            self.wings.map(|cell| words.cell(cell)),
            self.bridge.map(|cell| words.cell(cell)),
        );
        let (linked, digit) = (words.digit(self.linked), words.digit(shared));
        let observation = format!(
            "{first} and {second} can each only be {}. In {}, {linked} goes in {near_first}, which sees {first}, or in {near_second}, which sees {second}",
            words.any_digit(board.candidates(self.wings[0])),
            words.house(self.house),
        );
        let inference = format!("{first} or {second} is {digit}, and a cell that sees both is not");
        let ends = self.wings.map(|cell| Cand::new(cell, shared));
        let inner = [self.wings[0], self.bridge[0], self.bridge[1], self.wings[1]]
            .map(|cell| Cand::new(cell, self.linked));
        let mut telling = Telling::new(observation, inference)
            .houses([self.house])
            .candidates(ends)
            .others(inner);
        for (index, (from, to)) in inner.into_iter().tuple_windows().enumerate() {
            telling.link(geometry, &[from], &[to], index == 1);
        }
        telling
    }
}
