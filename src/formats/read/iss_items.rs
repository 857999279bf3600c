//! The items of ISS text as a shape and rules. A type whose arguments are just its rule's data is
//! named in the rule table, and needs nothing here.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::cells::allowing;
use super::prose::excerpt;
use super::variants::{
    are_adjacent, join_diagonals, spell_out_disjoint_groups, unknown_rules, with_allowed,
};
use crate::base::{Arranged, Error};
use crate::formats::iss_codes::{self, MAX_SIZE, PAIRS, little_killer, ray_in};
use crate::formats::regions;
use crate::puzzle::rules::{MAX_DEPTH, MAX_RULES};
use crate::puzzle::{
    Boxes, Cell, Digits, ExtraCells, Puzzle, Rule, RuleKind, Selection, Shape, ValueUse,
};

const MISFIT: &str = "its arguments do not fit its type";
/// The types that make the shape, or that only steer ISS's search.
const NOT_RULES: [&str; 6] = [
    "Shape",
    "NoBoxes",
    "RegionSize",
    "Var",
    "Jigsaw",
    "SearchPriority",
];

/// A type and its arguments.
type Item<'a> = (&'a str, Vec<&'a str>);

fn placed((name, arguments): &Item<'_>) -> impl Fn(String) -> Error {
    move |cause| {
        Error::new(format!(
            "{}: {cause}",
            excerpt(&format!(".{name}~{}", arguments.join("~")))
        ))
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("{} is not a fitting whole number", excerpt(text)))
}

fn decoded(text: &str) -> String {
    percent_decode_str(text)
        .decode_utf8_lossy()
        .replace(char::is_control, " ")
        .chars()
        .take(100)
        .collect()
}

pub(super) fn read(text: &str) -> Result<Puzzle, Error> {
    let items = (text.split('.').filter(|item| !item.is_empty()))
        .map(|item| item.split('~'))
        .map(|mut words| (words.next().unwrap_or_default(), words.collect()))
        .collect_vec();
    let mut reader = Reader::of_shape(&items)?;
    let mut rules = std::mem::take(&mut reader.extra_regions);
    rules.extend(reader.list(&mut items.iter(), 0)?);
    if let Some(error) = unknown_rules(reader.unknown.iter().copied()) {
        return Err(error);
    }
    let tiling = Boxes::tiling(reader.shape.sides(), reader.region_size());
    if *reader.shape.boxes() != tiling {
        let boxes = reader.shape.clone().with_boxes(tiling).box_cells();
        spell_out_disjoint_groups(&mut rules, &boxes);
    }
    let (shape, cells) = (
        reader.shape,
        reader.blocks.iter().flat_map(|(_, cells)| cells).count(),
    );
    let mut allowed = vec![Digits::up_to(shape.size()); cells];
    let ((rows, columns), least) = (shape.sides(), *shape.digits().start());
    for given in rules.extract_if(.., |rule| {
        rule.kind == RuleKind::Candidates && rule.cells[0].row <= rows
    }) {
        let Cell { row, column } = given.cells[0];
        let digits: Digits = given.digits.iter().map(|value| value - least + 1).collect();
        allowed[usize::from(row - 1) * usize::from(columns) + usize::from(column - 1)] &= digits;
    }
    join_diagonals(&mut rules);
    match least {
        1 => with_allowed(shape, rules, &allowed),
        _ => Ok(allowing(
            &Puzzle::new(shape, rules, &vec![0; cells])?,
            &allowed,
        )),
    }
}

struct Reader<'a> {
    shape: Shape,
    /// The grid and each group of extra cells, with the start of its cells' names.
    blocks: Vec<(String, Vec<Cell>)>,
    region_size: Option<u16>,
    extra_regions: Vec<Rule>,
    unknown: Vec<&'a str>,
    /// How many rules have been made.
    count: usize,
}

