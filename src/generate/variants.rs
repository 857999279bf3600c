//! The list of rules that a puzzle is to have.

use itertools::Itertools;

use crate::base::Error;
use crate::puzzle::RuleKind::{
    self, AntiConsecutive, Cage, Consecutive, Difference, Even, NegativeRatio, NegativeXv,
    NonConsecutive, Odd, Ratio, Xv,
};
use crate::puzzle::rules::look::{CellMark, Mark};
use crate::puzzle::{Rule, Selection, ValueUse};

const JIGSAW: &str = "jigsaw";

/// Names for whole variants. They come before the rules' own ids.
const VARIANTS: [(&str, &[RuleKind]); 5] = [
    ("killer", &[Cage]),
    ("consecutive", &[Consecutive, NonConsecutive]),
    ("odd-even", &[Odd, Even]),
    (
        "kropki",
        &[Difference, Ratio, NonConsecutive, NegativeRatio],
    ),
    ("xv", &[Xv, NegativeXv]),
];

/// Each mark, with the rule which says that all such marks are given.
const NEGATIVES: [(RuleKind, RuleKind); 4] = [
    (Consecutive, NonConsecutive),
    (Difference, NonConsecutive),
    (Ratio, NegativeRatio),
    (Xv, NegativeXv),
];

const CLASHES: [(RuleKind, RuleKind, &str); 3] = [
    (Consecutive, Difference, "bars and white dots say the same"),
    (Consecutive, AntiConsecutive, "the second forbids every bar"),
    (
        Difference,
        AntiConsecutive,
        "the second forbids every white dot",
    ),
];

/// Rules of the whole grid on more than two cells at a time, which the filling of a grid cannot follow.
const UNFILLABLE: [&str; 6] = [
    "global-entropy",
    "global-mod",
    "same-region-digits",
    "no-rank-ties",
    "any-rank-ties",
    "dutch-flatmates",
];

/// Where the generator puts a kind of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Grid,
    /// Cages over all the cells, which are cut as the puzzle is solved.
    Cages,
    Edge,
    Line,
    Outside,
    Cell,
    Corner,
    Patch,
    Region,
    Twins,
}

impl Place {
    /// `None` if the kind's row asks for more than can be read off a solution.
    pub(super) fn of(kind: RuleKind) -> Option<Self> {
        let form = kind.form();
        if form.formula || form.nests || form.implied || UNFILLABLE.contains(&form.id) {
            return None;
        }
        Some(match form.look.mark {
            _ if form.cells == Selection::None && form.value == ValueUse::Required => return None,
            _ if form.cells == Selection::None => Self::Grid,
            _ if kind == Cage => Self::Cages,
            Mark::Edge(_) => Self::Edge,
            Mark::Line(_) | Mark::Arrow => Self::Line,
            Mark::Outside(_) => Self::Outside,
            // Rings count each other, so one cannot be drawn alone.
            Mark::Cells(mark) if mark != CellMark::Ring => Self::Cell,
            Mark::Corner => Self::Corner,
            Mark::Cage(_) => Self::Patch,
            Mark::Region => Self::Region,
            Mark::Twins(_) => Self::Twins,
            _ => return None,
        })
    }
}

/// What players call these rules: whole variants first, and then the other kinds.
pub(crate) fn variant_names(mut kinds: Vec<RuleKind>) -> Vec<&'static str> {
    let mut names = Vec::new();
    for (name, own) in VARIANTS {
        if own.iter().all(|kind| kinds.contains(kind)) {
            kinds.retain(|kind| !own.contains(kind));
            names.push(if name == Xv.id() { "XV" } else { name });
        }
    }
    names.extend(
        kinds
            .iter()
            .map(|kind| kind.form().name.trim_end_matches(" rule")),
    );
    names
}

/// All that a list of rules may name.
pub(crate) fn rule_names() -> Vec<&'static str> {
    let variants = VARIANTS.iter().map(|(name, _)| *name).chain([JIGSAW]);
    let kinds = RuleKind::ALL
        .iter()
        .filter(|&&kind| Place::of(kind).is_some());
    let kinds = kinds.map(|kind| kind.id());
    variants.chain(kinds).unique().collect()
}

#[derive(Clone, Debug, Default)]
pub(super) struct Variants {
    kinds: Vec<RuleKind>,
    pub(super) is_jigsaw: bool,
}

impl Variants {
    pub(super) fn parse(list: &str) -> Result<Self, Error> {
        let mut variants = Self::default();
        let names = list.split(',').map(|name| name.trim().to_lowercase());
        for name in names.filter(|name| !name.is_empty()) {
            match (VARIANTS.iter().find(|known| known.0 == name), name.parse()) {
                (Some((_, kinds)), _) => variants.kinds.extend(*kinds),
                (None, Ok(kind)) => variants.kinds.push(kind),
                _ if name == JIGSAW => variants.is_jigsaw = true,
                _ => {
                    let all = rule_names().join(", ");
                    return Err(Error::new(format!(
                        "unknown rule {name:?}; puzzles can be made with {all}"
                    )));
                }
            }
        }
        variants.kinds.sort();
        variants.kinds.dedup();
        let mut unmade = (variants.kinds.iter())
            .filter(|&&kind| Place::of(kind).is_none())
            .peekable();
        if unmade.peek().is_some() {
            return Err(Error::new(format!(
                "puzzles with {} can be solved but not made; they can be made with {}",
                unmade.join(", "),
                rule_names().join(", ")
            )));
        }
        let clash = (CLASHES.iter()).find(|&&(a, b, _)| variants.has(a) && variants.has(b));
        match clash {
            Some((a, b, why)) => Err(Error::new(format!("{a} cannot go with {b}: {why}"))),
            None => Ok(variants),
        }
    }

    pub(super) fn has(&self, kind: RuleKind) -> bool {
        self.kinds.contains(&kind)
    }

    /// Whether every mark of this kind that the solution allows must be shown.
    pub(super) fn shows_all(&self, mark: RuleKind) -> bool {
        (NEGATIVES.iter()).any(|&(own, negative)| own == mark && self.has(negative))
    }

    /// Whether the rule binds the solution, and is not read off it afterwards.
    fn binds(&self, kind: RuleKind) -> bool {
        let is_lifted =
            |&(mark, negative): &(RuleKind, RuleKind)| negative == kind && self.has(mark);
        kind.form().cells == Selection::None && !NEGATIVES.iter().any(is_lifted)
    }

    /// The rules that a solution is made to obey.
    pub(super) fn binding(&self) -> Vec<Rule> {
        let kinds = self.kinds.iter().filter(|&&kind| self.binds(kind));
        kinds.map(|&kind| Rule::new(kind)).collect()
    }

    /// The kinds of rule that are read off a solution.
    pub(super) fn marks(&self) -> impl Iterator<Item = RuleKind> {
        self.kinds.iter().copied().filter(|&kind| !self.binds(kind))
    }
}
