//! A diagnosis in words.

use std::fmt;

use itertools::Itertools;

use super::dead_end;
use crate::base::Arranged;
use crate::diagnose::{
    Ambiguity, Conflict, Diagnosis, Redundancy, Repair, RepairKind, shortfall, tell_candidates,
};
use crate::explain::{Board, Words};
use crate::puzzle::{Candidate, Cell, RuleKind, Symmetry};
use crate::render::document::{Document, Medium, Prose, Suggestion};
use crate::render::marked::{self, Tone};
use crate::render::prose;

/// The most repairs of one sort that the prose shows. The JSON has all.
const SHOWN: usize = 4;

/// Longer lists of clues are left to the picture.
const LISTED: usize = 10;

/// "one given", "12 givens".
fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        Words::number(count),
        if count == 1 { "" } else { "s" }
    )
}

fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// A diagnosis on its way into a document.
struct Page<'a> {
    report: &'a Diagnosis,
    document: Document,
}

impl Prose for Diagnosis {
    fn document(&self, medium: Medium) -> Document {
        let mut page = Page {
            report: self,
            document: Document::new(medium),
        };
        if self.has_unread_rules && self.ambiguity.is_some() {
            page.say("Some of this puzzle's rules may be in its words or drawings, which were not read. The other rules alone leave several solutions, so nothing shows that the puzzle is at fault.");
            prose::rules(&mut page.document, &self.definition, |_| true);
            return page.document;
        }
        if self.has_unread_rules {
            page.say("Some of this puzzle's rules may be in its words or drawings, which were not read. What follows is about the other rules alone.");
        }
        page.mistakes();
        self.conflict
            .iter()
            .for_each(|conflict| page.conflict(conflict));
        self.ambiguity
            .iter()
            .for_each(|ambiguity| page.ambiguity(ambiguity));
        self.redundancy
            .iter()
            .for_each(|redundancy| page.redundancy(redundancy));
        match (self.complete, page.document.sections.is_empty()) {
            (true, _) => {}
            (false, true) => page.say("Time ran out before this puzzle's solutions were counted."),
            (false, false) => page.say("Time ran out, so this diagnosis is not complete."),
        }
        prose::rules(&mut page.document, &self.definition, |_| true);
        page.document
    }
}

