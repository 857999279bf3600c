//! What is asked for, and the same once it has been checked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::draft::Setting;
use super::logic::Tier;
use super::reach::Reach;
use super::regions;
use super::variants::Variants;
use crate::base::Error;
use crate::explain::{Grade, Technique};
use crate::puzzle::{Alphabet, Boxes, CellId, Geometry, Layout, RuleKind, Shape, Symmetry};

/// Few puzzles with no clue to spare take fewer seconds.
const USUAL_EFFORT: u32 = 290;

/// How many givens a puzzle is to have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clues {
    Count(usize),
    Percent(f64),
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) shape: Shape,
    pub(crate) layout: Option<Layout>,
    pub(crate) rules: String,
    pub(crate) grade: Option<Grade>,
    pub(crate) se: Option<RangeInclusive<f64>>,
    pub(crate) effort: Option<RangeInclusive<u32>>,
    pub(crate) needs: Option<String>,
    pub(crate) clues: Option<Clues>,
    pub(crate) is_minimal: bool,
    pub(crate) symmetry: Symmetry,
    pub(crate) pattern: Option<String>,
    /// Whether to work out the grade where none is asked for.
    pub(crate) is_graded: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            shape: Shape::square(9),
            layout: None,
            rules: String::new(),
            grade: None,
            se: None,
            effort: None,
            needs: None,
            clues: None,
            is_minimal: false,
            symmetry: Symmetry::None,
            pattern: None,
            is_graded: true,
        }
    }
}

impl Request {
    pub(super) fn whole_shape(&self) -> Result<Shape, Error> {
        self.shape.check()?;
        (self.layout.into_iter()).try_fold(self.shape.clone(), Shape::with_layout)
    }
}

/// A request that is not known to be impossible.
pub(crate) struct Criteria {
    /// The shape, with the rules that bind the solution.
    pub(super) plain: Arc<Setting>,
    pub(super) variants: Variants,
    pub(super) grade: Option<Grade>,
    /// In tenths.
    pub(super) se: Option<RangeInclusive<u8>>,
    /// In seconds.
    pub(super) effort: Option<RangeInclusive<u32>>,
    pub(super) needs: Option<&'static Technique>,
    pub(super) clues: Option<usize>,
    pub(super) is_minimal: bool,
    /// The groups of cells that are given or blank together.
    pub(super) orbits: Vec<Vec<CellId>>,
    /// The cells that are given.
    pub(super) pattern: Option<Vec<CellId>>,
    pub(super) is_graded: bool,
    /// The strongest reasoning that a puzzle may need.
    pub(super) reach: Reach,
}

impl Criteria {
    pub(super) fn new(
        request: &Request,
        mut shape: Shape,
        variants: Variants,
    ) -> Result<Self, Error> {
        if variants.is_jigsaw && *shape.boxes() == Boxes::None {
            shape = regions::in_strips(shape);
        }
        let geometry = Geometry::new(shape, variants.binding(), Alphabet::FromOne)?;
        let orbits = request.symmetry.orbits(&geometry).ok_or_else(|| {
            let symmetry = request.symmetry;
            Error::new(format!(
                "this layout lacks {symmetry}, so its clues cannot have it"
            ))
        })?;
        let needs = request.needs.as_deref().map(technique).transpose()?;
        let pattern = (request.pattern.as_deref())
            .map(|text| read_pattern(text, &geometry))
            .transpose()?;
        let clues = (request.clues.map(|clues| count(clues, &orbits))).transpose()?;
        Ok(Self {
            se: request.se.as_ref().map(tenths).transpose()?,
            effort: request.effort.clone(),
            reach: Reach::new(request.grade, needs),
            plain: Arc::new(Setting::plain(geometry)),
            grade: request.grade,
            is_minimal: request.is_minimal,
            is_graded: request.is_graded,
            variants,
            needs,
            clues,
            orbits,
            pattern,
        })
    }

    /// Whether this is a greater-than puzzle that players expect, and can soon have, without givens.
    pub(super) fn lives_on_signs(&self) -> bool {
        let geometry = self.geometry();
        self.variants.has(RuleKind::GreaterThan)
            && geometry.cells().len() <= 81
            && geometry.rules().is_empty()
            && self.clues.is_none()
            && self.pattern.is_none()
            && self.needs.is_none()
    }

    pub(super) fn geometry(&self) -> &Arc<Geometry> {
        &self.plain.logic.frame.geometry
    }

    /// Whether every draft has the same rules.
    pub(super) fn has_fixed_rules(&self) -> bool {
        !self.variants.is_jigsaw && self.variants.marks().next().is_none()
    }

