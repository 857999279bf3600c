//! Ctrl-C spends every budget, so that the work in hand ends and prints what it has.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, process, thread};

use crate::base::Budget;
use crate::cli::exit::Exit;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Tasks that have been taken and not yet answered.
static IN_HAND: AtomicUsize = AtomicUsize::new(0);

/// From now on the first Ctrl-C asks the command to end, and a second ends it at once.
pub(in crate::cli) fn listen() {
    // Without a handler Ctrl-C still ends the command, only less tidily.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Relaxed) || thread::Builder::new().spawn(end_soon).is_err() {
            process::exit(Exit::Interrupted as i32);
        }
    });
}

/// Ends a command that cannot end by itself because it is waiting for input, or for a job that does
/// not poll its budget.
fn end_soon() {
    const TICK: Duration = Duration::from_millis(50);
    for _ in 0..40 {
        thread::sleep(TICK);
        if !is_working() {
            break;
        }
    }
    thread::sleep(TICK);
    let _between_lines = io::stdout().lock();
    process::exit(Exit::Interrupted as i32);
}

pub(in crate::cli) fn has_happened() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// A budget that Ctrl-C spends.
pub(in crate::cli) fn budget() -> Budget {
    Budget::unlimited().stop_when(has_happened)
}

/// Runs `task`, which Ctrl-C gives time to finish.
pub(in crate::cli) fn working<T>(task: impl FnOnce() -> T) -> T {
    IN_HAND.fetch_add(1, Relaxed);
    let result = task();
    IN_HAND.fetch_sub(1, Relaxed);
    result
}

pub(in crate::cli) fn is_working() -> bool {
    IN_HAND.load(Relaxed) > 0
}
