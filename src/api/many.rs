//! Verdicts and solutions for many classic puzzles at a time.

use crate::api::Solver;
use crate::base::{Budget, Error};
use crate::puzzle::Puzzle;
use crate::solve::tuned::{Backend, Digits};
use crate::solve::{Engine, Status};

/// How many puzzles are judged between two looks at the budget.
const CHUNK: usize = 4096;

/// One answer of [`Solver::solve_many`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvedDigits {
    /// How many solutions there are.
    pub status: Status,
    /// The solution, or one of them.
    pub solution: Option<[u8; 81]>,
}

impl Solver {
    /// As [`Self::unique`] for each of many classic 9x9 puzzles, and many times faster. A puzzle is
    /// its digits in reading order, with 0 for a blank; a number above 9 is an error.
    ///
    /// ```
    /// use ninefold::{Solver, Status};
    /// let statuses = Solver::new().unique_many(&[[0; 81], [5; 81]])?;
    /// assert_eq!(statuses, [Status::Multiple, Status::None]);
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn unique_many(&self, puzzles: &[[u8; 81]]) -> Result<Vec<Status>, Error> {
        check_digits(puzzles)?;
        let mut statuses = Vec::with_capacity(puzzles.len());
        for chunk in puzzles.chunks(CHUNK) {
            statuses.extend(judge(self.engine, chunk, None, &|| self.budget_left()));
        }
        Ok(statuses)
    }

    /// As [`Self::solve`] for each of many classic 9x9 puzzles, given as to [`Self::unique_many`].
    ///
    /// ```
    /// let solved = ninefold::Solver::new().solve_many(&[[0; 81]])?[0];
    /// assert_eq!(solved.status, ninefold::Status::Multiple);
    /// assert!(solved.solution.is_some_and(|digits| !digits.contains(&0)));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn solve_many(&self, puzzles: &[[u8; 81]]) -> Result<Vec<SolvedDigits>, Error> {
        check_digits(puzzles)?;
        let mut answers = Vec::with_capacity(puzzles.len());
        for chunk in puzzles.chunks(CHUNK) {
            let mut solutions = vec![[0; 81]; chunk.len()];
            let statuses = judge(self.engine, chunk, Some(&mut solutions), &|| {
                self.budget_left()
            });
            let found = statuses.into_iter().zip(solutions);
            answers.extend(found.map(|(status, solution)| SolvedDigits {
                status,
                solution: has_solution(status).then_some(solution),
            }));
        }
        Ok(answers)
    }

    /// A search first looks at its budget after some work, which would add up over many puzzles.
    fn budget_left(&self) -> Budget {
        if self.budget.is_spent() {
            Budget::unlimited().work(0)
        } else {
            self.budget.clone()
        }
    }
}

fn check_digits(puzzles: &[Digits]) -> Result<(), Error> {
    let numbers = puzzles.as_flattened();
    // A fold vectorises, and a search does not.
    let most = numbers.iter().fold(0, |most, &number| most.max(number));
    if most <= 9 {
        return Ok(());
    }
    let at = numbers
        .iter()
        .position(|&number| number == most)
        .unwrap_or_default();
    let (index, row, column) = (at / 81, at % 81 / 9 + 1, at % 9 + 1);
    Err(Error::new(format!(
        "the puzzle at index {index} has {most} in r{row}c{column}: digits go up to 9"
    )))
}

pub(crate) fn has_solution(status: Status) -> bool {
    matches!(status, Status::Unique | Status::Multiple)
}

