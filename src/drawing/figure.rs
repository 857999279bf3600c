//! Plain shapes. Lengths are in cells: the top left corner of r1c1 is the origin, and y grows
//! downwards.

use serde::Serialize;

use crate::base::Paint;
use crate::puzzle::Cell;

pub(crate) type Point = [f32; 2];

/// Half the height of a capital, in font sizes.
pub(crate) const HALF_CAPITAL: f32 = 0.36;

/// The centre of a cell.
pub(crate) fn centre(cell: Cell) -> Point {
    [f32::from(cell.column) - 0.5, f32::from(cell.row) - 0.5]
}

/// `from` moved by `length` along `direction`, which is one unit long.
pub(crate) fn moved(from: Point, direction: Point, length: f32) -> Point {
    [
        from[0] + direction[0] * length,
        from[1] + direction[1] * length,
    ]
}

pub(crate) fn distance(from: Point, to: Point) -> f32 {
    let [x, y] = moved(to, from, -1.0);
    (x * x + y * y).sqrt()
}

/// The direction, one unit long, from one point to another; downwards if they are the same.
pub(crate) fn direction(from: Point, to: Point) -> Point {
    let ([x, y], length) = (moved(to, from, -1.0), distance(from, to));
    if length == 0.0 {
        [0.0, 1.0]
    } else {
        [x / length, y / length]
    }
}

