//! Rules without a usual drawing, such as a setter's own. Those that say the same share a letter,
//! which marks their cells and stands before their words in the legend.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::figure::{Figure, Layer, Point, Scene, Stroke, centre, middle, moved};
use super::shown::{is_beside, is_line, letter, mark};
use super::words::statement;
use crate::base::Paint;
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{Cell, Geometry, Rule, Selection};

const PAINTS: [Paint; 6] = [
    Paint::Yellow,
    Paint::Teal,
    Paint::Violet,
    Paint::Peach,
    Paint::Green,
    Paint::Red,
];
/// Where in a cell its letters stand.
const CORNERS: [Point; 3] = [[0.32, -0.32], [-0.32, 0.32], [0.32, 0.32]];

/// The rules that say the same of different cells.
pub(super) struct Family<'a> {
    pub(super) words: String,
    pub(super) rules: Vec<&'a Rule>,
    pub(super) style: Style,
    pub(super) letter: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Marks would cover the grid, and tell nothing.
    Unmarked,
    /// The letter stands between two cells.
    Edges,
    /// It stands at the start of a thin line.
    Lines,
    /// It stands in each cell.
    Cells,
    /// It does so with a number that tells one rule from another.
    Groups,
}

fn cells(rule: &Rule) -> Vec<Cell> {
    rule.all_cells().into_iter().unique().collect()
}

pub(super) fn families(geometry: &Geometry) -> Vec<Family<'_>> {
    let captioned = geometry
        .stated_rules()
        .iter()
        .filter(|rule| mark(rule) == Mark::Caption);
    let by_words = captioned
        .enumerate()
        .into_group_map_by(|(_, rule)| statement(geometry, rule));
    let (mut taken, mut letters) = (FxHashMap::<Cell, usize>::default(), (0..).map(letter));
    let family = |(words, rules): (String, Vec<(usize, _)>)| {
        let rules = rules.into_iter().map(|(_, rule)| rule).collect_vec();
        let mut style = style(geometry, &rules);
        let cornered = rules.iter().flat_map(|rule| cornered(rule, style)).counts();
        if (cornered.iter())
            .any(|(cell, count)| count + taken.get(cell).unwrap_or(&0) > CORNERS.len())
        {
            style = Style::Unmarked;
        }
        let mut letter = String::new();
        if style != Style::Unmarked {
            letter = letters.next().unwrap_or_default().to_uppercase();
            for (cell, count) in cornered {
                *taken.entry(cell).or_default() += count;
            }
        }
        Family {
            words,
            rules,
            style,
            letter,
        }
    };
    by_words
        .into_iter()
        .sorted_by_key(|(_, rules)| rules[0].0)
        .map(family)
        .collect()
}

fn style(geometry: &Geometry, rules: &[&Rule]) -> Style {
    let lists = rules.iter().map(|rule| cells(rule)).collect_vec();
    let grid = geometry.grid_cells().len();
    let is_pair = |cells: &Vec<Cell>| matches!(cells[..], [a, b] if a < b && is_beside(a, b));
    let is_path = |(rule, cells): (&&Rule, &Vec<Cell>)| {
        cells.len() > 1
            && rule.kind.form().cells != Selection::Set
            && rule.groups.is_empty()
            && is_line(cells)
    };
    match () {
        () if lists.iter().any(Vec::is_empty)
            || lists.iter().flatten().unique().count() >= grid =>
        {
            Style::Unmarked
        }
        () if lists.iter().all(is_pair) => Style::Edges,
        () if rules.iter().zip(&lists).all(is_path) => Style::Lines,
        () if lists.len() == 1 || lists.iter().all(|cells| cells.len() == 1) => Style::Cells,
        () => Style::Groups,
    }
}

/// The cells in whose corners the rule's letter stands.
fn cornered(rule: &Rule, style: Style) -> Vec<Cell> {
    let count = match style {
        Style::Unmarked | Style::Edges => 0,
        Style::Lines => 1,
        Style::Cells | Style::Groups => usize::MAX,
    };
    cells(rule).into_iter().take(count).collect()
}

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    let mut taken = FxHashMap::<Cell, usize>::default();
    let marked = families(geometry)
        .into_iter()
        .filter(|family| family.style != Style::Unmarked);
    for (family, &paint) in marked.zip(PAINTS.iter().cycle()) {
        for (rule, number) in family.rules.iter().zip(1..) {
            let path = if rule.rules.is_empty() {
                rule.cells.clone()
            } else {
                cells(rule)
            };
            let path = path.into_iter().map(centre);
            let mut text = family.letter.clone();
            match family.style {
                Style::Edges => badge(
                    scene,
                    middle(cells(rule).into_iter().map(centre)),
                    &text,
                    paint,
                ),
                Style::Lines => {
                    let start = centre(cells(rule)[0]);
                    scene.add(Layer::Lines, Figure::line(path, Stroke::new(paint, 0.09)));
                    scene.add(Layer::Lines, Figure::disc(start, 0.13, paint, None));
                }
                Style::Groups => text += &format!("{number}"),
                Style::Unmarked | Style::Cells => {}
            }
            for cell in cornered(rule, family.style) {
                let slot = taken.entry(cell).or_default();
                badge(
                    scene,
                    moved(centre(cell), CORNERS[*slot], 1.0),
                    &text,
                    paint,
                );
                *slot += 1;
            }
        }
    }
}

fn badge(scene: &mut Scene, at: Point, text: &str, paint: Paint) {
    let size = (0.31 / text.len() as f32).min(0.19);
    scene.add(Layer::Marks, Figure::disc(at, 0.14, paint, None));
    scene.add(Layer::Marks, Figure::text(at, size, text, Paint::Ink));
}
