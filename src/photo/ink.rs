//! Tells a player's digits from the givens, by handwriting, colour or weight.

use itertools::Itertools;

use super::cells::Cells;
use super::point::Point;
use super::raster::{Colour, brightness, quantile, spread};

/// The side, in pixels, of the view in which a digit's ink is measured.
const SIDE: usize = 36;

/// What a digit is written with.
struct Ink {
    cell: usize,
    /// The log odds that it is handwritten.
    hand: f32,
    /// How much bluer and how much redder than grey it is, in levels.
    tint: Point,
    /// The same of the paper around it.
    paper_tint: Point,
    /// Its brightness.
    level: f32,
    /// How far that is from the paper's, as a share of the brighter.
    contrast: f32,
    /// The width of its strokes, in cells.
    weight: f32,
}

fn tint(colour: [f32; 3]) -> Point {
    Point::new(
        colour[2] - brightness(colour),
        colour[0] - brightness(colour),
    )
}

impl Ink {
    fn measure(picture: &Colour, cells: &Cells, cell: usize) -> Self {
        let view = cells.mesh.view(picture, cell, SIDE, 0.76, Point::default());
        let levels: Vec<f32> = view.iter().copied().map(brightness).collect();
        let paper = quantile(levels.iter().copied(), 0.5);
        let depths: Vec<f32> = levels.iter().map(|level| (level - paper).abs()).collect();
        let deepest = quantile(depths.iter().copied(), 0.98).max(1.0);
        let core = view
            .iter()
            .zip(&depths)
            .filter(|pixel| *pixel.1 >= 0.85 * deepest);
        let colour = [0, 1, 2].map(|i| spread(core.clone().map(|pixel| pixel.0[i])).0);
        let level = brightness(colour);
        // A stroke's area is its width times half its outline.
        let cover = |at: usize| (depths[at] / deepest).min(1.0);
        let (mut area, mut outline) = (0.0, f32::EPSILON);
        for at in (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1) {
            area += cover(at);
            outline += Point::new(cover(at + 1) - cover(at), cover(at + SIDE) - cover(at)).length();
        }
        Self {
            cell,
            hand: cells.sights[cell].handwritten,
            tint: tint(colour),
            paper_tint: tint([0, 1, 2].map(|i| quantile(view.iter().map(|pixel| pixel[i]), 0.5))),
            level,
            contrast: deepest / paper.max(level).max(1.0),
            weight: 2.0 * area / outline * 0.76 / SIDE as f32,
        }
    }

    fn traits(&self) -> [f32; 4] {
        [
            self.tint.x / 3.0,
            self.tint.y / 3.0,
            self.contrast / 0.04,
            self.weight / 0.005,
        ]
    }
}

/// The ways in which the digits fall into two kinds, the most telling first. Each lists the cells
/// that would be the player's.
pub(super) fn entries(picture: &Colour, cells: &Cells) -> Vec<Vec<usize>> {
    let filled = (0..cells.odds.len()).filter(|&cell| cells.odds[cell].best() != 0);
    let inks: Vec<Ink> = filled
        .map(|cell| Ink::measure(picture, cells, cell))
        .collect();
    let mut ways = [
        by_hand(&inks),
        by_colour(&inks),
        lower_kind(&inks, 0.015, |ink| ink.weight),
        lower_kind(&inks, 40.0, |ink| ink.level),
        lower_kind(&inks, 40.0, |ink| -ink.level),
    ];
    // Of two greys, the fainter is likelier to be the player's.
    let contrast = |way: &[usize]| {
        spread(
            inks.iter()
                .filter(|ink| way.contains(&ink.cell))
                .map(|ink| ink.contrast),
        )
        .0
    };
    ways[3..].sort_by(|a, b| contrast(a).total_cmp(&contrast(b)));
    // No proper puzzle has givens in under a fifth of its cells.
    let leaves_givens = |way: &[usize]| (inks.len() - way.len()) * 5 >= cells.odds.len();
    ways.into_iter()
        .filter(|way| !way.is_empty() && leaves_givens(way))
        .unique()
        .collect()
}

/// The digits that look handwritten. Where some clearly are, their ink settles the others.
fn by_hand(inks: &[Ink]) -> Vec<usize> {
    let clearly = |sign: f32| inks.iter().filter(move |ink| ink.hand * sign > 2.0);
    if clearly(1.0).count() < 4 || clearly(-1.0).count() < 4 {
        let sure = inks.iter().filter(|ink| ink.hand > 4.0);
        return sure.map(|ink| ink.cell).collect();
    }
    let [written, printed] = [1.0, -1.0]
        .map(|sign| [0, 1, 2, 3].map(|i| spread(clearly(sign).map(move |ink| ink.traits()[i]))));
    let likelihood = |ink: &Ink, kind: &[(f32, f32); 4]| -> f32 {
        let each = ink
            .traits()
            .into_iter()
            .zip(kind)
            .map(|(value, &(mean, deviation))| {
                let deviation = deviation + 1.0;
                -2.0 * (((value - mean) / deviation).powi(2) / 3.0).ln_1p() - deviation.ln()
            });
        each.sum()
    };
    let is_written = |ink: &&Ink| ink.hand + likelihood(ink, &written) > likelihood(ink, &printed);
    inks.iter().filter(is_written).map(|ink| ink.cell).collect()
}

/// The digits whose colour is far from that of the greyest ones. There may be several such colours,
/// as where an app shows mistakes in red.
fn by_colour(inks: &[Ink]) -> Vec<usize> {
    let by_tint = inks
        .iter()
        .sorted_by(|a, b| a.tint.length().total_cmp(&b.tint.length()));
    let Some(grey) = by_tint.into_iter().nth(inks.len() / 10) else {
        return Vec::new();
    };
    // Blur and JPEG let any share of a highlighted cell's colour bleed into its digit.
    let distance = |ink: &Ink| {
        let (own, bleed) = (ink.tint - grey.tint, ink.paper_tint - grey.paper_tint);
        let left = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (own - bleed * share).length());
        quantile(left, 0.0)
    };
    lower_kind(inks, 20.0, |ink| -distance(ink).min(45.0))
}

/// The cells with the lower values, if the values form two tight groups at least `gap` apart.
fn lower_kind(inks: &[Ink], gap: f32, value: impl Fn(&Ink) -> f32) -> Vec<usize> {
    let sorted = inks.iter().map(|ink| (value(ink), ink.cell));
    let (values, cells): (Vec<f32>, Vec<usize>) =
        sorted.sorted_by(|a, b| a.0.total_cmp(&b.0)).unzip();
    let splits = (1..values.len()).filter_map(|count| {
        let (low, high) = values.split_at(count);
        let (below, above) = (spread(low.iter().copied()), spread(high.iter().copied()));
        let apart = above.0 - below.0;
        // One or two cells stand apart by chance more easily than many.
        let deviations = if count < 3 { 6.0 } else { 3.0 };
        let is_clear = apart >= gap.max(deviations * (below.1 + above.1))
            && high[0] - low[count - 1] > (0.3 * apart).max(0.5 * gap);
        is_clear.then_some((apart * apart * (count * high.len()) as f32, count))
    });
    let count = splits
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(0, |split| split.1);
    cells[..count].iter().copied().sorted().collect()
}
