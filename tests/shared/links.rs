//! The setters' links in `variants/`.

use ninefold::{Budget, Format, ReadOptions, Record, Solver, Status};

use crate::data::{is_full, sample};
use crate::variant_rows::{Row, rows};

fn has_tag(row: &Row, tag: &str) -> bool {
    row["constraints"]
        .split(',')
        .any(|own| own.starts_with(tag))
}

fn read(row: &Row) -> Record {
    let options = ReadOptions::new().without_scripts(true);
    (options.read_one(&row["puzzle"])).unwrap_or_else(|error| panic!("{}: {error}", row["name"]))
}

fn both_tables() -> Vec<Row> {
    [rows("sudokumaker"), rows("sudokupad")].concat()
}

#[test]
fn every_link_is_read_and_warns_of_what_is_not_data() {
    let (mut scripts, mut solutions) = (0, 0);
    for row in both_tables() {
        let (name, record) = (&row["name"], read(&row));
        let refusal = row["puzzle"].parse::<Record>().err();
        assert_eq!(refusal.is_some(), has_tag(&row, "script"), "{name}");
        scripts += usize::from(refusal.is_some_and(|error| error.message().contains("script")));
        if has_tag(&row, "script") || has_tag(&row, "prose-rules") {
            assert!(record.about.prose_rules.is_some(), "{name}");
            assert!(!record.warnings.is_empty(), "{name}");
        }
        assert_eq!(
            record.about.fog.is_some(),
            has_tag(&row, "fog") && name != "Dense Fog",
            "{name}"
        );
        if row["verified"].contains("pub") {
            assert_eq!(record.check_solution(), Some(Ok(())), "{name}");
            solutions += 1;
        }
    }
    assert!(scripts >= 16 && solutions >= 200, "{scripts} {solutions}");
}

#[test]
fn links_get_their_count_and_solution() {
    let (drawn, others): (Vec<Row>, Vec<Row>) =
        (both_tables().into_iter()).partition(|row| has_tag(row, "drawn:"));
    let mut settled = 0;
    for row in [drawn, sample(others, 60)].concat() {
        let (name, record) = (&row["name"], read(&row));
        let work = if is_full() { 200_000_000 } else { 20_000 };
        let solved = (Solver::new().budget(Budget::unlimited().work(work))).solve(&record.puzzle);
        let has_guesses = record
            .warnings
            .iter()
            .any(|warning| warning.starts_with("guessed"));
        let fits = match (solved.status, row["count"].as_str()) {
            (Status::Unknown, _) if !is_full() => continue,
            (status, _) if has_tag(&row, "drawn:") => status == Status::Unique && has_guesses,
            (Status::Unique, "2+") => has_guesses,
            (status, count) => [
                (Status::None, "0"),
                (Status::Unique, "1"),
                (Status::Multiple, "2+"),
                (status, "?"),
            ]
            .contains(&(status, count)),
        };
        assert!(fits, "{name}: {}", solved.status);
        if solved.status == Status::Unique && row["solution"] != "-" {
            assert_eq!(
                solved.solution.unwrap().to_string(),
                row["solution"],
                "{name}"
            );
        }
        settled += 1;
    }
    assert!(settled >= 50, "{settled}");
}

#[test]
fn every_key_of_fpuzzles_is_read() {
    let table = rows("fpuzzles_unsupported");
    assert!(table.len() >= 40);
    for row in table {
        let digits = crate::variant_rows::solution(&row).unwrap();
        // That one's published solution breaks its own region-sum line.
        let is_solved = read(&row).puzzle.is_solved_by(&digits);
        assert_eq!(
            is_solved,
            row["name"] != "Executive Function",
            "{}",
            row["name"]
        );
    }
}

#[test]
fn links_come_back_from_their_own_format_and_from_sudokupad() {
    let tables = [
        ("sudokumaker", Format::SudokuMaker),
        ("fpuzzles_unsupported", Format::FPuzzles),
        ("sudokupad", Format::Ninefold),
    ];
    for (table, own) in tables {
        for (row, format) in sample(rows(table), 40)
            .iter()
            .flat_map(|row| [(row, own), (row, Format::SudokuPad)])
        {
            let (name, record) = (format!("{} as {format}", row["name"]), read(row));
            let written =
                ninefold::write(&record, format).unwrap_or_else(|error| panic!("{name}: {error}"));
            let back: Record = written
                .text
                .parse()
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            let rules = |record: &Record| {
                let mut rules = record.puzzle.rules().to_vec();
                rules.sort();
                rules
                    .iter()
                    .map(|rule| rule.kind)
                    .collect::<std::collections::BTreeSet<_>>()
            };
            assert_eq!(rules(&back), rules(&record), "{name}");
            assert_eq!(back.puzzle.shape(), record.puzzle.shape(), "{name}");
            assert_eq!(back.puzzle.givens(), record.puzzle.givens(), "{name}");
            assert_eq!(
                back.check_solution().map(|fits| fits.is_ok()),
                record.check_solution().map(|fits| fits.is_ok()),
                "{name}"
            );
            assert_eq!(back.about.fog, record.about.fog, "{name}");
            assert_eq!(
                back.about.prose_rules.is_some(),
                record.about.prose_rules.is_some(),
                "{name}"
            );
        }
    }
}
