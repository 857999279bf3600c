//! Rectangles, other digits, extra cells and a setter's own rules, in our text format.

use itertools::Itertools;
use ninefold::{Engine, Solver};

use crate::common::{assert_sound, ninefold, puzzle};
use crate::rules::{assert_engines_find, assert_survives_writing, solutions};

fn read(lines: &str) -> ninefold::Puzzle {
    puzzle(&format!("ninefold 1\n{}", lines.replace(" // ", "\n")))
}

#[test]
fn small_shapes_have_the_solutions_that_can_be_counted_by_hand() {
    for (lines, count) in [
        // Two rows of three: 3! first rows, and 2 derangements of each.
        ("size: 2x3", 12),
        ("size: 1x3 // digits: 0-4", 5 * 4 * 3),
        ("size: 2x2 // digits: 1-3 // lines: none // boxes: none", 81),
        ("size: 4 // digits: 0-3", 288),
        ("size: 1x2 // digits: 0-9 // sum 3: r1c1 r1c2", 4),
        ("size: 1x3 // digits: 0-9 // arrow: r1c1; r1c2 r1c3", 32),
        (
            "size: 1x2 // digits: 3-6 // formula \"a * b = 12\": r1c1 r1c2",
            2,
        ),
        ("size: 1x2 // extra: 2 spare", 2 * 4),
        (
            "size: 1x3 // extra: 1 top // formula \"c = max(a, b)\": r1c1 r1c2 r3c1",
            6,
        ),
        // Of the 15 ways to shade a 2x2, the two diagonals fall apart.
        (
            "size: 2x2 // lines: none // boxes: none // connected 1: r1c1..r2c2",
            13,
        ),
        (
            "size: 2x2 // lines: none // boxes: none // connected 1 size 2: r1c1..r2c2",
            4,
        ),
        // Two Latin squares, each cut into rows or into columns.
        ("size: 2x2 // extra: 2x2 regions // chaos: r4c1..r5c2", 4),
        ("size: 1x4 // repeat { greater-than: r1c1 r1c2 }", 1),
        (
            "size: 1x4 // either { thermo: r1c1-r1c4 | pattern \"4.*\": r1c1-r1c4 }",
            7,
        ),
    ] {
        let puzzle = read(lines);
        let found = solutions(Engine::Auto, &puzzle);
        assert_eq!(found.len(), count, "{lines}");
        assert!(found.iter().all(|grid| puzzle.is_solved_by(grid.digits())));
        assert_engines_find(&puzzle, &found);
        assert_survives_writing(&puzzle, count);
        assert_sound(&ninefold::explain(&puzzle));
    }
}

#[test]
fn engines_agree_on_unknown_regions_and_missing_digits() {
    for lines in [
        "size: 4 // boxes: none // extra: 4x4 regions // chaos: r6c1..r9c4 // givens: 1234 2... .... .... // chaos-arrow: r1c2; r6c2-r6c4; r6c2-r9c2",
        "size: 4 // digits: 0-4 // extra: 3x4 missing // doppelganger: r6c1-r6c4; r7c1-r7c4; r8c1-r8c4 // givens: 012. 3... .... ....",
    ] {
        let puzzle = read(lines);
        let found = solutions(Engine::Auto, &puzzle);
        assert!(found.len() > 1 && found.iter().all(|grid| puzzle.is_solved_by(grid.digits())));
        assert_engines_find(&puzzle, &found);
    }
}

#[test]
fn a_line_shows_the_grid_in_its_own_digits_and_keeps_extra_cells_apart() {
    let puzzle =
        read("size: 1x2 // digits: 0-1 // extra: 1 copy // givens: 0. // clone: r1c2; r3c1");
    let solution = Solver::new().solve(&puzzle).solution.unwrap();
    assert_eq!(format!("{solution} {solution:#}"), "01 011");
    assert_eq!(solution.extra_cells().as_deref(), Some("1"));
}

#[test]
fn the_guides_puzzles_are_unique_explained_and_quoted_as_they_are() {
    let guide = include_str!("../../docs/own-rules.md");
    for (text, heading) in [
        (include_str!("../../puzzles/liar-dots.txt"), "## A liar dot"),
        (include_str!("../../puzzles/doublers.txt"), "## A doubler"),
        (
            include_str!("../../puzzles/shaded-path.txt"),
            "## A shaded path",
        ),
    ] {
        let section = guide
            .split(heading)
            .nth(1)
            .unwrap()
            .split("\n## ")
            .next()
            .unwrap();
        let quoted = section
            .lines()
            .filter_map(|line| line.strip_prefix("    "))
            .collect_vec();
        assert!(
            quoted.len() > 2 && quoted.iter().all(|line| text.contains(line)),
            "{heading}"
        );
        let puzzle = puzzle(text);
        assert_eq!(solutions(Engine::Auto, &puzzle).len(), 1, "{heading}");
        assert_survives_writing(&puzzle, 1);
        assert!(assert_sound(&ninefold::explain(&puzzle)).complete);
    }
}

