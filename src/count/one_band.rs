//! Counts grids whose clues lie in one band, after Felgenhauer and Jarvis.
//!
//! The number of ways to finish a filled band depends only on the digit sets of its columns, and
//! stays the same when digits are renamed or columns and boxes reordered. That leaves 44 classes.
//! The classes and their numbers are worked out here, in a few hundredths of a second.

use std::array;

use super::grid::{ALL, Masks, Twins, bits, box_cells, transpose};
use super::layout::{Fits, Layout, Layouts, SPLITS, lines, split_of};
use super::sum::{Sum, TERMS_PER_UNIT};
use crate::base::{Meter, Stopped};

/// The number of splits if the order of their lines is ignored.
const SHAPES: usize = SPLITS / 6;

/// The split that a band's first box is renamed to.
const STANDARD: [u16; 3] = [0o007, 0o070, 0o700];

/// What each set of digits becomes when digits are renamed.
struct Renaming([u16; 512]);

impl Renaming {
    /// Gives the digits of `order` the names 0 to 8.
    fn new(order: impl IntoIterator<Item = usize>) -> Self {
        let mut sets = [0; 512];
        for (name, digit) in order.into_iter().enumerate() {
            sets[1 << digit] = 1 << name;
        }
        for set in 1..512usize {
            let rest = set & (set - 1);
            sets[set] = sets[rest] | sets[set ^ rest];
        }
        Self(sets)
    }

    fn to_standard(split: u16) -> Self {
        Self::new(lines(split).into_iter().flat_map(bits))
    }

    fn apply(&self, split: u16) -> u16 {
        split_of(lines(split).map(|line| self.0[usize::from(line)]))
    }
}

/// The classes of a band's three column splits.
struct Classes {
    shape_of: [u16; SPLITS],
    /// By the shapes of the second and third box, when the first is standard.
    class_of: Vec<[u8; SHAPES]>,
    /// A member of each class.
    members: Vec<[u16; 3]>,
}

impl Classes {
    fn new() -> Self {
        let shapes: Vec<u16> = (0..SPLITS as u16)
            .filter(|&split| lines(split).is_sorted())
            .collect();
        let shape_of = array::from_fn(|split| {
            let mut sorted = lines(split as u16);
            sorted.sort_unstable();
            shapes.partition_point(|&shape| shape < split_of(sorted)) as u16
        });
        let moved = |renaming: &Renaming, split: u16| {
            usize::from(shape_of[usize::from(renaming.apply(split))])
        };
        let on_shapes = |renaming: Renaming| -> [usize; SHAPES] {
            array::from_fn(|shape| moved(&renaming, shapes[shape]))
        };
        // These generate the renamings that keep the standard shape.
        let keeping = [
            [1, 0, 2, 3, 4, 5, 6, 7, 8],
            [1, 2, 0, 3, 4, 5, 6, 7, 8],
            [3, 4, 5, 0, 1, 2, 6, 7, 8],
            [3, 4, 5, 6, 7, 8, 0, 1, 2],
        ]
        .map(|order| on_shapes(Renaming::new(order)));
        let to_front: Vec<_> = shapes
            .iter()
            .map(|&split| on_shapes(Renaming::to_standard(split)))
            .collect();
        let standard = split_of(STANDARD);
        let standard_shape = usize::from(shape_of[usize::from(standard)]);

        let mut class_of = vec![[u8::MAX; SHAPES]; SHAPES];
        let mut members = Vec::new();
        for (second, third) in itertools::iproduct!(0..SHAPES, 0..SHAPES) {
            if class_of[second][third] != u8::MAX {
                continue;
            }
            let mut reached = vec![(second, third)];
            while let Some((a, b)) = reached.pop() {
                if class_of[a][b] == u8::MAX {
                    class_of[a][b] = members.len() as u8;
                    reached.extend(keeping.iter().map(|moved| (moved[a], moved[b])));
                    reached.extend([(b, a), (to_front[a][standard_shape], to_front[a][b])]);
                }
            }
            members.push([standard, shapes[second], shapes[third]]);
        }
        Self {
            shape_of,
            class_of,
            members,
        }
    }

    /// The shapes of `splits` under a renaming.
    fn shapes(&self, renaming: &Renaming, splits: impl Iterator<Item = u16>) -> Vec<usize> {
        splits
            .map(|split| self.shape_of[usize::from(renaming.apply(split))].into())
            .collect()
    }

    /// For each class, the number of ways to order a band's columns so that its rows are right.
    fn fillings(&self) -> Vec<u64> {
        let free = Layouts::of_band(&[ALL; 81], 0, 0);
        let fits = [0, 1, 2].map(|stack| {
            Fits::new(
                [[ALL; 3]; 3],
                free.list.iter().map(|layout| layout.splits[stack]),
            )
        });
        let count = |&[a, b, c]: &[u16; 3]| {
            let words = itertools::izip!(fits[0].of(a), fits[1].of(b), fits[2].of(c));
            words
                .map(|(a, b, c)| u64::from((a & b & c).count_ones()))
                .sum::<u64>()
                * free.weight
        };
        self.members.iter().map(count).collect()
    }

