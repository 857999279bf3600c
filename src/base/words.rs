//! Numbers in prose.

/// A number below ten as a word, and any other in figures.
pub(crate) fn in_words(number: usize) -> String {
    let words = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    (words.get(number)).map_or_else(|| number.to_string(), |&word| word.into())
}
