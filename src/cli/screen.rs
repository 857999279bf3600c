//! What standard output can show.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use crate::render::terminal::Screen;

/// Pictures appear only on a terminal, and colour only if `NO_COLOR` and its kin allow it.
pub(super) fn detect() -> Screen {
    if !io::stdout().is_terminal() {
        Screen::None
    } else if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        Screen::Plain
    } else {
        Screen::Colour
    }
}
