//! What a task has to print, and the one place where it is printed.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use super::interrupt;
use super::tally::{Kind, Tally};
use crate::base::{Turn, Weighed};
use crate::cli::exit::{Exit, Failure, warn};
use crate::cli::progress::{self, Place};

/// The answers to some consecutive records.
pub(super) struct Answer<'a> {
    pub(super) text: Vec<u8>,
    /// What must stand above the text, unless it already does.
    pub(super) header: Option<String>,
    /// For standard error.
    pub(super) message: Option<String>,
    pub(super) tally: Tally,
    pub(super) exit: Exit,
    pub(super) place: Option<Place>,
    /// Asked in input order whether the text is to be printed.
    pub(super) keep: Option<Box<dyn FnOnce() -> bool + Send + 'a>>,
}

impl Answer<'_> {
    pub(super) fn new(text: impl Into<Vec<u8>>) -> Self {
        Self {
            text: text.into(),
            header: None,
            message: None,
            tally: Tally::default(),
            exit: Exit::Done,
            place: None,
            keep: None,
        }
    }

    /// The line or lines that answer one record.
    pub(super) fn line(text: impl Into<Vec<u8>>, kind: Kind, exit: Exit) -> Self {
        let mut answer = Self {
            exit,
            ..Self::new(text)
        };
        answer.text.push(b'\n');
        answer.tally.add(kind, 1);
        answer
    }
}

impl Weighed for Answer<'_> {
    fn bytes(&self) -> usize {
        let report = if self.keep.is_some() { 1024 } else { 0 };
        // A place in the queue is about twice the size of what it holds.
        2 * size_of::<Self>()
            + self.text.capacity()
            + self.message.as_ref().map_or(0, String::capacity)
            + self.header.as_ref().map_or(0, String::capacity)
            + report
    }
}

/// Takes an answer of any length piece by piece.
pub(in crate::cli) struct Stream<'a> {
    pub(super) text: Vec<u8>,
    delivered: usize,
    has_turn: &'a dyn Fn() -> bool,
    deliver: &'a dyn Fn(Vec<u8>),
}

impl Stream<'_> {
    /// The most that is held back while an earlier record is still being answered.
    const MAX_HELD: usize = 1 << 18;

    /// Runs `job` with a stream, and returns its result and the text that is still to be printed.
    pub(super) fn with<T>(turn: &Turn<Answer>, job: impl FnOnce(&mut Stream) -> T) -> (T, Vec<u8>) {
        let mut stream = Stream {
            text: Vec::new(),
            delivered: 0,
            has_turn: &|| turn.has_come(),
            deliver: &|text| turn.deliver_part(Answer::new(text)),
        };
        (job(&mut stream), stream.text)
    }

    /// Adds a piece, which is never split.
    pub(in crate::cli) fn push(&mut self, piece: impl std::fmt::Display) {
        write!(self.text, "{piece}").expect("memory takes any text");
        // The first pieces show at once, and later ones in ever larger blocks.
        let held = self.text.len();
        if held >= Self::MAX_HELD || (held > self.delivered / 8 && (self.has_turn)()) {
            self.delivered = self.delivered.saturating_add(held);
            (self.deliver)(std::mem::take(&mut self.text));
        }
    }
}

pub(super) struct Printer {
    started: Instant,
    /// Whether the results may share a screen with the progress bar.
    on_terminal: bool,
    header: Option<String>,
    tally: Tally,
    exit: Exit,
}

impl Printer {
    pub(super) fn new() -> Self {
        Self {
            started: Instant::now(),
            on_terminal: io::stdout().is_terminal(),
            header: None,
            tally: Tally::default(),
            exit: Exit::Done,
        }
    }

    /// Prints at once, as a program may be waiting for this answer before it sends more.
    pub(super) fn print(&mut self, mut answer: Answer) {
        if let Some(header) = answer
            .header
            .take_if(|header| self.header.as_ref() != Some(header))
        {
            if self.header.is_some() {
                progress::aside(|| warn("the columns change here, so another header follows"));
            }
            answer.text.splice(..0, header.bytes());
            self.header = Some(header);
        }
        if let Some(message) = &answer.message {
            progress::aside(|| warn(message));
        }
        if answer.keep.is_none_or(|keep| keep()) {
            let write = || {
                let mut out = io::stdout().lock();
                out.write_all(&answer.text).and_then(|()| out.flush())
            };
            let written = if self.on_terminal {
                progress::aside(write)
            } else {
                write()
            };
            if let Err(error) = written {
                // Other threads may be deep in a search or waiting for input, to no purpose now.
                progress::clear();
                std::process::exit(Failure::from(error).report() as i32);
            }
        }
        self.tally += answer.tally;
        self.exit = self.exit.max(answer.exit);
        progress::advance(answer.place, self.tally.total());
    }

    /// Sums up a batch of several records, with its time if a person is watching.
    pub(super) fn finish(self) -> Exit {
        let interrupted = interrupt::has_happened();
        if self.tally.total() > 1 {
            let start = if interrupted {
                "interrupted after "
            } else {
                ""
            };
            let time = io::stderr()
                .is_terminal()
                .then(|| format!(" ({:.2} s)", self.started.elapsed().as_secs_f64()));
            warn(format_args!(
                "{start}{}{}",
                self.tally,
                time.unwrap_or_default()
            ));
        }
        if interrupted {
            Exit::Interrupted
        } else {
            self.exit
        }
    }
}
