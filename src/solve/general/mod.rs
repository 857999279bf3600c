//! The search for every size, layout and rule.
//!
//! Two searches take turns: a tree search with strong propagation, and one that learns clauses.
//! Either can be a thousand times faster than the other. Turns are measured in work, never in time,
//! so the solutions come in the same order on every run. Each search would find every solution by
//! itself, so the first to finish ends both, and a solution is reported by the first to find it.

mod agenda;
mod branching;
mod derived;
mod equation;
mod event;
mod learner;
mod paths;
mod plan;
mod propagate;
mod sets;
mod sight;
mod store;
mod sum;
mod tree;

use rustc_hash::FxHashSet;

use super::Visitor;
use crate::base::{Budget, Stopped};
use crate::puzzle::{Digits, Geometry};
use event::Event;
use learner::Learner;
use plan::Plan;
use tree::Tree;

/// The work of one turn of the tree search: about 2 ms.
const TURN: u64 = 50_000;
/// The bytes of solutions to remember. Beyond that, only the more fruitful search goes on.
const MAX_REMEMBERED: usize = 1 << 20;

/// Each edge of an automaton becomes clauses of some 150 bytes, so more leave the tree search alone.
const MAX_LEARNT_EDGES: usize = 600_000;

/// The domains must respect the rules that restrict single cells.
pub(super) fn search(
    geometry: &Geometry,
    domains: &[Digits],
    budget: &Budget,
    visit: Visitor<'_>,
) -> Result<(), Stopped> {
    search_in_turns(geometry, domains, budget, Turns::suiting(geometry), visit)
}

/// How the two searches share the work.
#[derive(Clone, Copy)]
struct Turns {
    /// The work of the tree search before the learner is even built.
    head_start: u64,
    /// And the work of so many runs of guesses to a full grid. They fill a sparse large grid
    /// far sooner than the learner does.
    dives: u64,
    /// The learner's work for each 100 of the tree search.
    share: u64,
}

impl Turns {
    /// The tree search is at its best where all cells bear on each other, as in one 9x9. Among more
    /// cells it repeats its failures in one corner for each choice in another. Extra cells follow the
    /// grid's, and do not count.
    fn suiting(geometry: &Geometry) -> Self {
        let (turns, share) = match geometry.grid_cells().len() {
            ..=81 => (6, 8),
            82..=256 => (2, 300),
            _ => (1, 6000),
        };
        Self {
            head_start: turns * TURN,
            dives: 2,
            share,
        }
    }
}

fn search_in_turns(
    geometry: &Geometry,
    domains: &[Digits],
    budget: &Budget,
    turns: Turns,
    visit: Visitor<'_>,
) -> Result<(), Stopped> {
    let plan = geometry.compiled(Plan::new);
    let Some(mut tree) = Tree::new(plan, domains.iter().map(|digits| digits.0).collect()) else {
        return Ok(());
    };
    let root: Vec<Digits> = tree.domains().iter().map(|&mask| Digits(mask)).collect();
    let meter = &mut budget.meter();
    let mut learner: Option<Learner> = None;
    let mut solution = vec![0; domains.len()];
    let mut seen: FxHashSet<Vec<u8>> = FxHashSet::default();
    let head_start = turns.head_start + turns.dives * tree.work_of_dive();
    let (mut learns, mut pause) = (false, tree.work() + head_start);
    let (mut takes_turns, mut found_by_learner) = (true, 0);
    if geometry.automaton_edges() > MAX_LEARNT_EDGES {
        (takes_turns, pause) = (false, u64::MAX);
    }
    loop {
        let event = if learns {
            let learner = learner.get_or_insert_with(|| Learner::new(geometry, plan, &root));
            learner.advance(pause, meter, &mut solution)?
        } else {
            tree.advance(pause, meter, &mut solution)?
        };
        match event {
            Event::Exhausted => return Ok(()),
            Event::Paused if learns => (learns, pause) = (false, tree.work() + TURN),
            Event::Paused => {
                (learns, pause) = (true, tree.work().saturating_mul(turns.share) / 100)
            }
            Event::Solution if seen.contains(&solution) => {}
            Event::Solution if visit(&solution).is_break() => return Ok(()),
            Event::Solution if takes_turns => {
                seen.insert(solution.clone());
                found_by_learner += usize::from(learns);
                if seen.len() * solution.len() > MAX_REMEMBERED {
                    takes_turns = false;
                    (learns, pause) = (found_by_learner > seen.len() / 2, u64::MAX);
                }
            }
            Event::Solution => {}
        }
    }
}

#[cfg(test)]
mod tests;
