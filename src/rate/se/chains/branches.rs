//! What follows from each assumption, derived in SE's order.
//!
//! Invariant: a literal keeps its first derivation. A true node follows from a variable, and depends
//! on all the other options of it; a false node follows from a true rival or from a helper.

use super::super::grid::is_single;
use super::graph::{Graph, Literal, Position};
use super::help::{Help, Reason};
use super::set::Set;
use crate::base::{Meter, Stopped};

/// How an assumption is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// With memory, in one digit.
    Nishio,
    /// Without memory.
    Multiple,
    /// With memory, and the helpers of a level from 0 (none) to 5.
    Dynamic(u8),
}

/// A node's mark during a propagation. A node that is not live counts as false.
const OPEN: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;

/// The cause of the assumption itself.
const ASSUMED: u32 = u32::MAX;
/// The causes of a false node from here on number the helpers' reasons; those below are rivals.
const FIRST_REASON: u32 = 1024;

#[derive(Clone, Copy, Default)]
struct Derived {
    node: u16,
    /// How many literals it depends on, itself included; 0 until that has been counted.
    ancestors: u16,
    cause: u32,
}

impl Derived {
    fn new(node: usize, cause: u32) -> Self {
        Self {
            node: node as u16,
            ancestors: 0,
            cause,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Branch<const W: usize> {
    pub trues: Set<W>,
    pub falses: Set<W>,
    /// The node that was derived both ways. Its second literal is in neither set.
    pub conflict: Option<usize>,
    /// Where its true nodes begin in the trail, where its false nodes begin, and where they end.
    bounds: [usize; 3],
    /// Where its table from literals to the trail begins, once something has needed one.
    table: Option<usize>,
}

/// A queue of derivations that is written without branching, so it has a spare entry.
struct Queue {
    entries: Vec<Derived>,
    length: usize,
}

impl Queue {
    #[inline]
    fn push_if(&mut self, condition: bool, derived: Derived) {
        self.entries[self.length] = derived;
        self.length += usize::from(condition);
    }
}

pub(super) struct Branches<'g, const W: usize> {
    graph: &'g Graph<W>,
    family: Family,
    helpers: Option<Box<dyn Help<W> + 'g>>,
    pub base: Position<W>,
    base_marks: Vec<u8>,
    marks: Vec<u8>,
    trues: Queue,
    falses: Queue,
    /// By assumed literal.
    branches: Vec<Option<Branch<W>>>,
    trail: Vec<Derived>,
    tables: Vec<u16>,
    stack: Vec<Literal>,
}

impl<'g, const W: usize> Branches<'g, W> {
    pub fn new(
        graph: &'g Graph<W>,
        family: Family,
        helpers: Option<Box<dyn Help<W> + 'g>>,
    ) -> Self {
        let nodes = graph.nodes.len();
        let queue = || Queue {
            entries: vec![Derived::default(); nodes + 2],
            length: 0,
        };
        Self {
            graph,
            family,
            helpers,
            base: graph.start.clone(),
            base_marks: vec![OPEN; nodes],
            marks: vec![OPEN; nodes],
            trues: queue(),
            falses: queue(),
            branches: vec![None; 2 * nodes],
            trail: Vec::new(),
            tables: Vec::new(),
            stack: Vec::new(),
        }
    }

    /// Forgets every branch; later ones start from `base`.
    pub fn reset(&mut self, base: &Position<W>) {
        self.base.clone_from(base);
        self.base_marks.fill(FALSE);
        base.live
            .into_iter()
            .for_each(|node| self.base_marks[node] = OPEN);
        self.branches.iter_mut().for_each(|branch| *branch = None);
        self.trail.clear();
        self.tables.clear();
        if let Some(helpers) = &mut self.helpers {
            helpers.clear();
        }
    }

    /// What follows from an assumption, which is worked out on first use.
    #[inline]
    pub fn follow(&mut self, assumption: Literal, meter: &mut Meter) -> Result<Branch<W>, Stopped> {
        match self.branches[assumption.index()] {
            Some(branch) => Ok(branch),
            None => self.derive(assumption, meter),
        }
    }

    fn derive(&mut self, assumption: Literal, meter: &mut Meter) -> Result<Branch<W>, Stopped> {
        meter.tick()?;
        self.marks.copy_from_slice(&self.base_marks);
        (self.trues.length, self.falses.length) = (0, 0);
        let mut branch = Branch {
            trues: Set::EMPTY,
            falses: Set::EMPTY,
            conflict: None,
            bounds: [0; 3],
            table: None,
        };
        let node = assumption.node();
        let (queue, set, mark) = if assumption.is_true() {
            (&mut self.trues, &mut branch.trues, TRUE)
        } else {
            (&mut self.falses, &mut branch.falses, FALSE)
        };
        queue.push_if(true, Derived::new(node, ASSUMED));
        set.insert(node);
        self.marks[node] = mark;
        branch.conflict = self.propagate(&mut branch, meter)?;

        let start = self.trail.len();
        self.trail
            .extend_from_slice(&self.trues.entries[..self.trues.length]);
        self.trail
            .extend_from_slice(&self.falses.entries[..self.falses.length]);
        branch.bounds = [start, start + self.trues.length, self.trail.len()];
        self.branches[assumption.index()] = Some(branch);
        Ok(branch)
    }

    /// Serves the true queue, then one false node, then the helpers, until a node is both.
    fn propagate(
        &mut self,
        branch: &mut Branch<W>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, Stopped> {
        let Self {
            graph,
            family,
            helpers,
            base,
            marks,
            trues,
            falses,
            ..
        } = self;
        let (one_digit, has_memory) = (*family == Family::Nishio, *family != Family::Multiple);
        let weak = if one_digit {
            &graph.weak_in_digit
        } else {
            &graph.weak
        };
        let mut scratch = base.clone();
        let (mut next_true, mut next_false) = (0, 0);
        loop {
            while next_true < trues.length {
                let node = usize::from(trues.entries[next_true].node);
                next_true += 1;
                let queued = falses.length;
                for rival in graph.nodes[node]
                    .rivals(one_digit)
                    .iter()
                    .map(|&rival| usize::from(rival))
                {
                    let derived = Derived::new(rival, node as u32);
                    if marks[rival] == TRUE {
                        branch.falses |= falses.entries[queued..falses.length]
                            .iter()
                            .map(|entry| usize::from(entry.node))
                            .collect();
                        falses.push_if(true, derived);
                        return Ok(Some(rival));
                    }
                    falses.push_if(marks[rival] == OPEN, derived);
                    marks[rival] = FALSE;
                }
                branch.falses |= weak[node] & base.live;
            }
            while next_false < falses.length && next_true == trues.length {
                let Derived { node, cause, .. } = falses.entries[next_false];
                next_false += 1;
                // Nothing new follows from a variable of the rival that made this node false.
                let settled = graph.nodes.get(cause as usize).map(|rival| rival.slots);
                for (kind, slot) in graph.nodes[usize::from(node)].slots.into_iter().enumerate() {
                    let variable = usize::from(slot.variable);
                    let left = scratch.grid.options[variable] & !slot.bit;
                    if has_memory {
                        scratch.grid.options[variable] = left;
                    }
                    let is_settled =
                        settled.is_some_and(|slots| slots[kind].variable == slot.variable);
                    if !(is_single(left) & !is_settled & (kind > 0 || !one_digit)) {
                        continue;
                    }
                    let last = graph.node_at(variable, left);
                    trues.push_if(marks[last] != TRUE, Derived::new(last, variable as u32));
                    if marks[last] == FALSE {
                        return Ok(Some(last));
                    }
                    marks[last] = TRUE;
                    branch.trues.insert(last);
                }
            }
            if next_true < trues.length {
                continue;
            }
            let Some(helpers) = helpers else {
                return Ok(None);
            };
            scratch.live = base.live - branch.falses;
            for &(node, reason) in helpers.removals(&scratch, meter)? {
                let node = usize::from(node);
                if marks[node] == OPEN {
                    marks[node] = FALSE;
                    branch.falses.insert(node);
                    falses.push_if(true, Derived::new(node, FIRST_REASON + reason));
                }
            }
            if next_false == falses.length {
                return Ok(None);
            }
        }
    }

    /// Appends the literals of a branch that are in `trues` and `falses`: the true ones first, each
    /// in the order of derivation.
    pub fn in_order(
        &self,
        branch: &Branch<W>,
        trues: Set<W>,
        falses: Set<W>,
        literals: &mut Vec<Literal>,
    ) {
        let [start, middle, end] = branch.bounds;
        for (range, wanted, is_true) in [(start..middle, trues, true), (middle..end, falses, false)]
        {
            if !wanted.is_empty() {
                let nodes = self.trail[range]
                    .iter()
                    .map(|derived| usize::from(derived.node));
                literals.extend(
                    nodes
                        .filter(|&node| wanted.contains(node))
                        .map(|node| Literal::new(node, is_true)),
                );
            }
        }
    }

    /// Where a branch starts in the trail, and where its table does.
    fn locate(&mut self, assumption: Literal) -> (usize, usize) {
        let branch = self.branches[assumption.index()]
            .as_mut()
            .expect("a branch is followed before it is measured");
        let [start, middle, end] = branch.bounds;
        let table = *branch.table.get_or_insert_with(|| {
            let table = self.tables.len();
            self.tables.resize(table + 2 * self.graph.nodes.len(), 0);
            for at in start..end {
                let literal = Literal::new(usize::from(self.trail[at].node), at < middle);
                self.tables[table + literal.index()] = (at - start) as u16;
            }
            table
        });
        (start, table)
    }

    /// How many literals of a branch `literal` depends on, itself included.
    pub fn ancestors(&mut self, assumption: Literal, literal: Literal) -> u32 {
        let (start, table) = self.locate(assumption);
        let at = start + usize::from(self.tables[table + literal.index()]);
        let Derived {
            ancestors, cause, ..
        } = self.trail[at];
        if ancestors != 0 {
            return u32::from(ancestors);
        }
        let mut total = 0;
        if !literal.is_true() && cause < FIRST_REASON {
            total = 1 + self.ancestors(assumption, Literal::new(cause as usize, true));
        } else {
            self.walk(assumption, literal, |_, _| total += 1);
        }
        self.trail[at].ancestors = total as u16;
        total
    }

    /// Calls `visit` with each literal that `literal` depends on, and with what derived it.
    pub fn walk(
        &mut self,
        assumption: Literal,
        literal: Literal,
        mut visit: impl FnMut(Literal, Cause<W>),
    ) {
        let (start, table) = self.locate(assumption);
        let Self {
            graph,
            helpers,
            base,
            trail,
            tables,
            stack,
            ..
        } = self;
        let mut seen = [Set::<W>::EMPTY; 2];
        stack.push(literal);
        while let Some(literal) = stack.pop() {
            let seen = &mut seen[usize::from(literal.is_true())];
            if seen.contains(literal.node()) {
                continue;
            }
            seen.insert(literal.node());
            let cause = trail[start + usize::from(tables[table + literal.index()])].cause;
            let as_false = |node: usize| Literal::new(node, false);
            if cause == ASSUMED {
                visit(literal, Cause::Direct);
            } else if literal.is_true() {
                let variable = cause as usize;
                let options = graph.nodes_at(variable, base.grid.options[variable]);
                stack.extend(options.filter(|&node| node != literal.node()).map(as_false));
                visit(literal, Cause::Variable(variable));
            } else if let (Some(index), Some(helpers)) = (cause.checked_sub(FIRST_REASON), &helpers)
            {
                let reason = helpers.reason(index);
                stack.extend((reason.absent & base.live).into_iter().map(as_false));
                visit(literal, Cause::Helper(reason));
            } else {
                stack.push(Literal::new(cause as usize, true));
                visit(literal, Cause::Direct);
            }
        }
    }
}

/// What a derivation rests on, beyond the literals before it.
pub(super) enum Cause<'a, const W: usize> {
    /// Nothing: it is the assumption, or a rival of a true node.
    Direct,
    Variable(usize),
    Helper(&'a Reason<W>),
}
