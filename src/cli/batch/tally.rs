//! What became of a batch's records.

use std::fmt;
use std::ops::AddAssign;

use itertools::Itertools;

use crate::solve::Status;

/// The kinds of record that a summary tells apart.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Unique,
    Multiple,
    Unsolvable,
    Answered,
    CutShort,
    Bad,
}

const LABELS: [&str; 6] = [
    "unique",
    "with several solutions",
    "with no solution",
    "answered",
    "cut short",
    "with an error",
];

impl From<Status> for Kind {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique => Self::Unique,
            Status::Multiple => Self::Multiple,
            Status::None => Self::Unsolvable,
            Status::Unknown => Self::CutShort,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally([u64; LABELS.len()]);

impl Tally {
    pub(super) fn add(&mut self, kind: Kind, count: u64) {
        self.0[kind as usize] += count;
    }

    pub(super) fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count += more;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.0.iter().zip(LABELS).filter(|(count, _)| **count > 0);
        let counts = counts.format_with(", ", |(count, label), show| {
            show(&format_args!("{count} {label}"))
        });
        write!(f, "{} puzzles: {counts}", self.total())
    }
}
