//! Numbered lines, with a way to put some back.
//!
//! A line is handed over as soon as its ending has arrived: nothing here reads ahead unasked.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Read};

use super::tidy::tidy;
use crate::base::Error;
use crate::formats::limits;

const MOST_PER_READ: usize = 256 << 10;
/// A read this long comes from a file or a busy pipe, not from someone who waits for an answer.
const BULK: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    /// With ASCII in place of its look-alikes.
    pub(crate) text: String,
    original: Option<String>,
}

impl Line {
    pub(crate) fn new(number: usize, raw: &str) -> Self {
        let text = tidy(raw);
        Self {
            number,
            original: matches!(text, Cow::Owned(_))
                .then(|| raw.trim_start_matches('\u{feff}').into()),
            text: text.into_owned(),
        }
    }

    /// As it was written, for titles and other free text.
    pub(crate) fn raw(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text)
    }

    pub(crate) fn trimmed(&self) -> &str {
        self.text.trim()
    }

    /// The column at which `part`, a slice of the text, starts.
    pub(crate) fn column_of(&self, part: &str) -> Option<usize> {
        let offset = part
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())?;
        Some(self.text.get(..offset)?.chars().count() + 1)
    }
}

pub(crate) struct Lines<R: ?Sized> {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The last line that left the buffer.
    number: usize,
    after_carriage_return: bool,
    last_read: usize,
    has_ended: bool,
    returned: Vec<Line>,
    /// Bytes taken since the last record.
    idle: usize,
    /// Why no line came, if it was not the end.
    fault: Option<Error>,
    /// The lines that have left the buffer and not yet been claimed, if someone will.
    pub(crate) log: Option<VecDeque<Line>>,
    input: R,
}

impl<R> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            number: 0,
            after_carriage_return: false,
            last_read: 0,
            has_ended: false,
            returned: Vec::new(),
            idle: 0,
            fault: None,
            log: None,
            input,
        }
    }
}

impl<R: Read + ?Sized> Lines<R> {
    /// The next line. There is none at the end, nor while a fault waits to be taken.
    pub(crate) fn next(&mut self) -> Option<Line> {
        if let Some(line) = self.returned.pop() {
            return Some(line);
        }
        if self.fault.is_some() {
            return None;
        }
        let length = self.find_ending()?;
        if self.idle > 2 * limits::TEXT {
            self.give_up(limits::exceeded(
                "the text without a puzzle",
                2 * limits::TEXT,
            ));
            return None;
        }
        let bytes = &self.buffer[self.start..self.start + length];
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        let line = match str::from_utf8(bytes) {
            Ok(text) => Line::new(self.number + 1, text),
            Err(_) => Line::new(
                self.number + 1,
                &encoding_rs::WINDOWS_1252
                    .decode_without_bom_handling(bytes)
                    .0,
            ),
        };
        self.pass(length);
        if let Some(log) = &mut self.log {
            log.push_back(line.clone());
        }
        Some(line)
    }

    /// The logged lines that were used since the last call, and not put back.
    pub(crate) fn claim_used(&mut self) -> String {
        let unused = self.returned.last().map_or(usize::MAX, |line| line.number);
        let mut text = String::new();
        while let Some(line) =
            (self.log.as_mut()).and_then(|log| log.pop_front_if(|line| line.number < unused))
        {
            text.extend([line.raw(), "\n"]);
        }
        text
    }

