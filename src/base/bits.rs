//! The set bits of a mask of any width.

/// An unsigned integer that is used as a set.
pub(crate) trait Mask: Copy {
    /// Clears the lowest set bit, and gives its index.
    fn take_lowest(&mut self) -> Option<usize>;
}

macro_rules! masks {
    ($($width:ty)*) => {$(
        impl Mask for $width {
            #[inline]
            fn take_lowest(&mut self) -> Option<usize> {
                (*self != 0).then(|| {
                    let index = self.trailing_zeros() as usize;
                    *self &= *self - 1;
                    index
                })
            }
        }
    )*};
}
masks!(u8 u16 u32 u64 u128);

/// The indices of a mask's set bits, from the lowest.
#[inline]
pub(crate) fn bits(mut mask: impl Mask) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || mask.take_lowest())
}
