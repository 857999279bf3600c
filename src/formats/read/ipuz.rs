//! The Sudoku kinds of ipuz.

use itertools::{Itertools, iproduct};
use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::groups;
use super::keys::Keys;
use super::play::Play;
use super::prose::excerpt;
use super::values::{self, list};
use super::variants::{square_cells, unknown_rules};
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Boxes, Cell, Puzzle, Rule, RuleKind, Shape};

const LOOKS: [&str; 9] = [
    "version",
    "displaycharset",
    "showoperators",
    "cageborder",
    "styles",
    "volatile",
    "checksum",
    "publication",
    "block",
];

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    let kinds = list(object.get("kind")).iter().filter_map(Value::as_str);
    let kinds = kinds
        .filter_map(|kind| kind.split_once("ipuz.org/")?.1.split('#').next())
        .collect_vec();
    (!kinds.is_empty()).then(|| one(read(Keys::of(object), &kinds, object.get("boxes"))))?
}

fn read(mut keys: Keys, kinds: &[&str], boxes: Option<&Value>) -> Result<Record, Error> {
    if let Some(other) = kinds.iter().find(|kind| !kind.starts_with("sudoku")) {
        return Err(Error::new(format!(
            "this ipuz file holds a {}, not a Sudoku",
            excerpt(other)
        )));
    }
    keys.skip(&LOOKS);
    keys.skip(&["kind", "boxes", "dimensions"]);
    let symbols = Symbols {
        charset: keys.take("charset").map(values::text),
        empty: keys.take("empty").map(values::text).unwrap_or_default(),
    };
    let rows = keys.take("puzzle");
    let size = list(rows).len();
    square_cells(size)?;
    let givens = symbols.digits("puzzle", rows, size)?;

    let (zones, cages) = (list(keys.take("zones")), list(keys.take("cages")));
    let numbers = || zones.iter().chain(cages).flat_map(corners).flatten();
    let first = u8::from(!numbers().contains(&0));
    let groups: Vec<Vec<Cell>> = zones
        .iter()
        .map(|zone| Ok(group(zone, first, size, false)?.cells))
        .collect::<Result<_, Error>>()?;
    let is = |kind: &str| {
        kinds
            .iter()
            .any(|own| own.strip_prefix("sudoku/") == Some(kind))
    };
    let has_boxes = boxes
        .and_then(values::flag)
        .unwrap_or(!is("latinsquare") && !is("jigsawsudoku"));
    let shape = if has_boxes {
        Shape::square(size)
    } else {
        Shape::square(size).with_boxes(Boxes::None)
    };
    let (shape, mut rules) = groups::as_rules(shape, groups);
    for kind in kinds.iter().filter_map(|kind| kind.strip_prefix("sudoku/")) {
        let has = |wanted: &str| rules.iter().any(|rule| rule.kind.id().contains(wanted));
        match kind {
            "diagonalsudoku" if !has("diagonal") => rules.push(Rule::new(RuleKind::Diagonal)),
            "hypersudoku" if !has("region") => rules.push(Rule::new(RuleKind::Windoku)),
            "diagonalsudoku" | "hypersudoku" | "latinsquare" | "wordoku" => {}
            "jigsawsudoku" if !zones.is_empty() => {}
            "killersudoku" if !cages.is_empty() => {}
            other => return Err(unknown_rules([other]).expect("there is one name")),
        }
    }
    for cage in cages {
        rules.push(group(cage, first, size, true)?);
    }

    let mut record = Record::from(Puzzle::new(shape, rules, &givens)?);
    if first == 1 && numbers().next().is_some() && !numbers().contains(&(size as u8)) {
        record.warn("nothing shows whether the zones and cages count from 0 or from 1: they are read from 1");
    }
    record.set_solution(
        &symbols
            .digits("solution", keys.take("solution"), size)
            .unwrap_or_default(),
    );
    for remark in ["intro", "explanation", "annotation"]
        .into_iter()
        .filter_map(|key| keys.take(key))
    {
        record.notice(&values::text(remark));
    }
    // The standard lets a program add keys of its own, which others need not understand.
    for (name, _) in keys.take_all(|name, _| name.contains(':')) {
        record.warn(format!("the key {} is not read", excerpt(name)));
    }
    let mut play = Play::new(record);
    for (cell, saved) in list(keys.take("saved"))
        .iter()
        .flat_map(|row| list(Some(row)))
        .enumerate()
    {
        let played = match saved.as_array() {
            Some(marks) => marks
                .iter()
                .try_for_each(|mark| play.switch_mark(cell, symbols.digit(mark)?)),
            None => symbols
                .digit(saved)
                .and_then(|digit| play.enter(cell, digit)),
        };
        played.ok_or_else(|| {
            Error::new(format!(
                "saved has {} in cell {}",
                excerpt(&saved.to_string()),
                cell + 1
            ))
        })?;
    }
    keys.finish(play.finish()?)
}

