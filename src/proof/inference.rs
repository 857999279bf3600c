//! The language of proofs.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::fact::{Fact, weighted};
use crate::puzzle::{Cand, Constraint};

/// Inferences in order. An assumption opens a branch, and the next contradiction closes it.
pub(crate) type Proof = Vec<Inference>;

/// One move of a proof, over candidates `C` and constraints `K`: indices inside the crate, and
/// coordinates and names in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Inference<C = Cand, K = Constraint> {
    /// The constraint has this candidate alone, so it is placed.
    Forced { candidate: C, by: K },
    /// The constraint has no candidate: a contradiction.
    Empty(K),
    /// Each `base` takes one candidate, each `cover` at most one, and every candidate lies in at
    /// least as many covers as bases. So one whose excess is more than the number of spare covers
    /// is false, and fewer covers than bases are a contradiction.
    Cover {
        base: Vec<K>,
        cover: Vec<K>,
        remove: Vec<C>,
    },
    /// Opens a branch in which the candidate is true. A contradiction then removes it.
    Assume(C),
    /// Opens a branch in which the candidate is false. A contradiction then places it.
    Deny(C),
    /// Each of these cells is down to its pair, and each house sees every digit in none or two of
    /// the pairs. Any solution would have a twin with all pairs flipped: a contradiction, if the
    /// puzzle has one solution.
    Deadly(Vec<[C; 2]>),
    /// The listed cells cannot be filled so that the listed rules hold: a contradiction.
    Unfillable(Vec<K>),
    /// These houses and cages, each times its factor, add up to a sum over `cells` that no filling
    /// of them meets: a contradiction. A house is named as in its constraints: `r4`, `b5`.
    Unbalanced {
        houses: Vec<(String, i8)>,
        cages: Vec<(K, i8)>,
        cells: Vec<K>,
    },
    /// Opens a branch in which the fact is false. A contradiction then establishes it.
    Doubt(Fact<K>),
    /// The listed cells and those of the facts cannot be filled so that the listed rules and the
    /// facts hold: a contradiction. A fact that is in doubt counts as false.
    Unfit { among: Vec<K>, facts: Vec<Fact<K>> },
    /// These houses and these sums of rules, each times its factor, add up to a fact, which is so
    /// established: an equation or, from houses alone, that two sets of cells hold the same digits.
    Total {
        houses: Vec<(String, i8)>,
        rules: Vec<(K, Fact<K>, i8)>,
        gives: Fact<K>,
    },
    /// The portions add up to the terms of an established sum or to their negative, or without one
    /// to nothing. Their least totals are together more than that allows: a contradiction.
    Outweighed {
        sum: Option<Fact<K>>,
        portions: Vec<Portion<K>>,
    },
}

/// Some cells with weights, which have a least total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Portion<K = Constraint> {
    pub(crate) terms: Vec<(K, i32)>,
    /// The rules that bind them, and further cells of those rules.
    #[serde(default = "Vec::<K>::new", skip_serializing_if = "Vec::is_empty")]
    pub(crate) among: Vec<K>,
}

impl<C, K> Inference<C, K> {
    /// The same inference under other names.
    pub(crate) fn translate<D, L, E>(
        &self,
        cand: &impl Fn(&C) -> Result<D, E>,
        constraint: &impl Fn(&K) -> Result<L, E>,
    ) -> Result<Inference<D, L>, E> {
        Ok(match self {
            Self::Forced { candidate, by } => Inference::Forced {
                candidate: cand(candidate)?,
                by: constraint(by)?,
            },
            Self::Empty(empty) => Inference::Empty(constraint(empty)?),
            Self::Cover {
                base,
                cover,
                remove,
            } => Inference::Cover {
                base: base.iter().map(constraint).try_collect()?,
                cover: cover.iter().map(constraint).try_collect()?,
                remove: remove.iter().map(cand).try_collect()?,
            },
            Self::Assume(assumed) => Inference::Assume(cand(assumed)?),
            Self::Deny(denied) => Inference::Deny(cand(denied)?),
            Self::Unfillable(among) => {
                Inference::Unfillable(among.iter().map(constraint).try_collect()?)
            }
            Self::Unbalanced {
                houses,
                cages,
                cells,
            } => Inference::Unbalanced {
                houses: houses.clone(),
                cages: weighted(cages, constraint)?,
                cells: cells.iter().map(constraint).try_collect()?,
            },
            Self::Doubt(fact) => Inference::Doubt(fact.translate(constraint)?),
            Self::Unfit { among, facts } => Inference::Unfit {
                among: among.iter().map(constraint).try_collect()?,
                facts: facts
                    .iter()
                    .map(|fact| fact.translate(constraint))
                    .try_collect()?,
            },
            Self::Total {
                houses,
                rules,
                gives,
            } => Inference::Total {
                houses: houses.clone(),
                rules: (rules.iter())
                    .map(|(rule, sum, factor)| {
                        Ok((constraint(rule)?, sum.translate(constraint)?, *factor))
                    })
                    .collect::<Result<_, E>>()?,
                gives: gives.translate(constraint)?,
            },
            Self::Outweighed { sum, portions } => Inference::Outweighed {
                sum: sum
                    .as_ref()
                    .map(|sum| sum.translate(constraint))
                    .transpose()?,
                portions: (portions.iter())
                    .map(|portion| {
                        Ok(Portion {
                            terms: weighted(&portion.terms, constraint)?,
                            among: portion.among.iter().map(constraint).try_collect()?,
                        })
                    })
                    .collect::<Result<_, E>>()?,
            },
            Self::Deadly(pairs) => Inference::Deadly(
                pairs
                    .iter()
                    .map(|[a, b]| Ok([cand(a)?, cand(b)?]))
                    .collect::<Result<_, E>>()?,
            ),
        })
    }
}

impl Inference {
    /// What `because` must list for this inference.
    pub(crate) fn uses(&self) -> impl Iterator<Item = Constraint> + use<> {
        let used: SmallVec<[Constraint; 2]> = match self {
            Self::Forced { by: constraint, .. } | Self::Empty(constraint) => smallvec![*constraint],
            Self::Cover { base: listed, .. } | Self::Unfillable(listed) => listed[..].into(),
            Self::Assume(_) | Self::Deny(_) | Self::Doubt(_) => SmallVec::new(),
            Self::Unfit { among, facts } => (among
                .iter()
                .copied()
                .chain(facts.iter().flat_map(Fact::subjects)))
            .collect(),
            Self::Total { rules, .. } => rules.iter().map(|rule| rule.0).collect(),
            Self::Outweighed { portions, .. } => (portions.iter())
                .flat_map(|portion| {
                    portion
                        .terms
                        .iter()
                        .map(|term| &term.0)
                        .chain(&portion.among)
                })
                .copied()
                .collect(),
            Self::Deadly(pairs) => pairs
                .iter()
                .map(|[cand, _]| Constraint::Cell(cand.cell))
                .collect(),
            Self::Unbalanced { cages, cells, .. } => cages
                .iter()
                .map(|cage| &cage.0)
                .chain(cells)
                .copied()
                .collect(),
        };
        used.into_iter()
    }

    /// Every fact that it mentions.
    pub(super) fn facts(&self) -> Vec<&Fact> {
        match self {
            Self::Doubt(fact) => vec![fact],
            Self::Unfit { facts, .. } => facts.iter().collect(),
            Self::Total { rules, gives, .. } => {
                rules.iter().map(|rule| &rule.1).chain([gives]).collect()
            }
            Self::Outweighed { sum, .. } => sum.iter().collect(),
            _ => Vec::new(),
        }
    }
}
