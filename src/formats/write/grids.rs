//! The formats that only list cells.

use itertools::Itertools;

use super::Parts;
use crate::base::{Arranged, Error};
use crate::formats::advice;
use crate::formats::read::cells;
use crate::puzzle::{Boxes, Digits, Geometry};

pub(super) fn symbols(geometry: &Geometry, digits: &[u8]) -> Vec<String> {
    digits
        .iter()
        .map(|&digit| geometry.symbol(digit).into())
        .collect()
}

/// Each cell's candidates, or a dot if it has none.
pub(super) fn lists(geometry: &Geometry, candidates: &[Digits]) -> Vec<String> {
    let list = |digits: &Digits| {
        digits
            .iter()
            .map(|digit| geometry.symbol(digit))
            .collect::<String>()
    };
    candidates
        .iter()
        .map(list)
        .map(|list| if list.is_empty() { ".".into() } else { list })
        .collect()
}

/// The cells in aligned rows: in a frame if they are one grid with boxes, and else with spaces for holes.
pub(super) fn rows(geometry: &Geometry, tokens: &[String]) -> String {
    let size = geometry.size();
    let column_of = |cell: usize| usize::from(geometry.cell(cell).column) - 1;
    let mut widths = vec![1; geometry.cells().map(column_of).max().unwrap_or_default() + 1];
    for (cell, token) in tokens.iter().enumerate() {
        widths[column_of(cell)] = widths[column_of(cell)].max(token.len());
    }
    let padded = |(_, row): (u8, Vec<usize>)| {
        let mut line = widths.iter().map(|&width| " ".repeat(width)).collect_vec();
        for cell in row {
            line[column_of(cell)] = format!("{:1$}", tokens[cell], widths[column_of(cell)]);
        }
        line
    };
    let lines = geometry
        .cells()
        .into_group_map_by(|&cell| geometry.cell(cell).row)
        .into_iter()
        .arranged()
        .map(padded)
        .collect_vec();
    let (&Boxes::Rectangles { rows, columns }, true) = (
        geometry.shape().boxes(),
        widths.len() == size && lines.len() == size,
    ) else {
        return lines
            .iter()
            .map(|line| line.join(" ").trim_end().to_owned() + "\n")
            .collect();
    };
    let dashes = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + widths.len() + 1);
    let border = format!(
        "+{}+\n",
        widths.chunks(columns.into()).map(dashes).join("+")
    );
    let framed = |line: &Vec<String>| {
        format!(
            "| {} |\n",
            line.chunks(columns.into())
                .map(|cells| cells.join(" "))
                .join(" | ")
        )
    };
    let bands = lines
        .chunks(rows.into())
        .map(|band| band.iter().map(framed).join(""));
    format!("{border}{}{border}", { bands }.join(&border))
}

pub(super) fn line(parts: &mut Parts) -> Result<String, Error> {
    Ok(format!("{}\n", parts.puzzle))
}

pub(super) fn grid(parts: &mut Parts) -> Result<String, Error> {
    let geometry = parts.puzzle.geometry();
    Ok(rows(geometry, &symbols(geometry, parts.givens())))
}

/// What each cell allows once the player's entries and marks count too.
fn take_candidates(parts: &mut Parts, strikes_peers: bool) -> Vec<Digits> {
    if parts.entries.is_some() || parts.marks.is_some() {
        parts
            .warnings
            .push("the player's entries and marks are written as part of the puzzle".into());
    }
    parts.allowed = None;
    let (marks, filled) = (parts.marks.take(), parts.take_filled());
    let geometry = parts.puzzle.geometry();
    let open = cells::open_candidates(geometry, &filled);
    let candidates = |cell: usize| {
        let own = match marks
            .as_ref()
            .map(|marks| marks[cell])
            .filter(|marks| filled[cell] == 0 && !marks.is_empty())
        {
            Some(marks) => marks,
            None if strikes_peers || filled[cell] != 0 => open[cell],
            None => geometry.all_digits(),
        };
        own & parts.puzzle.allowed(cell)
    };
    let candidates = geometry.cells().map(candidates).collect_vec();
    let singles = geometry
        .cells()
        .filter(|&cell| filled[cell] == 0 && candidates[cell].len() == 1)
        .map(|cell| geometry.cell(cell));
    let singles = singles.map(|cell| cell.to_string()).join(", ");
    if !singles.is_empty() {
        parts.warnings.push(format!(
            "a cell with one candidate reads back as a given: {singles}"
        ));
    }
    candidates
}

