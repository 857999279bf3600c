//! Tests on the outside data in `../shared`: a seeded sample, or all of it with `NINEFOLD_FULL=1`.

#[path = "../common/mod.rs"]
mod common;
mod data;
mod diagnose;
mod iss_peer;
mod variant_rows;

mod complete;
mod counts;
mod exotic;
#[cfg(unix)]
mod faults;
mod formats;
mod iss;
mod links;
#[cfg(feature = "photo")]
mod photos;
mod ratings;
mod reglib;
mod variant_steps;
mod variants;
mod verdicts;
