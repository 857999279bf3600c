//! Steps that rest on one clue, or on the same argument for several.

use std::sync::Arc;

use itertools::Itertools;

use super::demand::{Clue, Demand, Origin, area};
use super::ways::Domains;
use super::wording::Argument;
use crate::explain::{Board, Finding, Flow, Lemma, Reason, Scan, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry};

/// One step names at most about this many cells of like clues.
const MOST_CELLS_ALIKE: usize = 30;

/// Which candidates a technique removes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conclusions {
    /// Those of the clue's cells that occur in no way.
    Inside,
    /// Those that see every place of a digit that the clue must hold.
    Outside,
}

impl Clue {
    pub(crate) fn domains(&self, board: &Board<'_>) -> Domains {
        self.cells.iter().map(|&cell| board.domain(cell)).collect()
    }

    /// Whether the digits that its total has counted in are on the board.
    pub(crate) fn stands_on(&self, board: &Board<'_>) -> bool {
        match &self.origin {
            Origin::Parts(_) => true,
            Origin::Derived(sum) => {
                (sum.counted.iter()).all(|cand| board.values()[cand.cell] == cand.digit)
            }
        }
    }

    /// The candidates of its cells that are not among `supported`.
    pub(crate) fn unsupported(
        &self,
        board: &Board<'_>,
        supported: &[Digits],
    ) -> impl Iterator<Item = Cand> {
        self.cells.iter().zip(supported).flat_map(|(&cell, &kept)| {
            (board.candidates(cell) - kept)
                .iter()
                .map(move |digit| Cand::new(cell, digit))
        })
    }

    /// Whether it rules anything out on this board.
    pub(crate) fn is_useful(&self, board: &Board<'_>) -> bool {
        let ways = self.ways(board.geometry(), &self.domains(board));
        let has_victims = |digit| {
            !board
                .seeing_all(digit, self.holders(&ways, digit))
                .is_empty()
        };
        self.unsupported(board, &ways.supported).next().is_some()
            || ways.required.iter().any(has_victims)
    }

    /// Adds what a picture of it lights.
    pub(crate) fn light(&self, geometry: &Geometry, telling: &mut Telling) {
        for area in self
            .parts(geometry)
            .filter_map(|part| area(geometry, part.rule))
        {
            if !telling.areas.contains(&area) {
                telling.areas.push(area);
            }
        }
        if let Origin::Derived(derivation) = &self.origin {
            telling.houses.extend(&derivation.houses);
        }
    }
}

/// Reports what follows from a clue.
pub(crate) fn report(scan: &mut Scan<'_, '_>, clue: &Arc<Clue>, conclusions: Conclusions) -> Flow {
    let board = scan.board;
    if clue.cells.iter().all(|&cell| board.values()[cell] != 0) {
        return Flow::Continue(());
    }
    scan.charge(clue.cells.len() as u64)?;
    let ways = clue.ways(board.geometry(), &clue.domains(board));
    let narrowing = |required| Narrowing {
        clue: clue.clone(),
        required,
    };
    if !ways.is_possible() {
        return scan.report(narrowing(Digits::NONE).finding(board, Vec::new()));
    }
    let narrowing = match conclusions {
        Conclusions::Inside => narrowing(Digits::NONE),
        Conclusions::Outside if ways.required.is_empty() => return Flow::Continue(()),
        Conclusions::Outside => narrowing(ways.required),
    };
    narrowing
        .redo(board)
        .map_or(Flow::Continue(()), |finding| scan.report(finding))
}

/// Refutes each candidate by the same dead end.
pub(crate) fn refute_each(cands: &[Cand], dead_end: &Inference) -> Proof {
    (cands
        .iter()
        .flat_map(|&cand| [Inference::Assume(cand), dead_end.clone()]))
    .collect()
}

/// A step from one clue.
#[derive(Clone)]
pub(crate) struct Narrowing {
    pub(crate) clue: Arc<Clue>,
    /// The digits that the clue must hold, if the step is about those.
    pub(crate) required: Digits,
}

/// All that a step rules out in its clue, with the rivals of the digits that it places.
fn ruled_out(board: &Board<'_>, step: &Finding) -> Vec<Cand> {
    let rivals = step.place.iter().flat_map(|&placed| {
        let all = board.members(Constraint::Cell(placed.cell));
        all.filter(move |&cand| cand != placed)
    });
    rivals.chain(step.remove.iter().copied()).sorted().collect()
}

