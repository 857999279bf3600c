//! The integration tests, in one binary so that they link once.

#[path = "../common/mod.rs"]
mod common;

mod batch;
mod engines;
mod explain;
mod rules;
mod verify;
