//! The steps that a summary points out.

use itertools::Itertools;

use super::{Deduction, Family, Grade};

const MOST_KEY_STEPS: usize = 3;

fn numbered(path: &[Deduction]) -> impl Iterator<Item = (&Deduction, usize)> + Clone {
    path.iter()
        .zip(1..)
        .filter(|(step, _)| step.technique.family != Family::Singles)
}

fn weight(&(step, number): &(&Deduction, usize)) -> (u16, usize, usize) {
    (step.technique.difficulty, step.because.len(), number)
}

/// The number of the break-in: the hardest step on the way to the first digit that takes more than
/// routine.
pub(crate) fn break_in(path: &[Deduction]) -> Option<usize> {
    let level = numbered(path)
        .map(|(step, _)| step.technique.grade())
        .max()?
        .min(Grade::Hard);
    let (_, first) = numbered(path).find(|(step, _)| step.technique.grade() >= level)?;
    let last = first
        + path[first - 1..]
            .iter()
            .position(|step| !step.place.is_empty())?;
    let on_the_way = numbered(path).filter(|(_, number)| (first..=last).contains(number));
    on_the_way.max_by_key(weight).map(|(_, number)| number)
}

/// The numbers of the break-in and of the few hardest other steps, in order.
pub(crate) fn key_steps(path: &[Deduction]) -> Vec<usize> {
    let break_in = break_in(path);
    let hardest = numbered(path).k_largest_by_key(MOST_KEY_STEPS, |step| {
        (Some(step.1) == break_in, weight(step))
    });
    hardest.map(|(_, number)| number).sorted().collect()
}
