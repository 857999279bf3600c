//! Sudoku Coach's links and packed games: base 32 of zlib of JSON.

use std::io::Read;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{Context, Found, one};
use super::keys::{self, Keys};
use super::line;
use super::link::{Link, is_bare_grid};
use super::play::{self, Play};
use super::prose::excerpt;
use super::values::{self, list};
use super::variants::{join_diagonals, square_cells, unknown_rules};
use crate::base::Error;
use crate::formats::{Record, limits, regions};
use crate::puzzle::{Boxes, Cell, Digits, Puzzle, Rule, RuleKind, Shape};

const PREFIX: &str = "SCv7_32_";
const WHOLE_GRID: [(&str, RuleKind); 5] = [
    ("diagonalPositive", RuleKind::DiagonalUp),
    ("diagonalNegative", RuleKind::DiagonalDown),
    ("antiKnight", RuleKind::AntiKnight),
    ("antiKing", RuleKind::AntiKing),
    ("nonconsecutive", RuleKind::NonConsecutive),
];
/// The types with a rule for each segment: the name of its number, and the number's default.
const SEGMENTS: [(&str, RuleKind, &str, Option<u16>); 11] = [
    ("cage", RuleKind::Cage, "sum", None),
    ("difference", RuleKind::Difference, "difference", Some(1)),
    ("ratio", RuleKind::Ratio, "ratio", Some(2)),
    ("whisper", RuleKind::Whisper, "difference", Some(5)),
    ("greaterLess", RuleKind::Thermometer, "", None),
    ("thermometer", RuleKind::Thermometer, "", None),
    ("betweenLine", RuleKind::Between, "", None),
    ("arrow", RuleKind::Arrow, "", None),
    ("renban", RuleKind::Renban, "", None),
    ("palindromeLine", RuleKind::Palindrome, "", None),
    ("regionSumLine", RuleKind::RegionSum, "", None),
];
/// The site joins segments of these that touch into one line.
const JOINED: [RuleKind; 3] = [RuleKind::Renban, RuleKind::Palindrome, RuleKind::RegionSum];

pub(crate) fn from_link(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    let last = link.page().trim_end_matches('/').rsplit('/').next()?;
    let record = match last.strip_prefix(PREFIX) {
        Some(packed) => unpack(packed).and_then(|object| read(&object)),
        None if last.starts_with("SCv") => Err(Error::new(
            "this is an older form of Sudoku Coach's games: open it there, and export it again",
        )),
        None if link.is_on("sudoku.coach") && is_bare_grid(last) => line::read_field(last, context),
        None => return None,
    };
    Some(record.and_then(|record| keys::account_for_link(record, link, &[])))
}

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    let has = |key: &str| object.contains_key(key);
    (has("gridSize") && (has("givenDigits") || has("givenConstraints")))
        .then(|| one(read(object)))?
}

fn unpack(packed: &str) -> Result<Map<String, Value>, Error> {
    let damaged = || Error::new("the Sudoku Coach game is damaged or cut short");
    let bytes = data_encoding::BASE32_DNSSEC
        .decode(packed.as_bytes())
        .map_err(|_| damaged())?;
    let mut text = Vec::new();
    let mut unpacked = flate2::read::ZlibDecoder::new(&bytes[..]).take(limits::RECORD as u64 + 1);
    if unpacked.read_to_end(&mut text).map_err(|_| damaged())? > limits::RECORD {
        return Err(limits::exceeded("the unpacked link", limits::RECORD));
    }
    serde_json::from_slice(&text).map_err(|_| damaged())
}

