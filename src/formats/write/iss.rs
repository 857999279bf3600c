//! The text of Interactive Sudoku Solver, with one puzzle on a line.
//!
//! A rule that ISS knows by name is written by that name, and any other as its primitives.

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashSet;

use super::Parts;
use super::rules::{cannot_hold, check_single_grid, plainer};
use crate::base::{Arranged, Error};
use crate::formats::iss_codes::{self, MAX_SIZE, PAIRS, little_killer};
use crate::formats::read::variants::are_adjacent;
use crate::puzzle::rules::{Automaton, Part, Primitive};
use crate::puzzle::{
    Boxes, Cell, CellId, Digits, Geometry, Puzzle, Rule, RuleKind, Selection, Shape,
};

pub(crate) fn write(parts: &mut Parts) -> Result<String, Error> {
    check_single_grid(&parts.puzzle, MAX_SIZE)?;
    let restrictions = parts.take_restrictions();
    let (puzzle, geometry) = (&parts.puzzle, parts.puzzle.geometry());
    let writer = Writer::new(puzzle);
    let mut items = writer.shape()?;
    let mut allowed =
        restrictions.unwrap_or_else(|| vec![geometry.all_digits(); geometry.cells().len()]);
    let mut places = FxHashSet::default();
    for (index, rule) in geometry.stated_rules().iter().enumerate() {
        // Of two clues of one type in one place, ISS may keep only the last.
        let place = (rule.kind, rule.cells.iter().arranged().collect_vec());
        let is_first = places.insert(place) || rule.cells.is_empty() || !rule.others.is_empty();
        let plainer = || {
            plainer(puzzle, index, rule)?
                .iter()
                .map(|rule| writer.named(rule))
                .collect::<Option<Vec<_>>>()
        };
        let named = writer.named(rule).map(|item| vec![item]).or_else(plainer);
        if let Some(named) = named.filter(|_| is_first) {
            items.extend(named);
            continue;
        }
        let houses = geometry
            .houses()
            .iter()
            .filter(|house| house.rule == Some(index));
        items.extend(houses.map(|house| format!("AllDifferent~{}", writer.ids(&house.cells))));
        for part in geometry.parts().iter().filter(|part| part.rule == index) {
            match part.primitive {
                Primitive::Restrict { cell, digits } => allowed[cell] &= digits,
                _ => items.push(writer.part(part).ok_or_else(|| cannot_hold(rule))?),
            }
        }
    }
    let mut givens = String::new();
    for (cell, &given, allowed) in itertools::izip!(geometry.cells(), parts.givens(), allowed) {
        if allowed.is_empty() {
            return Err(cannot_hold(format!(
                "{} without any candidate",
                geometry.cell(cell)
            )));
        }
        let given = (given != 0).then(|| Digits::single(given));
        let lists = given
            .into_iter()
            .chain(Some(allowed).filter(|&allowed| allowed != geometry.all_digits()));
        givens.extend(lists.map(|digits| writer.given(cell, digits)));
    }
    items.push(givens);
    Ok(items
        .iter()
        .filter(|item| !item.is_empty())
        .map(|item| format!(".{item}"))
        .join("")
        + "\n")
}

fn encoded(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

struct Writer<'a> {
    geometry: &'a Geometry,
    /// Each group of extra cells, with the start of its cells' names.
    groups: Vec<(String, Vec<Cell>)>,
}

