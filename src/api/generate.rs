//! Puzzles made to order.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Outcome, Report};
use crate::base::{Budget, Error, fresh_seed};
use crate::explain::Grade;
use crate::formats::{Format, Record};
use crate::generate::{self, Batch, Clues, Failure, Made, Request, Source};
use crate::puzzle::{Grid, Layout, Puzzle, Shape, Symmetry};

/// Makes puzzles that have one solution. The options are checked when puzzles are asked for.
///
/// A puzzle depends on the options, the seed and its index alone: not on the machine, the number of
/// threads, or the puzzles before it.
///
/// ```
/// use ninefold::{Generator, Grade, Symmetry};
///
/// let generator = Generator::new().grade(Grade::Medium).symmetry(Symmetry::Rotate180).seed(7);
/// let puzzles: Vec<_> = generator.generate(3)?.collect();
/// assert_eq!(ninefold::rate(&puzzles[2].definition).grade, Some(Grade::Medium));
/// assert_eq!(generator.puzzle(2)?.map(|third| third.puzzle), Some(puzzles[2].puzzle.clone()));
/// assert!(Generator::new().clues(16).generate(1).is_err());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    request: Request,
    source: Source,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            request: Request::default(),
            source: Source {
                seed: fresh_seed(),
                start: 0,
                threads: 1,
                budget: Budget::unlimited(),
            },
        }
    }
}

impl Generator {
    /// Classic 9x9 puzzles of any grade from a new seed, on one thread and with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// All that [`Self::rules`] can name.
    pub fn rule_names() -> Vec<&'static str> {
        generate::rule_names()
    }

    fn asking(mut self, change: impl FnOnce(&mut Request)) -> Self {
        change(&mut self.request);
        self
    }

    /// Only puzzles of this grade.
    #[must_use]
    pub fn grade(self, grade: Grade) -> Self {
        self.asking(|request| request.grade = Some(grade))
    }

    /// Only puzzles with a Sudoku Explainer rating in this range. They are classic 9x9s.
    #[must_use]
    pub fn se(self, range: RangeInclusive<f64>) -> Self {
        self.asking(|request| request.se = Some(range))
    }

    /// Only puzzles whose [effort](crate::Rating::effort), in seconds, is in this range.
    #[must_use]
    pub fn effort(self, range: RangeInclusive<u32>) -> Self {
        self.asking(|request| request.effort = Some(range))
    }

    /// Only puzzles that the simpler techniques cannot finish, and can with the one of this id.
    #[must_use]
    pub fn needs(self, technique: &str) -> Self {
        self.asking(|request| request.needs = Some(technique.into()))
    }

    /// Exactly this many givens. It replaces [`Self::fill`].
    #[must_use]
    pub fn clues(self, count: usize) -> Self {
        self.asking(|request| request.clues = Some(Clues::Count(count)))
    }

    /// Givens in this percentage of the cells, as nearly as the symmetry allows. It replaces
    /// [`Self::clues`].
    #[must_use]
    pub fn fill(self, percent: f64) -> Self {
        self.asking(|request| request.clues = Some(Clues::Percent(percent)))
    }

    /// Whether every single given must be needed for there to be one solution.
    #[must_use]
    pub fn minimal(self, is_minimal: bool) -> Self {
        self.asking(|request| request.is_minimal = is_minimal)
    }

    /// The symmetry of the cells that hold givens.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        self.asking(|request| request.symmetry = symmetry)
    }

    /// The cells that hold givens, in reading order: `.`, `0`, `_` or `-` for a blank, and any other
    /// symbol for a given. Spaces, line breaks and borders do not count.
    #[must_use]
    pub fn pattern(self, drawing: &str) -> Self {
        self.asking(|request| request.pattern = Some(drawing.into()))
    }

    /// Grids with this many digits and the usual boxes. It replaces [`Self::shape`].
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        self.shape(Shape::square(size))
    }

    /// Any boxes, regions or arrangement of grids. It replaces [`Self::size`].
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        self.asking(|request| request.shape = shape)
    }

    /// Several grids that overlap in this way.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        self.asking(|request| request.layout = Some(layout))
    }

    /// The rules, as a comma-separated list of [`Self::rule_names`], such as `killer,diagonal`.
    #[must_use]
    pub fn rules(self, list: &str) -> Self {
        self.asking(|request| request.rules = list.into())
    }

    /// Whether to work out each puzzle's grade where none is asked for. That is the default, and
    /// takes most of the time on classic puzzles.
    #[must_use]
    pub fn graded(self, is_graded: bool) -> Self {
        self.asking(|request| request.is_graded = is_graded)
    }

    /// The seed, in place of a new one.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.source.seed = seed;
        self
    }

    /// The index at which [`Self::generate`] starts, to make a collection in parts. The default is 0.
    #[must_use]
    pub fn start(mut self, index: u64) -> Self {
        self.source.start = index;
        self
    }

    /// Makes up to this many puzzles at a time. With 1, no thread is started.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.source.threads = threads;
        self
    }

    /// Gives up when this is spent. A unit of work is one draft of a puzzle.
    #[must_use]
    pub fn budget(mut self, budget: Budget) -> Self {
        self.source.budget = budget;
        self
    }

    /// `count` puzzles in the order of their indices, made as they are taken. One that is equivalent
    /// to an earlier one is left out, and a later index makes up for it.
    ///
    /// The error says why no puzzle can meet the options.
    pub fn generate(&self, count: u64) -> Result<Puzzles, Error> {
        let criteria = generate::admit(&self.request, &self.source.budget)?;
        Ok(Puzzles(Batch::new(criteria, self.source.clone(), count)))
    }

    /// The seed's puzzle with this index, from 0; `None` if the search was cut short.
    pub fn puzzle(&self, index: u64) -> Result<Option<Generated>, Error> {
        Ok(self.clone().start(index).generate(1)?.next())
    }
}

