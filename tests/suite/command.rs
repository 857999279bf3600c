//! What scripts rely on in the command as a whole.

use crate::common::ninefold;

#[test]
fn an_input_alone_is_explained() {
    let expected = ninefold(&["explain", "--json", "puzzles/fridell.txt"], "").stdout;
    assert_eq!(
        ninefold(&["puzzles/fridell.txt", "--json"], "").stdout,
        expected
    );
    assert_eq!(
        ninefold(&["--json", "puzzles/fridell.txt"], "").stdout,
        expected
    );
    for run in [
        ninefold(&["--3412--4--32--1"], ""),
        ninefold(&[], "..3412..4..32..1"),
    ] {
        assert!(run.stdout.starts_with("This puzzle has"), "{}", run.stderr);
    }
}

#[test]
fn a_mistyped_or_misplaced_command_gets_advice() {
    let run = ninefold(&["slove", "puzzles/fridell.txt"], "");
    assert_eq!(run.status, 2);
    assert!(
        run.stderr.contains("did you mean `ninefold solve`"),
        "{}",
        run.stderr
    );
    assert!(
        ninefold(&["--json", "solve"], "")
            .stderr
            .contains("the command comes first")
    );
}

#[test]
fn explain_ends_with_the_status_of_the_contract() {
    let status = |arguments: &[&str]| ninefold(&[&["explain"], arguments].concat(), "").status;
    assert_eq!(status(&["puzzles/shortz-301.txt"]), 0);
    assert_eq!(status(&["puzzles/broken-missing-given.txt"]), 0);
    assert_eq!(
        status(&["puzzles/broken-missing-given.txt", "--assume-unique"]),
        1
    );
    assert_eq!(status(&["puzzles/broken-typo.txt"]), 1);
    assert_eq!(
        status(&["puzzles/shortz-301.txt", "--techniques", "singels"]),
        2
    );
    assert_eq!(status(&["puzzles/inkala-2012.txt", "--timeout", "0"]), 3);
}

#[test]
fn verify_reads_what_explain_writes() {
    let json = ninefold(
        &[
            "explain",
            "--json",
            "puzzles/patterns.txt",
            "puzzles/broken-clash.txt",
        ],
        "",
    )
    .stdout;
    let run = ninefold(&["verify"], &json);
    assert_eq!((run.status, run.stdout.as_str()), (0, "valid\nvalid\n"));
    let run = ninefold(
        &["verify"],
        json.replacen(r#""because":[""#, r#""because":[],"was":[""#, 1),
    );
    assert_eq!(run.status, 1);
    assert!(
        run.stdout.starts_with("rejected at step 1"),
        "{}",
        run.stdout
    );
    assert_eq!(ninefold(&["verify"], "prose").status, 2);
}
