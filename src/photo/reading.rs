//! Puts together what a picture shows: the grid, its digits, and whose they are.

use super::cells::{self, Cells};
use super::decode::{decode, encode};
use super::grid::{self, Boxes, Mesh};
use super::raster::{Colour, Grey};
use super::repair::{SURE, fitting_entry, repaired};
use super::{ink, marks};
use crate::base::Error;
use crate::solve::Status;

/// The side of the straightened picture, in pixels. Every size of grid divides it.
const STRAIGHTENED: usize = 576;

/// The log odds over which a cell surely shows part of a rule.
const RULED: f32 = 2.0;

/// A decoded picture.
pub(crate) struct Picture {
    colour: Colour,
    grey: Grey,
    /// The pixels of the file to one of these, each way.
    scale: f32,
}

/// One cell as it was read.
#[derive(Clone, Debug)]
pub(crate) struct CellReading {
    /// 0 for a blank.
    pub digit: u8,
    pub is_entry: bool,
    /// `None` if it has marks that cannot be read.
    pub marks: Option<Vec<u8>>,
    pub confidence: f32,
    pub is_doubtful: bool,
    /// What it looks most like, which is not `digit` if it was changed to make the puzzle proper.
    pub likeliest: u8,
}

/// A grid as it was read.
pub(crate) struct Reading {
    mesh: Mesh,
    pub box_rows: usize,
    /// Whether the digits are written 0 to F.
    pub is_from_zero: bool,
    pub cells: Vec<CellReading>,
    /// How many solutions the givens have.
    pub status: Status,
    /// What is drawn that may be a rule, in words.
    pub signs_of_rules: Option<&'static str>,
    /// Whether some digits may be a player's, though all were taken as givens.
    pub may_hide_entries: bool,
}

/// Judges some givens on a grid whose boxes have so many rows.
pub(crate) type Judge<'a> = &'a dyn Fn(&[u8], usize) -> Status;

impl Picture {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let (colour, factor) = decode(bytes)?;
        Ok(Self {
            grey: colour.grey(),
            colour,
            scale: factor as f32,
        })
    }

    /// The texts of its QR codes.
    pub(crate) fn codes(&self) -> Vec<String> {
        let Grey {
            width,
            height,
            pixels,
        } = &self.grey;
        let level = |x: usize, y: usize| pixels[y * width + x][0];
        let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(*width, *height, level);
        let codes = prepared.detect_grids();
        codes
            .iter()
            .filter_map(|code| Some(code.decode().ok()?.1))
            .collect()
    }

    /// Reads its largest grid.
    pub(crate) fn read(&self, judge: Judge) -> Result<Reading, Error> {
        let cells = cells::read(&self.grey, grid::find(&self.grey)?)?;
        let boxes = grid::boxes(&self.grey, &cells.mesh);
        let solutions = |givens: &[u8]| judge(givens, boxes.rows);
        let digits: Vec<u8> = cells.odds.iter().map(|odds| odds.best()).collect();
        let ways = ink::entries(&self.colour, &cells);
        let (givens, entries) = divided(&digits, &ways, &cells, &solutions);
        let status = solutions(&givens);

        let marks = marks::read(&self.grey, &cells).into_iter().enumerate();
        let read = marks.map(|(cell, marks)| {
            let is_entry = entries.contains(&cell);
            let digit = match is_entry {
                true if status == Status::Unique => {
                    fitting_entry(&givens, cell, &cells.odds[cell], |filled| {
                        solutions(filled) == status
                    })
                }
                true => digits[cell],
                false => givens[cell],
            };
            let confidence = cells.odds[cell].of(digit);
            CellReading {
                digit,
                is_entry,
                marks: if digit == 0 { marks } else { Some(Vec::new()) },
                confidence,
                is_doubtful: confidence < if status == Status::Unique { SURE } else { 0.99 },
                likeliest: digits[cell],
            }
        });
        // Printed puzzles seldom give half their cells, but for the smallest.
        let is_full = givens.iter().filter(|&&digit| digit != 0).count() * 2 > givens.len() + 8;
        Ok(Reading {
            cells: read.collect(),
            may_hide_entries: entries.is_empty()
                && (is_full || status == Status::None || !ways.is_empty()),
            signs_of_rules: signs_of_rules(&cells, &boxes, status),
            box_rows: boxes.rows,
            is_from_zero: cells.is_from_zero,
            mesh: cells.mesh,
            status,
        })
    }

    /// The corners of a grid in the pixels of the file, from the grid's top left, clockwise.
    pub(crate) fn corners(&self, reading: &Reading) -> [[f32; 2]; 4] {
        let corners = reading.mesh.corners();
        corners.map(|corner| [corner.x, corner.y].map(|at| (at * self.scale).round()))
    }

    /// A square PNG whose edges are those of the grid.
    pub(crate) fn straightened(&self, reading: &Reading) -> Vec<u8> {
        let side = STRAIGHTENED / reading.mesh.size;
        encode(&reading.mesh.straightened(&self.colour, side))
    }
}

/// The givens and the cells of the entries: the first of the `ways` to divide the digits that
/// leaves a proper puzzle, as it is or with doubtful cells read otherwise.
fn divided(
    digits: &[u8],
    ways: &[Vec<usize>],
    cells: &Cells,
    solutions: &dyn Fn(&[u8]) -> Status,
) -> (Vec<u8>, Vec<usize>) {
    let without = |entries: &[usize]| {
        let mut givens = digits.to_vec();
        entries.iter().for_each(|&cell| givens[cell] = 0);
        givens
    };
    let is_proper = |givens: &[u8]| solutions(givens) == Status::Unique;
    for entries in ways.iter().map(Vec::as_slice).chain([&[][..]]) {
        let givens = without(entries);
        if is_proper(&givens) {
            return (givens, entries.to_vec());
        }
        if let Some(givens) = repaired(&givens, entries, &cells.odds, is_proper) {
            return (givens, entries.to_vec());
        }
    }
    // The puzzle itself may be faulty.
    let entries = ways.first().cloned().unwrap_or_default();
    (without(&entries), entries)
}

/// A variant's digits are seldom a proper puzzle by themselves, so then it takes more to suspect one.
fn signs_of_rules(cells: &Cells, boxes: &Boxes, status: Status) -> Option<&'static str> {
    let is_proper = status == Status::Unique;
    let ruled = cells.sights.iter().filter(|sight| sight.ruled > RULED);
    if ruled.count() >= if is_proper { 4 } else { 2 } {
        Some("cages, lines or signs that may be rules")
    } else {
        (boxes.are_irregular && !is_proper).then_some("regions that are not the usual boxes")
    }
}
