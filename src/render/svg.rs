//! A scene as SVG.
//!
//! Each figure has the classes `fill-ROLE` and `stroke-ROLE`, so that a style sheet can recolour it.

use itertools::Itertools;

use super::scene::{Figure, Paint, Scene, Stroke};

/// The side of a cell in pixels.
const CELL: f32 = 60.0;
/// Half the height of a capital, in font sizes.
const HALF_CAPITAL: f32 = 0.36;

/// A user's text as the content of an element or an attribute.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\'' => escaped += "&#39;",
            // XML has no way to write these.
            '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                escaped.push('\u{fffd}')
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}

fn pixels(length: f32) -> f32 {
    (length * CELL * 100.0).round() / 100.0
}

/// A whole SVG document, which HTML can also hold as it is.
pub(crate) fn document(scene: &Scene) -> String {
    let [[left, top], [right, bottom]] = scene.bounds();
    let [left, top, width, height] = [left, top, right - left, bottom - top].map(pixels);
    let figures = scene
        .figures()
        .map(|(_, figure)| element(figure))
        .join("\n");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n{figures}\n</svg>\n"
    )
}

fn element(figure: &Figure) -> String {
    match figure {
        Figure::Path {
            points,
            closed,
            fill,
            stroke,
        } => {
            let points = points
                .iter()
                .map(|&[x, y]| format!("{},{}", pixels(x), pixels(y)))
                .join(" ");
            let name = if *closed { "polygon" } else { "polyline" };
            format!("<{name} points=\"{points}\" {}/>", paints(*fill, *stroke))
        }
        &Figure::Circle {
            centre: [x, y],
            radius,
            fill,
            stroke,
        } => {
            let [x, y, radius] = [x, y, radius].map(pixels);
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>",
                paints(fill, stroke)
            )
        }
        Figure::Text {
            centre: [x, y],
            size,
            text,
            fill,
            bold,
        } => {
            let [x, y, size] = [*x, y + HALF_CAPITAL * size, *size].map(pixels);
            let weight = if *bold { " font-weight=\"600\"" } else { "" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} {}>{}</text>",
                paints(Some(*fill), None),
                escape(text)
            )
        }
    }
}

fn paints(fill: Option<Paint>, stroke: Option<Stroke>) -> String {
    let roles = [
        ("fill", fill),
        ("stroke", stroke.map(|stroke| stroke.paint)),
    ];
    let classes = roles
        .iter()
        .filter_map(|&(role, paint)| Some(format!("{role}-{}", paint?.name())))
        .join(" ");
    let colour = |paint: Paint| format!("#{:06x}", paint.rgb());
    let mut attributes = format!(
        "class=\"{classes}\" fill=\"{}\"",
        fill.map_or("none".into(), colour)
    );
    if let Some(Stroke {
        paint,
        width,
        dash,
        round,
    }) = stroke
    {
        attributes += &format!(
            " stroke=\"{}\" stroke-width=\"{}\"",
            colour(paint),
            pixels(width)
        );
        if dash > 0.0 {
            attributes += &format!(" stroke-dasharray=\"{}\"", pixels(dash));
        }
        if round {
            attributes += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        }
    }
    attributes
}