    pub(super) fn is_classic(&self) -> bool {
        self.geometry().is_classic() && self.has_fixed_rules()
    }

    pub(super) fn is_symmetric(&self) -> bool {
        self.orbits.len() < self.geometry().cells().len()
    }

    /// The least difficulty, on the technique table's scale, of a puzzle's hardest step.
    pub(super) fn least_difficulty(&self) -> u16 {
        let by_se = self.se.as_ref().map(|range| match range.start() {
            ..=23 => 0,
            24..=31 => 100,
            _ => 200,
        });
        let by_grade = self.grade.map(|grade| 100 * grade as u16);
        let by_technique = self.needs.map(|technique| technique.difficulty);
        by_se.max(by_grade).max(by_technique).unwrap_or(0)
    }

    /// Whether it asks for less than all the singles, which takes many more clues than the fewest.
    pub(super) fn is_gentle(&self) -> bool {
        self.needs.is_some_and(|needed| needed.difficulty <= 20)
            || self.se.as_ref().is_some_and(|range| *range.end() < 15)
            || self
                .effort
                .as_ref()
                .is_some_and(|range| *range.end() < USUAL_EFFORT)
    }

    /// A tier that is too weak to finish a puzzle.
    pub(super) fn weaker_tier(&self) -> Option<Tier> {
        Reach::tier_below(self.least_difficulty())
    }
}

fn technique(id: &str) -> Result<&'static Technique, Error> {
    Technique::named(&id.trim().to_lowercase())
        .ok_or_else(|| Error::new(format!("there is no technique {id:?}")))
}

fn tenths(range: &RangeInclusive<f64>) -> Result<RangeInclusive<u8>, Error> {
    let (least, most) = (*range.start(), *range.end());
    if range.is_empty() {
        return Err(Error::new(format!("the range {least}..{most} is empty")));
    }
    // A tenth is seldom exact in binary.
    Ok((least * 10.0 - 1e-6).ceil() as u8..=(most * 10.0 + 1e-6).floor() as u8)
}

/// Whether some of the orbits, which have these numbers of cells, add up to `count` cells.
pub(super) fn can_total(sizes: impl Iterator<Item = usize>, count: usize) -> bool {
    // Every size is a power of two, so it is never wrong to take the largest first.
    let mut stock = [0; 9];
    sizes.for_each(|size| stock[size] += 1);
    let take = |left: usize, size: usize| left - size * stock[size].min(left / size);
    [8, 4, 2, 1].into_iter().fold(count, take) == 0
}

/// A percentage gives the nearest count that the symmetry can have.
fn count(clues: Clues, orbits: &[Vec<CellId>]) -> Result<usize, Error> {
    let percent = match clues {
        Clues::Count(count) => return Ok(count),
        Clues::Percent(percent) if (0.0..=100.0).contains(&percent) => percent,
        Clues::Percent(other) => {
            return Err(Error::new(format!(
                "a fill is 0 to 100 percent, not {other}"
            )));
        }
    };
    let cells: usize = orbits.iter().map(Vec::len).sum();
    let distance = |count: &usize| (*count as f64 - percent * cells as f64 / 100.0).abs();
    let counts = (0..=cells).filter(|&count| can_total(orbits.iter().map(Vec::len), count));
    Ok((counts
        .rev()
        .min_by(|a, b| distance(a).total_cmp(&distance(b))))
    .unwrap_or(0))
}

/// One symbol for each cell. The borders and spaces of a drawn grid do not count.
fn read_pattern(text: &str, geometry: &Geometry) -> Result<Vec<CellId>, Error> {
    let is_border = |line: &str| line.contains('-') && line.chars().all(|c| "-+|*=. ".contains(c));
    let symbols = |lines: &mut dyn Iterator<Item = &str>| -> Vec<char> {
        (lines.flat_map(str::chars))
            .filter(|&symbol| !symbol.is_whitespace() && !"|/,\u{feff}".contains(symbol))
            .collect()
    };
    let cells = geometry.cells().len();
    let mut marks = symbols(&mut text.lines());
    if marks.len() != cells {
        marks = symbols(&mut text.lines().filter(|line| !is_border(line)));
    }
    if marks.len() != cells {
        return Err(Error::new(format!(
            "the pattern has {} cells, not {cells}: write x for a clue and . for a blank",
            marks.len()
        )));
    }
    Ok((geometry
        .cells()
        .filter(|&cell| !".0_-".contains(marks[cell])))
    .collect())
}
