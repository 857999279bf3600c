//! Which cells see each other, as bit sets.

use super::store::{Mask, Store};
use crate::puzzle::{Geometry, bits};

pub(super) struct Sight {
    /// `words` words for each cell.
    peer_bits: Vec<u32>,
    words: usize,
}

impl Sight {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let words = geometry.cells().len().div_ceil(32);
        let mut peer_bits = vec![0; geometry.cells().len() * words];
        for (cell, row) in peer_bits.chunks_mut(words).enumerate() {
            for peer in geometry.peers(cell).iter() {
                row[peer / 32] |= 1 << (peer % 32);
            }
        }
        Self { peer_bits, words }
    }

    #[inline]
    pub(super) fn sees(&self, a: u32, b: u32) -> bool {
        self.peer_bits[a as usize * self.words + b as usize / 32] >> (b % 32) & 1 != 0
    }

    /// The cells, at most 32, hold each of `digits`. So no cell that sees all its places does.
    #[inline]
    pub(super) fn point(&self, store: &mut Store, cells: &[u32], digits: Mask) {
        let mut rows = [0; 32];
        for digit in bits(digits).map(|bit| 1 << bit) {
            let mut count = 0;
            for &cell in cells {
                rows[count % 32] = cell * self.words as u32;
                count += usize::from(store.get(cell) & digit != 0);
            }
            for word in (0..self.words).take_while(|_| count > 1) {
                let seeing = (rows[..count].iter())
                    .fold(!0, |all, &row| all & self.peer_bits[row as usize + word]);
                for bit in bits(seeing) {
                    store.keep((32 * word + bit) as u32, !digit);
                }
            }
        }
    }
}
