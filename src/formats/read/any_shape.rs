//! A block of digits or marks for a shape that is already known, and that no other program's grid
//! has: a rectangle, other digits, extra cells.

use std::sync::Arc;

use itertools::Itertools;

use super::prose::excerpt;
use crate::base::Error;
use crate::formats::Record;
use crate::formats::input::Line;
use crate::puzzle::{Digits, Geometry, Puzzle};

/// A digit is one symbol and a blank a dot. Marks are a word for each cell. The extra cells may be
/// left out.
pub(crate) fn read(
    rows: &[Line],
    geometry: &Arc<Geometry>,
    reads_marks: bool,
) -> Result<Record, Error> {
    let alphabet = geometry.alphabet();
    let mut cells: Vec<Digits> = Vec::new();
    for row in rows {
        let digit = |symbol: char| match alphabet.digit(symbol) {
            Some(0) => Ok(Digits::NONE),
            Some(digit) if usize::from(digit) <= geometry.size() => Ok(Digits::single(digit)),
            _ if symbol == '0' || symbol == '_' => Ok(Digits::NONE),
            _ => Err(Error::new(format!(
                "{} is none of this puzzle's digits",
                excerpt(&symbol.to_string())
            ))
            .on_line(row.number)),
        };
        for word in row
            .trimmed()
            .split([' ', '\t', ',', '|', '+', '-'])
            .filter(|word| !word.is_empty())
        {
            let digits: Vec<Digits> = word.chars().map(digit).try_collect()?;
            match reads_marks {
                true => cells.push(
                    digits
                        .into_iter()
                        .fold(Digits::NONE, |all, digit| all | digit),
                ),
                false => cells.extend(digits),
            }
        }
    }
    let (inside, all) = (geometry.grid_cells().len(), geometry.cells().len());
    if cells.len() != inside && cells.len() != all {
        return Err(Error::new(format!(
            "the grid has {} cells, not {inside}",
            cells.len()
        )));
    }
    cells.resize(
        all,
        if reads_marks {
            geometry.all_digits()
        } else {
            Digits::NONE
        },
    );
    let blank = vec![0; all];
    match reads_marks {
        true => Record::game(Puzzle::on(geometry.clone(), blank.clone())?, &blank, &cells),
        false => Puzzle::on(
            geometry.clone(),
            cells
                .iter()
                .map(|digits| digits.first().unwrap_or(0))
                .collect(),
        )
        .map(Record::from),
    }
}
