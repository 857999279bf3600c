//! The title and comments above the next record.

use super::prose;
use crate::base::Error;
use crate::formats::{About, Record};

const MOST_LINES: usize = 16;
/// SudoCue's header letters, and the fields that they fill.
pub(crate) const SUDOCUE: [(char, &str); 3] = [('A', "author"), ('D', "title"), ('C', "comment")];

#[derive(Default)]
pub(crate) struct Heading {
    comments: Vec<String>,
    title: Option<String>,
    /// Whether the title is bare text, with no sign that it is one.
    is_unmarked: bool,
    /// The last title without its number: "Puzzle" lets "Puzzle 2" pass in a list.
    pub(crate) title_words: Option<String>,
    /// The lines that speak of rules.
    rule_talk: Vec<String>,
    /// What to say if no puzzle comes at all.
    failure: Option<Error>,
}

impl Heading {
    pub(crate) fn is_empty(&self) -> bool {
        self.comments.is_empty() && self.title.is_none() && self.rule_talk.is_empty()
    }

    pub(crate) fn unmarked_title(&self) -> Option<&str> {
        self.title.as_deref().filter(|_| self.is_unmarked)
    }

    pub(crate) fn set_title(&mut self, title: &str, is_unmarked: bool) {
        self.listen(title);
        self.title = Some(title.to_owned()).filter(|title| !title.is_empty());
        self.is_unmarked = is_unmarked;
    }

    pub(crate) fn add_comment(&mut self, comment: &str) {
        self.listen(comment);
        if self.comments.len() == MOST_LINES {
            self.comments.remove(0);
        }
        self.comments.push(comment.into());
    }

    /// Keeps the text if it speaks of rules, though a later line may take its place as the title.
    pub(crate) fn listen(&mut self, text: &str) {
        if self.rule_talk.len() < MOST_LINES && prose::rule_words(text).next().is_some() {
            self.rule_talk.push(text.into());
        }
    }

    /// Forgets the title of a table, but not what it says of rules.
    pub(crate) fn drop_title(&mut self) {
        self.title = None;
        self.comments.clear();
    }

    pub(crate) fn tell_of_rules(&self, record: &mut Record) {
        self.rule_talk.iter().for_each(|text| record.notice(text));
    }

    /// Gives all that was said to the record, if it could be read.
    pub(crate) fn hand_to(&mut self, record: Option<&mut Record>) {
        if let Some(record) = record {
            self.tell_of_rules(record);
            let about = &mut record.about;
            about.offer("title", self.title.as_deref().unwrap_or_default());
            if !self.read_sudocue(about) {
                about.offer("comment", self.comments.last().map_or("", String::as_str));
            }
        }
        self.drop_title();
        self.rule_talk.clear();
    }

    /// Takes the comments as SudoCue's headers if they all are.
    fn read_sudocue(&self, about: &mut About) -> bool {
        let comments = || self.comments.iter();
        let is_header = |comment: &String| {
            comment.starts_with(['A', 'D', 'C', 'B', 'S', 'L', 'U', 'N', 'H', 'T'])
        };
        // "#Difficult" alone is a word.
        let is_word = |comment: &String| comment[1..].starts_with(char::is_lowercase);
        if !comments().all(is_header) || comments().all(is_word) {
            return false;
        }
        for (letter, field) in SUDOCUE {
            let text = comments().find_map(|comment| comment.strip_prefix(letter));
            about.offer(field, text.unwrap_or_default());
        }
        true
    }

    pub(crate) fn note_failure(&mut self, error: Error) {
        self.failure.get_or_insert(error);
    }

    /// Why a text that is not empty gave no record.
    pub(crate) fn without_puzzle(&mut self) -> Error {
        self.failure.take().unwrap_or_else(|| {
            Error::new("there are only comments and headers here, and no puzzle")
        })
    }
}
