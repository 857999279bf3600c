//! A sheet as a PNG.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, PathBuilder, Pixmap, StrokeDash, Transform};

use super::font::{Run, Typesetter};
use super::marks::{self, Canvas, Segment};
use crate::base::Error;
use crate::render::scene::{Paint, Point, Stroke};
use crate::render::sheet::{Sheet, Style};

/// 160 MB of memory, and enough for A3 at 400 dots an inch.
const MOST_PIXELS: f32 = 40e6;

/// Without a `width` the sheet's lengths are doubled, as far as the limit allows.
pub(crate) fn write(
    sheet: &Sheet,
    width: Option<u32>,
    typesetter: &Typesetter<'_>,
) -> Result<Vec<u8>, Error> {
    let largest = (MOST_PIXELS / (sheet.size[0] * sheet.size[1])).sqrt();
    let widest = (largest * sheet.size[0]) as u32;
    let width = width.unwrap_or(((2.0 * sheet.size[0]).round() as u32).min(widest));
    let scale = width as f32 / sheet.size[0];
    let pixmap =
        (width <= widest).then(|| Pixmap::new(width, (scale * sheet.size[1]).ceil() as u32));
    let mut pixmap = pixmap.flatten().ok_or_else(|| {
        Error::new(format!(
            "this picture can be 1 to {widest} pixels wide, not {width}"
        ))
    })?;
    pixmap.fill(Color::WHITE);
    let mut image = Image {
        pixmap,
        transform: Transform::from_scale(scale, scale),
        typesetter,
    };
    marks::draw(sheet, typesetter, &mut image);
    image
        .pixmap
        .encode_png()
        .map_err(|error| Error::new(format!("the PNG cannot be made: {error}")))
}

struct Image<'a> {
    pixmap: Pixmap,
    transform: Transform,
    typesetter: &'a Typesetter<'a>,
}

fn colour(paint: Paint) -> tiny_skia::Paint<'static> {
    let [_, red, green, blue] = paint.rgb().to_be_bytes();
    let mut colour = tiny_skia::Paint::default();
    colour.set_color_rgba8(red, green, blue, u8::MAX);
    colour
}

impl Canvas for Image<'_> {
    fn path(&mut self, segments: &[Segment], fill: Option<Paint>, stroke: Option<Stroke>) {
        let mut pen = Pen::default();
        for segment in segments {
            match *segment {
                Segment::Move([x, y]) => pen.move_to(x, y),
                Segment::Line([x, y]) => pen.line_to(x, y),
                Segment::Curve([[a, b], [c, d], [x, y]]) => pen.curve_to(a, b, c, d, x, y),
                Segment::Close => pen.close(),
            }
        }
        let Some(path) = pen.0.finish() else { return };
        if let Some(fill) = fill {
            self.pixmap.fill_path(
                &path,
                &colour(fill),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
        if let Some(Stroke {
            paint,
            width,
            dash,
            round,
        }) = stroke
        {
            let (line_cap, line_join) = match round {
                true => (LineCap::Round, LineJoin::Round),
                false => (LineCap::Butt, LineJoin::Miter),
            };
            let dash = StrokeDash::new(vec![dash; 2], 0.0);
            let stroke = tiny_skia::Stroke {
                width,
                line_cap,
                line_join,
                dash,
                ..Default::default()
            };
            self.pixmap
                .stroke_path(&path, &colour(paint), &stroke, self.transform, None);
        }
    }

    fn glyphs(&mut self, run: &Run, [mut x, y]: Point, style: Style) {
        /// Outlines are rounded to 1/64, so they are asked for at a large size.
        const EM: f32 = 1024.0;
        let outlines = self.typesetter.faces[run.face].font.outline_glyphs();
        for glyph in &run.glyphs {
            let [right, up] = glyph.offset.map(|part| part * style.size);
            let place = self.transform.pre_translate(x + right, y - up);
            let place = place.pre_scale(style.size / EM, -style.size / EM);
            let path = outlines.get(GlyphId::new(glyph.id)).and_then(|outline| {
                let mut pen = Pen::default();
                outline
                    .draw(
                        DrawSettings::unhinted(Size::new(EM), LocationRef::default()),
                        &mut pen,
                    )
                    .ok()?;
                pen.0.finish()
            });
            if let Some(path) = path {
                self.pixmap
                    .fill_path(&path, &colour(style.paint), FillRule::Winding, place, None);
            }
            x += glyph.advance * style.size;
        }
    }
}

#[derive(Default)]
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0.quad_to(a, b, x, y);
    }

    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0.cubic_to(a, b, c, d, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
