//! A shape and its rules, indexed: cells, houses and who sees whom.

use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use smallvec::SmallVec;

use super::rules::{Check, Definer, Part, Primitive, RuleId};
use super::shape::MAX_SIZE;
use super::{Alphabet, Boxes, Cell, CellId, CellSet, Digits, Grid, Rule, RuleKind, Shape, bits};
use crate::base::Error;

/// An index into [`Geometry::houses`]: all rows, then columns, boxes and the rules' houses.
pub(crate) type HouseId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    /// A box or a jigsaw region.
    Box,
    /// A house that a rule adds, such as a diagonal.
    Extra,
}

/// Cells that hold each digit exactly once.
#[derive(Debug)]
pub(crate) struct House {
    pub(crate) kind: HouseKind,
    /// Its part of a constraint's name: `r4`, `b5`, `x1`, or `g2r4` in a multi-grid.
    pub(crate) label: String,
    /// Its name in a sentence: "row 4".
    pub(crate) name: String,
    /// In reading order. A cell's index here is its *place* in the house.
    pub(crate) cells: Vec<CellId>,
    pub(crate) set: CellSet,
    /// The rule that adds it, if it is [`HouseKind::Extra`].
    pub(crate) rule: Option<RuleId>,
}

impl House {
    /// The cells at a mask of places.
    pub(crate) fn cells_at(&self, places: u32) -> impl Iterator<Item = CellId> + Clone + '_ {
        bits(places).map(|place| self.cells[place])
    }
}

/// All of a puzzle but its givens. Puzzles of one kind share it.
pub(crate) struct Geometry {
    shape: Shape,
    rules: Vec<Rule>,
    alphabet: Alphabet,
    cells: Vec<Cell>,
    /// How many of the cells are not extra cells.
    inside: usize,
    houses: Vec<House>,
    memberships: Vec<SmallVec<[(HouseId, usize); 3]>>,
    peers: Vec<CellSet>,
    /// Each rule's plain checks.
    checks: Vec<Vec<Check>>,
    parts: Vec<Part>,
    is_classic: bool,
    compiled: OnceLock<Box<dyn Any + Send + Sync>>,
    /// How sentences write the digits, if not as a grid's text does.
    spoken: Vec<char>,
}

impl Geometry {
    /// One grid with the usual boxes and no other rule.
    pub(crate) fn plain(size: usize) -> Result<Arc<Self>, Error> {
        static SHARED: [OnceLock<Arc<Geometry>>; MAX_SIZE + 1] =
            [const { OnceLock::new() }; MAX_SIZE + 1];
        if let Some(geometry) = SHARED.get(size).and_then(OnceLock::get) {
            return Ok(geometry.clone());
        }
        let built = Self::build(Shape::square(size), Vec::new(), Alphabet::FromOne)?;
        Ok(SHARED[size].get_or_init(|| Arc::new(built)).clone())
    }

    /// A plain grid in which two more cells are wrongly taken for peers.
    #[cfg(test)]
    pub(crate) fn with_false_peers(size: usize, cells: [CellId; 2]) -> Arc<Self> {
        let mut geometry = Self::build(Shape::square(size), Vec::new(), Alphabet::FromOne).unwrap();
        geometry.add_peers(&cells.into_iter().collect());
        Arc::new(geometry)
    }

    /// The ordinary 9x9.
    pub(crate) fn classic() -> Arc<Self> {
        Self::plain(9).expect("9 is a valid size")
    }

    pub(crate) fn new(
        shape: Shape,
        rules: Vec<Rule>,
        alphabet: Alphabet,
    ) -> Result<Arc<Self>, Error> {
        if rules.is_empty() && alphabet == Alphabet::FromOne && shape == Shape::square(shape.size())
        {
            return Self::plain(shape.size());
        }
        Self::build(shape, rules, alphabet).map(Arc::new)
    }

