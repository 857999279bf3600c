//! SE's chain families, from 6.5 up.

mod branches;
mod forcing;
mod graph;
mod help;
mod helpers;
mod links;
mod plain;
mod set;

use super::exclusion::Triplets;
use super::grid::{Grid, count};
use super::step::Step;
use crate::base::{Meter, Stopped};
use branches::Family;
use graph::Graph;
use links::Links;

/// The step of the first chain family that has one. Aligned triplets have their turn among them.
pub(super) fn find(
    grid: &Grid,
    triplets: &mut Triplets,
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    if (0..81).map(|cell| count(grid.digits(cell))).sum::<usize>() <= 256 {
        find_in(&Graph::<4>::new(grid), triplets, meter)
    } else {
        find_in(&Graph::<12>::new(grid), triplets, meter)
    }
}

fn find_in<const W: usize>(
    graph: &Graph<W>,
    triplets: &mut Triplets,
    meter: &mut Meter,
) -> Result<Option<Step>, Stopped> {
    meter.charge(graph.nodes.len() as u64)?;
    let mut links = Links::new(graph);
    let step = plain::best(graph, &mut links).or_else(|| triplets.find(&graph.start.grid));
    if step.is_some() {
        return Ok(step);
    }
    for family in families() {
        if let Some(step) = helpers::forcing(graph, family).step(&links, meter)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

fn families() -> impl Iterator<Item = Family> {
    [Family::Nishio, Family::Multiple]
        .into_iter()
        .chain((0..=5).map(Family::Dynamic))
}

#[cfg(test)]
mod tests {
    use super::super::Solver;
    use super::*;
    use crate::base::Budget;
    use crate::puzzle::Puzzle;

    /// The first step of each family, in a graph of `W` words.
    fn steps<const W: usize>(grid: &Grid) -> Vec<Step> {
        let (graph, budget) = (Graph::<W>::new(grid), Budget::unlimited());
        let mut links = Links::new(&graph);
        links.search(&graph.start, links::Pass::Mixed, u32::MAX);
        let step = |family| {
            helpers::forcing(&graph, family)
                .step(&links, &mut budget.meter())
                .unwrap()
        };
        families().filter_map(step).collect()
    }

    /// Puzzles that reach the last families by themselves are too slow for a test.
    #[test]
    fn every_family_is_sound_in_a_graph_of_either_width() {
        let puzzle: Puzzle = include_str!("../../../../puzzles/shortz-301.txt")
            .parse()
            .unwrap();
        let solution = crate::api::solve(&puzzle).solution.unwrap();
        let budget = Budget::unlimited();
        let mut solver = Solver::new(&puzzle, &budget);
        while let Some(single) = solver.next_step().unwrap().filter(|step| step.value <= 23) {
            single.apply(&mut solver.grid);
        }
        let narrow = steps::<4>(&solver.grid);
        assert_eq!(narrow.len(), families().count());
        assert_eq!(
            format!("{narrow:?}"),
            format!("{:?}", steps::<12>(&solver.grid))
        );
        let is_true = |&at: &u16| u16::from(solution.digits()[usize::from(at / 9)]) == at % 9 + 1;
        for step in narrow {
            assert!(
                step.place.iter().all(is_true) && !step.remove.iter().any(is_true),
                "{step:?}"
            );
        }
    }
}
