//! Requests that no puzzle can meet, each with its reason.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::criteria::{Criteria, Request, can_total};
use super::regions;
use super::variants::{Place, Variants};
use crate::base::{Budget, Error};
use crate::explain::{Family, Grade, Technique};
use crate::puzzle::{
    Boxes, CellId, HouseKind, Rule, RuleKind, Selection, Shape, Symmetry, ValueUse,
};
use crate::solve::{Engine, Status};

/// The fewest clues of a plain grid of each size, as exhaustive searches have shown.
const FEWEST_CLUES: [(usize, usize); 3] = [(4, 4), (6, 8), (9, 17)];

/// The steps of Sudoku Explainer's scale below 4.4, in tenths, and the highest rating known.
const LOW_RATINGS: [u8; 17] = [
    10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42,
];
const HIGH_RATINGS: RangeInclusive<u8> = 44..=119;

/// Just above what the effort of a classic 9x9, and of any other puzzle, starts from.
const LEAST_CLASSIC_EFFORT: u32 = 110;
const LEAST_EFFORT: u32 = 65;

/// Techniques whose every conclusion follows from simpler ones.
const NEVER_NEEDED: [(&str, &str); 3] = [
    ("locked-pair", "a naked pair"),
    ("locked-triple", "a naked triple"),
    ("remote-pair", "simple colouring"),
];

/// The work spent on finding out whether any grid obeys the rules.
const WORK_FOR_A_GRID: u64 = 20_000;

fn refuse_if(is_impossible: bool, reason: impl FnOnce() -> String) -> Result<(), Error> {
    match is_impossible {
        true => Err(Error::new(reason())),
        false => Ok(()),
    }
}

/// The criteria of a request, or the reason why no puzzle can meet it.
pub(crate) fn admit(request: &Request, budget: &Budget) -> Result<Criteria, Error> {
    let variants = Variants::parse(&request.rules)?;
    let shape = request.whole_shape()?;
    check_rules(&shape, &variants)?;
    let mut criteria = Criteria::new(request, shape, variants)?;
    check(&criteria, request.symmetry, budget)?;
    if criteria.clues == Some(0) || criteria.lives_on_signs() {
        criteria.pattern = Some(Vec::new());
    }
    Ok(criteria)
}

fn check_rules(shape: &Shape, variants: &Variants) -> Result<(), Error> {
    let (has_no_boxes, is_jigsaw) = (*shape.boxes() == Boxes::None, variants.is_jigsaw);
    refuse_if(is_jigsaw && variants.has(RuleKind::DisjointGroups), || {
        "disjoint-groups needs rectangular boxes, which a jigsaw lacks".into()
    })?;
    refuse_if(is_jigsaw && has_no_boxes && shape.grids().len() > 1, || {
        "a jigsaw of several grids needs a size that has rectangular boxes".into()
    })?;
    refuse_if(
        has_no_boxes && !is_jigsaw && variants.has(RuleKind::RegionSum),
        || "region-sum needs boxes or regions".into(),
    )
}

