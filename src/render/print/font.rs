//! The embedded font, the user's fonts for other scripts, and text as their glyphs.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use harfrust::{Direction, ShapeOptions, ShaperData, UnicodeBuffer};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use skrifa::{FontRef, MetadataProvider};
use unicode_bidi::ParagraphBidiInfo;

use crate::base::{Arranged, Error};
use crate::render::sheet::Ruler;

/// Inter, cut down by `fonts/subset.sh`. Its licence is `fonts/OFL.txt`.
pub(crate) static EMBEDDED: [&[u8]; 2] = [
    include_bytes!("fonts/Inter-Regular.otf"),
    include_bytes!("fonts/Inter-SemiBold.otf"),
];

/// A font for the characters that the embedded one lacks. That covers Latin, Greek and Cyrillic.
#[derive(Clone)]
pub struct Font {
    pub(super) bytes: Arc<Vec<u8>>,
}

impl Font {
    /// Reads a TrueType or OpenType file. Of a collection it takes the first font.
    pub fn new(bytes: Vec<u8>) -> Result<Self, Error> {
        let font = FontRef::from_index(&bytes, 0)
            .map_err(|_| Error::new("this is not a TrueType or OpenType font"))?;
        if font.outline_glyphs().format().is_none() || !font.charmap().has_map() {
            return Err(Error::new(
                "this font is damaged, or has no outlines for Unicode characters",
            ));
        }
        Ok(Self {
            bytes: Arc::new(bytes),
        })
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({} bytes)", self.bytes.len())
    }
}

pub(super) struct Face<'a> {
    pub(super) font: FontRef<'a>,
    pub(super) data: krilla::Data,
    shaping: ShaperData,
}

/// Lengths are in font sizes, and y grows upwards.
pub(super) struct Glyph {
    pub(super) id: u32,
    pub(super) advance: f32,
    pub(super) offset: [f32; 2],
    /// The part of its run's text that it stands for.
    pub(super) source: Range<usize>,
}

/// Glyphs of one face, from left to right.
pub(super) struct Run {
    pub(super) face: usize,
    pub(super) text: String,
    pub(super) glyphs: Vec<Glyph>,
    pub(super) width: f32,
}

/// Turns text into glyphs, and remembers the characters for which it had none.
pub(crate) struct Typesetter<'a> {
    /// Regular, bold, then the user's.
    pub(super) faces: Vec<Face<'a>>,
    /// Regular and bold texts that were set before: a book is mostly the same nine digits.
    known: [RefCell<FxHashMap<String, Rc<[Run]>>>; 2],
    missing: RefCell<BTreeSet<char>>,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(fonts: &'a [Font]) -> Self {
        let embedded = EMBEDDED.into_iter().map(|bytes| (bytes, bytes.into()));
        let others = fonts
            .iter()
            .map(|font| (&font.bytes[..], font.bytes.clone().into()));
        let face = |(bytes, data): (&'a [u8], krilla::Data)| {
            let font = FontRef::from_index(bytes, 0).expect("a font was checked when it was read");
            let shaping = ShaperData::new(&font);
            Face {
                font,
                data,
                shaping,
            }
        };
        Self {
            faces: embedded.chain(others).map(face).collect(),
            known: Default::default(),
            missing: RefCell::default(),
        }
    }

    /// The characters so far that no font has.
    pub(crate) fn missing(&self) -> Vec<char> {
        self.missing.borrow().iter().copied().collect()
    }

    /// One line as runs from left to right.
    pub(super) fn set(&self, text: &str, bold: bool) -> Rc<[Run]> {
        let mut known = self.known[usize::from(bold)].borrow_mut();
        if let Some(runs) = known.get(text) {
            return runs.clone();
        }
        let mut runs = Vec::new();
        if !text.is_empty() {
            let (levels, parts) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for part in parts {
                let (is_rtl, start) = (levels[part.start].is_rtl(), runs.len());
                let pieces = self.by_face(&text[part], bold).into_iter();
                runs.extend(pieces.map(|(face, text)| self.shape(face, text, is_rtl)));
                if is_rtl {
                    runs[start..].reverse();
                }
            }
        }
        known.entry(text.into()).or_insert(runs.into()).clone()
    }

    /// Cuts text where the first face that has its characters changes.
    fn by_face(&self, text: &str, bold: bool) -> Vec<(usize, String)> {
        let has = |face: usize, symbol: char| self.faces[face].font.charmap().map(symbol).is_some();
        let own = usize::from(bold);
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for symbol in text.chars() {
            // Accents, joiners and punctuation stay with the word before them.
            let before = pieces
                .last()
                .map(|&(face, _)| face)
                .filter(|_| !symbol.is_alphanumeric());
            let mut faces = before
                .into_iter()
                .chain([own])
                .chain(EMBEDDED.len()..self.faces.len());
            let face = faces
                .find(|&face| has(face, symbol))
                .or(before)
                .unwrap_or(own);
            match pieces.last_mut() {
                Some((last, text)) if *last == face => text.push(symbol),
                _ => pieces.push((face, symbol.into())),
            }
        }
        pieces
    }

    fn shape(&self, face: usize, text: String, is_rtl: bool) -> Run {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_direction(if is_rtl {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let Face { font, shaping, .. } = &self.faces[face];
        let shaper = shaping.shaper(font).build();
        let shaped = shaper.shape(buffer, ShapeOptions::new());
        let em = |units: i32| units as f32 / shaper.units_per_em().max(1) as f32;

        let infos = shaped.glyph_infos();
        let starts = infos
            .iter()
            .map(|info| info.cluster as usize)
            .arranged()
            .collect_vec();
        let glyphs = infos
            .iter()
            .zip(shaped.glyph_positions())
            .map(|(info, position)| {
                let start = info.cluster as usize;
                let next = starts.get(starts.partition_point(|&other| other <= start));
                Glyph {
                    // Only a damaged font has greater numbers.
                    id: u16::try_from(info.glyph_id).map_or(0, u32::from),
                    advance: em(position.x_advance),
                    offset: [position.x_offset, position.y_offset].map(em),
                    source: start..next.copied().unwrap_or(text.len()),
                }
            });
        let glyphs = glyphs.collect_vec();
        let lacking = glyphs.iter().filter(|glyph| glyph.id == 0);
        let symbols = lacking.flat_map(|glyph| text[glyph.source.clone()].chars());
        self.missing
            .borrow_mut()
            .extend(symbols.filter(|&symbol| font.charmap().map(symbol).is_none()));
        Run {
            face,
            width: glyphs.iter().map(|glyph| glyph.advance).sum(),
            text,
            glyphs,
        }
    }
}

impl Ruler for Typesetter<'_> {
    fn measure(&self, text: &str, bold: bool) -> f32 {
        self.set(text, bold).iter().map(|run| run.width).sum()
    }
}
