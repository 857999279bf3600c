//! A study as text.

use std::fmt;

use itertools::Itertools;

use super::{StudyReport, TechniqueUse};

impl StudyReport {
    /// How many puzzles were studied, solved and left out.
    pub(super) fn headline(&self) -> String {
        let noun = if self.puzzles == 1 {
            "puzzle"
        } else {
            "puzzles"
        };
        let mut text = format!("{} {noun} studied, {} solved.", self.puzzles, self.solved);
        for (count, why) in [
            (self.improper, "without exactly one solution"),
            (self.out_of_time, "out of time"),
        ] {
            if count > 0 {
                text += &format!(" Left out: {count} {why}.");
            }
        }
        text
    }

    fn row(&self, technique: &TechniqueUse) -> Vec<String> {
        let mut row = vec![
            technique.id.into(),
            technique.grade.to_string(),
            technique.steps.to_string(),
            technique.puzzles.to_string(),
            technique.adds.to_string(),
            format!("{:.1}%", self.percent(technique.solved)),
            technique
                .needed
                .map_or("-".into(), |needed| needed.to_string()),
        ];
        row.extend(
            technique
                .seconds
                .map(|seconds| format!("{:.1}", seconds * 1e3)),
        );
        row
    }
}

/// Writes columns under their headings: the first `worded` flush left, the rest flush right.
fn write_table(
    f: &mut fmt::Formatter<'_>,
    headings: &[&str],
    worded: usize,
    rows: Vec<Vec<String>>,
) -> fmt::Result {
    let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
    let rows = [vec![headings], rows].concat();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    for row in &rows {
        let cell = |(column, text): (usize, &String)| {
            let width = width(column);
            if column < worded {
                format!("{text:width$}")
            } else {
                format!("{text:>width$}")
            }
        };
        write!(f, "\n{}", row.iter().enumerate().map(cell).join("  "))?;
    }
    Ok(())
}

/// Writes a paragraph that fits a terminal.
fn write_wrapped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let mut used = 0;
    f.write_str("\n\n")?;
    for word in text.split(' ') {
        if used + word.len() >= 80 {
            f.write_str("\n")?;
            used = 0;
        }
        let gap = if used == 0 { "" } else { " " };
        used += gap.len() + word.len();
        write!(f, "{gap}{word}")?;
    }
    Ok(())
}

impl fmt::Display for StudyReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline())?;
        if self.puzzles == 0 {
            return Ok(());
        }
        let mut headings = vec![
            "technique",
            "grade",
            "steps",
            "puzzles",
            "adds",
            "solved",
            "needed",
        ];
        headings.extend(self.seconds().map(|_| "ms"));
        writeln!(f)?;
        write_table(
            f,
            &headings,
            2,
            self.techniques
                .iter()
                .map(|technique| self.row(technique))
                .collect(),
        )?;
        write_wrapped(
            f,
            "The easiest step is always taken. adds: puzzles that the techniques above it do not solve, but do with it; \
             solved: the running total; needed: puzzles below extreme that would have a higher grade without it.",
        )?;
        for (title, is_used) in [
            ("Used, but redundant (any one of them can go)", true),
            ("Never used", false),
        ] {
            let listed =
                |technique: &&TechniqueUse| technique.redundant && (technique.steps > 0) == is_used;
            let ids = self
                .techniques
                .iter()
                .filter(listed)
                .map(|technique| technique.id)
                .join(", ");
            if !ids.is_empty() {
                write_wrapped(f, &format!("{title}: {ids}."))?;
            }
        }

        let always = if self.in_every_combination.is_empty() {
            String::new()
        } else {
            format!(", each with {}", self.in_every_combination.join(", "))
        };
        write_wrapped(
            f,
            &format!(
                "Combinations{always}. One that solves no more than a part of it is left out."
            ),
        )?;
        writeln!(f)?;
        let rows = self
            .combinations
            .iter()
            .filter(|combination| !combination.redundant)
            .map(|combination| {
                let name = if combination.groups.is_empty() {
                    "(nothing more)".into()
                } else {
                    combination.groups.join(" + ")
                };
                vec![
                    name,
                    combination.solved.to_string(),
                    format!("{:.1}%", self.percent(combination.solved)),
                ]
            });
        write_table(f, &["combination", "solved", "share"], 1, rows.collect())
    }
}
