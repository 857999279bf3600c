//! Generated puzzles, judged by the rest of the product.

use std::collections::HashSet;
use std::process::Command;

use itertools::Itertools;
use ninefold::{
    Boxes, Budget, Cell, Engine, Explainer, Family, Generated, Generator, Grade, Layout, Outcome,
    Puzzle, Rater, RuleKind, Solver, Status, Symmetry, Technique,
};

use crate::common::{assert_sound, backends, ninefold};

fn seeded() -> Generator {
    Generator::new().seed(1)
}

/// The puzzles, once each is known to have its one solution and its grade.
fn checked(generator: Generator, count: u64) -> Vec<Generated> {
    let puzzles = generator.generate(count).unwrap().collect_vec();
    assert_eq!(puzzles.len() as u64, count);
    for made in &puzzles {
        let solved = ninefold::solve(&made.definition);
        assert_eq!(solved.status, Status::Unique, "{made}");
        assert_eq!(solved.solution.as_ref(), Some(&made.solution), "{made}");
        if made.grade.is_some() {
            assert_eq!(ninefold::rate(&made.definition).grade, made.grade, "{made}");
        }
        assert_eq!(made.to_string().parse::<Puzzle>().unwrap(), made.definition);
    }
    puzzles
}

fn is_given(made: &Generated) -> Vec<bool> {
    made.puzzle
        .digits()
        .iter()
        .map(|&digit| digit != 0)
        .collect()
}

fn is_minimal(made: &Generated) -> bool {
    let (puzzle, digits) = (&made.definition, made.puzzle.digits());
    digits.iter().positions(|&digit| digit != 0).all(|cell| {
        let mut fewer = digits.to_vec();
        fewer[cell] = 0;
        let fewer = Puzzle::new(puzzle.shape().clone(), puzzle.rules().to_vec(), &fewer).unwrap();
        ninefold::unique(&fewer).status == Status::Multiple
    })
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let touches = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    while let Some(next) =
        (cells.iter()).find(|a| !reached.contains(a) && reached.iter().any(|b| touches(a, b)))
    {
        reached.push(*next);
    }
    reached.len() == cells.len()
}

#[test]
fn each_grade_is_the_one_that_rate_gives_and_needs_no_trial() {
    for (grade, count) in [
        (Grade::Easy, 100),
        (Grade::Medium, 100),
        (Grade::Hard, 60),
        (Grade::Expert, 10),
    ] {
        let puzzles = checked(seeded().grade(grade), count);
        assert!(puzzles.iter().all(|made| made.grade == Some(grade)));
        let explanation = ninefold::explain(&puzzles[0].definition);
        assert_sound(&explanation);
        assert!(
            (explanation.steps.iter()).all(|step| !["choice", "forcing"].contains(&step.family))
        );
    }
    assert_eq!(
        checked(seeded().grade(Grade::Extreme), 1)[0].grade,
        Some(Grade::Extreme)
    );
    assert!(checked(seeded(), 50).iter().all(is_minimal));
}

#[test]
fn a_rating_is_within_its_range() {
    for range in [1.2..=1.2, 3.2..=3.2, 4.5..=4.7, 7.5..=8.5] {
        for made in checked(seeded().se(range.clone()).graded(false), 2) {
            assert_eq!(
                made.se,
                Rater::new().graded(false).rate(&made.definition).se
            );
            assert!(range.contains(&made.se.unwrap()));
        }
    }
}

#[test]
fn an_effort_is_within_its_range() {
    for (size, range) in [
        (9, 140..=170),
        (9, 330..=340),
        (9, 700..=900),
        (6, 100..=120),
    ] {
        for made in checked(seeded().size(size).effort(range.clone()).graded(false), 2) {
            assert_eq!(made.effort, ninefold::rate(&made.definition).effort);
            assert!(range.contains(&made.effort.unwrap()));
        }
    }
    let refused = seeded().effort(0..=10).generate(1).unwrap_err();
    assert!(refused.message().contains("in seconds"));
}

