//! Reads the cells of a grid, whichever way up it lies.

use super::grid::Mesh;
use super::network::{self, LETTER_A, MARKS, SIDE, SPAN, Sight, TURNED, ZERO};
use super::point::Point;
use super::raster::Grey;
use crate::base::Error;

/// A cell that is read less surely than this is looked at again, a little shifted and zoomed.
const SECOND_LOOK: f32 = 0.99;

/// The cells by which another way up is judged.
const WITNESSES: usize = 16;

/// The probability of each content of a cell: a blank first, and then the digits.
#[derive(Clone)]
pub(super) struct Odds(pub Vec<f32>);

impl Odds {
    /// The likeliest content.
    pub(super) fn best(&self) -> u8 {
        let best = (0..self.0.len()).max_by(|&a, &b| self.0[a].total_cmp(&self.0[b]));
        best.unwrap_or_default() as u8
    }

    pub(super) fn of(&self, digit: u8) -> f32 {
        self.0[usize::from(digit)]
    }
}

pub(super) struct Cells {
    /// The grid, upright.
    pub mesh: Mesh,
    pub sights: Vec<Sight>,
    pub odds: Vec<Odds>,
    /// Whether the digits are written 0 to F.
    pub is_from_zero: bool,
}

fn look(grey: &Grey, mesh: &Mesh, cell: usize, zoom: f32, shift: Point) -> Sight {
    network::see(
        mesh.view(grey, cell, SIDE, SPAN * zoom, shift)
            .as_flattened(),
    )
}

fn glance(grey: &Grey, mesh: &Mesh, cell: usize) -> Sight {
    look(grey, mesh, cell, 1.0, Point::default())
}

fn is_filled(sight: &Sight) -> bool {
    sight.classes[0] + sight.classes[MARKS] < 0.5
}

/// The grid turned so that its digits stand upright, and a first sight of each cell.
fn upright(grey: &Grey, mesh: Mesh) -> (Mesh, Vec<Sight>) {
    let size = mesh.size;
    let all = |mesh: &Mesh| {
        (0..size * size)
            .map(|cell| glance(grey, mesh, cell))
            .collect()
    };
    let sights: Vec<Sight> = all(&mesh);
    let mut filled: Vec<usize> = (0..size * size)
        .filter(|&at| is_filled(&sights[at]))
        .collect();
    let turned = |cell: &usize| sights[*cell].classes[TURNED];
    if filled.iter().map(turned).sum::<f32>() <= 0.08 * filled.len() as f32 {
        return (mesh, sights);
    }
    filled = filled
        .iter()
        .copied()
        .step_by(filled.len().div_ceil(WITNESSES))
        .collect();
    let (mut least, mut best) = (filled.iter().map(turned).sum::<f32>(), None);
    let mut other = mesh.clone();
    for _ in 0..3 {
        other = other.turned();
        (filled.iter_mut())
            .for_each(|cell| *cell = (size - 1 - *cell % size) * size + *cell / size);
        let turned = |&cell: &usize| glance(grey, &other, cell).classes[TURNED];
        let doubt: f32 = filled.iter().map(turned).sum();
        if doubt < least {
            (least, best) = (doubt, Some(other.clone()));
        }
    }
    match best {
        Some(best) => (best.clone(), all(&best)),
        None => (mesh, sights),
    }
}

/// The classes that stand for the digits of a grid, in order.
fn alphabet(size: usize, sights: &[Sight]) -> Vec<usize> {
    let letters = |count: usize| LETTER_A..LETTER_A + count;
    let mut alphabets: Vec<Vec<usize>> = vec![(1..=size).collect()];
    if size == 16 {
        alphabets.push([ZERO].into_iter().chain(1..=9).chain(letters(6)).collect());
        alphabets.push((1..=9).chain(letters(7)).collect());
    }
    let fit = |classes: &Vec<usize>| -> f32 {
        let pairs = itertools::iproduct!(sights, classes);
        pairs.map(|(sight, &class)| sight.classes[class]).sum()
    };
    let best = alphabets
        .into_iter()
        .max_by(|a, b| fit(a).total_cmp(&fit(b)));
    best.unwrap_or_default()
}

fn odds(sight: &Sight, alphabet: &[usize]) -> Odds {
    let blank = sight.classes[0] + sight.classes[MARKS];
    let digits = alphabet.iter().map(|&class| sight.classes[class]);
    // What looks like no digit of this grid might be any of them.
    let stray = (1.0 - blank - digits.clone().sum::<f32>()).max(0.0);
    let share = 0.3 * stray / alphabet.len() as f32;
    let odds: Vec<f32> = [blank]
        .into_iter()
        .chain(digits.map(|odds| odds + share))
        .collect();
    let total: f32 = odds.iter().sum();
    Odds(odds.into_iter().map(|odds| odds / total).collect())
}

pub(super) fn read(grey: &Grey, mesh: Mesh) -> Result<Cells, Error> {
    let (mesh, mut sights) = upright(grey, mesh);
    let alphabet = alphabet(mesh.size, &sights);
    for (cell, sight) in sights.iter_mut().enumerate() {
        let first = odds(sight, &alphabet);
        if first.of(first.best()) < SECOND_LOOK {
            let others = [
                (0.9, 0.03, 0.0),
                (0.9, -0.03, 0.0),
                (1.0, 0.0, 0.04),
                (1.0, 0.0, -0.04),
            ];
            let others = others.map(|(zoom, x, y)| look(grey, &mesh, cell, zoom, Point::new(x, y)));
            *sight = Sight::mean(&[&others[..], std::slice::from_ref(sight)].concat());
        }
    }
    let filled: Vec<&Sight> = sights.iter().filter(|sight| is_filled(sight)).collect();
    let fits = |sight: &Sight| {
        alphabet
            .iter()
            .map(|&class| sight.classes[class])
            .sum::<f32>()
            > 0.2
    };
    let strays = filled.iter().filter(|sight| !fits(sight)).count();
    if strays > 1 && strays * 6 > filled.len() {
        return Err(Error::new(format!(
            "the picture shows a {0}x{0} grid, but {strays} of its cells hold no digit of such a puzzle",
            mesh.size
        )));
    }
    Ok(Cells {
        odds: sights.iter().map(|sight| odds(sight, &alphabet)).collect(),
        is_from_zero: alphabet[0] == ZERO,
        mesh,
        sights,
    })
}
