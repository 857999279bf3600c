//! `ninefold techniques`.

use std::io::{self, Write};

use super::exit::{Ended, Exit};
use super::screen;
use crate::api::{Envelope, Report};
use crate::explain::Technique;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The technique to teach, or a family to list
    id: Option<String>,
    /// Print one JSON object for each technique
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Ended {
    let mut out = io::stdout().lock();
    let techniques = match &args.id {
        Some(id) if Technique::named(&id.to_lowercase()).is_some() => {
            let lesson = crate::api::lesson(id)?;
            writeln!(
                out,
                "{}",
                if args.json {
                    lesson.to_json()
                } else {
                    screen::show(&lesson)
                }
            )?;
            return Ok(Exit::Done);
        }
        Some(list) => Technique::select(list)?,
        None => Technique::all().to_vec(),
    };
    let width = techniques
        .iter()
        .map(|technique| technique.id.len())
        .max()
        .unwrap_or(0);
    for technique in techniques {
        let Technique {
            id, name, family, ..
        } = technique;
        if args.json {
            writeln!(out, "{}", Envelope::new(technique).to_json())?;
        } else {
            writeln!(
                out,
                "{id:width$}  {:13}  {:7}  {name}",
                family.id(),
                technique.grade()
            )?;
        }
    }
    Ok(Exit::Done)
}
