//! Scenes and lines of text, placed on paper.
//!
//! The origin is the top left corner. A picture's lengths are pixels, and a page's are points.

#![cfg_attr(
    not(feature = "print"),
    allow(dead_code, reason = "only pages use some of it")
)]

use itertools::Itertools;

use super::scene::{Paint, Point, Scene, moved};

/// The distance between two baselines, in font sizes.
const LEADING: f32 = 1.4;
/// The most characters of a title or a name that are shown.
const LONGEST_NAME: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of a line lies before its anchor.
    pub(crate) fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) bold: bool,
    pub(crate) paint: Paint,
    pub(crate) align: Align,
}

impl Style {
    pub(crate) const fn plain(size: f32) -> Self {
        Self {
            size,
            bold: false,
            paint: Paint::Ink,
            align: Align::Left,
        }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self {
            bold: true,
            ..Self::plain(size)
        }
    }

    pub(crate) const fn quiet(size: f32) -> Self {
        Self {
            paint: Paint::Candidate,
            ..Self::plain(size)
        }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) const fn leading(self) -> f32 {
        LEADING * self.size
    }
}

/// Knows how wide text is.
pub(crate) trait Ruler {
    /// In font sizes.
    fn measure(&self, text: &str, bold: bool) -> f32;

    fn width(&self, text: &str, style: Style) -> f32 {
        style.size * self.measure(text, style.bold)
    }

    /// Breaks a paragraph at its spaces, and within a word that is too long for any line.
    fn wrap(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let space = self.width(" ", style);
        let mut lines: Vec<String> = Vec::new();
        let mut used = f32::INFINITY;
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let word = word.replace('\u{a0}', " ");
            let pieces = match self.width(&word, style) <= room {
                true => vec![word],
                false => word.chars().map(String::from).collect(),
            };
            for (index, piece) in pieces.into_iter().enumerate() {
                let width = self.width(&piece, style);
                let (joint, gap) = if index == 0 { (" ", space) } else { ("", 0.0) };
                match lines.last_mut() {
                    Some(line) if used + gap + width <= room => {
                        line.extend([joint, &piece]);
                        used += gap + width;
                    }
                    _ => {
                        lines.push(piece);
                        used = width;
                    }
                }
            }
        }
        lines
    }
}

/// The ruler for SVG, whose reader chooses the font. It errs on the wide side.
pub(crate) struct Guess;

impl Ruler for Guess {
    fn measure(&self, text: &str, bold: bool) -> f32 {
        let width = |symbol: char| match symbol {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' => 0.28,
            'f' | 'r' | 't' | '(' | ')' => 0.38,
            'm' | 'w' | 'M' | 'W' | '\u{2e80}'.. => 1.0,
            _ if symbol.is_uppercase() => 0.72,
            _ => 0.6,
        };
        text.chars().map(width).sum::<f32>() * if bold { 1.08 } else { 1.0 }
    }
}

/// A user's title or name as one line of a sensible length.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    let line = words.filter(|word| !word.is_empty()).join(" ");
    match line.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// It stands with its origin at the item's place. `cell` is the side of a cell.
    Scene { scene: Scene, cell: f32 },
    /// Its place is its anchor, on the baseline.
    Text { text: String, style: Style },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) size: Point,
    pub(crate) items: Vec<(Point, Item)>,
    /// The headings that start on it, with their heights, for a reader's table of contents.
    pub(crate) bookmarks: Vec<(f32, String)>,
}

impl Sheet {
    pub(crate) fn new(size: Point) -> Self {
        Self {
            size,
            ..Self::default()
        }
    }

    /// A scene alone.
    pub(crate) fn of(scene: Scene, cell: f32) -> Self {
        let [corner, _] = scene.bounds();
        Self {
            size: scene.size().map(|side| side * cell),
            items: vec![(corner.map(|part| -part * cell), Item::Scene { scene, cell })],
            ..Self::default()
        }
    }

    /// Draws another sheet on this one, with its top left corner at `at`.
    pub(crate) fn insert(&mut self, at: Point, other: Self) {
        let items = other.items.into_iter();
        self.items
            .extend(items.map(|(place, item)| (moved(place, at, 1.0), item)));
    }

    /// The same with a margin all round.
    pub(crate) fn padded(self, margin: f32) -> Self {
        let mut padded = Self::new(self.size.map(|side| side + 2.0 * margin));
        padded.insert([margin; 2], self);
        padded
    }

    /// Writes one line whose top is at `top`, between `indent` and the right edge.
    pub(crate) fn line(&mut self, [indent, top]: Point, text: String, style: Style) {
        let anchor = indent + style.align.share() * (self.size[0] - indent);
        self.items.push((
            [anchor, top + 1.05 * style.size],
            Item::Text { text, style },
        ));
    }

    /// Makes the sheet longer by a paragraph.
    pub(crate) fn write(&mut self, text: &str, style: Style, indent: f32, ruler: &dyn Ruler) {
        for line in ruler.wrap(text, style, self.size[0] - indent) {
            self.line([indent, self.size[1]], line, style);
            self.skip(style.leading());
        }
    }

    /// Makes the sheet longer by another, in the middle.
    pub(crate) fn append(&mut self, other: Self) {
        let at = [(self.size[0] - other.size[0]) / 2.0, self.size[1]];
        self.skip(other.size[1]);
        self.insert(at, other);
    }

    /// Makes the sheet longer by blank paper.
    pub(crate) fn skip(&mut self, length: f32) {
        self.size[1] += length;
    }

    /// Sheets in rows of `columns`, with a gap between any two.
    pub(crate) fn tiled(sheets: Vec<Self>, columns: usize, [across, down]: Point) -> Self {
        let width = sheets.iter().map(|sheet| sheet.size[0]).fold(0.0, f32::max);
        let mut tiled = Self::new([columns as f32 * (width + across) - across, -down]);
        for row in &sheets.into_iter().chunks(columns) {
            let top = tiled.size[1] + down;
            for (column, sheet) in row.enumerate() {
                let left = column as f32 * (width + across) + (width - sheet.size[0]) / 2.0;
                tiled.size[1] = tiled.size[1].max(top + sheet.size[1]);
                tiled.insert([left, top], sheet);
            }
        }
        tiled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_joined_words_together_and_splits_those_that_fit_no_line() {
        let wrap = |text: &str| Guess.wrap(text, Style::plain(1.0), 4.0);
        assert_eq!(wrap("aaa b\u{a0}ccc d"), ["aaa", "b ccc d"]);
        assert_eq!(wrap("数独数独数独"), ["数独数独", "数独"]);
        assert!(wrap("").is_empty());
    }
}
