//! What the lines so far say about those to come.

use super::cells;
use super::data_set::Columns;
use super::grid::Frame;
use super::prose::Heading;
use crate::base::Error;
use crate::formats::{Format, ReadOptions, Record};
use crate::puzzle::{Puzzle, Shape};

/// What a format makes of a line: nothing if the line is not its own, else the records that
/// start there.
pub(crate) type Found = Option<Vec<Result<Record, Error>>>;

pub(crate) fn one(record: Result<Record, Error>) -> Found {
    Some(vec![record])
}

pub(crate) struct Context {
    pub(crate) options: ReadOptions,
    /// The multi-grids that the options ask for, one for each size.
    pub(crate) frames: Vec<Frame>,
    /// The size that the first good line or grid has fixed.
    pub(crate) size: Option<usize>,
    /// Whether the last record stood on one line, so that every line needs an answer.
    pub(crate) is_list: bool,
    pub(crate) columns: Option<Columns>,
    pub(crate) heading: Heading,
    /// The last grid, whose solution may come next.
    pub(crate) last_grid: Option<Puzzle>,
}

impl Context {
    pub(crate) fn new(options: ReadOptions) -> Self {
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

    pub(crate) fn is_told(&self, format: Format) -> bool {
        self.options.format == Some(format)
    }

    /// Holds a line or grid to the file's size, so that one cut short is not a smaller puzzle.
    pub(crate) fn keep_size(&mut self, record: Record) -> Result<Record, Error> {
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