#[test]
fn quotes_keep_what_a_setter_typed() {
    let puzzle = read(
        r##"size: 4 // pattern “\d[12]{1,2}” called "A \"#1\" {rule}; a|b": r1c1 r1c2 # note"##,
    );
    assert_eq!(
        puzzle.rules()[0].name.as_deref(),
        Some("A \"#1\" {rule}; a|b")
    );
    assert_survives_writing(&puzzle, solutions(Engine::Auto, &puzzle).len());
}

#[test]
fn a_faulty_or_oversized_rule_is_refused_with_its_line_and_cause() {
    let deep = format!("{}odd: r1c1{}", "either { ".repeat(5000), " }".repeat(5000));
    let brackets = format!(
        "formula \"{}a{} = 1\": r1c1",
        "(".repeat(5000),
        ")".repeat(5000)
    );
    for (line, cause) in [
        (
            r#"formula "a + * b = 3": r1c1 r1c2"#,
            "at character 5 of its formula",
        ),
        (r#"formula "a + b": r1c1 r1c2"#, "is a number: compare it"),
        (
            r#"formula "a < c": r1c1 r1c2"#,
            "speaks of 3 cells, but has 2",
        ),
        (r#"formula "a < b: r1c1 r1c2"#, "is never closed"),
        (
            r#"formula "a*b*c*d*e*f*g*h*i % 999983 = j*k + a*l + b*m + c*n + d*o + e*p": r1c1..r4c4"#,
            "too large",
        ),
        (r#"pattern "(12": r1c1 r1c2"#, "faulty pattern"),
        (
            r#"pattern "(1{1000}){1000}": r1c1 r1c2"#,
            "more than 65536 states",
        ),
        (r#"automaton "start 0; 0 1": r1c1"#, "fault in item 2"),
        (
            "either { odd: r1c1 | even: r1c10 }",
            "holds the even mark at r1c10, which has r1c10",
        ),
        ("either { odd: r1c1", "is never closed"),
        ("repeat: r9c9 { thermo: r1c1 r1c2 }", "leaves the grid"),
        ("digits: 1-8", "8 digits cannot fill a line of 9 cells"),
        ("extra: 200x25 lots", "1 to 1000"),
        (&deep, "more than 16 deep"),
        (&brackets, "more than 40 deep"),
    ] {
        let run = ninefold(&["unique"], format!("ninefold 1\nanti-king\n{line}\n"));
        assert!(
            run.status == 2 && run.stderr.contains(cause) && run.stderr.contains("line 3"),
            "{cause}: {}",
            run.stderr
        );
    }
}

#[test]
fn notes_are_read_in_the_puzzles_own_digits_and_cells() {
    let from_zero = || ninefold::Record::from(read("size: 4 // digits: 0-3"));
    for grid in [
        "0.3.............",
        "0 . | 3 .\n. . | . .\n----+----\n. . | . .\n. . | . .",
    ] {
        let position = from_zero().with_entries(grid).unwrap().position.unwrap();
        assert_eq!(position.entries().to_string(), "0.3.............");
    }
    let marked = from_zero()
        .with_marks(format!("03 {}", ". ".repeat(15)))
        .unwrap();
    assert_eq!(marked.position.unwrap().marks()[0], [1, 4]);
    assert!(from_zero().with_entries("r1c1=0,r1c1=2").is_err());

    let doublers = puzzle(include_str!("../../puzzles/doublers.txt"));
    let line = ninefold::solve(&doublers).solution.unwrap().to_string();
    let mut record = ninefold::Record::from(doublers)
        .with_entries(&line)
        .unwrap();
    record.solution = Some(line.clone());
    assert!(record.check_solution().unwrap().is_ok());
    record.solution = Some(line.chars().rev().collect());
    assert!(record.check_solution().unwrap().is_err());
}

#[test]
fn a_grid_without_full_houses_still_has_its_view_of_cells() {
    let views = ninefold::views(&read("size: 4 // digits: 1-6"), None).unwrap();
    assert_eq!(views.rc, vec![vec![vec![1, 2, 3, 4, 5, 6]; 4]; 4]);
    assert!(views.rn.is_empty() && views.to_string().contains("have no view"));
}

#[test]
fn iss_text_may_start_with_an_empty_item() {
    assert_eq!(puzzle("..Cage~3~R1C1~R1C2"), puzzle(".Cage~3~R1C1~R1C2"));
}
