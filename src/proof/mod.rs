//! Steps as data, and the checker that replays them.
//!
//! The checker uses the model in `puzzle` and nothing else: no technique, no engine, no search.

mod arithmetic;
mod check;
mod claim;
pub(crate) mod drat;
mod inference;
mod replay;
mod step;
mod verify;

pub use claim::Answer;
pub(crate) use claim::Claim;
pub(crate) use inference::{Inference, Proof};
pub use step::{Area, Line, Link, Pattern, Step};
pub(crate) use verify::JSON_VERSION;
pub use verify::{Verification, verify};
