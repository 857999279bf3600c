//! Techniques, the ladder that orders them, ratings and wording.

pub(crate) mod rating;
