//! Canonical forms, `dedupe` and `shuffle`.

use itertools::Itertools;
use ninefold::{Puzzle, canon, shuffle, solve};

use crate::common::{Rng, isomorph, ninefold, puzzle, random_puzzle};

const SHORTZ: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";

#[test]
fn equivalent_grids_share_a_form_that_is_no_greater_and_is_its_own() {
    let mut rng = Rng::new(1);
    let mut forms = Vec::new();
    for _ in 0..30 {
        let minimal = random_puzzle(9, &mut rng);
        let full = solve(&minimal).solution.unwrap().to_string();
        for grid in [minimal, puzzle(&full)] {
            let canonical = canon(&grid).unwrap();
            for other in [isomorph(&grid, &mut rng), puzzle(&canonical.to_string())] {
                let same = canon(&other).unwrap();
                assert_eq!(
                    (&same.canon, same.automorphisms),
                    (&canonical.canon, canonical.automorphisms)
                );
                assert!(canonical.canon.digits() <= other.givens().digits());
            }
            forms.push(canonical.to_string());
        }
    }
    assert!(forms.iter().all_unique());
}

#[test]
fn canon_answers_line_by_line_and_refuses_other_sizes() {
    let (blank, one_clue) = (".".repeat(81), format!("{:.<81}", "..5"));
    let run = ninefold(&["canon", &one_clue, &".".repeat(16), &blank], "");
    assert_eq!(run.stdout, format!("{:.>81}\nerror\n{blank}\n", "1"));
    assert!(
        run.status == 2 && run.stderr.contains("classic 9x9"),
        "{}",
        run.stderr
    );
    let report = ninefold(&["canon", "--json", &blank], "").json().remove(0);
    assert_eq!(
        (&report["canon"], &report["automorphisms"]),
        (&blank.into(), &3_359_232.into())
    );
}

#[test]
fn dedupe_keeps_the_first_of_each_class_as_it_was_written() {
    let mut rng = Rng::new(2);
    let originals: Vec<Puzzle> = (0..20).map(|_| random_puzzle(9, &mut rng)).collect();
    let picks: Vec<usize> = (0..500).map(|_| rng.below(originals.len())).collect();
    let lines = picks
        .iter()
        .map(|&pick| format!("{}\n", isomorph(&originals[pick], &mut rng)))
        .collect_vec();
    let firsts: String = picks
        .iter()
        .zip(&lines)
        .unique_by(|&(pick, _)| pick)
        .map(|(_, line)| line.as_str())
        .collect();
    for threads in ["1", "3"] {
        let run = ninefold(&["dedupe", "--threads", threads], lines.concat());
        assert_eq!((&run.stdout, run.status), (&firsts, 0));
        assert!(
            run.stderr.contains("20 kept, 480 dropped"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn shuffle_prints_equivalents_with_their_solutions() {
    let run = ninefold(
        &["shuffle", "-n", "50", "--seed", "1", "--solutions", SHORTZ],
        "",
    );
    assert_eq!((run.stdout.lines().unique().count(), run.status), (50, 0));
    for line in run.stdout.lines() {
        let (givens, solution) = line.split_once('\t').unwrap();
        assert_eq!(
            canon(&puzzle(givens)).unwrap().canon,
            canon(&puzzle(SHORTZ)).unwrap().canon
        );
        assert_eq!(solve(&puzzle(givens)).to_string(), solution);
    }
}

#[test]
fn shuffle_says_when_a_solution_is_not_the_only_one_or_there_is_none() {
    let shuffled = |line: &str| ninefold(&["shuffle", "--seed", "1", "--solutions", line], "");
    let (several, none) = (
        shuffled(&format!("{:.<16}", "1")),
        shuffled(&format!("{:.<16}", "11")),
    );
    assert!(several.stdout.ends_with("\tmultiple\n") && several.status == 0);
    assert!(none.stdout.ends_with("\tnone\n") && none.status == 1);
}

#[test]
fn a_reported_seed_repeats_the_run() {
    let first = ninefold(&["shuffle", "-n", "3", "--json", SHORTZ], "");
    let seed = first.json()[0]["seed"].to_string();
    assert!(
        first.stderr.contains(&format!("seed {seed}")),
        "{}",
        first.stderr
    );
    let again = ninefold(
        &["shuffle", "-n", "3", "--json", "--seed", &seed, SHORTZ],
        "",
    );
    assert_eq!((again.json().len(), again.stdout), (3, first.stdout));
}

#[test]
fn shuffles_of_other_sizes_keep_the_count() {
    for line in [
        format!("{:.<36}", "12...3.4..5....1"),
        format!("{:.<25}", "12..3.4.1"),
    ] {
        let expected = ninefold::count(&puzzle(&line)).count;
        assert!(expected > 1u8.into());
        for shuffled in shuffle(&puzzle(&line), 3).unwrap().take(10) {
            assert_eq!(
                ninefold::count(&puzzle(&shuffled.to_string())).count,
                expected
            );
        }
    }
}

#[test]
fn shuffles_reach_every_equivalent_about_equally_often() {
    // A pair in one row or column and one box of a 4x4: 16 pairs of cells, 12 pairs of digits.
    let shuffles = shuffle(&puzzle(&format!("{:.<16}", "12")), 4).unwrap();
    let seen = shuffles
        .take(19_200)
        .map(|shuffled| shuffled.to_string())
        .counts();
    assert_eq!(seen.len(), 16 * 12);
    assert!(
        seen.values().all(|times| (60..140).contains(times)),
        "{seen:?}"
    );
}
