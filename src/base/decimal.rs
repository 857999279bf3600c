//! Counts in JSON.

use num_bigint::BigUint;
use serde::Serializer;

/// JSON numbers lose digits in most readers, so a count is a string.
pub(crate) fn decimal<S: Serializer>(count: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(count)
}

/// A whole number of any size, in decimal digits.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "it stands for such a field in the schema")]
pub(crate) struct Decimal(String);
