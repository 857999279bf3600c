//! Mistakes and shortfalls in words.

use itertools::Itertools;

use super::{MistakeGroup, Mistakes};
use crate::explain::Words;
use crate::puzzle::clues::givens;
use crate::puzzle::{Candidate, Digits, Geometry, Puzzle};

/// No proper 9x9 has fewer (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLASSIC_GIVENS: usize = 17;

/// "5 in r2c8", for each.
pub(crate) fn tell_candidates(
    geometry: &Geometry,
    candidates: &[Candidate],
) -> impl Iterator<Item = String> {
    candidates
        .iter()
        .map(|candidate| format!("{} in {}", geometry.spoken(candidate.digit), candidate.cell))
}

/// The digits that no given has, where nothing but givens tells digits apart.
fn unused_digits(puzzle: &Puzzle) -> Digits {
    let geometry = puzzle.geometry();
    if puzzle.restrictions().is_some() || !geometry.parts().is_empty() {
        return Digits::NONE;
    }
    geometry.all_digits() - givens(puzzle).map(|given| given.digit).collect()
}

fn classic_shortfall(puzzle: &Puzzle) -> usize {
    match puzzle.geometry().is_classic() && puzzle.restrictions().is_none() {
        true => FEWEST_CLASSIC_GIVENS.saturating_sub(givens(puzzle).count()),
        false => 0,
    }
}

/// The number of givens that a puzzle lacks on sight.
pub(super) fn plainly_missing(puzzle: &Puzzle) -> usize {
    unused_digits(puzzle)
        .len()
        .saturating_sub(1)
        .max(classic_shortfall(puzzle))
}

/// Why a puzzle cannot be proper, if that shows without a search.
pub(crate) fn shortfall(puzzle: &Puzzle) -> Option<String> {
    let (words, unused) = (Words::new(puzzle.geometry()), unused_digits(puzzle));
    if classic_shortfall(puzzle) > 0 {
        let count = givens(puzzle).count();
        return Some(format!(
            "A 9x9 needs at least {FEWEST_CLASSIC_GIVENS} givens to have only one, and it has {count}."
        ));
    }
    (2..puzzle.size()).contains(&unused.len()).then(|| {
        format!(
            "No given is {}, so those digits can trade places throughout.",
            words.any_digit(unused)
        )
    })
}

fn tell_group(geometry: &Geometry, group: &MistakeGroup) -> String {
    let entries = tell_candidates(geometry, &group.entries).map(|entry| format!("the {entry}"));
    let marks = group
        .marks
        .iter()
        .map(|cell| format!("the marks in {cell}"));
    Words::list(entries.chain(marks), "and")
}

impl Mistakes {
    /// What is wrong, in a sentence for each sort of mistake.
    pub(crate) fn tell(&self, geometry: &Geometry) -> String {
        let mut sentences = Vec::new();
        if !self.entries.is_empty() {
            let entries =
                tell_candidates(geometry, &self.entries).map(|entry| format!("the {entry}"));
            let verb = if self.entries.len() == 1 { "is" } else { "are" };
            sentences.push(format!("{} {verb} wrong.", Words::list(entries, "and")));
        }
        for marks in self.marks.chunk_by(|a, b| a.cell == b.cell) {
            let digits =
                Words::new(geometry).any_digit(marks.iter().map(|mark| mark.digit).collect());
            sentences.push(format!(
                "The marks in {} leave out {digits}, which belongs there.",
                marks[0].cell
            ));
        }
        let groups = self.groups.iter().map(|group| tell_group(geometry, group));
        sentences
            .extend(groups.map(|group| format!("{group} are each possible, but not together.")));
        sentences
            .iter()
            .map(|sentence| Words::capital(sentence))
            .join(" ")
    }

    /// How the steps that refute one mistake begin.
    pub(crate) fn supposition(&self, geometry: &Geometry) -> String {
        match (self.entries.first(), self.marks.first()) {
            (Some(entry), _) => format!("If {} is {}:", entry.cell, geometry.spoken(entry.digit)),
            (_, Some(mark)) => {
                let digits = self.marks.iter().map(|mark| mark.digit).collect();
                format!(
                    "If {} is not {}:",
                    mark.cell,
                    Words::new(geometry).any_digit(digits)
                )
            }
            _ => format!("If {} stay as they are:", Words::list(self.cells(), "and")),
        }
    }
}
