//! From the INPUT arguments to records.

mod argument;
pub(super) mod flags;
mod pieces;

use std::ffi::OsString;
use std::io::Read;
use std::path::Path;

pub(super) use argument::{is_input, shield};
pub(super) use pieces::{Item, Piece, Plain};

use super::output;
use crate::base::Error;
use crate::formats::{Format, ReadOptions, Record, Regions, limits};
use crate::puzzle::{Layout, Rule};

#[derive(clap::Args, Clone)]
pub(super) struct Inputs {
    /// A puzzle, a link, a file or a folder; `-` or nothing reads standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// Read this format, such as line, grid, sukaku or killer [default: detect it]
    #[arg(
        help_heading = "Input",
        long,
        value_name = "FORMAT",
        hide_possible_values = true,
        ignore_case = true
    )]
    from: Option<Format>,
    /// Let the puzzles of one file differ in size
    #[arg(help_heading = "Input", long)]
    mixed: bool,
    /// Read a Sudoku Maker puzzle without its scripts, which are never run
    #[arg(help_heading = "Input", long)]
    without_scripts: bool,
    /// Read the cells as this multi-grid, such as samurai or gattai-8
    #[arg(help_heading = "Input", long, value_name = "NAME")]
    layout: Option<Layout>,
    /// Add rules, such as diagonal,anti-knight or "cage 10: r1c1 r1c2"
    #[arg(
        help_heading = "Input",
        long,
        value_name = "LIST",
        value_delimiter = ','
    )]
    rules: Vec<Rule>,
    /// Use jigsaw regions in place of boxes: a label for each cell, or a file of them
    #[arg(help_heading = "Input", long, value_name = "LAYOUT", value_parser = regions)]
    regions: Option<Regions>,
    /// A player's digits: a grid, which may repeat the givens, a list such as r2c3=1,r5c5=7, or a file
    #[arg(help_heading = "Input", long, value_name = "GRID", value_parser = text_or_file)]
    entries: Option<Notes>,
    /// A player's pencil marks: a pencil-mark grid or 729 characters, or their file
    #[arg(help_heading = "Input", long, value_name = "CANDIDATES", value_parser = text_or_file)]
    marks: Option<Notes>,
    /// A player's corner (Snyder) marks: a list such as r1c1=27,r1c2=2, or as for --marks
    #[arg(help_heading = "Input", long, value_name = "MARKS", value_parser = text_or_file)]
    corner_marks: Option<Notes>,
    /// Whether each item comes with its text.
    #[arg(skip)]
    pub(super) keeps_originals: bool,
}

#[derive(Clone)]
struct Notes(std::sync::Arc<[u8]>);

fn text_or_file(argument: &str) -> Result<Notes, String> {
    if !Path::new(argument).exists()
        && (argument::is_text(argument) || crate::formats::is_entry_list(argument))
    {
        return Ok(Notes(argument::unshield(argument).as_bytes().into()));
    }
    output::protect(argument);
    let mut bytes = Vec::new();
    let file = std::fs::File::open(argument).map(|file| file.take(limits::RECORD as u64 + 1));
    file.and_then(|mut file| file.read_to_end(&mut bytes))
        .map_err(|error| argument::cannot_open(&error))?;
    match bytes.len() > limits::RECORD {
        true => Err(limits::exceeded("the file", limits::RECORD).to_string()),
        false => Ok(Notes(bytes.into())),
    }
}

fn regions(argument: &str) -> Result<Regions, String> {
    let inline = argument
        .parse::<Regions>()
        .map_err(|error| error.to_string());
    if !Path::new(argument).exists() && (inline.is_ok() || !argument.contains(['.', '/'])) {
        return inline;
    }
    let Notes(bytes) = text_or_file(argument)?;
    String::from_utf8_lossy(&bytes)
        .parse()
        .map_err(|error: Error| error.to_string())
}

impl Inputs {
    /// Whether all the input is one line of text, given as an argument.
    pub(super) fn is_one_line(&self) -> bool {
        let is_line = |text: &OsString| text != "-" && !text.as_encoded_bytes().contains(&b'\n');
        matches!(&self.inputs[..], [only] if is_line(only)) && !self.paths().any(Path::exists)
    }

    /// Refuses an output that would replace one of these inputs, before any work is done.
    pub(super) fn spare(&self, path: &Path) -> Result<(), Error> {
        self.paths().for_each(output::protect);
        output::spare_inputs(path)
    }

    /// The files and folders that are read, with any file behind standard input.
    fn paths(&self) -> impl Iterator<Item = &Path> {
        let is_piped = self.inputs.is_empty() || self.inputs.iter().any(|input| input == "-");
        self.inputs
            .iter()
            .map(Path::new)
            .chain(is_piped.then_some(Path::new("/dev/stdin")))
    }

    fn options(&self, usual_format: Option<Format>) -> ReadOptions {
        let options = ReadOptions::new()
            .mixed(self.mixed)
            .without_scripts(self.without_scripts)
            .rules(self.rules.clone());
        let options = self
            .from
            .or(usual_format)
            .into_iter()
            .fold(options, ReadOptions::format);
        let options = self.layout.into_iter().fold(options, ReadOptions::layout);
        self.regions
            .clone()
            .into_iter()
            .fold(options, ReadOptions::regions)
    }

    fn add_notes(&self, mut record: Record) -> Result<Record, Error> {
        let line = record.line;
        if let Some(Notes(entries)) = &self.entries {
            record = record
                .with_entries(entries)
                .map_err(|error| error.on_line(line))?;
        }
        if let Some(Notes(marks)) = &self.corner_marks {
            record = record
                .with_corner_marks(marks)
                .map_err(|error| error.on_line(line))?;
        }
        match &self.marks {
            Some(Notes(marks)) => record
                .with_marks(marks)
                .map_err(|error| error.on_line(line)),
            None => Ok(record),
        }
    }
}
