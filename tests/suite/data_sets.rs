//! Tables in and out: `--keep-columns`, `filter`, and the fast path for rows and JSON.

use itertools::Itertools;
use serde_json::json;

use crate::common::{Rng, ninefold};

const EASY: &str =
    "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125.";
const MEDIUM: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";
const SMALL: &str = "1.....2..3.....4";
const OPEN: &str = "1.....2..3......";

fn output(arguments: &str, input: &str) -> String {
    ninefold(&arguments.split(' ').collect_vec(), input).stdout
}

#[test]
fn a_table_keeps_its_columns_as_they_are() {
    let table =
        format!("id;puzzle;status;note\n007;{SMALL};old;=1+1\n008;123;;\"a;b\nc\"\n009;{OPEN}\n");
    let run = ninefold(&["unique", "--keep-columns"], &table);
    let error = &ninefold(&["unique", "--json"], &table).json()[1]["error"];
    let mut rows = csv::ReaderBuilder::new()
        .delimiter(b';')
        .has_headers(false)
        .from_reader(run.stdout.as_bytes());
    let rows: Vec<Vec<String>> = rows.deserialize().try_collect().unwrap();
    let expected = [
        ["id", "puzzle", "status", "note", "ninefold_status", "error"],
        ["007", SMALL, "old", "=1+1", "unique", ""],
        ["008", "123", "", "a;b\nc", "", error.as_str().unwrap()],
        ["009", OPEN, "", "", "multiple", ""],
    ];
    assert_eq!(
        (rows, run.status),
        (
            expected.map(|row| row.map(String::from).to_vec()).to_vec(),
            2
        )
    );

    let first = ninefold(&["unique", "--keep-columns", "--json"], &table)
        .json()
        .remove(0);
    let fields = ["id", "status", "input_status", "note"].map(|name| first[name].clone());
    assert_eq!(json!(fields), json!(["007", "unique", "old", "=1+1"]));
}

#[test]
fn json_lines_keep_their_keys_and_the_spelling_of_their_numbers() {
    let line = format!(
        r#"{{"id":7,"puzzle":"{SMALL}","seed":123456789012345678901234,"score":1.50,"tags":["a"]}}"#
    );
    let kept = output("count --keep-columns", &line);
    for part in [
        r#""id":7,"seed":123456789012345678901234,"score":1.50,"tags":["a"]}"#,
        r#""count":"1""#,
    ] {
        assert!(kept.contains(part), "{kept}");
    }
    assert_eq!(
        output("count --keep-columns --csv", &line),
        format!(
            "id,puzzle,seed,score,tags,count,exact,error\n7,{SMALL},123456789012345678901234,1.50,\"[\"\"a\"\"]\",1,true,\n"
        )
    );
}

#[test]
fn filter_keeps_records_as_they_came() {
    let zeros = SMALL.replace('.', "0");
    let grid = "1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n";
    for (head, proper, other) in [
        ("", format!("{zeros}  # mine\n"), format!("{OPEN}\n")),
        (
            "id,puzzle,note\n",
            format!("1,{zeros},\"a\nb\"\n"),
            format!("2,{OPEN},c\n"),
        ),
        (
            "",
            format!("{{\"puzzle\": \"{SMALL}\", \"score\": 1.50}}\n"),
            format!("{{\"puzzle\": \"{OPEN}\"}}\n"),
        ),
        (
            "",
            format!("{grid}\n"),
            "2 . . .\n. . . .\n. . . .\n. . . 3\n\n".into(),
        ),
    ] {
        let run = ninefold(
            &["filter", "--status", "unique"],
            format!("{head}{other}{proper}{other}"),
        );
        assert_eq!((run.stdout, run.status), (format!("{head}{proper}"), 0));
    }
    let list = json!([OPEN, SMALL]).to_string();
    assert_eq!(
        output("filter --status unique", &list),
        format!("{SMALL}\n")
    );
    let header_alone = output("filter --status none", &format!("id,puzzle\n1,{SMALL}\n"));
    assert_eq!(header_alone, "id,puzzle\n");
}

#[test]
fn filter_tests_each_measure_and_sorts_by_it() {
    let broken = EASY.replacen("3.1", "331", 1);
    let all = [MEDIUM, &broken, EASY];
    for (arguments, expected) in [
        ("--status none,multiple", &[1][..]),
        ("--clues ..30", &[0]),
        ("--grade easy", &[2]),
        ("--se 2..", &[0]),
        ("--se 1.2 --clues ..30", &[]),
        ("--technique subsets", &[0]),
        ("--effort 1..", &[0, 2]),
        ("--effort ..250", &[2]),
        ("--sort effort", &[2, 0, 1]),
        ("--sort se", &[2, 0, 1]),
        ("--sort se --reverse", &[0, 2, 1]),
        ("--sort clues", &[0, 2, 1]),
        ("--status unique --sort technique", &[2, 0]),
    ] {
        let kept = output(&format!("filter {arguments}"), &all.join("\n"));
        let expected = expected.iter().map(|&index| all[index]).collect_vec();
        assert_eq!(kept.lines().collect_vec(), expected, "{arguments}");
    }
    let run = ninefold(&["filter"], format!("{EASY}\n123\n"));
    assert_eq!((run.stdout, run.status), (format!("{EASY}\n"), 2));
}

/// Any engine but `auto` sends every record through the full reader and its report.
#[test]
fn the_fast_path_prints_what_the_full_one_does() {
    let solution = output("solve", EASY);
    let puzzles = [
        EASY.into(),
        MEDIUM.replace('.', "0"),
        EASY.replacen("3.1", "331", 1),
        EASY[1..].into(),
    ];
    let usual = ["", "7", "-1.5", "easy", "set_4 b"];
    let odd = [
        " x",
        "\"a,b\"",
        "'=1",
        "é\\",
        "anti-knight",
        "a killer puzzle.",
        "1234341221434321",
        MEDIUM,
    ];
    let mut rng = Rng::new(1);
    for header in [
        "puzzle",
        "puzzle,solution",
        "id,puzzle,solution,clues,difficulty",
        "source\tquestion\tid\ttitle",
    ] {
        let delimiter = if header.contains('\t') { "\t" } else { "," };
        let mut field = |name: &str| match name {
            "puzzle" | "question" => puzzles[rng.below(16) / 5].as_str(),
            _ if rng.below(12) == 0 => odd[rng.below(odd.len())],
            "solution" => solution.trim(),
            "clues" => "24",
            _ => usual[rng.below(usual.len())],
        };
        let rows = (0..150).map(|_| header.split(delimiter).map(&mut field).join(delimiter));
        let table = format!("{header}\n{}\n", rows.format("\n"));
        for job in [&["unique"][..], &["unique", "--json"], &["solve", "--json"]] {
            let [fast, full] = ["auto", "dlx"]
                .map(|engine| ninefold(&[job, &["--engine", engine]].concat(), &table));
            assert_eq!(fast.stdout.lines().count(), 150);
            itertools::assert_equal(fast.stdout.lines(), full.stdout.lines());
            assert_eq!(fast.status, full.status, "{header}");
            // A warning comes when its row is read, and an error when its row is answered.
            itertools::assert_equal(fast.stderr.lines().sorted(), full.stderr.lines().sorted());
        }
    }
}
