//! The lines and shapes of a SudokuPad link, sorted into what they seem to be.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::colour::{Colour, Hue};
use crate::formats::read::board::Board;
use crate::formats::read::editor::{is_set, list};
use crate::formats::read::values;
use crate::puzzle::Cell;

/// Rows and columns from the grid's top left corner.
type Point = [f64; 2];

/// Something that is drawn, and where.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sight {
    Line(Colour, Vec<Cell>),
    /// Its first cell is the one that it starts in.
    Arrow(Vec<Cell>),
    /// From one corner of the grid to the opposite one.
    Diagonal {
        rises: bool,
    },
    /// A coloured disc in a cell.
    Disc(Colour, Cell),
    /// An outlined circle or pill, with its cells in reading order.
    Ring(Vec<Cell>),
    Diamond(Cell),
    Square(Cell),
    /// A cell that is wholly coloured.
    Tint(Colour, Cell),
    /// A dot between two cells, with any text in it.
    Dot(Hue, [Cell; 2], String),
    EdgeText([Cell; 2], String),
    /// The four cells around a corner, and the text at it.
    CornerText(Vec<Cell>, String),
    /// A number beside the grid, at a row and column of which one is off it.
    Outside([i32; 2], u16),
    /// A small arrow beside the grid: the first cell that it points at, and its direction.
    Pointer([i32; 2], [i32; 2]),
    /// One that forbids no repeats, or whose label is no sum.
    Cage,
    Other,
}

impl Sight {
    /// What a user would call several of them.
    pub(super) fn plural(&self) -> String {
        match self {
            Self::Line(colour, _) => return format!("{} lines", colour.hue().names()[0]),
            Self::Arrow(_) | Self::Pointer(..) => "arrows",
            Self::Diagonal { .. } => "diagonals",
            Self::Disc(..) | Self::Ring(_) => "circles",
            Self::Diamond(_) => "diamonds",
            Self::Square(_) => "squares",
            Self::Tint(..) => "coloured cells",
            Self::Dot(..) => "dots",
            Self::EdgeText(..) | Self::CornerText(..) => "marks between cells",
            Self::Outside(..) => "numbers outside the grid",
            Self::Cage => "cages",
            Self::Other => "other shapes",
        }
        .into()
    }
}

/// All that can be seen but the grid's own borders. `origin` is the board's corner in the link.
pub(super) fn sights(document: &Value, board: &Board, origin: [i32; 2]) -> Vec<Sight> {
    let numbered = (board.regions.iter().zip(0..))
        .flat_map(|(cells, region)| cells.iter().map(move |&cell| (cell, region)));
    let viewer = Viewer {
        board,
        origin,
        regions: numbered.collect(),
    };
    let items = |key: &str| list(&document[key]).iter();
    let lines = items("lines").filter_map(|line| viewer.line(line));
    let arrows = items("arrows").filter_map(|arrow| viewer.arrow(arrow));
    let shapes = items("underlays").chain(items("overlays"));
    let mut sights = lines.chain(arrows).collect_vec();
    for sight in shapes.filter_map(|shape| viewer.shape(shape)) {
        // The text of a dot or a quadruple is often a shape of its own, or two.
        match (sights.last_mut(), sight) {
            (Some(Sight::CornerText(cells, text)), Sight::CornerText(same, more))
                if *cells == same =>
            {
                *text += &more;
            }
            (Some(Sight::Dot(_, cells, text)), Sight::EdgeText(same, more)) if *cells == same => {
                *text += &more;
            }
            (_, sight) => sights.push(sight),
        }
    }
    sights
}

struct Viewer<'a> {
    board: &'a Board,
    origin: [i32; 2],
    regions: FxHashMap<Cell, usize>,
}

/// How far a coordinate is from the nearest line of the grid: 0.5 in the middle of a cell.
fn off_line(coordinate: f64) -> f64 {
    (coordinate - coordinate.round()).abs()
}

fn square_of(point: Point) -> [i32; 2] {
    point.map(|coordinate| coordinate.floor() as i32 + 1)
}

