//! The pages that teach the rules which a book uses.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::base::Arranged;
use crate::drawing::figure::centre;
use crate::drawing::{legend, words};
use crate::explain::Words;
use crate::generate::variant_names;
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{Boxes, Puzzle, Rule, Selection, Shape};
use crate::render::document::{Document, Illustration, Medium, Paragraph};
use crate::render::scene::{Figure, Layer, Paint, Scene, Stroke, Symbols};
use crate::render::statement;

/// In black ink these are all greys.
const COLOURS: [&str; 9] = [
    "blue", "green", "orange", "peach", "purple", "red", "teal", "violet", "yellow",
];

/// The side of a sample, in cells of a document's usual size.
const LARGEST_SAMPLE: f32 = 4.5;

pub(super) struct HowTo {
    pub(super) document: Document,
    /// The sentences that need not stand below each puzzle.
    told: BTreeSet<String>,
}

impl HowTo {
    pub(super) fn new(puzzles: &[&Puzzle], symbols: Symbols, notes: String) -> Self {
        let mut how_to = Self {
            document: Document::new(Medium::Pages),
            told: BTreeSet::new(),
        };
        how_to.document.title = "How to play".into();
        let symbols_of = |puzzle: &&Puzzle| {
            let (geometry, size) = (puzzle.geometry(), puzzle.size() as u8);
            let last_letter = char::from(b'A' + size - 1);
            let range = match (symbols, geometry.symbol(1), geometry.symbol(size)) {
                (Symbols::Letters, ..) => format!("a letter from A to {last_letter}"),
                (Symbols::Colours, ..) => format!("one of {} shapes", Words::number(size.into())),
                (_, first, last) if last.is_ascii_digit() => {
                    format!("a digit from {first} to {last}")
                }
                (_, first, last) => {
                    format!("a digit from {first} to 9 or a letter from A to {last}")
                }
            };
            (size, range)
        };
        let ranges = puzzles
            .iter()
            .map(symbols_of)
            .arranged()
            .dedup()
            .collect_vec();
        let filling = match &ranges[..] {
            [(_, range)] => range.clone(),
            _ => Words::list(
                ranges
                    .iter()
                    .map(|(size, range)| format!("{range} in a {size}×{size} grid")),
                "and",
            ),
        };
        how_to.document.say(format!(
            "Fill each empty cell with {filling}, so that none repeats in a row, in a column, or in a box with a heavy border."
        ));
        how_to.document.say(
            "Every puzzle has exactly one solution. To begin, look for a cell in which only one \
             entry fits, or for an entry that has only one place left in a row, a column or a box. \
             When that stops working, pencil in what each cell can still hold, and strike out what you can.",
        );
        how_to.document.say(notes);
        if let Some(puzzle) = puzzles
            .iter()
            .find(|puzzle| *puzzle.shape() == Shape::square(9))
        {
            let scene = three_houses(puzzle.shape(), symbols);
            how_to.document.block("A row, a column and a box", vec![
                Paragraph::Text("Each of the three shaded groups holds every entry once. So do all the other rows, columns and boxes.".into()),
                Paragraph::Picture(Illustration { scene, ..Illustration::default() }),
            ]);
        }
        how_to.teach_shapes(puzzles);
        how_to.teach_rules(puzzles);
        how_to
    }

    fn teach_shapes(&mut self, puzzles: &[&Puzzle]) {
        for puzzle in puzzles {
            if let Some(sentence) =
                words::shape(puzzle.geometry()).filter(|own| self.told.insert(own.clone()))
            {
                self.document.block(
                    Words::capital(&shape_names(puzzle).join(", ")),
                    vec![Paragraph::Text(sentence)],
                );
            }
        }
    }

