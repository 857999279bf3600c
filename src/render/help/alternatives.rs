//! Every step from one position, in words: one for each conclusion, from the simplest.

use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::diagnose::Alternatives;
use crate::explain::{Board, Words};
use crate::proof::Step;
use crate::puzzle::Status;
use crate::render::document::{Document, Medium, Prose, Suggestion};
use crate::render::prose;

/// Further conclusions get a line each.
const MOST_TOLD: usize = 12;
const MOST_LISTED: usize = 40;
/// The most other techniques that are named for one conclusion.
const MOST_NAMED: usize = 4;

/// The steps that conclude something which no simpler step does.
fn leading(steps: &[Step]) -> Vec<&Step> {
    let mut seen = FxHashSet::default();
    let is_news = |step: &&Step| {
        let placed = step.place.iter().map(|&cand| (cand, true));
        let all = placed.chain(step.remove.iter().map(|&cand| (cand, false)));
        all.filter(|&conclusion| seen.insert(conclusion)).count() > 0 || step.contradiction
    };
    steps.iter().filter(is_news).collect()
}

impl Prose for Alternatives {
    fn document(&self, medium: Medium) -> Document {
        let board = Board::new(&self.definition, self.position.as_ref());
        let mut document = Document::new(medium);
        let leading = leading(&self.steps);
        if self.status == Status::None {
            document.say("This puzzle has no solution, so anything follows from it. Only the simplest steps are listed.");
            document.suggest(Suggestion::Repair);
        } else if self.is_dead_end {
            document.say("This position holds a mistake, so anything follows from it. Only the simplest steps are listed.");
            document.suggest(Suggestion::FindMistake);
        }
        document.say(match (self.steps.len(), leading.len()) {
            (0, _) => "None of the chosen techniques applies here.".into(),
            (1, _) => "One step can be taken from here.".into(),
            (all, own) if all == own => {
                format!("Each of these {all} steps can be taken from here.")
            }
            (all, 1) => format!(
                "{all} steps can be taken from here. The simplest one reaches all their conclusions."
            ),
            (all, own) => format!(
                "{all} steps can be taken from here. These {own} simplest ones reach all their conclusions."
            ),
        });
        let (told, rest) = leading.split_at(leading.len().min(MOST_TOLD));
        prose::rules_of_steps(&mut document, &self.definition, told.iter().copied());
        for (step, number) in told.iter().zip(1..) {
            prose::titled_step(
                &mut document,
                &board,
                step,
                &format!("{number}. {}", step.name),
            );
            let is_alike = |other: &&Step| {
                (&other.place, &other.remove) == (&step.place, &step.remove)
                    && other.name != step.name
            };
            let others = self
                .steps
                .iter()
                .filter(is_alike)
                .map(|other| other.name)
                .unique();
            let others = others.take(MOST_NAMED).join(", ");
            if !others.is_empty() {
                document.say(format!("The same follows by: {others}."));
            }
        }
        if !rest.is_empty() {
            document.heading("In short, the harder ones:");
            let line =
                |step: &&Step| format!("{}: {}.", step.name, board.words().conclusion_of(step));
            let more = (rest.len() > MOST_LISTED)
                .then(|| format!("And {} more.", Words::number(rest.len() - MOST_LISTED)));
            document.items(rest.iter().take(MOST_LISTED).map(line).chain(more));
        }
        if told.len() < self.steps.len() {
            document.suggest(Suggestion::WholeLists);
        }
        if !self.complete {
            document.say("Time ran out, so there may be more.");
        }
        document
    }
}

impl fmt::Display for Alternatives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.document(Medium::PLAIN).fmt(f)
    }
}
