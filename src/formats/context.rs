//! What the lines so far say about those to come.

use super::data_set::Columns;
use super::grid::Frame;
use super::prose::Heading;
use super::{Format, ReadOptions, Record, cells};
use crate::base::Error;
use crate::puzzle::{Puzzle, Shape};

/// What a format makes of a line: nothing if the line is not its own, else the records that
/// start there.
pub(super) type Found = Option<Vec<Result<Record, Error>>>;

pub(super) fn one(record: Result<Record, Error>) -> Found {
    Some(vec![record])
}

pub(super) struct Context {
    pub(super) options: ReadOptions,
    /// The multi-grids that the options ask for, one for each size.
    pub(super) frames: Vec<Frame>,
    /// The size that the first good line or grid has fixed.
    pub(super) size: Option<usize>,
    /// Whether the last record stood on one line, so that every line needs an answer.
    pub(super) is_list: bool,
    pub(super) columns: Option<Columns>,
    pub(super) heading: Heading,
    /// The last grid, whose solution may come next.
    pub(super) last_grid: Option<Puzzle>,
}

impl Context {
    pub(super) fn new(options: ReadOptions) -> Self {
        let target = options.target.as_ref();
        let laid_out = |layout| {
            cells::SIZES.filter_map(move |size| Shape::square(size).with_layout(layout).ok())
        };
        let shapes = target
            .map(|geometry| geometry.shape().clone())
            .into_iter()
            .chain(options.layout.into_iter().flat_map(laid_out));
        Self {
            frames: shapes
                .filter(|shape| shape.grids().len() > 1)
                .map(Frame::new)
                .collect(),
            size: target.map(|geometry| geometry.size()),
            is_list: false,
            columns: None,
            heading: Heading::default(),
            last_grid: None,
            options,
        }
    }

    pub(super) fn is_told(&self, format: Format) -> bool {
        self.options.format == Some(format)
    }

    /// Holds a line or grid to the file's size, so that one cut short is not a smaller puzzle.
    pub(super) fn keep_size(&mut self, record: Record) -> Result<Record, Error> {
        let size = record.puzzle.size();
        match self.size {
            Some(fixed) if fixed != size => Err(Error::new(format!(
                "this reads as a {size}x{size}, but the puzzles before it are {fixed}x{fixed}: \
                 is it cut short? --mixed allows several sizes"
            ))),
            _ => {
                self.size = Some(size).filter(|_| !self.options.is_mixed);
                Ok(record)
            }
        }
    }
}
