//! A step's pattern, conclusions and arrows.

use itertools::{Itertools, iproduct};

use super::arrows;
use super::digits::Pencil;
use crate::base::Paint;
use crate::drawing::figure::{Figure, Layer, Point, Scene, Stroke, centre, distance, moved};
use crate::proof::{Link, Step};
use crate::puzzle::{Candidate, Geometry};

const MOST_OBSTACLES: usize = 400;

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
    let mut obstacles = candidates_of(step)
        .unique()
        .map(|candidate| pencil.place(candidate))
        .collect_vec();
    for Link { from, to, strong } in &pattern.links {
        // An arrow between groups joins their nearest members.
        let pairs = iproduct!(from, to).map(|(&from, &to)| [pencil.place(from), pencil.place(to)]);
        if let Some(ends) =
            pairs.min_by(|a, b| distance(a[0], a[1]).total_cmp(&distance(b[0], b[1])))
        {
            let curve = arrows::route(ends, radius, &obstacles, geometry);
            // Later arrows keep off this one, unless there are too many to tell apart anyway.
            if obstacles.len() < MOST_OBSTACLES {
                obstacles.extend(curve.iter().skip(4).step_by(4).take(5));
            }
            arrows::draw(scene, curve, radius, *strong);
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
                arrows::draw(scene, vec![[0.0; 2], [0.6, 0.0]], RADIUS, strong)
            });
        }
    }
    let is_seen = |(role, candidates): &(Role, &[Candidate])| {
        let is_hidden = |candidate| matches!(role, Role::Pattern) && step.place.contains(candidate);
        !candidates.iter().all(is_hidden)
    };
    for (role, _) in roles(step).into_iter().filter(is_seen) {
        let meaning = match role {
            Role::Other if step.family == "colouring" => "blue",
            Role::Pattern if step.family == "colouring" => "green",
            Role::Other if step.family == "fish" => "a fin",
            Role::Other if links.is_empty() => "the pattern's other part",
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
