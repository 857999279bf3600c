//! One idea is one step: the same argument from cell to cell along a line is told once.

use itertools::Itertools;

use crate::explain::clue::{Demand, Narrowing};
use crate::explain::{Board, Deduction, Finding, Reason, Telling, Words};
use crate::proof::Proof;
use crate::puzzle::rules::Part;
use crate::puzzle::{CellId, Geometry};

/// The most links that one step follows.
const MOST_LINKS: usize = 9;

/// The mark that a step is about, if it narrows two cells by one.
fn mark<'g>(geometry: &'g Geometry, step: &Finding) -> Option<&'g Part> {
    let Narrowing { clue, required } = step.reason_as()?;
    let is_link =
        required.is_empty() && matches!(clue.demand, Demand::Ties(_)) && !step.is_contradiction();
    clue.parts(geometry).exactly_one().ok().filter(|_| is_link)
}

/// The two cells, if a step shares candidates between equal ones.
fn equals(step: &Finding) -> Option<&[CellId]> {
    let Narrowing { clue, required } = step.reason_as()?;
    (required.is_empty() && clue.is_equality() && !step.is_contradiction()).then_some(&clue.cells)
}

/// Joins each run of steps that carry one demand on from the cells that the run has reached, or
/// that are all about equal cells.
pub(crate) fn join(geometry: &Geometry, path: Vec<Deduction>) -> Vec<Deduction> {
    let mut runs: Vec<Vec<Deduction>> = Vec::new();
    for step in path {
        let carries_on = |run: &&mut Vec<Deduction>| {
            let follows = |earlier: &Deduction| {
                let (earlier, own) = (mark(geometry, earlier)?, mark(geometry, &step)?);
                let touches = own
                    .primitive
                    .cells()
                    .iter()
                    .any(|cell| earlier.primitive.cells().contains(cell));
                let [first, second] = [earlier, own].map(|part| &geometry.rules()[part.rule]);
                let is_same = (&earlier.words, &first.name, &first.formula)
                    == (&own.words, &second.name, &second.formula);
                (touches && is_same).then_some(())
            };
            let is_alike =
                equals(&step).is_some() && run.iter().all(|earlier| equals(earlier).is_some());
            run.len() < MOST_LINKS
                && (is_alike || run.iter().any(|earlier| follows(earlier).is_some()))
        };
        match runs.last_mut().filter(carries_on) {
            Some(run) => run.push(step),
            None => runs.push(vec![step]),
        }
    }
    let joined = |mut run: Vec<Deduction>| {
        let mut step = run[0].clone();
        if run.len() > 1 {
            let links = run.drain(..).map(|link| link.finding).collect_vec();
            let place: Vec<_> = links
                .iter()
                .flat_map(|link| link.place.iter().copied())
                .collect();
            let remove = links.iter().flat_map(|link| link.remove.iter().copied());
            let because = links.iter().flat_map(|link| link.because.iter().copied());
            step.finding = Finding {
                remove: remove
                    .filter(|cand| place.iter().all(|placed| placed.cell != cand.cell))
                    .collect(),
                place: place.into(),
                ..Finding::contradiction(because.sorted().dedup(), Along(links))
            };
        }
        step
    };
    runs.into_iter().map(joined).collect()
}

/// Steps from one mark each. They are trimmed already.
struct Along(Vec<Finding>);

impl Reason for Along {
    fn tell(&self, start: &Board<'_>, _: &Finding) -> Telling {
        let (mut board, words) = (start.clone(), start.words());
        let (mut telling, mut results) = (self.0[0].reason.tell(start, &self.0[0]), Vec::new());
        for link in &self.0 {
            let own = link.reason.tell(&board, link);
            link.apply(&mut board);
            let changed = link
                .place
                .iter()
                .chain(&link.remove)
                .map(|cand| cand.cell)
                .unique();
            let result = |cell: CellId| {
                let state = format!("{} is {}", words.cell(cell), words.set(board.domain(cell)));
                match own.cells.iter().find(|&&other| other != cell) {
                    Some(&other) if !results.is_empty() => {
                        format!("{state} beside {}", words.cell(other))
                    }
                    _ => state,
                }
            };
            let result = Words::list(changed.map(result), "and");
            results.push(result);
            telling.cells.extend(own.cells);
            telling.areas.extend(own.areas);
        }
        telling.areas.dedup();
        if let Some(pairs) = self.0.iter().map(equals).collect::<Option<Vec<_>>>() {
            let pairs = pairs
                .iter()
                .map(|cells| cells.iter().map(|&cell| words.cell(cell)).join("/"));
            telling.observation = format!(
                "The rules make {} equal",
                Words::list(pairs.unique(), "and")
            );
            telling.inference = "each pair shares its candidates".into();
            return telling;
        }
        telling.inference = format!(
            "{}. In the same way {}",
            results[0],
            Words::list(&results[1..], "and then")
        );
        telling
    }

    fn prove(&self, start: &Board<'_>, _: &Finding) -> Option<Proof> {
        let (mut board, mut proof) = (start.clone(), Proof::new());
        for link in &self.0 {
            proof.extend(link.reason.prove(&board, link)?);
            link.apply(&mut board);
        }
        Some(proof)
    }

    fn words(&self, _: &Finding) -> usize {
        self.0[0].words() + 10 * self.0.len()
    }
}
