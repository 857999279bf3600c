//! A study's result, and its CSV.

use serde::Serialize;

use super::plan::Plan;
use super::tally::Tally;
use crate::base::Arrange;
use crate::explain::{Family, Grade};
use crate::puzzle::bits;

/// The answer of [`Study::run`](super::Study::run). It displays as a table.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StudyReport {
    /// The puzzles studied, which all the counts below are out of.
    pub puzzles: u64,
    /// Those that the techniques solve together.
    pub solved: u64,
    /// The puzzles left out because they do not have exactly one solution.
    pub improper: u64,
    /// The puzzles left out because the budget ran out.
    pub out_of_time: u64,
    /// From the easiest.
    pub techniques: Vec<TechniqueUse>,
    /// The ids of the techniques that are part of every combination.
    pub in_every_combination: Vec<&'static str>,
    /// Every combination, from the smallest; within a size, from the one that solves most.
    pub combinations: Vec<Combination>,
}

/// What one technique does when the easiest step is always taken.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TechniqueUse {
    /// Its name in `--techniques`.
    pub id: &'static str,
    /// Its group.
    pub family: Family,
    /// Its tier.
    pub grade: Grade,
    /// The steps that it made.
    pub steps: u64,
    /// The puzzles in which it made any.
    pub puzzles: u64,
    /// The time spent looking for it, in vain too; `None` without a clock.
    pub seconds: Option<f64>,
    /// The puzzles that it solves with the simpler techniques, and that those alone do not.
    pub adds: u64,
    /// The puzzles that it and the simpler techniques solve.
    pub solved: u64,
    /// The puzzles below extreme that would have a higher grade without it; `None` if it is extreme.
    pub needed: Option<u64>,
    /// Whether no puzzle needs it. An extreme technique is redundant only if it is never used.
    pub redundant: bool,
}

/// Some techniques or families, and what they solve together.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Combination {
    /// Its techniques or families, beside those in every combination.
    pub groups: Vec<String>,
    /// The puzzles that it solves.
    pub solved: u64,
    /// Whether it solves as many without one of its groups.
    pub redundant: bool,
}

impl Plan {
    pub(crate) fn report(&self, tally: &Tally) -> StudyReport {
        let mut solved = 0;
        let techniques = self
            .rungs
            .iter()
            .zip(&tally.techniques)
            .map(|(technique, counts)| {
                solved += counts.adds;
                let needed = (technique.grade() < Grade::Extreme).then_some(counts.needed);
                TechniqueUse {
                    id: technique.id,
                    family: technique.family,
                    grade: technique.grade(),
                    steps: counts.steps,
                    puzzles: counts.puzzles,
                    seconds: self.clock.map(|_| counts.time.as_secs_f64()),
                    adds: counts.adds,
                    solved,
                    needed,
                    redundant: needed.unwrap_or(counts.puzzles) == 0,
                }
            });
        let combination = |(mask, &solved): (usize, &u64)| Combination {
            groups: bits(mask as u32)
                .map(|group| self.groups[group].clone())
                .collect(),
            solved,
            redundant: bits(mask as u32)
                .any(|group| tally.combinations[mask ^ 1 << group] == solved),
        };
        let mut combinations: Vec<_> = tally
            .combinations
            .iter()
            .enumerate()
            .map(combination)
            .collect();
        combinations.arrange_by_key(|combination| {
            (
                combination.groups.len(),
                std::cmp::Reverse(combination.solved),
            )
        });
        StudyReport {
            puzzles: tally.puzzles,
            solved: tally.solved,
            improper: tally.improper,
            out_of_time: tally.timed_out,
            techniques: techniques.collect(),
            in_every_combination: self.always.iter().map(|technique| technique.id).collect(),
            combinations,
        }
    }
}

/// One row of the CSV, whose `kind` says which of the other columns it fills.
#[derive(Default, Serialize)]
struct CsvRow {
    kind: &'static str,
    name: String,
    family: Option<Family>,
    grade: Option<Grade>,
    steps: Option<u64>,
    puzzles: Option<u64>,
    seconds: Option<f64>,
    adds: Option<u64>,
    solved: Option<u64>,
    needed: Option<u64>,
    redundant: Option<bool>,
}

impl StudyReport {
    /// One table, with rows of the kinds `total`, `technique` and `combination`.
    pub fn to_csv(&self) -> String {
        let totals = [
            ("studied", self.puzzles, Some(self.solved)),
            ("improper", self.improper, None),
            ("out-of-time", self.out_of_time, None),
        ];
        let totals = totals.map(|(name, puzzles, solved)| CsvRow {
            kind: "total",
            name: name.into(),
            puzzles: Some(puzzles),
            solved,
            ..CsvRow::default()
        });
        let techniques = self.techniques.iter().map(|technique| CsvRow {
            kind: "technique",
            name: technique.id.into(),
            family: Some(technique.family),
            grade: Some(technique.grade),
            steps: Some(technique.steps),
            puzzles: Some(technique.puzzles),
            seconds: technique.seconds,
            adds: Some(technique.adds),
            solved: Some(technique.solved),
            needed: technique.needed,
            redundant: Some(technique.redundant),
        });
        let combinations = self.combinations.iter().map(|combination| CsvRow {
            kind: "combination",
            name: combination.groups.join("+"),
            solved: Some(combination.solved),
            redundant: Some(combination.redundant),
            ..CsvRow::default()
        });
        let mut bytes = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut bytes);
        for row in totals.into_iter().chain(techniques).chain(combinations) {
            writer.serialize(row).expect("a flat row goes into memory");
        }
        drop(writer);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// A count as a percentage of the puzzles studied.
    pub(super) fn percent(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.puzzles.max(1) as f64
    }

    /// The time of all the techniques, if there was a clock.
    pub(super) fn seconds(&self) -> Option<f64> {
        self.techniques
            .iter()
            .map(|technique| technique.seconds)
            .sum()
    }
}
