//! The language of proofs.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::puzzle::{Cand, Constraint};

/// Inferences in order. An assumption opens a branch, and the next contradiction closes it.
pub(crate) type Proof = Vec<Inference>;

/// One move of a proof, over candidates `C` and constraints `K`: indices inside the crate, and
/// coordinates and names in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
                cages: cages
                    .iter()
                    .map(|(cage, factor)| Ok((constraint(cage)?, *factor)))
                    .collect::<Result<_, E>>()?,
                cells: cells.iter().map(constraint).try_collect()?,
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
            Self::Assume(_) | Self::Deny(_) => SmallVec::new(),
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
}
