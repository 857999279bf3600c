//! From the INPUT arguments to records.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::Path;
use std::sync::Arc;

use crate::{Error, Record, formats};

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// A puzzle or a file; `-` or nothing reads standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<String>,
}

/// A record, or the reason why it cannot be read, with where it came from.
pub(super) struct Item {
    pub(super) source: Arc<str>,
    pub(super) record: Result<Record, Error>,
}

type Items = Box<dyn Iterator<Item = Item> + Send>;

impl Inputs {
    /// The records of all inputs, in order, read as they are asked for.
    pub(super) fn items(&self) -> Items {
        let inputs = if self.inputs.is_empty() {
            vec!["-".into()]
        } else {
            self.inputs.clone()
        };
        Box::new(inputs.into_iter().flat_map(open))
    }
}

fn open(input: String) -> Items {
    if input == "-" {
        return read("<stdin>", BufReader::new(io::stdin()));
    }
    if !Path::new(&input).exists() {
        return read("<argument>", Cursor::new(input));
    }
    match File::open(&input) {
        Ok(file) => read(&input, BufReader::new(file)),
        Err(error) => Box::new(std::iter::once(Item {
            source: input.into(),
            record: Err(Error::new(error.to_string())),
        })),
    }
}

fn read(source: &str, reader: impl BufRead + Send + 'static) -> Items {
    let source: Arc<str> = source.into();
    Box::new(formats::read(reader).map(move |record| Item {
        source: source.clone(),
        record,
    }))
}