pub(super) fn pencil_marks(parts: &mut Parts) -> Result<String, Error> {
    let candidates = take_candidates(parts, true);
    let geometry = parts.puzzle.geometry();
    let count = |length: fn(usize) -> bool| {
        candidates
            .iter()
            .filter(|digits| length(digits.len()))
            .count()
    };
    if count(|length| length == 0) > count(|length| length > 1) || geometry.size() > 9 {
        let advice = advice::READ_AS;
        parts.warnings.push(format!(
            "this grid may pass for one of digits: to read it, {advice}pencil-marks"
        ));
    }
    if geometry.alphabet() != Default::default() {
        parts
            .warnings
            .push("the candidates are written in 1-G, not in 0-F".into());
        let plain = Geometry::new(geometry.shape().clone(), Vec::new(), Default::default())?;
        return Ok(rows(geometry, &lists(&plain, &candidates)));
    }
    Ok(rows(geometry, &lists(geometry, &candidates)))
}

pub(super) fn sukaku(parts: &mut Parts) -> Result<String, Error> {
    let size = parts.puzzle.size() as u8;
    let symbol = |digits: Digits, digit: u8| {
        crate::puzzle::Alphabet::FromOne.symbol(if digits.contains(digit) { digit } else { 0 })
    };
    let symbols = take_candidates(parts, false)
        .into_iter()
        .flat_map(|digits| (1..=size).map(move |digit| symbol(digits, digit)));
    Ok(symbols.chain(['\n']).collect())
}

pub(super) fn simple_sudoku(parts: &mut Parts) -> Result<String, Error> {
    let size = parts.puzzle.size();
    let (rows, columns) = parts
        .puzzle
        .shape()
        .box_sides()
        .map_or((size, size), |(rows, columns)| {
            (rows.into(), columns.into())
        });
    let cells = symbols(parts.puzzle.geometry(), parts.givens());
    let row = |row: &[String]| row.chunks(columns).map(<[String]>::concat).join("|") + "\n";
    let border = "-".repeat(size + size / columns - 1) + "\n";
    Ok(cells
        .chunks(rows * size)
        .map(|band| band.chunks(size).map(row).join(""))
        .join(&border))
}

/// The symbols, with a space for a blank.
fn spaced(parts: &Parts) -> Vec<String> {
    symbols(parts.puzzle.geometry(), parts.givens())
        .into_iter()
        .map(|symbol| symbol.replace('.', " "))
        .collect()
}

pub(super) fn latex(parts: &mut Parts) -> Result<String, Error> {
    let title = parts
        .about
        .title
        .iter()
        .map(|title| format!("% {}\n", super::one_line(title)))
        .join("");
    let rows = spaced(parts)
        .chunks(9)
        .map(|row| format!("|{}|.\n", row.join("|")))
        .join("");
    Ok(format!(
        "{title}\\begin{{sudoku-block}}\n{rows}\\end{{sudoku-block}}\n"
    ))
}

pub(super) fn markdown(parts: &mut Parts) -> Result<String, Error> {
    let size = parts.puzzle.size();
    let width = format!("c{size}").len();
    let row = |cells: Vec<String>| {
        format!(
            "| {} |\n",
            cells
                .iter()
                .map(|cell| format!("{cell:^width$}"))
                .join(" | ")
        )
    };
    let header = row(std::iter::once(String::new())
        .chain((1..=size).map(|column| format!("c{column}")))
        .collect());
    let rule = format!(
        "|{}\n",
        format!(":{}:|", "-".repeat(width)).repeat(size + 1)
    );
    let cells = spaced(parts);
    let rows = cells
        .chunks(size)
        .zip(1..)
        .map(|(cells, number)| row([&[format!("r{number}")], cells].concat()));
    Ok([header, rule].into_iter().chain(rows).collect())
}