#[test]
fn a_needed_technique_is_the_first_that_finishes_the_puzzle() {
    let classic = [
        "full-house",
        "naked-single",
        "hidden-triple",
        "x-wing",
        "swordfish",
        "w-wing",
        "unique-rectangle-1",
        "xy-chain",
        "tridagon",
    ];
    let variants = [
        ("killer", "rule-of-45"),
        ("jigsaw", "law-of-leftovers"),
        ("diagonal", "xy-wing"),
    ];
    for (rules, id) in classic.map(|id| ("", id)).into_iter().chain(variants) {
        let made = &checked(seeded().rules(rules).needs(id).graded(false), 1)[0];
        let assumes = Technique::named(id).unwrap().family == Family::Uniqueness;
        let simpler = (Technique::all().iter())
            .take_while(|technique| technique.id != id)
            .filter(|technique| assumes || technique.family != Family::Uniqueness)
            .map(|technique| technique.id)
            .collect_vec();
        let finishes = |ids: &[&str]| {
            let explainer = Explainer::new()
                .assume_unique(assumes)
                .techniques(&ids.join(","));
            let steps = explainer.unwrap().explain(&made.definition).steps;
            made.clues + steps.iter().map(|step| step.place.len()).sum::<usize>() == 81
        };
        assert!(simpler.is_empty() || !finishes(&simpler), "{id}: {made}");
        assert!(finishes(&[&simpler[..], &[id]].concat()), "{id}: {made}");
    }
}

#[test]
fn counts_are_exact() {
    for (generator, clues) in [
        (seeded().clues(20), 20),
        (seeded().clues(45).grade(Grade::Hard), 45),
        (seeded().clues(81), 81),
        (seeded().fill(40.0), 32),
        (seeded().fill(37.0).symmetry(Symmetry::Rotate90), 29),
        (seeded().size(16).fill(100.0), 256),
        (seeded().size(6).clues(9), 9),
        (seeded().rules("killer").clues(5).grade(Grade::Medium), 5),
        (seeded().layout(Layout::Samurai).fill(40.0), 148),
    ] {
        for made in checked(generator, 2) {
            assert_eq!(is_given(&made).iter().filter(|&&is| is).count(), clues);
            assert_eq!(made.clues, clues);
        }
    }
}

#[test]
fn a_minimal_puzzle_needs_every_single_clue() {
    for generator in [
        seeded().symmetry(Symmetry::Rotate180),
        seeded().clues(28),
        seeded().grade(Grade::Easy).rules("diagonal"),
        seeded().size(8).rules("odd-even"),
        seeded().size(6).layout(Layout::Double),
    ] {
        assert!(checked(generator.minimal(true), 2).iter().all(is_minimal));
    }
}

#[test]
fn clues_keep_their_symmetry_or_their_pattern() {
    type Motion = fn(usize, usize) -> (usize, usize);
    let (half, quarter): (Motion, Motion) = (|r, c| (8 - r, 8 - c), |r, c| (c, 8 - r));
    let (across, down): (Motion, Motion) = (|r, c| (r, 8 - c), |r, c| (8 - r, c));
    let (diagonal, anti): (Motion, Motion) = (|r, c| (c, r), |r, c| (8 - c, 8 - r));
    for (symmetry, motions) in [
        (Symmetry::Rotate180, vec![half]),
        (Symmetry::Rotate90, vec![quarter]),
        (Symmetry::MirrorLeftRight, vec![across]),
        (Symmetry::MirrorTopBottom, vec![down]),
        (Symmetry::MirrorBoth, vec![across, down]),
        (Symmetry::Diagonal, vec![diagonal]),
        (Symmetry::AntiDiagonal, vec![anti]),
        (Symmetry::DiagonalBoth, vec![diagonal, anti]),
        (Symmetry::Full, vec![quarter, across]),
    ] {
        for generator in [seeded().needs("naked-pair"), seeded().rules("jigsaw")] {
            let given = is_given(&checked(generator.symmetry(symmetry), 1)[0]);
            for (motion, cell) in motions.iter().cartesian_product(0..81) {
                let (row, column) = motion(cell / 9, cell % 9);
                assert_eq!(given[cell], given[9 * row + column], "{symmetry}");
            }
        }
    }
    let heart =
        ".xx...xx. x..x.x..x x...x...x x.......x x...x...x .x.....x. ..x...x.. ...x.x... ....x....";
    let drawn = heart
        .chars()
        .filter(|&c| c != ' ')
        .map(|c| c == 'x')
        .collect_vec();
    for generator in [
        seeded(),
        seeded().grade(Grade::Hard),
        seeded().rules("diagonal"),
        seeded().rules("killer"),
    ] {
        assert!(
            checked(generator.pattern(heart), 2)
                .iter()
                .all(|made| is_given(made) == drawn)
        );
    }
}

