//! A finished PDF or PNG.

use itertools::Itertools;

use crate::base::Error;
use crate::render::print::{Font, Typesetter};

/// A PDF or PNG file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// Its contents.
    pub bytes: Vec<u8>,
    /// What a user should know: characters that no font has, puzzles without an answer.
    pub warnings: Vec<String>,
}

impl Printed {
    /// Lets `draw` make the file with these fonts, and reports what they lack.
    pub(crate) fn with(
        fonts: &[Font],
        draw: impl FnOnce(&Typesetter<'_>) -> Result<Vec<u8>, Error>,
    ) -> Result<Self, Error> {
        let typesetter = Typesetter::new(fonts);
        let bytes = draw(&typesetter)?;
        let warnings = Self::name_characters(&typesetter.missing()).map(|missing| {
            format!("the font lacks {missing}, so boxes are drawn there; add a font that has them")
        });
        Ok(Self {
            bytes,
            warnings: warnings.into_iter().collect(),
        })
    }

    /// The first few of some characters, if there are any: "数 (U+6570)".
    pub(crate) fn name_characters(symbols: &[char]) -> Option<String> {
        const SHOWN: usize = 12;
        let name =
            |&symbol: &char| format!("{} (U+{:04X})", symbol.escape_debug(), u32::from(symbol));
        let rest = (symbols.len() > SHOWN).then(|| format!("and {} more", symbols.len() - SHOWN));
        (!symbols.is_empty()).then(|| symbols.iter().take(SHOWN).map(name).chain(rest).join(", "))
    }
}
