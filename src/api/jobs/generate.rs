//! `generate`.

use serde::{Deserialize, Serialize};

use super::fields::{Builder, Text, listed};
use super::job::{Call, Job};
use super::range::Range;
use super::request::Request;
use crate::api::{Generated, Generator};
use crate::base::Error;
use crate::explain::Grade;
use crate::puzzle::{Layout, Symmetry};

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
#[cfg_attr(feature = "cli", command(next_help_heading = "Which puzzles"))]
pub(crate) struct GenerateOptions {
    /// The same seed gives the same puzzles [default: a new one, which is reported]
    #[cfg_attr(feature = "cli", arg(long, value_name = "S"))]
    pub(crate) seed: Option<u64>,
    /// Start at the seed's puzzle with this index, to make a collection in parts
    #[cfg_attr(feature = "cli", arg(long, value_name = "INDEX", default_value = "0"))]
    start: u64,
    /// Only puzzles of this grade
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    grade: Option<Grade>,
    /// Only puzzles with this Sudoku Explainer rating: 4.2, 7..8, 9.. or ..2.3
    #[cfg_attr(feature = "cli", arg(long, value_name = "MIN..MAX"))]
    se: Option<Range>,
    /// Only puzzles that take a person about this many seconds: 300..400, 600.. or ..200
    #[cfg_attr(feature = "cli", arg(long, value_name = "MIN..MAX"))]
    effort: Option<Range>,
    /// Only puzzles that need this technique and none harder, such as x-wing
    #[cfg_attr(feature = "cli", arg(long, value_name = "TECHNIQUE"))]
    needs: Option<String>,
    /// Exactly this many givens
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    clues: Option<usize>,
    /// Givens in this percentage of the cells
    #[cfg_attr(feature = "cli", arg(long, value_name = "PERCENT", value_parser = percent, conflicts_with = "clues"))]
    fill: Option<f64>,
    /// Every given is needed
    #[cfg_attr(feature = "cli", arg(long))]
    minimal: bool,
    /// The symmetry of the cells that hold givens [default: none]
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    symmetry: Option<Symmetry>,
    /// The cells that hold givens: x for a given and . for a blank
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "DRAWING", allow_hyphen_values = true)
    )]
    #[cfg_attr(
        feature = "cli",
        arg(
            help = "The cells that hold givens, or a file with them: x for a given and . for a blank"
        )
    )]
    pub(crate) pattern: Option<String>,
    /// The number of digits, from 4 to 25 [default: 9]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    size: Option<usize>,
    /// Several grids that overlap, such as samurai
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    layout: Option<Text<Layout>>,
    /// Rules, separated by commas: diagonal, killer, greater-than, consecutive, odd-even, jigsaw, ...
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    #[serde(deserialize_with = "listed")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<super::fields::Names>"))]
    rules: Vec<String>,
    /// False saves working out a grade that nothing asks for
    #[cfg_attr(feature = "cli", arg(skip))]
    graded: Option<bool>,
}

#[cfg(feature = "cli")]
fn percent(text: &str) -> Result<f64, &'static str> {
    (text.trim_end_matches('%').parse()).map_err(|_| "expected a percentage, such as 40")
}

impl GenerateOptions {
    pub(crate) fn generator(&self) -> Result<Generator, Error> {
        if self.clues.is_some() && self.fill.is_some() {
            return Err(Error::new("clues cannot be used with fill"));
        }
        Ok(Generator::new()
            .with(self.seed, Generator::seed)
            .start(self.start)
            .with(self.grade, Generator::grade)
            .with(self.se.map(Range::inclusive), Generator::se)
            .with(self.effort.map(Range::whole_numbers), Generator::effort)
            .with(self.needs.as_deref(), Generator::needs)
            .with(self.clues, Generator::clues)
            .with(self.fill, Generator::fill)
            .minimal(self.minimal)
            .with(self.symmetry, Generator::symmetry)
            .with(self.pattern.as_deref(), Generator::pattern)
            .with(self.size, Generator::size)
            .with(self.layout.map(|layout| layout.0), Generator::layout)
            .rules(&self.rules.join(","))
            .with(self.graded, Generator::graded))
    }
}

impl Job for GenerateOptions {
    type Report = Generated;

    const READS_PUZZLE: bool = false;

    fn run(&self, _: &Request, call: &Call<'_>) -> Result<Generated, Error> {
        let generator = self.generator()?.budget(call.budget.clone());
        generator.puzzle(self.start)?.ok_or_else(|| {
            Error::new(if call.budget.is_spent() {
                "time ran out before such a puzzle was found; try again, or another grade"
            } else {
                "no puzzle seems to meet these options"
            })
        })
    }
}
