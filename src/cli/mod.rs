//! The `ninefold` command: one file for each subcommand, over shared input and batching.

mod batch;
mod certificate;
mod check;
mod completions;
mod convert;
mod count;
mod dedupe;
mod default_command;
mod drawing;
mod exit;
mod explain;
mod filter;
mod generate;
mod input;
mod man;
mod output;
mod print;
mod progress;
mod question;
mod screen;
#[cfg(feature = "serve")]
mod serve;
mod shuffle;
mod solve;
mod study;
mod techniques;
mod unique;
mod verify;
mod version;
mod walkthrough;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::api::jobs;
use exit::Exit;
use question::{Args, RowArgs};

/// Verify, count, solve and explain Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Explain each puzzle step by step, then solve it (the default; stops after 60 s)
    Explain(explain::Args),
    /// Point out a mistake, or else the next step (stops after 60 s)
    Hint(Args<jobs::HintOptions>),
    /// Prove or refute one claim, such as r4c5=7 or r4c5-3 (stops after 60 s)
    Why(Args<jobs::WhyOptions>),
    /// Say what is wrong with a puzzle or a position, and how to repair it (stops after 60 s)
    Diagnose(Args<jobs::DiagnoseOptions>),
    /// Show the digits that each cell has in some solution
    Candidates(Args<jobs::CandidatesOptions>),
    /// Take out givens until every one is needed
    Minimize(Args<jobs::MinimizeOptions>),
    /// Check a report's JSON, or a proof's folder, against the rules alone
    Verify(verify::Args),
    /// Give each puzzle's Sudoku Explainer rating and its grade
    Rate(RowArgs<jobs::RateOptions>),
    /// Show what each technique does for a collection of puzzles
    Study(study::Args),
    /// Draw the candidates by cell, by row, by column and by box
    Views(Args<jobs::ViewsOptions>),
    /// List the techniques, or teach one on an example
    Techniques(techniques::Args),
    /// Say whether each puzzle has exactly one solution
    Unique(unique::Args),
    /// Print each puzzle's solution
    Solve(solve::Args),
    /// Count each puzzle's solutions
    Count(count::Args),
    /// Make puzzles of a chosen grade, size and rules
    Generate(generate::Args),
    /// Print the least of each puzzle's equivalent forms
    Canon(RowArgs<jobs::CanonOptions>),
    /// Keep the records that meet conditions on status, clues, rating or technique, or sort them
    Filter(filter::Args),
    /// Keep the first of each class of equivalent puzzles
    Dedupe(dedupe::Args),
    /// Print random equivalents of each puzzle
    Shuffle(shuffle::Args),
    /// Draw puzzles as a PDF booklet with answers, or as SVG or PNG
    Print(print::Args),
    /// Write each puzzle in another format
    Convert(convert::Args),
    /// Print a script that completes these commands in a shell
    Completions(completions::Args),
    /// Print the man page, or write one for each command
    Man(man::Args),
    /// Open a page to play, set and understand puzzles in
    #[cfg(feature = "serve")]
    Serve(serve::Args),
}

/// Runs the command with these arguments, the first being the program's name, and returns its
/// exit status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = input::shield(arguments);
    if version::backend().is_err() || version::is_asked_for(arguments.get(1..).unwrap_or_default())
    {
        return version::run().unwrap_or_else(exit::Failure::report) as u8;
    }
    let parser = Cli::command();
    let arguments = match default_command::insert(&parser, arguments) {
        Ok(arguments) => arguments,
        Err(error) => return exit::Failure::from(error).report() as u8,
    };
    let matches = parser.try_get_matches_from(arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) => {
            // Nothing is left to do if the message cannot be shown.
            let _ = error.print();
            return if error.use_stderr() {
                Exit::BadInput
            } else {
                Exit::Done
            } as u8;
        }
    };
    let ended = match cli.command {
        Command::Explain(args) => explain::run(&args),
        Command::Hint(args) => args.run(),
        Command::Why(args) => args.run(),
        Command::Diagnose(args) => args.run(),
        Command::Candidates(args) => args.run(),
        Command::Minimize(args) => args.run(),
        Command::Verify(args) => verify::run(&args),
        Command::Rate(args) => args.run(),
        Command::Study(args) => study::run(&args),
        Command::Views(args) => args.run(),
        Command::Techniques(args) => techniques::run(&args),
        Command::Unique(args) => unique::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Canon(args) => args.run(),
        Command::Filter(args) => filter::run(&args),
        Command::Dedupe(args) => dedupe::run(&args),
        Command::Shuffle(args) => shuffle::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
        Command::Man(args) => man::run(&args, Cli::command()),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(&args),
    };
    ended.unwrap_or_else(exit::Failure::report) as u8
}