    fn build(shape: Shape, mut rules: Vec<Rule>, alphabet: Alphabet) -> Result<Self, Error> {
        shape.check()?;
        let alphabet = match (alphabet, *shape.digits().start()) {
            (Alphabet::FromZero, 1) if shape.size() == 16 => alphabet,
            (Alphabet::FromZero, _) => {
                return Err(Error::new("only a 16x16 can be written in 0-F"));
            }
            (_, 1) => Alphabet::FromOne,
            (_, least) => Alphabet::Counting(least),
        };
        rules.retain(|rule| !rule.is_implied());
        let cells = shape.cells();
        let extra: usize = shape.extra_cells().iter().map(|group| group.count).sum();
        let mut geometry = Self {
            inside: cells.len() - extra,
            is_classic: rules.is_empty() && shape == Shape::square(9),
            memberships: vec![SmallVec::new(); cells.len()],
            peers: vec![CellSet::default(); cells.len()],
            houses: Vec::new(),
            checks: Vec::new(),
            parts: Vec::new(),
            compiled: OnceLock::new(),
            spoken: Vec::new(),
            rules,
            shape,
            alphabet,
            cells,
        };
        if geometry.shape.has_lines() {
            geometry.add_lines()?;
        }
        geometry.add_boxes()?;
        geometry.add_rules()?;
        Ok(geometry)
    }

    fn add_lines(&mut self) -> Result<(), Error> {
        let (rows, columns) = self.shape.sides();
        let grids = self.shape.grids().to_vec();
        for kind in [HouseKind::Row, HouseKind::Column] {
            for (grid, &(top, left)) in (1..).zip(&grids) {
                for line in 0..if kind == HouseKind::Row {
                    rows
                } else {
                    columns
                } {
                    let (word, number, cells) = match kind {
                        HouseKind::Row => (
                            "row",
                            top + line + 1,
                            Shape::rectangle((top + line, left), 1, columns),
                        ),
                        _ => (
                            "column",
                            left + line + 1,
                            Shape::rectangle((top, left + line), rows, 1),
                        ),
                    };
                    let cells = cells.collect_vec();
                    if cells.len() < self.size() {
                        let short = if kind == HouseKind::Row {
                            RuleKind::Row
                        } else {
                            RuleKind::Column
                        };
                        self.imply(short, number.into(), cells);
                        continue;
                    }
                    let (mut label, mut name) = (
                        format!("{}{number}", &word[..1]),
                        format!("{word} {number}"),
                    );
                    if grids.len() > 1 {
                        label = format!("g{grid}{label}");
                        name = format!("{name} of grid {grid}");
                    }
                    self.add_house(kind, label, name, &cells)?;
                }
            }
        }
        Ok(())
    }

    fn add_boxes(&mut self) -> Result<(), Error> {
        let word = if matches!(self.shape.boxes(), Boxes::Regions(_)) {
            "region"
        } else {
            "box"
        };
        for (number, cells) in (1..).zip(self.shape.box_cells()) {
            if cells.len() < self.size() && !self.shape.is_usual() {
                self.imply(RuleKind::Box, number, cells);
                continue;
            }
            self.add_house(
                HouseKind::Box,
                format!("b{number}"),
                format!("{word} {number}"),
                &cells,
            )?;
        }
        Ok(())
    }

    /// A row, column or box that is too short to be a house becomes a rule.
    fn imply(&mut self, kind: RuleKind, number: u16, cells: Vec<Cell>) {
        self.rules
            .push(Rule::new(kind).with_value(number).with_cells(cells));
    }

    fn add_rules(&mut self) -> Result<(), Error> {
        for (id, defined) in Definer::run_all(self)?.into_iter().enumerate() {
            for (name, cells) in defined.houses {
                let (house, number) = (self.houses.len(), self.houses_of_kind(HouseKind::Extra));
                let label = format!("x{}", number.len() + 1);
                self.add_house(HouseKind::Extra, label, name, &cells)?;
                self.houses[house].rule = Some(id);
            }
            for group in defined.parts.iter().map(|part| part.primitive.peers()) {
                self.add_peers(&group.iter().copied().collect());
            }
            self.checks.push(defined.checks);
            self.parts.extend(defined.parts);
        }
        Ok(())
    }

    fn add_peers(&mut self, group: &CellSet) {
        for cell in group.iter() {
            self.peers[cell] |= group;
            self.peers[cell].remove(cell);
        }
    }

