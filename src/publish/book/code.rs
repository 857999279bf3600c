//! The QR code that opens a puzzle on the page.

use std::io::Write;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use qrcode::{Color, EcLevel, QrCode};

use crate::base::Error;
use crate::formats::{self, Format, Record};
use crate::puzzle::Puzzle;
use crate::render::scene::{Figure, Layer, Paint, Scene};

/// In an address, it stands for the puzzle.
const PUZZLE: &str = "{puzzle}";
const LONGEST_ADDRESS: usize = 200;
/// A longer link has less error correction, and one beyond the second length is too dense to scan.
const SHORT_LINK: usize = 200;
const LONGEST_LINK: usize = 1200;

/// A web address with a place for the puzzle.
#[derive(Clone, Debug)]
pub(super) struct Address(String);

impl Address {
    pub(super) fn new(address: &str) -> Result<Self, Error> {
        let address = address.trim();
        let rest = ["https://", "http://"]
            .iter()
            .find_map(|scheme| address.strip_prefix(scheme));
        let is_one_word =
            !address.contains(|symbol: char| symbol.is_whitespace() || symbol.is_control());
        if rest.is_none_or(str::is_empty) || !is_one_word || address.len() > LONGEST_ADDRESS {
            return Err(Error::new(format!(
                "the address for hints starts with https:// or http://, and has no spaces and at most {LONGEST_ADDRESS} characters"
            )));
        }
        match (address.contains(PUZZLE), address.contains('#')) {
            (true, _) => Ok(Self(address.into())),
            (false, false) => Ok(Self(format!("{address}#play={PUZZLE}"))),
            (false, true) => Err(Error::new(format!(
                "an address with # must say by {PUZZLE} where the puzzle goes"
            ))),
        }
    }

    /// A classic puzzle is its 81 cells. Any other is `~` and its text, packed as in the page's links.
    fn link(&self, puzzle: &Puzzle) -> Option<String> {
        if puzzle.geometry().is_classic() && puzzle.restrictions().is_none() {
            // Scanners drop full stops from the end of a link.
            return Some(
                self.0
                    .replace(PUZZLE, &puzzle.givens().to_string().replace('.', "0")),
            );
        }
        let written = formats::write(&Record::from(puzzle.clone()), Format::Ninefold).ok()?;
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        packer.write_all(written.text.as_bytes()).ok()?;
        let packed = BASE64_URL_SAFE_NO_PAD.encode(packer.finish().ok()?);
        Some(self.0.replace(PUZZLE, &format!("~{packed}")))
    }

    /// `None` if the puzzle is too large for a code.
    pub(super) fn code(&self, puzzle: &Puzzle) -> Option<QrCode> {
        let link = self
            .link(puzzle)
            .filter(|link| link.len() <= LONGEST_LINK)?;
        let level = if link.len() <= SHORT_LINK {
            EcLevel::M
        } else {
            EcLevel::L
        };
        QrCode::with_error_correction_level(link, level).ok()
    }
}

/// The code with one module for a cell. Each run of dark modules is one rectangle.
pub(super) fn draw(code: &QrCode) -> Scene {
    let mut scene = Scene::default();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut left = 0.0;
        for run in modules.chunk_by(|a, b| a == b) {
            let length = run.len() as f32;
            if run[0] == Color::Dark {
                // Rows overlap a little, or a screen shows seams between them.
                let centre = [left + length / 2.0, row as f32 + 0.5];
                scene.add(
                    Layer::Marks,
                    Figure::rectangle(centre, [length, 1.04], Paint::Black),
                );
            }
            left += length;
        }
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_holds_its_whole_puzzle() {
        let address = Address::new("https://example.org/p?q={puzzle}").unwrap();
        let puzzle: Puzzle = "ninefold 1\nsize: 4\ncage 7: r1c3 r1c4".parse().unwrap();
        let link = address.link(&puzzle).unwrap();
        let packed = link.strip_prefix("https://example.org/p?q=~").unwrap();
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed).unwrap();
        let text = std::io::read_to_string(flate2::read::ZlibDecoder::new(&bytes[..])).unwrap();
        assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle);
    }
}
