//! Sheets as the pages of a PDF: vectors, with the glyphs that they use embedded.

use itertools::Itertools;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{self, GlyphId, KrillaGlyph};

use super::font::{Run, Typesetter};
use super::marks::{self, Canvas, Segment};
use crate::base::Error;
use crate::render::scene::{Paint, Point, Stroke};
use crate::render::sheet::{Sheet, Style};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ink {
    Colour,
    /// Shades of one ink, for a press.
    Black,
}

/// Each page is dropped once it is written, so a long book takes little more memory than its file.
pub(crate) fn write(
    pages: impl IntoIterator<Item = Sheet>,
    [title, author]: [&str; 2],
    typesetter: &Typesetter<'_>,
    ink: Ink,
) -> Result<Vec<u8>, Error> {
    let damaged = || Error::new("a font is damaged, and cannot be put into a PDF");
    let fonts = typesetter
        .faces
        .iter()
        .map(|face| text::Font::new(face.data.clone(), 0));
    let fonts: Vec<text::Font> = fonts.collect::<Option<_>>().ok_or_else(damaged)?;

    let (mut document, mut outline) = (krilla::Document::new(), Outline::new());
    for (index, sheet) in pages.into_iter().enumerate() {
        let [width, height] = sheet.size;
        let settings = PageSettings::from_wh(width, height).expect("a sheet has an area");
        let mut page = document.start_page_with(settings);
        marks::draw(
            &sheet,
            typesetter,
            &mut Page {
                surface: page.surface(),
                fonts: &fonts,
                ink,
            },
        );
        for (top, heading) in sheet.bookmarks {
            let place = XyzDestination::new(index, geom::Point::from_xy(0.0, top));
            outline.push_child(OutlineNode::new(heading, place));
        }
    }
    if ink == Ink::Colour {
        document.set_outline(outline);
    }
    let mut metadata = Metadata::new()
        .creator("ninefold".into())
        .title(title.into());
    if !author.is_empty() {
        metadata = metadata.authors(vec![author.into()]);
    }
    document.set_metadata(metadata);
    document.finish().map_err(|error| match error {
        krilla::error::KrillaError::Font(..) => damaged(),
        other => Error::new(format!("the PDF cannot be made: {other}")),
    })
}

struct Page<'a> {
    surface: Surface<'a>,
    fonts: &'a [text::Font],
    ink: Ink,
}

fn colour(paint: Paint, ink: Ink) -> paint::Paint {
    let [_, red, green, blue] = paint.rgb().to_be_bytes();
    if ink == Ink::Colour {
        return rgb::Color::new(red, green, blue).into();
    }
    let lightness = (2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue)) / 10;
    luma::Color::new(match lightness {
        // A press makes grey from dots, which fray text, and loses a tint of under a tenth.
        ..128 => 0,
        229..255 => 229,
        other => other as u8,
    })
    .into()
}

impl Page<'_> {
    fn choose(&mut self, fill: Option<Paint>, stroke: Option<Stroke>) {
        self.surface.set_fill(fill.map(|fill| Fill {
            paint: colour(fill, self.ink),
            ..Fill::default()
        }));
        self.surface.set_stroke(stroke.map(|stroke| paint::Stroke {
            paint: colour(stroke.paint, self.ink),
            width: stroke.width,
            line_cap: if stroke.round {
                LineCap::Round
            } else {
                LineCap::Butt
            },
            line_join: if stroke.round {
                LineJoin::Round
            } else {
                LineJoin::Miter
            },
            dash: (stroke.dash > 0.0).then(|| StrokeDash {
                array: vec![stroke.dash; 2],
                offset: 0.0,
            }),
            ..paint::Stroke::default()
        }));
    }
}

impl Canvas for Page<'_> {
    fn path(&mut self, segments: &[Segment], fill: Option<Paint>, stroke: Option<Stroke>) {
        let mut path = PathBuilder::new();
        for segment in segments {
            match *segment {
                Segment::Move([x, y]) => path.move_to(x, y),
                Segment::Line([x, y]) => path.line_to(x, y),
                Segment::Curve([[a, b], [c, d], [x, y]]) => path.cubic_to(a, b, c, d, x, y),
                Segment::Close => path.close(),
            }
        }
        if let Some(path) = path.finish() {
            self.choose(fill, stroke);
            self.surface.draw_path(&path);
        }
    }

    fn glyphs(&mut self, run: &Run, [x, y]: Point, style: Style) {
        let glyphs = run.glyphs.iter().flat_map(|glyph| {
            let (id, [right, up]) = (GlyphId::new(glyph.id), glyph.offset);
            let advancing = move |advance: f32| {
                KrillaGlyph::new(id, advance, right, up, 0.0, glyph.source.clone(), None)
            };
            // The box for a missing character has no text of its own. Drawn twice it is a cluster,
            // whose text is written out, so the character can still be found and copied.
            (glyph.id == 0)
                .then_some(0.0)
                .into_iter()
                .chain([glyph.advance])
                .map(advancing)
        });
        self.choose(Some(style.paint), None);
        let (at, font) = (geom::Point::from_xy(x, y), self.fonts[run.face].clone());
        self.surface.draw_glyphs(
            at,
            &glyphs.collect_vec(),
            font,
            &run.text,
            style.size,
            false,
        );
    }
}
