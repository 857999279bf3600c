//! What every other folder needs: limits on work, errors and random numbers.

mod budget;
mod error;
mod paint;
mod random;
mod words;

pub use budget::Budget;
pub(crate) use budget::{Meter, POLL_INTERVAL, Stopped};
pub use error::Error;
pub(crate) use paint::Paint;
pub(crate) use random::Rng;
pub(crate) use words::in_words;