impl Page<'_> {
    fn say(&mut self, text: &str) {
        self.document.say(text);
    }

    fn draw(&mut self, digits: &[u8], cells: &[Cell], tone: Tone) {
        self.document
            .grid(&self.report.definition, digits, cells, tone);
    }

    fn given_count(&self) -> usize {
        self.report
            .puzzle
            .digits()
            .iter()
            .filter(|&&digit| digit != 0)
            .count()
    }

    fn mistakes(&mut self) {
        let puzzle = &self.report.definition;
        let (Some(mistakes), Some(position)) = (&self.report.mistakes, &self.report.position)
        else {
            return;
        };
        if mistakes.is_empty() {
            return self.say("Your entries and marks hold no mistake.");
        }
        let (count, told) = (
            counted(mistakes.count(), "mistake"),
            mistakes.tell(puzzle.geometry()),
        );
        self.say(&format!("Your position has {count}. {told}"));
        self.document.suggest(Suggestion::FindMistake);
        self.draw(&position.filled(puzzle), &mistakes.cells(), Tone::Fault);
    }

    /// Some givens or exclusions, and some rules, in one list.
    fn clues(&self, candidates: &[Candidate], are_excluded: bool, rules: &[usize]) -> String {
        let (puzzle, marked) = (
            &self.report.definition,
            marked::adjective(self.document.screen()),
        );
        let mut parts = match (candidates.len(), are_excluded) {
            (0, _) => Vec::new(),
            (..=LISTED, true) => vec![format!(
                "the lack of {}",
                Words::list(tell_candidates(puzzle.geometry(), candidates), "and")
            )],
            (..=LISTED, false) => tell_candidates(puzzle.geometry(), candidates)
                .map(|told| format!("the {told}"))
                .collect(),
            (count, true) => vec![format!("{count} candidates that the {marked} cells lack")],
            (count, false) => vec![format!("the {count} {marked} givens")],
        };
        parts.extend(
            rules
                .iter()
                .take(LISTED)
                .map(|&rule| puzzle.rules()[rule].to_string()),
        );
        if rules.len() > LISTED {
            parts.push(counted(rules.len() - LISTED, "more rule"));
        }
        Words::list(parts, "and")
    }

    fn conflict(&mut self, conflict: &Conflict) {
        let (report, puzzle) = (self.report, &self.report.definition);
        let clues = self.clues(
            &conflict.clues,
            puzzle.restrictions().is_some(),
            &conflict.rules,
        );
        let count = conflict.clues.len() + conflict.rules.len();
        let noun = if conflict.rules.is_empty() && puzzle.restrictions().is_none() {
            "given"
        } else {
            "clue"
        };
        let cause = match count {
            0 => "No grid of this shape can be filled, whatever the givens.".into(),
            1 => format!(
                "{} cannot be met, even in an empty grid.",
                Words::capital(&clues)
            ),
            2 => format!("{} cannot both be right.", Words::capital(&clues)),
            _ => format!(
                "These {} cannot all be right, whatever the others are: {clues}.",
                counted(count, noun)
            ),
        };
        self.say(&format!("This puzzle has no solution. {cause}"));
        self.stray_cages();
        let mut cells = cells_of(&conflict.clues);
        if let [rule] = conflict.rules[..] {
            cells.extend(&puzzle.rules()[rule].cells);
        }
        self.draw(puzzle.given_digits(), &cells, Tone::Fault);
        match &conflict.steps[..] {
            [step] if step.lines.is_empty() => self.say(&step.text),
            steps => dead_end::steps(&mut self.document, Board::new(puzzle, None), steps, false),
        }
        let amendments = report
            .amendments
            .iter()
            .map(|amendment| amendment.text.clone());
        self.list(
            "Each of these changes to a clue leaves exactly one solution:",
            amendments.collect(),
        );
        self.slips();
        dead_end::likely_entries(&mut self.document, puzzle, &conflict.likely_entries);
        if report.repairs.is_empty() && report.amendments.is_empty() && report.complete {
            self.say(match report.repairs_complete {
                true => "No single copying slip explains it. Check the clues above against your source.",
                false => "A short search found no change that leaves exactly one solution. Check the clues above against your source.",
            });
        }
    }

    /// Cages may overlap or leave gaps, but a few such cells in a broken killer are a likely slip.
    fn stray_cages(&mut self) {
        let puzzle = &self.report.definition;
        let cages = puzzle
            .rules()
            .iter()
            .filter(|rule| rule.kind == RuleKind::Cage);
        let caged = cages.flat_map(|cage| &cage.cells).counts();
        let faults = [(2..=usize::MAX, "more than one cage"), (0..=0, "no cage")];
        for (times, place) in faults {
            let mut cells = puzzle.cells();
            cells.retain(|cell| times.contains(caged.get(cell).unwrap_or(&0)));
            if (1..=SHOWN).contains(&cells.len()) {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                let cells = Words::list(cells.iter().map(Cell::to_string), "and");
                self.say(&format!(
                    "Check the cages' cells: {cells} {verb} in {place}."
                ));
            }
        }
    }

    /// A title over the first few items.
    fn list(&mut self, title: &str, items: Vec<String>) {
        if items.is_empty() {
            return;
        }
        let rest = items.len().saturating_sub(SHOWN);
        let more = (rest > 0).then(|| format!("And {} more.", Words::number(rest)));
        if rest > 0 {
            self.document.suggest(Suggestion::WholeLists);
        }
        self.document.heading(title);
        self.document
            .items(items.into_iter().take(SHOWN).chain(more));
    }

    /// Whether a repair makes the pattern of givens symmetric: a strong sign that it is the one.
    fn restores_symmetry(&self, repair: &Repair) -> bool {
        self.report.symmetry == Symmetry::None && repair.symmetry != Symmetry::None
    }

    fn item(&self, repair: &Repair) -> String {
        let note = match repair.symmetry {
            symmetry if self.restores_symmetry(repair) => {
                format!(" That gives the pattern {symmetry}.")
            }
            Symmetry::None => String::new(),
            symmetry if repair.kind == RepairKind::Add => format!(" That keeps the {symmetry}."),
            _ => String::new(),
        };
        format!("{}{note}", repair.text)
    }

    fn slips(&mut self) {
        let is_slip = |repair: &&Repair| {
            repair.kind != RepairKind::Add
                || repair.add.len() == 1 && self.restores_symmetry(repair)
        };
        let slips = self.report.repairs.iter().filter(is_slip);
        let slips = slips
            .arranged_by_key(|repair| !self.restores_symmetry(repair))
            .collect_vec();
        let title = match slips.len() {
            1 => "If it was miscopied, this repair leaves exactly one solution:",
            _ => "If it was miscopied, each of these repairs leaves exactly one solution:",
        };
        self.list(
            title,
            slips.iter().map(|repair| self.item(repair)).collect(),
        );
        if let Some(best) = slips.first() {
            let which = if slips.len() == 1 { "it" } else { "the first" };
            self.say(&format!("With {which}, the givens are:"));
            self.document.code(&best.puzzle);
        }
    }

    fn ambiguity(&mut self, ambiguity: &Ambiguity) {
        let (puzzle, marked) = (
            &self.report.definition,
            marked::adjective(self.document.screen()),
        );
        let bound = if ambiguity.exact { "" } else { "at least " };
        let cause = shortfall(puzzle)
            .map(|cause| format!(" {cause}"))
            .unwrap_or_default();
        self.say(&format!(
            "This puzzle has {bound}{} solutions.{cause}",
            ambiguity.count
        ));

        let are_all = ambiguity.exact && ambiguity.count == 2u8.into();
        let smallest = match (are_all, ambiguity.swap_smallest) {
            (true, _) => "They differ only in",
            (false, true) => "No two are closer than these, which differ in",
            (false, false) => "The closest two found differ in",
        };
        let cells = counted(ambiguity.swap.len(), &format!("{marked} cell"));
        self.say(&format!("{smallest} the {cells}: {}.", ambiguity.swap_text));
        let solutions = ambiguity.solutions.each_ref().map(|grid| grid.digits());
        self.document.pair(puzzle, solutions, &ambiguity.swap);

        let (open, blank) = (
            ambiguity.open_cells.len(),
            ambiguity.common.digits().len() - self.given_count(),
        );
        if open == blank {
            self.say("No blank cell is the same in all solutions.");
        } else if open > ambiguity.swap.len() && self.report.complete {
            self.say(&format!("Of the {blank} blank cells, {open} are open. The rest are the same in all solutions:"));
            self.draw(ambiguity.common.digits(), &[], Tone::Notice);
        }
        self.slips();
        self.additions(ambiguity);
    }

    fn additions(&mut self, ambiguity: &Ambiguity) {
        let all = self
            .report
            .repairs
            .iter()
            .filter(|repair| repair.kind == RepairKind::Add)
            .collect_vec();
        let Some(fewest) = all.first().map(|repair| repair.add.len()) else {
            return;
        };
        let (least, larger): (Vec<&Repair>, Vec<&Repair>) =
            all.iter().partition(|repair| repair.add.len() == fewest);
        let givens = Words::capital(&counted(fewest, "more given"));
        let title = match (fewest, ambiguity.additions_proved) {
            (1, _) if least.len() > 1 => format!("{givens} makes it unique. Any of these will do:"),
            (1, _) => format!("{givens} makes it unique:"),
            (_, true) => format!("{givens} make it unique, and it is proved that fewer cannot:"),
            (_, false) => format!(
                "{givens} make it unique. That is not proved the fewest, but it takes at least {}:",
                Words::number(ambiguity.least_additions)
            ),
        };
        self.list(
            &title,
            least.iter().map(|repair| self.item(repair)).collect(),
        );
        let title = format!("To keep the {} of the givens:", self.report.symmetry);
        self.list(
            &title,
            larger.iter().map(|repair| repair.text.clone()).collect(),
        );
    }

    fn redundancy(&mut self, redundancy: &Redundancy) {
        let (report, count) = (
            self.report,
            redundancy.givens.len() + redundancy.rules.len(),
        );
        let pattern = match self.given_count() {
            0 => "It has no givens.".into(),
            count => format!(
                "It has {}, with {}.",
                counted(count, "given"),
                report.symmetry
            ),
        };
        self.say(&format!(
            "This puzzle is proper: it has exactly one solution. {pattern}"
        ));
        let noun = if report.definition.rules().is_empty() {
            "given"
        } else {
            "clue"
        };
        if redundancy.minimal && (self.given_count() > 0 || noun == "clue") {
            self.say(&format!(
                "It is minimal: without any one {noun} it would have more solutions."
            ));
        }
        if count == 0 {
            return;
        }
        let spare = self.clues(&redundancy.givens, false, &redundancy.rules);
        self.say(&match count {
            1 => format!("It is not minimal: it would still have one solution without {spare}."),
            _ => format!("It is not minimal. It can spare any one of {}, though perhaps not two together: {spare}.", counted(count, noun)),
        });
        if !redundancy.givens.is_empty() {
            self.draw(
                report.puzzle.digits(),
                &cells_of(&redundancy.givens),
                Tone::Notice,
            );
            let is_symmetric = report.symmetry != Symmetry::None;
            self.document.suggest(Suggestion::Minimize { is_symmetric });
        }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
