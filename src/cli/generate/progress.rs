//! The bar that a long batch shows when standard error is a terminal.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use indicatif::{
    HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle,
};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    bar: ProgressBar,
    shares_screen: bool,
    /// The thread that shows the bar after the delay, and the channel whose closing ends it.
    waiter: Option<(mpsc::Sender<()>, thread::JoinHandle<()>)>,
}

impl Progress {
    pub(super) fn start(wanted: u64, drafts: Arc<AtomicU64>) -> Self {
        let details = move |state: &ProgressState, out: &mut dyn fmt::Write| {
            let (seconds, drafts) = (state.elapsed().as_secs(), HumanCount(drafts.load(Relaxed)));
            let _ = write!(out, "{seconds} s, {drafts} drafts tried");
            let left = wanted.saturating_sub(state.pos()) as f64 / state.pos() as f64;
            if let Ok(left) = Duration::try_from_secs_f64(state.elapsed().as_secs_f64() * left) {
                let _ = write!(out, ", about {} left", HumanDuration(left));
            }
        };
        let style = ProgressStyle::with_template(
            "{spinner} [{bar:16}] {human_pos} of {human_len}, {details}",
        );
        let style = style
            .expect("a fixed template")
            .with_key("details", details);
        let bar = ProgressBar::with_draw_target(Some(wanted), ProgressDrawTarget::hidden());
        bar.set_style(style.progress_chars("=> "));
        let ((running, ended), shown) = (mpsc::channel(), bar.clone());
        let show = move || {
            if ended.recv_timeout(DELAY) == Err(mpsc::RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                shown.enable_steady_tick(TICK);
            }
        };
        let waiter = io::stderr()
            .is_terminal()
            .then(|| thread::Builder::new().spawn(show));
        Self {
            bar,
            shares_screen: io::stdout().is_terminal(),
            waiter: waiter.and_then(Result::ok).map(|thread| (running, thread)),
        }
    }

    pub(super) fn advance(&self) {
        self.bar.inc(1);
    }

    /// Writes lines at once, as the next may be long in coming.
    pub(super) fn print(&self, out: &mut dyn Write, lines: &str) -> io::Result<()> {
        let mut print = || out.write_all(lines.as_bytes()).and_then(|()| out.flush());
        if self.shares_screen {
            self.bar.suspend(print)
        } else {
            print()
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.waiter.take() {
            drop(running);
            // The work matters more than its bar.
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
