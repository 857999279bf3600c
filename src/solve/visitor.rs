//! How an engine hands over solutions.

use std::ops::ControlFlow;

/// Receives each solution, and breaks to end the search.
pub(crate) type Visitor<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;
