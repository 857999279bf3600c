//! Reads a puzzle from a photo or a screenshot. `docs/photos.md` describes the method.

mod cells;
mod decode;
mod grid;
mod ink;
mod marks;
mod network;
mod point;
mod raster;
mod reading;
mod regions;
mod repair;
mod report;

pub(crate) use decode::is_picture;
pub(crate) use reading::{Picture, Reading};
pub use report::{Photo, PhotoCell};
