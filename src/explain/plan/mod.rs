//! A path to the solution that is short to read.
//!
//! Singles count for nothing, so a path is kept as its other steps, each taken once no single is
//! left. It is built by taking what settles most for its words. Then each step is left out in turn,
//! to see if the rest, made again where need be, still get there in fewer words.

mod choose;
mod join;
mod moves;
mod path;
mod prune;

pub(crate) use join::join;
pub(crate) use path::take_short_path;
