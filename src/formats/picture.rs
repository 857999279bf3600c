//! A photo or a screenshot as a record, with a warning for all that is not sure.

use itertools::Itertools;

use super::{ReadOptions, Record};
use crate::base::{Budget, Error};
use crate::photo::{Photo, PhotoCell, Picture, Reading};
use crate::puzzle::{Alphabet, Boxes, Digits, Geometry, Puzzle, Shape};
use crate::solve::{Engine, Status};

/// The work that judging one reading may take.
const WORK: u64 = 20_000;

/// What a picture holds.
pub(crate) struct Seen {
    pub record: Result<Record, Error>,
    /// The grid that the record was read from, unless it came from a QR code.
    pub reading: Option<Reading>,
    /// The text of the QR code that gave the record, or else of the first one that was seen.
    pub link: Option<String>,
}

/// Reads a picture's grid. Unless that is plainly a whole puzzle, a QR code that `read_link`
/// understands comes first.
pub(super) fn see(
    picture: &Picture,
    options: &ReadOptions,
    read_link: impl Fn(&str) -> Result<Record, Error>,
) -> Seen {
    let reading = picture.read(&|givens, box_rows| judge(givens, box_rows, options));
    let is_plain = |grid: &Reading| grid.status == Status::Unique && grid.signs_of_rules.is_none();
    let codes = match reading.as_ref().is_ok_and(is_plain) {
        true => Vec::new(),
        false => picture.codes(),
    };
    if let Some((link, record)) =
        (codes.iter()).find_map(|code| Some((code, read_link(code).ok()?)))
    {
        return Seen {
            record: Ok(record),
            reading: None,
            link: Some(link.clone()),
        };
    }
    let read = reading.as_ref().map_err(Error::clone);
    let record = read.and_then(|reading| record(picture, reading, options));
    Seen {
        record: record.map_err(|error| match codes.is_empty() {
            true => error,
            false => Error::new(format!(
                "{error}, and its QR code holds no puzzle that can be read"
            )),
        }),
        reading: reading.ok(),
        link: codes.into_iter().next(),
    }
}

fn puzzle(givens: Vec<u8>, box_rows: usize, alphabet: Alphabet) -> Result<Puzzle, Error> {
    let size = givens.len().isqrt();
    let shape = Shape::square(size).with_boxes(Boxes::Rectangles {
        rows: box_rows as u8,
        columns: (size / box_rows) as u8,
    });
    Puzzle::on(Geometry::new(shape, Vec::new(), alphabet)?, givens)
}

/// How many solutions some givens have, under the rules that the options add.
fn judge(givens: &[u8], box_rows: usize, options: &ReadOptions) -> Status {
    let bare = puzzle(givens.to_vec(), box_rows, Alphabet::FromOne);
    let amended = bare.and_then(|puzzle| options.amend(puzzle.into()));
    amended.map_or(Status::Unknown, |record| {
        Engine::Auto.status(&record.puzzle, &Budget::unlimited().work(WORK))
    })
}

fn record(picture: &Picture, reading: &Reading, options: &ReadOptions) -> Result<Record, Error> {
    let signs = reading.signs_of_rules.filter(|_| !options.amends());
    if let Some(signs) = signs.filter(|_| reading.status != Status::Unique) {
        return Err(Error::new(format!(
            "the grid has {signs}, which cannot be read from a picture, and its digits alone are not the puzzle"
        )));
    }
    let cells = &reading.cells;
    let digits: Vec<u8> = cells.iter().map(|cell| cell.digit).collect();
    if digits.iter().all(|&digit| digit == 0) && !options.amends() {
        return Err(Error::new("the grid in the picture holds no digits"));
    }
    let givens = cells
        .iter()
        .map(|cell| if cell.is_entry { 0 } else { cell.digit });
    let marks = cells
        .iter()
        .map(|cell| cell.marks.iter().flatten().copied().collect());
    let alphabet = match reading.is_from_zero {
        true => Alphabet::FromZero,
        false => Alphabet::FromOne,
    };
    let puzzle = puzzle(givens.collect(), reading.box_rows, alphabet)?;
    let geometry = puzzle.geometry().clone();
    let mut record = Record::game(puzzle, &digits, &marks.collect::<Vec<Digits>>())?;
    let described = cells.iter().enumerate().map(|(index, cell)| PhotoCell {
        cell: geometry.cell(index),
        digit: cell.digit,
        given: cell.digit != 0 && !cell.is_entry,
        marks: cell.marks.clone(),
        confidence: (cell.confidence * 1000.0).round() / 1000.0,
        doubtful: cell.is_doubtful,
        changed_from: Some(cell.likeliest).filter(|&likeliest| likeliest != cell.digit),
    });
    let photo = Photo {
        size: geometry.size(),
        cells: described.collect(),
        digits: geometry.grid(digits),
        corners: picture.corners(reading),
    };
    record.warnings = doubts(&photo, &geometry);
    if let Some(signs) = signs {
        record.warn(format!("the grid has {signs}; they were not read"));
    }
    if reading.may_hide_entries {
        record.warn(
            "a player's digits could not be told from the givens, so all were taken as givens",
        );
    }
    match reading.status {
        Status::None => record.warn("as read, the givens have no solution: compare them with the picture"),
        Status::Multiple => record.warn(
            "as read, the givens have several solutions: a digit may have been missed, or the puzzle may have further rules",
        ),
        Status::Unique | Status::Unknown => {}
    }
    record.photo = Some(Box::new(photo));
    Ok(record)
}

fn doubts(photo: &Photo, geometry: &Geometry) -> Vec<String> {
    let name = |digit: u8| match digit {
        0 => "blank".into(),
        _ => geometry.symbol(digit).to_string(),
    };
    let changes = photo.cells.iter().filter_map(|cell| {
        let (likeliest, taken) = (name(cell.changed_from?), name(cell.digit));
        Some(format!(
            "{} looks most like {likeliest}, but was read as {taken}, which fits the puzzle",
            cell.cell
        ))
    });
    let list = |words: &str, is_listed: fn(&&PhotoCell) -> bool| {
        let cells = photo
            .cells
            .iter()
            .filter(is_listed)
            .map(|cell| cell.cell)
            .join(", ");
        (!cells.is_empty()).then(|| format!("{words}: {cells}"))
    };
    let doubtful = list("check these cells, which are hard to read", |cell| {
        cell.doubtful && cell.changed_from.is_none()
    });
    let unread = list("the pencil marks of these cells were not read", |cell| {
        cell.marks.is_none()
    });
    changes.chain(doubtful).chain(unread).collect()
}
