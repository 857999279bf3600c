//! Places in a picture.

use std::ops::{Add, Mul, Sub};

/// A place or a step, in pixels. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(super) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The signed area of the parallelogram on two steps.
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The step at a right angle to this one.
    pub(super) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A corner of a cell, with the steps to the next corners in its row and column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub(super) fn at(&self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    /// The side of a square as large as the cell.
    pub(super) fn pitch(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }
}
