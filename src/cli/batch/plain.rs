//! The fast path: runs of plain 9x9 lines go to the tuned solver in slices, and no puzzle or report
//! is built for them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::answer::Answer;
use crate::api::many::{has_solution, judge};
use crate::base::Budget;
use crate::cli::exit::Exit;
use crate::cli::input::{Item, Piece, Plain};
use crate::cli::progress::Place;
use crate::formats::Run;
use crate::solve::{Engine, Status};

/// What a command prints for a plain line. It must be what its report would display.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Line {
    Status,
    Solution,
}

#[allow(
    clippy::large_enum_variant,
    reason = "tasks pass through one at a time"
)]
pub(super) enum Task {
    Item(Item),
    Slice(Arc<Plain>, Range<usize>),
}

/// Sizes slices to take about a millisecond: long enough to fill the vector lanes and to repay a
/// write, and short enough that all threads end together.
pub(super) struct Slicer {
    size: AtomicUsize,
}

impl Slicer {
    const SMALLEST: usize = 32;
    const LARGEST: usize = 1024;
    const TARGET: Duration = Duration::from_millis(1);

    pub(super) fn new() -> Self {
        Self {
            size: AtomicUsize::new(Self::SMALLEST),
        }
    }

    pub(super) fn tasks(
        &self,
        mut pieces: impl Iterator<Item = Piece> + Send,
    ) -> impl Iterator<Item = Task> + Send {
        let mut rest: Option<(Arc<Plain>, usize)> = None;
        std::iter::from_fn(move || {
            let (plain, start) = match rest.take() {
                Some(rest) => rest,
                None => match pieces.next()? {
                    Piece::Item(item) => return Some(Task::Item(item)),
                    Piece::Plain(plain) => (Arc::new(plain), 0),
                },
            };
            // Equal slices, so that none is left with a few puzzles.
            let left = plain.run.grids.len() - start;
            let end = start + left.div_ceil(left.div_ceil(self.size.load(Relaxed)).max(1));
            rest = (end < plain.run.grids.len()).then(|| (Arc::clone(&plain), end));
            Some(Task::Slice(plain, start..end))
        })
    }

    pub(super) fn answer<'a>(
        &self,
        plain: &Plain,
        slice: Range<usize>,
        line: Line,
        json_head: Option<&str>,
        budget: &dyn Fn() -> Budget,
    ) -> Answer<'a> {
        let place = Place {
            source: Arc::clone(&plain.source),
            line: plain.run.first_line + slice.end,
        };
        let (puzzles, started) = (&plain.run.grids[slice.clone()], Instant::now());
        let mut solutions = (line == Line::Solution).then(|| vec![[0; 81]; puzzles.len()]);
        let statuses = judge(Engine::Auto, puzzles, solutions.as_deref_mut(), budget);
        let fitting = puzzles.len() as f64 * Self::TARGET.div_duration_f64(started.elapsed());
        self.size.store(
            (fitting as usize).clamp(Self::SMALLEST, Self::LARGEST),
            Relaxed,
        );

        let text = match (json_head, &solutions) {
            (Some(head), _) => json_lines(head, &plain.run, slice, &statuses, solutions.as_deref()),
            (None, Some(solutions)) => solution_lines(&statuses, solutions),
            (None, None) => status_lines(&statuses),
        };
        let mut answer = Answer {
            place: Some(place),
            ..Answer::new(text)
        };
        for run in statuses.chunk_by(|a, b| a == b) {
            answer.tally.add(run[0].into(), run.len() as u64);
            answer.exit = answer.exit.max(match run[0] {
                Status::Unique => Exit::Done,
                Status::Multiple if line == Line::Solution => Exit::Done,
                Status::Multiple | Status::None => Exit::No,
                Status::Unknown => Exit::OutOfTime,
            });
        }
        answer
    }
}

/// What the reports would give as JSON. `head` is all that comes before the number of the line.
fn json_lines(
    head: &str,
    run: &Run,
    slice: Range<usize>,
    statuses: &[Status],
    solutions: Option<&[[u8; 81]]>,
) -> Vec<u8> {
    let symbols = |digits: &[u8; 81], text: &mut Vec<u8>| {
        text.extend(
            digits
                .iter()
                .map(|&digit| if digit == 0 { b'.' } else { b'0' + digit }),
        );
    };
    let mut text = Vec::with_capacity(statuses.len() * (head.len() + 256));
    let mut number = itoa::Buffer::new();
    for (at, (row, &status)) in slice.zip(statuses).enumerate() {
        text.extend_from_slice(head.as_bytes());
        text.extend_from_slice(number.format(run.first_line + row).as_bytes());
        for (name, label) in run.labels.of(row) {
            for part in [b",\"", name.as_bytes(), b"\":\"", label, b"\""] {
                text.extend_from_slice(part);
            }
        }
        text.extend_from_slice(b",\"puzzle\":\"");
        symbols(&run.grids[row], &mut text);
        text.extend_from_slice(b"\",\"status\":\"");
        text.extend_from_slice(status.as_str().as_bytes());
        match solutions {
            None => text.extend_from_slice(b"\"}\n"),
            Some(solutions) if has_solution(status) => {
                text.extend_from_slice(b"\",\"solution\":\"");
                symbols(&solutions[at], &mut text);
                text.extend_from_slice(b"\"}\n");
            }
            Some(_) => text.extend_from_slice(b"\",\"solution\":null}\n"),
        }
    }
    text
}

fn status_lines(statuses: &[Status]) -> Vec<u8> {
    let mut text = Vec::with_capacity(statuses.len() * "unique\n".len());
    for status in statuses {
        text.extend_from_slice(status.as_str().as_bytes());
        text.push(b'\n');
    }
    text
}

fn solution_lines(statuses: &[Status], solutions: &[[u8; 81]]) -> Vec<u8> {
    let mut text = Vec::with_capacity(statuses.len() * 82);
    for (&status, solution) in statuses.iter().zip(solutions) {
        if has_solution(status) {
            text.extend(solution.iter().map(|digit| b'0' + digit));
        }
        if status == Status::Multiple {
            text.push(b'\t');
        }
        if status != Status::Unique {
            text.extend_from_slice(status.as_str().as_bytes());
        }
        text.push(b'\n');
    }
    text
}
