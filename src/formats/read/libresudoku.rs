//! LibreSudoku's backups: many boards, some with a saved game.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::context::{Context, Found};
use super::json;
use super::keys::Keys;
use super::play::{self, Play};
use super::prose::excerpt;
use super::values::{self, list};
use super::variants::unknown_rules;
use crate::base::Error;
use crate::formats::Record;
use crate::puzzle::{Cell, Puzzle, Rule, RuleKind};

pub(crate) fn from_object(object: &Map<String, Value>, _: &mut Context) -> Found {
    object.get("backupSchemeVersion")?;
    let mut keys = Keys::of(object);
    keys.skip(&["records", "folders", "settings"]);
    let games = list(keys.take("savedGames")).iter();
    let games: HashMap<String, &Value> = games
        .map(|game| (values::text(&game["uid"]), game))
        .collect();
    let read = |board: &Value| read_board(board, games.get(&values::text(&board["uid"])).copied());
    let mut records = list(keys.take("boards")).iter().map(read).collect_vec();
    if records.is_empty() {
        records.push(Err(Error::new("the LibreSudoku backup has no board")));
    }
    Some(json::with_keys(records, keys))
}

fn read_board(board: &Value, game: Option<&Value>) -> Result<Record, Error> {
    let mut keys = Keys::of(
        board
            .as_object()
            .ok_or_else(|| Error::new("a board is not an object"))?,
    );
    let mut text = |key: &str| keys.take(key).map(values::text).unwrap_or_default();
    let mut record = Record::from(Puzzle::from_digits(&play::digits(
        "initialBoard",
        &text("initialBoard"),
    )?)?);
    record.about.offer("id", &text("uid"));
    record.set_solution(&play::digits("solvedBoard", &text("solvedBoard"))?);
    let (kind, cages) = (text("type"), text("killerCages"));
    if !(kind.starts_with("Default") || (kind.starts_with("Killer") && !cages.is_empty())) {
        return Err(unknown_rules([kind.as_str()]).expect("there is one name"));
    }
    if !cages.is_empty() {
        let malformed = || {
            Error::new(format!(
                "killerCages is not a list of cages: {}",
                excerpt(&cages)
            ))
        };
        let parsed: Vec<Value> = serde_json::from_str(&cages).map_err(|_| malformed())?;
        record = record.with_rules(
            &parsed
                .iter()
                .map(cage)
                .collect::<Option<Vec<_>>>()
                .ok_or_else(malformed)?,
        )?;
    }
    let (size, mut play) = (record.puzzle.size(), Play::new(record));
    if let Some(game) = game {
        play.filled = play::digits("currentBoard", &values::text(&game["currentBoard"]))?;
        for note in values::text(&game["notes"]).split_terminator(';').unique() {
            let numbers = note
                .split(',')
                .map(|number| u8::from_str_radix(number, 13).ok())
                .collect_tuple();
            let marked = match numbers {
                Some((Some(row), Some(column), Some(digit))) => {
                    play.switch_mark(usize::from(row) * size + usize::from(column), digit)
                }
                _ => None,
            };
            marked.ok_or_else(|| {
                Error::new(format!(
                    "the note {} is not row,column,digit",
                    excerpt(note)
                ))
            })?;
        }
    }
    keys.finish(play.finish()?)
}

fn cage(cage: &Value) -> Option<Rule> {
    let from_one = |index: &Value| values::number::<u8>(index)?.checked_add(1);
    let cell = |cell: &Value| Some(Cell::new(from_one(&cell["row"])?, from_one(&cell["col"])?));
    let cells: Vec<Cell> = cage["cells"]
        .as_array()?
        .iter()
        .map(cell)
        .collect::<Option<_>>()?;
    Some(
        Rule::new(RuleKind::Cage)
            .with_cells(cells)
            .with_value(values::number::<u16>(&cage["sum"])?),
    )
}
