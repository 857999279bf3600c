//! Whisper lines.

use super::definer::neighbours;
use super::form::plain_title;
use super::{Form, Look, Selection, ValueUse};

pub(super) const WHISPER: Form = Form {
    id: "whisper",
    aliases: &["whispers", "german-whisper", "german-whispers"],
    name: "whisper line",
    summary: "Neighbours on a whisper line differ by at least its number, or by half the greatest digit if it has none.",
    fpuzzles: Some("whispers"),
    sudokumaker: Some(401),
    cues: &[
        "whisper",
        "differ+least+!diamond",
        "differ+or more+!diamond",
        "differ+minimum+!diamond",
    ],
    look: Look::WHISPER,
    cells: Selection::Line,
    value: ValueUse::Optional,
    title: plain_title,
    define: |rule| {
        let gap = (rule.rule.value).unwrap_or(rule.size().div_ceil(2).into());
        let words = format!("differ by at least {gap}");
        rule.relate(neighbours(rule.cells), &words, move |a, b| {
            a.abs_diff(b) >= gap
        });
        Ok(())
    },
    ..Form::BARE
};
