//! What the name of a key, column, attribute or parameter says about its value.

use super::prose;
use crate::formats::About;

/// In the order in which values are taken, so that a claim about the rules meets the whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Boxes,
    BoxRows,
    BoxColumns,
    Regions,
    Cages,
    /// It speaks of a rule.
    Rule,
    /// The kind of puzzle.
    Variant,
    /// The kind of puzzle, or of anything else.
    Kind,
    Size,
    Puzzle,
    Entries,
    Marks,
    Solution,
    /// An id, title, author or comment.
    Text,
    Prose,
    /// A record of play, which may hold grids of its own.
    History,
    Harmless,
    Unknown,
}

/// What programs call the puzzle, the surest first.
const PUZZLES: &str = "puzzle puzzles quizzes quiz question questions problem mission sudoku grid \
    board givens input value initial initialboard initialgrid start startingboard original \
    originalboard unsolved given clues task puzzlestring";
/// Whole names, without case and punctuation.
const NAMES: [(Role, &str); 14] = [
    (Role::Harmless, "variantsudoku"),
    (Role::Puzzle, PUZZLES),
    (
        Role::Solution,
        "solution solutions answer answers solved solvedboard solvedgrid solutionstring",
    ),
    (
        Role::Entries,
        "entries userinputs userinput userdigits usergrid userboard playerboard playergrid current currentboard currentgrid state saved progress",
    ),
    (Role::Marks, "marks pencilmarks candidates notes"),
    (Role::Regions, "regions regionmap jigsaw jigmap areas"),
    (Role::Cages, "cages killercages"),
    (Role::Boxes, "boxes blocks"),
    (Role::BoxRows, "boxheight boxrows blockheight blockrows"),
    (
        Role::BoxColumns,
        "boxwidth boxcols boxcolumns blockwidth blockcols",
    ),
    (
        Role::Size,
        "size gridsize boardsize boxsize dimension dimensions width height rows cols columns",
    ),
    (Role::Variant, "variant variants constraints"),
    (Role::Kind, "type kind mode gametype puzzletype gamemode"),
    (Role::Prose, "rules rule ruleset instructions proserules"),
];
/// Single words of a name.
const WORDS: [(Role, &str); 3] = [
    (
        Role::Rule,
        "rule rules constraint constraints anti king odd even parity xv",
    ),
    (Role::History, "history moves undo redo steps stack"),
    (
        Role::Harmless,
        "difficulty level grade rating rated score se er time timer timestamp elapsed \
        seconds date day created updated modified published played version seed count num total \
        hash id uid uuid slug url link license licence copyright publisher editor origin tags \
        category language locale status message success ok results valid unique minimal symmetry \
        symmetric symmetrical solvable completed complete finished paused favorite favourite hint \
        hints mistake mistakes error errors technique techniques strategies singles pairs triples \
        guesses backtracks intersections blanks empty meta metadata info preferences setting settings stats \
        theme highlight utm fbclid",
    ),
];

/// The name in lower case, with letters and digits alone.
pub(crate) fn plain(name: &str) -> String {
    let symbols = name.chars().filter(|symbol| symbol.is_alphanumeric());
    symbols.flat_map(char::to_lowercase).collect()
}

pub(crate) fn is_among(name: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == name)
}

/// How sure it is that this names the puzzle: the lower, the surer.
pub(crate) fn puzzle_rank(name: &str) -> Option<usize> {
    let name = plain(name);
    PUZZLES
        .split_ascii_whitespace()
        .position(|known| known == name)
}

pub(crate) fn role(name: &str) -> Role {
    let whole = plain(name);
    if let Some(&(role, _)) = NAMES.iter().find(|(_, names)| is_among(&whole, names)) {
        return role;
    }
    if name.is_empty() || About::default().field(name).is_some() {
        return Role::Text;
    }
    if prose::rule_words(name).next().is_some() {
        return Role::Rule;
    }
    let words = prose::words(name);
    let has_word = |(_, known): &&(Role, &str)| words.iter().any(|word| is_among(word, known));
    WORDS
        .iter()
        .find(has_word)
        .map_or(Role::Unknown, |&(role, _)| role)
}
