//! Checks what a report says of the solutions: its status, its grids and its answer to a claim.

use itertools::Itertools;

use super::audit::{Audit, Checked, expect};
use crate::proof::claim::{Answer, Claim};
use crate::proof::replay::Replay;
use crate::puzzle::{Digits, Position, Status, Symmetry};

/// Whether the report settles its question, unless it is wrong.
pub(super) fn check(
    audit: &mut Audit<'_>,
    replay: &Replay<'_>,
    position: Option<&Position>,
) -> Checked<bool> {
    let (model, puzzle) = (audit.model, audit.model.puzzle);
    let givens: Option<String> = audit.read("puzzle")?;
    expect(
        givens.is_none_or(|line| line == puzzle.to_string()),
        "`puzzle` is not the puzzle of `definition`",
    )?;
    let symmetry = serde_json::json!(Symmetry::of(puzzle.geometry(), puzzle.given_digits()));
    expect(
        audit
            .fields
            .get("symmetry")
            .is_none_or(|said| *said == symmetry),
        "`symmetry` is not that of the givens",
    )?;

    let solved = |line: String| model.solved_by(&line);
    let filled = replay.solution().filter(|_| !replay.contradiction);
    let solution = check_solution(audit, filled.as_deref())?;
    let several: Option<Vec<_>> = audit
        .read::<Vec<String>>("solutions")?
        .into_iter()
        .flatten()
        .map(solved)
        .collect();
    let several = several.ok_or("one of `solutions` breaks the rules or the givens")?;
    expect(
        several.len() != 1 && several.iter().all_unique(),
        "`solutions` are not several different ones",
    )?;
    expect(
        filled.iter().all(|digits| model.is_solved_by(digits)),
        "the steps fill the grid, but break a rule",
    )?;
    audit.pass(&["puzzle", "symmetry", "solutions"]);

    // Steps from a player's position, or that assume one solution, do not count the solutions.
    let is_from_rules = position.is_none() && !replay.assumes_unique;
    if let (true, Some(filled), Some(solution)) = (position.is_none(), &filled, &solution) {
        expect(
            filled == solution,
            "`solution` is not the grid that the steps fill",
        )?;
    }
    let proved = if !several.is_empty() {
        Some(Status::Multiple)
    } else if replay.contradiction {
        is_from_rules.then_some(Status::None)
    } else {
        (is_from_rules && filled.is_some()).then_some(Status::Unique)
    };
    let has_solution = solution.is_some() || filled.is_some() || !several.is_empty();
    match (audit.read("status")?, proved) {
        (None, _) => {}
        (Some(Status::None), _) if has_solution => {
            return Err("`status` says that there is no solution, but there is one".into());
        }
        (Some(Status::Multiple | Status::None), _) if replay.assumes_unique => {
            return Err("a step assumes one solution, but `status` denies it".into());
        }
        (Some(status), Some(proved)) if status != Status::Unknown => {
            expect(
                status == proved,
                &format!("`status` says `{status}`, but the report proves `{proved}`"),
            )?;
            audit.pass(&["status"]);
        }
        // Every solution lies within what such steps leave, which shortens the search.
        (Some(Status::Unique), None) if is_from_rules => {
            audit.settle("status", "says `unique`, which a search refutes", |audit| {
                Ok(audit.solutions(replay.live(), 2)?.len() == 1)
            })?;
        }
        (Some(status), _) => audit.check_status(status)?,
    }

    match (audit.read::<String>("claim")?, audit.read("answer")?) {
        (None, None) => Ok(replay.contradiction || filled.is_some() || !several.is_empty()),
        (Some(claim), Some(answer)) => {
            let claim =
                Claim::read(&claim, puzzle.geometry()).map_err(|error| error.to_string())?;
            let shown = several.into_iter().chain(solution).collect_vec();
            check_claim(audit, claim, answer, replay, &shown)
        }
        _ => Err("`claim` and `answer` must come together".into()),
    }
}

/// The stated solution. Its line leaves out extra cells, which the steps or a search fill in.
fn check_solution(audit: &mut Audit<'_>, filled: Option<&[u8]>) -> Checked<Option<Vec<u8>>> {
    const WRONG: &str = "`solution` breaks the rules or the givens";
    let Some(line) = audit.read::<String>("solution")? else {
        return Ok(None);
    };
    let (model, puzzle) = (audit.model, audit.model.puzzle);
    let mut digits = puzzle.geometry().read_line(&line).map_err(|_| WRONG)?;
    let stated = digits[..line.len()].to_vec();
    expect(!stated.contains(&0), WRONG)?;
    if let Some(filled) = filled.filter(|filled| filled.starts_with(&stated)) {
        digits = filled.into();
    } else if stated.len() < digits.len() {
        let mut domains = puzzle.domains();
        (domains.iter_mut().zip(stated)).for_each(|(own, digit)| *own &= Digits::single(digit));
        let Ok(mut found) = audit.solutions(&domains, 1) else {
            return Ok(None);
        };
        digits = found.pop().ok_or(WRONG)?;
    }
    expect(model.is_solved_by(&digits), WRONG)?;
    audit.pass(&["solution"]);
    Ok(Some(digits))
}

/// Whether the answer is proved, unless it is wrong or claims a proof that it lacks.
fn check_claim(
    audit: &mut Audit<'_>,
    claim: Claim,
    answer: Answer,
    replay: &Replay<'_>,
    solutions: &[Vec<u8>],
) -> Checked<bool> {
    let is_proved = |claim: Claim| match claim.holds {
        true => replay.is_placed(claim.cand),
        false => !replay.is_live(claim.cand),
    };
    let is_shown = |claim: Claim| solutions.iter().any(|solution| claim.is_true_of(solution));
    let sides = [claim, claim.opposite()];
    let truth = sides[usize::from(answer == Answer::No)];
    let (is_wrong, is_settled) = match answer {
        Answer::Undecided if replay.contradiction => (false, true),
        Answer::Undecided => (
            sides.into_iter().any(is_proved),
            sides.into_iter().all(is_shown),
        ),
        Answer::Yes | Answer::No => (
            is_proved(truth.opposite()) || is_shown(truth.opposite()),
            is_proved(truth),
        ),
    };
    expect(
        !is_wrong,
        "`answer` is not what the steps and solutions show of `claim`",
    )?;
    expect(
        is_settled || audit.read("complete")? == Some(false),
        "the report does not prove its `answer` to `claim`",
    )?;
    // An unfinished report that is undecided claims nothing.
    if is_settled || answer == Answer::Undecided {
        audit.pass(&["answer"]);
        return Ok(is_settled);
    }
    let mut against = audit.model.puzzle.domains();
    let digit = Digits::single(truth.cand.digit);
    match truth.holds {
        true => against[truth.cand.cell] -= digit,
        false => against[truth.cand.cell] &= digit,
    }
    audit.settle("answer", "is false in some solution", |audit| {
        Ok(!audit.is_solvable(&against)?)
    })?;
    Ok(false)
}
