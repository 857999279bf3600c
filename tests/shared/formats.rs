//! The readers against `formats/` and `variants/`.

use ninefold::{Format, Puzzle, Record, Solver};

use crate::common::{ninefold, puzzle};
use crate::data::{path, sample, table};
use crate::variant_rows::{self, TABLES, rows};

fn convert(file: &str, options: &[&str]) -> crate::common::Run {
    let path = path(&format!("formats/{file}"));
    ninefold(
        &[&["convert", path.to_str().unwrap()], options].concat(),
        "",
    )
}

#[test]
fn every_sample_reads_as_expected() {
    let lines = crate::data::lines("formats/expected.tsv");
    for line in &lines[1..] {
        let fields: Vec<&str> = line.split('\t').collect();
        let run = convert(fields[0], &["--to", "line", "--with-entries"]);
        assert_eq!(
            (run.status, run.stdout),
            (0, fields[2].replace(',', "\n") + "\n"),
            "{}",
            fields[0]
        );
    }
}

#[test]
fn saved_games_keep_givens_entries_and_marks_apart() {
    for row in table("formats/expected-states.tsv") {
        for (column, format) in [("givens_only", "line"), ("candidates_729", "sukaku")] {
            let run = convert(&row["file"], &["--to", format]);
            assert!(
                row[column] == "-" || run.stdout.trim() == row[column],
                "{} {column}",
                row["file"]
            );
        }
    }
}

/// A published solution leaves out extra cells, which an engine fills in.
fn fits(puzzle: &Puzzle, solution: &[u8]) -> bool {
    let mut givens = puzzle.givens().digits().to_vec();
    if givens.len() == solution.len() {
        return puzzle.is_solved_by(solution);
    }
    givens[..solution.len()].copy_from_slice(solution);
    let filled = Puzzle::new(puzzle.shape().clone(), puzzle.rules().to_vec(), &givens).unwrap();
    let whole = ninefold::solve(&filled).solution;
    whole.is_some_and(|whole| filled.is_solved_by(whole.digits()))
}

#[test]
fn every_bad_file_is_refused_with_its_line() {
    for row in table("formats/expected-bad.tsv") {
        let run = convert(&row["file"], &["--to", "line"]);
        assert!(
            run.status == 2 && (run.stderr.contains(": line ") || row["file"].ends_with(".png")),
            "{}",
            row["file"]
        );
        assert_eq!(run.stdout.matches("error").count(), 1, "{}", row["file"]);
    }
}

#[test]
fn variant_puzzles_survive_the_formats_that_hold_rules() {
    for row in sample(TABLES.into_iter().flat_map(rows).collect(), 200) {
        let record = Record::from(variant_rows::puzzle(&row));
        for format in [Format::Ninefold, Format::Json] {
            assert_eq!(
                puzzle(&ninefold::write(&record, format).unwrap().text),
                record.puzzle,
                "{} in {format}",
                row["name"]
            );
        }
        for format in [Format::FPuzzles, Format::Iss] {
            let Ok(written) = ninefold::write(&record, format) else {
                assert_ne!(row["format"], format.to_string(), "{}", row["name"]);
                continue;
            };
            let copy = puzzle(&written.text);
            assert!(
                variant_rows::solution(&row).is_none_or(|solution| fits(&copy, &solution)),
                "{} in {format}",
                row["name"]
            );
            if copy != record.puzzle && row["count"] == "1" {
                let budget =
                    ninefold::Budget::unlimited().timeout(std::time::Duration::from_millis(50));
                assert_ne!(
                    Solver::new().budget(budget).unique(&copy).status,
                    ninefold::Status::Multiple,
                    "{} in {format}",
                    row["name"]
                );
            }
        }
    }
}

#[test]
fn every_variant_row_reads_as_a_puzzle_that_its_solution_solves() {
    for row in TABLES.into_iter().flat_map(rows) {
        let puzzle = variant_rows::puzzle(&row);
        if let Some(solution) = variant_rows::solution(&row) {
            assert!(fits(&puzzle, &solution), "{}", row["name"]);
        }
    }
}

#[test]
fn other_programs_files_give_their_solutions_and_entries() {
    let mut refused = Vec::new();
    for row in table("formats/wild/expected.tsv") {
        let file = format!("wild/{}", row["file"]);
        if !cfg!(feature = "workbooks") && (file.ends_with(".xlsx") || file.ends_with(".hsol")) {
            continue;
        }
        let run = ninefold(
            &["solve", path(&format!("formats/{file}")).to_str().unwrap()],
            "",
        );
        if run.status == 2 && row["outcome"] == "read-or-refuse" {
            assert_eq!(run.stdout, "error\n", "{file}");
            refused.push(file);
            continue;
        }
        assert_eq!(
            run.stdout,
            row["solutions"].replace(',', "\n") + "\n",
            "{file}: {}",
            run.stderr
        );
        assert!(
            !run.stderr.contains("warning") || file.contains("five"),
            "{file}: {}",
            run.stderr
        );
        if row["entries"] != "-" {
            let lossy = |more: &[&str]| {
                convert(&file, &[&["--to", "line", "--lossy"], more].concat()).stdout
            };
            assert_eq!(lossy(&["--with-entries"]).trim(), row["entries"], "{file}");
            assert_ne!(lossy(&[]).trim(), row["entries"], "{file}");
        }
    }
    assert_eq!(refused, ["wild/url-penpa.txt"]);
}
