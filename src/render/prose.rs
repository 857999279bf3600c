//! Steps as numbered paragraphs.

use itertools::Itertools;

use super::document::{Document, Illustration, Medium, Paragraph, Suggestion};
use super::scene::{Scene, Symbols};
use super::statement;
use super::terminal::{self, Label, Screen};
use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{Boxes, CellId, Puzzle};

const SINGLES_PER_PARAGRAPH: usize = 9;

/// On pages, steps are drawn until their pictures hold this many shapes, which is over 150
/// pictures of a 9x9 or a few megabytes. The key steps are drawn regardless.
const MOST_SHAPES: usize = 40_000;

const PLAIN_LEGEND: &str = "\n* marks the pattern, and the digits after - are removed.";

/// Steps that follow one another from `board`. Runs of singles are folded, and the other steps
/// are drawn where the medium can.
pub(crate) fn steps(document: &mut Document, board: Board<'_>, steps: &[Step]) {
    steps_with_keys(document, board, steps, &[]);
}

/// As [`steps`]. Pages point out the steps with these numbers.
pub(crate) fn steps_with_keys(
    document: &mut Document,
    mut board: Board<'_>,
    steps: &[Step],
    keys: &[usize],
) {
    let is_paged = document.medium == Medium::Pages;
    // Where all steps are forced cells, pages draw the first as an example of them.
    let are_singles = steps.iter().all(|step| step.brief.is_some());
    let (example, rest) = steps.split_at(usize::from(is_paged && are_singles).min(steps.len()));
    let (mut number, mut shapes) = (1, 0);
    for run in example.chunks(1).chain(runs(rest)) {
        if let [step] = run {
            let is_key = is_paged && keys.contains(&number);
            let is_drawn =
                is_key || number <= example.len() || step.brief.is_none() && shapes < MOST_SHAPES;
            let picture = is_drawn
                .then(|| picture(document.medium, &board, step))
                .flatten();
            shapes += picture
                .as_ref()
                .map_or(0, |picture| picture.scene.figures().count());
            let note = if is_key { " (key step)" } else { "" };
            document.block(
                format!("{number}. {}{note}", step.name),
                told(step, picture),
            );
        } else {
            let title = format!("{number}-{}. Forced cells", number + run.len() - 1);
            document.block(title, vec![Paragraph::Text(list_of_singles(&board, run))]);
        }
        run.iter().for_each(|step| board.replay(step));
        number += run.len();
    }
    if steps.iter().any(|step| step.abridged) {
        document.suggestions.push(Suggestion::WholeTrials);
    }
}

/// The steps of each paragraph: one, or a few singles.
fn runs(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    let runs = steps.chunk_by(|a, b| a.brief.is_some() && b.brief.is_some());
    runs.flat_map(|run| run.chunks(SINGLES_PER_PARAGRAPH))
}

/// One step in full, under a title of the caller's.
pub(crate) fn titled_step(document: &mut Document, board: &Board<'_>, step: &Step, title: &str) {
    let picture = step
        .brief
        .is_none()
        .then(|| picture(document.medium, board, step));
    document.block(title, told(step, picture.flatten()));
}

fn told(step: &Step, picture: Option<Illustration>) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::Text(step.text.clone())];
    let lines = step.lines.iter();
    paragraphs.extend(lines.map(|line| Paragraph::Item(line.depth, line.text.clone())));
    paragraphs.extend(step.notation.clone().map(Paragraph::Code));
    paragraphs.extend(picture.map(Paragraph::Picture));
    paragraphs
}

fn picture(medium: Medium, board: &Board<'_>, step: &Step) -> Option<Illustration> {
    let puzzle = board.puzzle();
    let (scene, plain) = match medium {
        Medium::Text(Screen::None) => return None,
        Medium::Text(screen) => (Scene::default(), terminal::step(board, step, screen)),
        Medium::Pages => (
            Scene::of(puzzle)
                .with_board(board, Symbols::Digits)
                .with_step(puzzle, step),
            terminal::step(board, step, Screen::Plain) + PLAIN_LEGEND,
        ),
    };
    Some(Illustration {
        scene,
        plain,
        description: step.name.into(),
        has_candidates: true,
    })
}

fn list_of_singles(board: &Board<'_>, run: &[Step]) -> String {
    let mut list = String::with_capacity(64 * run.len());
    for step in run {
        let (placed, brief) = (step.place[0], step.brief.as_deref().unwrap_or_default());
        let symbol = board.geometry().symbol(placed.digit);
        list += if list.is_empty() { "" } else { ", " };
        list += &format!("{}\u{a0}=\u{a0}{symbol}\u{a0}(", placed.cell);
        list.extend(
            brief
                .chars()
                .map(|own| if own == ' ' { '\u{a0}' } else { own }),
        );
        list.push(')');
    }
    list + "."
}

/// The paragraphs that a reader needs beside a grid of digits: the regions, the grids, and those
/// of the rules on cells whose index is wanted. There are none for a plain puzzle.
pub(crate) fn rules(document: &mut Document, puzzle: &Puzzle, is_wanted: impl Fn(usize) -> bool) {
    let geometry = puzzle.geometry();
    let notes = [
        statement::shape(geometry),
        statement::grid_numbers(puzzle.shape()),
    ];
    notes
        .into_iter()
        .flatten()
        .for_each(|text| document.say(text));
    if let Boxes::Regions(regions) = puzzle.shape().boxes() {
        let number = |cell: CellId| {
            regions
                .iter()
                .position(|region| region.contains(&geometry.cell(cell)))
        };
        let map = terminal::grid(geometry, |cell| {
            Label::plain(number(cell).map(|index| index + 1).iter().join(""))
        });
        document.say("The regions' numbers:");
        document.code(map);
    }
    let rules = puzzle.rules().iter().enumerate();
    let wanted = rules
        .filter(|&(index, rule)| rule.cells.is_empty() && rule.rules.is_empty() || is_wanted(index))
        .map(|(_, rule)| rule);
    for (words, places) in statement::statements(geometry, wanted) {
        document.say(words);
        if !places.is_empty() {
            document.push(Paragraph::Terms(places));
        }
    }
}

/// As [`rules`], with the rules that some steps use.
pub(crate) fn rules_of_steps<'a>(
    document: &mut Document,
    puzzle: &Puzzle,
    steps: impl Iterator<Item = &'a Step> + Clone,
) {
    if steps.clone().next().is_none() {
        return;
    }
    rules(document, puzzle, |index| {
        let (id, name) = (
            format!("rule{}", index + 1),
            puzzle.rules()[index].to_string(),
        );
        steps
            .clone()
            .any(|step| step.because.contains(&id) || step.to_string().contains(&name[1..]))
    })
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
