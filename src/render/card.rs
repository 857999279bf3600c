//! A scene with its words: a title above, and the rules below or a step's reasoning beside.

use super::scene::{Point, Scene};
use super::sheet::{Align, Ruler, Sheet, Style};

/// The side of a picture's cell, in pixels.
const CELL: f32 = 60.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Card {
    pub(crate) scene: Scene,
    pub(crate) title: String,
    pub(crate) author: String,
    /// A word or two opposite the title, such as the grade.
    pub(crate) note: String,
    /// The paragraph below the scene.
    pub(crate) caption: String,
    pub(crate) aside: Option<Aside>,
}

/// A step in words.
#[derive(Clone, Debug)]
pub(crate) struct Aside {
    pub(crate) heading: String,
    /// Each with how deep it is indented.
    pub(crate) paragraphs: Vec<(usize, String)>,
    pub(crate) notation: String,
    /// A sample of each kind of mark, and what it means.
    pub(crate) legend: Vec<(Scene, &'static str)>,
}

impl Card {
    /// The same with a number before its title.
    #[cfg(feature = "print")]
    pub(crate) fn numbered(mut self, number: Option<usize>) -> Self {
        self.title = match (number, self.title.as_str()) {
            (None, _) => return self,
            (Some(number), "") => number.to_string(),
            (Some(number), title) => format!("{number}. {title}"),
        };
        self
    }

    /// Several cards as one picture, under a title and an author.
    #[cfg(feature = "cli")]
    pub(crate) fn poster(cards: Vec<Self>, [title, author]: [&str; 2], ruler: &dyn Ruler) -> Sheet {
        let columns = (cards.len() - 1).isqrt() + 1;
        let pictures = cards.into_iter().map(|card| card.picture(ruler));
        let tiles = Sheet::tiled(pictures.collect(), columns, [0.2 * CELL, 0.0]);
        let mut poster = Sheet::new([tiles.size[0], 0.0]);
        for (text, style) in [
            (title, Style::bold(0.6 * CELL)),
            (author, Style::quiet(0.35 * CELL)),
        ] {
            poster.write(text, style.aligned(Align::Centre), 0.0, ruler);
        }
        poster.append(tiles);
        poster.padded(0.2 * CELL)
    }

    /// The card as a picture of its own.
    pub(crate) fn picture(mut self, ruler: &dyn Ruler) -> Sheet {
        let size = (1.9 * self.scene.size()[0]).clamp(13.0, 34.0);
        let aside = self.aside.take();
        let words = self.words(CELL, size, ruler);
        let sheet = self.assemble(words, CELL);
        let Some(aside) = aside else {
            return sheet.padded(0.8 * size);
        };
        let (gap, aside) = (1.8 * size, aside.fitted(size, sheet.size[1], ruler));
        let [width, height] = sheet.size;
        let mut both = Sheet::new([width + gap + aside.size[0], height.max(aside.size[1])]);
        both.insert([0.0; 2], sheet);
        both.insert([width + gap, 0.0], aside);
        both.padded(size)
    }

    /// The card as large as it fits in `room`, with text of that size unless there is too much.
    #[cfg(feature = "print")]
    pub(crate) fn fitted(self, room: Point, mut size: f32, ruler: &dyn Ruler) -> Sheet {
        /// A small grid would look coarse on a whole page.
        const LARGEST_CELL: f32 = 72.0;
        let [width, height] = self.scene.size();
        let largest = (room[0] / width).min(room[1] / height).min(LARGEST_CELL);
        let mut cell = largest;
        loop {
            let words = self.words(cell, size, ruler);
            let taken: f32 = words.iter().map(|part| part.size[1]).sum();
            if taken + cell * height <= room[1] {
                return self.assemble(words, cell);
            } else if cell > 0.7 * largest {
                cell *= 0.985;
            } else {
                size *= 0.9;
            }
        }
    }

    /// What stands above and below the scene.
    fn words(&self, cell: f32, size: f32, ruler: &dyn Ruler) -> [Sheet; 2] {
        // The text lines up with the grid's border, inside the scene's margin.
        let width = cell * (self.scene.size()[0] - Scene::MARGIN);
        let (title, note) = (Style::bold(1.25 * size), Style::quiet(size));
        let taken = ruler.width(&self.note, note) + size;
        // Over a small grid the note gets lines of its own.
        let is_beside = width - taken >= ruler.width(&self.title, title).min(0.4 * width);
        let mut head = Sheet::new([if is_beside { width - taken } else { width }, 0.0]);
        head.write(&self.title, title, 0.0, ruler);
        head.size[0] = width;
        if !is_beside {
            head.write(&self.note, note, 0.0, ruler);
        } else if !self.note.is_empty() {
            let top = 1.05 * (title.size - note.size);
            head.line([0.0, top], self.note.clone(), note.aligned(Align::Right));
            head.size[1] = head.size[1].max(title.leading());
        }
        if !self.author.is_empty() {
            head.write(&format!("by {}", self.author), note, 0.0, ruler);
        }
        let mut foot = Sheet::new([width, 0.0]);
        if !self.caption.is_empty() {
            foot.skip(0.45 * size);
            foot.write(&self.caption, Style::quiet(0.9 * size), 0.0, ruler);
        }
        if !head.items.is_empty() {
            head.skip(0.2 * size);
        }
        [head, foot]
    }

    fn assemble(self, [head, foot]: [Sheet; 2], cell: f32) -> Sheet {
        let scene = Sheet::of(self.scene, cell);
        let mut sheet = Sheet::new([scene.size[0], 0.0]);
        [head, scene, foot]
            .into_iter()
            .for_each(|part| sheet.append(part));
        sheet
    }
}

impl Aside {
    /// The narrowest column that is no taller than `height`, or else a wide one.
    fn fitted(&self, size: f32, height: f32, ruler: &dyn Ruler) -> Sheet {
        let column = |width: f32| self.set(size, [width * size, height], ruler);
        let fitting = [22.0, 27.0, 33.0]
            .map(column)
            .into_iter()
            .find(|column| column.size[1] < height + 1.0);
        fitting.unwrap_or_else(|| column(40.0))
    }

    /// A column with the legend at its foot, at least `height` tall.
    fn set(&self, size: f32, [width, height]: Point, ruler: &dyn Ruler) -> Sheet {
        const DEEPEST: usize = 8;
        let mut column = Sheet::new([width, size]);
        column.write(&self.heading, Style::bold(1.5 * size), 0.0, ruler);
        for (depth, text) in &self.paragraphs {
            column.skip(if *depth == 0 { 0.5 } else { 0.25 } * size);
            let indent = 0.8 * size * (*depth).min(DEEPEST) as f32;
            column.write(text, Style::plain(size), indent, ruler);
        }
        column.skip(0.6 * size);
        column.write(&self.notation, Style::quiet(0.85 * size), 0.0, ruler);

        let (style, row) = (Style::quiet(0.85 * size), 1.45 * size);
        column.size[1] = (column.size[1] + size).max(height - row * self.legend.len() as f32);
        for (sample, meaning) in &self.legend {
            let (top, sample) = (column.size[1], Sheet::of(sample.clone(), 3.2 * size));
            column.insert(
                [0.0, top + (style.leading() - sample.size[1]) / 2.0],
                sample,
            );
            column.line([3.0 * size, top], meaning.to_string(), style);
            column.skip(row);
        }
        column
    }
}
