//! The junior Exocet.
//!
//! Two base cells share a box and a line of a band. Three cross-lines run through the third cell
//! there, and through two targets in the band's other boxes. Outside the band the cross-lines have
//! room for each base digit only twice, so it occurs once inside. If it is true in the base, only
//! the targets are left for that. So the targets hold the same two digits as the base.

use itertools::{Itertools, iproduct};

use super::nine::{self, Cells, HOUSES, Houses, Nine};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits, HouseId};

struct Exocet {
    base: [CellId; 2],
    targets: [CellId; 2],
    cross_lines: [HouseId; 3],
    /// One for each base digit.
    shortages: Vec<Shortage>,
}

/// The cross-lines that lack a digit, and fewer houses that hold its places outside the band.
struct Shortage {
    digit: u8,
    lines: Houses,
    cover: Houses,
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let Some(nine) = Nine::of(scan) else {
        return Flow::Continue(());
    };
    let board = scan.board;
    for (is_stack, line, third) in iproduct!([false, true], 0..9, 0..9) {
        let at = |line: usize, cross: usize| {
            if is_stack {
                9 * cross + line
            } else {
                9 * line + cross
            }
        };
        let neighbours = |index: usize| [1, 2].map(|step| index / 3 * 3 + (index + step) % 3);
        let mut base = neighbours(third).map(|cross| at(line, cross));
        base.sort_unstable();
        let digits = board.candidates(base[0]) | board.candidates(base[1]);
        if !(3..=4).contains(&digits.len()) || base.iter().any(|&cell| board.values()[cell] != 0) {
            continue;
        }
        let has_digits = |cell: CellId| match board.values()[cell] {
            0 => !(board.candidates(cell) & digits).is_empty(),
            digit => digits.contains(digit),
        };
        // A target's companion, on its cross-line and the band's remaining line, has no base digit.
        let targets = |step: usize| {
            let first = (third / 3 + step) % 3 * 3;
            (first..first + 3).filter_map(move |cross| {
                let cells = neighbours(line).map(|line| at(line, cross)).into_iter();
                let [target] = cells.filter(|&cell| has_digits(cell)).collect_array()?;
                (board.values()[target] == 0).then_some((target, cross))
            })
        };
        let [lines, crossing] = if is_stack { [9, 0] } else { [0, 9] };
        let band = (0..3).fold(0, |band, index| band | HOUSES[lines + line / 3 * 3 + index]);
        for (first, second) in iproduct!(targets(1), targets(2)) {
            scan.charge(1)?;
            let mut cross_lines = [third, first.1, second.1].map(|cross| crossing + cross);
            cross_lines.sort_unstable();
            let shortages = digits
                .iter()
                .map(|digit| Shortage::new(board, &nine, digit, cross_lines, band));
            let targets = [first.0.min(second.0), first.0.max(second.0)];
            let exocet = shortages.collect::<Option<_>>().map(|shortages| Exocet {
                base,
                targets,
                cross_lines,
                shortages,
            });
            if let Some(finding) = exocet.and_then(|exocet| exocet.finding(board, digits)) {
                scan.report(finding)?;
            }
        }
    }
    Flow::Continue(())
}

impl Shortage {
    fn new(
        board: &Board<'_>,
        nine: &Nine,
        digit: u8,
        cross_lines: [HouseId; 3],
        band: Cells,
    ) -> Option<Self> {
        let lines: Houses = cross_lines
            .into_iter()
            .filter(|&line| board.missing(line).contains(digit))
            .collect();
        let outside =
            lines.iter().fold(0, |cells, &line| cells | HOUSES[line]) & nine.with(digit) & !band;
        let size = nine::cover_size(outside, lines.len().checked_sub(1)?)?;
        let cover = nine::covers(outside, size).into_iter().next()?;
        Some(Self {
            digit,
            lines,
            cover,
        })
    }

    fn constraints(&self, houses: &[HouseId]) -> Vec<Constraint> {
        houses
            .iter()
            .map(|&house| Constraint::Digit(house, self.digit))
            .collect()
    }

    /// The contradiction that arises once the band has no place left for the digit.
    fn contradiction(&self) -> Inference {
        Inference::Cover {
            base: self.constraints(&self.lines),
            cover: self.constraints(&self.cover),
            remove: Vec::new(),
        }
    }
}

