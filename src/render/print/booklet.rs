//! The pages of a booklet.

use super::pages::{self, Paper};
use crate::render::card::Card;
use crate::render::scene::{Figure, Layer, Paint, Point, Scene, Stroke};
use crate::render::sheet::{Align, Item, Ruler, Sheet, Style};

const GAP: Point = [26.0, 20.0];

/// How many cards a page holds, across and down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slots {
    columns: usize,
    rows: usize,
    is_sideways: bool,
}

impl Slots {
    /// As many puzzles of this width and height as leave room to write.
    pub(crate) fn usual_count(cells: Point, has_candidates: bool) -> usize {
        match cells[0].max(cells[1]) * if has_candidates { 1.25 } else { 1.0 } {
            ..7.0 => 6,
            ..11.0 => 4,
            ..14.0 => 2,
            _ => 1,
        }
    }

    pub(crate) fn for_puzzles(count: usize, cells: Point) -> Self {
        let columns = if count > 2 { 2 } else { 1 };
        Self {
            columns,
            rows: count / columns,
            is_sideways: count == 1 && cells[0] > 1.25 * cells[1],
        }
    }

    /// Answers are only read, so they can be smaller.
    pub(crate) fn for_answers([width, height]: Point) -> Self {
        let fitting = |cells: f32, side: f32, most: usize| ((cells / side) as usize).clamp(1, most);
        Self {
            columns: fitting(44.0, width + 2.0, 3),
            rows: fitting(62.0, height + 4.0, 4),
            is_sideways: false,
        }
    }

    pub(crate) fn count(self) -> usize {
        self.columns * self.rows
    }
}

/// What all pages share.
pub(crate) struct Binding<'a> {
    pub(crate) paper: Paper,
    pub(crate) title: &'a str,
    pub(crate) author: &'a str,
    pub(crate) ruler: &'a dyn Ruler,
}

impl Binding<'_> {
    pub(crate) fn cover(&self, contents: &str, ornament: Scene) -> Sheet {
        let [width, height] = pages::room(self.paper.size());
        let mut body = Sheet::new([width, 0.14 * height]);
        // A longer title is set smaller, so that it covers about the same area.
        let size = (165.0 / self.ruler.measure(self.title, true).sqrt()).clamp(12.0, 42.0);
        for (text, style) in [
            (self.title, Style::bold(size)),
            (self.author, Style::plain(0.45 * size)),
        ] {
            body.write(text, style.aligned(Align::Centre), 0.0, self.ruler);
        }
        body.skip(40.0);
        let [across, down] = ornament.size();
        body.append(Sheet::of(ornament, 270.0 / across.max(down)));
        body.skip(30.0);
        body.write(
            contents,
            Style::quiet(13.0).aligned(Align::Centre),
            0.0,
            self.ruler,
        );
        pages::page(self.paper.size(), body, None)
    }

    /// A page of cards. `part` names the part of the booklet that it is in, if that needs a name.
    pub(crate) fn page(
        &self,
        cards: Vec<Card>,
        slots: Slots,
        part: &str,
        number: Option<usize>,
    ) -> Sheet {
        let mut size = self.paper.size();
        if slots.is_sideways {
            size.reverse();
        }
        let [width, height] = pages::room(size);
        let mut body = self.head(width, part);
        let left = height - body.size[1];
        let share = |room: f32, count: usize, gap: f32| (room + gap) / count as f32 - gap;
        let slot = [
            share(width, slots.columns, GAP[0]),
            share(left, slots.rows, GAP[1]),
        ];
        let text = (slot[0].min(slot[1]) / 28.0).clamp(7.0, 11.5);
        let cards: Vec<Sheet> = cards
            .into_iter()
            .map(|card| card.fitted(slot, text, self.ruler))
            .collect();

        // The paper that is left over goes between the rows, and half as much above them.
        let tallest = cards.iter().map(|card| card.size[1]).fold(0.0, f32::max);
        let spare = slot[1] - tallest;
        let widest = cards.iter().map(|card| card.size[0]).fold(0.0, f32::max);
        let gap = [GAP[0] + (slot[0] - widest), GAP[1] + 0.7 * spare];
        body.skip(0.35 * spare);
        body.append(Sheet::tiled(cards, slots.columns, gap));
        pages::page(size, body, number)
    }

    /// The title, with the part or else the author opposite, over a line.
    fn head(&self, width: f32, part: &str) -> Sheet {
        let mut head = Sheet::new([width, 0.0]);
        let (left, right) = match (self.title, part) {
            ("", "") if self.author.is_empty() => return head,
            ("", part) => (part, self.author),
            (title, "") => (title, self.author),
            both => both,
        };
        let styles = [Style::bold(17.0), Style::quiet(11.0)];
        let needed = self.ruler.width(left, styles[0]) + self.ruler.width(right, styles[1]) + 20.0;
        if needed <= width {
            head.line([0.0; 2], left.into(), styles[0]);
            head.line([0.0, 6.3], right.into(), styles[1].aligned(Align::Right));
            head.skip(styles[0].leading());
        } else {
            head.write(left, Style::bold(12.0), 0.0, self.ruler);
            head.write(right, Style::quiet(9.0), 0.0, self.ruler);
        }
        let mut scene = Scene::default();
        scene.add(
            Layer::Grid,
            Figure::line([[0.0; 2], [width, 0.0]], Stroke::new(Paint::Hairline, 0.5)),
        );
        head.items
            .push(([0.0, head.size[1] + 3.0], Item::Scene { scene, cell: 1.0 }));
        head.skip(18.0);
        head
    }
}