/// The statuses of puzzles whose digits are in range, and if wanted a checked solution for each that
/// [`has_solution`]. A puzzle that needs a search of its own gets a fresh `budget`.
pub(crate) fn judge(
    engine: Engine,
    puzzles: &[Digits],
    mut solutions: Option<&mut [Digits]>,
    budget: &dyn Fn() -> Budget,
) -> Vec<Status> {
    let mut statuses = vec![Status::Unknown; puzzles.len()];
    // The work of one puzzle among others is not the same on every CPU.
    if engine == Engine::Auto && !budget().limits_work() {
        Backend::current().sift(puzzles, &mut statuses, solutions.as_deref_mut());
    }
    for (index, (status, givens)) in statuses.iter_mut().zip(puzzles).enumerate() {
        if *status == Status::Unknown {
            let puzzle = Puzzle::from_digits(givens).expect("81 digits up to 9");
            let solved = Solver::new().engine(engine).budget(budget()).solve(&puzzle);
            *status = solved.status;
            if let (Some(solutions), Some(solution)) = (&mut solutions, solved.solution) {
                solutions[index].copy_from_slice(solution.digits());
            }
        }
    }
    for ((givens, solution), &status) in puzzles
        .iter()
        .zip(solutions.as_deref().unwrap_or_default())
        .zip(&statuses)
    {
        assert!(
            !has_solution(status) || solves(givens, solution),
            "an engine's solution breaks the rules of {givens:?}"
        );
    }
    statuses
}

/// The plain check of the rules, without the cost of building a [`Puzzle`].
fn solves(givens: &Digits, solution: &Digits) -> bool {
    /// Digit `d` is bit `d`, and any other number is bit 0.
    const BITS: [u16; 256] = {
        let (mut bits, mut digit) = ([1; 256], 1);
        while digit <= 9 {
            bits[digit] = 1 << digit;
            digit += 1;
        }
        bits
    };
    const ALL: u16 = 0b11_1111_1110;
    let kept = givens
        .iter()
        .zip(solution)
        .fold(true, |kept, (&given, &digit)| {
            kept & ((given == 0) | (given == digit))
        });
    let (mut wrong, mut columns) = (0, [0; 9]);
    for band in solution.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for digits in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (column, &digit) in digits.iter().enumerate() {
                let bit = BITS[usize::from(digit)];
                row |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            wrong |= row ^ ALL;
        }
        wrong = boxes.iter().fold(wrong, |wrong, seen| wrong | (seen ^ ALL));
    }
    kept && wrong == 0 && columns == [ALL; 9]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Row `r` is 1 to 9, turned by `turn(r)`.
    fn grid(turn: impl Fn(usize) -> usize) -> Digits {
        std::array::from_fn(|cell| ((cell + turn(cell / 9)) % 9) as u8 + 1)
    }

    #[test]
    fn the_check_sees_each_kind_of_fault_by_itself() {
        let good = grid(|row| 3 * row + row / 3);
        assert!(solves(&[0; 81], &good) && solves(&good, &good));
        let bad_boxes = grid(|row| row);
        let bad_columns = grid(|row| 3 * row);
        let bad_rows = std::array::from_fn(|cell| bad_columns[cell % 9 * 9 + cell / 9]);
        let out_of_range = good.map(|digit| if digit == 9 { 10 } else { digit });
        for bad in [bad_boxes, bad_columns, bad_rows, out_of_range] {
            assert!(!solves(&[0; 81], &bad));
        }
        assert!(!solves(&good, &good.map(|digit| 10 - digit)));
    }

    #[test]
    fn a_number_above_nine_is_an_error_with_its_place() {
        let mut puzzles = [[0; 81]; 2];
        puzzles[1][11] = b'1';
        let error = Solver::new().unique_many(&puzzles).unwrap_err();
        assert!(
            error.message().contains("index 1 has 49 in r2c3"),
            "{error}"
        );
    }

    #[test]
    fn each_puzzle_has_the_whole_of_a_work_budget_and_a_spent_one_answers_nothing() {
        let puzzles = [[0; 81], grid(|row| 3 * row + row / 3)];
        let statuses = |budget| Solver::new().budget(budget).unique_many(&puzzles).unwrap();
        assert_eq!(
            statuses(Budget::unlimited().work(3)),
            [Status::Unknown, Status::Unique]
        );
        assert_eq!(
            statuses(Budget::unlimited().stop_when(|| true)),
            [Status::Unknown; 2]
        );
    }
}
