//! `ninefold convert`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::batch::{self, Batch};
use super::exit::{Ended, Exit, warn};
use super::input::{Item, flags};
use super::output;
use crate::api::Export;
use crate::base::Error;
use crate::formats::{Detail, Format, Record, Writer, Written};

#[derive(clap::Args)]
#[command(mut_arg("timeout", |arg| arg.hide(true)), mut_arg("threads", |arg| arg.hide(true)))]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The format to write [default: by the ending of the output file]
    #[arg(long, value_name = "FORMAT", value_parser = writable(), ignore_case = true, required_unless_present = "output")]
    to: Option<Target>,
    /// Write a player's entries as if they were givens
    #[arg(long)]
    with_entries: bool,
    /// Write the cells alone where the format cannot hold a puzzle's rules
    #[arg(long)]
    lossy: bool,
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// What `--to` names.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Format(Format),
    Export(Export),
}

impl Target {
    fn named(name: &str) -> Result<Self, Error> {
        (Export::from_str(name, true).map(Self::Export)).or_else(|_| name.parse().map(Self::Format))
    }

    fn name(self) -> String {
        let value = match self {
            Self::Format(format) => format.to_possible_value(),
            Self::Export(export) => export.to_possible_value(),
        };
        value
            .map(|value| value.get_name().into())
            .unwrap_or_default()
    }
}

fn writable() -> impl TypedValueParser<Value = Target> {
    let formats = Format::ALL.iter().filter(|format| format.is_writable());
    let exports = Export::value_variants()
        .iter()
        .filter_map(Export::to_possible_value);
    PossibleValuesParser::new(formats.filter_map(Format::to_possible_value).chain(exports))
        .try_map(|name| Target::named(&name))
}

fn export(export: Export, record: &Record, with_entries: bool) -> Result<Written, Error> {
    let puzzle = &record.puzzle;
    let (text, warning) = match &record.position {
        Some(position) if with_entries => (
            export.write(&puzzle.with_givens(position.filled(puzzle)))?,
            None,
        ),
        Some(_) => (
            export.write(puzzle)?,
            Some(
                "the player's notes are left out (--with-entries writes the entries as givens)"
                    .into(),
            ),
        ),
        None => (export.write(puzzle)?, None),
    };
    Ok(Written {
        text,
        warnings: warning.into_iter().collect(),
    })
}

pub(super) fn run(args: &Args) -> Ended {
    let by_ending = || {
        args.output
            .as_ref()?
            .extension()?
            .to_str()
            .filter(|ending| *ending != "tsv")
            .and_then(|ending| Target::named(ending).ok())
    };
    let target = args
        .to
        .or_else(by_ending)
        .ok_or_else(|| Error::new("the file's ending names no format: say which with --to"))?;
    let Some(path) = &args.output else {
        return convert(args, target, &mut BufWriter::new(io::stdout().lock()))
            .map(|(exit, _)| exit);
    };
    args.batch.inputs.spare(path)?;
    output::write_file(path, |out| match convert(args, target, out)? {
        (_, 0) => Err(Error::new(format!(
            "no puzzle was converted, so {} is left alone",
            path.display()
        ))
        .into()),
        (exit, _) => Ok(exit),
    })
}

/// Also says how many puzzles were written.
fn convert(
    args: &Args,
    target: Target,
    out: &mut dyn Write,
) -> Result<(Exit, usize), super::exit::Failure> {
    // Exports follow one another as our own records do: with a blank line between.
    let format = match target {
        Target::Format(format) => format,
        Target::Export(_) => Format::Ninefold,
    };
    let writer = Writer::new(format)?
        .with_entries(args.with_entries)
        .lossy(args.lossy);
    let mut warnings = flags::Warnings::default();
    let is_json = args.batch.json;
    let (mut exit, mut count) = (Exit::Done, 0);
    if !is_json {
        out.write_all(writer.opening().as_bytes())?;
    }
    let is_bare = format == Format::Line && !is_json;
    let detail = if is_bare {
        Detail::Nothing
    } else {
        Detail::All
    };
    for piece in args.batch.inputs.pieces(detail) {
        for Item { source, record, .. } in piece.items() {
            let written = record.and_then(|record| {
                let written = match target {
                    Target::Format(_) => {
                        writer.write_solved(&record, &crate::base::Budget::unlimited())
                    }
                    Target::Export(form) => export(form, &record, args.with_entries),
                };
                Ok((
                    written.map_err(|error| flags::in_error(error).on_line(record.line))?,
                    record,
                ))
            });
            match written {
                Ok((written, record)) => {
                    warnings.print(&source, record.line, &written.warnings);
                    if is_json {
                        let text = [writer.opening(), &written.text, writer.closing()].concat();
                        let fields = json!({"format": target.name(), "text": text.trim_end(), "warnings": written.warnings});
                        writeln!(out, "{}", batch::record_json(&source, &record, fields))?;
                    } else {
                        write!(
                            out,
                            "{}{}",
                            if count == 0 { "" } else { writer.separator() },
                            written.text
                        )?;
                    }
                    count += 1;
                }
                Err(error) => {
                    exit = Exit::BadInput;
                    output::note_failure();
                    warn(format_args!("{source}: {error}"));
                    if is_json {
                        writeln!(
                            out,
                            "{}",
                            batch::json(&source, error.line(), json!({"error": error.message()}))
                        )?;
                    } else if writer.is_one_line() {
                        writeln!(out, "error")?;
                    }
                }
            }
        }
        // A program may be waiting for this before it sends more.
        if args.output.is_none() {
            out.flush()?;
        }
    }
    if !is_json {
        out.write_all(writer.closing().as_bytes())?;
    }
    out.flush()?;
    Ok((exit, count))
}
