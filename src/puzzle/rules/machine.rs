//! States rules as machines that read their cells in order, within limits on size.

use std::any::Any;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::workshop::MAX_STEPS;
use super::{Automaton, Definer};
use crate::puzzle::CellId;

/// A plain check that would follow more states than this finds nothing wrong at a glance.
pub(crate) const MAX_GLANCE: usize = 2000;

/// What a built-in rule's machine remembers.
pub(super) type State = [u32; 4];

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
            workshop.count_steps(MAX_STEPS - left * machine.cost)?;
            Ok(built)
        })?;
        let edges = automaton.layers().iter().map(Vec::len).sum();
        workshop.count_edges(edges)?;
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
