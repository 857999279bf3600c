//! Our own JSON: a stored puzzle or game, or a report with its `definition`.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::keys::Keys;
use super::names::{self, Role};
use super::values;
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Puzzle, StoredPosition};

/// The version of the JSON that holds a whole puzzle, as the reports do.
pub(crate) const VERSION: u32 = 1;

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    object
        .contains_key("definition")
        .then(|| one(read(object)))?
}

fn read(object: &Map<String, Value>) -> Result<Record, Error> {
    if let Some(version) = object.get("version").filter(|&version| version != VERSION) {
        return Err(Error::new(format!(
            "this JSON has version {version}, and only version {VERSION} is read"
        )));
    }
    let malformed = |error: serde_json::Error| Error::new(error.to_string());
    let puzzle = Puzzle::deserialize(&object["definition"]).map_err(malformed)?;
    let mut keys = keys_of(object);
    keys.skip(&["definition", "puzzle", "position", "page"]);
    let stored =
        Option::<StoredPosition>::deserialize(object.get("position").unwrap_or(&Value::Null));
    let position = stored
        .map_err(malformed)?
        .map(|stored| stored.on(&puzzle))
        .transpose()?;
    let mut record = Record {
        position,
        ..puzzle.into()
    };
    if let Some(marks) = keys.take("corner_marks") {
        let marks = values::marks(marks, record.puzzle.geometry());
        record.set_corner_marks(
            &marks
                .ok_or_else(|| Error::new("corner_marks is not a list of digits for each cell"))?,
        );
    }
    record.about.prose_rules = keys.take("prose_rules").map(values::text);
    record.about.fog = keys.take("fog").map(values::text);
    for warning in values::list(keys.take("warnings")) {
        record.warn(values::text(warning));
    }
    keys.finish(record)
}

/// The keys of an object, without the findings that a report of ours has beside its puzzle.
pub(crate) fn keys_of(object: &Map<String, Value>) -> Keys<'_> {
    let has = |key: &str| object.contains_key(key);
    let is_report =
        has("version") && (has("line") || (has("definition") && (has("steps") || has("status"))));
    let mut keys = Keys::of(object);
    keys.take_all(|name, value| {
        is_report
            && match names::role(name) {
                Role::Rule => !value.is_boolean(),
                Role::Text => name == "source",
                _ => !["puzzle", "solution", "prose_rules", "fog", "corner_marks"].contains(&name),
            }
    });
    keys
}
