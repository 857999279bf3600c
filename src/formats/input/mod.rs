//! From bytes to numbered lines of plain text, whatever the packing, encoding and line ending.

mod decode;
mod lines;
mod tidy;
#[cfg(feature = "workbooks")]
mod workbook;

pub(super) use decode::{Content, Decoded, decode};
pub(super) use lines::{Line, Lines};

/// The lines of any source, for the readers that take more than one.
pub(super) type Source<'a> = Lines<dyn std::io::Read + 'a>;
