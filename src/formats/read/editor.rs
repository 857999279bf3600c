//! What the readers of f-puzzles, Sudoku Maker and SudokuPad share.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::keys::Keys;
use super::prose::excerpt;
use super::values;
use crate::base::Error;
use crate::drawing::legend;
use crate::formats::Record;
use crate::formats::fog::{Fog, cells_in};
use crate::puzzle::{CellId, Digits, RuleId};

/// SudokuPad also takes a flag as text.
pub(super) fn is_set(value: &Value) -> bool {
    values::is_set(value) && value != "false"
}

/// The items of a list that may be missing. It is for drawings and notes: rules need [`items`].
pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Reads each item of a list that may be missing.
pub(super) fn items<T>(
    value: &Value,
    read: impl FnMut(&Value) -> Result<T, String>,
) -> Result<Vec<T>, String> {
    if is_set(value) && !value.is_array() {
        return Err(format!("{} is not a list", excerpt(&values::text(value))));
    }
    list(value).iter().map(read).collect()
}

/// Values come as strings or numbers, and an empty one is none.
pub(super) fn number(value: &Value) -> Result<Option<u16>, String> {
    match values::text(value).trim_end_matches(".0") {
        "" => Ok(None),
        text => (text.parse().map(Some))
            .map_err(|_| format!("the value {} is not a whole number", excerpt(text))),
    }
}

pub(super) fn needed(value: &Value) -> Result<u16, String> {
    number(value)?.ok_or_else(|| "a number is missing".into())
}

/// Refuses an object that has other keys than these, since any of them may change a rule.
pub(super) fn only(value: &Value, known: &[&str]) -> Result<(), String> {
    let Some(object) = value.as_object() else {
        return Err(format!("{} is not an object", excerpt(&value.to_string())));
    };
    let mut keys = Keys::of(object);
    keys.skip(known);
    keys.refuse_rest().map_err(|error| error.message().into())
}

/// Names the place of a fault.
pub(super) fn at(place: impl std::fmt::Display) -> impl FnOnce(String) -> Error {
    move |cause| Error::new(format!("{place}: {cause}"))
}

/// SudokuPad's `metadata`, with what cages without cells say in the form `name: text`.
pub(super) fn metadata(document: &Value, cages: &str) -> Map<String, Value> {
    let mut metadata = Map::new();
    for (name, text) in list(&document[cages]).iter().filter_map(note) {
        match metadata.get_mut(name) {
            Some(Value::String(rules)) if name == "rules" => rules.extend(["\n", text]),
            _ => drop(metadata.insert(name.into(), text.into())),
        }
    }
    for object in ["metaData", "metadata"].map(|key| document[key].as_object()) {
        metadata.extend(object.cloned().unwrap_or_default());
    }
    if let Some(Value::Array(paragraphs)) = metadata.get("rules") {
        let rules = paragraphs.iter().map(values::text).join("\n");
        metadata.insert("rules".into(), rules.into());
    }
    metadata
}

/// The name and text of a cage that is no cage.
pub(super) fn note(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_name = name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_name.then_some((name, text.trim()))
}

/// Keeps the title and author, and warns of metadata that is not known to be harmless.
pub(super) fn describe(record: &mut Record, metadata: &Map<String, Value>) {
    const KNOWN: [&str; 12] = [
        "title",
        "author",
        "rules",
        "solution",
        "source",
        "norowcol",
        "antiknight",
        "antiking",
        "foglight",
        "customstyle",
        "ninefold",
        "id",
    ];
    for (name, value) in metadata.iter().filter(|(_, value)| is_set(value)) {
        if ["title", "author"].contains(&name.as_str()) {
            record.about.offer(name, &values::text(value));
        } else if !KNOWN.contains(&name.as_str()) && !name.starts_with("msg") {
            let name = excerpt(name);
            record.warn(format!(
                "the metadata {name} is not read, and may carry a rule"
            ));
        }
    }
}

/// SudokuPad's `triggereffect`.
pub(super) fn fog_triggers(fog: &mut Fog, document: &Value) {
    let triggers = list(&document["triggereffect"]).iter().map(|pair| {
        [&pair["trigger"]["cell"], &pair["effect"]["cells"]]
            .map(|cells| cells_in(&values::text(cells)))
    });
    fog.triggers.extend(triggers.take(1000));
}

/// Keeps the rules in words, but for the sentences that our own writers put first.
pub(super) fn add_rules_text(record: &mut Record, text: &str) {
    let text = text.replace("\\n", "\n");
    let may_be_ours = text.contains('\n') || !(text.is_empty() || text.starts_with("Normal"));
    let writers = [legend::for_player, legend::summaries].into_iter();
    let mut own = writers
        .filter(|_| may_be_ours)
        .map(|words| words(&record.puzzle));
    let rest = own.find_map(|own| {
        text.strip_prefix(own.as_str())
            .filter(|_| own.contains('\n') || !own.starts_with("Normal"))
    });
    record.add_prose(rest.unwrap_or(&text));
}

/// Warns of drawings, by what they are called.
pub(super) fn warn_of_drawings(record: &mut Record, names: impl IntoIterator<Item = String>) {
    let names = names.into_iter().unique().take(12).join(", ");
    if !names.is_empty() {
        keep_unread(record, &format!("drawings ({names})"));
    }
}

/// Notes what may carry rules among the rules in words, so that the doubt travels with the puzzle.
pub(super) fn keep_unread(record: &mut Record, what: &str) {
    let note = format!("The original has {what}, which may carry rules and are left out.");
    record.warn(format!("{what} are not read, and may carry rules"));
    let prose = record.about.prose_rules.take();
    record.about.prose_rules = Some(prose.into_iter().chain([note]).join("\n"));
}

/// An editor holds whatever the setter has entered. A full grid is the solution.
pub(super) fn keep_entered(record: &mut Record, filled: &[u8]) {
    let givens = record.puzzle.given_digits();
    let entered = (filled.iter().zip(givens))
        .filter(|(digit, given)| digit != given)
        .count();
    if entered > 0 && record.solution.is_none() {
        record.set_solution(filled);
    }
    if entered > 0 && record.solution.is_none() {
        record.warn(format!(
            "the digits that are entered but not given ({entered}) are left out"
        ));
    }
}

/// A stored solution that breaks a rule shows that the setter meant something else by it.
pub(super) fn doubt_solution(record: &mut Record) {
    let Some(Err(error)) = record.check_solution() else {
        return;
    };
    let geometry = record.puzzle.geometry();
    let digits = geometry.read_line(record.solution.as_deref().unwrap_or_default());
    let broken = digits.ok().and_then(|digits| {
        let digit = |cell: CellId| match digits[cell] {
            0 => geometry.all_digits(),
            digit => Digits::single(digit),
        };
        let is_broken = |&rule: &RuleId| {
            geometry
                .checks(rule)
                .iter()
                .any(|check| !check.admits(digit))
        };
        (0..geometry.rules().len()).find(is_broken)
    });
    let fault = broken.map_or(error.message().into(), |rule| {
        format!("it breaks {}", geometry.rules()[rule])
    });
    record.warn(format!(
        "the stored solution does not solve the puzzle as it was read ({fault}): a clue is mistyped, or means something else"
    ));
}
