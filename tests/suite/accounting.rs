//! A reader accounts for all that it is given.
//!
//! Each file in `tests/samples` holds `LINE`, in the format that its name starts with. One with
//! `entries` in its name has a 4 entered in r1c3, and one with `game` also the marks 2 and 6 in r1c4.

use ninefold::{Format, Puzzle, ReadOptions, Record};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{ninefold, puzzle};
use crate::formats::{LINE, SOLUTION};

const OTHER: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";
const JIGSAW: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn files() -> Vec<(String, String)> {
    let entries = std::fs::read_dir("tests/samples")
        .unwrap()
        .map(Result::unwrap);
    let read = |entry: std::fs::DirEntry| {
        (
            entry.file_name().into_string().unwrap(),
            std::fs::read_to_string(entry.path()).unwrap(),
        )
    };
    let mut files: Vec<_> = entries.map(read).collect();
    files.sort();
    files
}

/// The files, what each writer writes, and the formats that cannot hold `LINE`.
fn samples() -> Vec<(String, String)> {
    let mut record: Record = LINE.parse().unwrap();
    record.solution = Some(SOLUTION.into());
    let written = |format: &Format| {
        Some((
            format!("{format}.written"),
            ninefold::write(&record, *format).ok()?.text,
        ))
    };
    let killer = ("killer".into(), "A<<>>Z<<<".repeat(9) + "\n");
    files()
        .into_iter()
        .chain(Format::ALL.iter().filter_map(written))
        .chain([killer])
        .collect()
}

fn format_of(name: &str) -> Format {
    name.split('.').next().unwrap().parse().unwrap()
}

/// All that a user gets to see: each puzzle with its warnings, or an error.
fn outcome(text: &str) -> Vec<Result<(Puzzle, Vec<String>), String>> {
    let seen = |record: Result<Record, ninefold::Error>| {
        record
            .map(|record| (record.puzzle, record.warnings))
            .map_err(|error| error.to_string())
    };
    ninefold::read(text.as_bytes()).map(seen).collect()
}

fn in_rows(line: &str) -> String {
    (0..9)
        .map(|row| format!("{}\n", &line[9 * row..][..9]))
        .collect()
}

#[track_caller]
fn record(text: impl ToString) -> Record {
    text.to_string().parse().unwrap()
}

