//! The integration tests, in one binary so that they link once.

#[path = "../common/mod.rs"]
mod common;

mod batch;
mod chains;
mod command;
mod convert;
mod counts;
mod engines;
mod equivalence;
mod examples;
mod explain;
mod formats;
mod patterns;
mod rate;
mod rules;
mod study;
mod verify;
