//! A sheet as the outlines and glyphs that PDF and PNG both draw.

use super::font::{Run, Typesetter};
use crate::render::scene::{Figure, HALF_CAPITAL, Paint, Point, Stroke, moved};
use crate::render::sheet::{Align, Item, Ruler, Sheet, Style};

pub(super) enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

/// Lengths are the sheet's.
pub(super) trait Canvas {
    fn path(&mut self, segments: &[Segment], fill: Option<Paint>, stroke: Option<Stroke>);

    /// `at` is the left end of the baseline.
    fn glyphs(&mut self, run: &Run, at: Point, style: Style);
}

pub(super) fn draw(sheet: &Sheet, typesetter: &Typesetter<'_>, canvas: &mut dyn Canvas) {
    for (at, item) in &sheet.items {
        match item {
            Item::Text { text, style } => write(text, *at, *style, typesetter, canvas),
            Item::Scene { scene, cell } => {
                for (_, figure) in scene.figures() {
                    draw_figure(figure, *at, *cell, typesetter, canvas);
                }
            }
        }
    }
}

fn draw_figure(
    figure: &Figure,
    origin: Point,
    cell: f32,
    typesetter: &Typesetter<'_>,
    canvas: &mut dyn Canvas,
) {
    let place = |point: Point| moved(origin, point, cell);
    let (segments, fill, stroke) = match figure {
        Figure::Path {
            points,
            closed,
            fill,
            stroke,
        } => {
            let segments = points
                .iter()
                .enumerate()
                .map(|(index, &point)| match index {
                    0 => Segment::Move(place(point)),
                    _ => Segment::Line(place(point)),
                });
            (
                segments.chain(closed.then_some(Segment::Close)).collect(),
                fill,
                stroke,
            )
        }
        Figure::Circle {
            centre,
            radius,
            fill,
            stroke,
        } => (circle(place(*centre), radius * cell), fill, stroke),
        Figure::Text {
            centre: [x, y],
            size,
            text,
            fill,
            bold,
        } => {
            let style = Style {
                size: size * cell,
                bold: *bold,
                paint: *fill,
                align: Align::Centre,
            };
            return write(
                text,
                place([*x, y + HALF_CAPITAL * size]),
                style,
                typesetter,
                canvas,
            );
        }
    };
    let scaled = |stroke: Stroke| Stroke {
        width: stroke.width * cell,
        dash: stroke.dash * cell,
        ..stroke
    };
    canvas.path(&segments, *fill, stroke.map(scaled));
}

fn circle(centre: Point, radius: f32) -> Vec<Segment> {
    /// How far the control points of a quarter circle lie from its ends, in radii.
    const HANDLE: f32 = 0.552_284_8;
    let at = |towards: Point, aside: Point| {
        moved(moved(centre, towards, radius), aside, HANDLE * radius)
    };
    let quarters =
        [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].map(|from @ [x, y]: Point| {
            let to = [-y, x];
            Segment::Curve([at(from, to), at(to, from), at(to, [0.0; 2])])
        });
    let start = Segment::Move(at([1.0, 0.0], [0.0; 2]));
    [start]
        .into_iter()
        .chain(quarters)
        .chain([Segment::Close])
        .collect()
}

fn write(
    text: &str,
    [anchor, y]: Point,
    style: Style,
    typesetter: &Typesetter<'_>,
    canvas: &mut dyn Canvas,
) {
    let mut x = anchor - style.align.share() * typesetter.width(text, style);
    for run in typesetter.set(text, style.bold).iter() {
        canvas.glyphs(run, [x, y], style);
        x += run.width * style.size;
    }
}
