//! Basic fish: a digit's preemptive set among parallel lines.

use smallvec::SmallVec;

use crate::explain::preemptive::{self, Set};
use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling, Words};
use crate::proof::Proof;
use crate::puzzle::{Cand, Constraint, HouseId, HouseKind, bits};

pub(in crate::explain::techniques) static TECHNIQUES: [Technique; 3] = [
    Technique {
        id: "x-wing",
        family: Family::Fish,
        name: "X-wing",
        lesson: "If two rows can hold a digit only in the same two columns, no other row can hold it there. Rows and columns may swap roles.",
        difficulty: 200,
        find: |scan| find(scan, 2),
    },
    Technique {
        id: "swordfish",
        family: Family::Fish,
        name: "Swordfish",
        lesson: "An X-wing on three rows and three columns.",
        difficulty: 230,
        find: |scan| find(scan, 3),
    },
    Technique {
        id: "jellyfish",
        family: Family::Fish,
        name: "Jellyfish",
        lesson: "An X-wing on four rows and four columns.",
        difficulty: 280,
        find: |scan| find(scan, 4),
    },
];

fn find(scan: &mut Scan<'_, '_>, size: usize) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let side = geometry.size();
    let first_lines = |kind: HouseKind| geometry.houses_of_kind(kind).step_by(side);
    if !board.has_full_lines() {
        return Flow::Continue(());
    }
    for (rows, columns) in first_lines(HouseKind::Row).zip(first_lines(HouseKind::Column)) {
        for (base, cover) in [(rows, columns), (columns, rows)] {
            for digit in geometry.all_digits().iter() {
                let masks: SmallVec<[u32; 32]> = (base..base + side)
                    .map(|line| board.places(line, digit))
                    .collect();
                preemptive::of_size(&masks, size, &mut |set: Set| {
                    let cand = |(line, place): (usize, usize)| {
                        Cand::new(geometry.house(base + line).cells[place], digit)
                    };
                    let fish = Fish {
                        digit,
                        base: bits(set.items).map(|line| base + line).collect(),
                        cover: bits(set.options).map(|line| cover + line).collect(),
                    };
                    let because = fish.constraints(&fish.base);
                    scan.report(Finding::removing(
                        set.losses(&masks).map(cand).collect(),
                        because,
                        fish,
                    ))
                })?;
            }
        }
    }
    Flow::Continue(())
}

struct Fish {
    digit: u8,
    base: Vec<HouseId>,
    cover: Vec<HouseId>,
}

impl Fish {
    fn constraints(&self, lines: &[HouseId]) -> Vec<Constraint> {
        lines
            .iter()
            .map(|&line| Constraint::Digit(line, self.digit))
            .collect()
    }
}

impl Reason for Fish {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let (digit, count) = (words.digit(self.digit), Words::number(self.base.len()));
        let (base, cover) = (
            words.houses(self.base.iter().copied()),
            words.houses(self.cover.iter().copied()),
        );
        Telling::new(
            format!("In {base}, {digit} can only go in {cover}"),
            format!("those {count} {digit}s are the only ones that {cover} can have"),
        )
        .houses(self.base.iter().copied())
        .candidates(step.because.iter().flat_map(|&base| board.members(base)))
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_cover(self.constraints(&self.cover))
    }
}
