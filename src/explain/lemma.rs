//! Facts that steps lean on. The first step to need one tells and proves it, and later ones cite it.

use std::convert::Infallible;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::proof::{Fact, NamedFact, Proof};
use crate::puzzle::{Constraint, Geometry};

/// A fact, with its proof and its words. A finding's `because` covers those of its lemmas.
#[derive(Clone)]
pub(crate) struct Lemma {
    pub(crate) fact: Fact,
    /// It leaves the fact established and the candidates as they were.
    pub(crate) proof: Proof,
    /// The fact, to go inside a sentence: "r1c1 + r1c2 = 7".
    pub(crate) statement: String,
    /// From a capital, the words that lead up to the statement: "Row 1 adds up to 45, ..., so".
    pub(crate) reason: String,
}

/// The names of the facts that the steps so far have established.
#[derive(Default)]
pub(crate) struct Notebook(FxHashMap<Fact, String>);

/// What a step's lemmas add to it.
#[derive(Default)]
pub(super) struct Preface {
    /// Whole sentences, each with a space after it.
    pub(super) text: String,
    pub(super) proof: Proof,
    pub(super) facts: Vec<NamedFact>,
    pub(super) cites: Vec<String>,
}

impl Notebook {
    pub(super) fn preface(&mut self, geometry: &Geometry, lemmas: Vec<Lemma>) -> Preface {
        let mut preface = Preface::default();
        for lemma in lemmas.into_iter().unique_by(|lemma| lemma.fact.clone()) {
            if let Some(name) = self.0.get(&lemma.fact) {
                preface.text += &format!("By fact {name}, {}. ", lemma.statement);
                preface.cites.push(name.clone());
                continue;
            }
            let name = name(self.0.len());
            preface.text += &format!("{} {} (fact {name}). ", lemma.reason, lemma.statement);
            preface.proof.extend(lemma.proof);
            let cell = |subject| match subject {
                Constraint::Cell(cell) => Some(geometry.cell(cell)),
                _ => None,
            };
            let Ok(claim) = (lemma.fact)
                .translate::<_, Infallible>(&|&cell| Ok(geometry.constraint_name(cell)));
            preface.facts.push(NamedFact {
                name: name.clone(),
                text: lemma.statement,
                cells: lemma
                    .fact
                    .subjects()
                    .into_iter()
                    .filter_map(cell)
                    .unique()
                    .collect(),
                claim,
            });
            self.0.insert(lemma.fact, name);
        }
        preface
    }
}

/// A to Z, then A2 to Z2 and so on.
fn name(index: usize) -> String {
    let letter = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => letter.into(),
        round => format!("{letter}{}", round + 1),
    }
}
