//! What the readers and writers say, as the command says it: with flags, and not over and over.

use std::collections::HashMap;

use crate::base::Error;
use crate::cli::exit::warn;
use crate::formats::advice;

const FLAGS: [(&str, &str); 8] = [
    (advice::READ_AS, "use --from "),
    (advice::WRITE_AS, "use --to "),
    (advice::LAYOUT, "use --layout "),
    (advice::MIXED, "use --mixed"),
    (advice::RULES, "give it with --rules"),
    (advice::LOSSY, "--lossy"),
    (advice::WITH_ENTRIES, "use --with-entries"),
    (advice::WITHOUT_SCRIPTS, "use --without-scripts"),
];
/// How often one warning is printed for one input.
const REPEATS: usize = 3;
const MOST_REMEMBERED: usize = 1000;

fn in_text(text: &str) -> String {
    FLAGS
        .iter()
        .fold(text.into(), |text, (words, flag)| text.replace(words, flag))
}

pub(in crate::cli) fn in_error(error: Error) -> Error {
    let worded = Error::new(in_text(error.message()));
    let placed = error.line().into_iter().fold(worded, Error::on_line);
    error.column().into_iter().fold(placed, Error::in_column)
}

/// How often each warning has come.
#[derive(Default)]
pub(in crate::cli) struct Warnings(HashMap<String, usize>);

impl Warnings {
    pub(in crate::cli) fn print(&mut self, source: &str, line: usize, warnings: &[String]) {
        for warning in warnings {
            if self.0.len() == MOST_REMEMBERED {
                self.0.clear();
            }
            let count = self.0.entry(format!("{source}: {warning}")).or_default();
            *count += 1;
            let rest = match *count {
                ..REPEATS => "",
                REPEATS => " (not repeated for later lines)",
                _ => continue,
            };
            warn(format_args!(
                "{source}: line {line}: warning: {}{rest}",
                in_text(warning)
            ));
        }
    }
}
