//! Lines, found by trying the paths from a few cells.

use super::sheet::Sheet;
use crate::base::Stopped;
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{CellId, Rule, RuleKind, ValueUse};

const SHORTEST: usize = 3;
const LONGEST: usize = 6;
/// The cells from which a line is sought: a few for a longer one, and many for any at all.
const STARTS: usize = 4;
const MOST_STARTS: usize = 40;

/// The search for one line.
struct Wanted {
    kind: RuleKind,
    value: Option<u16>,
    length: usize,
    best: Option<(Vec<CellId>, Rule)>,
}

impl Wanted {
    fn found(&self) -> usize {
        self.best.as_ref().map_or(0, |(line, _)| line.len())
    }
}

impl Sheet<'_> {
    pub(super) fn draw_lines(&mut self, kind: RuleKind) -> Result<(), Stopped> {
        let size = self.frame.geometry.size();
        let longest = LONGEST.min(size);
        let mut starts = self.shuffled_cells().into_iter();
        for _ in 0..self.quota(2 * longest) {
            let value = (size + self.rng.below(4)) as u16;
            let mut wanted = Wanted {
                kind,
                value: (kind.form().value == ValueUse::Required).then_some(value),
                length: longest - self.rng.below(2),
                best: None,
            };
            for (tried, start) in starts.by_ref().take(MOST_STARTS).enumerate() {
                self.limits.check()?;
                self.extend(&mut vec![start], &mut wanted);
                if wanted.found() == wanted.length || wanted.found() > 0 && tried + 1 >= STARTS {
                    break;
                }
            }
            if let Some((line, mark)) = wanted.best {
                self.take(&line);
                self.marks.push(mark);
            }
        }
        Ok(())
    }

    /// Tries a path over free cells, and all that begin with it.
    fn extend(&mut self, line: &mut Vec<CellId>, wanted: &mut Wanted) {
        let last = line[line.len() - 1];
        if self.is_taken[last] || wanted.found() == wanted.length {
            return;
        }
        if line.len() >= SHORTEST && line.len() > wanted.found() {
            let mut mark = self.rule(wanted.kind, line).with_value(wanted.value);
            if wanted.kind.form().look.mark == Mark::Arrow {
                mark.others = mark.cells.split_off(1);
            }
            if self.holds(&mark) && self.says_something(&mark) {
                wanted.best = Some((line.clone(), mark));
            }
        }
        let mut around = self.frame.neighbours[last].clone();
        around.retain(|next| line.len() < wanted.length && !line.contains(next));
        self.rng.shuffle(&mut around);
        for next in around {
            line.push(next);
            self.extend(line, wanted);
            line.pop();
        }
    }
}
