//! Every step that one board offers.

use itertools::Itertools;

use crate::base::{Meter, Stopped};
use crate::explain::{Board, Deduction, Ladder, Scan, contradiction};

/// Appends one shortest deduction for each technique and distinct conclusion, from the easiest.
/// A board that is already a dead end offers its contradiction alone.
pub(crate) fn alternatives(
    board: &Board<'_>,
    ladder: &Ladder,
    meter: &mut Meter<'_>,
    found: &mut Vec<Deduction>,
) -> Result<(), Stopped> {
    if let Some(dead_end) = contradiction(board) {
        found.push(dead_end);
        return Ok(());
    }
    let conclusion = |deduction: &Deduction| {
        [&deduction.place[..], &deduction.remove[..]]
            .map(|cands| cands.iter().copied().sorted().dedup().collect_vec())
    };
    let mut scan = Scan::new(board, meter);
    for technique in ladder.rungs() {
        let mut deductions = scan.find(technique, usize::MAX)?;
        deductions.sort_by_key(|deduction| deduction.because.len());
        found.extend(deductions.into_iter().unique_by(conclusion));
    }
    Ok(())
}
