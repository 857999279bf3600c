//! `ninefold INPUT` means `ninefold explain INPUT`.

use std::ffi::OsString;

use clap::Command;

use super::input;
use crate::base::Error;

/// Puts `explain` before arguments that name no command. A first word that is no command and no
/// input either is refused, with the nearest command.
pub(super) fn insert(cli: &Command, mut arguments: Vec<OsString>) -> Result<Vec<OsString>, Error> {
    let commands = || cli.get_subcommands().map(Command::get_name).chain(["help"]);
    if let Some(first) = arguments.get(1) {
        let word = first.to_string_lossy();
        if commands()
            .chain(["-h", "--help", "-V", "--version"])
            .any(|name| name == word)
        {
            return Ok(arguments);
        }
        if !word.starts_with('-') && !input::is_input(first) {
            let scored =
                commands().map(|name| (strsim::jaro_winkler(name, &word.to_lowercase()), name));
            let nearest = scored
                .filter(|&(score, _)| score > 0.75)
                .max_by(|a, b| a.0.total_cmp(&b.0));
            let advice = match nearest {
                Some((_, name)) => format!("did you mean `ninefold {name}`?"),
                None => "did you mean one of the commands that `ninefold --help` lists?".into(),
            };
            return Err(Error::new(format!(
                "{word:?} is no command, file or puzzle: {advice}"
            )));
        }
        // `ninefold --json solve FILE` would otherwise look for a file named solve.
        let is_misplaced =
            |word: &&OsString| commands().any(|name| name == *word) && !input::is_input(word);
        if let Some(command) = arguments.iter().skip(2).find(is_misplaced) {
            return Err(Error::new(format!(
                "the command comes first: `ninefold {} ...`",
                command.display()
            )));
        }
    }
    arguments.insert(arguments.len().min(1), "explain".into());
    Ok(arguments)
}
