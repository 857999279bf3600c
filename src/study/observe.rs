//! What a study learns from one puzzle.

use std::time::Duration;

use super::plan::Plan;
use super::tally::{Counts, Tally};
use crate::base::{Budget, Meter, Stopped};
use crate::explain::{Board, Deduction, End, Grade, Ladder, Order, Scan, Technique};
use crate::puzzle::{Puzzle, bits};
use crate::solve::{Engine, Status};

/// A step, and the rung that found it.
type Taken = (usize, Deduction);

impl Plan {
    pub(crate) fn observe(&self, puzzle: &Puzzle, budget: &Budget) -> Tally {
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), budget);
        let tally = match verdict.status {
            Status::Unique => self.observe_proper(puzzle, &mut budget.meter()),
            Status::Unknown => Err(Stopped),
            _ => Ok(Tally {
                improper: 1,
                ..self.empty_tally()
            }),
        };
        tally.unwrap_or_else(|Stopped| Tally {
            timed_out: 1,
            ..self.empty_tally()
        })
    }

    fn observe_proper(&self, puzzle: &Puzzle, meter: &mut Meter<'_>) -> Result<Tally, Stopped> {
        let mut tally = Tally {
            puzzles: 1,
            ..self.empty_tally()
        };
        let start = Board::new(puzzle, None);
        let mut board = start.clone();
        let path = self.climb(&mut board, &mut tally.techniques, meter)?;
        if board.is_full() {
            tally.solved = 1;
            // A rung is reached only where all below it are stuck, so the highest is the first to solve it.
            if let Some(highest) = path.iter().map(|&(rung, _)| rung).max() {
                tally.techniques[highest].adds = 1;
                self.count_needed(
                    start.clone(),
                    &path,
                    self.rungs[highest].grade(),
                    &mut tally.techniques,
                    meter,
                )?;
            }
        }
        tally.combinations = self.solving_combinations(start, meter)?;
        Ok(tally)
    }

    /// Always takes the easiest step, and counts and times each rung.
    fn climb(
        &self,
        board: &mut Board<'_>,
        counts: &mut [Counts],
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Taken>, Stopped> {
        let now = || self.clock.map_or(Duration::ZERO, |clock| clock());
        let mut path = Vec::new();
        while !board.is_full() {
            let mut scan = Scan::new(board, meter);
            let (mut found, mut since) = (None, now());
            for (rung, technique) in self.rungs.iter().enumerate() {
                found = scan
                    .find(technique, 1)?
                    .pop()
                    .map(|deduction| (rung, deduction));
                let before = std::mem::replace(&mut since, now());
                counts[rung].time += since.saturating_sub(before);
                if found.is_some() {
                    break;
                }
            }
            let Some((rung, deduction)) = found else {
                break;
            };
            deduction.apply(board);
            counts[rung].steps += 1;
            counts[rung].puzzles = 1;
            path.push((rung, deduction));
        }
        Ok(path)
    }

    /// Marks each technique without which the others up to `grade` do not solve the puzzle. Only one
    /// on the path can be such, and the path holds up to its first use.
    fn count_needed(
        &self,
        mut board: Board<'_>,
        path: &[Taken],
        grade: Grade,
        counts: &mut [Counts],
        meter: &mut Meter<'_>,
    ) -> Result<(), Stopped> {
        if grade == Grade::Extreme {
            return Ok(());
        }
        let mut is_tested = vec![false; self.rungs.len()];
        for (rung, deduction) in path {
            if !std::mem::replace(&mut is_tested[*rung], true) {
                let stays =
                    |other: &&Technique| other.grade() <= grade && *other != deduction.technique;
                let others = Ladder::new(self.rungs.iter().copied().filter(stays), Order::Easiest);
                counts[*rung].needed = u64::from(!solves(
                    &others,
                    &mut board.clone(),
                    meter,
                    &mut Vec::new(),
                )?);
            }
            deduction.apply(&mut board);
        }
        Ok(())
    }

    /// 1 for each combination that solves the puzzle, else 0.
    ///
    /// A combination solves whatever a part of it does. Otherwise it goes on from where a part got
    /// stuck, and that is skipped if its groups are all known to find nothing there.
    fn solving_combinations(
        &self,
        start: Board<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<u64>, Stopped> {
        // Each board that a combination is stuck on, and the mask of the groups that are stuck there.
        let mut boards = vec![(start, 0)];
        let mut stuck_on: Vec<Option<usize>> = Vec::with_capacity(self.combinations.len());
        for (mask, ladder) in self.combinations.iter().enumerate() {
            let parts: Option<Vec<usize>> = bits(mask as u32)
                .map(|group| stuck_on[mask ^ 1 << group])
                .collect();
            let Some(parts) = parts else {
                stuck_on.push(None);
                continue;
            };
            if let Some(&part) = parts.iter().find(|&&part| mask & !boards[part].1 == 0) {
                stuck_on.push(Some(part));
                continue;
            }
            let latest = parts.into_iter().max().unwrap_or(0);
            let (mut board, mut path) = (boards[latest].0.clone(), Vec::new());
            stuck_on.push(if solves(ladder, &mut board, meter, &mut path)? {
                None
            } else if path.is_empty() {
                boards[latest].1 |= mask;
                Some(latest)
            } else {
                boards.push((board, mask));
                Some(boards.len() - 1)
            });
        }
        Ok(stuck_on
            .iter()
            .map(|stuck| u64::from(stuck.is_none()))
            .collect())
    }
}

fn solves(
    ladder: &Ladder,
    board: &mut Board<'_>,
    meter: &mut Meter<'_>,
    path: &mut Vec<Deduction>,
) -> Result<bool, Stopped> {
    match ladder.climb(board, meter, path) {
        End::Stopped => Err(Stopped),
        end => Ok(end == End::Solved),
    }
}
