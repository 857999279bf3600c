//! A study as a bar chart. It holds only the technique table's own words, so nothing needs escaping.

use itertools::Itertools;

use super::{StudyReport, TechniqueUse};
use crate::explain::Grade;

const MARGIN: usize = 16;
const LABEL_WIDTH: usize = 190;
const BAR_WIDTH: usize = 170;
/// A bar at its longest, and room for its figure.
const PANEL_WIDTH: usize = BAR_WIDTH + 72;
const ROW_HEIGHT: usize = 17;
const FIRST_ROW: usize = 104;

/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
fn colour(grade: Grade) -> &'static str {
    ["#009e73", "#56b4e9", "#0072b2", "#e69f00", "#cc79a7"][grade as usize]
}

fn text(x: f64, y: usize, attributes: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y}"{attributes}>{words}</text>"#)
}

fn bar(x: usize, y: usize, width: f64, fill: &str) -> String {
    let width = width.max(0.1);
    format!(r#"<rect x="{x}" y="{y}" width="{width:.1}" height="11" fill="{fill}"/>"#)
}

impl StudyReport {
    /// A chart of how many puzzles use each technique, how many are solved once it is added, and its
    /// share of the time. It leaves out those that were never used and took under 1% of the time.
    pub fn to_svg(&self) -> String {
        let notable_time = self.seconds().map(|total| total / 100.0);
        let is_shown =
            |technique: &&TechniqueUse| technique.steps > 0 || technique.seconds > notable_time;
        let shown = self.techniques.iter().filter(is_shown).collect_vec();
        let shares = |share: &dyn Fn(&TechniqueUse) -> f64| {
            shown.iter().map(|technique| share(technique)).collect_vec()
        };
        let mut panels = vec![
            (
                "Puzzles that use it",
                shares(&|technique| self.percent(technique.puzzles)),
            ),
            (
                "Solved with it and those above",
                shares(&|technique| self.percent(technique.solved)),
            ),
        ];
        if let Some(total) = self.seconds().filter(|&total| total > 0.0) {
            panels.push((
                "Share of the time",
                shares(&|technique| 100.0 * technique.seconds.unwrap_or(0.0) / total),
            ));
        }
        let left = MARGIN + LABEL_WIDTH;
        let (width, height) = (
            left + panels.len() * PANEL_WIDTH,
            FIRST_ROW + shown.len() * ROW_HEIGHT + MARGIN,
        );
        let row_top = |row: usize| FIRST_ROW + row * ROW_HEIGHT;

        let mut parts = vec![
            format!(
                r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" fill="#222">"##
            ),
            r##"<rect width="100%" height="100%" fill="#fff"/>"##.into(),
            text(
                MARGIN as f64,
                28,
                r#" font-size="15" font-weight="bold""#,
                "Techniques, from the easiest",
            ),
            text(MARGIN as f64, 46, "", &self.headline()),
        ];
        for (index, grade) in shown
            .iter()
            .map(|technique| technique.grade)
            .dedup()
            .enumerate()
        {
            let x = MARGIN + index * 80;
            parts.extend([
                bar(x, 57, 11.0, colour(grade)),
                text(x as f64 + 16.0, 67, "", &grade.to_string()),
            ]);
        }
        for (row, technique) in shown.iter().enumerate() {
            parts.push(text(
                left as f64 - 8.0,
                row_top(row) + 10,
                r#" text-anchor="end""#,
                technique.id,
            ));
        }
        for (index, (title, percents)) in panels.into_iter().enumerate() {
            let x = left + index * PANEL_WIDTH;
            parts.push(text(
                x as f64,
                FIRST_ROW - 10,
                r#" font-weight="bold""#,
                title,
            ));
            for (row, (technique, percent)) in shown.iter().zip(percents).enumerate() {
                let figure = if percent > 0.0 && percent < 0.05 {
                    "&lt;0.1%".into()
                } else {
                    format!("{percent:.1}%")
                };
                parts.extend([
                    bar(x, row_top(row), BAR_WIDTH as f64, "#f0f0f0"),
                    bar(
                        x,
                        row_top(row),
                        percent / 100.0 * BAR_WIDTH as f64,
                        colour(technique.grade),
                    ),
                    text(
                        (x + BAR_WIDTH + 48) as f64,
                        row_top(row) + 10,
                        r#" text-anchor="end""#,
                        &figure,
                    ),
                ]);
            }
        }
        parts.push("</svg>\n".into());
        parts.join("\n")
    }
}
