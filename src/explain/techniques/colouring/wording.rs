//! A colouring in words.

use itertools::Itertools;

use super::cluster::Cluster;
use crate::explain::{Board, Finding, Reason, Telling, Words};
use crate::puzzle::{Cand, CellId, Constraint};

/// Why the colours remove something. Green is the first cluster's leading colour.
pub(super) enum Argument {
    /// Green and blue both rule the candidates out.
    Trap,
    /// These two greens exclude each other.
    Clash([Cand; 2]),
    /// Green rules out all of the cell's candidates.
    Emptied(CellId),
    /// A blue sees a yellow, so green or orange is true.
    Bridge([Cand; 2]),
    /// A green sees an orange, and a green sees a yellow.
    SeesBoth([[Cand; 2]; 2]),
}

/// One or two clusters, each with its leading colour.
pub(super) struct Colouring {
    pub(super) first: (Cluster, usize),
    pub(super) second: Option<(Cluster, usize)>,
    pub(super) argument: Argument,
}

impl Colouring {
    fn clusters(&self) -> impl Iterator<Item = &(Cluster, usize)> {
        std::iter::once(&self.first).chain(&self.second)
    }

    pub(super) fn finding(self, remove: Vec<Cand>) -> Finding {
        let mut because = self
            .clusters()
            .flat_map(|(cluster, _)| cluster.links())
            .collect_vec();
        if let Argument::Emptied(cell) = self.argument {
            because.push(Constraint::Cell(cell));
        }
        Finding::removing(remove, because, self)
    }
}

/// "In each of row 1 and box 5, 7 has two places", and the like for cells.
fn links(words: Words<'_>, cluster: &Cluster) -> String {
    let houses = cluster.links().filter_map(|link| match link {
        Constraint::Digit(house, digit) => Some((digit, house)),
        _ => None,
    });
    let mut facts = Vec::new();
    for (digit, group) in &houses.sorted().chunk_by(|link| link.0) {
        let houses = group.map(|link| link.1).collect_vec();
        let each = if houses.len() > 1 { "each of " } else { "" };
        facts.push(format!(
            "{} has two places in {each}{}",
            words.digit(digit),
            words.houses(houses)
        ));
    }
    let cells = cluster.links().filter_map(|link| match link {
        Constraint::Cell(cell) => Some(cell),
        _ => None,
    });
    match &cells.sorted().collect_vec()[..] {
        [] => {}
        &[cell] => facts.push(format!("{} has two candidates", words.cell(cell))),
        cells => facts.push(format!(
            "{} have two candidates each",
            words.cells(cells.iter().copied())
        )),
    }
    facts.join("; ")
}

impl Reason for Colouring {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let is_medusa = self.first.0.has_several_digits()
            || step
                .remove
                .iter()
                .any(|cand| cand.digit != self.first.0.0[0].cand.digit);
        let name = |cand: Cand| match is_medusa {
            true => format!("{} in {}", words.digit(cand.digit), words.cell(cand.cell)),
            false => words.cell(cand.cell).to_string(),
        };
        let mut telling = Telling::default();
        for ((cluster, leading), [own, opposite]) in self
            .clusters()
            .zip([["green", "blue"], ["orange", "yellow"]])
        {
            let list = |colour: usize| Words::list(cluster.cands(colour).sorted().map(name), "and");
            telling.observation += &format!(
                "{}. Give each such pair opposite colours: {own} for {}; {opposite} for {}. ",
                links(words, cluster),
                list(*leading),
                list(1 - leading),
            );
            telling = telling
                .candidates(cluster.cands(*leading))
                .others(cluster.cands(1 - leading));
            for node in &cluster.0 {
                if let Some((parent, _)) = node.parent {
                    telling.link(geometry, &[cluster.0[parent].cand], &[node.cand], true);
                }
            }
        }
        let digit = words.digit(step.remove[0].digit);
        let green_is_false = || "green is false".to_string();
        let (fact, inference) = match self.argument {
            Argument::Trap if is_medusa => (
                String::new(),
                "a candidate that both colours rule out is false".into(),
            ),
            Argument::Trap => (
                String::new(),
                format!("a cell that sees both colours is not {digit}"),
            ),
            Argument::Clash([a, b]) => (
                format!(
                    ". But {} and {} are both green and rule each other out",
                    name(a),
                    name(b)
                ),
                green_is_false(),
            ),
            Argument::Emptied(cell) => {
                telling.cells.push(cell);
                (
                    format!(
                        ". But green would rule out every candidate of {}",
                        words.cell(cell)
                    ),
                    green_is_false(),
                )
            }
            Argument::Bridge([blue, yellow]) => (
                format!(". Blue {} sees yellow {}", name(blue), name(yellow)),
                format!("green or orange is true, and a cell that sees both is not {digit}"),
            ),
            Argument::SeesBoth([[a, orange], [b, yellow]]) => (
                format!(
                    ". But green {} sees orange {}, and green {} sees yellow {}",
                    name(a),
                    name(orange),
                    name(b),
                    name(yellow)
                ),
                green_is_false(),
            ),
        };
        telling.observation += match self.second {
            None => "One colour is all true and the other all false",
            Some(_) => "In each group one colour is all true and the other all false",
        };
        telling.observation += &fact;
        telling.inference = inference;
        telling
    }
}
