//! SE's chain families, from 6.5 up.

mod branches;
mod forcing;
mod graph;
mod helpers;
mod links;
mod plain;
mod set;

use super::exclusion::Triplets;
use super::grid::{Grid, count};
use super::step::Step;
use crate::budget::{Meter, Stopped};
use branches::Family;
use forcing::Forcing;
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
    for family in [Family::Nishio, Family::Multiple]
        .into_iter()
        .chain((0..=5).map(Family::Dynamic))
    {
        if let Some(step) = Forcing::new(graph, family).step(&links, meter)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