impl Exocet {
    fn finding(self, board: &Board<'_>, digits: Digits) -> Option<Finding> {
        let cands = self
            .targets
            .into_iter()
            .flat_map(|cell| board.members(Constraint::Cell(cell)));
        let remove = cands
            .filter(|cand| !digits.contains(cand.digit))
            .collect_vec();
        let lines = self
            .shortages
            .iter()
            .flat_map(|shortage| shortage.constraints(&shortage.lines));
        let because = self
            .base
            .map(Constraint::Cell)
            .into_iter()
            .chain(lines)
            .collect_vec();
        (!remove.is_empty()).then(|| Finding::removing(remove, because, self))
    }

    fn shortage(&self, digit: u8) -> Option<&Shortage> {
        self.shortages
            .iter()
            .find(|shortage| shortage.digit == digit)
    }

    /// Refutes a board on which one target holds a digit from outside the base: the first base
    /// digit takes the `free` target, which leaves none for the second.
    fn refute(&self, board: &mut Board<'_>, free: CellId, proof: &mut Proof) -> Option<()> {
        let [first, second] = self.base.map(Constraint::Cell);
        for cand in board.members(first) {
            let (mut branch, echo) = (board.clone(), Cand::new(free, cand.digit));
            branch.place(cand);
            proof.push(Inference::Assume(cand));
            let shortage = self.shortage(cand.digit)?.contradiction();
            if branch.has(echo) {
                proof.extend([Inference::Deny(echo), shortage]);
                branch.place(echo);
                for other in branch.members(second) {
                    proof.extend([
                        Inference::Assume(other),
                        self.shortage(other.digit)?.contradiction(),
                    ]);
                }
                proof.push(Inference::Empty(second));
            } else {
                proof.push(shortage);
            }
            board.remove(cand);
        }
        proof.push(Inference::Empty(first));
        Some(())
    }
}

impl Reason for Exocet {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let digits: Digits = self
            .shortages
            .iter()
            .map(|shortage| shortage.digit)
            .collect();
        let (lines, targets) = (words.houses(self.cross_lines), words.any_cell(self.targets));
        let observation = format!(
            "{} hold two of {}. Whichever two they hold, {lines} force each of them into {targets}",
            words.cells(self.base),
            words.digits(digits),
        );
        let cells = self.base.into_iter().chain(self.targets);
        let cands = cells.flat_map(|cell| board.members(Constraint::Cell(cell)));
        let mut telling = Telling::new(
            observation,
            format!("{} hold the same two digits", words.cells(self.targets)),
        )
        .houses(self.cross_lines)
        .candidates(cands.filter(|cand| digits.contains(cand.digit)));
        for shortage in &self.shortages {
            let places = shortage
                .constraints(&shortage.lines)
                .into_iter()
                .flat_map(|line| board.members(line));
            let is_unseen =
                |cand: &Cand| !self.base.iter().all(|&cell| geometry.sees(cell, cand.cell));
            let outside = places
                .filter(is_unseen)
                .filter(|cand| !self.targets.contains(&cand.cell));
            let (digit, needed) = (
                words.digit(shortage.digit),
                words.houses(shortage.lines.iter().copied()),
            );
            let rest = match &shortage.cover[..] {
                [] => format!("{digit} has no other place in {needed}"),
                cover => format!(
                    "{needed} each need {digit}, and their other places all lie in {}, too few to serve them all",
                    words.houses(cover.iter().copied())
                ),
            };
            let text = format!(
                "If {} is {digit}, so is {targets}: {rest}.",
                words.any_cell(self.base)
            );
            telling.line(geometry, 0, text, &[], &[]);
            telling.others.extend(outside);
        }
        telling
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (mut board, mut proof) = (board.clone(), Proof::new());
        for &cand in &step.remove {
            let free = self.targets.into_iter().find(|&cell| cell != cand.cell)?;
            let mut branch = board.clone();
            branch.place(cand);
            proof.push(Inference::Assume(cand));
            self.refute(&mut branch, free, &mut proof)?;
            board.remove(cand);
        }
        Some(proof)
    }
}
