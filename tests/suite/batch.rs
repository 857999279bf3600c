//! How the commands work through many puzzles: order, streaming, summary, Ctrl-C and back ends.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use ninefold::{Puzzle, Report, Solver};

use crate::common::{Rng, backends, isomorph, ninefold, puzzle, random_puzzle};

const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn spawn(arguments: &[&str]) -> (Child, BufReader<std::process::ChildStdout>) {
    let mut child = command(arguments).spawn().unwrap();
    let out = BufReader::new(child.stdout.take().unwrap());
    (child, out)
}

fn next_line(out: &mut impl BufRead) -> String {
    out.lines().next().unwrap().unwrap()
}

/// Puzzles with one, several and no solutions, and some that are nearly empty.
fn mixed(count: usize) -> Vec<Puzzle> {
    let mut rng = Rng::new(5);
    let seeds = [
        puzzle(HARD),
        random_puzzle(9, &mut rng),
        random_puzzle(9, &mut rng),
    ];
    let vary = |index: usize| {
        let mut digits = isomorph(&seeds[index % 3], &mut rng)
            .givens()
            .digits()
            .to_vec();
        match rng.below(20) {
            0 => digits[9..].fill(0),
            1..5 => digits[..9].fill(0),
            5..9 => digits[rng.below(81)] = 1,
            _ => {}
        }
        Puzzle::from_digits(&digits).unwrap()
    };
    (0..count).map(vary).collect()
}

fn lines<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

#[test]
fn a_batch_answers_as_the_library_does_on_every_back_end_and_thread_count() {
    let puzzles = mixed(1200);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "{}", lines(puzzles.iter().map(Puzzle::givens))).unwrap();
    let solutions = lines(puzzles.iter().map(ninefold::solve));
    let verdicts = lines(puzzles.iter().map(ninefold::unique));
    let lists = lines(
        puzzles
            .iter()
            .map(|puzzle| Solver::new().limit(3).solve_all(puzzle)),
    );
    let cases: [(&[&str], _); 3] = [
        (&["solve"], solutions),
        (&["unique"], verdicts),
        (&["solve", "--all", "--limit", "3"], lists),
    ];
    for backend in backends() {
        for threads in ["1", "5"] {
            for (arguments, expected) in &cases {
                let mut command = command(arguments);
                command.args(["--threads", threads]).arg(file.path());
                let output = command.env("NINEFOLD_BACKEND", &backend).output().unwrap();
                assert!(
                    output.stdout == expected.as_bytes(),
                    "{arguments:?} on {backend}, {threads} threads"
                );
                assert_eq!(output.status.code(), Some(1));
            }
        }
    }
}

#[test]
fn a_bad_record_keeps_its_place_and_the_summary_counts_it() {
    let (bad, empty, clash) = (HARD.replace('9', "!"), ".".repeat(81), "1".repeat(81));
    let run = ninefold(&["unique"], lines([HARD, &empty, HARD, &bad, &clash, HARD]));
    assert_eq!(
        run.stdout,
        "unique\nmultiple\nunique\nerror\nnone\nunique\n"
    );
    assert_eq!(run.status, 2);
    let messages: Vec<_> = run.stderr.lines().collect();
    assert!(messages[0].contains("line 4"), "{messages:?}");
    assert_eq!(
        messages[1..],
        [
            "ninefold: 6 puzzles: 3 unique, 1 with several solutions, 1 with no solution, 1 with an error"
        ]
    );
    assert_eq!(ninefold(&["unique", HARD], "").stderr, "");
}

#[test]
fn a_program_gets_each_answer_before_it_sends_the_next_puzzle() {
    for arguments in [
        ["unique", "--threads=1"],
        ["unique", "--threads=3"],
        ["unique", "--json"],
    ] {
        let (mut child, mut out) = spawn(&arguments);
        let mut pipe = child.stdin.take().unwrap();
        for (line, status) in [
            (HARD, "unique"),
            (&".".repeat(81), "multiple"),
            (HARD, "unique"),
        ] {
            writeln!(pipe, "{line}").unwrap();
            assert!(next_line(&mut out).contains(status));
        }
        drop(pipe);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn an_endless_list_streams_and_ends_quietly_when_its_pipe_closes() {
    let (child, mut out) = spawn(&["solve", "--all", &".".repeat(81)]);
    for _ in 0..5000 {
        assert_eq!(next_line(&mut out).len(), 81);
    }
    drop(out);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_streamed_list_has_the_json_of_the_library() {
    for (line, status) in [(".".repeat(16), 0), ("1".repeat(16), 1)] {
        let run = ninefold(&["solve", "--all", "--json", &line], "");
        let mut printed = run.json().remove(0);
        printed
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "source" && key != "line");
        assert_eq!(
            printed.to_string(),
            Solver::new().solve_all(&puzzle(&line)).to_json()
        );
        assert_eq!(run.status, status);
    }
}

#[cfg(unix)]
fn interrupt(mut child: Child, mut out: impl Read) -> String {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let mut rest = String::new();
    out.read_to_string(&mut rest).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    rest
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_lines() {
    let (child, mut out) = spawn(&["solve", "--all", "--json", &".".repeat(81)]);
    out.fill_buf().unwrap();
    let list: serde_json::Value = serde_json::from_str(&interrupt(child, out)).unwrap();
    assert_eq!(list["exact"], false);

    let (mut child, mut out) = spawn(&["solve"]);
    let (mut pipe, block) = (child.stdin.take().unwrap(), lines([HARD; 100]));
    std::thread::spawn(move || while pipe.write_all(block.as_bytes()).is_ok() {});
    let solution = next_line(&mut out);
    let rest = interrupt(child, out);
    assert!(
        rest.split_inclusive('\n')
            .all(|line| line == format!("{solution}\n") || line == "unknown\n")
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_command_that_waits_for_input() {
    let (mut child, mut out) = spawn(&["unique"]);
    writeln!(child.stdin.as_mut().unwrap(), "{HARD}").unwrap();
    assert_eq!(next_line(&mut out), "unique");
    assert_eq!(interrupt(child, out), "");
}

#[test]
fn the_long_version_names_the_back_end_and_an_unknown_one_is_refused() {
    let run = |arguments: &[&str], backend: &str| {
        command(arguments)
            .env("NINEFOLD_BACKEND", backend)
            .output()
            .unwrap()
    };
    for backend in backends() {
        let version = String::from_utf8(run(&["--version", "--verbose"], &backend).stdout).unwrap();
        assert!(
            version.contains(&format!("\nbackend: {backend}\n")),
            "{version}"
        );
    }
    let refused = run(&["unique", HARD], "mmx");
    assert_eq!(
        (refused.status.code(), refused.stdout),
        (Some(2), Vec::new())
    );
    assert!(
        String::from_utf8(refused.stderr)
            .unwrap()
            .contains("portable")
    );
}
