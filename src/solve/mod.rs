//! The engines that find and count solutions.

pub(crate) mod tuned;
