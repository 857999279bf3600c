//! Steps as numbered paragraphs.

use anstyle::Style;
use itertools::Itertools;

use super::statement;
use super::terminal::{self, Label, Screen};
use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{Boxes, CellId, Puzzle};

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
    for run in runs(steps) {
        paragraphs.push(match run {
            [step] => one_step(&board, step, number, screen),
            _ => format!(
                "{}\n{}",
                heading(&title_of_singles(run, number), screen),
                wrap(&list_of_singles(&board, run), INDENT, INDENT)
            ),
        });
        run.iter().for_each(|step| board.replay(step));
        number += run.len();
    }
    paragraphs
}

/// The steps of each paragraph: one, or a few singles.
pub(crate) fn runs(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    let runs = steps.chunk_by(|a, b| a.brief.is_some() && b.brief.is_some());
    runs.flat_map(|run| run.chunks(SINGLES_PER_PARAGRAPH))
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

pub(crate) fn title_of_singles(run: &[Step], first: usize) -> String {
    format!("{first}-{}. Forced cells", first + run.len() - 1)
}

pub(crate) fn list_of_singles(board: &Board<'_>, run: &[Step]) -> String {
    let short = |step: &Step| {
        let (placed, brief) = (step.place[0], step.brief.as_deref().unwrap_or_default());
        format!(
            "{} = {} ({brief})",
            placed.cell,
            board.geometry().symbol(placed.digit)
        )
        .replace(' ', "\u{a0}")
    };
    run.iter().map(short).join(", ") + "."
}

/// The paragraphs that a reader needs beside a grid of digits: the regions, the grids, and those
/// of the rules on cells whose index is wanted. There are none for a plain puzzle.
pub(crate) fn rules(puzzle: &Puzzle, is_wanted: impl Fn(usize) -> bool) -> Vec<String> {
    let geometry = puzzle.geometry();
    let mut paragraphs = Vec::from_iter(statement::shape(geometry).map(|text| paragraph(&text)));
    paragraphs.extend(statement::grid_numbers(puzzle.shape()).map(|text| paragraph(&text)));
    if let Boxes::Regions(regions) = puzzle.shape().boxes() {
        let number = |cell: CellId| {
            regions
                .iter()
                .position(|region| region.contains(&geometry.cell(cell)))
        };
        let map = terminal::grid(geometry, |cell| {
            Label::plain(number(cell).map(|index| index + 1).iter().join(""))
        });
        paragraphs.push(format!("The regions' numbers:\n{map}"));
    }
    let rules = puzzle.rules().iter().enumerate();
    let wanted = rules
        .filter(|&(index, rule)| rule.cells.is_empty() || is_wanted(index))
        .map(|(_, rule)| rule);
    for (kind, rules) in &wanted
        .sorted_by_key(|rule| rule.kind)
        .chunk_by(|rule| rule.kind)
    {
        let places = rules
            .filter(|rule| !rule.cells.is_empty())
            .map(|rule| statement::instance(geometry, rule));
        let lines = [paragraph(kind.form().summary)]
            .into_iter()
            .chain(columns(&places.collect_vec()));
        paragraphs.push(lines.collect_vec().join("\n"));
    }
    paragraphs
}

/// As [`rules`], with the rules that some steps use.
pub(crate) fn rules_of_steps<'a>(
    puzzle: &Puzzle,
    steps: impl Iterator<Item = &'a Step> + Clone,
) -> Vec<String> {
    if steps.clone().next().is_none() {
        return Vec::new();
    }
    rules(puzzle, |index| {
        let (id, name) = (
            format!("rule{}", index + 1),
            puzzle.rules()[index].to_string(),
        );
        steps
            .clone()
            .any(|step| step.because.contains(&id) || step.to_string().contains(&name[1..]))
    })
}

/// Indented lines that hold as many of the texts as fit side by side.
fn columns(texts: &[String]) -> Vec<String> {
    const GAP: usize = 3;
    let width = texts.iter().map(String::len).max().unwrap_or(0) + GAP;
    let line = |row: &[String]| match row {
        [text] => wrap(text, INDENT, INDENT + 2),
        _ => {
            " ".repeat(INDENT)
                + row
                    .iter()
                    .map(|text| format!("{text:width$}"))
                    .join("")
                    .trim_end()
        }
    };
    texts
        .chunks(((WIDTH - INDENT + GAP) / width).max(1))
        .map(line)
        .collect()
}

/// A sentence, after a space, on how steps are drawn.
pub(crate) fn key_to_pictures(screen: Screen) -> &'static str {
    match screen {
        Screen::None => "",
        Screen::Plain => {
            " In the pictures * marks the pattern, and the digits after - are removed."
        }
        Screen::Colour => " In the pictures the pattern is green and cyan, and removals are red.",
    }
}
