//! Steps as forums post them: pencil-mark grids, and a line in Eureka notation for each step.

use itertools::Itertools;

use super::document::Document;
use super::terminal::{self, Screen};
use crate::explain::{Board, Grade, Technique};
use crate::proof::Step;
use crate::puzzle::{Candidate, Geometry};

/// "r1c2=5, r4c4<>7".
fn result(geometry: &Geometry, step: &Step) -> String {
    let write = |candidate: &Candidate, sign: &str| {
        format!(
            "{}{sign}{}",
            candidate.cell,
            geometry.symbol(candidate.digit)
        )
    };
    let placed = step.place.iter().map(|candidate| write(candidate, "="));
    let removed = step.remove.iter().map(|candidate| write(candidate, "<>"));
    match step.contradiction {
        true => "contradiction".into(),
        false => placed.chain(removed).join(", "),
    }
}

/// A step beyond the basics comes with the grid that it starts from. One that is no chain has no
/// notation, and keeps its words.
pub(super) fn steps(document: &mut Document, mut board: Board<'_>, steps: &[Step]) {
    let geometry = board.geometry();
    for run in steps.chunk_by(|a, b| a.brief.is_some() && b.brief.is_some()) {
        let step = &run[0];
        let mut lines = Vec::new();
        if Technique::named(step.technique)
            .is_some_and(|technique| technique.grade() > Grade::Medium)
        {
            lines.push(format!(
                "[code]\n{}\n[/code]",
                terminal::step(&board, step, Screen::Plain)
            ));
        }
        match (&step.brief, &step.notation) {
            (Some(_), _) => {
                let singles = run.iter().map(|single| result(geometry, single)).join(", ");
                lines.push(format!("Singles: {singles}"));
            }
            (_, Some(notation)) => lines.push(format!("{}: {notation}", step.name)),
            _ => {
                lines.push(format!(
                    "{}: {} => {}",
                    step.name,
                    step.observation,
                    result(geometry, step)
                ));
                lines.extend(
                    step.lines
                        .iter()
                        .map(|line| "  ".repeat(line.depth + 1) + &line.text),
                );
            }
        }
        document.code(lines.join("\n"));
        run.iter().for_each(|step| board.replay(step));
    }
}
