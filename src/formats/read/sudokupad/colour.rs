//! Colours, as the words by which a setter would call them.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

/// A colour as it looks on white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Colour(pub(super) [u8; 3]);

impl Colour {
    /// There is none if it is missing or wholly transparent. One that cannot be read is grey.
    pub(super) fn of(value: &Value) -> Option<Self> {
        let text = value.as_str()?.trim().to_ascii_lowercase();
        let digits: Option<Vec<u32>> = (text.strip_prefix('#'))
            .and_then(|hex| hex.chars().map(|digit| digit.to_digit(16)).collect());
        let mut parts: Vec<u32> = match (text.as_str(), digits.unwrap_or_default()) {
            ("" | "none" | "transparent", _) => return None,
            ("white", _) => vec![255; 3],
            ("black", _) => vec![0; 3],
            (_, short) if matches!(short.len(), 3 | 4) => short.iter().map(|d| 17 * d).collect(),
            (_, long) if matches!(long.len(), 6 | 8) => {
                long.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect()
            }
            _ => vec![128; 3],
        };
        parts.push(255);
        let on_white = |part: u32| (255 - (255 - part) * parts[3] / 255) as u8;
        (parts[3] > 0).then(|| Self([parts[0], parts[1], parts[2]].map(on_white)))
    }

    pub(super) fn hue(self) -> Hue {
        let [red, green, blue] = self.0.map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let chroma = most - least;
        let degrees = match most {
            245.. if chroma < 12 => return Hue::White,
            ..64 => return Hue::Black,
            _ if chroma < 20 => return Hue::Grey,
            _ if most == red => (360 + 60 * (green - blue) / chroma) % 360,
            _ if most == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        match degrees {
            15..42 => Hue::Orange,
            42..70 => Hue::Yellow,
            70..160 => Hue::Green,
            160..188 => Hue::Teal,
            188..247 => Hue::Blue,
            247..340 => Hue::Purple,
            _ => Hue::Red,
        }
    }
}

impl Hue {
    /// The first is the commonest.
    pub(super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::White => &["white"],
            Self::Grey => &["grey", "gray", "silver"],
            Self::Black => &["black"],
            Self::Red => &["red", "pink"],
            Self::Orange => &["orange", "peach", "brown", "beige", "gold"],
            Self::Yellow => &["yellow", "gold"],
            Self::Green => &["green", "lime"],
            Self::Teal => &["teal", "turquoise", "cyan", "aqua"],
            Self::Blue => &["blue", "cyan", "lavender"],
            Self::Purple => &["purple", "pink", "violet", "magenta", "lavender", "lilac"],
        }
    }
}