#[test]
fn killers_have_no_givens_and_cages_like_a_persons() {
    for (grade, count) in [(Grade::Easy, 20), (Grade::Medium, 20), (Grade::Hard, 1)] {
        let puzzles = checked(seeded().rules("killer").grade(grade), count);
        assert!(
            puzzles
                .iter()
                .all(|made| made.clues == 0 && made.grade == Some(grade))
        );
        for cages in puzzles.iter().map(|made| made.definition.rules()) {
            let cells = cages.iter().flat_map(|cage| cage.cells.clone()).sorted();
            assert!(cells.eq(puzzles[0].definition.cells()));
            assert!(
                cages
                    .iter()
                    .all(|cage| is_connected(&cage.cells) && cage.cells.len() <= 5)
            );
        }
        let cages = puzzles.iter().flat_map(|made| made.definition.rules());
        let lone = cages.filter(|cage| cage.cells.len() == 1).count();
        assert!(
            lone <= if grade == Grade::Easy {
                2 * puzzles.len()
            } else {
                1
            }
        );
    }
    for generator in [seeded(), seeded().layout(Layout::Double).clues(0)] {
        assert!(
            checked(generator.rules("greater-than"), 2)
                .iter()
                .all(|made| made.clues == 0)
        );
    }
}

#[test]
fn jigsaw_regions_are_connected_and_ragged() {
    for size in [5, 6, 7, 9, 12] {
        let mut rectangles = 0;
        for made in checked(seeded().size(size).rules("jigsaw"), 3) {
            let Boxes::Regions(regions) = made.definition.shape().boxes() else {
                panic!("{made} has no regions");
            };
            assert!(regions.iter().all(|region| is_connected(region)));
            let span =
                |region: &[Cell], of: fn(&Cell) -> u8| region.iter().map(of).unique().count();
            let is_rectangle =
                |region: &&Vec<Cell>| span(region, |c| c.row) * span(region, |c| c.column) == size;
            rectangles += regions.iter().filter(is_rectangle).count();
        }
        assert!(
            2 * rectangles < 3 * size,
            "{rectangles} of {} regions are rectangles",
            3 * size
        );
    }
}

#[test]
fn every_rule_makes_puzzles() {
    for name in Generator::rule_names() {
        let size = if name.starts_with("anti-k") || name == "windoku" {
            9
        } else {
            6
        };
        let made = &checked(seeded().size(size).rules(name), 1)[0];
        if let Ok(kind) = name.parse::<RuleKind>() {
            assert!(
                made.definition.rules().iter().any(|rule| rule.kind == kind),
                "{made}"
            );
        }
    }
    let all = "diagonal,killer,greater-than,consecutive,odd-even,jigsaw";
    let made = &checked(seeded().rules(all), 1)[0];
    assert_eq!(
        Solver::new()
            .engine(Engine::Sat)
            .unique(&made.definition)
            .status,
        Status::Unique
    );
    assert_sound(&ninefold::explain(&made.definition));
}

#[test]
fn every_line_dot_and_outside_rule_is_made_and_the_others_are_refused_by_name() {
    let names = Generator::rule_names();
    for name in [
        "zipper",
        "lockout",
        "nabner",
        "entropic",
        "x-sum",
        "skyscraper",
        "numbered-room",
    ] {
        assert!(names.contains(&name), "{name}");
    }
    let unmade = RuleKind::ALL
        .iter()
        .filter(|kind| !names.contains(&kind.id()));
    let refusal = |rules: &str| seeded().rules(rules).generate(1).unwrap_err().to_string();
    assert!(unmade.clone().count() > 10);
    for kind in unmade.filter(|kind| kind.id().parse::<RuleKind>().is_ok()) {
        let message = refusal(&format!("thermometer,{kind}"));
        assert!(
            message.starts_with(&format!("puzzles with {kind} can be")),
            "{message}"
        );
    }
    let on_four = seeded().size(4).rules("entropic").generate(1).unwrap_err();
    assert!(
        on_four
            .message()
            .contains("cannot split 4 digits into thirds")
    );
}