fn check(criteria: &Criteria, symmetry: Symmetry, budget: &Budget) -> Result<(), Error> {
    if let Some(pattern) = &criteria.pattern {
        check_pattern(criteria, pattern, symmetry)?;
    }
    if let Some(clues) = criteria.clues.or(criteria.pattern.as_ref().map(Vec::len)) {
        check_clues(criteria, clues, symmetry)?;
    }
    if let Some(range) = &criteria.se {
        check_rating(criteria, range)?;
    }
    if let Some(range) = &criteria.effort {
        let (least, most) = (range.start(), range.end());
        refuse_if(range.is_empty(), || {
            format!("the range {least}..{most} holds no whole number")
        })?;
        let full = criteria.is_classic().then_some(LEAST_CLASSIC_EFFORT);
        let floor = full.unwrap_or(LEAST_EFFORT);
        refuse_if(*most < floor, || {
            format!("effort is in seconds, and no such puzzle takes less than {floor}")
        })?;
    }
    if let Some(technique) = criteria.needs {
        check_technique(criteria, technique)?;
    }
    let geometry = criteria.geometry();
    refuse_if(
        criteria.variants.is_jigsaw && !regions::can_trade(geometry),
        || {
            "at this size no two boxes of the layout lie in the same grids, so none can be reshaped"
                .into()
        },
    )?;
    refuse_if(!criteria.plain.logic.knows_all, || {
        "no grid can be filled at random under these rules".into()
    })?;
    for kind in criteria.variants.marks() {
        // Without this, a kind that the shape cannot have would be sought for ever.
        let row = geometry
            .house(0)
            .cells
            .iter()
            .map(|&cell| geometry.cell(cell));
        let sample = match Place::of(kind) {
            Some(Place::Cell) => Rule::new(kind).with_cells(row.take(1)),
            Some(Place::Line) => Rule::new(kind).with_cells(row.take(3)),
            Some(Place::Outside) if kind != RuleKind::LittleKiller => {
                Rule::new(kind).with_cells(row)
            }
            _ => continue,
        };
        let form = kind.form();
        if !form.digits && form.others == Selection::None {
            let value = (form.value == ValueUse::Required).then_some(2);
            let checks = geometry.checks_of(&sample.with_value(value));
            checks.map_err(|fault| Error::new(format!("on this grid a {} {fault}", form.name)))?;
        }
    }
    let is_tiny = is_plain(criteria) && geometry.size() == 4;
    refuse_if(is_tiny && criteria.least_difficulty() >= 100, || {
        "singles finish every plain 4x4, so each is easy".into()
    })?;
    let status = || {
        let domains = vec![geometry.all_digits(); geometry.cells().len()];
        let budget = budget.clone().work(WORK_FOR_A_GRID);
        Engine::Auto.verdict(geometry, &domains, &budget).status
    };
    let is_usual =
        geometry.rules().is_empty() && matches!(geometry.shape().boxes(), Boxes::Rectangles { .. });
    refuse_if(!is_usual && status() == Status::None, || {
        "no grid of this shape obeys all these rules".into()
    })
}

/// Whether this is one grid with its usual boxes and no other rule.
fn is_plain(criteria: &Criteria) -> bool {
    let geometry = criteria.geometry();
    criteria.has_fixed_rules()
        && geometry.rules().is_empty()
        && *geometry.shape() == Shape::square(geometry.size())
}

fn check_clues(criteria: &Criteria, clues: usize, symmetry: Symmetry) -> Result<(), Error> {
    let (size, cells) = (
        criteria.geometry().size(),
        criteria.geometry().cells().len(),
    );
    refuse_if(clues > cells, || {
        format!("{clues} clues do not fit in {cells} cells")
    })?;
    if let Some((_, fewest)) = FEWEST_CLUES.iter().find(|known| known.0 == size) {
        refuse_if(is_plain(criteria) && clues < *fewest, || {
            format!(
                "no {size}x{size} puzzle with {clues} clues has one solution: the fewest is {fewest}"
            )
        })?;
    }
    let tells_digits_apart = criteria.variants.marks().next().is_some()
        || (criteria.geometry().parts().iter()).any(|part| part.primitive.peers().is_empty());
    refuse_if(!tells_digits_apart && clues + 1 < size, || {
        format!("{clues} clues leave out two of the {size} digits, which could then be swapped")
    })?;
    let is_possible = |count: &usize| can_total(criteria.orbits.iter().map(Vec::len), *count);
    refuse_if(!is_possible(&clues), || {
        let nearest = [
            (0..clues).rfind(is_possible),
            (clues..=cells).find(is_possible),
        ];
        let nearest = nearest.into_iter().flatten().join(" or ");
        format!("{clues} clues cannot have {symmetry}; {nearest} can")
    })?;
    let blanks = cells - clues;
    refuse_if(criteria.is_minimal && blanks < size, || {
        format!("{clues} clues fill a whole row, so one of them is not needed")
    })?;
    // Unless a blank is the last of its row or column, there are two in each.
    refuse_if(blanks < 4 && criteria.least_difficulty() > 10, || {
        format!("{clues} clues leave so few blanks that each is the last of some house")
    })
}