fn grid(arguments: &[&str]) -> Result<Shape, String> {
    let [sides, digits, kind] =
        [0, 1, 2].map(|index| arguments.get(index).copied().unwrap_or_default());
    let (rows, columns) = sides.split_once('x').ok_or(MISFIT)?;
    let mut shape = Shape::grid(number(rows)?, number(columns)?);
    if !digits.is_empty() {
        let (least, greatest) = digits.split_once('-').unwrap_or(("1", digits));
        shape = shape.with_digits(number(least)?..=number(greatest)?);
    }
    shape = match kind {
        "" | "Sudoku" if arguments.len() <= 3 => shape,
        "Raw" => shape.without_lines().with_boxes(Boxes::None),
        _ => return Err(MISFIT.into()),
    };
    if shape
        .size()
        .max(shape.sides().0.max(shape.sides().1).into())
        > MAX_SIZE
    {
        return Err(format!(
            "ISS has at most {MAX_SIZE} digits, rows and columns"
        ));
    }
    shape
        .check()
        .map(|()| shape)
        .map_err(|error| error.to_string())
}

impl<'a> Reader<'a> {
    fn of_shape(items: &[Item<'a>]) -> Result<Self, Error> {
        let all = |name: &'static str| items.iter().filter(move |item| item.0 == name).unique();
        let one = |name| {
            all(name)
                .at_most_one()
                .map_err(|_| Error::new(format!("the text has two different items {name}")))
        };
        let shape = one("Shape")?
            .map(|item| grid(&item.1).map_err(placed(item)))
            .transpose()?;
        let shape = shape.unwrap_or_else(|| Shape::square(9));
        let size = |item: &Item<'_>| number(item.1.first().unwrap_or(&"")).map_err(placed(item));
        let mut reader = Self {
            blocks: vec![(String::new(), shape.cells())],
            region_size: one("RegionSize")?.map(size).transpose()?,
            shape,
            extra_regions: Vec::new(),
            unknown: Vec::new(),
            count: 0,
        };
        let regions = all("Jigsaw").map(|item| reader.regions(&item.1).map_err(placed(item)));
        let regions = regions.flatten_ok().try_collect()?;
        reader.set_boxes(all("NoBoxes").next().is_none(), regions);

        let (rows, columns) = reader.shape.sides();
        let mut groups = Vec::new();
        if all("ChaosConstruction").next().is_some() {
            groups.push((
                "CC".to_owned(),
                ExtraCells::new("regions", reader.blocks[0].1.len(), columns),
            ));
        }
        if all("Doppelganger").next().is_some() {
            let kinds = [("DGC", "rows"), ("DGR", "columns"), ("DGB", "boxes")];
            let kinds = kinds.iter().take(if *reader.shape.boxes() == Boxes::None {
                2
            } else {
                3
            });
            groups.extend(kinds.map(|&(prefix, of)| {
                (
                    prefix.into(),
                    ExtraCells::new(format!("missing from the {of}"), rows.into(), columns),
                )
            }));
        }
        for item in all("Var") {
            let [prefix, label, size] =
                [0, 1, 2].map(|index| item.1.get(index).copied().unwrap_or_default());
            let (count, columns) = match size.split_once('x') {
                Some((rows, columns)) => number::<u8>(rows).and_then(|rows| {
                    number::<u8>(columns)
                        .map(|columns| (usize::from(rows) * usize::from(columns), columns))
                }),
                None if size.is_empty() => Ok((1, columns)),
                None => number(size).map(|count| (count, columns)),
            }
            .map_err(placed(item))?;
            let name = if label.is_empty() {
                prefix.into()
            } else {
                decoded(label)
            };
            groups.push((format!("V{prefix}"), ExtraCells::new(name, count, columns)));
        }
        let (prefixes, groups): (Vec<_>, Vec<_>) = groups.into_iter().unzip();
        if let Some(prefix) = prefixes.iter().duplicates().next() {
            return Err(Error::new(format!(
                "the text has two groups of cells {}",
                excerpt(prefix)
            )));
        }
        reader.shape = groups
            .into_iter()
            .fold(reader.shape, Shape::with_extra_cells);
        reader.shape.check()?;
        reader
            .blocks
            .extend(prefixes.into_iter().zip(reader.shape.extra_groups()));
        Ok(reader)
    }

    fn region_size(&self) -> usize {
        let (rows, columns) = self.shape.sides();
        self.region_size.unwrap_or(rows.max(columns).into()).into()
    }

    fn regions(&self, arguments: &[&str]) -> Result<Vec<Vec<Cell>>, String> {
        let ([layout] | [_, layout]) = arguments else {
            return Err(MISFIT.into());
        };
        let (cells, size) = (&self.blocks[0].1, self.region_size());
        if layout.chars().count() != cells.len() {
            return Err(format!(
                "it has {} labels, not {}",
                layout.chars().count(),
                cells.len()
            ));
        }
        let groups = regions::group(cells.iter().copied().zip(layout.chars()));
        let (whole, others): (Vec<_>, Vec<_>) = groups
            .into_iter()
            .partition(|(_, cells)| cells.len() == size);
        // One label may stand for the cells that are in no region.
        match &others[..] {
            [_, (label, cells), ..] => Err(format!(
                "the region {label:?} at {} has {} cells, not {size}",
                cells[0],
                cells.len()
            )),
            _ => Ok(whole.into_iter().map(|(_, cells)| cells).collect()),
        }
    }

    /// Jigsaw regions take the place of boxes if there are none, and are extra regions otherwise.
    fn set_boxes(&mut self, has_boxes: bool, mut regions: Vec<Vec<Cell>>) {
        let tiling = Boxes::tiling(self.shape.sides(), self.region_size());
        let mut shape = self
            .shape
            .clone()
            .with_boxes(if has_boxes && self.shape.has_lines() {
                tiling
            } else {
                Boxes::None
            });
        if shape.check().is_err() {
            regions.extend(shape.box_cells());
            shape = shape.with_boxes(Boxes::None);
        }
        let covered = regions.iter().flatten();
        let is_jigsaw = covered.clone().all_unique() && covered.count() == self.blocks[0].1.len();
        self.shape = match *shape.boxes() {
            Boxes::None if is_jigsaw && !shape.is_usual() => {
                shape.with_boxes(Boxes::Regions(regions))
            }
            Boxes::None if is_jigsaw && self.region_size() == shape.size() => {
                regions::with_regions(shape, regions)
            }
            _ => {
                self.extra_regions = regions
                    .into_iter()
                    .map(|cells| Rule::new(RuleKind::ExtraRegion).with_cells(cells))
                    .collect();
                shape
            }
        };
    }

    /// The rules of the items up to the next `End`, one list for each item.
    fn lists<'i>(
        &mut self,
        items: &mut std::slice::Iter<'i, Item<'a>>,
        depth: usize,
    ) -> Result<Vec<Vec<Rule>>, Error> {
        let mut lists = Vec::new();
        while let Some(item) = items.next() {
            if depth > 2 * MAX_DEPTH || self.count > MAX_RULES {
                let limits =
                    format!("rules lie at most {MAX_DEPTH} deep, and are at most {MAX_RULES}");
                return Err(placed(item)(limits));
            }
            match item.0 {
                "End" if depth > 0 => break,
                "End" => return Err(placed(item)("no Or, And or Replicate is open".into())),
                "And" | "Container" => lists.push(self.list(items, depth + 1)?),
                "Replicate" => {
                    let rules = self.list(items, depth + 1)?;
                    lists.push(self.replicate(&item.1, &rules).map_err(placed(item))?);
                }
                "Or" => {
                    let branch = |mut rules: Vec<Rule>| match rules.len() {
                        1 => rules.swap_remove(0),
                        _ => Rule::new(RuleKind::AllOf).with_rules(rules),
                    };
                    let branches = self.lists(items, depth + 1)?.into_iter().map(branch);
                    lists.push(vec![Rule::new(RuleKind::Either).with_rules(branches)]);
                }
                name if NOT_RULES.contains(&name) && (depth == 0 || name == "SearchPriority") => {}
                // An item that stands for several of ISS's own constraints is several branches.
                _ => {
                    let rules = self.rules(item).map_err(placed(item))?;
                    self.count += rules.len();
                    match PAIRS.iter().any(|pair| pair.0 == item.0) || item.0 == "StrictKropki" {
                        true => lists.push(rules),
                        false => lists.extend(rules.into_iter().map(|rule| vec![rule])),
                    }
                }
            }
        }
        Ok(lists)
    }

