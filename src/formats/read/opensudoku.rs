//! OpenSudoku's XML: collections and saved games.

use itertools::Itertools;
use roxmltree::Node;

use super::context::{Context, Placed};
use super::{line, xml};
use crate::base::{Arrange, Error};
use crate::formats::Record;
use crate::puzzle::{Digits, Geometry, Puzzle};

/// The folder in which we write games. Its name is no title.
const OWN_FOLDER: &str = "ninefold";

pub(crate) fn from_xml(root: Node, context: &mut Context) -> Placed {
    root.tag_name()
        .name()
        .starts_with("opensudoku")
        .then_some(())?;
    // What stands around the games holds for each, so a little of it must do.
    let around = |node, used| {
        let is_short = |(_, value): &(&str, serde_json::Value)| {
            value.as_str().is_none_or(|text| text.len() < 1024)
        };
        xml::left_in(node, used)
            .into_iter()
            .filter(is_short)
            .take(16)
            .collect_vec()
    };
    let shared = around(root, "game folder sourceURL");
    let mut games = Vec::new();
    for folder in root
        .descendants()
        .filter(|node| node.children().any(|child| child.has_tag_name("game")))
    {
        let name = folder.attribute("name").or(folder.attribute("folder_name"));
        let name = name.filter(|name| name.len() < 1024 && *name != OWN_FOLDER);
        let own = if folder == root {
            Vec::new()
        } else {
            around(folder, "game name folder_name")
        };
        for game in folder.children().filter(|child| child.has_tag_name("game")) {
            let record = read_game(game, context).and_then(|mut record| {
                record.about.offer("title", name.unwrap_or_default());
                context.keep_size(xml::account(xml::account(record, &own)?, &shared)?)
            });
            games.push((game.range().start, record));
        }
    }
    games.arrange_by_key(|&(offset, _)| offset);
    Some(games)
}

fn read_game(game: Node, context: &Context) -> Result<Record, Error> {
    let data = game.attribute("data").or(game.attribute("cells_data"));
    let data = data.ok_or_else(|| Error::new("the <game> has no data"))?;
    let mut record = if data.contains('|') {
        saved_game(data)?
    } else {
        line::read_field(data, context)?
    };
    let note = game
        .attribute("note")
        .or(game.attribute("user_note"))
        .unwrap_or_default();
    // We write the name into the note too, as the app shows only that.
    let comment = note
        .strip_prefix(game.attribute("name").unwrap_or_default())
        .unwrap_or(note);
    record.about.offer("comment", comment);
    xml::account(
        record,
        &xml::left_in(game, "data cells_data note user_note state"),
    )
}

/// `value|notes|editable|` for each cell. Version 1 lists the notes, and later ones add up their
/// bits. Version 4 has a second set of notes, and version 5 a colour after that.
fn saved_game(data: &str) -> Result<Record, Error> {
    let (version, cells) = match data.trim().strip_prefix("version:") {
        Some(rest) => rest.trim_start().split_at(
            rest.trim_start()
                .find(|symbol: char| !symbol.is_ascii_digit())
                .unwrap_or(0),
        ),
        None => ("1", data),
    };
    let fields = cells
        .trim_start_matches("\\n")
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(1000)
        .collect_vec();
    let width = match version {
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    if fields.len() != width * 81 {
        return Err(Error::new(format!(
            "the saved game has {} fields, not {width} for each of 81 cells",
            fields.len()
        )));
    }
    let geometry = Geometry::classic();
    let digit = |text: &str| text.parse::<u8>().ok().filter(|&digit| digit <= 9);
    let notes = |notes: &&str| match *notes {
        "-" => Some(Digits::NONE),
        _ if version == "1" || notes.contains(',') => notes
            .split_terminator(',')
            .map(|note| digit(note).filter(|&note| note > 0))
            .collect(),
        _ => notes.parse().ok().filter(|&bits| bits < 512).map(Digits),
    };
    let read = |fields: &[&str]| {
        let value = digit(fields[0])?;
        let sets = fields[1..(width - 1).min(3)].iter().map(notes);
        let marks = sets
            .into_iter()
            .try_fold(Digits::NONE, |all, set| Some(all | set?))?;
        let given = match fields[width - 1] {
            "0" => value,
            "1" => 0,
            _ => return None,
        };
        Some((given, value, if value == 0 { marks } else { Digits::NONE }))
    };
    let malformed = |cell: usize| {
        Error::new(format!(
            "{} of the saved game is not value|notes|editable",
            geometry.cell(cell)
        ))
    };
    let cells: Vec<_> = fields
        .chunks(width)
        .enumerate()
        .map(|(cell, fields)| read(fields).ok_or_else(|| malformed(cell)))
        .try_collect()?;
    let (givens, entries, marks): (Vec<u8>, Vec<u8>, Vec<Digits>) = cells.into_iter().multiunzip();
    Record::game(Puzzle::on(geometry, givens)?, &entries, &marks)
}
