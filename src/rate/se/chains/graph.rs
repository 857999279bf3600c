//! The candidates of one position, numbered densely in cell and digit order, and their weak links.

use super::super::grid::{
    Candidate, Grid, SLOTS, Slot, VARIABLES, bits, is_single, lowest, members,
};
use super::set::Set;

/// A node marked true or false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(pub u16);

impl Literal {
    pub fn new(node: usize, is_true: bool) -> Self {
        Self(node as u16 * 2 + u16::from(is_true))
    }

    pub fn node(self) -> usize {
        usize::from(self.0 / 2)
    }

    pub fn is_true(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// A well-mixed number. Their sum identifies a set of literals.
    pub fn fingerprint(self) -> u64 {
        let mixed = (u64::from(self.0) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }
}

pub(super) struct Node {
    pub candidate: Candidate,
    /// Its cell, box, row and column.
    pub slots: [Slot; 4],
    /// The nodes that it rules out: in its cell, then in its box, row and column.
    rivals: [u16; 28],
    rivals_in_cell: u8,
    rival_count: u8,
}

impl Node {
    pub fn cell(&self) -> usize {
        usize::from(self.slots[0].variable)
    }

    pub fn rivals(&self, same_digit_only: bool) -> &[u16] {
        let start = if same_digit_only {
            self.rivals_in_cell
        } else {
            0
        };
        &self.rivals[usize::from(start)..usize::from(self.rival_count)]
    }
}

/// A grid within a graph: the one that it was built from, or what an assumption left of that.
#[derive(Clone)]
pub(super) struct Position<const W: usize> {
    pub grid: Grid,
    pub live: Set<W>,
}

pub(super) struct Graph<const W: usize> {
    pub nodes: Vec<Node>,
    /// Each node's rivals, and those of them with its own digit.
    pub weak: Vec<Set<W>>,
    pub weak_in_digit: Vec<Set<W>>,
    /// The nodes of each variable.
    pub variables: Vec<Set<W>>,
    pub start: Position<W>,
    by_option: [[u16; 9]; VARIABLES],
}

impl<const W: usize> Graph<W> {
    /// The grid must have at most `64 * W` candidates.
    pub fn new(grid: &Grid) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(64 * W),
            weak: Vec::with_capacity(64 * W),
            weak_in_digit: Vec::with_capacity(64 * W),
            variables: vec![Set::EMPTY; VARIABLES],
            start: Position {
                grid: grid.clone(),
                live: Set::EMPTY,
            },
            by_option: [[0; 9]; VARIABLES],
        };
        for candidate in (0..81).flat_map(|cell| members(cell, grid.digits(cell))) {
            let (node, slots) = (graph.nodes.len(), SLOTS[usize::from(candidate)]);
            for slot in slots {
                graph.variables[usize::from(slot.variable)].insert(node);
                graph.by_option[usize::from(slot.variable)][lowest(slot.bit)] = node as u16;
            }
            graph.start.live.insert(node);
            graph.nodes.push(Node {
                candidate,
                slots,
                rivals: [0; 28],
                rivals_in_cell: 0,
                rival_count: 0,
            });
        }
        (0..graph.nodes.len()).for_each(|node| graph.link(node));
        graph
    }

    fn link(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        let [cell, in_box, row, column] = node
            .slots
            .map(|slot| self.variables[usize::from(slot.variable)]);
        self.weak_in_digit.push((in_box | row | column) - cell);
        self.weak.push(cell | in_box | row | column);
        self.weak[index].remove(index);
        for (kind, slot) in node.slots.into_iter().enumerate() {
            let variable = usize::from(slot.variable);
            let listed = if kind < 2 {
                slot.bit
            } else {
                7 << (lowest(slot.bit) / 3 * 3)
            };
            for option in bits(self.start.grid.options[variable] & !listed) {
                node.rivals[usize::from(node.rival_count)] = self.by_option[variable][option];
                node.rival_count += 1;
            }
            if kind == 0 {
                node.rivals_in_cell = node.rival_count;
            }
        }
    }

    /// The node behind the lowest of some options of a variable.
    #[inline]
    pub fn node_at(&self, variable: usize, options: u16) -> usize {
        usize::from(self.by_option[variable][lowest(options)])
    }

    /// The nodes behind some options of a variable.
    #[inline]
    pub fn nodes_at(&self, variable: usize, options: u16) -> impl Iterator<Item = usize> {
        bits(options).map(move |option| usize::from(self.by_option[variable][option]))
    }

    pub fn node_of(&self, candidate: Candidate) -> usize {
        self.node_at(usize::from(candidate / 9), 1 << (candidate % 9))
    }

    /// The one other option that `grid` leaves in the variable of a slot.
    #[inline]
    pub fn partner(&self, grid: &Grid, slot: Slot) -> Option<usize> {
        let variable = usize::from(slot.variable);
        let others = grid.options[variable] & !slot.bit;
        is_single(others).then(|| self.node_at(variable, others))
    }
}
