//! The named arrangements of overlapping grids, at any box size.

use std::fmt;
use std::str::FromStr;

use itertools::{Itertools, iproduct};

use super::{Boxes, Shape};
use crate::base::{Arranged, Error};

/// A named arrangement of overlapping grids. [`Shape::with_grids`] makes any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Two grids, one box apart along the diagonal.
    Double,
    /// Two grids that share all but one box of a band.
    Twodoku,
    /// Three grids, each one box further along the diagonal.
    Triple,
    /// Four grids, one box apart.
    Butterfly,
    /// A grid with four more around it, each one box away.
    Flower,
    /// A ring of four grids that share corner boxes.
    Sohei,
    /// A grid with four more as its sails.
    Windmill,
    /// A grid with one more on each corner box.
    Samurai,
    /// Seven grids: two rings that share one.
    Shichi,
    /// Eight grids: two Samurais that share two.
    Gattai8,
    /// Two grids that share a corner box.
    TwinCorner,
    /// Eleven grids: three Samurais in a row.
    Shogun,
    /// Thirteen grids: four Samurais in a square.
    Sumo,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[
        Self::Double,
        Self::Twodoku,
        Self::Triple,
        Self::Butterfly,
        Self::Flower,
        Self::Sohei,
        Self::Windmill,
        Self::Samurai,
        Self::Shichi,
        Self::Gattai8,
        Self::TwinCorner,
        Self::Shogun,
        Self::Sumo,
    ];

    /// Its name in files and flags, such as `gattai-8`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Double => "double",
            Self::Twodoku => "twodoku",
            Self::Triple => "triple",
            Self::Butterfly => "butterfly",
            Self::Flower => "flower",
            Self::Sohei => "sohei",
            Self::Windmill => "windmill",
            Self::Samurai => "samurai",
            Self::Shichi => "shichi",
            Self::Gattai8 => "gattai-8",
            Self::TwinCorner => "twincorner",
            Self::Shogun => "shogun",
            Self::Sumo => "sumo",
        }
    }

    /// The grids' offsets in reading order, for boxes `h` tall and `w` wide.
    fn offsets(self, h: u8, w: u8) -> Vec<(u8, u8)> {
        let n = h * w;
        // A grid this far from another shares one corner box with it.
        let (down, right) = (n - h, n - w);
        let chequered = |rows: u8, columns: u8, colour: u8| {
            iproduct!(0..rows, 0..columns)
                .filter(|(row, column)| (row + column) % 2 == colour)
                .map(|(row, column)| (row * down, column * right))
                .collect_vec()
        };
        let offsets = match self {
            Self::Double => vec![(0, 0), (h, w)],
            Self::Twodoku => vec![(0, 0), (down, w)],
            Self::Triple => vec![(0, 0), (h, w), (2 * h, 2 * w)],
            Self::Butterfly => iproduct!([0, h], [0, w]).collect(),
            Self::Flower => vec![(0, w), (h, 0), (h, w), (h, 2 * w), (2 * h, w)],
            Self::Windmill => vec![
                (0, right.saturating_sub(w)),
                (down.saturating_sub(h), 2 * right),
                (down, right),
                (n, 0),
                (2 * down, n),
            ],
            Self::Sohei => chequered(3, 3, 1),
            Self::Samurai => chequered(3, 3, 0),
            Self::Shichi => chequered(3, 5, 1),
            Self::Gattai8 => chequered(3, 5, 0),
            Self::TwinCorner => chequered(2, 2, 0),
            Self::Shogun => chequered(3, 7, 0),
            Self::Sumo => chequered(5, 5, 0),
        };
        offsets.into_iter().arranged().collect()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// Reads an id, whatever its letter case and hyphens.
impl FromStr for Layout {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let plain = |text: &str| text.replace(['-', '_', ' '], "").to_ascii_lowercase();
        let known = (Self::ALL.iter()).find(|layout| plain(layout.id()) == plain(name));
        known.copied().ok_or_else(|| {
            let all = Self::ALL.iter().join(", ");
            Error::new(format!("unknown layout {name:?}; the layouts are {all}"))
        })
    }
}

impl Shape {
    /// The rows and columns of a box; for regions or no boxes, those of the size's usual boxes.
    pub(crate) fn box_sides(&self) -> Option<(u8, u8)> {
        let sides = |shape: &Self| match *shape.boxes() {
            Boxes::Rectangles { rows, columns } => Some((rows, columns)),
            _ => None,
        };
        sides(self).or_else(|| sides(&Self::square(self.size())))
    }

    /// The same with its grids in a named layout.
    pub fn with_layout(self, layout: Layout) -> Result<Self, Error> {
        self.check()?;
        let size = self.size();
        let sides = self.box_sides().filter(|&(h, w)| h > 1 && w > 1);
        let (rows, columns) = sides.ok_or_else(|| {
            Error::new(format!(
                "the {layout} layout needs rectangular boxes, which this grid of size {size} lacks"
            ))
        })?;
        Ok(self.with_grids(layout.offsets(rows, columns)))
    }

    /// The name of the grids' arrangement, if it has one.
    pub fn layout(&self) -> Option<Layout> {
        if self.grids().len() == 1 {
            return None;
        }
        let grids = self.grids().iter().copied().arranged().collect_vec();
        let matches = |&layout: &Layout| {
            (self.clone().with_layout(layout)).is_ok_and(|named| named.grids() == grids)
        };
        Layout::ALL.iter().copied().find(matches)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_of_9x9_grids_have_their_published_numbers_of_cells() {
        let shape = |&layout: &Layout| Shape::square(9).with_layout(layout).unwrap();
        let cells = Layout::ALL.iter().map(|layout| shape(layout).cells().len());
        let expected = [
            126, 144, 171, 144, 189, 288, 333, 369, 495, 576, 153, 783, 909,
        ];
        assert_eq!(cells.collect_vec(), expected);
        for layout in Layout::ALL {
            assert_eq!(shape(layout).layout(), Some(*layout));
            assert_eq!(layout.id().to_uppercase().parse(), Ok(*layout));
        }
    }

    #[test]
    fn grids_share_whole_boxes_at_every_size() {
        for (size, &layout) in iproduct!([4, 6, 8, 12, 16, 24, 25], Layout::ALL) {
            let shape = Shape::square(size).with_layout(layout).unwrap();
            assert_eq!(shape.check(), Ok(()), "{layout} {size}");
            assert_eq!(shape.box_cells().len() * size, shape.cells().len());
        }
        assert!(Shape::square(7).with_layout(Layout::Samurai).is_err());
    }
}
