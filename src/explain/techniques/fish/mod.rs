//! Fish: some houses, the base, whose places for a digit lie in as many others, the cover.

pub(super) mod basic;
mod pattern;
mod search;

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::pattern::{Fins, Fish, Species};
use super::{layer, twins};
use crate::explain::{Family, Flow, Scan, Technique};

const fn row(
    (id, name): (&'static str, &'static str),
    lesson: &'static str,
    difficulty: u16,
    find: fn(&mut Scan<'_, '_>) -> Flow,
) -> Technique {
    Technique {
        id,
        family: Family::Fish,
        name,
        lesson,
        difficulty,
        find,
    }
}

pub(super) static TECHNIQUES: [Technique; 16] = [
    row(
        ("finned-x-wing", "Finned X-wing"),
        "An X-wing but for some extra candidates, the fins. Either a fin is true or the X-wing holds, so its removals stand where they see every fin.",
        300,
        |scan| finned(scan, 2, Fins::Finned),
    ),
    row(
        ("sashimi-x-wing", "Sashimi X-wing"),
        "A finned X-wing that lacks the corner beside its fins. The same removals stand.",
        302,
        |scan| finned(scan, 2, Fins::Sashimi),
    ),
    row(
        ("finned-swordfish", "Finned Swordfish"),
        "A Swordfish but for some fins. Its removals stand where they see every fin.",
        320,
        |scan| finned(scan, 3, Fins::Finned),
    ),
    row(
        ("sashimi-swordfish", "Sashimi Swordfish"),
        "A finned Swordfish in which a line has only one place beside its fins.",
        322,
        |scan| finned(scan, 3, Fins::Sashimi),
    ),
    row(
        ("finned-jellyfish", "Finned Jellyfish"),
        "A Jellyfish but for some fins. Its removals stand where they see every fin.",
        336,
        |scan| finned(scan, 4, Fins::Finned),
    ),
    row(
        ("sashimi-jellyfish", "Sashimi Jellyfish"),
        "A finned Jellyfish in which a line has only one place beside its fins.",
        338,
        |scan| finned(scan, 4, Fins::Sashimi),
    ),
    row(
        ("siamese-fish", "Siamese fish"),
        "Two finned fish on the same lines that differ in one crossing line. Both sets of removals stand.",
        339,
        |scan| siamese(scan, Species::Lines),
    ),
    row(
        ("franken-x-wing", "Franken X-wing"),
        "An X-wing, usually finned, with a box in place of a line.",
        400,
        |scan| all(scan, Species::Franken, 2),
    ),
    row(
        ("franken-swordfish", "Franken Swordfish"),
        "A Swordfish, finned or not, with boxes in place of some lines.",
        402,
        |scan| all(scan, Species::Franken, 3),
    ),
    row(
        ("mutant-swordfish", "Mutant Swordfish"),
        "Three houses whose places for a digit lie, but for any fins, in three others, with rows and columns mixed on one side.",
        404,
        |scan| all(scan, Species::Mutant, 3),
    ),
    row(
        ("franken-jellyfish", "Franken Jellyfish"),
        "A Jellyfish, finned or not, with boxes in place of some lines.",
        406,
        |scan| all(scan, Species::Franken, 4),
    ),
    row(
        ("siamese-franken-fish", "Siamese Franken fish"),
        "Two finned Franken fish on the same base that differ in one cover house.",
        408,
        |scan| siamese(scan, Species::Franken),
    ),
    row(
        ("mutant-jellyfish", "Mutant Jellyfish"),
        "A mutant fish, finned or not, of four houses on each side.",
        600,
        |scan| all(scan, Species::Mutant, 4),
    ),
    row(
        ("siamese-mutant-fish", "Siamese mutant fish"),
        "Two finned mutant fish on the same base that differ in one cover house.",
        602,
        |scan| siamese(scan, Species::Mutant),
    ),
    row(
        ("mutant-squirmbag", "Mutant Squirmbag"),
        "A fish of five houses of any kind on each side, finned or not.",
        604,
        |scan| large(scan, 5),
    ),
    row(
        ("mutant-whale", "Mutant Whale"),
        "A fish of six houses of any kind on each side, finned or not.",
        606,
        |scan| large(scan, 6),
    ),
];

/// The fish that this scan has already looked for, by species and size.
type Catches = FxHashMap<(Species, usize), Rc<[Fish]>>;

fn catch(scan: &mut Scan<'_, '_>, species: Species, size: usize) -> Rc<[Fish]> {
    let layers = layer::suspect_layers(scan);
    if layers.is_empty() {
        return Rc::default();
    }
    let catches = scan.cached(|_| RefCell::new(Catches::default()));
    let mut catches = catches.borrow_mut();
    let search = || {
        let mut fish = Vec::new();
        // If the budget ends the search, the meter tells the scan's caller.
        let _ = (layers.iter())
            .try_for_each(|layer| search::every(scan, layer, species, size, &mut fish));
        fish.sort_by_key(|fish| (fish.fins.len(), usize::MAX - fish.remove.len()));
        fish.into()
    };
    catches
        .entry((species, size))
        .or_insert_with(search)
        .clone()
}

fn report<'a>(scan: &mut Scan<'_, '_>, fish: impl Iterator<Item = &'a Fish>) -> Flow {
    fish.unique_by(|fish| &fish.remove)
        .try_for_each(|fish| scan.report(fish.finding()))
}

fn finned(scan: &mut Scan<'_, '_>, size: usize, fins: Fins) -> Flow {
    let fish = catch(scan, Species::Lines, size);
    report(scan, fish.iter().filter(|fish| fish.form == fins))
}

fn all(scan: &mut Scan<'_, '_>, species: Species, size: usize) -> Flow {
    let fish = catch(scan, species, size);
    report(scan, fish.iter())
}

fn large(scan: &mut Scan<'_, '_>, size: usize) -> Flow {
    for layer in layer::suspect_layers(scan).iter() {
        for target in layer::each(layer.doomed) {
            if let Some(fish) = search::smallest(scan, layer, target, size)? {
                scan.report(fish.finding())?;
            }
        }
    }
    Flow::Continue(())
}

fn siamese(scan: &mut Scan<'_, '_>, species: Species) -> Flow {
    let mut reported = Vec::new();
    for size in 2..=4 {
        let fish = catch(scan, species, size);
        let finned = fish.iter().filter(|fish| fish.form != Fins::None);
        let by_base = finned
            .sorted_by_key(|&fish| (fish.digit, &fish.base))
            .collect_vec();
        for shoal in by_base.chunk_by(|a, b| (a.digit, &a.base) == (b.digit, &b.base)) {
            scan.charge(shoal.len() as u64)?;
            for [a, b] in shoal.iter().array_combinations() {
                let shared = a.cover.iter().filter(|house| b.cover.contains(house));
                if shared.count() + 1 == size
                    && a.remove != b.remove
                    && let Some(both) = twins::join(&a.finding(), &b.finding())
                    && !reported.contains(&both.remove)
                {
                    reported.push(both.remove.clone());
                    scan.report(both)?;
                }
            }
        }
    }
    Flow::Continue(())
}
