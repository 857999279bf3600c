//! `explain`, `hint`, `why`, `views` and `lesson`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::drawing::Animation;
use super::fields::{Builder, joined, required};
use super::job::{Call, Drawn, Job, OneOf, PATIENCE, Question};
use super::request::Request;
use crate::api::{Alternatives, Explainer, Explanation, Hint, Lesson, Level, Views, Why};
use crate::base::{Budget, Error};
use crate::explain::Order;
use crate::formats::Record;
use crate::proof::Claim;
use crate::render::document::Prose;
use crate::render::explanation::StepStyle;

/// Which steps may be taken, in every job that takes some.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(super) struct StepOptions {
    /// Use only these techniques: ids or families, comma-separated
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    #[serde(deserialize_with = "joined")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::fields::Names>"))]
    techniques: Option<String>,
    /// Also use the techniques that assume one solution
    #[cfg_attr(feature = "cli", arg(long))]
    assume_unique: bool,
    /// Keep the steps and removals that nothing later needs
    #[cfg_attr(feature = "cli", arg(long))]
    full: bool,
    /// Tell every trial line by line, however long
    #[cfg_attr(feature = "cli", arg(long))]
    whole_trials: bool,
    /// The order in which techniques are tried [default: crook for explain, else easiest]
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    order: Option<Order>,
}

impl StepOptions {
    pub(super) fn explainer(&self, budget: &Budget) -> Result<Explainer, Error> {
        let explainer = Explainer::new()
            .assume_unique(self.assume_unique)
            .full(self.full)
            .whole_trials(self.whole_trials)
            .with(self.order, Explainer::order)
            .budget(budget.clone());
        (self.techniques.as_deref().into_iter()).try_fold(explainer, Explainer::techniques)
    }

    fn check(&self) -> Result<(), Error> {
        self.explainer(&Budget::unlimited()).map(drop)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct ExplainOptions {
    /// How the steps are written as text [default: prose]
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    style: Option<StepStyle>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    steps: StepOptions,
}

impl Question for ExplainOptions {
    type Report = Explanation;

    const READS: &'static [&'static str] = &["position", "draw"];
    const TIMEOUT: Option<Duration> = PATIENCE;

    fn check(&self) -> Result<(), Error> {
        self.steps.check()
    }

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Explanation, Error> {
        let explainer = self.steps.explainer(&call.budget)?;
        let explainer = explainer.with(self.style, Explainer::style);
        explainer.explain_from(&record.puzzle, record.position.as_ref())
    }

    fn prose(report: &Explanation) -> Option<&dyn Prose> {
        Some(report)
    }

    fn animate(report: &Explanation) -> Option<Animation> {
        let position = report.position.as_ref();
        Some(Animation::of(&report.definition, position, &report.steps))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct HintOptions {
    /// How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the step [default: 4]
    #[cfg_attr(feature = "cli", arg(long, value_name = "1..4"))]
    level: Option<u8>,
    /// List every step that can be taken from here
    #[cfg_attr(feature = "cli", arg(long, conflicts_with = "level"))]
    all: bool,
    /// Speak of the digits in these symbols, such as ABCDEFGHI
    #[cfg_attr(feature = "cli", arg(long, value_name = "SYMBOLS"))]
    alphabet: Option<String>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    steps: StepOptions,
}

impl HintOptions {
    fn level(&self) -> Result<Level, Error> {
        let level = self.level.filter(|_| !self.all);
        level.map_or(Ok(Level::Step), Level::try_from)
    }
}

impl Question for HintOptions {
    type Report = OneOf<Hint, Alternatives>;

    const READS: &'static [&'static str] = &["position", "draw"];
    const TIMEOUT: Option<Duration> = PATIENCE;

    fn check(&self) -> Result<(), Error> {
        self.level()?;
        self.steps.check()
    }

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Self::Report, Error> {
        let explainer = self.steps.explainer(&call.budget)?;
        let spoken = (self.alphabet.as_deref()).map(|symbols| record.puzzle.speaking(symbols));
        let (spoken, position) = (spoken.transpose()?, record.position.as_ref());
        let puzzle = spoken.as_ref().unwrap_or(&record.puzzle);
        Ok(if self.all {
            OneOf::Other(explainer.alternatives(puzzle, position)?)
        } else if let Some(corners) = &record.corner_marks {
            OneOf::Usual(explainer.hint_with_corner_marks(
                puzzle,
                position,
                corners,
                self.level()?,
            )?)
        } else {
            OneOf::Usual(explainer.hint(puzzle, position, self.level()?)?)
        })
    }

    fn prose(report: &Self::Report) -> Option<&dyn Prose> {
        match report {
            OneOf::Usual(hint) => Some(hint),
            OneOf::Other(all) => Some(all),
        }
    }

    fn animate(report: &Self::Report) -> Option<Animation> {
        Some(match report {
            OneOf::Usual(hint) => {
                Animation::of(&hint.definition, hint.position.as_ref(), &hint.steps)
            }
            OneOf::Other(all) => {
                Animation::still(&all.definition, all.position.as_ref(), &all.steps)
            }
        })
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct WhyOptions {
    /// `r4c5=7` (the cell is 7) or `r4c5-3` (it is not 3)
    #[cfg_attr(feature = "cli", arg(required = true))]
    claim: Option<String>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    steps: StepOptions,
}

impl Question for WhyOptions {
    type Report = Why;

    const READS: &'static [&'static str] = &["position", "draw"];
    const TIMEOUT: Option<Duration> = PATIENCE;

    fn check(&self) -> Result<(), Error> {
        Claim::split(required(&self.claim, "claim")?)?;
        self.steps.check()
    }

    fn answer(&self, record: &Record, call: &Call<'_>) -> Result<Why, Error> {
        let claim = required(&self.claim, "claim")?;
        let explainer = self.steps.explainer(&call.budget)?;
        explainer.why(&record.puzzle, record.position.as_ref(), claim)
    }

    fn prose(report: &Why) -> Option<&dyn Prose> {
        Some(report)
    }

    fn animate(report: &Why) -> Option<Animation> {
        let position = report.position.as_ref();
        Some(Animation::of(&report.definition, position, &report.steps))
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct ViewsOptions {}

impl Question for ViewsOptions {
    type Report = Views;

    const READS: &'static [&'static str] = &["position"];

    fn answer(&self, record: &Record, _: &Call<'_>) -> Result<Views, Error> {
        crate::api::views(&record.puzzle, record.position.as_ref())
    }
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct LessonOptions {
    /// The id of the technique to teach
    technique: Option<String>,
}

impl Job for LessonOptions {
    type Report = Drawn<Lesson>;

    const READS_PUZZLE: bool = false;
    const READS: &'static [&'static str] = &["draw"];

    fn run(&self, request: &Request, _: &Call<'_>) -> Result<Self::Report, Error> {
        let report = crate::api::lesson(required(&self.technique, "technique")?)?;
        let animate = || Animation::of(&report.definition, Some(&report.position), &report.steps);
        let film = request.draw.then(animate);
        Ok(Drawn { report, film })
    }
}
