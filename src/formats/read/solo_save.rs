//! The saves of Simon Tatham's Solo: lines of `KEY:LENGTH:VALUE`.

use itertools::Itertools;

use super::context::{Context, Found, one};
use super::play::Play;
use super::prose::excerpt;
use super::{keys, solo};
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};
use crate::puzzle::Digits;

const MOVES: [&str; 3] = ["MOVE", "SOLVE", "RESTART"];
const OTHER_KEYS: &str =
    "VERSION GAME PARAMS CPARAMS SEED HEXSEED DESC PRIVDESC AUXINFO UI TIME NSTATES STATEPOS";

fn field(line: &Line) -> Option<(&str, &str)> {
    let (key, length, value) = line.text.splitn(3, ':').collect_tuple()?;
    (key.len() == 8 && length.parse::<usize>().is_ok()).then(|| (key.trim_end(), value.trim_end()))
}

pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    first.text.strip_prefix("SAVEFILE:")?;
    let (mut body, mut bytes) = (Vec::new(), 0);
    while let Some(line) =
        lines.next_if(|line| field(line).is_some_and(|(key, _)| key != "SAVEFILE"))
    {
        bytes += line.text.len();
        body.extend((bytes <= limits::RECORD).then_some(line));
    }
    context.is_list = false;
    one(if bytes > limits::RECORD {
        Err(limits::exceeded("the record", limits::RECORD))
    } else {
        game(&body)
    })
}

fn game(body: &[Line]) -> Result<Record, Error> {
    let fields = || {
        body.iter()
            .filter_map(|line| Some((line.number, field(line)?)))
    };
    let value = |wanted: &str| {
        let own = fields()
            .filter(|(_, (key, _))| *key == wanted)
            .map(|(_, (_, value))| value);
        own.exactly_one()
            .map_err(|_| Error::new(format!("the save does not have one line {wanted}")))
    };
    if value("GAME")? != "Solo" {
        return Err(Error::new(format!(
            "this is a save of {}, not of Solo",
            excerpt(value("GAME")?)
        )));
    }
    let id = format!("{}:{}", value("CPARAMS")?, value("DESC")?);
    let mut start = solo::read_game_id(&id)
        .ok_or_else(|| Error::new(format!("{} is not a game of Solo", excerpt(&id))))??;
    for (line, (key, value)) in fields()
        .filter(|(_, (key, _))| !MOVES.contains(key) && !OTHER_KEYS.split(' ').contains(key))
    {
        start =
            keys::account(start, "key", key, &value.into()).map_err(|error| error.on_line(line))?;
    }
    // The moves after the present state have been undone.
    let state: usize = value("STATEPOS")?
        .parse()
        .map_err(|_| Error::new("STATEPOS is not a number"))?;
    let moves = fields()
        .filter(|(_, (key, _))| MOVES.contains(key))
        .take(state.saturating_sub(1))
        .collect_vec();
    let since_restart = moves
        .rsplit(|(_, (key, _))| *key == "RESTART")
        .next()
        .unwrap_or_default();
    let (size, mut play) = (start.puzzle.size(), Play::new(start));
    for &(line, (_, text)) in since_restart {
        let malformed = || Error::new(format!("{} is not a move", excerpt(text))).on_line(line);
        make_move(&mut play, text, size).ok_or_else(malformed)?;
    }
    play.finish()
}

fn make_move(play: &mut Play, text: &str, size: usize) -> Option<()> {
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<u8> = numbers
        .split_terminator(',')
        .map(str::parse)
        .try_collect()
        .ok()?;
    let cell =
        |x: u8, y: u8| (usize::from(x) < size).then(|| usize::from(y) * size + usize::from(x));
    match (kind, &numbers[..]) {
        ("P", &[x, y, digit @ 1..=u8::MAX]) => play.switch_mark(cell(x, y)?, digit),
        ("R" | "P", &[x, y, digit]) => {
            *play.marks.get_mut(cell(x, y)?)? = Digits::NONE;
            play.enter(cell(x, y)?, digit)
        }
        ("M", []) => {
            play.marks.fill(Digits::up_to(size));
            Some(())
        }
        ("S", digits) => digits
            .iter()
            .enumerate()
            .try_for_each(|(cell, &digit)| play.enter(cell, digit)),
        _ => None,
    }
}