#[test]
fn every_layout_and_size_makes_puzzles() {
    let rules = [
        "killer",
        "greater-than",
        "consecutive",
        "odd-even",
        "jigsaw",
    ];
    for (&layout, rules) in Layout::ALL.iter().cartesian_product(rules) {
        checked(
            seeded().size(6).layout(layout).rules(rules).graded(false),
            1,
        );
    }
    for size in 4..=25 {
        checked(seeded().size(size).grade(Grade::Easy), 1);
    }
    checked(
        seeded()
            .layout(Layout::Samurai)
            .rules("diagonal")
            .grade(Grade::Medium),
        1,
    );
    checked(seeded().size(12).grade(Grade::Hard), 1);
}

#[test]
fn a_seed_means_the_same_everywhere_and_in_parts() {
    for options in [
        "",
        "--grade hard",
        "--needs xy-wing",
        "--rules killer",
        "--rules jigsaw --minimal",
    ] {
        let run = |more: &str, backend: &str| {
            let output = Command::new(env!("CARGO_BIN_EXE_ninefold"))
                .args(format!("generate --json --seed 5 {options} {more}").split_whitespace())
                .env("NINEFOLD_BACKEND", backend)
                .output();
            String::from_utf8(output.unwrap().stdout).unwrap()
        };
        let whole = run("-n 7 --threads 1", "");
        assert_eq!(whole.lines().count(), 7);
        for backend in backends() {
            assert_eq!(
                run("-n 7 --threads 3", &backend),
                whole,
                "{options} on {backend}"
            );
        }
        assert_eq!(run("-n 3", "") + &run("-n 4 --start 3", ""), whole);
    }
}

/// A change to these is a change to what a seed means, which takes a new version.
#[test]
fn a_seed_keeps_its_meaning() {
    let first = |generator: Generator| generator.puzzle(0).unwrap().unwrap();
    let lines = [
        first(seeded()).puzzle,
        first(seeded().grade(Grade::Hard).symmetry(Symmetry::Rotate180)).puzzle,
        first(seeded().rules("jigsaw")).puzzle,
        first(seeded().rules("killer")).solution,
    ];
    assert_eq!(
        lines.map(|grid| grid.to_string()),
        [
            "...........3...7.885..6...4....4..9.1..7.95.26...2..4.....7...1.3...6...7915.....",
            "1.9.2...6.4...1.2.2.7..94......43.9...........9.57......14..8.9.3.8...1.4...9.3.5",
            ".9.........5.7.43...3...24.........5.7..4.9..92......82......56..69.........6....",
            "417358629963412758852967314325641897184739562679825143546273981238196475791584236"
        ]
    );
}

#[test]
fn without_a_seed_the_one_in_use_is_reported() {
    let run = ninefold(&["generate", "-n", "2"], "");
    let seed = run.stderr.trim().strip_prefix("ninefold: seed ").unwrap();
    let again = ninefold(&["generate", "-n", "2", "--seed", seed], "");
    assert_eq!((again.stdout, again.stderr), (run.stdout, String::new()));
}

#[test]
fn a_batch_holds_no_equivalents() {
    // The minimal 4x4 puzzles fall into 36 classes.
    let mut puzzles = seeded().size(4).minimal(true).generate(50).unwrap();
    assert_eq!(puzzles.by_ref().count(), 36);
    assert_eq!((puzzles.missing(), puzzles.outcome()), (14, Outcome::No));
    assert_eq!(seeded().size(4).clues(16).generate(5).unwrap().count(), 2);

    let puzzles = seeded().graded(false).threads(2).generate(2000).unwrap();
    let forms = puzzles.map(|made| ninefold::canon(&made.definition).unwrap().canon);
    assert_eq!(forms.collect::<HashSet<_>>().len(), 2000);
}

