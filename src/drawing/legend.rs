//! The words that go with a puzzle's drawing.

use itertools::Itertools;

use super::captions::{Family, Style, families};
use super::shown::{is_shown, mark, number};
use super::words::{instance, shape, statement, statements};
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{Geometry, Puzzle, Rule};

/// More places than this are no use to a reader.
const MAX_PLACES: usize = 100;

/// The sentences that go with the puzzle's drawing. There are none for a plain grid.
pub(crate) fn of(puzzle: &Puzzle) -> Vec<String> {
    let geometry = puzzle.geometry();
    let mut sentences = Vec::from_iter(shape(geometry));
    if puzzle.restrictions().is_some() {
        sentences.push("Each cell holds one of its small digits.".into());
    }
    let usual = || (geometry.stated_rules().iter()).filter(|rule| mark(rule) != Mark::Caption);
    let by_kind = usual().into_group_map_by(|rule| rule.kind);
    for (_, rules) in by_kind.into_iter().sorted_by_key(|&(kind, _)| kind) {
        let is_drawn = |rule: &&Rule| mark(rule) != Mark::None && is_shown(geometry, rule);
        let has_legend = rules.iter().any(is_drawn);
        sentences.extend(has_legend.then(|| of_kind(geometry, &rules)));
        let has_own_words = |rule: &Rule| {
            rule.name.is_some()
                || rule.sentence.is_some()
                || rule.formula.is_some() && !matches!(mark(rule), Mark::Cage(_))
        };
        let told = rules
            .iter()
            .filter(|rule| !has_legend || has_own_words(rule));
        let told = told
            .map(|rule| (statement(geometry, rule), rule.cells.first()))
            .collect_vec();
        let placed = told
            .iter()
            .filter_map(|(words, cell)| Some((words, cell.filter(|_| has_legend)?)));
        let places = placed.into_group_map();
        for words in told.iter().map(|(words, _)| words).unique() {
            sentences.push(match places.get(words) {
                None => words.clone(),
                Some(cells) => format!("At {}: {words}", cells.iter().unique().join(", ")),
            });
        }
    }
    sentences.extend(
        families(geometry)
            .iter()
            .map(|family| caption(geometry, family)),
    );
    sentences.extend(
        usual()
            .filter(|rule| !is_shown(geometry, rule))
            .map(|rule| {
                let (name, place) = (rule.kind.form().name, instance(geometry, rule));
                format!("Not clear from the picture is this {name}: {place}.")
            }),
    );
    sentences.into_iter().unique().collect()
}

/// The rules for another program's player, which shows our drawing: a sentence on each line.
pub(crate) fn for_player(puzzle: &Puzzle) -> String {
    opening(puzzle).into_iter().chain(of(puzzle)).join("\n")
}

/// The same for a program that draws each rule in its own way.
pub(crate) fn summaries(puzzle: &Puzzle) -> String {
    let geometry = puzzle.geometry();
    let rules = statements(geometry, puzzle.rules().iter())
        .into_iter()
        .map(|(words, _)| words);
    (opening(puzzle)
        .into_iter()
        .chain(shape(geometry))
        .chain(rules))
    .join("\n")
}

fn opening(puzzle: &Puzzle) -> Option<String> {
    shape(puzzle.geometry())
        .is_none()
        .then(|| "Normal sudoku rules apply.".into())
}

/// All the rules of one kind, told by what the picture shows of them.
fn of_kind(geometry: &Geometry, rules: &[&Rule]) -> String {
    let form = rules[0].kind.form();
    let is_plain = |rule: &&Rule| match form.look.mark {
        Mark::Arrow => rule.cells.len() == 1,
        _ => number(geometry, rule).is_none(),
    };
    let plain = (form.look.plain_legend).filter(|_| rules.iter().all(is_plain));
    let symbol = |digit: usize| geometry.symbol(digit as u8).to_string();
    (plain.unwrap_or(form.look.legend))
        .replace("{summary}", form.summary)
        .replace("{least}", &symbol(1))
        .replace("{greatest}", &symbol(geometry.size()))
        .replace("{gap}", &geometry.size().div_ceil(2).to_string())
}

/// A setter's sentence is taken to say where its rule holds, as far as the marks do not.
fn caption(geometry: &Geometry, family: &Family<'_>) -> String {
    let Family {
        words,
        rules,
        letter,
        ..
    } = family;
    let marks = match family.style {
        Style::Unmarked => String::new(),
        Style::Edges => format!("Mark {letter}, between two cells. "),
        Style::Lines => format!("Mark {letter}, at the start of a line. "),
        Style::Cells => format!("Mark {letter}, in cells. "),
        Style::Groups => format!("Marks {letter}1, {letter}2 and so on, each in a group. "),
    };
    let is_placed = |rule: &&Rule| {
        rule.sentence.is_some()
            || rule.rules.is_empty() && matches!(family.style, Style::Edges | Style::Lines)
    };
    if rules.iter().all(is_placed) {
        return marks + words;
    }
    let places = rules
        .iter()
        .take(MAX_PLACES)
        .map(|rule| instance(geometry, rule))
        .join("; ");
    let more =
        (rules.len() > MAX_PLACES).then(|| format!("; and {} more", rules.len() - MAX_PLACES));
    format!(
        "{marks}{words} It holds for {places}{}.",
        more.unwrap_or_default()
    )
}
