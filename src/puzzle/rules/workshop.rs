//! What the rules of one puzzle have built, and the limits on it.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::RuleKind;

/// The steps that may go into unrolling one automaton, and all of a puzzle's.
pub(super) const MAX_STEPS: usize = 3_000_000;
const MAX_STEPS_IN_ALL: usize = 12_000_000;
/// The edges of all of a puzzle's automata, of which each search keeps a copy.
const MAX_EDGES: usize = 4_000_000;
const MAX_PARTS: usize = 400_000;

/// What makes two things that rules build the same: the rule without its cells, and what the
/// caller adds.
type Key = (
    RuleKind,
    Option<u16>,
    Vec<u8>,
    Option<String>,
    String,
    Vec<usize>,
    [u32; 4],
);

/// What the rules of one puzzle have built so far. A rule that is repeated builds its tables once.
#[derive(Default)]
pub(super) struct Workshop {
    pub(super) built: RefCell<FxHashMap<Key, Arc<dyn Any + Send + Sync>>>,
    steps: Cell<usize>,
    edges: Cell<usize>,
    parts: Cell<usize>,
    /// Whether only the checks are wanted.
    pub(super) skips_automata: bool,
}

fn spend(spent: &Cell<usize>, amount: usize, most: usize, what: &str) -> Result<(), String> {
    spent.set(spent.get() + amount);
    match spent.get() > most {
        true => Err(format!(
            "makes the rules too large: they come to more than {most} {what}"
        )),
        false => Ok(()),
    }
}

impl Workshop {
    pub(super) fn count_steps(&self, steps: usize) -> Result<(), String> {
        spend(&self.steps, steps, MAX_STEPS_IN_ALL, "steps")
    }

    pub(super) fn count_edges(&self, edges: usize) -> Result<(), String> {
        spend(&self.edges, edges, MAX_EDGES, "edges")
    }

    pub(super) fn count_parts(&self, parts: usize) -> Result<(), String> {
        spend(&self.parts, parts, MAX_PARTS, "parts")
    }
}
