//! The progress bar, which long work shows when standard error is a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use super::interrupt;
use super::pool::lock;

const TICK: Duration = Duration::from_millis(100);

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);

/// How far the answers have got.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub(super) source: Arc<str>,
    pub(super) line: usize,
}

struct State {
    bar: Option<ProgressBar>,
    place: Option<Place>,
    answered: u64,
    note: Option<String>,
}

static STATE: Mutex<State> = Mutex::new(State {
    bar: None,
    place: None,
    answered: 0,
    note: None,
});

/// Shows a job's own word on its progress beside the bar, or with `None` takes it away.
pub(in crate::cli) fn note(text: Option<String>) {
    lock(&STATE).note = text;
}

pub(super) fn advance(place: Option<Place>, answered: u64) {
    let state = &mut *lock(&STATE);
    (state.place, state.answered) = (place.or(state.place.take()), answered);
}

/// Runs `print` with the bar off the screen.
pub(in crate::cli) fn aside<T>(print: impl FnOnce() -> T) -> T {
    match &lock(&STATE).bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

pub(super) fn clear() {
    if let Some(bar) = lock(&STATE).bar.take() {
        bar.finish_and_clear();
    }
}

/// Runs `work`, with a bar whenever it has been busy for a while.
pub(super) fn during(work: impl FnOnce()) {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // The work matters more than its bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut ticker = Ticker {
                busy_since: Instant::now(),
                answered: 0,
                lines: None,
            };
            while ended.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                ticker.tick();
            }
        });
        work();
        drop(running);
    });
    clear();
}

struct Ticker {
    busy_since: Instant,
    answered: u64,
    /// The source being read, when it was first seen, and its length in lines if it is a file.
    lines: Option<(Arc<str>, Instant, Option<u64>)>,
}

impl Ticker {
    fn tick(&mut self) {
        let mut state = lock(&STATE);
        // Somebody may be typing the next puzzle.
        let idle = !interrupt::is_working() && state.answered == self.answered;
        self.answered = state.answered;
        if idle || interrupt::has_happened() {
            self.busy_since = Instant::now();
            drop(state);
            return clear();
        }
        let share = state.place.as_ref().and_then(|place| self.share(place));
        let elapsed = self.busy_since.elapsed();
        if elapsed < DELAY {
            return;
        }
        let mut parts = vec![format!("{} s", elapsed.as_secs())];
        parts.extend(
            (state.answered > 0).then(|| format!("{} answered", HumanCount(state.answered))),
        );
        parts.extend(
            share
                .and_then(|(_, left)| left)
                .map(|left| format!("about {} left", HumanDuration(left))),
        );
        parts.extend(state.note.clone());
        let template = match share {
            Some(_) => "{spinner} [{bar:24}] {percent:>2}%  {wide_msg}",
            None => "{spinner} {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("a fixed template");
        let bar = state.bar.get_or_insert_with(|| ProgressBar::new(1000));
        bar.set_style(style.progress_chars("=> "));
        bar.set_message(parts.join(", "));
        bar.set_position((1000.0 * share.map_or(0.0, |(share, _)| share)) as u64);
        bar.tick();
    }

    /// The share of the current file that has been answered, and the time that the rest will take.
    fn share(&mut self, place: &Place) -> Option<(f64, Option<Duration>)> {
        self.lines.take_if(|(source, ..)| *source != place.source);
        let (_, since, lines) = self.lines.get_or_insert_with(|| {
            (
                place.source.clone(),
                Instant::now(),
                estimate_lines(&place.source),
            )
        });
        let share = (place.line as f64 / (*lines)? as f64).min(0.99);
        let left =
            Duration::try_from_secs_f64(since.elapsed().as_secs_f64() * (1.0 - share) / share);
        Some((share, left.ok()))
    }
}

/// The lines of a file, judged by its start.
fn estimate_lines(path: &str) -> Option<u64> {
    // Opening anything but a plain file could block, or take input from the reader.
    let length = std::fs::metadata(path)
        .ok()
        .filter(|file| file.is_file())?
        .len();
    let mut start = Vec::new();
    File::open(path)
        .ok()?
        .take(1 << 20)
        .read_to_end(&mut start)
        .ok()?;
    let lines = start.iter().filter(|&&byte| byte == b'\n').count().max(1);
    length
        .saturating_mul(lines as u64)
        .checked_div(start.len() as u64)
}
