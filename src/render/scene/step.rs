//! A step's pattern, conclusions and arrows.

use itertools::{Itertools, iproduct};

use super::digits::Pencil;
use super::{Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, distance, moved};
use crate::puzzle::Geometry;
use crate::{Candidate, Link, Step};

/// What a candidate is to a step, from back to front.
#[derive(Clone, Copy)]
enum Role {
    Other,
    Pattern,
    Removed,
    Placed,
}

fn roles(step: &Step) -> [(Role, &[Candidate]); 4] {
    [
        (Role::Other, &step.pattern.others),
        (Role::Pattern, &step.pattern.candidates),
        (Role::Removed, &step.remove),
        (Role::Placed, &step.place),
    ]
}

/// Every candidate that a step's picture points at.
pub(crate) fn candidates_of(step: &Step) -> impl Iterator<Item = Candidate> {
    let ends = step
        .pattern
        .links
        .iter()
        .flat_map(|link| link.from.iter().chain(&link.to));
    roles(step)
        .into_iter()
        .flat_map(|(_, candidates)| candidates)
        .chain(ends)
        .copied()
}

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry, step: &Step) {
    let (pencil, pattern) = (Pencil::new(geometry), &step.pattern);
    let radius = 0.5 * pencil.pitch;
    let area = pattern
        .houses
        .iter()
        .flat_map(|area| &area.cells)
        .unique()
        .map(|cell| (cell, Paint::Area));
    for (&cell, paint) in area.chain(pattern.cells.iter().map(|cell| (cell, Paint::Tint))) {
        scene.add(
            Layer::Tint,
            Figure::rectangle(centre(cell), [1.0; 2], paint),
        );
    }
    for (role, candidates) in roles(step) {
        candidates
            .iter()
            .for_each(|&candidate| mark(scene, pencil.place(candidate), radius, role));
    }
    for Link { from, to, strong } in &pattern.links {
        // An arrow between groups joins their nearest members.
        let pairs = iproduct!(from, to).map(|(&from, &to)| [pencil.place(from), pencil.place(to)]);
        if let Some(ends) =
            pairs.min_by(|a, b| distance(a[0], a[1]).total_cmp(&distance(b[0], b[1])))
        {
            arrow(scene, ends, radius, *strong);
        }
    }
    let groups = pattern.links.iter().flat_map(|link| [&link.from, &link.to]);
    for group in groups.filter(|group| group.len() > 1).unique() {
        let places = group.iter().map(|&candidate| pencil.place(candidate));
        let paint = if pattern.candidates.contains(&group[0]) {
            Paint::Pattern
        } else {
            Paint::Other
        };
        scene.add(
            Layer::Lines,
            Figure::line(places, Stroke::new(paint, 0.6 * radius)),
        );
    }
}

/// A sample of each kind of mark in a step's picture, with its meaning.
pub(crate) fn legend(step: &Step) -> Vec<(Scene, &'static str)> {
    const RADIUS: f32 = 0.145;
    let mut legend = Vec::new();
    let mut add = |meaning: &'static str, draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::default();
        draw(&mut scene);
        legend.push((scene, meaning));
    };
    let links = &step.pattern.links;
    for (strong, meaning) in [
        (true, "if not this, then that"),
        (false, "if this, then not that"),
    ] {
        if links.iter().any(|link| link.strong == strong) {
            add(meaning, &|scene| {
                pointed(scene, vec![[0.0; 2], [0.6, 0.0]], RADIUS, strong)
            });
        }
    }
    for (role, _) in roles(step)
        .into_iter()
        .filter(|(_, candidates)| !candidates.is_empty())
    {
        let meaning = match role {
            Role::Other if links.is_empty() => "a second role in the pattern",
            Role::Pattern if links.is_empty() => "the pattern",
            Role::Other => "false along the way",
            Role::Pattern => "true along the way",
            Role::Removed => "removed",
            Role::Placed => "placed",
        };
        add(meaning, &|scene| mark(scene, [0.3, 0.0], RADIUS, role));
    }
    legend
}

fn mark(scene: &mut Scene, at: Point, radius: f32, role: Role) {
    let (paint, ring) = match role {
        Role::Other => (Paint::Other, None),
        Role::Pattern => (Paint::Pattern, None),
        Role::Removed => (Paint::Removed, None),
        Role::Placed => (Paint::Pattern, Some(Stroke::new(Paint::Ink, 0.17 * radius))),
    };
    scene.add(Layer::Discs, Figure::disc(at, radius, paint, ring));
    if matches!(role, Role::Removed) {
        let ends = [-0.7, 0.7].map(|side| moved(at, [1.0, -1.0], side * radius));
        scene.add(
            Layer::Arrows,
            Figure::line(ends, Stroke::new(Paint::Strike, 0.15 * radius)),
        );
    }
}

/// A slight bow keeps an arrow off the candidates that lie in line with its ends, and a deep one
/// gives an arrow between neighbours room for its head.
fn arrow(scene: &mut Scene, [from, to]: [Point; 2], radius: f32, strong: bool) {
    const PIECES: u8 = 24;
    let ([x, y], length) = (direction(from, to), distance(from, to));
    let bow = if length < 4.5 * radius {
        1.6 * radius
    } else {
        (0.08 * length).clamp(0.6 * radius, 0.3)
    };
    let at = |along: f32| {
        moved(
            moved(from, [x, y], along * length),
            [y, -x],
            4.0 * bow * along * (1.0 - along),
        )
    };
    // The curve is the same from both ends, so it enters one disc as it leaves the other.
    let Some(start) = (0..100u8)
        .map(|part| f32::from(part) / 200.0)
        .find(|&along| distance(at(along), from) >= radius)
    else {
        return;
    };
    let along = |piece: u8| start + (1.0 - 2.0 * start) * f32::from(piece) / f32::from(PIECES);
    pointed(
        scene,
        (0..=PIECES).map(along).map(at).collect(),
        radius,
        strong,
    );
}

/// A line with a solid head at its end.
fn pointed(scene: &mut Scene, mut points: Vec<Point>, radius: f32, strong: bool) {
    let (stroke, length) = (
        Stroke::new(Paint::Link, 0.01 + 0.11 * radius),
        0.04 + 0.55 * radius,
    );
    let tip = points[points.len() - 1];
    while points.len() > 1 && distance(points[points.len() - 1], tip) < length {
        points.pop();
    }
    let [x, y] = direction(points[points.len() - 1], tip);
    let base = moved(tip, [x, y], -length);
    points.push(base);
    let dash = (0.45 * radius).min(distance(points[0], base) / 4.0);
    scene.add(
        Layer::Arrows,
        Figure::line(points, if strong { stroke } else { stroke.dashed(dash) }),
    );
    let [left, right] = [-0.42, 0.42].map(|side| moved(base, [-y, x], side * length));
    scene.add(
        Layer::Arrows,
        Figure::polygon([left, tip, right], Paint::Link),
    );
}
