//! Finds the extent of an XML document, and offers its root to the formats.

use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value;

use super::context::{Context, Found, Way};
use super::keys;
use super::prose::excerpt;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Record, limits};

pub(crate) fn read(first: &Line, lines: &mut Source, context: &mut Context) -> Found {
    let start = first.trimmed().get(..5)?.to_ascii_lowercase();
    if ![
        "<?xml", "<open", "<!doc", "<html", "<svg ", "<!-- ", "<ksud",
    ]
    .contains(&start.as_str())
    {
        return None;
    }
    let mut text = first.raw().trim_start().to_owned();
    let mut closing = None;
    let mut ends = |line: &Line| {
        closing = closing
            .take()
            .or_else(|| root_name(&line.text).map(|name| format!("</{name}>")));
        closing.as_ref().is_some_and(|tag| line.text.contains(tag))
    };
    let mut has_ended = ends(first);
    while !has_ended && let Some(line) = lines.next() {
        has_ended = ends(&line);
        if text.len() <= limits::TEXT {
            text.extend(["\n", line.raw()]);
        }
    }
    context.is_list = false;
    Some(records(&text, first.number, context).unwrap_or_else(|error| vec![Err(error)]))
}

fn root_name(text: &str) -> Option<&str> {
    let tag = text
        .split('<')
        .skip(1)
        .find(|tag| tag.starts_with(char::is_alphabetic))?;
    tag.split([' ', '\t', '>', '/']).next()
}

pub(crate) fn records(
    text: &str,
    first_line: usize,
    context: &mut Context,
) -> Result<Vec<Result<Record, Error>>, Error> {
    if text.len() > limits::TEXT {
        return Err(limits::exceeded("the XML document", limits::TEXT));
    }
    // This DOCTYPE declares no entities.
    let text = &text.replacen("<!DOCTYPE ksudoku>", "", 1);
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
    let (root, ways) = (document.root_element(), context.ways);
    let found = ways.iter().find_map(|(_, way)| match way {
        Way::Xml(read) => read(root, context),
        _ => None,
    });
    let name = excerpt(root.tag_name().name());
    let found = found.ok_or_else(|| {
        Error::new(format!(
            "XML with the root {name} is not read: export the puzzle as text"
        ))
    })?;
    if found.is_empty() {
        return Err(Error::new(format!("the {name} file has no game")));
    }
    let (mut line, mut counted) = (first_line, 0);
    let place = |(offset, record): (usize, Result<Record, Error>)| {
        line += text[counted..offset].matches('\n').count();
        counted = offset;
        record
            .map(|record| Record { line, ..record })
            .map_err(|error| error.on_line(line))
    };
    Ok(found.into_iter().map(place).collect())
}

/// The attributes and child elements of a node that are not `used`, by name. An element with more
/// than text in it counts as a switch.
pub(crate) fn left_in<'a>(node: Node<'a, '_>, used: &str) -> Vec<(&'a str, Value)> {
    let attributes = node
        .attributes()
        .map(|attribute| (attribute.name(), attribute.value().into()));
    let content = |child: Node| match child.attributes().len()
        + child.children().filter(Node::is_element).count()
    {
        0 => child.text().map_or(Value::Null, Value::from),
        _ => Value::Bool(true),
    };
    let children = node
        .children()
        .filter(Node::is_element)
        .map(|child| (child.tag_name().name(), content(child)));
    attributes
        .chain(children)
        .filter(|(name, _)| !used.split(' ').contains(name))
        .collect()
}

pub(crate) fn account(record: Record, left: &[(&str, Value)]) -> Result<Record, Error> {
    keys::account_all(
        record,
        "element or attribute",
        left.iter().map(|(name, value)| (*name, value)),
    )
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
