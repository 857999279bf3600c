//! Checks what a diagnosis says of several solutions.

use itertools::Itertools;
use num_bigint::BigUint;

use super::audit::{Audit, Checked, expect};
use super::clues::Repair;
use crate::base::{Meter, Stopped};
use crate::puzzle::{Cell, CellId, Digits};

/// A greater count is not checked, as that would take listing its solutions.
const MOST_LISTED: usize = 5000;

pub(super) fn check(audit: &mut Audit<'_>) -> Checked {
    let Some(count) = audit.read::<String>("count")? else {
        return Ok(());
    };
    let count: BigUint = count.parse().map_err(|_| "`count` is not a number")?;
    let (model, domains) = (audit.model, audit.model.puzzle.domains());
    let lines: Vec<String> = audit.read("solutions")?.unwrap_or_default();
    let pair = lines
        .iter()
        .filter_map(|line| model.solved_by(line))
        .collect_vec();
    let swap: Option<Vec<Cell>> = audit.read("swap")?;
    if let ([a, b], Some(swap)) = (&pair[..], &swap) {
        let cells = differences(a, b).map(|cell| model.cell(cell));
        expect(
            cells.eq(swap.iter().copied()),
            "`swap` is not where `solutions` differ",
        )?;
        audit.pass(&["swap"]);
    }

    let is_exact = audit.read("exact")? == Some(true);
    let mut all = Err(Stopped);
    audit.settle("count", "is not the number of solutions", |audit| {
        let count = usize::try_from(&count)
            .ok()
            .filter(|&count| count <= MOST_LISTED);
        // A few solutions show that a great count is false, though not that it is true.
        let limit = count.map_or(MOST_LISTED / 10, |count| count + usize::from(is_exact));
        let found = audit.solutions(&domains, limit)?;
        let is_true = match count {
            Some(count) => found.len() == count,
            None if found.len() < limit => false,
            None => return Err(Stopped),
        };
        audit.pass(&["exact"]);
        all = if is_exact { Ok(found) } else { Err(Stopped) };
        Ok(is_true)
    })?;
    let all: Result<&[Vec<u8>], Stopped> = all.as_deref().map_err(|_| Stopped);
    check_open_cells(audit, all.unwrap_or(&pair), all.is_ok())?;

    let is_smallest = audit.read("swap_smallest")? == Some(true);
    audit.settle(
        "swap_smallest",
        "is true, but two solutions are closer",
        |audit| {
            // In houses, no fewer cells can differ.
            let size = swap.map_or(0, |swap| swap.len());
            if !is_smallest || size <= 4 && model.puzzle.shape().is_usual() {
                return Ok(true);
            }
            audit.meter.charge((all?.len().pow(2) / 16) as u64)?;
            Ok(all?
                .iter()
                .array_combinations()
                .all(|[a, b]| differences(a, b).nth(size - 1).is_some()))
        },
    )?;

    let least: usize = audit.read("least_additions")?.unwrap_or(0);
    audit.settle(
        "least_additions",
        "is more than some solution needs",
        |audit| {
            for solution in if least > 1 { all? } else { &[] } {
                let rivals = all?.iter().filter(|&other| other != solution).collect_vec();
                if can_single_out(solution, &rivals, least - 1, &mut audit.meter)? {
                    return Ok(false);
                }
            }
            Ok(true)
        },
    )?;
    let repairs: Vec<Repair> = audit.read("repairs")?.unwrap_or_default();
    let is_met = repairs
        .iter()
        .any(|repair| repair.remove.is_empty() && repair.add.len() == least);
    let is_claimed = audit.read("additions_proved")? == Some(true);
    audit.settle(
        "additions_proved",
        "is true, but no repair adds that few",
        |_| Ok(is_met || !is_claimed),
    )
}

fn differences<'a>(a: &'a [u8], b: &'a [u8]) -> impl Iterator<Item = CellId> + 'a {
    a.iter().zip(b).positions(|(a, b)| a != b)
}

/// Whether that many of a solution's digits can rule out all its rivals.
fn can_single_out(
    solution: &[u8],
    rivals: &[&Vec<u8>],
    digits: usize,
    meter: &mut Meter<'_>,
) -> Result<bool, Stopped> {
    if digits == 0 || rivals.is_empty() {
        return Ok(rivals.is_empty());
    }
    let closest = rivals
        .iter()
        .min_by_key(|rival| differences(solution, rival).count());
    for cell in closest
        .into_iter()
        .flat_map(|rival| differences(solution, rival))
    {
        meter.charge(1 + rivals.len() as u64 / 32)?;
        let left = rivals
            .iter()
            .copied()
            .filter(|rival| rival[cell] == solution[cell]);
        if can_single_out(solution, &left.collect_vec(), digits - 1, meter)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// `known` are some solutions, or all.
fn check_open_cells(audit: &mut Audit<'_>, known: &[Vec<u8>], are_all: bool) -> Checked {
    let (model, puzzle) = (audit.model, audit.model.puzzle);
    let (Some(open), Some(first)) = (audit.read::<Vec<Cell>>("open_cells")?, known.first()) else {
        return Ok(());
    };
    let common: Option<String> = audit.read("common")?;
    let is_complete = audit.read("complete")? != Some(false);
    audit.settle(
        "open_cells",
        "or `common` is not true of the solutions",
        |audit| {
            let mut digits = first.clone();
            let blank = |digits: &mut [u8], solutions: &[Vec<u8>]| {
                (solutions.iter().flat_map(|other| differences(first, other)))
                    .for_each(|cell| digits[cell] = 0);
            };
            blank(&mut digits, known);
            let mut domains = puzzle.domains();
            for cell in (0..digits.len()).filter(|_| !are_all) {
                if digits[cell] != 0 && domains[cell].len() > 1 {
                    let mut other = domains.clone();
                    other[cell] = other[cell].without(first[cell]);
                    blank(&mut digits, &audit.solutions(&other, 1)?);
                }
                if digits[cell] != 0 {
                    domains[cell] = Digits::single(first[cell]);
                }
            }
            let cells = digits
                .iter()
                .positions(|&digit| digit == 0)
                .map(|cell| model.cell(cell));
            let is_true = cells.eq(open)
                && common.is_none_or(|line| line == puzzle.geometry().grid(digits).to_string());
            // An unfinished report lists only the open cells that it has found.
            if !is_true && !is_complete {
                return Err(Stopped);
            }
            audit.pass(&["common"]);
            Ok(is_true)
        },
    )
}
