//! Ratings on other people's scales. The grade in words comes from the technique table instead.

pub(crate) mod braids;
pub(crate) mod se;
