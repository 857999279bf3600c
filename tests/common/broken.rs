//! What must hold of hints and diagnoses, checked with the solver alone.

use ninefold::{
    Candidate, Diagnoser, Diagnosis, Explainer, HintKind, Level, Position, Puzzle, RepairKind,
    Report, Solver, Status,
};

use super::Rng;

pub fn assert_valid(report: &impl Report) {
    let verification = ninefold::verify(&report.to_json()).unwrap();
    assert!(verification.valid, "{verification}: {}", report.to_json());
}

pub fn index(puzzle: &Puzzle, candidate: &Candidate) -> usize {
    puzzle.cells().binary_search(&candidate.cell).unwrap()
}

pub fn with_digits(puzzle: &Puzzle, digits: &[u8]) -> Puzzle {
    Puzzle::new(puzzle.shape().clone(), puzzle.rules().to_vec(), digits).unwrap()
}

pub fn edited(puzzle: &Puzzle, remove: &[Candidate], add: &[Candidate]) -> Puzzle {
    let mut digits = puzzle.givens().digits().to_vec();
    for given in remove {
        assert_eq!(
            std::mem::take(&mut digits[index(puzzle, given)]),
            given.digit
        );
    }
    for given in add {
        assert_eq!(
            std::mem::replace(&mut digits[index(puzzle, given)], given.digit),
            0
        );
    }
    with_digits(puzzle, &digits)
}

fn status(puzzle: &Puzzle) -> Status {
    ninefold::unique(puzzle).status
}

/// Diagnoses a puzzle without rules, and checks all that the diagnosis says.
pub fn checked_diagnosis(puzzle: &Puzzle) -> Diagnosis {
    let diagnosis = ninefold::diagnose(puzzle);
    assert!(diagnosis.complete && !diagnosis.to_string().is_empty());
    assert_eq!(diagnosis.status, status(puzzle));
    assert_valid(&diagnosis);
    assert!(
        diagnosis
            .repairs
            .is_sorted_by_key(|repair| (repair.kind, repair.remove.len() + repair.add.len()))
    );
    for repair in &diagnosis.repairs {
        let repaired = edited(puzzle, &repair.remove, &repair.add);
        assert_eq!(
            status(&repaired),
            Status::Unique,
            "{puzzle}: {}",
            repair.text
        );
    }
    if let Some(conflict) = &diagnosis.conflict {
        let alone = edited(
            &with_digits(puzzle, &vec![0; puzzle.cells().len()]),
            &[],
            &conflict.clues,
        );
        assert_eq!(status(&alone), Status::None, "{puzzle}");
        for &given in &conflict.clues {
            assert_ne!(
                status(&edited(&alone, &[given], &[])),
                Status::None,
                "{puzzle}"
            );
        }
        assert!(conflict.steps.last().unwrap().contradiction, "{puzzle}");
    }
    let all = Solver::new().limit(3000).solve_all(puzzle);
    if let Some(ambiguity) = diagnosis.ambiguity.as_ref().filter(|_| all.exact) {
        assert!(ambiguity.exact && ambiguity.count == all.solutions.len().into());
        let is_open = |&(cell, _): &(usize, _)| {
            all.solutions
                .iter()
                .any(|other| other.digits()[cell] != all.solutions[0].digits()[cell])
        };
        let open: Vec<_> = puzzle
            .cells()
            .into_iter()
            .enumerate()
            .filter(is_open)
            .map(|pair| pair.1)
            .collect();
        assert_eq!(ambiguity.open_cells, open, "{puzzle}");
        assert!(
            diagnosis
                .repairs
                .iter()
                .any(|repair| repair.kind == RepairKind::Add)
        );
    }
    diagnosis
}