/// The average of some points.
pub(crate) fn middle(points: impl IntoIterator<Item = Point>) -> Point {
    let (count, [x, y]) = points
        .into_iter()
        .fold((0.0f32, [0.0; 2]), |(count, sum), point| {
            (count + 1.0, moved(sum, point, 1.0))
        });
    [x / count.max(1.0), y / count.max(1.0)]
}

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layer {
    Paper,
    /// The cells of a rule.
    Shading,
    /// The cells of a step.
    Tint,
    /// Thermometers and other lines.
    Lines,
    Grid,
    /// Cages, dots and clues.
    Marks,
    /// Discs behind a step's candidates.
    Discs,
    Digits,
    Arrows,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Stroke {
    pub(crate) paint: Paint,
    pub(crate) width: f32,
    /// The length of a dash and of the gap after it; 0 for a solid line.
    pub(crate) dash: f32,
    /// Whether its ends and corners are round.
    pub(crate) round: bool,
}

impl Stroke {
    pub(crate) const fn new(paint: Paint, width: f32) -> Self {
        Self {
            paint,
            width,
            dash: 0.0,
            round: true,
        }
    }

    pub(crate) const fn square(self) -> Self {
        Self {
            round: false,
            ..self
        }
    }

    pub(crate) const fn dashed(self, dash: f32) -> Self {
        Self {
            dash,
            round: false,
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub(crate) enum Figure {
    Path {
        points: Vec<Point>,
        closed: bool,
        fill: Option<Paint>,
        stroke: Option<Stroke>,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Option<Paint>,
        stroke: Option<Stroke>,
    },
    /// One line of text. `centre` is the middle of its capitals, and `size` the font's.
    Text {
        centre: Point,
        size: f32,
        text: String,
        fill: Paint,
        bold: bool,
    },
}

impl Figure {
    pub(crate) fn line(points: impl IntoIterator<Item = Point>, stroke: Stroke) -> Self {
        Self::Path {
            points: points.into_iter().collect(),
            closed: false,
            fill: None,
            stroke: Some(stroke),
        }
    }

    pub(crate) fn ring(points: Vec<Point>, stroke: Stroke) -> Self {
        Self::Path {
            points,
            closed: true,
            fill: None,
            stroke: Some(stroke),
        }
    }

    pub(crate) fn polygon(points: impl IntoIterator<Item = Point>, fill: Paint) -> Self {
        Self::Path {
            points: points.into_iter().collect(),
            closed: true,
            fill: Some(fill),
            stroke: None,
        }
    }

    pub(crate) fn rectangle([x, y]: Point, [width, height]: Point, fill: Paint) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::polygon(
            corners.map(|[across, down]| [x + across * width, y + down * height]),
            fill,
        )
    }

    pub(crate) fn disc(centre: Point, radius: f32, fill: Paint, stroke: Option<Stroke>) -> Self {
        Self::Circle {
            centre,
            radius,
            fill: Some(fill),
            stroke,
        }
    }

    pub(crate) fn circle(centre: Point, radius: f32, stroke: Stroke) -> Self {
        Self::Circle {
            centre,
            radius,
            fill: None,
            stroke: Some(stroke),
        }
    }

    /// A square on its corner, with its corners `reach` from the centre.
    pub(crate) fn diamond(centre: Point, reach: f32, fill: Paint, stroke: Stroke) -> Self {
        let ways = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
        Self::Path {
            points: ways.map(|way| moved(centre, way, reach)).into(),
            closed: true,
            fill: Some(fill),
            stroke: Some(stroke),
        }
    }

    pub(crate) fn text(centre: Point, size: f32, text: impl ToString, fill: Paint) -> Self {
        Self::Text {
            centre,
            size,
            text: text.to_string(),
            fill,
            bold: false,
        }
    }

    /// An open arrowhead whose tip is at `tip`.
    pub(crate) fn chevron(tip: Point, [x, y]: Point, length: f32, stroke: Stroke) -> Self {
        let base = moved(tip, [x, y], -length);
        Self::line(
            [
                moved(base, [-y, x], 0.8 * length),
                tip,
                moved(base, [y, -x], 0.8 * length),
            ],
            stroke,
        )
    }

    pub(crate) fn paints(&self) -> impl Iterator<Item = Paint> + use<> {
        match *self {
            Self::Path { fill, stroke, .. } | Self::Circle { fill, stroke, .. } => {
                [fill, stroke.map(|stroke| stroke.paint)]
            }
            Self::Text { fill, .. } => [Some(fill), None],
        }
        .into_iter()
        .flatten()
    }

    /// The corners of a box around the figure. Text is taken to be as wide as digits are.
    pub(crate) fn bounds(&self) -> Vec<Point> {
        let around =
            |centre: Point, half: Point| vec![moved(centre, half, -1.0), moved(centre, half, 1.0)];
        match self {
            Self::Path { points, .. } => points.clone(),
            &Self::Circle { centre, radius, .. } => around(centre, [radius; 2]),
            Self::Text {
                centre, size, text, ..
            } => around(
                *centre,
                [0.3 * size * text.chars().count() as f32, 0.4 * size],
            ),
        }
    }
}

/// A picture as plain shapes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Scene {
    /// Ordered by layer.
    figures: Vec<(Layer, Figure)>,
}

impl Scene {
    /// Room for the border's stroke, and a little air.
    pub(crate) const MARGIN: f32 = 0.08;

    pub(crate) fn add(&mut self, layer: Layer, figure: Figure) {
        let end = self.figures.partition_point(|(other, _)| *other <= layer);
        self.figures.insert(end, (layer, figure));
    }

    /// From back to front.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &(Layer, Figure)> {
        self.figures.iter()
    }

    /// The width and height of the picture.
    pub(crate) fn size(&self) -> Point {
        let [least, most] = self.bounds();
        moved(most, least, -1.0)
    }

    /// The top left and the bottom right corner of the picture.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        let points = self.figures.iter().flat_map(|(_, figure)| figure.bounds());
        let [least, most] = points.fold([[0.0f32; 2]; 2], |[least, most], [x, y]| {
            [
                [least[0].min(x), least[1].min(y)],
                [most[0].max(x), most[1].max(y)],
            ]
        });
        [
            moved(least, [1.0; 2], -Self::MARGIN),
            moved(most, [1.0; 2], Self::MARGIN),
        ]
    }
}
