//! What can be told from words: comments, statistics, and talk of rules.

use itertools::Itertools;

use crate::puzzle::{Boxes, Puzzle, Shape};

/// How a word about a rule starts, and part of the id of the rules that answer it. An empty part
/// is answered by any rule or unusual shape.
const RULE_WORDS: &[(&str, &str)] = &[
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("knight", "knight"),
    ("antiknight", "knight"),
    ("antiking", "king"),
    ("kingsmove", "king"),
    ("consecutive", "consecutive"),
    ("nonconsecutive", "consecutive"),
    ("thermo", "thermo"),
    ("sandwich", "sandwich"),
    ("renban", "renban"),
    ("whisper", "whisper"),
    ("palindrom", "palindrome"),
    ("disjoint", "disjoint"),
    ("arrow", "arrow"),
    ("killer", ""),
    ("cage", ""),
    ("jigsaw", ""),
    ("irregular", ""),
    ("squiggly", ""),
    ("nonomino", ""),
    ("region", ""),
    ("windoku", ""),
    ("hyper", ""),
    ("kropki", ""),
    ("skyscraperclue", ""),
    ("samurai", ""),
    ("gattai", ""),
    ("futoshiki", ""),
    ("inequalit", ""),
    ("greaterthan", ""),
    ("oddeven", ""),
    ("evenodd", ""),
    ("asterisk", ""),
    ("girandola", ""),
    ("argyle", ""),
    ("centerdot", ""),
    ("centredot", ""),
    ("entrop", ""),
    ("chess", ""),
    ("adjacent", ""),
    ("orthogonal", ""),
    ("neighbo", ""),
    ("shaded", ""),
    ("sumto", ""),
    ("addupto", ""),
    ("latinsquare", ""),
    ("extrarule", ""),
    ("additionalrule", ""),
    ("specialrule", ""),
];
/// With these alone, no more can be said than the rules of any Sudoku.
const USUAL_WORDS: &str = "normal standard classic regular ordinary usual the a sudoku rule rules \
    apply applies place fill put enter digit digits number numbers from to in into each every row \
    rows column columns box boxes block grid and so that such it contains contain appears appear \
    exactly once with of 1 4 6 9 3x3 2x3 2x2 9x9 6x6 4x4";

/// The words of a text or a name in lower case, parted also before a capital that follows a small letter.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, symbol) in std::iter::once(' ').chain(text.chars()).tuple_windows() {
        if before.is_lowercase() && symbol.is_uppercase() {
            spaced.push(' ');
        }
        match symbol {
            '\'' | '’' => {}
            _ if symbol.is_alphanumeric() => spaced.extend(symbol.to_lowercase()),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

fn mentions(text: &str) -> Vec<&'static (&'static str, &'static str)> {
    // Most comments are ratings and ids.
    if text.bytes().filter(u8::is_ascii_alphabetic).count() < 4 {
        return Vec::new();
    }
    let words = words(text);
    let at = |start: usize| {
        let next = |step: usize| words.get(start + step).map_or("", String::as_str);
        let (two, three) = (
            [next(0), next(1)].concat(),
            [next(0), next(1), next(2)].concat(),
        );
        let is_said =
            |(word, _): &&(&str, &str)| next(0).starts_with(word) || *word == two || *word == three;
        let is_symmetry = next(1).starts_with("symmetr") || next(0).contains("symmetr");
        RULE_WORDS.iter().find(is_said).filter(|_| !is_symmetry)
    };
    (0..words.len()).filter_map(at).collect()
}

/// The words in a text that speak of a rule beyond the usual ones.
pub(crate) fn rule_words(text: &str) -> impl Iterator<Item = &'static str> {
    mentions(text).into_iter().map(|&(word, _)| word)
}

pub(crate) fn is_plain(puzzle: &Puzzle) -> bool {
    let shape = puzzle.shape();
    let has_boxes = matches!(shape.boxes(), Boxes::Rectangles { .. })
        || shape.boxes() == Shape::square(shape.size()).boxes();
    puzzle.rules().is_empty() && shape.grids().len() == 1 && has_boxes
}

/// Whether the text speaks of a rule that the puzzle does not have.
pub(crate) fn names_missing_rule(text: &str, puzzle: &Puzzle) -> bool {
    mentions(text).into_iter().any(|(_, part)| match *part {
        "" => is_plain(puzzle),
        part => puzzle
            .rules()
            .iter()
            .all(|rule| !rule.kind.id().contains(part)),
    })
}

pub(crate) fn states_usual_rules(text: &str) -> bool {
    let is_usual = |word: &String| USUAL_WORDS.split(' ').any(|usual| usual == word);
    words(text).iter().all(is_usual)
}

pub(crate) fn is_comment(text: &str) -> bool {
    // A pattern cell may open a row of pencil marks.
    let is_marked_cell = text
        .get(1..)
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
        && text.matches('|').count() >= 2;
    let is_failed_cell = || {
        text.split_once([',', ';', '\t'])
            .is_some_and(|(first, _)| is_sheet_error(first))
    };
    (text.starts_with('#') && !is_marked_cell && !is_failed_cell())
        || text.starts_with(['%'])
        || text.starts_with("//")
        || text.starts_with("```")
}

/// What a spreadsheet shows for a formula that failed, in any language: `#DIV/0!`, `#WERT!`, `#N/A`.
pub(crate) fn is_sheet_error(field: &str) -> bool {
    field.strip_prefix('#').is_some_and(|name| {
        let is_shouted = name.len() > 3
            && name.ends_with(['!', '?'])
            && !name.contains(|symbol: char| symbol.is_lowercase() || symbol == ' ');
        is_shouted || ["N/A", "N/D", "N/B", "NV"].contains(&name)
    })
}

/// What qqwing prints after a puzzle, or at the end.
pub(crate) fn is_statistics(text: &str) -> bool {
    let is_summary = text.contains(" in ")
        && text.contains(" puzzle")
        && text.trim_end_matches('.').ends_with("seconds");
    is_summary
        || [
            "Number of ",
            "Difficulty: ",
            "Time: ",
            "The solution to the puzzle is",
        ]
        .iter()
        .any(|start| text.starts_with(start))
}

/// Users' text for a message: quoted, short, and without control characters.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}", format!("{}...", &text[..end])),
        None => format!("{text:?}"),
    }
}