/// The puzzles of [`Generator::generate`]. If it ends early, [`Self::outcome`] says why.
pub struct Puzzles(pub(crate) Batch);

impl Puzzles {
    /// The seed in use.
    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// How many of the puzzles asked for have not been taken.
    pub fn missing(&self) -> u64 {
        self.0.missing
    }

    /// Why puzzles are missing at the end: [`Outcome::OutOfTime`] if the budget ran out, and
    /// [`Outcome::No`] if a small grid seems to have no more that meet the options.
    pub fn outcome(&self) -> Outcome {
        match self.0.failure.filter(|_| self.missing() > 0) {
            None => Outcome::Done,
            Some(Failure::Stopped) => Outcome::OutOfTime,
            Some(Failure::GaveUp) => Outcome::No,
        }
    }
}

impl Iterator for Puzzles {
    type Item = Generated;

    fn next(&mut self) -> Option<Generated> {
        Some(Generated::new(self.0.next()?, self.seed()))
    }
}

impl fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles")
            .field("seed", &self.seed())
            .field("missing", &self.missing())
            .finish_non_exhaustive()
    }
}

/// A puzzle from a [`Generator`].
///
/// It displays as one line if it is a classic 9x9, and otherwise in the project's own format.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// The whole puzzle, with its shape and rules.
    pub definition: Puzzle,
    /// Its one solution.
    pub solution: Grid,
    /// The number of givens.
    pub clues: usize,
    /// Its grade, unless [`Generator::graded`] was turned off and none was asked for.
    pub grade: Option<Grade>,
    /// Its Sudoku Explainer rating, if a range was asked for.
    pub se: Option<f64>,
    /// Its effort in seconds, if a range was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
    /// The seed that it comes from.
    pub seed: u64,
    /// Its place among that seed's puzzles, from 0.
    pub index: u64,
}

impl Generated {
    fn new(made: Made, seed: u64) -> Self {
        let definition = made.puzzle;
        Self {
            puzzle: definition.givens(),
            solution: definition.geometry().grid(made.solution),
            clues: definition
                .given_digits()
                .iter()
                .filter(|&&digit| digit != 0)
                .count(),
            grade: made.grade,
            se: made.se.map(|tenths| f64::from(tenths) / 10.0),
            effort: made.effort,
            index: made.index,
            definition,
            seed,
        }
    }
}

impl Report for Generated {
    fn outcome(&self) -> Outcome {
        Outcome::Done
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.definition.geometry().is_classic() {
            return self.puzzle.fmt(f);
        }
        let record = Record::from(self.definition.clone());
        let written = crate::formats::write(&record, Format::Ninefold).map_err(|_| fmt::Error)?;
        f.write_str(written.text.trim_end())
    }
}
