//! Prose, as standard output can show it.

use std::io::{self, IsTerminal};

use anstream::{AutoStream, ColorChoice};

use crate::render::document::{Medium, Prose, Suggestion};
use crate::render::terminal::Screen;

/// A report in words, with the commands that would tell more.
pub(super) fn show(report: &dyn Prose) -> String {
    let mut document = report.document(Medium::Text(detect()));
    for suggestion in std::mem::take(&mut document.suggestions) {
        document.say(word(suggestion));
    }
    document.to_string()
}

fn word(suggestion: Suggestion) -> String {
    match suggestion {
        Suggestion::Repair => "`ninefold diagnose` finds the digits at fault. If some are your own, give those with `--entries`.",
        Suggestion::Compare => "`ninefold diagnose` shows where the solutions differ.",
        Suggestion::FindMistake => "`ninefold hint` shows the mistake, and why it is one.",
        Suggestion::Entries => "Give the puzzle alone, and your own digits as in `--entries r2c3=1,r5c5=7`.",
        Suggestion::HintLevel(level) => return format!("`--level {level}` tells more."),
        Suggestion::WholeTrials => "`--whole-trials` prints the long trials too, and `--json` holds their proofs.",
        Suggestion::WholeLists => "`--json` lists them all.",
        Suggestion::Minimize { is_symmetric: false } => "`ninefold minimize` takes out givens until all are needed.",
        Suggestion::Minimize { is_symmetric: true } => {
            "`ninefold minimize` takes out givens until all are needed, and `--keep-symmetry` keeps the pattern symmetric."
        }
    }
    .into()
}

/// Pictures appear only on a terminal, and colour only if `NO_COLOR` and its kin allow it.
fn detect() -> Screen {
    if !io::stdout().is_terminal() {
        Screen::None
    } else if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        Screen::Plain
    } else {
        Screen::Colour
    }
}
