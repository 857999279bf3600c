//! `ninefold convert`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::batch::{self, Batch};
use super::exit::{Ended, Exit, warn};
use super::input::Item;
use super::output;
use crate::{Error, Format, Writer};

#[derive(clap::Args)]
#[command(mut_arg("timeout", |arg| arg.hide(true)), mut_arg("threads", |arg| arg.hide(true)))]
pub(super) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// The format to write [default: by the ending of the output file]
    #[arg(long, value_name = "FORMAT", value_parser = writable(), ignore_case = true, required_unless_present = "output")]
    to: Option<Format>,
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

fn writable() -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL.iter().filter(|format| format.is_writable());
    PossibleValuesParser::new(formats.filter_map(Format::to_possible_value))
        .try_map(|name| name.parse::<Format>())
}

pub(super) fn run(args: &Args) -> Ended {
    let by_ending = || {
        args.output
            .as_ref()?
            .extension()?
            .to_str()
            .filter(|ending| *ending != "tsv")?
            .parse()
            .ok()
    };
    let format = args
        .to
        .or_else(by_ending)
        .ok_or_else(|| Error::new("the file's ending names no format: say which with --to"))?;
    let Some(path) = &args.output else {
        return convert(args, format, &mut BufWriter::new(io::stdout().lock()))
            .map(|(exit, _)| exit);
    };
    output::spare_inputs(path, &args.batch.inputs)?;
    output::write_file(path, |out| match convert(args, format, out)? {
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
    format: Format,
    out: &mut dyn Write,
) -> Result<(Exit, usize), super::exit::Failure> {
    let writer = Writer::new(format)?
        .with_entries(args.with_entries)
        .lossy(args.lossy);
    let is_json = args.batch.json;
    let (mut exit, mut count) = (Exit::Done, 0);
    if !is_json {
        out.write_all(writer.opening().as_bytes())?;
    }
    for piece in args.batch.inputs.pieces(format != Format::Line || is_json) {
        for Item { source, record } in piece.items() {
            let written = record.and_then(|record| {
                Ok((
                    writer
                        .write(&record)
                        .map_err(|error| error.on_line(record.line))?,
                    record,
                ))
            });
            match written {
                Ok((written, record)) => {
                    for warning in &written.warnings {
                        warn(format_args!(
                            "{source}: line {}: warning: {warning}",
                            record.line
                        ));
                    }
                    if is_json {
                        let text = [writer.opening(), &written.text, writer.closing()].concat();
                        let fields = json!({"format": format.to_string(), "text": text.trim_end(), "warnings": written.warnings});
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
