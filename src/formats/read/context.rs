//! What the lines so far say about those to come, and what a format's reader looks like.

use serde_json::{Map, Value};

use super::columns::Columns;
use super::frame::Frame;
use super::heading::Heading;
use super::link::Link;
use crate::base::Error;
use crate::formats::input::{Line, Source};
use crate::formats::{Format, ReadOptions, Record, advice, limits};
use crate::puzzle::Shape;

/// What a format makes of a line: nothing if the line is not its own, else the records that
/// start there.
pub(crate) type Found = Option<Vec<Result<Record, Error>>>;
/// As [`Found`], with the offset in the document at which each record starts.
pub(crate) type Placed = Option<Vec<(usize, Result<Record, Error>)>>;
pub(crate) type Detect = fn(&Line, &mut Source, &mut Context) -> Found;

pub(crate) fn one(record: Result<Record, Error>) -> Found {
    Some(vec![record])
}

/// How a format comes. Each function declines what is not its own. A line is tried in this order.
#[derive(Clone, Copy)]
pub(crate) enum Way {
    /// Text whose first line is unmistakable, even where a comment could stand.
    Signed(Detect),
    /// The rows below a header.
    Table,
    /// A JSON object.
    Object(fn(&Map<String, Value>, &mut Context) -> Found),
    /// The root of an XML document.
    Xml(fn(roxmltree::Node, &mut Context) -> Placed),
    /// A link, or the packed part of one.
    Link(fn(&Link, &Context) -> Option<Result<Record, Error>>),
    /// Text with a mark of its own.
    Marked(Detect),
    /// The cells on one line.
    OneLine,
    /// A line for each row.
    Rows,
}

pub(crate) struct Context {
    pub(crate) options: ReadOptions,
    /// The ways of all formats. The reader hands them down, as it knows every format.
    pub(crate) ways: &'static [(Format, Way)],
    /// Likewise the reader itself, for a text within a text.
    pub(crate) read_one: fn(&ReadOptions, &[u8]) -> Result<Record, Error>,
    /// The multi-grids that the options ask for, one for each size.
    pub(crate) frames: Vec<Frame>,
    /// The size that the first good line or grid has fixed.
    pub(crate) size: Option<usize>,
    /// Whether the last record stood on one line, so that every line needs an answer.
    pub(crate) is_list: bool,
    /// Whether the records just found are bare grids, which may belong to those around them.
    pub(crate) are_loose: bool,
    pub(crate) columns: Option<Columns>,
    /// The line that named the columns.
    pub(crate) header_line: usize,
    pub(crate) heading: Heading,
}

impl Context {
    pub(crate) fn new(options: ReadOptions) -> Self {
        let target = options.target.as_ref();
        let laid_out = |layout| {
            limits::SIZES.filter_map(move |size| Shape::square(size).with_layout(layout).ok())
        };
        let shapes = target
            .map(|geometry| geometry.shape().clone())
            .into_iter()
            .chain(options.layout.into_iter().flat_map(laid_out));
        Self {
            ways: &[],
            read_one: |_, _| Err(Error::new("expected the cells of a grid")),
            frames: shapes
                .filter(|shape| shape.grids().len() > 1)
                .map(Frame::new)
                .collect(),
            size: target.map(|geometry| geometry.size()),
            is_list: false,
            are_loose: false,
            columns: None,
            header_line: 0,
            heading: Heading::default(),
            options,
        }
    }

    pub(crate) fn is_told(&self, format: Format) -> bool {
        self.options.format == Some(format)
    }

    /// Reads the puzzle in a field of another format. Its lines are not those of the file.
    pub(crate) fn read_inner(&self, text: &str) -> Result<Record, Error> {
        let record = (self.read_one)(&self.options.within_field()?, text.as_bytes())
            .map_err(|error| Error::new(error.message()))?;
        Ok(Record { line: 1, ..record })
    }

    /// Holds a line or grid to the file's size, so that one cut short is not a smaller puzzle.
    pub(crate) fn keep_size(&mut self, record: Record) -> Result<Record, Error> {
        let size = record.puzzle.size();
        match self.size {
            Some(fixed) if fixed != size => Err(Error::new(format!(
                "this reads as a {size}x{size}, but the puzzles before it are {fixed}x{fixed}: \
                 is it cut short? If not, {}",
                advice::MIXED
            ))),
            _ => {
                self.size = Some(size).filter(|_| !self.options.is_mixed);
                Ok(record)
            }
        }
    }
}
