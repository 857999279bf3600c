//! The one progress bar, which long work shows when standard error is a terminal.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressStyle};

use super::batch::interrupt;
use crate::base::lock;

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
}

static STATE: Mutex<State> = Mutex::new(State {
    bar: None,
    place: None,
    answered: 0,
});

/// A job's own word on its progress.
pub(super) struct Note {
    pub(super) text: String,
    /// The share of all the work that is done, if the job knows that better than the input shows.
    pub(super) share: Option<f64>,
}

type Watcher = Box<dyn FnMut() -> Option<Note> + Send>;

static WATCHER: Mutex<Option<Watcher>> = Mutex::new(None);

/// Asks `watcher` at each tick what to show beside the bar.
pub(super) fn watch(watcher: impl FnMut() -> Option<Note> + Send + 'static) {
    *lock(&WATCHER) = Some(Box::new(watcher));
}

pub(super) fn advance(place: Option<Place>, answered: u64) {
    let state = &mut *lock(&STATE);
    (state.place, state.answered) = (place.or(state.place.take()), answered);
}

/// Runs `print` with the bar off the screen.
pub(super) fn aside<T>(print: impl FnOnce() -> T) -> T {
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
pub(super) fn during<T>(work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    let result = thread::scope(|scope| {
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
        let _ends_the_ticker = running;
        work()
    });
    clear();
    result
}

struct Ticker {
    busy_since: Instant,
    answered: u64,
    /// The source being read, when it was first seen, and its length in lines if it is a file.
    lines: Option<(Arc<str>, Instant, Option<u64>)>,
}

impl Ticker {
    fn tick(&mut self) {
        // A watcher may take a while, and the work must not wait for it.
        let note = lock(&WATCHER).as_mut().and_then(|watcher| watcher());
        let mut state = lock(&STATE);
        // Somebody may be typing the next puzzle.
        let idle = !interrupt::is_working() && state.answered == self.answered;
        self.answered = state.answered;
        if idle || interrupt::has_happened() {
            self.busy_since = Instant::now();
            drop(state);
            return clear();
        }
        let elapsed = self.busy_since.elapsed();
        let share = match note.as_ref().and_then(|note| note.share) {
            Some(share) => Some((share, time_left(share, elapsed))),
            None => state.place.as_ref().and_then(|place| self.share(place)),
        };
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
        parts.extend(note.map(|note| note.text));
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
        Some((share, time_left(share, since.elapsed())))
    }
}

fn time_left(share: f64, elapsed: Duration) -> Option<Duration> {
    Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share) / share).ok()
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
