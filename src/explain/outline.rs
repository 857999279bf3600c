//! Trials that are too long to read are told in outline, and say so.

use crate::proof::Step;

/// A step of more words than this is told in outline.
const MOST_IN_A_STEP: usize = 1500;
/// So are the longest of the others, until the explanation has no more words than this.
const MOST_IN_ALL: usize = 25_000;
/// A step of up to this many words is always told whole.
const ALWAYS_WHOLE: usize = 250;

fn words(step: &Step) -> usize {
    let lines = step.lines.iter().map(|line| &line.text);
    lines
        .chain([&step.text])
        .map(|text| text.split(' ').count())
        .sum()
}

/// Replaces the lines of the longest trials by their shape and size. The proofs stay whole.
pub(crate) fn abridge(steps: &mut [Step]) {
    let mut total: usize = steps.iter().map(words).sum();
    let mut longest: Vec<&mut Step> = steps
        .iter_mut()
        .filter(|step| !step.lines.is_empty())
        .collect();
    longest.sort_by_cached_key(|step| std::cmp::Reverse(words(step)));
    for step in longest {
        let own = words(step);
        if own <= ALWAYS_WHOLE || own <= MOST_IN_A_STEP && total <= MOST_IN_ALL {
            return;
        }
        let lines = std::mem::take(&mut step.lines);
        let inner = lines
            .windows(2)
            .filter(|pair| pair[1].depth > pair[0].depth)
            .count();
        let shape = match (
            inner,
            lines.iter().map(|line| line.depth).max().unwrap_or(0),
        ) {
            (0, _) => String::new(),
            (1, _) => ", with another trial inside it".into(),
            (inner, 1) => format!(", with {inner} trials inside it"),
            (inner, depth) => format!(", with {inner} trials inside it, up to {depth} deep"),
        };
        step.text += &format!(
            " No short reason was found: this trial has {} lines and {own} words{shape}, and is not shown.",
            lines.len()
        );
        step.abridged = true;
        total -= own - words(step);
    }
}
