//! Finds the link on a line, and offers it to the formats. Nothing is fetched.

use itertools::Itertools;

use super::context::{Context, Found, Way, one};
use super::link::{Link, is_bare_grid, is_link, unescape};
use super::prose::excerpt;
use super::{keys, line};
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::{Line, Source};

/// No puzzle fits into fewer characters, and no name of one needs more.
const SHORTEST_PAYLOAD: usize = 48;
const AROUND: [char; 7] = [' ', '\t', '"', '<', '>', '(', ')'];

pub(crate) fn read(line: &Line, _: &mut Source, context: &mut Context) -> Found {
    let text = line.trimmed();
    let mut words = text
        .split(AROUND)
        .take_while(|word| is_link(word) || !line::has_long_run(word));
    let Some(word) = words.find(|word| is_link(word)) else {
        context.options.format?;
        return one(by_format(&Link { text, rest: text }, context)?);
    };
    let (before, rest) = text.split_at(text.find(word)?);
    let link = Link { text: word, rest };
    let record = match by_format(&link, context).or_else(|| of_unknown_site(&link, context)) {
        Some(record) => record,
        None if has_payload(&link) && word == text => Err(not_read(&link)),
        None if word == text && context.is_list => Err(without_puzzle()),
        // A link without a puzzle, among other words, is a credit.
        None => {
            let error = if has_payload(&link) {
                not_read(&link)
            } else {
                without_puzzle()
            };
            context.heading.note_failure(error.on_line(line.number));
            return None;
        }
    };
    context.is_list = true;
    one(record.map(|mut record| {
        let title = before.trim_matches([' ', '\t', ':', ',', '"', '<', '(', '[', ']']);
        record.about.offer("title", title);
        line::account_for_tail(&mut record, &rest[word.len()..]);
        record
    }))
}

fn by_format(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    context.ways.iter().find_map(|(_, way)| match way {
        Way::Link(read) => read(link, context),
        _ => None,
    })
}

/// Many sites put the 81 cells into the path or a parameter.
fn of_unknown_site(link: &Link, context: &Context) -> Option<Result<Record, Error>> {
    let text = unescape(link.text);
    let grids = text
        .split(['/', '?', '#', '&', '='])
        .filter(|part| is_bare_grid(part));
    let grid = grids
        .into_iter()
        .max_by_key(|grid| grid.matches(['0', '.']).count())?;
    if let Some(rule) = link.rule_in_page() {
        return Some(Err(Error::new(format!(
            "the link's address says {rule:?}, and that rule cannot be read from it"
        ))));
    }
    let holders = link
        .parameters()
        .filter(|(name, value)| *name == grid || value == grid);
    let used = holders.map(|(name, _)| name).collect_vec();
    Some(line::read_field(grid, context).and_then(|mut record| {
        let host = excerpt(link.host());
        record.warn(format!(
            "links to {host} are not known: this one is read as an ordinary Sudoku"
        ));
        keys::account_for_link(record, link, &used)
    }))
}

fn has_payload(link: &Link) -> bool {
    let is_packed =
        |part: &str| part.len() >= SHORTEST_PAYLOAD && part.matches('-').count() * 12 < part.len();
    let query = link.text.split_once(['?', '#']).unwrap_or_default().1;
    link.page()
        .split('/')
        .chain(query.split('&'))
        .any(is_packed)
}

fn not_read(link: &Link) -> Error {
    if link.text.contains("penpa") {
        return Error::new(
            "this is a Penpa+ link, whose boxes and rules are only drawn: open it, and copy the digits with I/O Sudoku",
        );
    }
    Error::new(format!(
        "this link to {} is in a form that is not read: open it, and copy the puzzle as text",
        excerpt(link.host())
    ))
}

fn without_puzzle() -> Error {
    Error::new(
        "this link does not hold its puzzle, and nothing is fetched: open it, and copy the puzzle or its full link",
    )
}
