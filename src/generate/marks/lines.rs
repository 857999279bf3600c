//! Lines, found as random walks that obey their rule.

use itertools::Itertools;

use super::Sheet;
use crate::puzzle::RuleKind::{self, *};
use crate::puzzle::{CellId, HouseKind};

const SHORTEST: usize = 3;
const LONGEST: usize = 6;
/// The walks for each line that is drawn, of which the longest is kept.
const WALKS: usize = 60;

impl Sheet<'_> {
    pub(super) fn draw_lines(&mut self, kind: RuleKind) {
        let longest = match kind {
            ExtraRegion => self.frame.geometry.size(),
            _ => LONGEST.min(self.frame.geometry.size()),
        };
        for _ in 0..self.quota(2 * longest) {
            let walks = (0..WALKS).map(|_| self.walk(kind, longest));
            let line = walks.max_by_key(Vec::len).unwrap_or_default();
            if line.len() >= SHORTEST && self.take(&line) {
                let mut mark = self.rule(kind, &line);
                if kind == Arrow {
                    mark.others = mark.cells.split_off(1);
                }
                self.marks.push(mark);
            }
        }
    }

    /// The longest start of a random walk that is such a line.
    fn walk(&mut self, kind: RuleKind, longest: usize) -> Vec<CellId> {
        let mut line = vec![self.rng.below(self.solution.len())];
        let mut good = 0;
        while line.len() < longest && !self.is_taken[line[0]] {
            let mut around = self.frame.neighbours[line[line.len() - 1]].clone();
            around.retain(|&mut next| {
                !self.is_taken[next]
                    && !line.contains(&next)
                    && self.may_start(kind, &[&line[..], &[next]].concat(), longest)
            });
            if around.is_empty() {
                break;
            }
            line.push(around[self.rng.below(around.len())]);
            if self.may_end(kind, &line) {
                good = line.len();
            }
        }
        line.truncate(good);
        line
    }

    fn digits(&self, line: &[CellId]) -> Vec<usize> {
        line.iter()
            .map(|&cell| self.solution[cell].into())
            .collect()
    }

    fn may_start(&self, kind: RuleKind, line: &[CellId], longest: usize) -> bool {
        let digits = self.digits(line);
        let mut steps = digits.iter().tuple_windows();
        match kind {
            Thermometer => steps.all(|(a, b)| a < b),
            Whisper => steps.all(|(a, b)| a.abs_diff(*b) >= self.frame.geometry.size().div_ceil(2)),
            Renban => digits.iter().all_unique() && span(&digits) < longest,
            Arrow => digits[1..].iter().sum::<usize>() <= digits[0],
            ExtraRegion => digits.iter().all_unique(),
            _ => true,
        }
    }

    fn may_end(&self, kind: RuleKind, line: &[CellId]) -> bool {
        let (digits, geometry) = (self.digits(line), &self.frame.geometry);
        let (first, last) = (digits[0], digits[digits.len() - 1]);
        let box_of = |cell: CellId| {
            let mut houses = geometry.houses_of(cell).iter().map(|&(house, _)| house);
            houses.find(|&house| geometry.house(house).kind == HouseKind::Box)
        };
        match kind {
            Renban => span(&digits) + 1 == digits.len(),
            Arrow => digits[1..].iter().sum::<usize>() == first,
            Palindrome => digits.iter().eq(digits.iter().rev()),
            Between => (digits[1..digits.len() - 1].iter())
                .all(|&digit| first.min(last) < digit && digit < first.max(last)),
            RegionSum => {
                let pieces = line.chunk_by(|&a, &b| box_of(a) == box_of(b));
                let sums = pieces
                    .map(|piece| self.digits(piece).iter().sum::<usize>())
                    .collect_vec();
                sums.len() > 1 && sums.iter().all_equal()
            }
            _ => true,
        }
    }
}

fn span(digits: &[usize]) -> usize {
    (digits.iter().minmax().into_option()).map_or(0, |(least, most)| most - least)
}
