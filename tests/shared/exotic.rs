//! The exotic techniques on the hardest known puzzles.

use std::collections::BTreeMap;

use ninefold::Explainer;

use crate::common::{assert_sound, puzzle};
use crate::data::{lines, sample, table};

/// How many of the puzzles each technique helps with, when only simple ones clear the way.
fn uses(puzzles: &[String]) -> BTreeMap<&'static str, usize> {
    let explainer = Explainer::new().techniques("singles,intersections,subsets,exotic");
    let (explainer, mut uses) = (explainer.unwrap().full(true), BTreeMap::new());
    for line in puzzles {
        let explanation = explainer.explain(&puzzle(line));
        assert_sound(&explanation);
        let exotic = explanation
            .steps
            .iter()
            .filter(|step| step.family == "exotic");
        let mut ids: Vec<_> = exotic.map(|step| step.technique).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter()
            .for_each(|id| *uses.entry(id).or_default() += 1);
    }
    println!("of {} puzzles: {uses:?}", puzzles.len());
    uses
}

#[test]
fn tridagons_are_found_where_trial_and_error_needs_depth_three() {
    let rows = table("explain/se_rated.tsv").into_iter();
    let deep = rows.filter(|row| row["source"].starts_with("monhard-te3"));
    let puzzles = sample(deep.map(|row| row["puzzle"].clone()).collect(), 60);
    let uses = uses(&puzzles);
    assert!(uses["tridagon"] + uses["tridagon-guardians"] > puzzles.len() / 2);
}

#[test]
fn locked_sets_and_exocets_are_found_in_the_hardest_puzzles() {
    let puzzles = sample(lines("classic/hardest1106.txt"), 120);
    let uses = uses(&puzzles);
    for id in ["sk-loop", "msls", "junior-exocet"] {
        assert!(uses.contains_key(id), "{id}");
    }
}
