//! What every other folder needs: limits on work, errors, bits, random numbers and threads.

mod bits;
mod budget;
mod decimal;
mod error;
mod ordered;
mod paint;
mod pool;
mod random;
mod sorting;
mod words;

pub(crate) use bits::bits;
pub use budget::Budget;
pub(crate) use budget::{Meter, POLL_INTERVAL, Stopped};
#[cfg(feature = "schema")]
pub(crate) use decimal::Decimal;
pub(crate) use decimal::decimal;
pub use error::Error;
pub(crate) use ordered::{Turn, Weighed, in_order};
pub(crate) use paint::Paint;
pub(crate) use pool::{Pool, lock};
pub(crate) use random::{Rng, fresh_seed};
pub(crate) use sorting::{Arrange, Arranged};
pub(crate) use words::in_words;
