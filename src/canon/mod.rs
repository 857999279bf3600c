//! Canonical forms of classic 9x9 grids.
//!
//! Two grids are equivalent if one becomes the other by renaming digits, reordering bands, stacks
//! and the lines within them, and transposing. The least of those forms names the class.

mod full_grid;
mod partial;
#[cfg(test)]
mod plain;
mod search;
pub(crate) mod shuffle;
#[cfg(test)]
mod tests;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

pub(crate) use search::{Cells, least_form};

/// Three cells in every ten bits.
type Packed = [u8; 34];

/// The table is cut into this many, so that growing never holds two copies of all of it.
const SHARDS: usize = 64;

/// A set of least forms. It stores them whole, so two classes are never taken for one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forms {
    shards: Vec<FxHashSet<Packed>>,
}

impl Forms {
    /// Adds a least form, and says whether it is new.
    pub(crate) fn insert(&mut self, form: &Cells) -> bool {
        let packed = pack(form);
        self.shards.resize_with(SHARDS, FxHashSet::default);
        // The tables use a hash's lowest and highest bits.
        let shard = (FxBuildHasher.hash_one(packed) >> 24) as usize % SHARDS;
        self.shards[shard].insert(packed)
    }

    pub(crate) fn len(&self) -> usize {
        self.shards.iter().map(FxHashSet::len).sum()
    }
}

fn pack(form: &Cells) -> Packed {
    let mut packed = [0; 34];
    for (index, cells) in form.chunks_exact(3).enumerate() {
        let number = cells
            .iter()
            .fold(0, |number, &digit| number * 10 + u16::from(digit));
        let [low, high] = (number << (index * 10 % 8)).to_le_bytes();
        packed[index * 10 / 8] |= low;
        packed[index * 10 / 8 + 1] |= high;
    }
    packed
}
