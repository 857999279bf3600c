//! The fast path for a table: rows whose other fields cannot change the puzzle or earn a warning.

use super::columns::Columns;
use super::names::{self, Role};
use super::{prose, values};
use crate::formats::About;

/// The id, title, author and comment of each row, as far as the table has them.
#[derive(Default)]
pub(crate) struct Labels {
    /// In the order of [`About::NAMES`].
    names: Vec<&'static str>,
    /// Letters, digits and a few marks: nothing that JSON would escape.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Labels {
    /// The names and texts of a row's labels that are not empty.
    pub(crate) fn of(&self, row: usize) -> impl Iterator<Item = (&'static str, &[u8])> {
        let each = (self.names.iter().zip(row * self.names.len()..)).map(|(&name, at)| {
            let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
            (name, &self.text[start..self.ends[at]])
        });
        each.filter(|(_, text)| !text.is_empty())
    }
}

#[derive(Clone, Copy)]
enum Field {
    Puzzle,
    Solution,
    /// A number of givens.
    Number,
    /// With its place among the labels, if it is one.
    Remark(Option<usize>),
}

pub(super) struct Rows {
    delimiter: u8,
    fields: Vec<Field>,
    /// Words that were found to say nothing of the puzzle. A column seldom has many.
    harmless: Vec<Vec<u8>>,
    pub(super) labels: Labels,
}

impl Rows {
    const MOST_WORDS: usize = 32;

    pub(super) fn of(columns: &Columns, keeps_labels: bool) -> Option<Self> {
        let label = |(role, _, name): &(Role, usize, String)| {
            let mut about = About::default();
            about.offer(if name.is_empty() { "id" } else { name }, "text");
            let place = about.fields().iter().position(Option::is_some);
            place.filter(|_| keeps_labels && *role == Role::Text)
        };
        let mut places: Vec<usize> = columns.others.iter().filter_map(label).collect();
        places.sort_unstable();
        if places.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let mut fields = vec![Field::Puzzle; columns.others.len() + 1];
        for column @ (role, index, name) in &columns.others {
            fields[*index] = match role {
                Role::Solution => Field::Solution,
                Role::Text | Role::Harmless => {
                    Field::Remark(label(column).and_then(|own| places.binary_search(&own).ok()))
                }
                _ if names::is_among(&names::plain(name), "givens clues") => Field::Number,
                _ => return None,
            };
        }
        Some(Self {
            delimiter: columns.delimiter,
            fields,
            harmless: Vec::new(),
            labels: Labels {
                names: places.iter().map(|&place| About::NAMES[place]).collect(),
                ..Labels::default()
            },
        })
    }

    /// Hands the cells of the row at the start of `bytes` to `take`. If that accepts them, the row's
    /// labels are kept, and what follows the row is returned.
    pub(super) fn next<'a>(
        &mut self,
        bytes: &'a [u8],
        take: impl FnOnce(&[u8; 81]) -> bool,
    ) -> Option<&'a [u8]> {
        let (mut rest, mut cells, mut labels) = (bytes, None, [&[][..]; About::NAMES.len()]);
        for index in 0..self.fields.len() {
            if index > 0 {
                rest = rest.strip_prefix(&[self.delimiter])?;
            }
            let field = self.fields[index];
            let length = match field {
                Field::Puzzle => 81,
                Field::Solution if rest.first_chunk().is_some_and(are_digits) => 81,
                Field::Solution => 0,
                Field::Number => rest
                    .iter()
                    .take(3)
                    .take_while(|byte| byte.is_ascii_digit())
                    .count(),
                Field::Remark(_) => self.remark(rest)?,
            };
            let (text, after) = rest.split_at_checked(length)?;
            match field {
                Field::Puzzle => cells = text.first_chunk(),
                Field::Remark(Some(place)) => labels[place] = text,
                _ => {}
            }
            rest = after;
        }
        let ([b'\n', next @ ..] | [b'\r', b'\n', next @ ..]) = rest else {
            return None;
        };
        if !take(cells?) {
            return None;
        }
        for text in &labels[..self.labels.names.len()] {
            self.labels.text.extend_from_slice(text);
            self.labels.ends.push(self.labels.text.len());
        }
        Some(next)
    }

    /// The length of the number or the harmless words at the start of `bytes`.
    fn remark(&mut self, bytes: &[u8]) -> Option<usize> {
        let is_numeric = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'.' | b'-');
        let numeric = bytes.iter().take(12).take_while(is_numeric).count();
        let ends_at = |length: usize| {
            (bytes.get(length))
                .is_some_and(|&byte| byte == self.delimiter || b"\r\n".contains(&byte))
        };
        if ends_at(numeric) {
            return Some(numeric);
        }
        let is_here = |word: &&Vec<u8>| ends_at(word.len()) && bytes.starts_with(word);
        if let Some(word) = self.harmless.iter().find(is_here) {
            return Some(word.len());
        }
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b" ._-".contains(byte);
        let word = &bytes[..bytes.iter().take(64).take_while(is_plain).count()];
        let text = str::from_utf8(word).ok()?;
        if text != text.trim()
            || prose::rule_words(text).next().is_some()
            || values::is_grid(&text.into())
        {
            return None;
        }
        if self.harmless.len() < Self::MOST_WORDS {
            self.harmless.push(word.into());
        }
        Some(word.len())
    }
}

/// A fold vectorises, and a search does not.
fn are_digits(symbols: &[u8; 81]) -> bool {
    let most = |most: u8, symbol: &u8| most.max(symbol.wrapping_sub(b'0'));
    symbols[..80].iter().fold(most(0, &symbols[80]), most) <= 9
}