/// Changes one given of a proper puzzle at random: undoing that must be among the repairs.
pub fn check_typo(puzzle: &Puzzle, rng: &mut Rng) -> Status {
    let (mut digits, size) = (puzzle.givens().digits().to_vec(), puzzle.size());
    let cell = rng
        .order(digits.len())
        .into_iter()
        .find(|&cell| digits[cell] != 0)
        .unwrap();
    digits[cell] = ((usize::from(digits[cell]) + rng.below(size - 1)) % size + 1) as u8;
    let diagnosis = checked_diagnosis(&with_digits(puzzle, &digits));
    let is_original = |repair: &ninefold::Repair| {
        repair.kind == RepairKind::Digit && repair.puzzle == puzzle.givens()
    };
    assert!(
        diagnosis.status == Status::Unique || diagnosis.repairs.iter().any(is_original),
        "{}",
        diagnosis.puzzle
    );
    diagnosis.status
}

/// Plants wrong entries and erased candidates among right ones: exactly those must be reported.
pub fn check_planted_mistakes(puzzle: &Puzzle, rng: &mut Rng) {
    let (solution, givens, size) = (
        ninefold::solve(puzzle).solution.unwrap(),
        puzzle.givens(),
        puzzle.size() as u8,
    );
    let (mut entries, mut marks) = (
        givens.digits().to_vec(),
        vec![Vec::new(); givens.digits().len()],
    );
    let (mut wrong, mut erased) = (Vec::new(), Vec::new());
    for (index, cell) in puzzle
        .cells()
        .into_iter()
        .enumerate()
        .filter(|&(index, _)| givens.digits()[index] == 0)
    {
        let (digit, other) = (
            solution.digits()[index],
            solution.digits()[index] % size + 1,
        );
        match rng.below(40) {
            0 => {
                entries[index] = other;
                wrong.push(Candidate { cell, digit: other });
            }
            1 => {
                marks[index] = (1..=size).filter(|&mark| mark != digit).collect();
                erased.push(Candidate { cell, digit });
            }
            2..12 => entries[index] = digit,
            12..22 => marks[index] = vec![digit, other],
            _ => {}
        }
    }
    let position = Position::new(puzzle)
        .with_entries(puzzle, &entries)
        .unwrap()
        .with_marks(puzzle, &marks)
        .unwrap();
    let mistakes = Diagnoser::new()
        .diagnose(puzzle, Some(&position))
        .unwrap()
        .mistakes
        .unwrap();
    assert_eq!(
        (&mistakes.entries, &mistakes.marks),
        (&wrong, &erased),
        "{puzzle}"
    );
    let hint = Explainer::new()
        .hint(puzzle, Some(&position), Level::Step)
        .unwrap();
    assert_valid(&hint);
    assert_eq!(hint.kind == HintKind::Mistake, !mistakes.is_empty());
    assert_eq!(hint.reasons.len(), mistakes.count().min(3));
    assert!(
        hint.reasons
            .iter()
            .all(|reason| reason.steps.last().unwrap().contradiction)
    );
    assert_eq!(hint.mistakes, Some(mistakes));
}

/// Does as each hint says, with every cell marked or with none, until the puzzle is solved.
pub fn follow_hints(puzzle: &Puzzle, with_marks: bool) {
    let mut entries = puzzle.givens().digits().to_vec();
    let all: Vec<u8> = (1..=puzzle.size() as u8).filter(|_| with_marks).collect();
    let mut marks = vec![all; entries.len()];
    loop {
        let position = Position::new(puzzle)
            .with_entries(puzzle, &entries)
            .unwrap()
            .with_marks(puzzle, &marks)
            .unwrap();
        let hint = Explainer::new()
            .hint(puzzle, Some(&position), Level::Step)
            .unwrap();
        if hint.kind == HintKind::Solved {
            return assert!(puzzle.is_solved_by(&entries));
        }
        assert_eq!(hint.kind, HintKind::Step, "{puzzle}: {hint}");
        assert_valid(&hint);
        let (last, earlier) = hint.steps.split_last().unwrap();
        assert!(earlier.iter().all(|step| step.place.is_empty()));
        assert!(if with_marks {
            earlier.is_empty()
        } else {
            !last.place.is_empty()
        });
        for removed in last.remove.iter().filter(|_| with_marks) {
            let marks = &mut marks[index(puzzle, removed)];
            marks.remove(
                marks
                    .binary_search(&removed.digit)
                    .expect("the removal is new"),
            );
        }
        last.place
            .iter()
            .for_each(|placed| entries[index(puzzle, placed)] = placed.digit);
    }
}