#[test]
fn an_impossible_request_is_refused_with_its_reason() {
    let no_rows = format!("--pattern {}{}", ".".repeat(18), "x".repeat(63));
    for (options, reason) in [
        ("--clues 16", "the fewest is 17"),
        ("--clues 82", "do not fit"),
        ("--fill 101", "0 to 100"),
        ("--clues 26 --symmetry rotate-90", "25 or 28 can"),
        ("--size 16 --clues 14", "could then be swapped"),
        ("--size 6 --clues 13 --symmetry rotate-180", "12 or 14 can"),
        ("--clues 75 --minimal", "not needed"),
        ("--clues 80 --grade hard", "so few blanks"),
        ("--layout double --symmetry rotate-90", "lacks quarter-turn"),
        ("--layout samurai --size 7", "rectangular boxes"),
        ("--size 26", "4 to 25"),
        ("--size 4 --grade hard", "each is easy"),
        ("--size 4 --rules non-consecutive", "no grid"),
        ("--se 5..4", "empty"),
        ("--se 2.1..2.2", "no known puzzle"),
        ("--se 12..", "no known puzzle"),
        ("--se 7.. --grade easy", "at most 2.3"),
        ("--se 3..4 --rules killer", "only a classic"),
        ("--needs x-wing --grade easy", "is hard, not easy"),
        ("--needs xwing", "no technique"),
        ("--needs locked-pair", "a naked pair finds too"),
        ("--needs rule-of-45", "the rule killer"),
        ("--rules killr", "unknown rule"),
        ("--rules consecutive,kropki", "say the same"),
        ("--pattern x.x", "3 cells, not 81"),
        (&no_rows, "row 1 or row 2"),
    ] {
        let arguments = ["generate", "--time-limit", "20"]
            .into_iter()
            .chain(options.split(' '));
        let run = ninefold(&arguments.collect_vec(), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{options}");
        assert!(run.stderr.contains(reason), "{options}: {}", run.stderr);
    }
}

#[test]
fn running_out_keeps_what_was_made() {
    for threads in [1, 3] {
        let generator = seeded().grade(Grade::Easy).threads(threads);
        let mut puzzles = generator
            .clone()
            .budget(Budget::unlimited().work(4))
            .generate(500)
            .unwrap();
        let made = puzzles.by_ref().map(|made| made.puzzle).collect_vec();
        assert_eq!(puzzles.outcome(), Outcome::OutOfTime);
        assert_eq!(puzzles.missing(), 500 - made.len() as u64);
        let unlimited = generator.generate(made.len() as u64).unwrap();
        assert!(!made.is_empty() && unlimited.map(|made| made.puzzle).eq(made));
    }
    let run = ninefold(&["generate", "-n", "100000000", "--time-limit", "0.3"], "");
    let missing = 100_000_000 - run.stdout.lines().count();
    assert_eq!(run.status, 3);
    assert!(
        run.stderr.contains(&format!("so {missing} missing")),
        "{}",
        run.stderr
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    std::fs::write(&path, "old").unwrap();
    let arguments = [
        "generate",
        "--clues",
        "17",
        "--timeout",
        "0.1",
        "-o",
        path.to_str().unwrap(),
    ];
    assert_eq!(ninefold(&arguments, "").status, 3);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn the_output_feeds_other_commands_and_makes_a_booklet() {
    let killers = [
        "generate", "-n", "3", "--seed", "1", "--rules", "killer", "--grade", "medium",
    ];
    for more in [&[][..], &["--solutions"], &["--json"]] {
        let made = ninefold(&[&killers[..], more].concat(), "").stdout;
        assert_eq!(
            ninefold(&["rate"], made).stdout,
            "-\tmedium\n".repeat(3),
            "{more:?}"
        );
    }
    let line = ninefold(&["generate", "--solutions"], "").stdout;
    let (puzzle, solution) = line.split_once('\t').unwrap();
    assert_eq!(ninefold(&["solve", puzzle], "").stdout, solution);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let path = path.to_str().unwrap();
    assert_eq!(
        ninefold(
            &[&killers[..], &["-o", path, "--title", "Killers"]].concat(),
            ""
        )
        .status,
        0
    );
    let direct = std::fs::read(path).unwrap();
    let piped = ninefold(
        &["print", "-o", path, "--title", "Killers"],
        ninefold(&killers, "").stdout,
    );
    assert_eq!(piped.status, 0);
    assert!(direct.starts_with(b"%PDF") && direct == std::fs::read(path).unwrap());
}