#[track_caller]
fn assert_refused(text: impl ToString, cause: &str) {
    let error = text.to_string().parse::<Record>().unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn with_rules(rules: &str) -> Puzzle {
    puzzle(&format!("ninefold 1\ngivens: {LINE}\n{rules}"))
}

#[test]
fn every_format_has_a_sample() {
    let known: Vec<Format> = samples().iter().map(|(name, _)| format_of(name)).collect();
    let missing: Vec<_> = Format::ALL
        .iter()
        .filter(|format| !known.contains(format))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn each_sample_gives_its_givens_entries_and_marks() {
    for (name, text) in files() {
        for options in [
            ReadOptions::new(),
            ReadOptions::new().format(format_of(&name)),
        ] {
            let record = options
                .read_one(&text)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(
                (&record.puzzle, &record.warnings),
                (&puzzle(LINE), &Vec::new()),
                "{name}"
            );
            assert!(
                record.check_solution().is_none_or(|check| check.is_ok()),
                "{name}"
            );
            assert!(
                !name.contains("solution") || record.solution.is_some(),
                "{name}"
            );
            let is_played = name.contains("game") || name.contains("entries");
            let entries = record
                .position
                .as_ref()
                .map(|position| position.entries().to_string());
            assert_eq!(
                entries,
                is_played.then(|| format!("{:.<81}", "..4")),
                "{name}"
            );
            assert!(
                !name.contains("game") || record.position.unwrap().marks()[3] == [2, 6],
                "{name}"
            );
        }
    }
}

/// The sample with one more key, column, attribute or parameter, if its format has such things.
fn with_key(name: &str, text: &str, key: &str, value: &Value) -> Option<String> {
    let bare = value
        .as_str()
        .map_or_else(|| value.to_string(), String::from);
    let (first, rest) = text.split_once('\n')?;
    Some(match format_of(name) {
        _ if text.starts_with('{') => format!("{{\"{key}\":{value},{}", &text[1..]),
        _ if text.starts_with('<') => {
            text.replacen("<game ", &format!("<game {key}=\"{bare}\" "), 1)
        }
        _ if text.starts_with("http") => format!("{first}&{key}={bare}\n"),
        Format::Csv => format!("{first},{key}\n{},\"{bare}\"\n", rest.trim_end()),
        Format::Ninefold | Format::ColorSudoku => format!("{text}{key}:{bare}\n"),
        Format::Solo if name.contains("game") => format!("{text}{key:8.8}:{}:{bare}\n", bare.len()),
        Format::Sdk => format!(
            "[Puzzle]\n{}[{key}]\n{bare}\n",
            text.trim_start_matches("[Puzzle]\n")
        ),
        Format::MiniZinc => format!("{text}{key} = {value};\n"),
        Format::Iss => format!("{first}.Z{key}~1\n"),
        _ => return None,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, max_shrink_iters: 0, failure_persistence: None, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn an_unknown_key_is_never_passed_over(key in "q[a-z]{5,7}", number in 26..999_u32, word in "[a-z]{5,9}") {
        let (mut silent, mut tried) = (Vec::new(), 0);
        for (name, text) in samples() {
            let before = outcome(&text);
            for (value, may_be_rule) in [(json!(number), false), (json!(word), false), (json!(true), true), (json!(OTHER), true), (json!([[1, number]]), text.starts_with('{'))] {
                let Some(after) = with_key(&name, &text, &key, &value).map(|text| outcome(&text)) else {
                    continue;
                };
                tried += 1;
                if after == before || (may_be_rule && matches!(after[..], [Ok(_)])) {
                    silent.push(format!("{name} with {value}"));
                }
            }
        }
        prop_assert!(silent.is_empty() && tried > 100, "{tried} tried: {silent:#?}");
    }

    #[test]
    fn a_second_grid_is_never_passed_over(seed: u64) {
        let other = crate::common::isomorph(&puzzle(OTHER), &mut crate::common::Rng::new(seed)).to_string();
        let mut silent = Vec::new();
        for (name, text) in samples() {
            let (before, bare, rows) = (outcome(&text), text.trim_end_matches('\n'), in_rows(&other));
            let mut texts = vec![format!("{text}{other}\n"), format!("{text}\n{rows}"), format!("{rows}\n{text}"), text.repeat(2)];
            texts.extend((!bare.contains('\n')).then(|| format!("{bare} {other}\n")));
            let same = texts.iter().enumerate().filter(|(_, text)| outcome(text) == before);
            silent.extend(same.map(|(way, _)| format!("{name} in way {way}")));
        }
        prop_assert!(silent.is_empty(), "{silent:#?}");
    }
}

#[test]
fn rules_in_prose_are_never_passed_over() {
    let mut silent = Vec::new();
    for (name, text) in samples() {
        let prose = "Anti-knight rules apply.";
        let mut texts = vec![
            format!("{prose}\nEnjoy\n{text}"),
            format!("# {prose}\n# 7\n{text}"),
            format!("{text}\n{prose}\n"),
        ];
        texts.extend(
            ["rules", "description", "tags"]
                .iter()
                .filter_map(|key| with_key(&name, &text, key, &json!(prose.replace(' ', "_")))),
        );
        let before = outcome(&text);
        let same = texts
            .iter()
            .enumerate()
            .filter(|(_, text)| outcome(text) == before);
        silent.extend(same.map(|(way, _)| format!("{name} in way {way}")));
    }
    assert!(silent.is_empty(), "{silent:#?}");
}

#[test]
fn the_warning_of_prose_travels_with_the_puzzle() {
    let first = record(json!({"puzzle": LINE, "rules": "No 5 is next to a 6."}));
    assert!(first.warnings[0].contains("No 5 is next to a 6."));
    for format in Format::ALL
        .iter()
        .copied()
        .filter(|format| format.is_writable())
    {
        let written = ninefold::write(&first, format).unwrap();
        let is_kept = record(&written.text)
            .about
            .prose_rules
            .is_some_and(|text| text.contains("No 5"));
        assert!(
            is_kept
                || written
                    .warnings
                    .iter()
                    .any(|warning| warning.contains("in words")),
            "{format}"
        );
        assert!(is_kept || ![Format::Json, Format::Ninefold].contains(&format));
    }
    let run = ninefold(
        &["solve", "--json"],
        format!("{LINE}\n{LINE}\n{LINE} # anti-king\n"),
    );
    let told: Vec<_> = run
        .json()
        .iter()
        .map(|line| line["prose_rules"].clone())
        .collect();
    assert_eq!(told, [Value::Null, Value::Null, json!("anti-king")]);
    let run = ninefold(&["unique"], format!("{LINE}\n{LINE}\n{LINE} # anti-king\n"));
    assert!(
        run.stderr.contains("line 3: warning: rules in prose"),
        "{}",
        run.stderr
    );

    for usual in [
        "Normal sudoku rules apply.",
        "Place the digits 1 to 9 once in each row, column and box.",
    ] {
        assert_eq!(
            record(json!({"puzzle": LINE, "rules": usual})).warnings,
            [""; 0]
        );
    }
    assert_eq!(
        record(format!("{LINE} diagonal symmetry")).warnings,
        [""; 0]
    );
    let told = ReadOptions::new().rules(["diagonal".parse().unwrap()]);
    assert_eq!(
        told.read_one(format!("# Sudoku X\n{LINE}"))
            .unwrap()
            .warnings,
        [""; 0]
    );
}

#[test]
fn keys_that_state_rules_are_read_or_refused_by_name() {
    let with = |key: &str, value: Value| json!({"puzzle": LINE, key: value});
    for (key, value, rules) in [
        ("diagonals", json!(true), "diagonal"),
        ("antiKnight", json!(1), "anti-knight"),
        ("antiKnight", json!(false), ""),
        ("variant", json!("Sudoku X"), "diagonal"),
        ("type", json!("classic"), ""),
        (
            "rules",
            json!(["anti_king", "windoku"]),
            "anti-king\nwindoku",
        ),
        (
            "settings",
            json!({"sound": true, "diagonal": true}),
            "diagonal",
        ),
        ("regions", json!(JIGSAW), &format!("regions: {JIGSAW}")),
        ("boxes", json!(false), "boxes: none"),
        ("cages", json!([[8, "r1c1", "r1c2"]]), "cage 8: r1c1 r1c2"),
        ("size", json!("9x9"), ""),
    ] {
        let read = record(with(key, value));
        assert_eq!(
            (read.puzzle, read.warnings),
            (with_rules(rules), Vec::new()),
            "{key}"
        );
    }
    for (key, value) in [
        ("entropy", json!(true)),
        ("variant", json!("sudokuro")),
        ("type", json!("killer")),
        ("thermos", json!([["r1c1", "r1c2"]])),
        ("cages", json!([{"sum": 8, "cells": [[0, 0], [0, 1]]}])),
        ("size", json!(6)),
        ("board", json!(OTHER)),
        ("level", json!(OTHER)),
    ] {
        assert_refused(with(key, value), &format!("{key:?}"));
    }
    assert_refused(
        format!("{{\"puzzle\": \"{LINE}\", \"puzzle\": \"{OTHER}\"}}"),
        "twice",
    );
    let tall = record(json!({"puzzle": ".".repeat(36), "boxWidth": 2}));
    assert_eq!(tall.puzzle, puzzle("ninefold 1\nsize: 6\nboxes: 3x2"));

    // The fast path must not pass over a column or a map.
    let run = ninefold(
        &["unique"],
        format!("puzzle,variant\n{LINE},classic\n{LINE},\n{LINE},diagonal\n"),
    );
    assert_eq!(run.stdout, "unique\nunique\nnone\n");
    let run = ninefold(
        &["unique"],
        format!("{LINE}\n{LINE} {SOLUTION}\n{LINE} {JIGSAW}\n"),
    );
    assert_eq!(run.stdout, "unique\nunique\nnone\n");
}

#[test]
fn every_key_that_holds_puzzles_counts() {
    let found = outcome(
        &json!({"easy": [LINE, OTHER], "hard": {"one": LINE}, "diagonal": true}).to_string(),
    );
    let found: Vec<_> = found.into_iter().map(|seen| seen.unwrap().0).collect();
    assert_eq!(
        found.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [LINE, OTHER, LINE]
    );
    assert!(found.iter().all(|puzzle| puzzle.rules().len() == 1));
    assert_refused(json!({"classic": [LINE], "killer": [OTHER]}), "\"killer\"");
    assert_refused(json!({"topLeft": LINE, "center": OTHER}), "multi-grid");
}

#[test]
fn a_map_of_regions_belongs_to_the_grid_beside_it() {
    let jigsaw = with_rules(&format!("regions: {JIGSAW}"));
    let shifted = |first: u8| {
        JIGSAW
            .bytes()
            .map(|label| char::from(label - b'1' + first))
            .collect::<String>()
    };
    for map in [JIGSAW.into(), shifted(b'0'), shifted(b'A')] {
        let (grid, rows) = (in_rows(LINE), in_rows(&map));
        for text in [
            format!("jigsaw 9x9\n{grid}{rows}"),
            format!("{rows}\n{grid}"),
            format!("{LINE};{map}"),
        ] {
            assert_eq!(outcome(&text), [Ok((jigsaw.clone(), Vec::new()))], "{text}");
        }
    }
    let later = outcome(&format!(
        "{}\n{}",
        in_rows(LINE),
        in_rows(&LINE.replacen('.', "4", 1))
    ));
    assert!(later[1].as_ref().unwrap().1[0].contains("entries"));
}

#[test]
fn named_lines_and_arrays_make_one_game_in_any_order() {
    let played = LINE.replacen("53.", "534", 1);
    let parts = [("puzzle", LINE), ("solution", SOLUTION), ("state", &played)];
    for order in itertools::Itertools::permutations(parts.iter(), 3) {
        let lines = order.iter().map(|(name, grid)| format!("{name}={grid}\n"));
        let game = record(lines.collect::<String>());
        assert_eq!(game.puzzle, puzzle(LINE), "{order:?}");
        assert!(
            game.solution.is_some() && game.position.is_some(),
            "{order:?}"
        );
    }
    let array = |name: &str, grid: &str| {
        let digits: Vec<u32> = grid
            .chars()
            .map(|cell| cell.to_digit(10).unwrap_or(0))
            .collect();
        format!("{name} = {:?}\n", digits.chunks(9).collect::<Vec<_>>())
    };
    let solved = record(array("solution", SOLUTION) + &array("puzzle", LINE));
    assert_eq!(solved.puzzle, puzzle(LINE));
    let jigsaw = record(array("puzzle", LINE) + &array("regions", JIGSAW));
    assert_eq!(jigsaw.puzzle, with_rules(&format!("regions: {JIGSAW}")));
    for text in [
        format!("state={played}"),
        in_rows(&played) + "\n" + &in_rows(LINE),
    ] {
        let (_, warnings) = outcome(&text).remove(0).unwrap();
        assert!(warnings[0].contains("read as givens"), "{text}");
    }
}

#[test]
fn five_grids_that_share_their_corners_are_a_samurai() {
    let digit = |row: usize, column: usize| ((row * row + 3 * column + row * column) % 23) as u8;
    let symbol = |row, column| char::from_digit(digit(row, column).into(), 10).unwrap_or('0');
    let grid = |(top, left): (usize, usize)| {
        (0..81)
            .map(|cell| symbol(top + cell / 9, left + cell % 9))
            .collect::<String>()
    };
    let [a, b, c, d, e] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(grid);
    let named =
        json!({"center": c, "bottomLeft": d, "topLeft": a, "bottom_right": e, "topRight": b});
    let rows = [&a, &b, &d, &e, &c].map(|grid| in_rows(grid)).join("\n");
    for text in [
        named.to_string(),
        json!({"grids": [a, b, c, d, e]}).to_string(),
        rows,
    ] {
        let samurai = record(text).puzzle;
        assert_eq!(samurai.shape().layout(), Some(ninefold::Layout::Samurai));
        for (cell, &given) in samurai.cells().iter().zip(samurai.givens().digits()) {
            assert_eq!(
                char::from(b'0' + given),
                symbol(usize::from(cell.row) - 1, usize::from(cell.column) - 1)
            );
        }
    }
}

#[test]
fn other_programs_rules_are_read_or_refused_by_name() {
    let sample = |name: &str| std::fs::read_to_string(format!("tests/samples/{name}")).unwrap();
    let changed = |name: &str, key: &str, value: Value| {
        let mut object: Value = serde_json::from_str(&sample(name)).unwrap();
        object[key] = value;
        object.to_string()
    };
    let cage = "cage 8: r1c1 r1c2";
    let segments = |kind: &str, parameters: Value| json!([{"type": kind, "segments": [{"cells": [0, 1], "parameters": parameters}]}]);
    let in_graph =
        |xml: &str| sample("ksudoku.game.xml").replace("</graph>", &format!("{xml}</graph>"));
    let killer = r#""Killer9x9","killerCages":"[{\"sum\":8,\"cells\":[{\"row\":0,\"col\":0},{\"row\":0,\"col\":1}]}]""#;
    for (text, rules) in [
        (
            changed(
                "ipuz.game.ipuz",
                "cages",
                json!([{"cells": [[1, 1], [2, 1]], "value": 8}]),
            ),
            cage,
        ),
        (
            changed(
                "ipuz.game.ipuz",
                "kind",
                json!(["http://ipuz.org/sudoku/hypersudoku#1"]),
            ),
            "windoku",
        ),
        (
            changed(
                "coach.game.json",
                "givenConstraints",
                segments("cage", json!({"sum": "8"})),
            ),
            cage,
        ),
        (
            changed(
                "coach.game.json",
                "givenConstraints",
                segments("arrow", json!({})),
            ),
            "arrow: r1c1; r1c2",
        ),
        (
            changed("coach.game.json", "regions", json!([])),
            "boxes: none",
        ),
        (
            in_graph("<cage size=\"2\" operator=\"4\" value=\"8\">0 9</cage>"),
            cage,
        ),
        (
            in_graph("<clique size=\"9\">0 10 20 30 40 50 60 70 80</clique>"),
            "diagonal-down",
        ),
        (
            sample("libresudoku.game.json")
                .replace(r#""Default9x9","folderId":null,"killerCages":null"#, killer),
            cage,
        ),
        (format!("sudokuwiki.org/Windoku.aspx?bd={LINE}"), "windoku"),
        (
            format!("sudokuwiki.org/jigsaw.aspx?shape=33&bd={LINE}&jigmap={JIGSAW}"),
            &format!("regions: {JIGSAW}"),
        ),
    ] {
        assert_eq!(record(&text).puzzle, with_rules(rules), "{text}");
    }
    for (text, cause) in [
        (
            changed(
                "ipuz.game.ipuz",
                "kind",
                json!(["http://ipuz.org/crossword#1"]),
            ),
            "crossword",
        ),
        (
            changed(
                "ipuz.game.ipuz",
                "cages",
                json!([{"cells": [[1, 1]], "value": 8, "operator": "*"}]),
            ),
            "operator",
        ),
        (
            changed(
                "coach.game.json",
                "givenConstraints",
                segments("zigzag", json!({})),
            ),
            "zigzag",
        ),
        (
            changed(
                "coach.game.json",
                "givenConstraints",
                segments("cage", json!({"repeats": true})),
            ),
            "repeats",
        ),
        (in_graph("<roxdokugroups at=\"0\"/>"), "roxdokugroups"),
        (sample("solo.game.sav").replace(":Solo", ":Keen"), "Keen"),
        (sample("puzzlink.txt").replace("sudoku", "kakuro"), "kakuro"),
        (
            format!("sudokuwiki.org/jigsaw.aspx?shape=7&bd={LINE}"),
            "stock shapes",
        ),
        (format!("https://example.org/killer/{LINE}"), "killer"),
        (
            format!(
                "https://swaroopg92.github.io/penpa-edit/#m=solve&p={}",
                "zVZr".repeat(30)
            ),
            "Penpa+",
        ),
        (
            format!("https://example.org/play?p={}", "zVZr".repeat(30)),
            "form that is not read",
        ),
        (
            "https://sudoku.coach/en/s/AbCd".into(),
            "does not hold its puzzle",
        ),
    ] {
        assert_refused(text, cause);
    }
    let unknown = record(format!("https://example.org/play/{LINE}"));
    assert!(unknown.puzzle == puzzle(LINE) && unknown.warnings[0].contains("example.org"));
}

#[test]
fn corner_marks_are_kept_apart_from_candidates() {
    let game = record(std::fs::read_to_string("tests/samples/coach.game.txt").unwrap());
    assert_eq!(game.corner_marks.as_ref().unwrap()[5], [8]);
    assert!(game.position.as_ref().unwrap().marks()[5].is_empty());
    for format in Format::ALL
        .iter()
        .copied()
        .filter(|format| format.is_writable())
    {
        let written = ninefold::write(&game, format).unwrap();
        let read = record(&written.text);
        let names = |warnings: &[String], what| warnings.iter().any(|text| text.contains(what));
        assert_eq!(
            read.corner_marks != game.corner_marks,
            names(&written.warnings, "corner") || names(&read.warnings, "marks are not read"),
            "{format}"
        );
    }
}

#[cfg(feature = "workbooks")]
#[test]
fn each_sheet_of_a_workbook_is_a_grid_or_a_table() {
    let read = |name: &str| -> Vec<_> {
        ninefold::read(std::fs::File::open(format!("tests/workbooks/{name}")).unwrap()).collect()
    };
    let cut: String = LINE
        .char_indices()
        .map(|(cell, digit)| {
            if cell < 72 && cell % 9 < 8 {
                digit
            } else {
                '.'
            }
        })
        .collect();
    let named = read("named-sheet.xlsx").remove(0).unwrap();
    assert_eq!(named.about.prose_rules.unwrap(), "sheet Diagonal sudoku");
    for name in ["three-sheets.xlsx", "three-sheets.ods"] {
        let found: Vec<String> = read(name)
            .into_iter()
            .map(|record| {
                record.map_or_else(
                    |error| error.to_string(),
                    |record| record.puzzle.to_string(),
                )
            })
            .collect();
        assert!(
            found.len() == 4 && found[2].contains("lost its digits"),
            "{name}: {found:?}"
        );
        assert_eq!(
            [&found[0], &found[1], &found[3]],
            [LINE, LINE, &cut],
            "{name}"
        );
    }
    assert!(
        read("too-large.ods")[0]
            .as_ref()
            .unwrap_err()
            .message()
            .contains("limit")
    );
    let game = read("hodoku.game.hsol").remove(0).unwrap();
    assert_eq!(
        (game.puzzle, game.position.unwrap().marks().remove(3)),
        (puzzle(LINE), vec![2, 6])
    );
}

#[test]
fn the_library_names_no_flag_and_the_command_does() {
    let diagonal = Record::from(with_rules("diagonal"));
    let error = ninefold::write(&diagonal, Format::Line)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("ninefold") && !error.contains("--"),
        "{error}"
    );
    let run = ninefold(
        &["convert", "--to", "line", "--rules", "diagonal", LINE],
        "",
    );
    assert!(
        run.stderr.contains("use --to ninefold, or --lossy"),
        "{}",
        run.stderr
    );
    assert!(
        ninefold(&["solve"], ".".repeat(369))
            .stderr
            .contains("use --layout samurai")
    );
}
