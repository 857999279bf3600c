//! Writing: round trips, what a format cannot hold, files, `--csv` and `--check`.

use ninefold::{Format, Layout, Position, Puzzle, ReadOptions, Record, Shape, Writer};

use crate::common::{Rng, ninefold, puzzle};
use crate::formats::{LINE, SOLUTION};

fn writable() -> impl Iterator<Item = Format> {
    Format::ALL
        .iter()
        .copied()
        .filter(|format| format.is_writable())
}

/// Any digits in any share of the cells, whether or not they clash.
fn random_record(shape: &Shape, rng: &mut Rng) -> Record {
    let cells = cell_count(shape);
    let share = rng.below(11);
    let digits: Vec<u8> = (0..cells)
        .map(|_| {
            if rng.below(10) < share {
                1 + rng.below(shape.size()) as u8
            } else {
                0
            }
        })
        .collect();
    Puzzle::new(shape.clone(), Vec::new(), &digits)
        .unwrap()
        .into()
}

fn cell_count(shape: &Shape) -> usize {
    let size = shape.size();
    let cells = shape.grids().iter().flat_map(|&(top, left)| {
        (0..size * size).map(move |cell| {
            (
                usize::from(top) + cell / size,
                usize::from(left) + cell % size,
            )
        })
    });
    cells.collect::<std::collections::HashSet<_>>().len()
}

