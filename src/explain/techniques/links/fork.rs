//! One chain from each candidate of a constraint, all of which rule out the same thing.

use itertools::Itertools;

use super::Link;
use super::chain::Refutation;
use super::phrases::Phrases;
use crate::explain::{Board, Finding, Reason, Telling, Words, cost};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, Geometry};

/// A candidate, and the links that follow if it is true. With none it rules out enough by itself.
pub(crate) struct Case {
    pub(crate) cand: Cand,
    pub(crate) links: Vec<Link>,
}

impl Case {
    fn against(&self, geometry: &Geometry, victim: Cand) -> Option<Vec<Link>> {
        let mut links = self.links.clone();
        if let Some(last) = links.last_mut() {
            *last = last.aimed_at(geometry, victim)?;
        }
        Some(links)
    }
}

pub(crate) struct Fork {
    pub(crate) stem: Constraint,
    pub(crate) cases: Vec<Case>,
}

impl Fork {
    pub(crate) fn removing(self, geometry: &Geometry, remove: Vec<Cand>) -> Finding {
        let links = self.cases.iter().flat_map(|case| &case.links);
        let because = links
            .flat_map(|link| link.because(geometry))
            .chain([self.stem]);
        Finding::removing(remove, because.sorted().dedup().collect_vec(), self)
    }

    /// The earlier case that ends with the most of a case's links, and how many that leaves.
    fn joins(&self, index: usize) -> Option<(usize, Cand)> {
        let links = &self.cases[index].links;
        (1..links.len()).find_map(|own| {
            let mut earlier = self.cases[..index].iter();
            let joined = earlier.find(|case| case.links.ends_with(&links[own..]))?;
            Some((own, joined.cand))
        })
    }
}

impl Reason for Fork {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words, say) = (board.geometry(), board.words(), Phrases::new(board));
        let cands = self.cases.iter().map(|case| case.cand);
        let (options, house) = match self.stem {
            Constraint::Digit(house, digit) => {
                let cells = words.any_cell(cands.clone().map(|cand| cand.cell));
                let (name, digit) = (words.house(house), words.digit(digit));
                (format!("In {name}, {digit} goes in {cells}"), Some(house))
            }
            _ => {
                let digits = words.any_digit(cands.clone().map(|cand| cand.digit).collect());
                (
                    format!("{} is {digits}", words.cell(self.cases[0].cand.cell)),
                    None,
                )
            }
        };
        let count = Words::number(self.cases.len());
        let mut telling = Telling::new(format!("{options}, and the {count} cases below agree"), "")
            .houses(house)
            .candidates(cands);

        let (victims, mut notation) = (say.cands(&step.remove), Vec::new());
        for (index, case) in self.cases.iter().enumerate() {
            let (cand, assumed) = ([case.cand], words.equals(case.cand));
            let links = case.against(geometry, step.remove[0]).unwrap_or_default();
            if links.is_empty() {
                let text = format!("If {assumed}, that rules out {victims} at once.");
                telling.line(geometry, 0, text, &cand, &step.remove);
                notation.push(say.eureka_node(&cand));
                continue;
            }
            notation.push(format!(
                "{} - {}",
                say.eureka_node(&cand),
                say.eureka(&links)
            ));
            telling.line(geometry, 0, format!("Suppose {assumed}."), &cand, &[]);
            let (own, ending) = match self.joins(index) {
                Some((own, earlier)) => {
                    telling.link(geometry, links[own - 1].on(), links[own].off(), false);
                    let (next, earlier) = (say.off(links[own].off()), words.equals(earlier));
                    (
                        own,
                        format!("Then {next}, and the rest is as for {earlier}."),
                    )
                }
                None => (links.len(), format!("That rules out {victims}.")),
            };
            say.links(&mut telling, 1, Some(&cand), &links[..own]);
            telling.line(geometry, 1, ending, &[], &step.remove);
        }
        let removals = say.eureka_removals(&step.remove);
        telling.notation = Some(format!("{} => {removals}", notation.join(" || ")));
        telling
    }

    fn words(&self, _: &Finding) -> usize {
        let cases = self.cases.iter().map(|case| 11 + 12 * case.links.len());
        cost::STEP + 10 + cases.sum::<usize>()
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (geometry, mut proof) = (board.geometry(), Vec::new());
        'victims: for (index, &victim) in step.remove.iter().enumerate() {
            let mut refutation =
                Refutation::assume(geometry, victim, &step.remove[..index], &mut proof);
            for case in &self.cases {
                let links = case.against(geometry, victim)?.into_iter();
                if refutation.follow(&links.rev().map(Link::reversed).collect_vec(), case.cand) {
                    continue 'victims;
                }
            }
            proof.push(Inference::Empty(self.stem));
        }
        Some(proof)
    }
}