    /// The number of ways to fill the two other bands under a band with these column splits.
    fn completions(&self, splits: [u16; 3], fillings: &[u64]) -> u64 {
        let [first, second, third] = splits.map(remainders);
        let mut sum = 0;
        for pair in first {
            let [upper, lower] = [0, 1].map(|band| {
                let renaming = Renaming::to_standard(pair[band]);
                [&second, &third]
                    .map(|pairs| self.shapes(&renaming, pairs.iter().map(|pair| pair[band])))
            });
            for (&a, &b) in upper[0].iter().zip(&lower[0]) {
                let (upper_classes, lower_classes) = (&self.class_of[a], &self.class_of[b]);
                for (&c, &d) in upper[1].iter().zip(&lower[1]) {
                    sum += fillings[usize::from(upper_classes[c])]
                        * fillings[usize::from(lower_classes[d])];
                }
            }
        }
        sum
    }
}

/// The 56 pairs of column splits that complete a stack under one box.
fn remainders(split: u16) -> Vec<[u16; 2]> {
    let top = lines(split);
    let below = |middle: u16| {
        let bottom: [u16; 3] =
            array::from_fn(|column| ALL & !(top[column] | lines(middle)[column]));
        bottom
            .iter()
            .all(|line| line.count_ones() == 3)
            .then(|| [middle, split_of(bottom)])
    };
    (0..SPLITS as u16).filter_map(below).collect()
}

/// Whether the other bands lack only the digits that `band` has claimed for their columns.
fn holds_all_clues(masks: &Masks, band: usize) -> bool {
    let in_column =
        |column: usize| (0..3).fold(0, |all, row| all | masks[band * 27 + row * 9 + column]);
    (0..9).all(|column| {
        let neighbours = [1, 2].map(|step| in_column(column / 3 * 3 + (column + step) % 3));
        let unclaimed = neighbours[0] | neighbours[1];
        (0..9)
            .filter(|row| row / 3 != band)
            .all(|row| unclaimed & !masks[row * 9 + column] == 0)
    })
}

/// The sum, over the fillings of the band that has the clues, of their classes' completions.
pub(super) struct OneBand {
    classes: Classes,
    completions: Vec<u64>,
    /// The band's layouts up to symmetry, with how many each stands for.
    layouts: Vec<(Layout, u64)>,
    /// For each box, the column splits that fit a row split.
    fits: [Fits; 3],
}

impl OneBand {
    /// Sets up the sum, if one band or stack holds all the clues.
    pub(super) fn new(masks: &Masks) -> Option<Self> {
        let (masks, band) = [*masks, transpose(masks)].into_iter().find_map(|masks| {
            (0..3)
                .find(|&band| holds_all_clues(&masks, band))
                .map(|band| (masks, band))
        })?;
        let (twins, pivot) = Twins::find(&masks);
        let Layouts { list, weight } = Layouts::of_band(&masks, band, pivot);
        let weighted = list
            .into_iter()
            .map(|layout| (layout, weight * twins.weight(|digit| layout.order(digit))));
        let classes = Classes::new();
        let fillings = classes.fillings();
        Some(Self {
            completions: classes
                .members
                .iter()
                .map(|&splits| classes.completions(splits, &fillings))
                .collect(),
            classes,
            layouts: weighted.filter(|&(_, weight)| weight != 0).collect(),
            fits: array::from_fn(|stack| {
                Fits::new(box_cells(&transpose(&masks), stack, band), 0..SPLITS as u16)
            }),
        })
    }
}

impl Sum for OneBand {
    type Cache = ();

    fn parts(&self) -> usize {
        self.layouts.len()
    }

    fn is_long(&self) -> bool {
        self.layouts.len() > 1
    }

    fn add_part(
        &self,
        part: usize,
        (): &mut (),
        meter: &mut Meter<'_>,
        add: &mut dyn FnMut(u128) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let (layout, weight) = self.layouts[part];
        let [first, second, third]: [Vec<u16>; 3] = array::from_fn(|stack| {
            let words = self.fits[stack].of(layout.splits[stack]).enumerate();
            words
                .flat_map(|(word, set)| bits(set).map(move |bit| (word * 64 + bit) as u16))
                .collect()
        });
        for split in first {
            let renaming = Renaming::to_standard(split);
            let [second, third] = [&second, &third]
                .map(|splits| self.classes.shapes(&renaming, splits.iter().copied()));
            let mut sum = 0;
            for &shape in &second {
                let classes = &self.classes.class_of[shape];
                sum += third
                    .iter()
                    .map(|&shape| self.completions[usize::from(classes[shape])])
                    .sum::<u64>();
            }
            add(u128::from(weight) * u128::from(sum))?;
            meter.charge((1 + second.len() * third.len() / TERMS_PER_UNIT) as u64)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_are_the_known_44_and_cover_every_band() {
        let classes = Classes::new();
        assert_eq!(classes.members.len(), 44);
        let fillings = classes.fillings();
        let standard_first: u64 = classes
            .class_of
            .as_flattened()
            .iter()
            .map(|&class| fillings[usize::from(class)])
            .sum();
        assert_eq!(standard_first * 6 * 6 * SPLITS as u64, 948_109_639_680);
    }
}