impl<'a> Writer<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let mut owned: Vec<(&str, &Vec<Cell>)> = Vec::new();
        for rule in puzzle.rules() {
            match rule.kind {
                RuleKind::Chaos => owned.push(("CC", &rule.cells)),
                RuleKind::Doppelganger => owned.extend(
                    ["DGC", "DGR", "DGB"]
                        .into_iter()
                        .zip([&rule.cells].into_iter().chain(&rule.groups)),
                ),
                _ => {}
            }
        }
        let name =
            |(cells, index): (Vec<Cell>, u8)| match owned.iter().find(|(_, own)| **own == cells) {
                Some((prefix, _)) => (prefix.to_string(), cells),
                None => (
                    format!(
                        "V{}{}",
                        "Z".repeat((index / 25).into()),
                        char::from(b'A' + index % 25)
                    ),
                    cells,
                ),
            };
        let groups = puzzle
            .shape()
            .extra_groups()
            .into_iter()
            .zip(0..)
            .map(name)
            .collect();
        Self {
            geometry: puzzle.geometry(),
            groups,
        }
    }

    fn shape(&self) -> Result<Vec<String>, Error> {
        let shape = self.geometry.shape();
        let ((rows, columns), (least, greatest)) = (shape.sides(), shape.digits().into_inner());
        if least > 1 || usize::from(rows.max(columns)) > MAX_SIZE {
            return Err(cannot_hold(format!(
                "{rows}x{columns} cells of the digits {least} to {greatest}"
            )));
        }
        let mut items = vec![
            match (shape.has_lines(), shape.digits() == (1..=rows.max(columns))) {
                (true, true) => format!("Shape~{rows}x{columns}"),
                (true, false) => format!("Shape~{rows}x{columns}~{least}-{greatest}"),
                (false, _) => format!("Shape~{rows}x{columns}~{least}-{greatest}~Raw"),
            },
        ];
        if !self.has_usual_boxes() {
            items.extend(shape.has_lines().then(|| "NoBoxes".into()));
            let boxes = shape.box_cells();
            let label = |cell| {
                char::from_digit(
                    boxes.iter().position(|cells| cells.contains(cell))? as u32 + 1,
                    36,
                )
            };
            match shape
                .grid_cells()
                .iter()
                .map(label)
                .collect::<Option<String>>()
            {
                Some(labels) if self.has_jigsaw() => items.push(format!("Jigsaw~{labels}")),
                _ => items.extend(
                    boxes
                        .iter()
                        .map(|cells| format!("AllDifferent~{}", self.cells(cells))),
                ),
            }
        }
        for ((prefix, _), group) in self.groups.iter().zip(shape.extra_cells()) {
            let size = match group.count % usize::from(group.columns) {
                0 => format!(
                    "{}x{}",
                    group.count / usize::from(group.columns),
                    group.columns
                ),
                _ => group.count.to_string(),
            };
            items.extend(
                prefix
                    .strip_prefix('V')
                    .map(|prefix| format!("Var~{prefix}~{}~{size}", encoded(&group.name))),
            );
        }
        Ok(items)
    }

    fn has_usual_boxes(&self) -> bool {
        let shape = self.geometry.shape();
        shape.has_lines() && shape.boxes() == Shape::grid(shape.sides().0, shape.sides().1).boxes()
    }

    /// Whether the boxes cover the grid once, each as large as ISS takes a region to be.
    fn has_jigsaw(&self) -> bool {
        let (shape, boxes) = (self.geometry.shape(), self.geometry.shape().box_cells());
        let size = usize::from(shape.sides().0.max(shape.sides().1));
        shape.has_lines()
            && boxes.iter().all(|cells| cells.len() == size)
            && boxes.concat().into_iter().arranged().eq(shape.grid_cells())
    }

    fn cell(&self, cell: Cell) -> String {
        let place = |(prefix, cells): &(String, Vec<Cell>)| match cells.binary_search(&cell).ok()? {
            0 if cells.len() == 1 => Some(prefix.clone()),
            index => Some(format!("{prefix}{}", index + 1)),
        };
        let [row, column] =
            [cell.row, cell.column].map(|index| char::from_digit(index.into(), 17).unwrap_or('?'));
        self.groups
            .iter()
            .find_map(place)
            .unwrap_or_else(|| format!("R{row}C{column}"))
    }

    fn cells(&self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.cell(cell)).join("~")
    }

    fn ids(&self, cells: &[CellId]) -> String {
        cells
            .iter()
            .map(|&cell| self.cell(self.geometry.cell(cell)))
            .join("~")
    }

    fn given(&self, cell: CellId, digits: Digits) -> String {
        format!(
            "~{}_{}",
            self.ids(&[cell]),
            digits
                .iter()
                .map(|digit| self.geometry.value(digit))
                .join("_")
        )
    }

    fn part(&self, part: &Part) -> Option<String> {
        let (geometry, all) = (self.geometry, self.geometry.all_digits());
        let name = encoded(
            geometry.rules()[part.rule]
                .name
                .as_deref()
                .unwrap_or(geometry.rules()[part.rule].kind.form().name),
        );
        let machine = |automaton: &Automaton, cells| {
            Some(format!(
                "NFA~{}~_{name}~{}",
                iss_codes::automaton_code(automaton, all)?,
                self.ids(cells)
            ))
        };
        Some(match &part.primitive {
            &Primitive::Restrict { cell, digits } if digits.is_empty() => self.impossible(cell),
            &Primitive::Restrict { cell, digits } => self.given(cell, digits),
            Primitive::Distinct { cells } => format!("AllDifferent~{}", self.ids(cells)),
            Primitive::Pair { cells, relation } => format!(
                "Pair~{}~_{name}~{}",
                iss_codes::pair_key(relation, all),
                self.ids(cells)
            ),
            Primitive::Sum { terms, total } if terms.is_empty() => {
                return Some(if *total == 0 {
                    "And.End".into()
                } else {
                    self.impossible(0)
                });
            }
            Primitive::Sum { terms, total } => {
                let (cells, weights): (Vec<_>, Vec<_>) =
                    terms.iter().map(|term| (term.cell, term.weight)).unzip();
                let total =
                    total + (i32::from(geometry.value(1)) - 1) * weights.iter().sum::<i32>();
                format!(
                    "Sum~{total}_=_{}~{}",
                    weights.iter().join("_"),
                    self.ids(&cells)
                )
            }
            Primitive::Combination { cells, sets } => {
                let add = |&used: &Digits, _, digit| {
                    let more = used | Digits::single(digit);
                    (more != used && sets.iter().any(|&set| (more - set).is_empty()))
                        .then_some(more)
                };
                machine(
                    &Automaton::new(cells.len(), all, Digits::NONE, add, |_| true),
                    cells,
                )?
            }
            Primitive::Automaton { cells, automaton } => machine(automaton, cells)?,
            Primitive::Either { branches, .. } => {
                let items = |parts: &Vec<Part>| {
                    parts
                        .iter()
                        .map(|part| Some(format!(".{}", self.part(part)?)))
                        .collect::<Option<String>>()
                };
                let branches = branches
                    .iter()
                    .map(|parts| Some(format!(".And{}.End", items(parts)?)));
                format!("Or{}.End", branches.collect::<Option<String>>()?)
            }
            Primitive::Connected(_) | Primitive::DistinctPairs { .. } => return None,
        })
    }

    fn impossible(&self, cell: CellId) -> String {
        [1, 2]
            .map(|digit| self.given(cell, Digits::single(digit)))
            .join(".")
    }

    /// The rule as one of ISS's own types, if that means the same. It is empty if another rule's
    /// item says it too.
    fn named(&self, rule: &Rule) -> Option<String> {
        let (form, shape, rules) = (
            rule.kind.form(),
            self.geometry.shape(),
            self.geometry.rules(),
        );
        let (cells, others) = (self.cells(&rule.cells), self.cells(&rule.others));
        let lists = [&rule.cells]
            .into_iter()
            .chain(&rule.groups)
            .map(|cells| self.cells(cells))
            .collect_vec();
        let has = |kind: RuleKind| rules.iter().any(|rule| rule.kind == kind);
        let is_plain_dot = |dot: &Rule| {
            let is_dot = matches!(
                dot.kind,
                RuleKind::Consecutive | RuleKind::Difference | RuleKind::Ratio
            );
            !is_dot || dot.kind == RuleKind::Consecutive || self.named(dot).is_some()
        };
        let is_whole = |kinds: &[&str]| {
            kinds
                .iter()
                .all(|&kind| self.groups.iter().any(|(prefix, _)| prefix == kind))
        };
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
        // The programs differ on lines that pass a cell twice, and on other digits than these.
        let passes_twice = !rule.cells.iter().all_unique() && form.cells == Selection::Line;
        let is_classic = shape.digits() == (1..=9);
        Some(match (rule.kind, rule.value) {
            (RuleKind::Whisper, gap) if rule.cells.iter().tuple_windows().all(|(a, b)| a != b) => {
                format!(
                    "Whisper~{}~{cells}",
                    gap.map_or(shape.size().div_ceil(2), usize::from)
                )
            }
            (RuleKind::Renban, _) => {
                let once = rule.cells.iter().copied().unique().collect_vec();
                format!("Renban~{}", self.cells(&once))
            }
            _ if passes_twice => return None,
            (RuleKind::DiagonalUp, _) => "Diagonal~1".into(),
            (RuleKind::DiagonalDown, _) => "Diagonal~-1".into(),
            (RuleKind::NonConsecutive, _)
                if has(RuleKind::NegativeRatio) && rules.iter().all(is_plain_dot) =>
            {
                "StrictKropki".into()
            }
            (RuleKind::NegativeRatio, _)
                if has(RuleKind::NonConsecutive) && rules.iter().all(is_plain_dot) =>
            {
                String::new()
            }
            (RuleKind::NoRankTies, _) => "FullRankTies~none".into(),
            (RuleKind::AnyRankTies, _) if !has(RuleKind::NoRankTies) => "FullRankTies~any".into(),
            (RuleKind::Cage, sum @ (None | Some(1..))) => {
                format!("Cage~{}~{cells}", sum.unwrap_or(0))
            }
            (RuleKind::Arrow, _) if rule.cells.len() == 1 => format!("Arrow~{cells}~{others}"),
            (RuleKind::Arrow, _)
                if rule.cells.len() <= 3
                    && rule
                        .cells
                        .is_sorted_by(|&a, &b| a < b && are_adjacent(a, b)) =>
            {
                format!("PillArrow~{}~{cells}~{others}", rule.cells.len())
            }
            (RuleKind::Clone, _) => (rule.cells.iter().zip(&rule.others))
                .map(|(&a, &b)| format!("SameValues~2~{}", self.cells(&[a, b])))
                .join("."),
            (RuleKind::SameDigits, _)
                if lists.len() > 1 && rule.all_cells().iter().all_unique() =>
            {
                format!("SameValues~{}~{}", lists.len(), lists.join("~"))
            }
            (RuleKind::Quadruple, _) => {
                let &corner = rule.cells.iter().min()?;
                let square = Shape::rectangle((corner.row - 1, corner.column - 1), 2, 2);
                rule.cells.iter().copied().arranged().eq(square).then(|| {
                    format!(
                        "Quad~{}~{}",
                        self.cell(corner),
                        rule.digits.iter().join("~")
                    )
                })?
            }
            (RuleKind::Sandwich, Some(sum)) => {
                format!("Sandwich~{sum}~{}", self.line(&rule.cells)?.0)
            }
            (RuleKind::LittleKiller, Some(sum)) => {
                let is_start = |&end: &Cell| {
                    little_killer(end, shape).is_some_and(|cells| {
                        cells.len() > 1 && cells.iter().arranged().eq(rule.cells.iter().arranged())
                    })
                };
                // ISS knows a long diagonal only by its upper end.
                let ends = [*rule.cells.first()?, *rule.cells.last()?];
                let start = ends.into_iter().filter(is_start).min()?;
                format!("LittleKiller~{sum}~{}", self.cell(start))
            }
            (RuleKind::SumLine, Some(sum)) => format!("SumLine~{sum}~{cells}"),
            (RuleKind::Modular, None) => format!("Modular~3~{cells}"),
            (RuleKind::ParityLine, _) => format!("Modular~2~{cells}"),
            (RuleKind::Lockout, None) => format!("Lockout~4~{cells}"),
            (RuleKind::RowIndex, _) => format!("Indexing~R~{cells}"),
            (RuleKind::ColumnIndex, _) => format!("Indexing~C~{cells}"),
            (RuleKind::Connected, size) => {
                let grid = (String::new(), shape.grid_cells());
                let (prefix, _) = self
                    .groups
                    .iter()
                    .chain([&grid])
                    .find(|(_, cells)| rule.cells.iter().arranged().eq(cells))?;
                format!(
                    "ConnectedValues~{prefix}~{}{}",
                    rule.digits.iter().join("_"),
                    size.map(|size| format!("~{size}")).unwrap_or_default()
                )
            }
            (RuleKind::Doppelganger, _) if self.has_usual_boxes() && is_whole(&["DGC", "DGR"]) => {
                "Doppelganger".into()
            }
            (RuleKind::Chaos, None) if is_whole(&["CC"]) => "ChaosConstruction".into(),
            (RuleKind::Chaos, Some(size)) if is_whole(&["CC"]) && *shape.boxes() == Boxes::None => {
                format!("RegionSize~{size}.ChaosConstruction")
            }
            (RuleKind::ChaosArrow, more) if is_whole(&["CC"]) => format!(
                "ChaosArrow~{cells}~{}~{}",
                more.unwrap_or(0),
                lists[1..].join("~-~")
            ),
            (RuleKind::ChaosCount, more) if is_whole(&["CC"]) => {
                format!("ChaosCount~{cells}~{}~{others}", more.unwrap_or(0))
            }
            (RuleKind::Windoku | RuleKind::DisjointGroups, _)
                if !self.has_usual_boxes() || shape.sides() != (9, 9) =>
            {
                return None;
            }
            (RuleKind::RegionSum | RuleKind::SameRegionDigits, _)
                if !self.has_usual_boxes() && !self.has_jigsaw() =>
            {
                return None;
            }
            (
                RuleKind::Entropic
                | RuleKind::GlobalEntropy
                | RuleKind::GlobalMod
                | RuleKind::DutchFlatmates
                | RuleKind::AntiTaxicab,
                _,
            ) if !is_classic => return None,
            _ if form.iss.is_empty() => return None,
            (_, Some(clue)) if form.cells == Selection::Ray => match self.line(&rule.cells)? {
                (line, true) => format!("{}~{line}~{clue}~", form.iss),
                (line, false) => format!("{}~{line}~~{clue}", form.iss),
            },
            _ => {
                let first = [
                    rule.value.map(|value| value.to_string()),
                    rule.formula.clone(),
                    Some(rule.digits.iter().join("_")),
                ];
                let arguments = first.into_iter().flatten().chain([lists.join("~-~")]);
                [form.iss.to_owned()]
                    .into_iter()
                    .chain(arguments.filter(|argument| !argument.is_empty()))
                    .join("~")
            }
        })
    }

    /// The name of the whole row or column that the cells are, and whether they run from its start.
    fn line(&self, cells: &[Cell]) -> Option<(String, bool)> {
        let (shape, &first) = (self.geometry.shape(), cells.iter().min()?);
        let row = (
            format!("R{}", first.row),
            iss_codes::ray_in(shape, (first.row.into(), 1), (0, 1)),
        );
        let column = (
            format!("C{}", first.column),
            iss_codes::ray_in(shape, (1, first.column.into()), (1, 0)),
        );
        let (name, line) = [row, column]
            .into_iter()
            .find(|(_, line)| line == cells || line.iter().rev().eq(cells))?;
        shape.has_lines().then_some((name, line == cells))
    }
}