    /// Each kind of rule, by its first use. A setter's own rule is told below its puzzle.
    fn teach_rules(&mut self, puzzles: &[&Puzzle]) {
        let uses = puzzles
            .iter()
            .flat_map(|&puzzle| puzzle.rules().iter().map(move |rule| (puzzle, rule.kind)));
        for (puzzle, kind) in uses
            .filter(|(_, kind)| !kind.form().implied)
            .unique_by(|&(_, kind)| kind)
        {
            let blank = vec![0; puzzle.given_digits().len()];
            let only = |rules: Vec<Rule>| Puzzle::new(puzzle.shape().clone(), rules, &blank).ok();
            let rules = puzzle
                .rules()
                .iter()
                .filter(|rule| rule.kind == kind)
                .cloned()
                .collect_vec();
            let mark = kind.form().look.mark;
            let Some(alone) = only(rules.clone()).filter(|_| mark != Mark::Caption) else {
                continue;
            };
            let is_shape =
                |sentence: &String| Some(sentence) == words::shape(puzzle.geometry()).as_ref();
            let Some(sentence) = legend::of(&alone).into_iter().find(|own| !is_shape(own)) else {
                continue;
            };
            let typical = rules
                .into_iter()
                .min_by_key(|rule| (rule.cells.len() + rule.others.len()).abs_diff(3));
            let example = typical
                .filter(|_| mark != Mark::None)
                .and_then(|rule| only(vec![rule]));
            let picture = example.map(|example| {
                Paragraph::Picture(Illustration {
                    scene: sample(&example),
                    ..Illustration::default()
                })
            });
            let paragraphs = [Paragraph::Text(in_black(&sentence))]
                .into_iter()
                .chain(picture);
            self.document
                .block(Words::capital(kind.form().name), paragraphs.collect());
            self.told.insert(sentence);
        }
    }

    /// What a reader of this puzzle must know beyond these pages. `name` says which of them apply.
    pub(super) fn caption(&self, puzzle: &Puzzle, symbols: Symbols) -> String {
        let mut rest = statement::of_picture(puzzle, symbols);
        let told = legend::of(puzzle)
            .into_iter()
            .filter(|sentence| self.told.contains(sentence));
        told.for_each(|sentence| rest = rest.replacen(&sentence, "", 1));
        let names = rule_names(puzzle);
        let names = (!names.is_empty()).then(|| Words::capital(&names.join(", ")) + ".");
        in_black(
            &names
                .into_iter()
                .chain([rest])
                .join(" ")
                .split_whitespace()
                .join(" "),
        )
    }
}

/// A 9x9 with one row, one column and one box filled in.
fn three_houses(shape: &Shape, symbols: Symbols) -> Scene {
    const ORDER: [u8; 9] = [5, 3, 8, 1, 9, 6, 2, 7, 4];
    let digit =
        |(row, column): (usize, usize)| match row == 1 || column == 7 || row > 5 && column < 3 {
            true => ORDER[(3 * row + row / 3 + column) % 9],
            false => 0,
        };
    let digits = itertools::iproduct!(0..9, 0..9).map(digit).collect_vec();
    let example = Puzzle::new(shape.clone(), Vec::new(), &digits).expect("81 digits up to 9");
    let mut scene = Scene::of(&example).with_digits(&example, &digits, symbols);
    for (cell, _) in example
        .cells()
        .into_iter()
        .zip(digits)
        .filter(|&(_, digit)| digit != 0)
    {
        scene.add(
            Layer::Shading,
            Figure::rectangle(centre(cell), [1.0; 2], Paint::Shade),
        );
    }
    scene
}

fn in_black(text: &str) -> String {
    let pieces = text.split_inclusive(|symbol: char| !symbol.is_alphabetic());
    let grey = |piece: &str| {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
        match COLOURS.contains(&word.to_lowercase().as_str()) {
            true if word.starts_with(char::is_uppercase) => piece.replace(word, "Grey"),
            true => piece.replace(word, "grey"),
            false => piece.into(),
        }
    };
    pieces.map(grey).collect()
}

