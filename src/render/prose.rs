//! Steps as numbered paragraphs.

use anstyle::Style;
use itertools::Itertools;

use super::terminal::{self, Screen};
use crate::Step;
use crate::explain::Board;

const WIDTH: usize = 80;
const INDENT: usize = 4;
const SINGLES_PER_PARAGRAPH: usize = 9;
/// Deeper trials keep this indent, so that their lines still have room.
const DEEPEST_INDENT: usize = 40;

/// Wraps a paragraph. A no-break space holds its neighbours together, and prints as a space.
pub(crate) fn wrap(text: &str, first_indent: usize, indent: usize) -> String {
    let mut wrapped = " ".repeat(first_indent);
    let mut column = first_indent;
    for (index, word) in text.split(' ').enumerate() {
        let length = word.chars().count();
        if index > 0 && column + 1 + length > WIDTH {
            wrapped = wrapped + "\n" + &" ".repeat(indent);
            column = indent;
        } else if index > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped += &word.replace('\u{a0}', " ");
        column += length;
    }
    wrapped
}

/// Wraps a paragraph that has no indent.
pub(crate) fn paragraph(text: &str) -> String {
    wrap(text, 0, 0)
}

pub(crate) fn heading(text: &str, screen: Screen) -> String {
    let bold = if screen == Screen::Colour {
        Style::new().bold()
    } else {
        Style::new()
    };
    format!("{bold}{text}{bold:#}")
}

/// The paragraphs of steps that follow one another from `board`. Runs of singles are folded, and
/// on a terminal each other step is drawn.
pub(crate) fn steps(mut board: Board<'_>, steps: &[Step], screen: Screen) -> Vec<String> {
    let mut paragraphs = Vec::new();
    let mut number = 1;
    let runs = steps.chunk_by(|a, b| a.brief.is_some() && b.brief.is_some());
    for run in runs.flat_map(|run| run.chunks(SINGLES_PER_PARAGRAPH)) {
        paragraphs.push(match run {
            [step] => one_step(&board, step, number, screen),
            _ => singles(&board, run, number, screen),
        });
        run.iter().for_each(|step| board.replay(step));
        number += run.len();
    }
    paragraphs
}

/// One step in full.
pub(crate) fn one_step(board: &Board<'_>, step: &Step, number: usize, screen: Screen) -> String {
    titled_step(board, step, &format!("{number}. {}", step.name), screen)
}

/// One step in full, under a title of the caller's.
pub(crate) fn titled_step(board: &Board<'_>, step: &Step, title: &str, screen: Screen) -> String {
    let mut lines = vec![heading(title, screen), wrap(&step.text, INDENT, INDENT)];
    for line in &step.lines {
        let indent = (INDENT + 2 + 2 * line.depth).min(DEEPEST_INDENT);
        lines.push(wrap(&line.text, indent, indent + 1));
    }
    lines.extend(
        step.notation
            .iter()
            .map(|notation| wrap(notation, INDENT, INDENT + 2)),
    );
    if screen != Screen::None && step.brief.is_none() {
        lines.push(String::new());
        lines.extend(
            terminal::step(board, step, screen)
                .lines()
                .map(|line| format!("  {line}")),
        );
    }
    lines.join("\n")
}

fn singles(board: &Board<'_>, run: &[Step], first: usize, screen: Screen) -> String {
    let short = |step: &Step| {
        let (placed, brief) = (step.place[0], step.brief.as_deref().unwrap_or_default());
        format!(
            "{} = {} ({brief})",
            placed.cell,
            board.geometry().symbol(placed.digit)
        )
        .replace(' ', "\u{a0}")
    };
    let title = format!("{first}-{}. Forced cells", first + run.len() - 1);
    format!(
        "{}\n{}.",
        heading(&title, screen),
        wrap(&run.iter().map(short).join(", "), INDENT, INDENT)
    )
}
