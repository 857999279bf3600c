//! The size of a bound book's pages, and the margins that print-on-demand services ask for.

use std::str::FromStr;

use crate::base::Error;
use crate::render::scene::Point;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
const UNITS: [(&str, f32); 5] = [
    ("in", INCH),
    ("\"", INCH),
    ("mm", MILLIMETRE),
    ("cm", 10.0 * MILLIMETRE),
    ("pt", 1.0),
];
const NAMES: [(&str, &str); 6] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("trade", "6x9in"),
];
/// In inches.
const SIDES: std::ops::RangeInclusive<f32> = 4.0..=17.0;

/// Up to each number of pages, the least inner margin in inches. These are Amazon KDP's.
const GUTTERS: [(usize, f32); 5] = [
    (150, 0.375),
    (300, 0.5),
    (500, 0.625),
    (700, 0.75),
    (usize::MAX, 0.875),
];
/// A pencil needs more room beside the spine than an eye does.
const ROOM_FOR_A_HAND: f32 = 0.25 * INCH;
pub(crate) const OUTER_MARGIN: f32 = 0.5 * INCH;

/// The size of a book's pages once they are cut. The default is 6 by 9 inches.
///
/// ```
/// use ninefold::Trim;
/// assert_eq!("6x9in".parse::<Trim>()?, Trim::default());
/// assert_eq!("A5".parse::<Trim>()?, "14.8 x 21 cm".parse()?);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim(pub(crate) Point);

impl Default for Trim {
    fn default() -> Self {
        Self([6.0 * INCH, 9.0 * INCH])
    }
}

/// Reads a width by a height in `in`, `mm`, `cm` or `pt` (inches if there is no unit), or one of
/// `a4`, `a5`, `a6`, `b5`, `letter` and `trade`.
impl FromStr for Trim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.to_lowercase().replace(' ', "").replace(',', ".");
        let named = NAMES.iter().find(|(name, _)| *name == plain);
        let plain = named.map_or(plain.as_str(), |(_, size)| size);
        let in_unit = |&(name, length): &(&str, f32)| Some((plain.strip_suffix(name)?, length));
        let (numbers, unit) = UNITS.iter().find_map(in_unit).unwrap_or((plain, INCH));
        let side = |number: &str| {
            let number = number.trim_end_matches(&plain[numbers.len()..]);
            let points = number.parse::<f32>().ok()? * unit;
            Some((points * 100.0).round() / 100.0)
        };
        let sides = numbers.split_once(['x', '×']);
        match sides.and_then(|(width, height)| Some([side(width)?, side(height)?])) {
            Some(size) if size.iter().all(|side| SIDES.contains(&(side / INCH))) => Ok(Self(size)),
            Some(_) => Err(Error::new(
                "each side of a book is 4 to 17 inches (102 to 431 mm), and a size without a unit is in inches",
            )),
            None => Err(Error::new(
                "expected a width by a height, such as 6x9in or 148x210mm, or a4, a5, a6, b5 or letter",
            )),
        }
    }
}

/// Each inner margin from the narrowest, with the most pages that it serves.
pub(crate) fn gutters() -> impl Iterator<Item = (usize, f32)> {
    (GUTTERS.into_iter()).map(|(pages, inches)| (pages, inches * INCH + ROOM_FOR_A_HAND))
}