    fn add_house(
        &mut self,
        kind: HouseKind,
        label: String,
        name: String,
        cells: &[Cell],
    ) -> Result<(), Error> {
        let id = |&cell: &Cell| {
            self.id(cell)
                .ok_or_else(|| Error::new(format!("{name} has {cell}, which is off the grid")))
        };
        let set: CellSet = cells.iter().map(id).try_collect()?;
        if set.len() != self.size() || cells.len() != self.size() {
            let (listed, size) = (cells.len(), self.size());
            return Err(Error::new(match cells.iter().duplicates().next() {
                Some(cell) => format!("{name} lists {cell} twice"),
                None => format!("{name} has {listed} cells, not {size}"),
            }));
        }
        for (place, cell) in set.iter().enumerate() {
            self.memberships[cell].push((self.houses.len(), place));
        }
        self.add_peers(&set);
        self.houses.push(House {
            kind,
            label,
            name,
            cells: set.iter().collect(),
            set,
            rule: None,
        });
        Ok(())
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The stated rules, then those that the shape implies.
    pub(crate) fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub(crate) fn stated_rules(&self) -> &[Rule] {
        &self.rules[..self.rules.partition_point(|rule| !rule.is_implied())]
    }

    /// A rule's plain checks, which with the houses that it adds are all that it means.
    pub(crate) fn checks(&self, rule: RuleId) -> &[Check] {
        &self.checks[rule]
    }

    /// All that the rules demand beyond houses, as primitives, in the order of the rules.
    pub(crate) fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// A rule that makes two cells peers without a house.
    pub(crate) fn separating_rule(&self, a: CellId, b: CellId) -> Option<RuleId> {
        let holds_both = |cells: &[CellId]| cells.contains(&a) && cells.contains(&b);
        let mut parts = self.parts.iter();
        Some(parts.find(|part| holds_both(part.primitive.peers()))?.rule)
    }

    /// The search's own tables for this geometry, built on first use.
    pub(crate) fn compiled<T: Any + Send + Sync>(&self, build: fn(&Self) -> T) -> &T {
        let compiled = self.compiled.get_or_init(|| Box::new(build(self)));
        compiled.downcast_ref().expect("one type is stored here")
    }

    pub(crate) fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Whether this is the ordinary 9x9, for which the tuned code is written.
    pub(crate) fn is_classic(&self) -> bool {
        self.is_classic
    }

    /// The number of digits, and of cells in a house.
    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.shape.size()
    }

    #[inline]
    pub(crate) fn all_digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    #[inline]
    pub(crate) fn cells(&self) -> Range<CellId> {
        0..self.cells.len()
    }

    /// The cells without the extra ones.
    pub(crate) fn grid_cells(&self) -> Range<CellId> {
        0..self.inside
    }

    /// What a digit counts as in rules and sentences. Sums of parts are in digits, not in values.
    #[inline]
    pub(crate) fn value(&self, digit: u8) -> u8 {
        digit + self.shape.digits().start() - 1
    }

    /// The digit with that value, if there is one.
    pub(crate) fn digit(&self, value: u8) -> Option<u8> {
        let values = self.shape.digits();
        values.contains(&value).then(|| value - values.start() + 1)
    }

    /// A cell's row and column.
    #[inline]
    pub(crate) fn cell(&self, id: CellId) -> Cell {
        self.cells[id]
    }

    /// A cell's index, if the cell exists.
    pub(crate) fn id(&self, cell: Cell) -> Option<CellId> {
        self.cells.binary_search(&cell).ok()
    }

    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub(crate) fn house(&self, id: HouseId) -> &House {
        &self.houses[id]
    }

    pub(crate) fn houses_of_kind(&self, kind: HouseKind) -> Range<HouseId> {
        let start = self.houses.partition_point(|house| house.kind < kind);
        start..self.houses.partition_point(|house| house.kind <= kind)
    }

    /// The houses that a cell lies in, each with the cell's place there.
    #[inline]
    pub(crate) fn houses_of(&self, cell: CellId) -> &[(HouseId, usize)] {
        &self.memberships[cell]
    }

    /// The cells that must differ from `cell`, through a house or a rule.
    #[inline]
    pub(crate) fn peers(&self, cell: CellId) -> &CellSet {
        &self.peers[cell]
    }

    #[inline]
    pub(crate) fn sees(&self, a: CellId, b: CellId) -> bool {
        self.peers[a].contains(b)
    }