fn shape_names(puzzle: &Puzzle) -> Vec<String> {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let grids = match shape.layout() {
        _ if shape.grids().len() == 1 => None,
        Some(layout) => Some(layout.to_string()),
        None => Some("overlapping grids".into()),
    };
    let boxes = match shape.boxes() {
        Boxes::Regions(_) => Some("jigsaw".into()),
        Boxes::None => Some("no boxes".into()),
        _ => None,
    };
    [(size != 9).then(|| format!("{size}×{size}")), grids, boxes]
        .into_iter()
        .flatten()
        .collect()
}

fn rule_names(puzzle: &Puzzle) -> Vec<String> {
    let kinds = puzzle
        .rules()
        .iter()
        .filter(|rule| rule.name.is_none())
        .map(|rule| rule.kind);
    let own = puzzle
        .rules()
        .iter()
        .filter_map(|rule| rule.name.clone())
        .unique();
    let kinds = kinds
        .filter(|kind| !kind.form().implied)
        .arranged()
        .dedup()
        .collect();
    (variant_names(kinds)
        .into_iter()
        .map(String::from)
        .chain(own))
    .collect()
}

/// What kind of puzzle this is, as the title of a section.
pub(super) fn kind(puzzle: &Puzzle) -> String {
    let mut names = shape_names(puzzle);
    names.extend(puzzle.restrictions().map(|_| "sukaku".into()));
    match &rule_names(puzzle)[..] {
        [_, _, _, _, _, ..] => names.push("mixed rules".into()),
        rules => names.extend_from_slice(rules),
    }
    match names.is_empty() {
        true => "Classic".into(),
        false => Words::capital(&names.join(", ")),
    }
}

/// The drawing of a puzzle's one rule, on its own cells alone if it has any.
fn sample(example: &Puzzle) -> Scene {
    let (whole, rule) = (Scene::of(example), &example.rules()[0]);
    let shown = if rule.kind.form().cells == Selection::Ray {
        3
    } else {
        usize::MAX
    };
    let cells = rule
        .cells
        .iter()
        .chain(&rule.others)
        .take(shown)
        .collect_vec();
    let is_kept = |(layer, _): &&(Layer, Figure)| {
        cells.is_empty() || ![Layer::Paper, Layer::Grid].contains(layer)
    };
    let mut figures = whole.figures().filter(is_kept).cloned().collect_vec();
    figures.extend(cells.iter().map(|&&cell| {
        let [x, y] = centre(cell);
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        let corners = corners.map(|[across, down]| [x + across, y + down]);
        (
            Layer::Grid,
            Figure::ring(corners.into(), Stroke::new(Paint::Hairline, 0.018).square()),
        )
    }));
    let points = figures
        .iter()
        .flat_map(|(_, figure)| figure.bounds())
        .collect_vec();
    let [across, down] = [0, 1].map(|axis| {
        let ends = points.iter().map(|point| point[axis]).minmax();
        ends.into_option().unwrap_or_default()
    });
    let scale = (LARGEST_SAMPLE / (across.1 - across.0).max(down.1 - down.0)).min(1.3);
    let place = |point: &mut [f32; 2]| {
        *point = [(point[0] - across.0) * scale, (point[1] - down.0) * scale]
    };
    let resize = |stroke: &mut Stroke| {
        (stroke.width, stroke.dash) = (stroke.width * scale, stroke.dash * scale)
    };
    let mut scene = Scene::default();
    for (layer, mut figure) in figures {
        match &mut figure {
            Figure::Path { points, stroke, .. } => {
                points.iter_mut().for_each(place);
                stroke.iter_mut().for_each(resize);
            }
            Figure::Circle {
                centre,
                radius,
                stroke,
                ..
            } => {
                place(centre);
                *radius *= scale;
                stroke.iter_mut().for_each(resize);
            }
            Figure::Text { centre, size, .. } => {
                place(centre);
                *size *= scale;
            }
        }
        scene.add(layer, figure);
    }
    scene
}
