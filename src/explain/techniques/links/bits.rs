//! Bit sets and lists whose sizes are known only at run time, many to one allocation.

use std::ops::Index;

const WORD: usize = u64::BITS as usize;

#[inline]
pub(crate) fn has(set: &[u64], bit: usize) -> bool {
    set[bit / WORD] >> (bit % WORD) & 1 != 0
}

#[inline]
pub(crate) fn insert(set: &mut [u64], bit: usize) {
    set[bit / WORD] |= 1 << (bit % WORD);
}

#[inline]
pub(crate) fn remove(set: &mut [u64], bit: usize) {
    set[bit / WORD] &= !(1 << (bit % WORD));
}

#[inline]
pub(crate) fn unite(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

#[inline]
pub(crate) fn intersect(set: &mut [u64], other: &[u64]) {
    set.iter_mut().zip(other).for_each(|(a, b)| *a &= b);
}

/// Adds to `set` what is in both `a` and `b`.
#[inline]
pub(crate) fn unite_common(set: &mut [u64], a: &[u64], b: &[u64]) {
    for (word, (a, b)) in set.iter_mut().zip(a.iter().zip(b)) {
        *word |= a & b;
    }
}

#[inline]
pub(crate) fn meets(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

#[inline]
pub(crate) fn is_empty(set: &[u64]) -> bool {
    set.iter().all(|&word| word == 0)
}

#[inline]
pub(crate) fn count(set: &[u64]) -> usize {
    set.iter().map(|word| word.count_ones() as usize).sum()
}

/// The members that the word at `index` of a set stands for.
#[inline]
pub(crate) fn ones_of_word(index: usize, word: u64) -> impl Iterator<Item = usize> {
    crate::base::bits(word).map(move |bit| index * WORD + bit)
}

#[inline]
pub(crate) fn ones(set: &[u64]) -> impl Iterator<Item = usize> + '_ {
    let words = set.iter().enumerate();
    words.flat_map(|(index, &word)| ones_of_word(index, word))
}

/// Bit sets of one width.
#[derive(Clone)]
pub(crate) struct Rows {
    width: usize,
    words: Vec<u64>,
}

impl Rows {
    pub(crate) fn new(rows: usize, bits: usize) -> Self {
        let width = bits.div_ceil(WORD);
        Self {
            width,
            words: vec![0; rows * width],
        }
    }

    /// An empty set of this width.
    pub(crate) fn blank(&self) -> Vec<u64> {
        vec![0; self.width]
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    pub(crate) fn push(&mut self, set: &[u64]) {
        self.words.extend_from_slice(set);
    }

    /// Adds the members of row `from` to row `into`.
    #[inline]
    pub(crate) fn merge(&mut self, into: usize, from: usize) {
        let span = |row: usize| row * self.width..(row + 1) * self.width;
        if let Ok([into, from]) = self.words.get_disjoint_mut([span(into), span(from)]) {
            unite(into, from);
        }
    }

    /// Sets `common` to the intersection of some rows, of which there is at least one.
    #[inline]
    pub(crate) fn common(&self, rows: &[u32], common: &mut [u64]) {
        common.copy_from_slice(&self[rows[0] as usize]);
        for &row in &rows[1..] {
            intersect(common, &self[row as usize]);
        }
    }
}

impl Index<usize> for Rows {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }
}

/// A list of lists.
pub(crate) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T: Copy + Default> Lists<T> {
    pub(crate) fn new() -> Self {
        Self {
            items: Vec::new(),
            starts: vec![0],
        }
    }

    /// `count` lists, from pairs of a list's index and an item for it.
    pub(crate) fn grouped(count: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0; count + 1];
        pairs.iter().for_each(|pair| starts[pair.0 as usize] += 1);
        for list in 0..count {
            starts[list + 1] += starts[list];
        }
        let mut items = vec![T::default(); pairs.len()];
        for &(list, item) in pairs.iter().rev() {
            starts[list as usize] -= 1;
            items[starts[list as usize] as usize] = item;
        }
        Self { items, starts }
    }

    /// The number of lists.
    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of items in all lists.
    pub(crate) fn total(&self) -> usize {
        self.items.len()
    }

    #[inline]
    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        list.into_iter().for_each(|item| self.items.push(item));
        self.starts.push(self.items.len() as u32);
    }
}

impl<T> Index<usize> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
