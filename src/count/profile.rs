//! Profiles: how many of a band's layouts fit two given stack layouts and each choice of the third.
//!
//! A profile has one entry for each split that the third stack can have in the band. It depends
//! only on the splits that the first two stacks have there, so it is kept and used again.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::grid::{Masks, bits, box_cells, transpose};
use super::layout::{Fits, Layout, SPLITS, lines};
use crate::solve::tuned::Backend;
use crate::solve::tuned::products::{Abreast, transposed};

/// Profiles are added up this many entries at a time.
const BLOCK: usize = 64;

/// This many profiles are multiplied side by side, one in each vector lane.
pub(super) const LANES: usize = 32;

/// Numbers the distinct splits of a list as they appear: each item's number, and each number's split.
pub(super) fn number_splits(splits: impl Iterator<Item = u16>) -> (Vec<u16>, Vec<u16>) {
    let mut numbers = [u16::MAX; SPLITS];
    let mut distinct = Vec::new();
    let numbered = splits.map(|split| {
        let number = &mut numbers[usize::from(split)];
        if *number == u16::MAX {
            *number = distinct.len() as u16;
            distinct.push(split);
        }
        *number
    });
    (numbered.collect(), distinct)
}

/// Replaces each split that a stack has in a band by the first with its columns in any order
/// that fits the same layouts of the band. The order matters only to the box's own clues, so a grid
/// without marks keeps at most 280.
pub(super) fn merge_splits(
    masks: &Masks,
    (band, band_layouts): (usize, &[Layout]),
    (stack, stack_layouts): (usize, &mut [Layout]),
) {
    let (_, row_splits) = number_splits(band_layouts.iter().map(|layout| layout.splits[stack]));
    let fits = Fits::new(box_cells(masks, band, stack), row_splits.into_iter());
    let (numbers, splits) = number_splits(stack_layouts.iter().map(|layout| layout.splits[band]));
    let mut firsts = FxHashMap::<(_, SmallVec<[u64; 4]>), u16>::default();
    let first = |&split: &u16| {
        let mut columns = lines(split);
        columns.sort_unstable();
        *firsts
            .entry((columns, fits.of(split).collect()))
            .or_insert(split)
    };
    let merged: Vec<u16> = splits.iter().map(first).collect();
    for (layout, number) in stack_layouts.iter_mut().zip(numbers) {
        layout.splits[band] = merged[usize::from(number)];
    }
}

/// What is needed to work out one band's profiles.
pub(super) struct Band {
    pub(super) index: usize,
    /// The band's layouts that fit a split of the first stack, and of the second.
    fits: [Fits; 2],
    /// For each layout, where its row of `fitting` starts.
    rows: Vec<u32>,
    /// For each row split in the third stack's box, a 1 for each entry whose split fits it.
    fitting: Vec<[u8; BLOCK]>,
    /// The length of a row of `fitting`.
    blocks: usize,
    /// The entries of a profile, rounded up to eights.
    length: usize,
}

impl Band {
    /// `stacks` lists the stacks from first to third, and `entries` the third one's splits.
    pub(super) fn new(
        masks: &Masks,
        index: usize,
        layouts: &[Layout],
        stacks: [usize; 3],
        entries: &[u16],
    ) -> Self {
        let [first, second, third] = stacks;
        let splits_in = |stack: usize| layouts.iter().map(move |layout| layout.splits[stack]);
        let fits = [first, second]
            .map(|stack| Fits::new(box_cells(masks, index, stack), splits_in(stack)));
        let (numbers, row_splits) = number_splits(splits_in(third));
        let turned_box = box_cells(&transpose(masks), third, index);
        let fitting_entries = Fits::new(turned_box, entries.iter().copied());
        let blocks = entries.len().div_ceil(BLOCK);
        let mut fitting = Vec::with_capacity(row_splits.len() * blocks);
        for split in row_splits {
            fitting.extend(fitting_entries.of(split).map(spread));
        }
        let rows = numbers
            .into_iter()
            .map(|number| u32::from(number) * blocks as u32);
        Self {
            index,
            fits,
            rows: rows.collect(),
            fitting,
            blocks,
            length: entries.len().next_multiple_of(8),
        }
    }

    /// The length of a profile, with its padding.
    pub(super) fn entries(&self) -> usize {
        self.length
    }
}

