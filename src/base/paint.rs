//! Colours, named by their role so that the page can swap them for a dark theme.

use serde::Serialize;

/// Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness, and a grey.
const SYMBOL_COLOURS: [u32; 9] = [
    0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0x222222, 0xbbbbbb,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "String")]
#[cfg_attr(feature = "schema", schemars(with = "String"))]
pub(crate) enum Paint {
    Paper,
    Ink,
    /// A dot's colour is its rule, so these two stay as they are in a dark theme.
    White,
    Black,
    /// The thin lines between cells.
    Hairline,
    /// A digit that is not a given.
    Entry,
    Candidate,
    Shade,
    /// A thermometer, a parity mark.
    Grey,
    /// An arrow, a between line.
    DarkGrey,
    Blue,
    Green,
    Purple,
    Orange,
    Teal,
    Peach,
    Red,
    Violet,
    Yellow,
    /// These three fill whole cells.
    PaleBlue,
    PaleGreen,
    PaleRed,
    /// The houses of a step.
    Area,
    /// The cells of a step's pattern.
    Tint,
    Pattern,
    Other,
    Removed,
    Strike,
    Link,
    /// The colour that stands for a digit, from 1.
    Symbol(u8),
}

impl Paint {
    /// Its colour on white paper, as `0xRRGGBB`.
    pub(crate) fn rgb(self) -> u32 {
        match self {
            Self::Paper | Self::White => 0xffffff,
            Self::Ink | Self::Black => 0x16181d,
            Self::Hairline => 0x8b9099,
            Self::Entry => 0x1c5fc4,
            Self::Candidate => 0x4a505a,
            Self::Shade => 0xe9ebee,
            Self::Grey => 0xcfd2d7,
            Self::DarkGrey => 0x969ba3,
            Self::Blue => 0x8fcdf0,
            Self::Green => 0x86dba0,
            Self::Purple => 0xe2b4f0,
            Self::Orange => 0xfbe3c0,
            Self::Teal => 0x7fd3cd,
            Self::Peach => 0xffc9a3,
            Self::Red => 0xf29c9c,
            Self::Violet => 0xb3a6f2,
            Self::Yellow => 0xf2dc72,
            Self::PaleBlue => 0xd9ecfa,
            Self::PaleGreen => 0xd9f3df,
            Self::PaleRed => 0xfbdede,
            Self::Area => 0xeef4fc,
            Self::Tint => 0xfdf3c9,
            Self::Pattern => 0x7fd8b4,
            Self::Other => 0xa5cdf5,
            Self::Removed => 0xffb59c,
            Self::Strike => 0xb93a06,
            Self::Link => 0x6b3fb5,
            Self::Symbol(digit) => SYMBOL_COLOURS[usize::from(digit - 1) % SYMBOL_COLOURS.len()],
        }
    }

    /// Its class in SVG: `dark-grey`, `symbol-3`.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Symbol(digit) => format!("symbol-{digit}"),
            Self::DarkGrey => "dark-grey".into(),
            Self::PaleBlue => "pale-blue".into(),
            Self::PaleGreen => "pale-green".into(),
            Self::PaleRed => "pale-red".into(),
            plain => format!("{plain:?}").to_lowercase(),
        }
    }
}

impl From<Paint> for String {
    fn from(paint: Paint) -> Self {
        paint.name()
    }
}