#[test]
fn what_is_written_without_a_warning_reads_back_the_same() {
    let mut rng = Rng::new(1);
    let mut failures = Vec::new();
    for round in 0..48 {
        let shape = Shape::square([9, 4, 9, 6, 9, 16, 8, 9, 5, 12, 9, 25][round % 12]);
        let records = [
            random_record(&shape, &mut rng),
            random_record(&shape, &mut rng),
        ];
        for format in writable() {
            let writer = Writer::new(format).unwrap();
            let Ok(written) = records
                .iter()
                .map(|record| writer.write(record))
                .collect::<Result<Vec<_>, _>>()
            else {
                assert_ne!(shape.size(), 9, "{format}");
                continue;
            };
            let is_loss = |warning: &String| !warning.contains("holds no solution");
            if written
                .iter()
                .flat_map(|written| &written.warnings)
                .any(is_loss)
            {
                assert!(matches!(format, Format::PencilMarks));
                continue;
            }
            let text = [
                writer.opening(),
                &written[0].text,
                writer.separator(),
                &written[1].text,
                writer.closing(),
            ]
            .concat();
            let found: Vec<_> = ninefold::read(text.as_bytes())
                .map(|record| record.map(|record| record.puzzle.to_string()))
                .collect();
            if found
                != records
                    .each_ref()
                    .map(|record| Ok(record.puzzle.to_string()))
            {
                failures.push(format!("{format}\n{text}{found:?}"));
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failures\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n\n")
    );
}

#[test]
fn pencil_marks_keep_the_solutions() {
    let mut rng = Rng::new(2);
    for size in [4, 6, 9, 9, 9] {
        let original = crate::common::random_puzzle(size, &mut rng);
        let marks = puzzle(
            &ninefold::write(&original.clone().into(), Format::PencilMarks)
                .unwrap()
                .text,
        );
        let (before, after) = (ninefold::solve(&original), ninefold::solve(&marks));
        assert_eq!(
            (before.status, before.solution),
            (after.status, after.solution)
        );
    }
}

#[test]
fn a_game_is_kept_or_its_loss_is_named() {
    let mut game: Record = LINE.parse().unwrap();
    let (mut entries, mut marks) = (vec![0; 81], vec![Vec::new(); 81]);
    (entries[2], marks[3], marks[5]) = (4, vec![2, 6], vec![8]);
    let position = Position::new(&game.puzzle)
        .with_entries(&game.puzzle, &entries)
        .unwrap();
    game.position = Some(position.with_marks(&game.puzzle, &marks).unwrap());
    for format in writable() {
        let written = ninefold::write(&game, format).unwrap();
        let is_kept = written.text.parse::<Record>().unwrap().position == game.position;
        assert_eq!(is_kept, written.warnings.is_empty(), "{format}");
        assert_eq!(
            is_kept,
            matches!(
                format,
                Format::Ninefold | Format::Json | Format::OpenSudoku | Format::SudokuWiki
            ),
            "{format}"
        );
    }
    let entries = LINE.replacen('.', "4", 1);
    assert_eq!(
        ninefold(
            &[
                "convert",
                "--to",
                "line",
                "--with-entries",
                "--entries",
                &entries,
                LINE
            ],
            ""
        )
        .stdout
        .trim(),
        entries
    );
}

#[test]
fn a_title_stays_text() {
    let mut record: Record = LINE.parse().unwrap();
    for title in ["=1+2", "a \"b\", <c> & \\d # 数独１", "007", "'x", "dog"] {
        record.about.title = Some(title.into());
        for format in [
            Format::Ninefold,
            Format::Json,
            Format::Csv,
            Format::Sdk,
            Format::OpenSudoku,
            Format::Latex,
            Format::FPuzzles,
        ] {
            let text = ninefold::write(&record, format).unwrap().text;
            assert_eq!(
                text.parse::<Record>().unwrap().about.title.as_deref(),
                Some(title),
                "{text}"
            );
        }
    }
}

#[test]
fn a_rule_is_kept_or_refused() {
    let rules = [
        "diagonal",
        "windoku",
        "anti-knight",
        "anti-consecutive",
        "negative-xv",
        "cage 7: r1c1 r1c2",
        "cage: r1c1 r2c3",
        "greater-than: r1c1 r1c2",
        "minimum: r2c2",
        "consecutive: r1c1 r1c2",
        "ratio 3: r1c1 r2c1",
        "xv 5: r1c1 r2c1",
        "odd: r1c1 r2c2",
        "candidates 1 4: r3c3",
        "arrow: r1c1; r2c2 r3c3",
        "little-killer 6: r3c1-r1c3",
        "sandwich 0: r2c1-r2c4",
        "clone: r1c1 r1c2; r3c3 r3c4",
        "whisper: r1c1-r1c3",
        "quadruple 1 1 2: r2c2 r2c3 r3c2 r3c3",
        "between: r1c1-r1c3",
        "region-sum: r1c2-r3c4",
        "boxes: none",
        "regions: AAAB/CABB/CCDB/CDDD",
    ];
    let solutions = |puzzle: &Puzzle| {
        let mut grids: Vec<String> = ninefold::Solver::new()
            .solve_all(puzzle)
            .solutions
            .iter()
            .map(ToString::to_string)
            .collect();
        grids.sort();
        grids
    };
    for rule in rules {
        let record: Record = format!("ninefold 1\ngivens: ..............2.\n{rule}")
            .parse()
            .unwrap();
        for format in writable() {
            let holds = matches!(
                format,
                Format::Ninefold | Format::Json | Format::FPuzzles | Format::SudokuPad
            ) || (format == Format::SudokuMaker && !rule.starts_with("candidates"))
                || format == Format::Iss;
            match ninefold::write(&record, format) {
                Ok(written) => assert!(
                    holds && solutions(&puzzle(&written.text)) == solutions(&record.puzzle),
                    "{rule} in {format}"
                ),
                Err(error) => assert!(
                    !holds && error.message().contains("cannot hold"),
                    "{rule}: {error}"
                ),
            }
        }
    }
    let run = ninefold(
        &[
            "convert", "--to", "line", "--rules", "diagonal", "--lossy", LINE,
        ],
        "",
    );
    assert!(run.stdout.trim() == LINE && run.stderr.contains("leaves out the rule diagonal"));
}

#[test]
fn multi_grids_round_trip() {
    let mut rng = Rng::new(4);
    for (&layout, size) in Layout::ALL
        .iter()
        .flat_map(|layout| [(layout, 4), (layout, 6), (layout, 9)])
    {
        let record = random_record(&Shape::square(size).with_layout(layout).unwrap(), &mut rng);
        for format in [Format::Ninefold, Format::Json, Format::Line, Format::Grid] {
            let written = ninefold::write(&record, format).unwrap();
            let options = if written.warnings.is_empty() {
                ReadOptions::new()
            } else {
                ReadOptions::new().layout(layout)
            };
            assert_eq!(
                options
                    .read_one(&written.text)
                    .map(|found| found.puzzle)
                    .as_ref(),
                Ok(&record.puzzle),
                "{layout}\n{}",
                written.text
            );
        }
    }
}

#[test]
fn a_file_is_written_whole_and_never_over_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.sdk");
    let name = path.to_str().unwrap();
    assert_eq!(ninefold(&["convert", LINE, "-o", name], "").status, 0);
    let written = std::fs::read_to_string(&path).unwrap();
    assert_eq!(written.replace('\n', ""), LINE);
    for input in [name, folder.path().to_str().unwrap(), &LINE[1..]] {
        assert_eq!(
            ninefold(&["convert", "--to", "line", input, "-o", name], "").status,
            2
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), written);
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_table_keeps_puzzles_and_titles_as_text() {
    let run = ninefold(
        &["solve", "--csv"],
        format!("title,puzzle\n=cmd(),{LINE}\nb,12\n"),
    );
    let rows: Vec<&str> = run.stdout.lines().collect();
    assert_eq!(
        rows[0],
        "source,line,id,title,author,comment,puzzle,status,solution,error"
    );
    assert_eq!(
        rows[1],
        format!("<stdin>,2,,'=cmd(),,,{LINE},unique,'{SOLUTION},")
    );
    assert_eq!(
        rows[2],
        "<stdin>,3,,,,,,,,\"the puzzle has 2 cells, not 81\""
    );
}

#[test]
fn check_names_each_row_whose_solution_is_wrong() {
    let swapped = SOLUTION.replacen("46", "64", 1);
    let run = ninefold(
        &["solve", "--check"],
        format!(
            "quizzes,solutions\n{LINE},{SOLUTION}\n{LINE},{swapped}\n{LINE},{}\n",
            &SOLUTION[..80]
        ),
    );
    assert_eq!(
        (run.status, run.stdout),
        (
            1,
            format!("{SOLUTION}\n{SOLUTION}\twrong\n{SOLUTION}\twrong\n")
        )
    );
    assert!(
        run.stderr
            .contains("line 3: the stated solution is wrong: column 3")
            && run.stderr.contains("line 4")
            && !run.stderr.contains("line 2"),
        "{}",
        run.stderr
    );
    assert_eq!(
        ninefold(&["solve", "--check", &format!("{LINE}:1:{SOLUTION}")], "").status,
        0
    );
    assert_eq!(ninefold(&["solve", "--check", LINE], "").status, 2);
}

#[test]
fn grids_that_leave_a_row_or_column_empty_are_refused() {
    for (grids, line) in [("r6c1", "row 1"), ("r1c1 r1c6", "column 5")] {
        let text = format!("ninefold 1\nsize: 4\ngrids: {grids}\n");
        let error = text.parse::<ninefold::Record>().unwrap_err().to_string();
        assert!(
            error.contains(&format!("no grid has a cell in {line}")),
            "{error}"
        );
    }
}

#[test]
fn a_title_full_of_control_characters_leaves_a_file_that_can_be_read() {
    let mut record: ninefold::Record = format!("{:.<81}", "123").parse().unwrap();
    record.about.title = Some(format!("a{}b", "\0".repeat(500)));
    for &format in ninefold::Format::ALL
        .iter()
        .filter(|format| format.is_writable())
    {
        let text = ninefold::write(&record, format).unwrap().text;
        assert!(
            !text.contains('\0') && text.parse::<ninefold::Record>().is_ok(),
            "{format}"
        );
    }
}

#[test]
fn no_output_replaces_a_file_that_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let regions = "AABB/AABB/CCDD/CCDD";
    for (command, flag, text) in [
        (
            &["convert", "--to", "line"][..],
            "--entries",
            ".2..............",
        ),
        (
            &["convert", "--to", "line"],
            "--marks",
            "1 23 . .\n. . . .\n. . . .\n. . . .\n",
        ),
        (&["print"], "--regions", regions),
        (&["explain"], "--regions", regions),
    ] {
        let path = folder.path().join("notes.svg");
        let name = path.to_str().unwrap();
        std::fs::write(&path, text).unwrap();
        let run = ninefold(
            &[command, &[flag, name, "-o", name, "1..............."]].concat(),
            "",
        );
        assert!(
            run.status == 2 && run.stderr.contains("also an input"),
            "{flag}: {}",
            run.stderr
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.svg");
    let name = path.to_str().unwrap();
    for command in [
        &["study", "--chart"][..],
        &["convert", "--to", "line", "-o"],
        &["print", "-o"],
    ] {
        std::fs::write(&path, "keep").unwrap();
        assert_eq!(
            ninefold(&[command, &[name, LINE, "missing.txt"]].concat(), "").status,
            2
        );
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "keep");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
    std::fs::remove_file(&path).unwrap();
    ninefold(
        &["convert", "--to", "line", "-o", name, LINE, "missing.txt"],
        "",
    );
    assert_eq!(
        std::fs::read_to_string(&path).unwrap(),
        format!("{LINE}\nerror\n")
    );
}

#[test]
fn a_run_that_is_killed_leaves_no_draft() {
    use std::io::{BufRead, Write};
    use std::process::{Command, Stdio};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.txt");
    std::fs::write(&path, "keep").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let command = command.args(["convert", "--to", "line", "-o"]).arg(&path);
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The warning shows that it is in the middle of writing.
    writeln!(child.stdin.as_mut().unwrap(), "title\n{LINE}").unwrap();
    let mut warning = String::new();
    std::io::BufReader::new(child.stderr.take().unwrap())
        .read_line(&mut warning)
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(warning.contains("warning"), "{warning}");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "keep");
}

#[test]
fn opensudoku_games_share_one_named_folder() {
    let text = ninefold(
        &["convert", "--to", "opensudoku"],
        format!("{LINE} first\n{LINE}\n"),
    )
    .stdout;
    let document = roxmltree::Document::parse(&text).unwrap();
    let folders: Vec<_> = document
        .descendants()
        .filter(|node| node.has_tag_name("folder"))
        .collect();
    assert!(folders.len() == 1 && !folders[0].attribute("name").unwrap().is_empty());
    let notes: Vec<_> = folders[0]
        .children()
        .filter_map(|game| game.attribute("note"))
        .collect();
    assert_eq!(notes, ["first", ""]);
}

#[test]
fn a_lossy_writer_drops_only_the_rules_that_it_cannot_hold() {
    let record: Record = "ninefold 1\nsize: 4\ndiagonal\nlittle-killer 3: r1c1"
        .parse()
        .unwrap();
    let mut dropped = 0;
    for format in writable().filter(|&format| ninefold::write(&record, format).is_err()) {
        if let Ok(written) = Writer::new(format).unwrap().lossy(true).write(&record) {
            assert!(
                written.warnings.concat().contains("little-killer"),
                "{format}"
            );
            dropped += 1;
        }
    }
    assert!(dropped > 0);
}

#[test]
fn entries_may_be_a_list_of_cells() {
    let run = |list: &str| {
        ninefold(
            &[
                "convert",
                "--to",
                "line",
                "--with-entries",
                "--entries",
                list,
                LINE,
            ],
            "",
        )
    };
    assert_eq!(
        run("r1c3=4, R1C4 = 6").stdout.trim(),
        LINE.replacen("..", "46", 1)
    );
    for (list, cause) in [
        ("r1c3=0", "no digit"),
        ("r1c10=1", "off the grid"),
        ("r1c1=4", "over the given"),
        ("r1c3=4,x", "r2c3=1"),
    ] {
        let run = run(list);
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{list}: {}",
            run.stderr
        );
    }
}
