//! The pages of a bound book: mirrored margins, running heads, and cards in rows.

use super::trim::OUTER_MARGIN;
use crate::render::card::Card;
use crate::render::scene::{Figure, Layer, Paint, Point, Scene, Stroke};
use crate::render::sheet::{Align, Item, Ruler, Sheet, Style};

const GAP: Point = [18.0, 14.0];
/// Between a card and its code. It is also the code's quiet zone.
const CODE_GAP: f32 = 10.0;
/// The side of a QR code's smallest square: 0.44 mm.
pub(crate) const MODULE: f32 = 1.25;
/// A press loses thinner lines. The borders of boxes must still stand out from them.
const THINNEST_LINE: f32 = 0.75;
const THINNEST_BORDER: f32 = 1.5;

/// What all pages of a book share.
#[derive(Clone, Copy)]
pub(crate) struct Spread<'a> {
    pub(crate) size: Point,
    pub(crate) gutter: f32,
    /// The size of ordinary text.
    pub(crate) text: f32,
    pub(crate) ruler: &'a dyn Ruler,
}

/// What the largest card of a section needs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs<'a> {
    /// The width and height of its scene, in cells.
    pub(crate) cells: Point,
    pub(crate) least_cell: f32,
    pub(crate) text: f32,
    /// The lines above its scene, and the text below.
    pub(crate) head_lines: f32,
    pub(crate) caption: &'a str,
    /// The side of its QR code, or 0.
    pub(crate) code: f32,
}

/// How cards lie on a page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrangement {
    columns: usize,
    rows: usize,
    /// The side of a cell that it allows.
    pub(crate) cell: f32,
    /// The room that a code takes beside a card, and below it. At least one is 0.
    code: Point,
    text: f32,
}

impl Arrangement {
    pub(crate) fn is_like(self, other: Self) -> bool {
        (self.columns, self.rows) == (other.columns, other.rows)
    }

    pub(crate) fn count(self) -> usize {
        self.columns * self.rows
    }
}

