//! A link and its parts.

use super::prose;

/// Sites whose links are also written without `https://`.
const HOSTS: [&str; 11] = [
    "sudokuwiki.org",
    "sudokuexchange.com",
    "f-puzzles.com",
    "sudokupad.app",
    "sudokumaker.app",
    "crackingthecryptic.com",
    "github.io",
    "sudoku.coach",
    "puzz.link",
    "pzv.jp",
    "tinyurl.com",
];
/// How the packed part of a link starts, which people also pass around by itself.
const PACKED: [&str; 8] = ["S9B", "X9B", "W9B", "J9B", "L9B", "N4Ig", "fpuz", "SCv7_"];

pub(crate) struct Link<'a> {
    pub(crate) text: &'a str,
    /// From the link to the end of its line.
    pub(crate) rest: &'a str,
}

/// Whether a word is a link, or the packed part of one.
pub(crate) fn is_link(word: &str) -> bool {
    let host = word.split(['/', '?']).next().unwrap_or_default();
    // A 16x16 may start with X9B too, but is not in lower case after it.
    let is_packed = |start: &&str| {
        word.starts_with(start) && (!start.starts_with(['X', 'J', 'L']) || is_coded(word))
    };
    (word.len() > 12 && PACKED.iter().any(is_packed))
        || word.starts_with("http://")
        || word.starts_with("https://")
        || HOSTS
            .iter()
            .any(|known| host.ends_with(known) && word.len() > host.len())
}

fn is_coded(word: &str) -> bool {
    word.len() > 160
        && ![256, 400, 625].contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(crate) fn unescape(text: &str) -> String {
    percent_encoding::percent_decode_str(text)
        .decode_utf8_lossy()
        .into_owned()
}

impl Link<'_> {
    /// The link up to its parameters, without `https://`.
    pub(crate) fn page(&self) -> &str {
        let page = self.text.split(['?', '#']).next().unwrap_or_default();
        page.split_once("://").map_or(page, |(_, page)| page)
    }

    pub(crate) fn host(&self) -> &str {
        self.page().split('/').next().unwrap_or_default()
    }

    pub(crate) fn is_on(&self, host: &str) -> bool {
        self.host().to_ascii_lowercase().ends_with(host)
    }

    /// The names and values after `?`, `#` or `&`. A part without `=` is a name.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = (&str, String)> {
        let query = self.text.split_once(['?', '#', '&']).unwrap_or_default().1;
        let pairs = query.split(['&', '#']).filter(|pair| !pair.is_empty());
        pairs
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(name, value)| (name.trim_start_matches('?'), unescape(value)))
    }

    pub(crate) fn parameter(&self, name: &str) -> Option<String> {
        self.parameters()
            .find_map(|(own, value)| (own == name).then_some(value))
    }

    /// Whether the parameter is nothing but cells.
    pub(crate) fn holds_bare_grid(&self, name: &str) -> bool {
        self.parameter(name).is_some_and(|text| is_bare_grid(&text))
    }

    /// The word of the page's address that names a rule.
    pub(crate) fn rule_in_page(&self) -> Option<&'static str> {
        prose::rule_words(self.page()).next()
    }
}

pub(crate) fn is_bare_grid(text: &str) -> bool {
    text.len() == 81 && text.bytes().all(|byte| b"0123456789._-x*".contains(&byte))
}
