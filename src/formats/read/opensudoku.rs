//! OpenSudoku's XML: collections and saved games.

use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};

use super::context::{Context, Found, one};
use super::line;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{About, Record, limits};
use crate::puzzle::{Digits, Geometry, Puzzle};

pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let start = first.trimmed().get(..5)?.to_ascii_lowercase();
    if !["<?xml", "<open", "<!doc", "<html", "<svg ", "<!-- "].contains(&start.as_str()) {
        return None;
    }
    let mut text = first.raw().trim_start().to_owned();
    let mut has_ended = text.contains("</opensudoku>");
    while !has_ended && let Some(line) = lines.next() {
        has_ended = line.text.contains("</opensudoku>");
        if text.len() <= limits::TEXT {
            text.extend(["\n", line.raw()]);
        }
    }
    if text.len() > limits::TEXT {
        return one(Err(limits::exceeded("the XML document", limits::TEXT)));
    }
    context.is_list = false;
    Some(games(&text, first.number, context).unwrap_or_else(|error| vec![Err(error)]))
}

fn games(
    text: &str,
    first_line: usize,
    context: &mut Context,
) -> Result<Vec<Result<Record, Error>>, Error> {
    check_bounds(text)?;
    let options = ParsingOptions {
        nodes_limit: limits::XML_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::DtdDetected => {
            Error::new("this is a web page, or XML with a DOCTYPE, whose entities are not read")
        }
        _ => Error::new(format!("the XML is malformed: {error}"))
            .on_line(first_line + error.pos().row as usize - 1),
    })?;
    let root = document.root_element();
    if !root.has_tag_name("opensudoku") {
        return Err(Error::new(format!(
            "this XML is a <{}>, not an OpenSudoku file",
            root.tag_name().name()
        )));
    }
    let mut shared = About::default();
    for element in root.children() {
        shared.offer(
            element.tag_name().name(),
            element
                .text()
                .filter(|text| text.len() < 1024)
                .unwrap_or_default(),
        );
    }
    let (mut line, mut counted) = (first_line, 0);
    let read = |game: Node| {
        line += text[counted..game.range().start].matches('\n').count();
        counted = game.range().start;
        let mut record = read_game(game, context)
            .and_then(|record| context.keep_size(record))
            .map_err(|error| error.on_line(line))?;
        record.about.complete_from(&shared);
        Ok(Record { line, ..record })
    };
    let games = root
        .descendants()
        .filter(|node| node.has_tag_name("game"))
        .map(read)
        .collect_vec();
    if games.is_empty() {
        Err(Error::new("the OpenSudoku file has no <game>"))
    } else {
        Ok(games)
    }
}

/// The parser recurses into elements, and sizes its tables by these counts.
fn check_bounds(text: &str) -> Result<(), Error> {
    let most = limits::XML_NODES as usize;
    if text.matches('<').count() > most / 2 || text.matches('=').count() > 2 * most {
        return Err(Error::new(format!(
            "the XML has more than the limit of {} elements",
            most / 2
        )));
    }
    let mut depth: usize = 0;
    for tag in text.split('<').skip(1) {
        // Quoted text may hold "/>", so only what stands outside quotes counts.
        let mut quote = None;
        let end = tag.find(|symbol| {
            match quote {
                None if symbol == '"' || symbol == '\'' => quote = Some(symbol),
                Some(open) if symbol == open => quote = None,
                _ => {}
            }
            symbol == '>' && quote.is_none()
        });
        let inside = &tag[..end.unwrap_or(tag.len())];
        match inside.as_bytes() {
            [b'/', ..] => depth = depth.saturating_sub(1),
            [b'?' | b'!', ..] | [.., b'/'] => {}
            _ => depth += 1,
        }
        if depth > limits::NESTING || inside.matches('=').count() > 100 {
            return Err(Error::new(format!(
                "the XML is past the limit of {} levels or 100 attributes",
                limits::NESTING
            )));
        }
    }
    Ok(())
}

fn read_game(game: Node, context: &Context) -> Result<Record, Error> {
    let data = game
        .attribute("data")
        .ok_or_else(|| Error::new("the <game> has no data"))?;
    let mut record = if data.contains('|') {
        saved_game(data)?
    } else {
        line::read_field(data, context)?
    };
    let folder = game
        .parent()
        .and_then(|folder| folder.attribute("name"))
        .filter(|name| name.len() < 1024);
    for attribute in game.attributes() {
        record.about.offer(attribute.name(), attribute.value());
    }
    record.about.offer("title", folder.unwrap_or_default());
    Ok(record)
}

/// `value|notes|editable|` for each cell. Version 1 lists the notes; later ones add up their bits.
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
    if fields.len() != 3 * 81 {
        return Err(Error::new(format!(
            "the saved game has {} fields, not 3 for each of 81 cells",
            fields.len()
        )));
    }
    let geometry = Geometry::classic();
    let digit = |text: &str| text.parse::<u8>().ok().filter(|&digit| digit <= 9);
    let read = |(&value, &notes, &editable): (&&str, &&str, &&str)| {
        let marks = match notes {
            "-" => Digits::NONE,
            _ if version == "1" || notes.contains(',') => notes
                .split_terminator(',')
                .map(|note| digit(note).filter(|&note| note > 0))
                .collect::<Option<_>>()?,
            _ => Digits(notes.parse().ok().filter(|&bits| bits < 512)?),
        };
        let value = digit(value)?;
        let given = match editable {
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
        .iter()
        .tuples()
        .enumerate()
        .map(|(cell, fields)| read(fields).ok_or_else(|| malformed(cell)))
        .try_collect()?;
    let (givens, entries, marks): (Vec<u8>, Vec<u8>, Vec<Digits>) = cells.into_iter().multiunzip();
    Record::game(Puzzle::on(geometry, givens)?, &entries, &marks)
}