/// One byte, 0 or 1, for each bit.
fn spread(word: u64) -> [u8; BLOCK] {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let mut bytes = [0; BLOCK];
    for (eight, byte) in bytes.chunks_exact_mut(8).zip(word.to_le_bytes()) {
        let one_bit_each = (u64::from(byte) * ONES) & 0x8040_2010_0804_0201;
        eight.copy_from_slice(&((one_bit_each + 0x7f * ONES) >> 7 & ONES).to_le_bytes());
    }
    bytes
}

const UNKNOWN: u32 = u32::MAX;
/// Where the profile of zeros starts.
const ALL_ZERO: u32 = 0;

/// One band's profiles for one split of the first stack, worked out when first asked for.
#[derive(Default)]
pub(super) struct Profiles {
    first_split: Option<u16>,
    /// The band's layouts that fit `first_split`.
    fitting: Vec<u64>,
    /// For each split of the second stack, where its profile starts in `blocks`.
    starts: Vec<u32>,
    blocks: Vec<[u16; BLOCK]>,
    /// Scratch space for the rows that one profile adds up.
    rows: Vec<u32>,
    side_by_side: Vec<Abreast>,
}

impl Profiles {
    /// Gets ready for a lane's worth of calls to [`Self::find`] with this split of the first stack.
    /// Profiles are dropped here, and only here, if they take more than `bytes`.
    pub(super) fn prepare(&mut self, band: &Band, first_split: u16, bytes: usize) {
        let is_new = self.first_split.replace(first_split) != Some(first_split);
        if is_new {
            self.fitting.clear();
            self.fitting.extend(band.fits[0].of(first_split));
        }
        if is_new || size_of_val(&self.blocks[..]) > bytes {
            self.starts.clear();
            self.starts.resize(SPLITS, UNKNOWN);
            self.blocks.clear();
            self.blocks.resize(band.blocks, [0; BLOCK]);
        }
    }

    /// Where the profile for a split of the second stack starts, unless no layout fits.
    #[inline]
    pub(super) fn find(&mut self, band: &Band, second_split: u16) -> Option<u32> {
        let split = usize::from(second_split);
        if self.starts[split] == UNKNOWN {
            self.starts[split] = Backend::current().compiled(
                #[inline(always)]
                || self.work_out(band, second_split),
            );
        }
        Some(self.starts[split]).filter(|&start| start != ALL_ZERO)
    }

    #[inline(always)]
    fn work_out(&mut self, band: &Band, second_split: u16) -> u32 {
        self.rows.clear();
        for (word, (second, first)) in band.fits[1].of(second_split).zip(&self.fitting).enumerate()
        {
            for bit in bits(first & second) {
                self.rows.push(band.rows[word * 64 + bit]);
            }
        }
        if self.rows.is_empty() {
            return ALL_ZERO;
        }
        let start = self.blocks.len();
        for block in 0..band.blocks {
            let mut entries = [0; BLOCK];
            for rows in self.rows.chunks(u8::MAX.into()) {
                let mut sums = [0u8; BLOCK];
                for &row in rows {
                    let added = &band.fitting[row as usize + block];
                    for entry in 0..BLOCK {
                        sums[entry] = sums[entry].wrapping_add(added[entry]);
                    }
                }
                for entry in 0..BLOCK {
                    entries[entry] += u16::from(sums[entry]);
                }
            }
            self.blocks.push(entries);
        }
        start as u32
    }

    /// The profiles at `starts`, one in each of the first lanes. Their number is a multiple of 8.
    pub(super) fn side_by_side(&mut self, band: &Band, starts: &[u32]) -> &[Abreast] {
        self.side_by_side.resize(band.length, Abreast::default());
        let eights = self.blocks.as_flattened().as_chunks::<8>().0;
        let entries = self.side_by_side.as_chunks_mut::<8>().0;
        for (group, starts) in starts.as_chunks::<8>().0.iter().enumerate() {
            let profiles =
                starts.map(|start| &eights[start as usize * BLOCK / 8..][..entries.len()]);
            for eighth in 0..entries.len() {
                let mut rows = [[0; 8]; 8];
                for lane in 0..8 {
                    rows[lane] = profiles[lane][eighth];
                }
                let turned = transposed(rows);
                for entry in 0..8 {
                    entries[eighth][entry].0.as_chunks_mut::<8>().0[group] = turned[entry];
                }
            }
        }
        &self.side_by_side
    }
}