fn check_pattern(criteria: &Criteria, pattern: &[CellId], symmetry: Symmetry) -> Result<(), Error> {
    let (geometry, count) = (criteria.geometry(), pattern.len());
    if let Some(clues) = criteria.clues {
        refuse_if(clues != count, || {
            format!("the pattern has {count} clues, not {clues}")
        })?;
    }
    let is_given = |cell: &CellId| pattern.contains(cell);
    let is_split = |orbit: &Vec<CellId>| !orbit.iter().map(is_given).all_equal();
    refuse_if(criteria.orbits.iter().any(is_split), || {
        format!("the pattern lacks {symmetry}")
    })?;
    let Some((height, width)) = geometry.shape().box_sides().filter(|_| is_plain(criteria)) else {
        return Ok(());
    };
    for (kind, band) in [(HouseKind::Row, height), (HouseKind::Column, width)] {
        for lines in geometry.houses()[geometry.houses_of_kind(kind)].chunks(band.into()) {
            let mut empty = lines.iter().filter(|line| !line.cells.iter().any(is_given));
            if let Some((a, b)) = empty.next_tuple() {
                return Err(Error::new(format!(
                    "the pattern has no clue in {} or {}, which could then be swapped",
                    a.name, b.name
                )));
            }
        }
    }
    Ok(())
}

fn check_rating(criteria: &Criteria, range: &RangeInclusive<u8>) -> Result<(), Error> {
    refuse_if(!criteria.is_classic(), || {
        "only a classic 9x9 has a Sudoku Explainer rating: choose by grade".into()
    })?;
    let shown = |tenths: &u8| format!("{:.1}", f64::from(*tenths) / 10.0);
    let mut ratings = LOW_RATINGS.into_iter().chain(HIGH_RATINGS);
    refuse_if(!ratings.any(|rating| range.contains(&rating)), || {
        format!(
            "no known puzzle has a rating in that range: the ratings are {}, and {} to {}",
            LOW_RATINGS.iter().map(shown).join(", "),
            shown(HIGH_RATINGS.start()),
            shown(HIGH_RATINGS.end()),
        )
    })?;
    let by_technique = criteria
        .needs
        .filter(|needed| needed.family != Family::Uniqueness);
    let Some(grade) = criteria.grade.or(by_technique.map(Technique::grade)) else {
        return Ok(());
    };
    let (least, most) = match grade {
        Grade::Easy => (10, 23),
        Grade::Medium => (17, 54),
        Grade::Hard => (32, u8::MAX),
        _ => (45, u8::MAX),
    };
    refuse_if(*range.end() < least, || {
        format!("{grade} puzzles rate at least {}", shown(&least))
    })?;
    refuse_if(*range.start() > most, || {
        format!("{grade} puzzles rate at most {}", shown(&most))
    })
}

fn check_technique(criteria: &Criteria, technique: &Technique) -> Result<(), Error> {
    let id = technique.id;
    if let Some((_, simpler)) = NEVER_NEEDED.iter().find(|known| known.0 == id) {
        return Err(Error::new(format!(
            "no puzzle needs {id}: whatever it finds, {simpler} finds too"
        )));
    }
    if let Some(grade) = criteria.grade {
        // A grade is worked out without uniqueness, so it may be higher.
        let own = technique.grade();
        let (fits, or_more) = match technique.family {
            Family::Uniqueness => (grade >= own, " or harder"),
            _ => (grade == own, ""),
        };
        refuse_if(!fits, || {
            format!("a puzzle that needs {id} is {own}{or_more}, not {grade}")
        })?;
    }
    let (variants, geometry) = (&criteria.variants, criteria.geometry());
    let has = |kinds: &[RuleKind]| kinds.iter().any(|&kind| variants.has(kind));
    let (is_met, what) = match id {
        "naked-set" | "hidden-set" => (geometry.size() >= 10, "a size of at least 10"),
        "overlap" => (
            geometry.shape().grids().len() > 1,
            "a layout of several grids",
        ),
        "law-of-leftovers" => (
            variants.is_jigsaw || matches!(geometry.shape().boxes(), Boxes::Regions(_)),
            "the rule jigsaw",
        ),
        "cage-combinations"
        | "rule-of-45"
        | "innies-and-outies"
        | "innie-outie-difference"
        | "split-cage" => (has(&[RuleKind::Cage]), "the rule killer"),
        "parity" => (
            has(&[RuleKind::Odd, RuleKind::Even, RuleKind::Candidates]),
            "the rule odd-even",
        ),
        _ if technique.family == Family::Rules => (
            variants.marks().next().is_some() || !geometry.rules().is_empty(),
            "a rule that it applies to",
        ),
        _ => return Ok(()),
    };
    refuse_if(!is_met, || format!("a puzzle needs {id} only with {what}"))
}