struct Symbols {
    charset: Option<String>,
    empty: String,
}

impl Symbols {
    fn digit(&self, cell: &Value) -> Option<u8> {
        // A style may draw a rule.
        let plain = cell.as_object().filter(|object| object.len() == 1);
        let inner = plain.and_then(|object| object.get("cell").or(object.get("value")));
        let text = values::text(inner.unwrap_or(cell));
        let listed = self
            .charset
            .as_ref()
            .and_then(|set| set.chars().position(|symbol| text == symbol.to_string()));
        match listed {
            _ if text.is_empty() || text == self.empty => Some(0),
            Some(index) => u8::try_from(index + 1).ok(),
            None => text.parse().ok(),
        }
    }

    fn digits(&self, key: &str, rows: Option<&Value>, size: usize) -> Result<Vec<u8>, Error> {
        if list(rows).iter().any(|row| list(Some(row)).len() != size) {
            return Err(Error::new(format!(
                "{key} does not have {size} rows of {size} cells"
            )));
        }
        let cells = list(rows).iter().flat_map(|row| list(Some(row)));
        let read = |(cell, value): (Cell, &Value)| {
            self.digit(value).ok_or_else(|| {
                Error::new(format!(
                    "{key} has {} in {cell}, which is not read",
                    excerpt(&value.to_string())
                ))
            })
        };
        square_cells(size)?
            .into_iter()
            .zip(cells)
            .map(read)
            .collect()
    }
}

/// The `[column, row]` pairs of a group's `cells` and `rect`.
fn corners(group: &Value) -> Vec<[u8; 2]> {
    let numbers = list(group.get("cells"))
        .iter()
        .flat_map(|pair| list(Some(pair)))
        .chain(list(group.get("rect")));
    numbers
        .map(|number| values::number(number).unwrap_or(u8::MAX))
        .tuples()
        .map(|(x, y)| [x, y])
        .collect()
}

/// A zone or a cage, as a cage. `first` is the number of the first row and column.
fn group(value: &Value, first: u8, size: usize, has_sum: bool) -> Result<Rule, Error> {
    let malformed = || {
        Error::new(format!(
            "{} is not a zone or cage on this grid",
            excerpt(&value.to_string())
        ))
    };
    let mut keys = Keys::of(value.as_object().ok_or_else(malformed)?);
    let inside = |number: u8| {
        number
            .checked_add(1 - first)
            .filter(|&own| (1..=size).contains(&own.into()))
    };
    let cell = |[column, row]: [u8; 2]| Some(Cell::new(inside(row)?, inside(column)?));
    let listed: Vec<Cell> = corners(value)
        .into_iter()
        .map(cell)
        .collect::<Option<_>>()
        .ok_or_else(malformed)?;
    let cells = match (keys.take("cells"), keys.take("rect"), &listed[..]) {
        (Some(pairs), None, _) if list(Some(pairs)).len() == listed.len() => listed,
        (None, Some(_), [from, to]) => iproduct!(from.row..=to.row, from.column..=to.column)
            .map(|(row, column)| Cell::new(row, column))
            .collect(),
        _ => return Err(malformed()),
    };
    let sum = has_sum.then(|| keys.take("value")).flatten();
    let sum = sum
        .map(|sum| values::number::<u16>(sum).ok_or_else(malformed))
        .transpose()?;
    keys.take_all(|name, value| name == "style" || (name == "operator" && value == "+"));
    keys.refuse_rest()?;
    Ok(Rule::new(RuleKind::Cage).with_cells(cells).with_value(sum))
}
