//! A shape and its rules, indexed: cells, houses and who sees whom.

use std::any::Any;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use itertools::Itertools;
use smallvec::SmallVec;

use super::rules::{Check, Part, Primitive, RuleId};
use super::{Alphabet, Cell, CellId, CellSet, Digits, Grid, Rule, Shape, bits};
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
    pub(super) shape: Shape,
    pub(super) rules: Vec<Rule>,
    pub(super) alphabet: Alphabet,
    pub(super) cells: Vec<Cell>,
    /// How many of the cells are not extra cells.
    pub(super) inside: usize,
    pub(super) houses: Vec<House>,
    pub(super) memberships: Vec<SmallVec<[(HouseId, usize); 3]>>,
    pub(super) peers: Vec<CellSet>,
    /// Each rule's plain checks.
    pub(super) checks: Vec<Vec<Check>>,
    pub(super) parts: Vec<Part>,
    pub(super) is_classic: bool,
    pub(super) compiled: OnceLock<Box<dyn Any + Send + Sync>>,
    /// How sentences write the digits, if not as a grid's text does.
    pub(super) spoken: Vec<char>,
}

impl Geometry {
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
