//! Canonical forms, sets of classes, and random equivalents.

use std::fmt;

use serde::Serialize;

use super::{Outcome, Report, Solved};
use crate::base::{Error, Rng};
use crate::canon::shuffle::Symmetries;
use crate::canon::{Cells, Forms, least_form};
use crate::puzzle::{Grid, Puzzle};
use crate::solve::Status;

/// The least of a classic 9x9 puzzle's equivalent forms. Equivalent puzzles, and no others, share it.
///
/// ```
/// let puzzle = format!("7{}", ".".repeat(80)).parse()?;
/// let canonical = ninefold::canon(&puzzle)?;
/// assert_eq!(canonical.to_string(), format!("{}1", ".".repeat(80)));
/// assert_eq!(canonical.automorphisms, 41_472);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn canon(puzzle: &Puzzle) -> Result<Canonical, Error> {
    let cells = <&Cells>::try_from(puzzle.given_digits()).ok();
    let cells = cells.filter(|_| puzzle.geometry().is_classic());
    let cells =
        cells.ok_or_else(|| Error::new("only a classic 9x9 puzzle has a canonical form"))?;
    refuse_pencil_marks(puzzle)?;
    let (form, automorphisms) = least_form(cells);
    Ok(Canonical {
        puzzle: puzzle.givens(),
        canon: puzzle.geometry().grid(form.to_vec()),
        automorphisms,
    })
}

fn refuse_pencil_marks(puzzle: &Puzzle) -> Result<(), Error> {
    match puzzle.restrictions() {
        Some(_) => Err(Error::new(
            "this puzzle has pencil marks, and equivalence is defined for givens alone",
        )),
        None => Ok(()),
    }
}

/// The answer of [`canon`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Canonical {
    /// The givens.
    pub puzzle: Grid,
    /// The least equivalent givens, where a blank sorts first.
    pub canon: Grid,
    /// How many of the 3,359,232 ways to move cells give the puzzle back, but for its digits'
    /// names. Renaming digits that it does not use is not counted.
    pub automorphisms: u32,
}

impl Report for Canonical {
    fn outcome(&self) -> Outcome {
        Outcome::Done
    }
}

impl fmt::Display for Canonical {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.canon.fmt(f)
    }
}

/// The classes of equivalent puzzles seen so far. Each takes 40 to 80 bytes.
///
/// ```
/// let mut classes = ninefold::Classes::new();
/// let first = format!("7{}", ".".repeat(80)).parse()?;
/// let second = format!("..3{}", ".".repeat(78)).parse()?;
/// assert!(classes.insert(&ninefold::canon(&first)?));
/// assert!(!classes.insert(&ninefold::canon(&second)?));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Classes(Forms);

impl Classes {
    /// No classes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a puzzle's class, and says whether it is new.
    pub fn insert(&mut self, canonical: &Canonical) -> bool {
        let form = canonical.canon.digits().try_into();
        self.0.insert(form.expect("a canonical form has 81 cells"))
    }

    /// The number of classes.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// Random equivalents of a plain puzzle of any size, without end. They are drawn independently, so
/// they may repeat, and they depend on nothing but the puzzle and the seed.
///
/// ```
/// let puzzle = "1.....2..3.....4".parse()?;
/// let equivalents = ninefold::shuffle(&puzzle, 7)?.with_solution(&ninefold::solve(&puzzle))?;
/// for shuffled in equivalents.take(3) {
///     println!("{shuffled}");
/// }
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn shuffle(puzzle: &Puzzle, seed: u64) -> Result<Shuffles, Error> {
    let symmetries = Symmetries::of(puzzle.geometry()).ok_or_else(|| {
        Error::new("only a single grid with rectangular boxes and no extra rules can be shuffled")
    })?;
    refuse_pencil_marks(puzzle)?;
    // Each puzzle has a stream of its own, so that one seed moves two puzzles differently.
    let mix = |stream: u64, &digit: &u8| (stream ^ u64::from(digit)).wrapping_mul(0x0100_0000_01b3);
    let stream = puzzle.given_digits().iter().fold(1, mix);
    Ok(Shuffles {
        puzzle: puzzle.clone(),
        symmetries,
        solved: None,
        rng: Rng::stream(seed, stream),
    })
}

/// The iterator that [`shuffle`] returns.
#[derive(Clone, Debug)]
pub struct Shuffles {
    puzzle: Puzzle,
    symmetries: Symmetries,
    solved: Option<Solved>,
    rng: Rng,
}

impl Shuffles {
    /// Carries the puzzle's verdict and solution over to each equivalent. The answer for another
    /// puzzle is an error.
    pub fn with_solution(self, solved: &Solved) -> Result<Self, Error> {
        let solves = |solution: &Grid| self.puzzle.is_solved_by(solution.digits());
        if solved.puzzle.digits() != self.puzzle.given_digits()
            || !solved.solution.iter().all(solves)
        {
            return Err(Error::new("the solution belongs to another puzzle"));
        }
        Ok(Self {
            solved: Some(solved.clone()),
            ..self
        })
    }
}

impl Iterator for Shuffles {
    type Item = Shuffled;

    fn next(&mut self) -> Option<Shuffled> {
        let symmetry = self.symmetries.draw(&mut self.rng);
        let puzzle = self
            .puzzle
            .with_givens(symmetry.apply(self.puzzle.given_digits()));
        let solution = self
            .solved
            .as_ref()
            .and_then(|solved| solved.solution.as_ref());
        Some(Shuffled {
            puzzle: puzzle.givens(),
            status: self.solved.as_ref().map(|solved| solved.status),
            solution: solution.map(|solution| {
                super::solver::checked(&puzzle, &symmetry.apply(solution.digits()))
            }),
        })
    }
}

/// A random equivalent of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shuffled {
    /// Its givens.
    pub puzzle: Grid,
    /// How many solutions it has, if a solution was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// Its solution, or one of them, if that was asked for and there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Grid>,
}

impl Report for Shuffled {
    fn outcome(&self) -> Outcome {
        match self.status {
            Some(Status::None) => Outcome::No,
            Some(Status::Unknown) => Outcome::OutOfTime,
            _ => Outcome::Done,
        }
    }
}

/// The givens and then, if a solution was asked for, a tab and what [`Solved`] displays.
impl fmt::Display for Shuffled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)?;
        if let Some(solution) = &self.solution {
            write!(f, "\t{solution}")?;
        }
        match self.status {
            None | Some(Status::Unique) => Ok(()),
            Some(status) => write!(f, "\t{status}"),
        }
    }
}