    /// The next line if `wanted` says so.
    pub(crate) fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        let line = self.next()?;
        if wanted(&line) {
            return Some(line);
        }
        self.returned.push(line);
        None
    }

    pub(crate) fn put_back(&mut self, lines: Vec<Line>) {
        self.returned.extend(lines.into_iter().rev());
    }

    /// Whether more text has been sent already, so that asking for it keeps nobody waiting.
    pub(crate) fn has_more_at_hand(&mut self) -> bool {
        !self.returned.is_empty() || !self.buffered().is_empty() || self.last_read >= BULK
    }

    /// The first byte of the next line, if it has arrived.
    pub(crate) fn next_byte(&mut self) -> Option<u8> {
        match self.returned.last() {
            Some(line) => line.text.bytes().next().or(Some(b'\n')),
            None => self.buffered().first().copied(),
        }
    }

    /// Up to `count` of the lines that have been sent already. They stay unread.
    pub(crate) fn peek_at_hand(&mut self, count: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        while lines.len() < count
            && self.has_more_at_hand()
            && let Some(line) = self.next()
        {
            lines.push(line);
        }
        self.put_back(lines.clone());
        lines
    }

    pub(crate) fn take_fault(&mut self) -> Option<Error> {
        self.fault.take()
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub(crate) fn note_record(&mut self) {
        self.idle = 0;
    }

    /// Hands the unread bytes to `take`, which says how many bytes and whole lines it used.
    /// Returns the number of the first.
    pub(crate) fn take_bytes(&mut self, take: impl FnOnce(&[u8]) -> (usize, usize)) -> usize {
        let first = self.number + 1;
        if self.returned.is_empty() && self.fault.is_none() {
            // Less than a line is left, so the next line would have to wait for this read too.
            self.find_ending();
            let (bytes, lines) = take(if self.fault.is_none() {
                self.buffered()
            } else {
                &[]
            });
            self.start += bytes;
            self.number += lines;
        }
        first
    }

    fn buffered(&mut self) -> &[u8] {
        if self.start < self.end && std::mem::take(&mut self.after_carriage_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        &self.buffer[self.start..self.end]
    }

    /// Reads until the buffer starts with a whole line, and gives its length.
    fn find_ending(&mut self) -> Option<usize> {
        let (mut searched, mut dropped) = (0, 0);
        loop {
            let has_ended = self.has_ended;
            let bytes = self.buffered();
            let ending = memchr::memchr2(b'\n', b'\r', &bytes[searched..]);
            let ending = ending.map(|at| searched + at);
            searched = bytes.len();
            match ending.or(has_ended.then_some(searched)) {
                Some(length) if dropped > 0 => {
                    self.fault =
                        Some(limits::exceeded("the line", limits::TEXT).on_line(self.number + 1));
                    self.pass(length);
                    return None;
                }
                Some(0) if ending.is_none() => return None,
                Some(length) => return Some(length),
                None if dropped > 4 * limits::TEXT => {
                    self.give_up(limits::exceeded("the line", limits::TEXT));
                    return None;
                }
                None if searched > limits::TEXT || dropped > 0 => {
                    dropped += std::mem::take(&mut searched);
                    self.start = self.end;
                }
                None => {}
            }
            if let Err(error) = self.fill() {
                self.give_up(Error::new(format!("cannot read on: {error}")));
                return None;
            }
        }
    }

    fn pass(&mut self, length: usize) {
        let ending = self.start + length;
        self.after_carriage_return = ending < self.end && self.buffer[ending] == b'\r';
        self.start = self.end.min(ending + 1);
        self.number += 1;
        // Counting a little extra for each line bounds the time spent on endless empty ones.
        self.idle += length + 4;
    }

    fn give_up(&mut self, error: Error) {
        let cause = format!("{}; the rest is not read", error.message());
        self.fault = Some(Error::new(cause).on_line(self.number + 1));
        self.has_ended = true;
        self.start = self.end;
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // A short text, such as one puzzle, should not pay for a large buffer.
        let room = self.end
            + if self.last_read >= BULK {
                MOST_PER_READ
            } else {
                2 * BULK
            };
        if self.buffer.len() < room {
            self.buffer.resize(room, 0);
        }
        self.last_read = loop {
            match self.input.read(&mut self.buffer[self.end..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += self.last_read;
        self.has_ended = self.last_read == 0;
        Ok(())
    }
}
