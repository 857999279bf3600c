//! Requests as data: each job has one options type and one report, and a row in `table`.
//!
//! An option is a field of its job's options. The command's flags, the routes' fields and Python's
//! keywords all come from that field.

pub mod bindings;
mod catalog;
mod drawing;
mod editing;
mod equivalence;
mod explaining;
mod fields;
mod files;
mod generate;
mod job;
#[cfg(feature = "photo")]
mod photo;
mod print;
mod qr;
mod range;
mod request;
#[cfg(feature = "schema")]
mod schema;
mod solving;
mod table;

pub(crate) use editing::{CandidatesOptions, DiagnoseOptions, MinimizeOptions};
pub(crate) use equivalence::{CanonOptions, ShuffleOptions};
pub(crate) use explaining::{ExplainOptions, HintOptions, ViewsOptions, WhyOptions};
pub(crate) use generate::GenerateOptions;
pub(crate) use job::{Call, Host, OneOf, Progress, Question};
pub(crate) use range::Range;
#[cfg(feature = "schema")]
pub use schema::schema;
pub(crate) use solving::{CountOptions, RateOptions, SolveOptions, UniqueOptions};
pub use table::{dispatch, job_names};
