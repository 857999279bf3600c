//! Documents as one LaTeX file, with the pictures in TikZ.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Document, Illustration, Role, Section};
use crate::base::Arranged;
use crate::render::scene::{Figure, HALF_CAPITAL, Paint, Point, Stroke};

const PREAMBLE: &str = include_str!("preamble.tex");
/// The most room for a picture, in points.
const ROOM: Point = [450.0, 520.0];
/// A picture of fewer cells than this across takes at most `BESIDE` points, and leaves room for text.
const NARROW: f32 = 11.0;
const BESIDE: f32 = 250.0;
/// The most characters that stand beside a picture.
const MOST_BESIDE: usize = 1400;

pub(crate) fn write(documents: &[Document]) -> String {
    let body = documents.iter().map(chapter).join("\\clearpage\n");
    let pictures = documents
        .iter()
        .flat_map(|document| &document.sections)
        .flat_map(Section::picture);
    let paints = pictures
        .flat_map(|picture| picture.scene.figures())
        .flat_map(|(_, figure)| figure.paints());
    let colours: BTreeMap<String, u32> = paints.map(|paint| (name(paint), paint.rgb())).collect();
    let colours = colours
        .iter()
        .map(|(name, rgb)| format!("\\definecolor{{{name}}}{{HTML}}{{{rgb:06X}}}\n"));
    let symbols: BTreeSet<char> = body.chars().filter(|symbol| !symbol.is_ascii()).collect();
    let symbols = symbols
        .iter()
        .map(|&symbol| format!("\\sudokuallow{{{symbol}}}{{{:04X}}}\n", u32::from(symbol)));
    format!(
        "{PREAMBLE}{}\n\\begin{{document}}\n{body}\\end{{document}}\n",
        colours.chain(symbols).format("")
    )
}

/// The characters of the titles and authors that lie beyond the Latin alphabets, which pdfLaTeX sets.
#[cfg(feature = "cli")]
pub(crate) fn beyond_latin(documents: &[Document]) -> Vec<char> {
    let symbols = documents
        .iter()
        .flat_map(|document| document.title.chars().chain(document.author.chars()));
    symbols
        .filter(|symbol| !matches!(symbol, '\0'..='\u{17f}' | '\u{2010}'..='\u{2026}'))
        .arranged()
        .dedup()
        .collect()
}

fn chapter(document: &Document) -> String {
    format!(
        "\\sudokutitle{{{}}}{{{}}}\n\n{}",
        escape(&document.title),
        escape(&document.byline()),
        document.sections.iter().map(section).join("")
    )
}

fn section(section: &Section) -> String {
    let heading = section
        .heading
        .iter()
        .map(|heading| format!("\\subsection*{{{}}}", escape(heading)));
    let paragraphs = section.words().map(|(role, text)| match role {
        Role::Text => escape(&text),
        Role::Item(depth) => format!("\\sudokuline{{{}}}{{{}}}", depth + 1, escape(&text)),
        Role::Code => format!("\\sudokunotation{{{}}}", escape(&text)),
    });
    let text: String = paragraphs.map(|paragraph| paragraph + "\n\n").collect();
    let body = match section
        .picture()
        .map(|illustration| (picture(illustration), illustration.scene.size()))
    {
        // Text beside a picture cannot go on to the next page.
        Some((picture, [width, _])) if width < NARROW && text.len() < MOST_BESIDE => {
            format!("{picture}%\n\\begin{{sudokuaside}}\n{text}\\end{{sudokuaside}}\n\n")
        }
        Some((picture, _)) => format!("{picture}\n\n{text}"),
        None => text,
    };
    heading
        .map(|heading| heading + "\n")
        .chain([body])
        .collect()
}

fn picture(picture: &Illustration) -> String {
    let [width, height] = picture.scene.size();
    let usual: f32 = if picture.has_candidates { 26.0 } else { 23.0 };
    let room = if width < NARROW { BESIDE } else { ROOM[0] };
    let cell = usual.min(room / width).min(ROOM[1] / height);
    let figures = picture
        .scene
        .figures()
        .map(|(_, figure)| command(figure, cell));
    format!(
        "\\begin{{sudokupicture}}\n{}\n\\end{{sudokupicture}}",
        figures.format("\n")
    )
}

fn command(figure: &Figure, cell: f32) -> String {
    let points = |length: f32| (length * cell * 100.0).round() / 100.0;
    let place = |&[x, y]: &Point| format!("({},{})", points(x), points(y));
    let (outline, fill, stroke) = match figure {
        Figure::Path {
            points,
            closed,
            fill,
            stroke,
        } => {
            let corners = points
                .iter()
                .map(place)
                .chain(closed.then(|| "cycle".into()));
            (corners.format("--").to_string(), fill, stroke)
        }
        Figure::Circle {
            centre,
            radius,
            fill,
            stroke,
        } => (
            format!("{} circle[radius={}pt]", place(centre), points(*radius)),
            fill,
            stroke,
        ),
        Figure::Text {
            centre: [x, y],
            size,
            text,
            fill,
            bold,
        } => {
            let [x, y, size] = [*x, y + HALF_CAPITAL * size, *size].map(points);
            let weight = if *bold { "\\bfseries " } else { "" };
            return format!(
                "\\sudokutext{{{x}}}{{{y}}}{{{size}}}{{{}}}{{{weight}{}}}",
                name(*fill),
                escape(text)
            );
        }
    };
    let mut options = Vec::from_iter(fill.map(|fill| format!("fill={}", name(fill))));
    if let Some(Stroke {
        paint,
        width,
        dash,
        round,
    }) = *stroke
    {
        options.push(format!(
            "draw={},line width={}pt",
            name(paint),
            points(width)
        ));
        options
            .extend((dash > 0.0).then(|| format!("dash pattern=on {0}pt off {0}pt", points(dash))));
        options.extend(round.then(|| "line cap=round,line join=round".into()));
    }
    format!("\\path[{}] {outline};", options.join(","))
}

fn name(paint: Paint) -> String {
    format!("sudoku-{}", paint.name())
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '`' => escaped += "\\textasciigrave{}",
            '"' => escaped += "\\textquotedbl{}",
            '\u{a0}' => escaped.push('~'),
            '{' | '}' | '$' | '&' | '#' | '_' | '%' => escaped.extend(['\\', symbol]),
            // Two of these would join into a dash or a quotation mark.
            '-' | '<' | '>' | ',' | '\'' if escaped.ends_with(symbol) => {
                escaped += "\\kern0pt";
                escaped.push(symbol);
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}
