//! The text of Interactive Sudoku Solver, with one puzzle on a line.

use itertools::Itertools;

use super::Parts;
use super::rules::{cannot_hold, check_single_grid, take_allowed, write_each};
use crate::base::Error;
use crate::formats::read::iss::{FLAGS, LISTS, MAX_SIZE, PAIRS, little_killer};
use crate::formats::read::variants::are_adjacent;
use crate::formats::regions;
use crate::puzzle::{Boxes, Cell, Digits, Puzzle, Rule, RuleKind, Shape};

const AS_CANDIDATES: [RuleKind; 3] = [RuleKind::Odd, RuleKind::Even, RuleKind::Candidates];

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    check_single_grid(&parts.puzzle, MAX_SIZE)?;
    let allowed = take_allowed(parts, &AS_CANDIDATES)?;
    let (puzzle, size) = (&parts.puzzle, parts.puzzle.size());
    let mut items = vec![format!("Shape~{size}x{size}")];
    match puzzle.shape().boxes() {
        boxes if boxes == Shape::square(size).boxes() => {}
        Boxes::None => items.push("NoBoxes".into()),
        _ => {
            let labels = regions::labels(puzzle.shape())
                .ok_or_else(|| cannot_hold("regions that overlap or leave cells out"))?;
            items.push(format!("NoBoxes.Jigsaw~{}", String::from_iter(labels)));
        }
    }
    write_each(puzzle, |rule| {
        AS_CANDIDATES.contains(&rule.kind)
            || item(puzzle, rule).map(|item| items.push(item)).is_some()
    })?;
    let mut givens = String::new();
    for (cell, &given, allowed) in itertools::izip!(puzzle.cells(), parts.givens(), allowed) {
        let given = (given != 0).then(|| Digits::single(given));
        for digits in given
            .into_iter()
            .chain(Some(allowed).filter(|allowed| allowed.len() < size))
        {
            givens += &format!("~{}_{}", name(&cell), digits.iter().join("_"));
        }
    }
    items.push(givens);
    Ok(items
        .iter()
        .filter(|item| !item.is_empty())
        .map(|item| format!(".{item}"))
        .join("")
        + "\n")
}

fn name(cell: &Cell) -> String {
    let [row, column] =
        [cell.row, cell.column].map(|index| char::from_digit(index.into(), 17).unwrap_or('?'));
    format!("R{row}C{column}")
}

/// The rule as an item, or as nothing if another rule's item says it too.
fn item(puzzle: &Puzzle, rule: &Rule) -> Option<String> {
    let names = |cells: &[Cell]| cells.iter().map(name).join("~");
    let (cells, others, size) = (names(&rule.cells), names(&rule.others), puzzle.size());
    if let Some((name, _)) = FLAGS.iter().find(|&&(_, kind)| kind == rule.kind) {
        let needs_usual_boxes = matches!(rule.kind, RuleKind::Windoku | RuleKind::DisjointGroups);
        return (!needs_usual_boxes || puzzle.shape().boxes() == Shape::square(size).boxes())
            .then(|| name.to_string());
    }
    if let Some((name, _)) = LISTS.iter().find(|&&(_, kind)| kind == rule.kind) {
        return Some(format!("{name}~{cells}"));
    }
    let value = rule.value.filter(|&value| {
        !matches!(
            (rule.kind, value),
            (RuleKind::Difference, 1) | (RuleKind::Ratio, 2)
        )
    });
    if let Some((name, ..)) = PAIRS
        .iter()
        .find(|&&(_, kind, own)| (kind, own) == (rule.kind, value))
    {
        return are_adjacent(rule.cells[0], rule.cells[1]).then(|| format!("{name}~{cells}"));
    }
    let has = |kind: RuleKind| puzzle.rules().iter().any(|rule| rule.kind == kind);
    Some(match (rule.kind, rule.value) {
        (RuleKind::DiagonalUp, _) => "Diagonal~1".into(),
        (RuleKind::DiagonalDown, _) => "Diagonal~-1".into(),
        (RuleKind::NonConsecutive, _) if has(RuleKind::NegativeRatio) => "StrictKropki".into(),
        (RuleKind::NegativeRatio, _) if has(RuleKind::NonConsecutive) => String::new(),
        (RuleKind::Cage, sum @ (None | Some(1..))) => format!("Cage~{}~{cells}", sum.unwrap_or(0)),
        (RuleKind::Arrow, _) if rule.cells.len() == 1 => format!("Arrow~{cells}~{others}"),
        (RuleKind::Arrow, _) if rule.cells.len() <= 3 && rule.cells.is_sorted() => {
            format!("PillArrow~{}~{cells}~{others}", rule.cells.len())
        }
        (RuleKind::Whisper, gap) => format!(
            "Whisper~{}~{cells}",
            gap.map_or(size.div_ceil(2), usize::from)
        ),
        (RuleKind::Clone, _) => rule
            .cells
            .iter()
            .zip(&rule.others)
            .map(|(&a, &b)| format!("Palindrome~{}", names(&[a, b])))
            .join("."),
        (RuleKind::Quadruple, _) => {
            let corner = rule.cells.iter().min()?;
            let is_square = rule.cells.iter().copied().sorted().eq(Shape::rectangle(
                (corner.row - 1, corner.column - 1),
                2,
                2,
            ));
            is_square.then(|| format!("Quad~{}~{}", name(corner), rule.digits.iter().join("~")))?
        }
        (RuleKind::Sandwich, Some(sum)) => match rule.cells[..] {
            [a, b, ..] if a.row == b.row => format!("Sandwich~{sum}~R{}", a.row),
            _ => format!("Sandwich~{sum}~C{}", rule.cells[0].column),
        },
        (RuleKind::LittleKiller, Some(sum)) => {
            let is_start = |end: &&Cell| {
                little_killer(**end, size)
                    .is_some_and(|cells| cells.iter().sorted().eq(rule.cells.iter().sorted()))
            };
            match [rule.cells.first()?, rule.cells.last()?]
                .into_iter()
                .find(is_start)
            {
                Some(start) => format!("LittleKiller~{sum}~{}", name(start)),
                None if rule.cells.len() == 1 && sum > 0 => format!("Cage~{sum}~{cells}"),
                None => return None,
            }
        }
        _ => return None,
    })
}
