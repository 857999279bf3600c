//! A fish of any houses, with or without fins: what it removes, its words and its proof.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::explain::techniques::layer::{Layer, Spots};
use crate::explain::{Board, Finding, Reason, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::HouseKind::{self, Box, Column, Extra, Row};
use crate::puzzle::{Cand, Constraint, Geometry, HouseId};

pub(super) type Houses = SmallVec<[HouseId; 6]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Species {
    /// Rows against columns.
    Lines,
    /// Also boxes, on either side.
    Franken,
    /// Any houses.
    Mutant,
}

impl Species {
    /// The kinds of house that its base and its cover may have.
    pub(super) fn sides(self) -> &'static [(&'static [HouseKind], &'static [HouseKind])] {
        match self {
            Self::Lines => &[(&[Row], &[Column]), (&[Column], &[Row])],
            Self::Franken => &[
                (&[Row, Box, Extra], &[Column, Box, Extra]),
                (&[Column, Box, Extra], &[Row, Box, Extra]),
            ],
            Self::Mutant => &[(&[Row, Column, Box, Extra], &[Row, Column, Box, Extra])],
        }
    }

    fn of(geometry: &Geometry, base: &[HouseId], cover: &[HouseId]) -> Self {
        let within = |houses: &[HouseId], kinds: &[HouseKind]| {
            houses
                .iter()
                .all(|&house| kinds.contains(&geometry.house(house).kind))
        };
        let fits = |species: &Self| {
            (species.sides().iter())
                .any(|(bases, covers)| within(base, bases) && within(cover, covers))
        };
        [Self::Lines, Self::Franken]
            .into_iter()
            .find(fits)
            .unwrap_or(Self::Mutant)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fins {
    None,
    Finned,
    /// Without its fins a base house would have a single place.
    Sashimi,
}

#[derive(Clone)]
pub(super) struct Fish {
    pub(super) digit: u8,
    pub(super) base: Houses,
    pub(super) cover: Houses,
    /// The base's candidates that lie in no cover house, or in two base houses.
    pub(super) fins: Vec<Cand>,
    pub(super) remove: Vec<Cand>,
    pub(super) species: Species,
    pub(super) form: Fins,
}

impl Fish {
    /// None if it removes nothing, or if a cover house misses the base.
    pub(super) fn new(
        geometry: &Geometry,
        layer: &Layer,
        mut base: Houses,
        mut cover: Houses,
    ) -> Option<Self> {
        let once_and_twice = |houses: &[HouseId]| -> (Spots, Spots) {
            let spots = houses.iter().map(|&house| layer.houses[house]);
            spots.fold((0, 0), |(once, twice), spots| {
                (once | spots, twice | once & spots)
            })
        };
        let ((held, held_twice), (covered, covered_twice)) =
            (once_and_twice(&base), once_and_twice(&cover));
        let fins = held & !covered | held_twice;
        let remove = (covered & !held | covered_twice) & layer.seeing_all(fins);
        let meets_base = |&house: &HouseId| layer.houses[house] & held != 0;
        if remove == 0 || base.len() != cover.len() || !cover.iter().all(meets_base) {
            return None;
        }
        let is_thin = |&house: &HouseId| (layer.houses[house] & !fins).count_ones() < 2;
        base.sort_unstable();
        cover.sort_unstable();
        Some(Self {
            digit: layer.digit,
            species: Species::of(geometry, &base, &cover),
            form: match fins {
                0 => Fins::None,
                _ if base.iter().any(is_thin) => Fins::Sashimi,
                _ => Fins::Finned,
            },
            base,
            cover,
            fins: layer.cands(fins),
            remove: layer.cands(remove),
        })
    }

    pub(super) fn finding(&self) -> Finding {
        Finding::removing(
            self.remove.clone(),
            self.constraints(&self.base),
            self.clone(),
        )
    }

    fn constraints(&self, houses: &[HouseId]) -> Vec<Constraint> {
        houses
            .iter()
            .map(|&house| Constraint::Digit(house, self.digit))
            .collect()
    }
}

impl Reason for Fish {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let (digit, count) = (words.digit(self.digit), Words::number(self.base.len()));
        let [base, cover] =
            [&self.base, &self.cover].map(|side| words.houses(side.iter().copied()));
        let body = step.because.iter().flat_map(|&house| board.members(house));
        let body = body.filter(|cand| !self.fins.contains(cand)).collect_vec();

        let kinds = |side: &Houses| {
            let mut kinds = side.iter().map(|&house| board.geometry().house(house).kind);
            match kinds.all_equal_value() {
                Ok(Row) => "rows",
                Ok(Column) => "columns",
                _ => "houses",
            }
        };
        let (bases, covers) = (kinds(&self.base), kinds(&self.cover));
        let first = if bases == covers { "the first" } else { "the" };
        let second = if bases == covers { "the other" } else { "the" };
        let uses_up =
            format!("{first} {count} {bases} use up the {digit}s of {second} {count} {covers}");
        let mut observation = format!("In {base}, {digit} can only go in {cover}");
        let mut inference = uses_up.clone();
        if !self.fins.is_empty() {
            let fins = words.cells(self.fins.iter().map(|fin| fin.cell));
            let (noun, any, all) = match self.fins.len() {
                1 => ("fin", "the fin", "the fin"),
                _ => ("fins", "a fin", "every fin"),
            };
            observation +=
                &format!(", or in the {noun} {fins}. Either {any} is {digit}, or {uses_up}");
            inference = format!("no other cell of those {covers} that sees {all} is {digit}");
        }
        if step.remove.iter().any(|cand| body.contains(cand)) {
            inference += &format!(", and one {digit} may not use up two of those houses");
        }
        Telling::new(observation, inference)
            .houses(self.base.iter().copied())
            .candidates(body.into_iter().filter(|cand| !step.remove.contains(cand)))
            .others(self.fins.iter().copied())
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        if self.fins.is_empty() {
            return step.prove_by_cover(self.constraints(&self.cover));
        }
        let refutation = |&cand: &Cand| {
            let unmet = |houses: &Houses| {
                let mut houses = houses.clone();
                houses.retain(|house| !board.geometry().house(*house).set.contains(cand.cell));
                self.constraints(&houses)
            };
            let too_few = Inference::Cover {
                base: unmet(&self.base),
                cover: unmet(&self.cover),
                remove: Vec::new(),
            };
            [Inference::Assume(cand), too_few]
        };
        Some(step.remove.iter().flat_map(refutation).collect())
    }
}
