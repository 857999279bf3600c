//! `ninefold explain`.

use super::exit::Ended;
use super::question;
use super::walkthrough::Illustrated;
use crate::api::jobs::{ExplainOptions, Host, Question};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    asked: question::Args<ExplainOptions>,
    #[command(flatten)]
    illustrated: Illustrated,
}

pub(super) fn run(Args { asked, illustrated }: &Args) -> Ended {
    let Some(path) = &illustrated.output else {
        return asked.run();
    };
    asked.options.check()?;
    let host = Host::default();
    illustrated.run(path, &asked.batch, |record, budget| {
        asked.options.answer(record, &host.call(budget))
    })
}
