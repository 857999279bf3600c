//! What the rules in words hint at.

use itertools::Itertools;

use super::colour::Hue;
use crate::base::in_words;
use crate::formats::read::prose::states_usual_rules;
use crate::puzzle::RuleKind;

/// Rules are a few paragraphs; what lies beyond this many sentences gives no hint.
const MAX_SENTENCES: usize = 200;

pub(super) struct Wording {
    /// In lower case, with single spaces between words and one at each end.
    sentences: Vec<String>,
    /// Whether it leaves the drawings to speak for themselves.
    pub(super) is_silent: bool,
}

impl Wording {
    pub(super) fn of(prose: &str) -> Self {
        let words = |sentence: &str| {
            let words = sentence.split(|symbol: char| !symbol.is_alphanumeric());
            format!(" {} ", words.filter(|word| !word.is_empty()).join(" "))
        };
        let lower = prose.replace("\\n", "\n").to_lowercase();
        Self {
            sentences: lower
                .split(['.', '\n', ';'])
                .take(MAX_SENTENCES)
                .map(words)
                .collect(),
            is_silent: prose.trim().is_empty() || states_usual_rules(prose),
        }
    }

    /// The sentences that hold one of the kind's cues.
    pub(super) fn about(&self, kind: RuleKind) -> impl Iterator<Item = &str> {
        let holds = |sentence: &str, part: &str| match part.strip_prefix('!') {
            Some(barred) => !sentence.contains(&format!(" {barred}")),
            None => sentence.contains(&format!(" {part}")),
        };
        (self.sentences.iter().map(String::as_str)).filter(move |sentence| {
            let mut cues = kind.form().cues.iter();
            cues.any(|cue| cue.split('+').all(|part| holds(sentence, part)))
        })
    }

    pub(super) fn mentions(&self, kind: RuleKind) -> bool {
        self.about(kind).next().is_some()
    }

    /// The sentences about the kind that name the colour.
    pub(super) fn in_colour(&self, kind: RuleKind, hue: Hue) -> impl Iterator<Item = &str> {
        let names =
            move |sentence: &&str| sentence.split(' ').any(|word| hue.names().contains(&word));
        self.about(kind).filter(names)
    }
}

/// The number in "at least five", "4 or more" or "sum to 10".
pub(super) fn number_in(sentence: &str) -> Option<u16> {
    let number = |word: &str| {
        (word.parse().ok()).or_else(|| (1..10).find(|&number| in_words(number.into()) == word))
    };
    let mut triples = sentence.split(' ').tuple_windows();
    triples.find_map(|(before, word, after)| {
        number(word)
            .filter(|_| ["least", "to", "by", "mod", "modulo"].contains(&before) || after == "or")
    })
}