impl Spread<'_> {
    /// The height of the line that holds the page number and the running title.
    fn foot(&self) -> f32 {
        2.2 * self.text
    }

    pub(crate) fn room(&self) -> Point {
        let [width, height] = self.size;
        [
            width - self.gutter - OUTER_MARGIN,
            height - 2.0 * OUTER_MARGIN - self.foot(),
        ]
    }

    fn slot(&self, columns: usize, rows: usize) -> Point {
        let share = |room: f32, count: usize, gap: f32| (room + gap) / count as f32 - gap;
        let [width, height] = self.room();
        [share(width, columns, GAP[0]), share(height, rows, GAP[1])]
    }

    /// The most cards to a page, out of `counts`, whose cells are large enough; else the largest cells.
    pub(crate) fn arrange(
        &self,
        needs: &Needs<'_>,
        counts: std::ops::RangeInclusive<usize>,
    ) -> Arrangement {
        let strip = if needs.code > 0.0 {
            needs.code + CODE_GAP
        } else {
            0.0
        };
        let arrangement = |(columns, rows, code): (usize, usize, Point)| {
            let [width, height] = self.slot(columns, rows);
            let [width, height] = [width - code[0], height - code[1]];
            let fit = |words: f32| (width / needs.cells[0]).min((height - words) / needs.cells[1]);
            let head = 2.0 * needs.head_lines * needs.text;
            let style = Style::quiet(0.9 * needs.text);
            let lines = self
                .ruler
                .wrap(needs.caption, style, fit(head).max(1.0) * needs.cells[0])
                .len();
            let cell = fit(head + lines as f32 * 1.2 * style.leading());
            Arrangement {
                columns,
                rows,
                cell,
                code,
                text: needs.text,
            }
        };
        let all = itertools::iproduct!(1..=5, 1..=7, [[strip, 0.0], [0.0, strip]]);
        let all = all.filter(|(columns, rows, _)| counts.contains(&(columns * rows)));
        let rank = |own: &Arrangement| {
            if own.cell >= needs.least_cell {
                own.count()
            } else {
                0
            }
        };
        (all.map(arrangement))
            .max_by(|a, b| rank(a).cmp(&rank(b)).then(a.cell.total_cmp(&b.cell)))
            .expect("some rows and columns hold each count")
    }

    /// Cards, each with its QR code if it has one.
    pub(crate) fn cards(
        &self,
        cards: Vec<(Card, Option<Scene>)>,
        arrangement: Arrangement,
    ) -> Sheet {
        let Arrangement {
            columns,
            rows,
            code: strip,
            text,
            ..
        } = arrangement;
        let slot = self.slot(columns, rows);
        let mut body = Sheet::new(self.room());
        for (index, (card, code)) in cards.into_iter().enumerate() {
            let room = [0, 1].map(|axis| slot[axis] - strip[axis]);
            let card = card.fitted(room, text, self.ruler);
            let taken = [0, 1].map(|axis| card.size[axis] + strip[axis]);
            let corner = [
                (index % columns) as f32 * (slot[0] + GAP[0]) + (slot[0] - taken[0]) / 2.0,
                (index / columns) as f32 * (slot[1] + GAP[1]) + (slot[1] - taken[1]) / 3.0,
            ];
            if let Some(code) = code {
                let code = Sheet::of(code, MODULE);
                let inset = if strip[0] > 0.0 {
                    [0.0, 2.0]
                } else {
                    [2.0, 0.0]
                };
                let at =
                    [0, 1].map(|axis| corner[axis] + taken[axis] - code.size[axis] - inset[axis]);
                body.insert(at, code);
            }
            body.insert(corner, card);
        }
        body
    }

    /// Lines of text, centred a third of the way down. An empty one is a gap.
    pub(crate) fn display(&self, lines: &[(&str, Style)]) -> Sheet {
        let [width, height] = self.room();
        let mut body = Sheet::new([width, 0.22 * height]);
        for &(text, style) in lines {
            // No word is to be cut in two.
            let widest = text.split(' ').map(|word| self.ruler.width(word, style));
            let size = style.size * (0.98 * width / widest.fold(0.0, f32::max)).clamp(0.4, 1.0);
            body.write(
                text,
                Style { size, ..style }.aligned(Align::Centre),
                0.0,
                self.ruler,
            );
            body.skip(0.5 * size);
        }
        body
    }

    pub(crate) fn heading(&self) -> Style {
        Style::bold(self.text + 11.0)
    }

    /// The pages of a list of names and page numbers.
    pub(crate) fn contents(&self, entries: &[(String, usize)]) -> Vec<Sheet> {
        let ([width, height], style) = (self.room(), Style::plain(self.text + 1.0));
        let mut page = Sheet::new([width, 0.0]);
        page.write("Contents", self.heading(), 0.0, self.ruler);
        page.skip(style.size);
        let mut pages = Vec::new();
        for (name, number) in entries {
            let lines = self.ruler.wrap(name, style, width - 4.0 * style.size);
            if page.size[1] + lines.len() as f32 * style.leading() > height {
                pages.push(std::mem::replace(&mut page, Sheet::new([width, 0.0])));
            }
            let mut end = 0.0;
            for line in lines {
                end = self.ruler.width(&line, style);
                page.line([0.0, page.size[1]], line, style);
                page.skip(style.leading());
            }
            let (top, number) = (page.size[1] - style.leading(), number.to_string());
            let ends = [end + 6.0, width - self.ruler.width(&number, style) - 6.0];
            rule(&mut page, ends, top + 1.05 * style.size, 1.5);
            page.line([0.0, top], number, style.aligned(Align::Right));
            page.skip(0.6 * style.size);
        }
        pages.push(page);
        pages
    }

    /// Ruled paper.
    pub(crate) fn notes(&self) -> Sheet {
        let [width, height] = self.room();
        let mut body = Sheet::new([width, 0.0]);
        body.write("Notes", self.heading(), 0.0, self.ruler);
        let pitch = 14.0 + self.text;
        for line in 1..=((height - body.size[1]) / pitch) as usize {
            let top = body.size[1] + line as f32 * pitch;
            rule(&mut body, [0.0, width], top, 0.0);
        }
        body
    }

    /// Page `number`, from 1, which lies on the right if it is odd. With a running title, its foot
    /// has that and the number.
    pub(crate) fn page(&self, number: usize, body: Sheet, running: Option<&str>) -> Sheet {
        let is_right = number % 2 == 1;
        let left = if is_right { self.gutter } else { OUTER_MARGIN };
        let mut page = Sheet::new(self.size);
        page.insert([left, OUTER_MARGIN], body);
        if let Some(running) = running {
            let (width, style) = (self.room()[0], Style::quiet(0.9 * self.text));
            let sides = [Align::Left, Align::Right];
            let mut foot = Sheet::new([width, 0.0]);
            foot.line(
                [0.0; 2],
                number.to_string(),
                style.aligned(sides[usize::from(is_right)]),
            );
            let mut lines = self
                .ruler
                .wrap(running, style, width - 4.0 * style.size)
                .into_iter();
            if let Some(first) = lines.next() {
                let text = first + if lines.next().is_some() { "…" } else { "" };
                foot.line([0.0; 2], text, style.aligned(sides[usize::from(!is_right)]));
            }
            page.insert([left, self.size[1] - OUTER_MARGIN - style.leading()], foot);
        }
        page.items.iter_mut().for_each(|(_, item)| thicken(item));
        page
    }
}

fn rule(sheet: &mut Sheet, ends: [f32; 2], top: f32, dash: f32) {
    let stroke = Stroke::new(Paint::Hairline, THINNEST_LINE).dashed(dash);
    let mut scene = Scene::default();
    scene.add(
        Layer::Lines,
        Figure::line(ends.map(|end| [end, 0.0]), stroke),
    );
    sheet
        .items
        .push(([0.0, top], Item::Scene { scene, cell: 1.0 }));
}

fn thicken(item: &mut Item) {
    let Item::Scene { scene, cell } = item else {
        return;
    };
    let mut thick = Scene::default();
    for (layer, mut figure) in scene.figures().cloned() {
        if let Figure::Path {
            stroke: Some(stroke),
            ..
        }
        | Figure::Circle {
            stroke: Some(stroke),
            ..
        } = &mut figure
        {
            let is_border = layer == Layer::Grid && stroke.paint == Paint::Ink;
            let least = if is_border {
                THINNEST_BORDER
            } else {
                THINNEST_LINE
            };
            stroke.width = stroke.width.max(least / *cell);
        }
        thick.add(layer, figure);
    }
    *scene = thick;
}
