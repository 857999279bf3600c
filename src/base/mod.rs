//! What every other folder needs: limits on work, errors and random numbers.

mod budget;
mod error;
mod random;

pub use budget::Budget;
pub(crate) use budget::{Meter, POLL_INTERVAL, Stopped};
pub use error::Error;
pub(crate) use random::Rng;
