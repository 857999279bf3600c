//! States rules as machines that read their cells in order, within limits on size.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Automaton, Definer, RuleKind};
use crate::puzzle::CellId;

/// The steps that may go into unrolling one automaton, and all of a puzzle's.
const MAX_STEPS: usize = 3_000_000;
const MAX_STEPS_IN_ALL: usize = 12_000_000;
/// The edges of all of a puzzle's automata, of which each search keeps a copy.
const MAX_EDGES: usize = 4_000_000;
const MAX_PARTS: usize = 400_000;
/// A plain check that would follow more states than this finds nothing wrong at a glance.
const MAX_GLANCE: usize = 2000;

/// What a built-in rule's machine remembers.
pub(super) type State = [u32; 4];

/// What makes two things that rules build the same: the rule without its cells, and what the
/// caller adds.
type Key = (
    RuleKind,
    Option<u16>,
    Vec<u8>,
    Option<String>,
    String,
    Vec<usize>,
    State,
);

/// What the rules of one puzzle have built so far. A rule that is repeated builds its tables once.
#[derive(Default)]
pub(super) struct Workshop {
    built: RefCell<FxHashMap<Key, Arc<dyn Any + Send + Sync>>>,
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
    pub(super) fn count_parts(&self, parts: usize) -> Result<(), String> {
        spend(&self.parts, parts, MAX_PARTS, "parts")
    }
}

impl Definer<'_> {
    /// What `build` gives, or gave for the same `label` in a rule that differs only in its cells.
    pub(super) fn once<T: Any + Send + Sync>(
        &self,
        label: &str,
        build: impl FnOnce() -> Result<T, String>,
    ) -> Result<Arc<T>, String> {
        self.once_for(label, Vec::new(), State::default(), build)
    }

    fn once_for<T: Any + Send + Sync>(
        &self,
        label: &str,
        lengths: Vec<usize>,
        variant: State,
        build: impl FnOnce() -> Result<T, String>,
    ) -> Result<Arc<T>, String> {
        let rule = self.rule;
        let key = (
            rule.kind,
            rule.value,
            rule.digits.clone(),
            rule.formula.clone(),
            label.into(),
            lengths,
            variant,
        );
        let known = self.workshop.built.borrow().get(&key).cloned();
        if let Some(Ok(known)) = known.map(Arc::downcast) {
            return Ok(known);
        }
        let built = Arc::new(build()?);
        self.workshop.built.borrow_mut().insert(key, built.clone());
        Ok(built)
    }

    /// A machine reads the cells' values and accepts them: a check and a part.
    ///
    /// `step` gets a state, a position and a value, and gives `None` to reject. Whatever it depends
    /// on beyond the rule's data and the lengths of its lists must show in `words` or in `start`.
    pub(super) fn machine(
        &mut self,
        words: &str,
        cells: &[CellId],
        start: State,
        step: impl Fn(State, usize, u32) -> Option<State> + Send + Sync + 'static,
        accepts: impl Fn(State) -> bool + Send + Sync + 'static,
    ) -> Result<(), String> {
        let machine = Machine {
            start,
            cost: 1,
            step: Box::new(move |&state, position, value| step(state, position, value.into())),
            accepts: Box::new(move |&state| accepts(state)),
        };
        self.run_machine(words, cells, start, Arc::new(machine))
    }

    /// The values of up to four cells pass: a check and a part.
    pub(super) fn table(
        &mut self,
        words: &str,
        cells: &[CellId],
        holds: impl Fn(State) -> bool + Send + Sync + 'static,
    ) -> Result<(), String> {
        let note = |mut values: State, position: usize, value| {
            values[position] = value;
            Some(values)
        };
        self.machine(words, cells, State::default(), note, holds)
    }

    pub(super) fn run_machine<S>(
        &mut self,
        words: &str,
        cells: &[CellId],
        variant: State,
        machine: Arc<Machine<S>>,
    ) -> Result<(), String>
    where
        S: Clone + Eq + Hash + Send + Sync + 'static,
    {
        let (least, checked) = (self.extremes().0, machine.clone());
        self.check(cells, move |sets| {
            let mut states = FxHashSet::from_iter([checked.start.clone()]);
            for (position, set) in sets.iter().enumerate() {
                if states.len() > MAX_GLANCE {
                    return true;
                }
                let moves = itertools::iproduct!(&states, set.iter());
                states = (moves.filter_map(|(state, digit)| {
                    (checked.step)(state, position, digit - 1 + least)
                }))
                .collect();
            }
            states.iter().any(&checked.accepts)
        });
        let (geometry, workshop) = (self.geometry, self.workshop);
        if workshop.skips_automata {
            return Ok(());
        }
        let lengths = self
            .groups
            .iter()
            .map(Vec::len)
            .chain([cells.len()])
            .collect();
        let automaton = self.once_for(words, lengths, variant, || {
            let step =
                |state: &S, position, digit| (machine.step)(state, position, geometry.value(digit));
            let (mut left, read) = (
                MAX_STEPS / machine.cost,
                (cells.len(), geometry.all_digits()),
            );
            let built = Automaton::within(
                &mut left,
                read,
                machine.start.clone(),
                &step,
                &machine.accepts,
            );
            let built = built.ok_or_else(|| {
                format!("is too large: its table takes more than {MAX_STEPS} steps to build")
            })?;
            spend(
                &workshop.steps,
                MAX_STEPS - left * machine.cost,
                MAX_STEPS_IN_ALL,
                "steps",
            )?;
            Ok(built)
        })?;
        let edges = automaton.layers().iter().map(Vec::len).sum();
        spend(&workshop.edges, edges, MAX_EDGES, "edges")?;
        self.automaton_part(words, cells, automaton);

        Ok(())
    }
}

type Step<S> = Box<dyn Fn(&S, usize, u8) -> Option<S> + Send + Sync>;

pub(super) struct Machine<S> {
    pub(super) start: S,
    /// How many plain steps one of its steps counts as, in time and in memory.
    pub(super) cost: usize,
    pub(super) step: Step<S>,
    pub(super) accepts: Box<dyn Fn(&S) -> bool + Send + Sync>,
}
