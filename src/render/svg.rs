//! A sheet as SVG.
//!
//! Each figure has the classes `fill-ROLE` and `stroke-ROLE`, so that a style sheet can recolour it.

use itertools::Itertools;

use super::scene::{Figure, HALF_CAPITAL, Paint, Point, Stroke};
use super::sheet::{Item, Sheet, Style};

/// The side of a cell within a scene's own coordinates.
const CELL: f32 = 60.0;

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

fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

fn pixels(length: f32) -> f32 {
    rounded(length * CELL)
}

/// A whole SVG document, which HTML can also hold as it is. It has its own white paper, so that it
/// can be read on a dark page too.
pub(crate) fn document(sheet: &Sheet, description: &str) -> String {
    let [width, height] = sheet.size.map(f32::ceil);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         role=\"img\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" rx=\"8\" {}/>\n{}\n</svg>\n",
        escape(description),
        paints(Some(Paint::Paper), None),
        sheet
            .items
            .iter()
            .map(|(at, part)| item(*at, part))
            .format("\n")
    )
}

fn item(at: Point, item: &Item) -> String {
    match item {
        Item::Scene { scene, cell } => format!(
            "<g transform=\"translate({}) scale({})\" text-anchor=\"middle\">\n{}\n</g>",
            at.map(rounded).iter().format(" "),
            (cell / CELL * 1e4).round() / 1e4,
            scene
                .figures()
                .map(|(_, figure)| element(figure))
                .format("\n")
        ),
        Item::Text { text, style } => {
            let anchor =
                ["", " text-anchor=\"middle\"", " text-anchor=\"end\""][style.align as usize];
            words(at, text, *style, anchor)
        }
    }
}

fn words([x, y]: Point, text: &str, style: Style, anchor: &str) -> String {
    let [x, y, size] = [x, y, style.size].map(rounded);
    let weight = if style.bold {
        " font-weight=\"600\""
    } else {
        ""
    };
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight}{anchor} {}>{}</text>",
        paints(Some(style.paint), None),
        escape(text)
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
            let style = Style {
                bold: *bold,
                paint: *fill,
                ..Style::plain(size * CELL)
            };
            words(
                [x * CELL, (y + HALF_CAPITAL * size) * CELL],
                text,
                style,
                "",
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
            attributes += &format!(" stroke-dasharray=\"{:.3}\"", dash * CELL);
        }
        if round {
            attributes += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
        }
    }
    attributes
}
