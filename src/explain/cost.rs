//! What a step costs to read, in words. Every choice between steps goes by this.

/// The words of a step beside its reasoning: where to look, and what to remove.
pub(crate) const STEP: usize = 18;
/// The words that a pattern spends on each constraint that it rests on.
pub(crate) const PREMISE: usize = 9;
/// A reader can hold a step of about this many words in mind.
pub(crate) const READABLE: usize = 230;
/// A caller that wants this many findings wants them all.
pub(crate) const MANY: usize = 1 << 20;

/// Words beyond what a reader can hold in mind count several times.
pub(crate) fn strain(words: usize) -> usize {
    words + 3 * words.saturating_sub(READABLE)
}

/// Words for each candidate that goes, in thousandths.
pub(crate) fn price(words: usize, gain: usize) -> usize {
    1000 * words / gain.max(1)
}
