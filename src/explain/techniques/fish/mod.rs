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

pub(super) static TECHNIQUES: [Technique; 16] = [
    Family::Fish.row(
"finned-x-wing", "Finned X-wing", 300, "An X-wing but for some extra candidates, the fins. Either a fin is true or the X-wing holds, so its removals stand where they see every fin.",
        |scan| finned(scan, 2, Fins::Finned),
    ),
    Family::Fish.row(
"sashimi-x-wing", "Sashimi X-wing", 302, "A finned X-wing that lacks the corner beside its fins. The same removals stand.",
        |scan| finned(scan, 2, Fins::Sashimi),
    ),
    Family::Fish.row(
"finned-swordfish", "Finned Swordfish", 320, "A Swordfish but for some fins. Its removals stand where they see every fin.",
        |scan| finned(scan, 3, Fins::Finned),
    ),
    Family::Fish.row(
"sashimi-swordfish", "Sashimi Swordfish", 322, "A finned Swordfish in which a line has only one place beside its fins.",
        |scan| finned(scan, 3, Fins::Sashimi),
    ),
    Family::Fish.row(
"finned-jellyfish", "Finned Jellyfish", 336, "A Jellyfish but for some fins. Its removals stand where they see every fin.",
        |scan| finned(scan, 4, Fins::Finned),
    ),
    Family::Fish.row(
"sashimi-jellyfish", "Sashimi Jellyfish", 338, "A finned Jellyfish in which a line has only one place beside its fins.",
        |scan| finned(scan, 4, Fins::Sashimi),
    ),
    Family::Fish.row(
"siamese-fish", "Siamese fish", 339, "Two finned fish on the same lines that differ in one crossing line. Both sets of removals stand.",
        |scan| siamese(scan, Species::Lines),
    ),
    Family::Fish.row(
"franken-x-wing", "Franken X-wing", 400, "An X-wing, usually finned, with a box in place of a line.",
        |scan| all(scan, Species::Franken, 2),
    ),
    Family::Fish.row(
"franken-swordfish", "Franken Swordfish", 402, "A Swordfish, finned or not, with boxes in place of some lines.",
        |scan| all(scan, Species::Franken, 3),
    ),
    Family::Fish.row(
"mutant-swordfish", "Mutant Swordfish", 404, "Three houses whose places for a digit lie, but for any fins, in three others, with rows and columns mixed on one side.",
        |scan| all(scan, Species::Mutant, 3),
    ),
    Family::Fish.row(
"franken-jellyfish", "Franken Jellyfish", 406, "A Jellyfish, finned or not, with boxes in place of some lines.",
        |scan| all(scan, Species::Franken, 4),
    ),
    Family::Fish.row(
"siamese-franken-fish", "Siamese Franken fish", 408, "Two finned Franken fish on the same base that differ in one cover house.",
        |scan| siamese(scan, Species::Franken),
    ),
    Family::Fish.row(
"mutant-jellyfish", "Mutant Jellyfish", 600, "A mutant fish, finned or not, of four houses on each side.",
        |scan| all(scan, Species::Mutant, 4),
    ),
    Family::Fish.row(
"siamese-mutant-fish", "Siamese mutant fish", 602, "Two finned mutant fish on the same base that differ in one cover house.",
        |scan| siamese(scan, Species::Mutant),
    ),
    Family::Fish.row(
"mutant-squirmbag", "Mutant Squirmbag", 604, "A fish of five houses of any kind on each side, finned or not.",
        |scan| large(scan, 5),
    ),
    Family::Fish.row(
"mutant-whale", "Mutant Whale", 606, "A fish of six houses of any kind on each side, finned or not.",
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