impl Viewer<'_> {
    fn point(&self, value: &Value) -> Option<Point> {
        let along = |axis: usize| {
            let coordinate = value[axis].as_f64().filter(|number| number.abs() < 100.0)?;
            Some(coordinate - f64::from(self.origin[axis]))
        };
        Some([along(0)?, along(1)?])
    }

    fn points(&self, line: &Value) -> Vec<Point> {
        let points = list(&line["wayPoints"]).iter();
        points.filter_map(|point| self.point(point)).collect()
    }

    fn cell(&self, point: Point) -> Option<Cell> {
        self.board.cell(square_of(point))
    }

    /// The cells that a line passes, if it runs from middle to middle. Its ends may stop short.
    fn cells(&self, points: &[Point]) -> Option<Vec<Cell>> {
        let is_inside = |point: &Point, least: f64| point.iter().all(|&at| off_line(at) > least);
        let inner = points.get(1..points.len().checked_sub(1)?)?;
        if !points.iter().all(|point| is_inside(point, 0.04))
            || !inner.iter().all(|point| is_inside(point, 0.15))
        {
            return None;
        }
        let mut cells = vec![self.cell(points[0])?];
        for (from, to) in points.iter().map(|&point| square_of(point)).tuple_windows() {
            let way = [to[0] - from[0], to[1] - from[1]];
            let length = way[0].abs().max(way[1].abs());
            (way.iter().all(|part| [0, length].contains(&part.abs()))).then_some(())?;
            for steps in 1..=length {
                let at = [0, 1].map(|axis| from[axis] + steps * way[axis].signum());
                cells.push(self.board.cell(at)?);
            }
        }
        (cells.len() > 1).then_some(cells)
    }

    fn line(&self, line: &Value) -> Option<Sight> {
        let points = self.points(line);
        let colour = Colour::of(&line["color"]).or(Colour::of(&line["fill"]))?;
        let corners = points.iter().map(|point| point.map(|at| at.round() as i32));
        let (rows, columns) = (i32::from(self.board.rows), i32::from(self.board.columns));
        let is_on_corners = points.as_flattened().iter().all(|&at| off_line(at) < 0.06);
        Some(match corners.clone().sorted().collect_vec()[..] {
            _ if is_set(&line["d"]) => Sight::Other,
            [] => return None,
            // A white line only rubs out, or gives another its edge.
            _ if colour.hue() == Hue::White => return None,
            [[0, left], [bottom, right]]
                if is_on_corners && bottom == rows && (left - right).abs() == columns =>
            {
                Sight::Diagonal { rises: left > 0 }
            }
            _ if is_on_corners && corners.tuple_windows().all(|(a, b)| self.is_border(a, b)) => {
                return None;
            }
            _ => (self.cells(&points)).map_or(Sight::Other, |cells| Sight::Line(colour, cells)),
        })
    }

    /// Whether the line between two corners has different regions on its sides all the way.
    fn is_border(&self, from: [i32; 2], to: [i32; 2]) -> bool {
        let region = |at: [i32; 2]| Some(self.regions.get(&self.board.cell(at)?));
        let parts = |a: [i32; 2], b: [i32; 2]| region(a).is_none() || region(a) != region(b);
        let ([top, left], [bottom, right]) = (from.min(to), from.max(to));
        match (top == bottom, left == right) {
            (true, _) => (left + 1..=right).all(|at| parts([top, at], [top + 1, at])),
            (_, true) => (top + 1..=bottom).all(|at| parts([at, left], [at, left + 1])),
            _ => false,
        }
    }

    fn arrow(&self, arrow: &Value) -> Option<Sight> {
        let mut points = self.points(arrow);
        let (&start, &next, &tip) = (points.first()?, points.get(1)?, points.last()?);
        let way = |to: Point| {
            [0, 1]
                .map(|axis| to[axis] - start[axis])
                .map(|part| match part.abs() < 0.02 {
                    true => 0.0,
                    false => part.signum(),
                })
        };
        let moved = |from: Point, way: Point, length: f64| {
            [0, 1].map(|axis| from[axis] + length * way[axis])
        };
        if self.cell(moved(start, way(next), -0.1)).is_none() {
            let first = square_of(moved(tip, way(tip), 0.45));
            return Some(Sight::Pointer(first, way(tip).map(|part| part as i32)));
        }
        // It starts on the rim of its bulb, which may be the cell's edge.
        points[0] = moved(start, way(next), -0.2);
        Some(self.cells(&points).map_or(Sight::Other, Sight::Arrow))
    }

    fn shape(&self, shape: &Value) -> Option<Sight> {
        let text: String = values::text(&shape["text"]).split_whitespace().collect();
        let shows = |colour: &Colour| colour.hue() != Hue::White;
        let fill = Colour::of(&shape["backgroundColor"]).filter(shows);
        let border = Colour::of(&shape["borderColor"]).filter(shows);
        let is_drawn = fill.or(border).is_some();
        if text.is_empty() && !is_drawn {
            return None;
        }
        let seen = self.point(&shape["center"]).and_then(|centre| {
            let [height, width] = ["height", "width"].map(|key| shape[key].as_f64().unwrap_or(0.0));
            let is_round = is_set(&shape["rounded"]);
            let is_turned = shape["angle"].as_f64().unwrap_or(0.0) % 90.0 != 0.0;
            let around = self.around(centre, [height, width].map(|side| (side - 0.6).max(0.5)));
            let is_on_line = centre.map(|at| off_line(at) < 0.22);
            Some(match (&around[..], is_on_line) {
                ([], _) => Sight::Outside(square_of(centre), text.parse().ok()?),
                ([_, _, _, _], [true, true]) if width < 0.95 => Sight::CornerText(around, text),
                (&[a, b], _) if height.max(width) < 0.6 && is_round && is_drawn => {
                    Sight::Dot(fill.map_or(Hue::White, Colour::hue), [a, b], text)
                }
                (&[a, b], _) if height.max(width) < 0.6 && !is_drawn => {
                    Sight::EdgeText([a, b], text)
                }
                _ if !text.is_empty() || height.min(width) < 0.4 => return None,
                (&[cell], _) if is_turned && !is_round => Sight::Diamond(cell),
                (&[cell], _) if !is_round && width > 0.95 => Sight::Tint(fill?, cell),
                (&[cell], _) if !is_round => Sight::Square(cell),
                (&[cell], _) if fill.is_some() && border.is_none_or(|_| border == fill) => {
                    Sight::Disc(fill?, cell)
                }
                _ if is_round && height.min(width) < 1.0 => Sight::Ring(around),
                _ => return None,
            })
        });
        Some(seen.unwrap_or(Sight::Other))
    }

    /// The cells that a box of this height and width reaches into.
    fn around(&self, centre: Point, sides: Point) -> Vec<Cell> {
        let [first, last] = [-0.44, 0.44]
            .map(|share| square_of([0, 1].map(|axis| centre[axis] + share * sides[axis].min(6.0))));
        ((first[0]..=last[0]).cartesian_product(first[1]..=last[1]))
            .filter_map(|(row, column)| self.board.cell([row, column]))
            .collect()
    }
}