fn read(object: &Map<String, Value>) -> Result<Record, Error> {
    let mut keys = Keys::of(object);
    let size = keys.take("gridSize").and_then(values::number).unwrap_or(9);
    let cells = square_cells(size)?;
    let mut grid = |key: &str| match keys.take(key) {
        Some(text) => play::digits(key, &values::text(text)),
        None => Ok(vec![0; cells.len()]),
    };
    let (givens, entries) = (grid("givenDigits")?, grid("userDigits")?);
    let shape = match list(keys.take("regions")) {
        [] if object.contains_key("regions") || ![4, 6, 8, 9].contains(&size) => {
            Shape::square(size).with_boxes(Boxes::None)
        }
        [] => Shape::square(size),
        labels if labels.len() == cells.len() => {
            let groups = regions::group(cells.iter().copied().zip(labels.iter().map(values::text)));
            regions::with_regions(
                Shape::square(size),
                groups.into_iter().map(|(_, cells)| cells).collect(),
            )
        }
        labels => {
            return Err(Error::new(format!(
                "regions has {} numbers, not {}",
                labels.len(),
                cells.len()
            )));
        }
    };
    let constraints = list(keys.take("givenConstraints")).iter();
    let mut rules: Vec<Rule> = constraints
        .map(|constraint| rules_of(constraint, &cells))
        .flatten_ok()
        .try_collect()?;
    join_diagonals(&mut rules);
    let has = |kind: RuleKind| rules.iter().any(|rule| rule.kind == kind);
    if has(RuleKind::NonConsecutive) && has(RuleKind::Ratio) {
        return Err(unknown_rules(["nonconsecutive with ratio"]).expect("there is one name"));
    }
    let mut record = Record::from(Puzzle::new(shape, rules, &givens)?);
    if keys
        .take("givenColours")
        .is_some_and(|colours| values::text(colours).contains(char::is_alphanumeric))
    {
        record.warn("the colours of the cells are not read, and may carry rules");
    }
    keys.skip(&["colours", "userColours"]);
    let mut masks = |key: &str| {
        let text = keys.take(key).map(values::text).unwrap_or_default();
        let mask = |text: &str| text.parse::<u32>().map(|bits| Digits(bits >> 1));
        let mut masks: Vec<Digits> = (text.split_terminator('-').map(mask).try_collect())
            .map_err(|_| Error::new(format!("{key} is not numbers joined by -")))?;
        masks.resize(masks.len().max(cells.len()), Digits::NONE);
        Ok::<_, Error>(masks)
    };
    record.set_corner_marks(&masks("userBoxCandidates")?);
    let mut play = Play::new(record);
    (play.filled, play.marks) = (entries, masks("userCellCandidates")?);
    keys.finish(play.finish()?)
}

fn rules_of(constraint: &Value, cells: &[Cell]) -> Result<Vec<Rule>, Error> {
    let name = values::text(&constraint["type"]);
    let malformed = || {
        Error::new(format!(
            "a constraint {} is in a form that is not read",
            excerpt(&name)
        ))
    };
    let keys_of = |value| Value::as_object(value).map(Keys::of).ok_or_else(malformed);
    let (flag, row) = (
        WHOLE_GRID.iter().find(|row| row.0 == name),
        SEGMENTS.iter().find(|row| row.0 == name),
    );
    let mut keys = keys_of(constraint)?;
    keys.skip(&["id", "type"]);
    let segments = list(keys.take("segments"));
    let (kind, key, usual) = match (flag, row) {
        (Some(&(_, kind)), _) if segments.is_empty() => (kind, "", None),
        (_, Some(&(_, kind, key, usual))) => (kind, key, usual),
        _ => return Err(unknown_rules([name.as_str()]).expect("there is one name")),
    };
    let number_in = |holder: Option<_>| {
        let Some(mut keys) = holder.map(keys_of).transpose()? else {
            return Ok(None);
        };
        let number = keys
            .take(key)
            .map(|number| values::number::<u16>(number).ok_or_else(malformed));
        let looks = ["colour", "thickness", "size", "opacity", "rotation"];
        keys.take_all(|name, _| {
            looks
                .iter()
                .any(|look| name.to_ascii_lowercase().contains(look))
        });
        keys.refuse_rest().and(number.transpose())
    };
    let usual = number_in(keys.take("settings"))?.or(usual);
    keys.refuse_rest()?;
    let mut rules = Vec::from_iter(flag.map(|_| Rule::new(kind)));
    for segment in segments {
        let mut keys = keys_of(segment)?;
        let cell = |index: &Value| cells.get(values::number::<usize>(index)?).copied();
        let mut own: Vec<Cell> = list(keys.take("cells"))
            .iter()
            .map(cell)
            .collect::<Option<_>>()
            .ok_or_else(malformed)?;
        let value = number_in(keys.take("parameters"))?
            .filter(|&value| value != 0)
            .or(usual);
        keys.refuse_rest()?;
        let shaft = own.split_off(if kind == RuleKind::Arrow {
            own.len().min(1)
        } else {
            own.len()
        });
        rules.push(
            Rule::new(kind)
                .with_cells(own)
                .with_others(shaft)
                .with_value(value),
        );
    }
    if JOINED.contains(&kind) && !rules.iter().flat_map(|rule| &rule.cells).all_unique() {
        return Err(malformed());
    }
    Ok(rules)
}