impl Narrowing {
    /// A step states its fact before its own words, which need not repeat it.
    fn text(&self, argument: Argument) -> String {
        match self.clue.lemma() {
            Some(_) if !argument.reasons.is_empty() => Words::capital(&argument.reasons.join("; ")),
            Some(_) => "That settles it".into(),
            None => argument.text(),
        }
    }

    /// Where it would remove all but one of a cell's candidates, the finding places that one.
    fn finding(self, board: &Board<'_>, mut remove: Vec<Cand>) -> Finding {
        let mut place: Vec<Cand> = Vec::new();
        remove.sort_unstable();
        for removed in remove
            .chunk_by(|a, b| a.cell == b.cell)
            .filter(|_| self.required.is_empty())
        {
            let cell = removed[0].cell;
            let left = board.candidates(cell) - removed.iter().map(|cand| cand.digit).collect();
            let fits = |&cand: &Cand| {
                !place
                    .iter()
                    .any(|&placed| board.geometry().conflict(placed, cand))
            };
            place.extend(left.only().map(|digit| Cand::new(cell, digit)).filter(fits));
        }
        remove.retain(|cand| place.iter().all(|placed| placed.cell != cand.cell));
        Finding {
            place: place.into(),
            remove,
            ..Finding::contradiction(self.clue.premises(board.geometry()), self)
        }
    }
}

impl Reason for Narrowing {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, domains) = (board.geometry(), self.clue.domains(board));
        let speaker = self.clue.speaker(geometry, &domains);
        let required: Digits = step.remove.iter().map(|cand| cand.digit).collect();
        let mut telling = match self.required {
            _ if step.is_contradiction() => Telling::new(Words::capital(&speaker.failure()), ""),
            Digits::NONE => Telling::new(self.text(speaker.narrowing(&ruled_out(board, step))), ""),
            _ => {
                let ways = self.clue.ways(geometry, &domains);
                let holders = |digit| {
                    self.clue
                        .holders(&ways, digit)
                        .map(move |cell| Cand::new(cell, digit))
                };
                Telling::new(self.text(speaker.requirement(required)), "")
                    .candidates(required.iter().flat_map(holders))
            }
        };
        self.clue.light(geometry, &mut telling);
        telling.cells(self.clue.cells.iter().copied())
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let dead_end = self.clue.dead_end(board.geometry());
        if step.is_contradiction() {
            return Some(vec![dead_end]);
        }
        let mut proof = refute_each(&ruled_out(board, step), &dead_end);
        proof.extend(step.place.iter().map(|&candidate| Inference::Forced {
            candidate,
            by: Constraint::Cell(candidate.cell),
        }));
        Some(proof)
    }

    fn lemmas(&self, _: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        self.clue.lemma().cloned().into_iter().collect()
    }

    fn holds(&self, board: &Board<'_>, step: &Finding) -> Option<bool> {
        let (domains, out) = (self.clue.domains(board), ruled_out(board, step));
        Some(
            self.clue.stands_on(board)
                && self
                    .clue
                    .rules_out(board.geometry(), &domains, self.required, &out),
        )
    }

    fn redo(&self, board: &Board<'_>) -> Option<Finding> {
        let ways = self.clue.ways(board.geometry(), &self.clue.domains(board));
        let remove = match self.required {
            _ if !ways.is_possible() || !self.clue.stands_on(board) => return None,
            Digits::NONE => self.clue.unsupported(board, &ways.supported).collect_vec(),
            required => ((required & ways.required).iter())
                .flat_map(|digit| board.seeing_all(digit, self.clue.holders(&ways, digit)))
                .collect(),
        };
        (!remove.is_empty()).then(|| self.clone().finding(board, remove))
    }

    fn words(&self, step: &Finding) -> usize {
        self.clue.preface_words()
            + self.clue.words()
            + 6
            + step.place.len() * 3
            + step.remove.len().min(12)
    }
}

