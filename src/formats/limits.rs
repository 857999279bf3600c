//! How much the readers take. `docs/formats.md` lists these.

/// The sides of a grid.
pub(super) const SIZES: std::ops::RangeInclusive<usize> = 4..=25;
/// Bytes in a line, in a JSON or XML document, and between two records.
pub(super) const TEXT: usize = 16 << 20;
/// Bytes in one puzzle, also after a link is unpacked.
pub(crate) const RECORD: usize = 1 << 20;
/// Bytes in a workbook, also after it is unpacked.
#[cfg(feature = "workbooks")]
pub(super) const WORKBOOK: usize = 64 << 20;
/// Brackets within brackets.
pub(super) const NESTING: usize = 32;
/// Bytes of grid rows with nothing between them, after which the grids so far are read.
pub(super) const ROWS: usize = 256 << 10;
/// Bytes of rules in words, after which no more are kept.
pub(super) const PROSE: usize = 16 << 10;
/// Warnings on one record.
pub(super) const WARNINGS: usize = 20;
/// Elements and texts in an XML document.
pub(super) const XML_NODES: u32 = 500_000;
/// Bytes in a picture's file.
pub(crate) const PICTURE: usize = 64 << 20;

/// The cause for going past a limit that is counted in bytes.
pub(crate) fn exceeded(what: &str, limit: usize) -> crate::base::Error {
    crate::base::Error::new(format!(
        "{what} is longer than the limit of {} MB",
        limit >> 20
    ))
}
