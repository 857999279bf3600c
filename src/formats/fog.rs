//! Fog, which hides clues from a player and changes no solution.

use std::fmt;

use itertools::Itertools;

use crate::puzzle::Cell;

/// More than any grid has.
const MAX_CELLS: usize = 8192;
const REVEALS: &str = "reveals";

/// As text: `r1c1 r1c2; r1c1 reveals r2c1 r2c2`, or `everywhere` if nothing is lit.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Fog {
    /// The cells that are clear at the start.
    pub(super) lit: Vec<Cell>,
    /// Cells that, once filled in rightly, clear other cells than their neighbours.
    pub(super) triggers: Vec<[Vec<Cell>; 2]>,
}

impl Fog {
    pub(super) fn of(text: &str) -> Self {
        let mut fog = Self::default();
        for clause in text.split(';').take(1001) {
            match clause.split_once(REVEALS) {
                Some((cause, effect)) => fog.triggers.push([cause, effect].map(cells_in)),
                None => fog.lit.extend(cells_in(clause)),
            }
        }
        fog
    }
}

impl fmt::Display for Fog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.lit[..] {
            [] => f.write_str("everywhere")?,
            lit => write!(f, "{}", lit.iter().sorted().dedup().format(" "))?,
        }
        for trigger in &self.triggers {
            let [cause, effect] = trigger.each_ref().map(|cells| cells.iter().format(" "));
            write!(f, "; {cause} {REVEALS} {effect}")?;
        }
        Ok(())
    }
}

/// The cells that a text names, with or without separators. `r1c1-r2c2` is a rectangle.
pub(super) fn cells_in(text: &str) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut is_range = false;
    for piece in text.split(['r', 'R']).skip(1) {
        let name = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        let Ok(cell) = format!("r{name}").parse::<Cell>() else {
            continue;
        };
        let first = cells.pop_if(|_| is_range).unwrap_or(cell);
        let spanned = (first.row..=cell.row).cartesian_product(first.column..=cell.column);
        let room = MAX_CELLS - cells.len();
        cells.extend(
            spanned
                .take(room)
                .map(|(row, column)| Cell::new(row, column)),
        );
        is_range = piece.ends_with('-');
    }
    cells.into_iter().unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_ranges_and_its_own_text() {
        let fog = Fog::of("R1C1-r1c2r4c4; r1c1 reveals r2c1,r2c2");
        assert_eq!(fog.to_string(), "r1c1 r1c2 r4c4; r1c1 reveals r2c1 r2c2");
        assert_eq!(Fog::of(&Fog::default().to_string()), Fog::default());
    }
}