    fn list<'i>(
        &mut self,
        items: &mut std::slice::Iter<'i, Item<'a>>,
        depth: usize,
    ) -> Result<Vec<Rule>, Error> {
        Ok(self.lists(items, depth)?.concat())
    }

    fn replicate(&mut self, arguments: &[&str], rules: &[Rule]) -> Result<Vec<Rule>, String> {
        let origin = self.cell(
            arguments
                .get(1)
                .filter(|name| !name.is_empty())
                .unwrap_or(&"R1C1"),
        )?;
        let block = self
            .blocks
            .iter()
            .map(|(_, cells)| cells)
            .find(|cells| cells.contains(&origin))
            .ok_or(MISFIT)?;
        let (targets, mut copies) = (
            iss_codes::read_bits(arguments.first().unwrap_or(&""))?,
            Vec::new(),
        );
        for offset in targets.into_iter().positions(|is_target| is_target) {
            let target = *block
                .get(block.partition_point(|&cell| cell < origin) + offset)
                .ok_or("it has a target off the grid")?;
            let shift = |cell: Cell| {
                let along = |of: fn(Cell) -> u8| {
                    u8::try_from(
                        i16::from(of(cell)) + i16::from(of(target)) - i16::from(of(origin)),
                    )
                    .ok()
                };
                let to = Cell::new(along(|cell| cell.row)?, along(|cell| cell.column)?);
                [cell, to]
                    .iter()
                    .all(|cell| block.binary_search(cell).is_ok())
                    .then_some(to)
            };
            for rule in rules {
                self.count +=
                    rule.count() + rule.formula.as_ref().map_or(0, |text| text.len() / 5000);
                if self.count > MAX_RULES {
                    return Err(format!("it makes more than {MAX_RULES} rules"));
                }
                copies.push(rule.moved(&shift).ok_or_else(|| {
                    format!("{rule} leaves its cells' grid when it is moved to {target}")
                })?);
            }
        }
        Ok(copies)
    }

    fn block(&self, prefix: &str) -> Result<&[Cell], String> {
        let block = self.blocks.iter().find(|(own, _)| own == prefix);
        block
            .map(|(_, cells)| &cells[..])
            .ok_or_else(|| format!("the text has no group of cells {}", excerpt(prefix)))
    }

    fn cell(&self, text: &str) -> Result<Cell, String> {
        let index = |symbol: u8| char::from(symbol).to_digit(17).map(|index| index as u8);
        let unknown = || format!("{} is not a cell such as R4C5", excerpt(text));
        if let [b'R' | b'r', row, b'C' | b'c', column] = *text.as_bytes() {
            let cell = Cell::new(
                index(row).ok_or_else(unknown)?,
                index(column).ok_or_else(unknown)?,
            );
            return self.blocks[0]
                .1
                .binary_search(&cell)
                .map(|_| cell)
                .map_err(|_| format!("{cell} is off the grid"));
        }
        let prefix = text.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let block = self
            .block(prefix)
            .ok()
            .filter(|_| !prefix.is_empty())
            .ok_or_else(unknown)?;
        let place = if prefix == text && block.len() == 1 {
            Ok(1)
        } else {
            text[prefix.len()..].parse::<usize>()
        };
        place
            .ok()
            .and_then(|place| block.get(place.checked_sub(1)?).copied())
            .ok_or_else(unknown)
    }

    fn cells(&self, texts: &[&str]) -> Result<Vec<Cell>, String> {
        match texts.len() {
            0..=1000 => texts
                .iter()
                .filter(|text| !text.is_empty())
                .map(|text| self.cell(text))
                .collect(),
            count => Err(format!("it has {count} cells")),
        }
    }

    /// A rule on lists of cells with `-` between them.
    fn on(&self, kind: RuleKind, texts: &[&str]) -> Result<Rule, String> {
        let mut lists = texts
            .split(|&text| text == "-")
            .map(|list| self.cells(list));
        let rule = Rule::new(kind).with_cells(lists.next().transpose()?.unwrap_or_default());
        Ok(rule.with_groups(lists.collect::<Result<Vec<_>, _>>()?))
    }

    /// A rule for each line, where an empty argument ends a line and `_name` names those after it.
    fn lines(
        &self,
        kind: RuleKind,
        formula: &str,
        arguments: &[&str],
    ) -> Result<Vec<Rule>, String> {
        let (mut rules, mut name) = (Vec::new(), None);
        let is_cell = |text: &str| !text.is_empty() && !text.starts_with('_');
        for run in arguments.chunk_by(|a, b| is_cell(a) && is_cell(b)) {
            match run[0].strip_prefix('_') {
                Some(named) => name = Some(decoded(named)).filter(|name| !name.trim().is_empty()),
                None if run[0].is_empty() || run.len() < 2 && kind == RuleKind::Formula => {}
                None => rules.push(Rule {
                    name: name.clone(),
                    ..self.on(kind, run)?.with_formula(formula)
                }),
            }
            if rules.len() * formula.len() > 5000 * MAX_RULES {
                return Err("its table is too large for so many lines".into());
            }
        }
        Ok(rules)
    }

    fn digits(&self, text: &str) -> Result<Vec<u8>, String> {
        let (least, greatest) = self.shape.digits().into_inner();
        let digit = |word: &str| {
            let digit = word
                .parse()
                .ok()
                .filter(|digit| (least..=greatest).contains(digit));
            digit.ok_or_else(|| {
                format!(
                    "{} is not a digit from {least} to {greatest}",
                    excerpt(word)
                )
            })
        };
        text.split('_').map(digit).collect()
    }

    /// A row or column from its start, such as `R3`.
    fn line(&self, name: &str) -> Result<Vec<Cell>, String> {
        let cells = match name.split_at_checked(1) {
            Some(("R" | "r", row)) => ray_in(&self.shape, (number::<u8>(row)?.into(), 1), (0, 1)),
            Some(("C" | "c", column)) => {
                ray_in(&self.shape, (1, number::<u8>(column)?.into()), (1, 0))
            }
            _ => Vec::new(),
        };
        if cells.is_empty() {
            Err(format!("{} is no row or column", excerpt(name)))
        } else {
            Ok(cells)
        }
    }

    fn rules(&mut self, (name, arguments): &Item<'a>) -> Result<Vec<Rule>, String> {
        let filled = arguments
            .iter()
            .copied()
            .filter(|argument| !argument.is_empty())
            .collect_vec();
        if let Some(&(_, kind, value)) = PAIRS.iter().find(|(known, ..)| known == name) {
            let pairs = self
                .cells(&filled)?
                .into_iter()
                .unique()
                .array_combinations();
            let marks = pairs
                .filter(|&[a, b]| are_adjacent(a, b))
                .map(|pair| Rule::new(kind).with_cells(pair).with_value(value));
            return Some(marks.collect_vec())
                .filter(|marks| !marks.is_empty())
                .ok_or("no two of its cells are side by side".into());
        }
        match (*name, &arguments[..]) {
            ("" | "Given", _) => filled.iter().map(|given| self.given(given)).collect(),
            ("StrictKropki", _) if filled.is_empty() => {
                Ok([RuleKind::NonConsecutive, RuleKind::NegativeRatio]
                    .map(Rule::new)
                    .into())
            }
            ("Pair" | "PairX" | "Binary" | "BinaryX", [key, lines @ ..]) => {
                let swap = |symbol| match (name.starts_with('B'), symbol) {
                    (true, '-') => '_',
                    (true, '_') => '-',
                    _ => symbol,
                };
                let formula = iss_codes::pair_formula(
                    &key.chars().map(swap).collect::<String>(),
                    &self.shape,
                )?;
                self.lines(
                    if name.ends_with('X') {
                        RuleKind::AllPairs
                    } else {
                        RuleKind::Formula
                    },
                    &formula,
                    lines,
                )
            }
            ("NFA", [code, lines @ ..]) => self.lines(
                RuleKind::Automaton,
                &iss_codes::automaton_text(code, &self.shape)?,
                lines,
            ),
            ("Regex", [code, lines @ ..]) => {
                let bytes = if code.contains('%') {
                    percent_decode_str(code).collect()
                } else {
                    iss_codes::read_bytes(code)?
                };
                self.lines(RuleKind::Pattern, &String::from_utf8_lossy(&bytes), lines)
            }
            ("FullRankTies", ["only-unclued"]) => Ok(Vec::new()),
            ("RegionSumLine", _)
                if *self.shape.boxes() == Boxes::None
                    && self.extra_regions.is_empty()
                    && self.block("CC").is_err() =>
            {
                Ok(Vec::new())
            }
            _ => match RuleKind::ALL.iter().find(|kind| kind.form().iss == *name) {
                Some(&kind) if kind.form().cells == Selection::Ray => self.clues(kind, arguments),
                kind => {
                    let rule = match (self.special(name, &filled, arguments)?, kind) {
                        (None, Some(&kind)) => Some(self.plain(kind, &filled)?),
                        (rule, _) => rule,
                    };
                    self.unknown.extend(rule.is_none().then_some(*name));
                    Ok(rule.into_iter().collect())
                }
            },
        }
    }

    fn given(&self, given: &str) -> Result<Rule, String> {
        let (cell, digits) = given
            .split_once('_')
            .ok_or_else(|| format!("{} is not a given such as R1C2_5", excerpt(given)))?;
        Ok(Rule::new(RuleKind::Candidates)
            .with_cells([self.cell(cell)?])
            .with_digits(self.digits(digits)?))
    }

    /// A line, then the clue at its start and the clue at its end, either of which may be empty.
    fn clues(&self, kind: RuleKind, arguments: &[&str]) -> Result<Vec<Rule>, String> {
        let [line, clues @ ..] = arguments else {
            return Err(MISFIT.into());
        };
        if clues.len() > 2 {
            return Err(MISFIT.into());
        }
        let line = self.line(line)?;
        let ends = [line.clone(), line.into_iter().rev().collect()]
            .into_iter()
            .zip(clues);
        let clue = |(cells, clue): (Vec<Cell>, &&str)| {
            Ok(Rule::new(kind)
                .with_cells(cells)
                .with_value(number::<u16>(clue)?))
        };
        ends.filter(|(_, clue)| !clue.is_empty())
            .map(clue)
            .collect()
    }

    /// The kind's number, digits or clue if it takes one, and then its cells.
    fn plain(&self, kind: RuleKind, arguments: &[&str]) -> Result<Rule, String> {
        let form = kind.form();
        if form.value == ValueUse::None && !form.digits && !form.formula {
            return self.on(kind, arguments);
        }
        let (first, cells) = arguments.split_first().ok_or(MISFIT)?;
        let rule = self.on(kind, cells)?;
        Ok(match (form.digits, form.formula) {
            (true, _) => rule.with_digits(self.digits(first)?),
            (_, true) => rule.with_formula(*first),
            _ => rule.with_value(number::<u16>(first)?),
        })
    }

    /// The types whose arguments are not just their rule's data.
    fn special(
        &self,
        name: &str,
        filled: &[&str],
        arguments: &[&str],
    ) -> Result<Option<Rule>, String> {
        let value = |text: &str| number::<u16>(text);
        Ok(Some(match (name, filled) {
            ("Diagonal", ["1"]) => Rule::new(RuleKind::DiagonalUp),
            ("Diagonal", ["-1"]) => Rule::new(RuleKind::DiagonalDown),
            ("FullRankTies", ["none"]) => Rule::new(RuleKind::NoRankTies),
            ("FullRankTies", ["any"]) => Rule::new(RuleKind::AnyRankTies),
            // ISS adds a cell that is listed twice to the sum twice.
            ("Cage", [sum, cells @ ..]) if !cells.iter().all_unique() => {
                let cage =
                    Rule::new(RuleKind::Cage).with_cells(self.cells(cells)?.into_iter().unique());
                let sum = (value(sum)? != 0)
                    .then(|| self.plain(RuleKind::Sum, filled))
                    .transpose()?;
                Rule::new(RuleKind::AllOf).with_rules([cage].into_iter().chain(sum))
            }
            ("Cage", [sum, cells @ ..]) => self
                .on(RuleKind::Cage, cells)?
                .with_value(Some(value(sum)?).filter(|&sum| sum != 0)),
            ("Arrow", [bulb, shaft @ ..]) => self
                .on(RuleKind::Arrow, &[bulb])?
                .with_others(self.cells(shaft)?),
            ("PillArrow", [width @ ("2" | "3"), cells @ ..]) => {
                let (bulb, shaft) = cells.split_at_checked(number(width)?).ok_or(MISFIT)?;
                Rule::new(RuleKind::Arrow)
                    .with_cells(self.cells(bulb)?.into_iter().arranged())
                    .with_others(self.cells(shaft)?)
            }
            ("Whisper", [first, ..]) if self.cell(first).is_ok() => {
                self.on(RuleKind::Whisper, filled)?.with_value(5)
            }
            ("Whisper", _) => self.plain(RuleKind::Whisper, filled)?,
            ("Quad", [corner, digits @ ..]) => {
                let Cell { row, column } = self.cell(corner)?;
                let cells = Shape::rectangle((row - 1, column - 1), 2, 2);
                Rule::new(RuleKind::Quadruple)
                    .with_cells(cells)
                    .with_digits(self.digits(&digits.join("_"))?)
            }
            ("Sandwich", [sum, line]) => Rule::new(RuleKind::Sandwich)
                .with_cells(self.line(line)?)
                .with_value(value(sum)?),
            ("LittleKiller", [sum, first]) => {
                let first = self.cell(first)?;
                let cells = little_killer(first, &self.shape)
                    .ok_or_else(|| format!("{first} is not at the edge"))?;
                Rule::new(RuleKind::LittleKiller)
                    .with_cells(cells)
                    .with_value(value(sum)?)
            }
            ("Sum", [sum, cells @ ..]) if value(sum).is_err() => {
                let (total, weights) = sum.split_once("_=_").unwrap_or((sum, ""));
                let mut weights: Vec<i32> =
                    weights.split_terminator('_').map(number).try_collect()?;
                if weights.is_empty() {
                    weights = vec![1; cells.len()];
                }
                if weights.len() != cells.len() {
                    return Err(format!(
                        "it has {} weights for {} cells",
                        weights.len(),
                        cells.len()
                    ));
                }
                self.on(RuleKind::Formula, cells)?
                    .with_formula(iss_codes::sum_formula(&weights, number(total)?))
            }
            ("SumLine", [sum, first, middle @ .., "LOOP"]) => self.plain(
                RuleKind::SumLine,
                &[&[*sum, *first], middle, &[*first]].concat(),
            )?,
            ("SumLine", _) => self.plain(RuleKind::SumLine, filled)?,
            ("RegionSumLine", _)
                if !filled.iter().all_unique() || *self.shape.boxes() == Boxes::None =>
            {
                // ISS counts a cell each time that the line passes it, and does not close a loop.
                let mut regions = self.shape.box_cells();
                regions.extend(self.extra_regions.iter().map(|region| region.cells.clone()));
                let region_of = |cell: &Cell| regions.iter().position(|cells| cells.contains(cell));
                let cells = self.cells(filled)?;
                let mut pieces = cells
                    .chunk_by(|a, b| region_of(a) == region_of(b))
                    .map(<[Cell]>::to_vec);
                if regions.is_empty() {
                    return Err("it needs regions that are known".into());
                }
                Rule::new(RuleKind::EqualSums)
                    .with_cells(pieces.next().unwrap_or_default())
                    .with_groups(pieces)
            }
            ("SameValues", [count, cells @ ..]) => {
                let (count, cells) = (number::<usize>(count)?, self.cells(cells)?);
                if count == 0 || cells.is_empty() || !cells.len().is_multiple_of(count) {
                    return Err(format!("{} cells do not make {count} groups", cells.len()));
                }
                let mut groups = cells.chunks(cells.len() / count).map(<[Cell]>::to_vec);
                Rule::new(RuleKind::SameDigits)
                    .with_cells(groups.next().unwrap_or_default())
                    .with_groups(groups)
            }
            ("Indexing", ["R", cells @ ..]) => self.on(RuleKind::RowIndex, cells)?,
            ("Indexing", ["C", cells @ ..]) => self.on(RuleKind::ColumnIndex, cells)?,
            ("ConnectedValues", _) if (2..=3).contains(&arguments.len()) => {
                let size = arguments
                    .get(2)
                    .filter(|size| !size.is_empty())
                    .map(|size| value(size))
                    .transpose()?;
                let rule =
                    Rule::new(RuleKind::Connected).with_cells(self.block(arguments[0])?.to_vec());
                rule.with_digits(self.digits(arguments[1])?)
                    .with_value(size.filter(|&size| size > 0))
            }
            ("Doppelganger", []) => {
                let groups = ["DGR", "DGB"]
                    .iter()
                    .filter_map(|prefix| Some(self.block(prefix).ok()?.to_vec()));
                Rule::new(RuleKind::Doppelganger)
                    .with_cells(self.block("DGC")?.to_vec())
                    .with_groups(groups)
            }
            ("ChaosConstruction", []) => Rule::new(RuleKind::Chaos)
                .with_cells(self.block("CC")?.to_vec())
                .with_value(self.region_size),
            ("ChaosArrow" | "ChaosCount", [counter, rest @ ..]) => {
                self.chaos_clue(name == "ChaosArrow", counter, rest)?
            }
            (
                "Diagonal" | "FullRankTies" | "Cage" | "Arrow" | "PillArrow" | "Quad" | "Sandwich"
                | "LittleKiller" | "SameValues" | "Indexing" | "ConnectedValues" | "Doppelganger"
                | "ChaosConstruction" | "ChaosArrow" | "ChaosCount",
                _,
            ) => return Err(MISFIT.into()),
            _ => return Ok(None),
        }))
    }

    /// Without cells, an arrow looks four ways and a count looks at the cells around it.
    fn chaos_clue(
        &self,
        is_arrow: bool,
        counter: &str,
        arguments: &[&str],
    ) -> Result<Rule, String> {
        let (labels, counter) = (self.block("CC")?, self.cell(counter)?);
        let (more, listed) = match arguments {
            [more, listed @ ..] if self.cell(more).is_err() => (*more, listed),
            listed => ("0", listed),
        };
        let label = |cell: Cell| {
            self.blocks[0]
                .1
                .binary_search(&cell)
                .map_or(cell, |index| labels[index])
        };
        let arm = |step| {
            ray_in(
                &self.shape,
                (counter.row.into(), counter.column.into()),
                step,
            )
        };
        let is_around = |cell: &Cell| {
            cell.row
                .abs_diff(counter.row)
                .max(cell.column.abs_diff(counter.column))
                == 1
        };
        let lists: Vec<Vec<Cell>> = match (listed, is_arrow) {
            ([], true) => [(0, -1), (0, 1), (-1, 0), (1, 0)].map(arm).into(),
            ([], false) => vec![
                [counter]
                    .into_iter()
                    .chain(self.blocks[0].1.iter().copied().filter(is_around))
                    .collect(),
            ],
            _ => listed
                .split(|&text| text == "-")
                .map(|list| self.cells(list))
                .try_collect()?,
        };
        let lists = lists
            .into_iter()
            .map(|cells| cells.into_iter().map(label).collect_vec());
        let rule = match is_arrow {
            true => Rule::new(RuleKind::ChaosArrow).with_groups(lists),
            false => Rule::new(RuleKind::ChaosCount).with_others(lists.flatten()),
        };
        Ok(rule
            .with_cells([counter])
            .with_value(Some(number::<u16>(more)?).filter(|&more| more > 0)))
    }
}