/// Reports, for each kind of clue that occurs more than once, what it rules out on an empty grid.
pub(crate) fn report_alike<'c>(
    scan: &mut Scan<'_, '_>,
    clues: impl Iterator<Item = &'c Arc<Clue>>,
) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut kinds: Vec<Vec<Arc<Clue>>> = Vec::new();
    for clue in clues.filter(|clue| !matches!(clue.demand, Demand::Part(..))) {
        if clue
            .unsupported(board, &at_the_start(geometry, clue))
            .next()
            .is_none()
        {
            continue;
        }
        let title = |clue: &Clue| clue.parts(geometry).next().map(|part| part.words.clone());
        let is_like = |kind: &&mut Vec<Arc<Clue>>| {
            let is_pair = clue.cells.len() == 2
                && at_the_start(geometry, clue) == at_the_start(geometry, &kind[0]);
            kind[0].demand == clue.demand
                && (kind[0].sight == clue.sight || is_pair)
                && title(&kind[0]) == title(clue)
                && (kind.len() + 1) * clue.cells.len() <= MOST_CELLS_ALIKE
        };
        match kinds.iter_mut().find(is_like) {
            Some(kind) => kind.push(clue.clone()),
            None => kinds.push(vec![clue.clone()]),
        }
    }
    for clues in kinds.into_iter().filter(|kind| kind.len() > 1) {
        let supported = at_the_start(geometry, &clues[0]);
        if supported.contains(&Digits::NONE) {
            continue;
        }
        let remove = clues
            .iter()
            .flat_map(|clue| clue.unsupported(board, &supported));
        let remove = remove.sorted().dedup().collect();
        let because = clues.iter().flat_map(|clue| clue.dead_end(geometry).uses());
        scan.report(Finding::removing(
            remove,
            because.sorted().dedup(),
            Alike(clues),
        ))?;
    }
    Flow::Continue(())
}

fn empty_grid(geometry: &Geometry, clue: &Clue) -> Domains {
    Domains::from_elem(geometry.all_digits(), clue.cells.len())
}

fn at_the_start(geometry: &Geometry, clue: &Clue) -> Domains {
    clue.ways(geometry, &empty_grid(geometry, clue)).supported
}

/// Clues with one demand, which lose the same digits whatever else is on the grid.
struct Alike(Vec<Arc<Clue>>);

impl Alike {
    /// Each clue with its share of the step's removals, if it has one.
    fn shares(&self, geometry: &Geometry, step: &Finding) -> Vec<(&Clue, Vec<Cand>)> {
        let (supported, mut left) = (at_the_start(geometry, &self.0[0]), step.remove.clone());
        let mut shares = Vec::new();
        for clue in &self.0 {
            let is_own = |cand: &mut Cand| {
                clue.index(cand.cell)
                    .is_some_and(|at| !supported[at].contains(cand.digit))
            };
            shares.push((&**clue, left.extract_if(.., is_own).collect_vec()));
        }
        shares.retain(|share| !share.1.is_empty());
        shares
    }
}

impl Reason for Alike {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let shares = self.shares(geometry, step);
        let first = shares[0].0;
        let in_first = |(clue, cands): &(&Clue, Vec<Cand>)| {
            let moved =
                |cand: &Cand| Some(Cand::new(first.cells[clue.index(cand.cell)?], cand.digit));
            cands.iter().filter_map(moved).collect_vec()
        };
        let remove = shares
            .iter()
            .flat_map(in_first)
            .sorted()
            .dedup()
            .collect_vec();
        let mut text = first
            .speaker(geometry, &empty_grid(geometry, first))
            .narrowing(&remove)
            .text();
        let place = |clue: &Clue| match (
            &clue.demand,
            clue.cells.iter().map(|&cell: &CellId| words.cell(cell)),
        ) {
            (Demand::Ties(_) | Demand::Sum { .. }, mut cells) => cells.join("/"),
            _ => clue.name(geometry),
        };
        if shares.len() > 1 {
            let others = Words::list(shares[1..].iter().map(|share| place(share.0)), "and");
            text = format!("{text}. The same goes for {others}");
        }
        let mut telling = Telling::new(text, "");
        for (clue, _) in shares {
            clue.light(geometry, &mut telling);
            telling.cells.extend(&clue.cells);
        }
        telling
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let shares = self.shares(board.geometry(), step).into_iter();
        Some(
            (shares
                .flat_map(|(clue, cands)| refute_each(&cands, &clue.dead_end(board.geometry()))))
            .collect(),
        )
    }

    fn holds(&self, _: &Board<'_>, _: &Finding) -> Option<bool> {
        Some(true)
    }

    fn words(&self, step: &Finding) -> usize {
        self.0[0].words() + 10 + step.remove.len().min(20)
    }
}
