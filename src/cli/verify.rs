//! `ninefold verify`.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::json;
use serde_json::value::RawValue;

use super::certificate;
use super::exit::{Ended, Exit, warn};
use crate::api::{Envelope, Report, Verification, Verifier};
use crate::base::{Budget, Error};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A file of reports, as `--json` prints them, or a folder from `unique --proof`; `-` or nothing reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<String>,
    /// Print one JSON object for each report
    #[arg(long)]
    json: bool,
    /// Give each report this long; without it, claims that need a search get a few seconds' work
    #[arg(long, value_name = "SECONDS", value_parser = super::batch::seconds)]
    timeout: Option<Duration>,
}

pub(super) fn run(args: &Args) -> Ended {
    if args.files.is_empty() && io::stdin().is_terminal() {
        return Err(Error::new(
            "name a file, or try `ninefold explain --json PUZZLE | ninefold verify`",
        )
        .into());
    }
    let stdin = ["-".to_owned()];
    let mut exit = Exit::Done;
    for file in if args.files.is_empty() {
        &stdin[..]
    } else {
        &args.files
    } {
        let source = if file == "-" { "<stdin>" } else { file };
        for (line, verification) in (1..).zip(verifications(file, args.timeout)) {
            let (ended, text, mut fields) = match verification {
                Ok(report) => (report.outcome().into(), report.to_string(), json!(report)),
                Err(error) => {
                    warn(format_args!("{source}: report {line}: {error}"));
                    (
                        Exit::BadInput,
                        "error".into(),
                        json!({ "error": error.message() }),
                    )
                }
            };
            (fields["source"], fields["line"]) = (source.into(), json!(line));
            writeln!(
                io::stdout(),
                "{}",
                if args.json {
                    Envelope::new(fields).to_json()
                } else {
                    text
                }
            )?;
            exit = exit.max(ended);
        }
    }
    Ok(exit)
}

/// The verdict on each JSON value of a file, whether on one line or on many.
fn verifications(
    file: &str,
    timeout: Option<Duration>,
) -> Box<dyn Iterator<Item = Result<Verification, Error>>> {
    let fail = |message: String| Box::new(std::iter::once(Err(Error::new(message))));
    let verifier = move || {
        Verifier::new().budget(
            timeout
                .into_iter()
                .fold(Budget::unlimited(), Budget::timeout),
        )
    };
    let input: Box<dyn Read> = match file {
        "-" => Box::new(io::stdin()),
        _ if Path::new(file).is_dir() => {
            return Box::new(std::iter::once(certificate::verify(
                &verifier(),
                Path::new(file),
            )));
        }
        _ => match File::open(file) {
            Ok(file) => Box::new(file),
            Err(error) => return fail(error.to_string()),
        },
    };
    let mut values = serde_json::Deserializer::from_reader(BufReader::new(input))
        .into_iter::<Box<RawValue>>()
        .peekable();
    if values.peek().is_none() {
        return fail("there is nothing to verify".into());
    }
    Box::new(values.map(move |value| match value {
        Ok(json) => verifier().verify(json.get()),
        Err(error) => Err(Error::new(format!(
            "this is not JSON (did `explain` get --json?): {error}"
        ))),
    }))
}
