//! Exact counts and canonical forms on the public sets.

use itertools::Itertools;

use crate::common::{Rng, isomorph, puzzle};
use crate::data::{lines, sample, table};

fn check_count(line: &str, expected: &str, rng: &mut Rng) {
    for puzzle in [puzzle(line), isomorph(&puzzle(line), rng)] {
        assert_eq!(ninefold::count(&puzzle).to_string(), expected, "{puzzle}");
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    let mut rng = Rng::new(1);
    for set in [
        "famous",
        "clue16_counts",
        "tdoku_test_counts",
        "serg_counts",
    ] {
        for line in sample(lines(&format!("classic/{set}.txt")), 500) {
            let (line, expected) = line.split_once('\t').unwrap();
            check_count(line, expected, &mut rng);
        }
    }
    for row in table("examples.tsv") {
        check_count(&row["puzzle"], &row["count"], &mut rng);
    }
}

#[test]
fn the_17_clue_puzzles_are_all_different_and_their_isomorphs_are_not() {
    let mut rng = Rng::new(2);
    let form = |line: &String| {
        let form = ninefold::canon(&puzzle(line)).unwrap().canon;
        assert_eq!(
            ninefold::canon(&isomorph(&puzzle(line), &mut rng))
                .unwrap()
                .canon,
            form,
            "{line}"
        );
        form.to_string()
    };
    assert!(
        sample(lines("classic/17clue.txt"), 3000)
            .iter()
            .map(form)
            .all_unique()
    );
}