    /// A house that holds both cells.
    pub(crate) fn shared_house(&self, a: CellId, b: CellId) -> Option<HouseId> {
        let mut houses = self.houses_of(a).iter().map(|&(house, _)| house);
        houses.find(|&house| self.houses[house].set.contains(b))
    }

    /// The same, with these symbols for the digits in sentences.
    pub(super) fn speaking(&self, symbols: &str) -> Result<Self, Error> {
        let (spoken, size) = (symbols.chars().collect_vec(), self.size());
        if spoken.len() != size || !spoken.iter().all_unique() {
            let error = format!("the alphabet needs {size} different symbols, one for each digit");
            return Err(Error::new(error));
        }
        let same = Self::build(self.shape.clone(), self.rules.clone(), self.alphabet)?;
        Ok(Self { spoken, ..same })
    }

    /// A digit's symbol in a sentence.
    pub(crate) fn spoken(&self, digit: u8) -> char {
        let own = self.spoken.get(usize::from(digit).wrapping_sub(1));
        own.copied().unwrap_or_else(|| self.symbol(digit))
    }

    pub(crate) fn symbol(&self, digit: u8) -> char {
        self.alphabet.symbol(digit)
    }

    pub(crate) fn grid(&self, digits: Vec<u8>) -> Grid {
        Grid {
            digits,
            alphabet: self.alphabet,
            extra: (self.cells.len() - self.inside) as u16,
        }
    }

    /// Reads a line exactly as [`Grid`] writes it. Extra cells that it leaves out are blank.
    pub(crate) fn read_line(&self, line: &str) -> Result<Vec<u8>, Error> {
        let read = |symbol: char| {
            self.alphabet
                .digit(symbol)
                .ok_or_else(|| Error::new(format!("{symbol:?} is not a digit")))
        };
        let mut digits: Vec<u8> = line.chars().map(read).try_collect()?;
        if digits.len() == self.inside {
            digits.resize(self.cells.len(), 0);
        }
        self.check_digits(&digits)?;
        Ok(digits)
    }

    /// Checks that there is one digit or blank for each cell.
    pub(crate) fn check_digits(&self, digits: &[u8]) -> Result<(), Error> {
        if digits.len() != self.cells.len() {
            let (found, expected) = (digits.len(), self.cells.len());
            return Err(Error::new(format!(
                "the grid has {found} cells, not {expected}"
            )));
        }
        // A search that never stops early runs on vectors.
        if usize::from(digits.iter().copied().fold(0, u8::max)) <= self.size() {
            return Ok(());
        }
        match digits
            .iter()
            .position(|&digit| usize::from(digit) > self.size())
        {
            Some(id) => Err(Error::new(format!(
                "{} holds {}, but the digits end at {}",
                self.cell(id),
                usize::from(digits[id]) + usize::from(self.value(1)) - 1,
                self.shape.digits().end()
            ))),
            None => Ok(()),
        }
    }

    /// The size of all the automata among the parts.
    pub(crate) fn automaton_edges(&self) -> usize {
        let edges = |part: &Part| match &part.primitive {
            Primitive::Automaton { automaton, .. } => automaton.layers().iter().map(Vec::len).sum(),
            _ => 0,
        };
        self.parts.iter().map(edges).sum()
    }

    /// The plain checks that another rule would have here, or what is wrong with it.
    pub(crate) fn checks_of(&self, rule: &Rule) -> Result<Vec<Check>, String> {
        Definer::checks_only(self, rule)
    }

    /// The plain check of a full grid against every house and rule.
    pub(crate) fn is_solution(&self, digits: &[u8]) -> bool {
        let holds_all = |house: &House| {
            house
                .cells
                .iter()
                .map(|&cell| digits[cell])
                .collect::<Digits>()
                == self.all_digits()
        };
        self.check_digits(digits).is_ok()
            && !digits.contains(&0)
            && self.houses.iter().all(holds_all)
            && (self.checks.iter().flatten())
                .all(|check| check.admits(|cell| Digits::single(digits[cell])))
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        (&self.shape, &self.rules, self.alphabet) == (&other.shape, &other.rules, other.alphabet)
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geometry")
            .field("shape", &self.shape)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
