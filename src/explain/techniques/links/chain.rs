//! A found chain: its links, its words and its proof.

use itertools::Itertools;

use super::link::{Link, Node, Origin};
use super::phrases::Phrases;
use crate::explain::{Board, Finding, Reason, Telling, Words, cost};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, Geometry};

/// The proof that one candidate is false, by following links from it.
pub(super) struct Refutation<'a> {
    geometry: &'a Geometry,
    assumed: Cand,
    /// What the proof has removed, apart from the rivals of `assumed`.
    gone: Vec<Cand>,
    proof: &'a mut Proof,
}

impl<'a> Refutation<'a> {
    pub(super) fn assume(
        geometry: &'a Geometry,
        assumed: Cand,
        gone: &[Cand],
        proof: &'a mut Proof,
    ) -> Self {
        proof.push(Inference::Assume(assumed));
        Self {
            geometry,
            assumed,
            gone: gone.to_vec(),
            proof,
        }
    }

    /// Follows links whose first node is false, to remove `goal`, which their last node rules out.
    /// Says whether that met the assumption itself, and so ended the refutation.
    pub(super) fn follow(&mut self, links: &[Link], goal: Cand) -> bool {
        let goals = [goal];
        for (index, link) in links.iter().enumerate() {
            let next = links.get(index + 1).map_or(&goals[..], Link::off);
            if next.contains(&self.assumed) {
                self.proof.push(link.broken(self.geometry));
                return true;
            }
            for &cand in next {
                if !self.geometry.conflict(cand, self.assumed) && !self.gone.contains(&cand) {
                    let broken = link.broken(self.geometry);
                    self.proof.extend([Inference::Assume(cand), broken]);
                    self.gone.push(cand);
                }
            }
        }
        false
    }
}

/// Strong links, each weakly linked to the next.
pub(crate) struct Chain {
    pub(crate) links: Vec<Link>,
    /// Whether the last is also weakly linked to the first.
    pub(crate) is_loop: bool,
}

impl Chain {
    pub(crate) fn removing(self, geometry: &Geometry, remove: Vec<Cand>) -> Finding {
        let because = self.links.iter().flat_map(|link| link.because(geometry));
        Finding::removing(remove, because.sorted().dedup().collect_vec(), self)
    }

    /// The open chain whose ends both rule out `victim`. A loop is cut where that holds.
    fn against(&self, geometry: &Geometry, victim: Cand) -> Option<Vec<Link>> {
        let aim = |mut links: Vec<Link>| {
            let last = links.len() - 1;
            links[0] = (links[0].clone().reversed())
                .aimed_at(geometry, victim)?
                .reversed();
            links[last] = links[last].aimed_at(geometry, victim)?;
            Some(links)
        };
        let count = self.links.len();
        let cut = |start: usize, length: usize| {
            let links = self.links.iter().cycle().skip(start);
            aim(links.take(length).cloned().collect())
        };
        if !self.is_loop {
            return cut(0, count);
        }
        // A digit that is locked in a set needs that set at both ends.
        (count..=count + 1).find_map(|length| (0..count).find_map(|start| cut(start, length)))
    }

    /// The pairs of ends that the removals need, each with its removals.
    fn ends(&self, geometry: &Geometry, remove: &[Cand]) -> Vec<([Node; 2], Vec<Cand>)> {
        let mut groups: Vec<([Node; 2], Vec<Cand>)> = Vec::new();
        for &victim in remove {
            let Some(links) = self.against(geometry, victim) else {
                continue;
            };
            let ends = [links[0].off().into(), links[links.len() - 1].on().into()];
            match groups.iter_mut().find(|group| group.0 == ends) {
                Some(group) => group.1.push(victim),
                None => groups.push((ends, vec![victim])),
            }
        }
        groups
    }
}

impl Reason for Chain {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, say) = (board.geometry(), Phrases::new(board));
        let aimed = (!self.is_loop)
            .then(|| self.against(geometry, step.remove[0]))
            .flatten();
        let links = aimed.as_deref().unwrap_or(&self.links);
        let (start, end) = (links[0].off(), links[links.len() - 1].on());
        let ends = self.ends(geometry, &step.remove);

        let opening = format!("If {}, by this chain {}", say.off(start), say.on(end));
        let mut telling = if self.is_loop {
            let closed = format!("and that in turn that {}", say.off(start));
            Telling::new(
                format!("{opening}, {closed}. This loop can be cut open between any two links"),
                "of the two ends at each cut one is true",
            )
        } else if ends.len() > 1 {
            Telling::new(
                format!("{opening}. The sets at the ends hold other digits too"),
                "the last lines below each give an either-or",
            )
        } else if start == end {
            Telling::new(opening + " after all", "that is true either way")
        } else if start[0].digit == end[0].digit {
            let digit = board.words().digit(start[0].digit);
            let all = if start.len() + end.len() == 2 {
                "both"
            } else {
                "them all"
            };
            Telling::new(opening, format!("a cell that sees {all} is not {digit}"))
        } else {
            Telling::new(opening, "what both rule out is false")
        };
        say.links(&mut telling, 0, None, links);
        if self.is_loop {
            telling.link(geometry, end, start, false);
        }
        if self.is_loop || ends.len() > 1 {
            for (index, ([a, b], victims)) in ends.iter().enumerate() {
                let text = format!(
                    "{} {}, which rules out {}.",
                    if index == 0 { "So" } else { "Also" },
                    say.either(a, b),
                    say.cands(victims)
                );
                telling.line(geometry, 0, Words::capital(&text), &[], victims);
            }
        }
        let closing = if self.is_loop { " - loop" } else { "" };
        let (chain, removals) = (say.eureka(links), say.eureka_removals(&step.remove));
        telling.notation = Some(format!("{chain}{closing} => {removals}"));
        telling
    }

    fn words(&self, step: &Finding) -> usize {
        let link = |link: &Link| match link.origin {
            Origin::Constraint(Constraint::Cell(_)) => 9,
            Origin::Constraint(_) => 8 + 2 * (link.off().len() + link.on().len()),
            Origin::Set(..) => 13 + 2 * (link.off().len() + link.on().len()),
        };
        let cuts = if self.is_loop {
            20 + 14 * step.remove.len().min(self.links.len())
        } else {
            0
        };
        cost::STEP + 8 + cuts + self.links.iter().map(link).sum::<usize>()
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (geometry, mut proof) = (board.geometry(), Vec::new());
        for (index, &victim) in step.remove.iter().enumerate() {
            let links = self.against(geometry, victim)?;
            Refutation::assume(geometry, victim, &step.remove[..index], &mut proof)
                .follow(&links, victim);
        }
        Some(proof)
    }
}
