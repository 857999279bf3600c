//! The integration tests, in one binary so that they link once.

#[path = "../common/mod.rs"]
mod common;

mod accounting;
mod batch;
mod chains;
mod command;
mod convert;
mod counts;
mod data_sets;
mod diagnose;
mod editing;
mod engines;
mod equivalence;
mod examples;
mod explain;
mod formats;
mod generate;
mod hint;
mod imports;
mod install;
mod lessons;
mod links;
mod patterns;
#[cfg(feature = "photo")]
mod photos;
mod print;
mod project;
mod rate;
mod release;
mod reports;
mod rules;
mod schema;
mod serve;
mod shapes;
mod study;
mod sums;
mod verify;
