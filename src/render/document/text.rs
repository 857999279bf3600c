//! A document as text for a terminal, a file or a pipe.

use std::fmt;

use anstyle::Style;
use itertools::Itertools;

use super::{Document, Paragraph, Section};
use crate::render::terminal::Screen;

const WIDTH: usize = 80;
const INDENT: usize = 4;
/// Deeper trials keep this indent, so that their lines still have room.
const DEEPEST_INDENT: usize = 40;

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections = self.sections.iter().map(|own| section(own, self.screen()));
        sections.format("\n\n").fmt(f)
    }
}

fn section(section: &Section, screen: Screen) -> String {
    let bold = match screen {
        Screen::Colour => Style::new().bold(),
        _ => Style::new(),
    };
    let heading = section.heading.iter();
    let mut text: String =
        (heading.map(|text| format!("{bold}{}{bold:#}", wrap(text, 0, 0)))).collect();
    let mut is_after_picture = false;
    for paragraph in &section.paragraphs {
        let is_picture = matches!(paragraph, Paragraph::Picture(_));
        let is_apart = !section.is_block && matches!(paragraph, Paragraph::Text(_));
        if !text.is_empty() {
            text += if is_apart || is_picture || is_after_picture {
                "\n\n"
            } else {
                "\n"
            };
        }
        is_after_picture = is_picture;
        text += &match (paragraph, section.is_block) {
            (Paragraph::Text(text), false) => wrap(text, 0, 0),
            (Paragraph::Text(text), true) => wrap(text, INDENT, INDENT),
            (Paragraph::Item(depth, text), false) => wrap(text, 2 + 2 * depth, 4 + 2 * depth),
            (Paragraph::Item(depth, text), true) => {
                let indent = (INDENT + 2 + 2 * depth).min(DEEPEST_INDENT);
                wrap(text, indent, indent + 1)
            }
            (Paragraph::Code(text), false) => text.clone(),
            (Paragraph::Code(text), true) => wrap(text, INDENT, INDENT + 2),
            (Paragraph::Terms(terms), _) => columns(terms),
            (Paragraph::Picture(picture), false) => picture.plain.clone(),
            (Paragraph::Picture(picture), true) => {
                (picture.plain.lines().map(|line| format!("  {line}"))).join("\n")
            }
        };
    }
    text
}

/// A no-break space holds its neighbours together, and prints as a space.
fn wrap(text: &str, first_indent: usize, indent: usize) -> String {
    let mut wrapped = String::with_capacity(2 * text.len());
    wrapped.extend(std::iter::repeat_n(' ', first_indent));
    let mut column = first_indent;
    for (index, word) in text.split([' ']).enumerate() {
        let length = word.chars().count();
        if index > 0 && column + 1 + length > WIDTH {
            wrapped.push('\n');
            wrapped.extend(std::iter::repeat_n(' ', indent));
            column = indent;
        } else if index > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped.extend(
            word.chars()
                .map(|own| if own == '\u{a0}' { ' ' } else { own }),
        );
        column += length;
    }
    wrapped
}

/// Indented lines that hold as many of the texts as fit side by side.
fn columns(texts: &[String]) -> String {
    const GAP: usize = 3;
    let width = texts.iter().map(String::len).max().unwrap_or(0) + GAP;
    let line = |row: &[String]| match row {
        [text] => wrap(text, INDENT, INDENT + 2),
        _ => {
            let padded = row.iter().map(|text| format!("{text:width$}")).join("");
            " ".repeat(INDENT) + padded.trim_end()
        }
    };
    let across = ((WIDTH - INDENT + GAP) / width).max(1);
    texts.chunks(across).map(line).join("\n")
}
