//! Text to puzzles and back.
//!
//! `format` is the one table of formats. `input` turns bytes into lines, `reader` offers each line
//! to the files in `read`, and `write` has the way back.

pub(crate) mod advice;
mod fog;
mod format;
mod input;
mod iss_codes;
pub(crate) mod limits;
mod notes;
mod options;
mod original;
#[cfg(feature = "photo")]
mod picture;
mod read;
mod reader;
mod record;
mod regions;
mod rule_text;
mod write;

pub use format::Format;
pub(crate) use notes::is_list as is_entry_list;
pub use options::ReadOptions;
pub(crate) use original::Original;
pub(crate) use read::cells::is_basic;
pub(crate) use read::guard::csv_row;
pub(crate) use read::link::is_link;
pub(crate) use read::plain::{Detail, Run};
pub(crate) use reader::claims;
pub use reader::{Reader, read};
pub use record::{About, Record};
pub use regions::Regions;
pub use write::{Writer, Written, write};
