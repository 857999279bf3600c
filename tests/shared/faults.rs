//! The inputs in `faults/`, each with the right result that its README gives.

use std::process::Command;

use serde_json::Value;

use crate::common::Run;
use crate::data::path;

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n";

/// A shell line, with 1 GB of memory.
fn capped(line: &str) -> Command {
    let line = line.replace("ninefold ", "\"$0\" ");
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("ulimit -v 1000000 && ulimit -t 120; {line}")])
        .arg(env!("CARGO_BIN_EXE_ninefold"))
        // Each thread would reserve address space that it never uses.
        .env("MALLOC_ARENA_MAX", "1");
    command
}

/// Runs it in a copy of the folder.
fn shell(line: &str) -> Run {
    let copy = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir(path("faults")).unwrap().flatten() {
        let bytes = std::fs::read(file.path()).unwrap();
        std::fs::write(copy.path().join(file.file_name()), bytes).unwrap();
    }
    let output = capped(line).current_dir(copy.path()).output().unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn large_puzzles_get_a_verdict_or_run_out_of_time() {
    let sandwiches = ["unique", "hint", "explain", "rate", "diagnose"]
        .map(|command| format!("{command} --timeout 0.1 sandwich-25.txt"));
    let others = [
        "explain --timeout 1 sumo-25.txt",
        "explain --timeout 1 gattai-25.txt",
        "unique --timeout 0.2 sandwich-twin-25.txt",
    ];
    for command in sandwiches.iter().map(String::as_str).chain(others) {
        let run = shell(&format!("ninefold {command} --json"));
        assert!([0, 1, 3].contains(&run.status), "{command}: {}", run.stderr);
        let status = &run.json()[0]["status"];
        assert!(run.status == 3 || status != "unknown", "{command}");
    }
}

#[cfg(feature = "serve")]
#[test]
fn the_server_outlives_the_largest_puzzle() {
    use std::io::{self, BufRead, Write};
    let mut server = capped("exec ninefold serve --no-open --port 0");
    let mut server = server.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = io::BufReader::new(server.stdout.take().unwrap()).lines();
    let url = lines.next().unwrap().unwrap();
    let address = url["http://".len()..].trim_end_matches('/');
    let replies = ["ninefold 1\nsize: 25\nlayout: sumo", "1..4..1..1..4..1"].map(|input| {
        let body = serde_json::json!({"input": input, "timeout": 1}).to_string();
        let head = format!("Host: {address}\r\nContent-Length: {}", body.len());
        let mut stream = std::net::TcpStream::connect(address)?;
        write!(
            stream,
            "POST /api/v1/explain HTTP/1.0\r\n{head}\r\n\r\n{body}"
        )?;
        io::read_to_string(stream)
    });
    server.kill().unwrap();
    server.wait().unwrap();
    for reply in replies {
        assert!(reply.unwrap().contains("\"status\""));
    }
}

#[test]
fn false_reports_are_rejected() {
    for field in ["count", "repair", "conflict", "status", "answer"] {
        let run = shell(&format!("ninefold verify false-{field}.json"));
        let is_named = run.stdout.starts_with("rejected") && run.stdout.contains(field);
        assert!(run.status == 1 && is_named, "{field}: {}", run.stdout);
    }
}

#[test]
fn a_puzzle_without_a_solution_gets_a_short_answer() {
    for command in [
        "hint --all --rules anti-knight,diagonal ................",
        "hint --all .14........2.3..",
        "diagnose sandwich-clash.txt",
    ] {
        let text = shell(&format!("ninefold {command}")).stdout;
        let lines: Vec<&str> = text.lines().collect();
        assert!(lines[0].contains("no solution"), "{command}: {}", lines[0]);
        assert!(lines.len() <= 120, "{command}: {} lines", lines.len());
    }
}

#[test]
fn no_file_is_lost_and_no_draft_stays() {
    for (line, wanted) in [
        (
            "sleep 1 | timeout -s INT 0.5 ninefold convert --to line -o out.txt; ls -A | grep -c '^[.]'",
            "0\n",
        ),
        (
            "echo keep >chart.svg; ninefold study --chart chart.svg missing.txt >/dev/null; echo $?; cat chart.svg",
            "2\nkeep\n",
        ),
        (
            "cp entries.txt old; ninefold convert --to line --entries entries.txt -o entries.txt 1..4..1..1..4..1; echo $?; cmp old entries.txt",
            "2\n",
        ),
    ] {
        assert_eq!(shell(line).stdout, wanted, "{line}");
    }
}

#[test]
fn files_mean_what_they_mean_to_their_own_programs() {
    for (command, wanted, warns) in [
        ("solve savetxt.txt", "1234341221434321\n", false),
        ("solve color-entry.sud", SOLVED, false),
        ("solve color-4x4.sud", "1234341221434321\n", false),
        ("solve killer-diagonal.txt", SOLVED, false),
        ("count padded.txt.gz", "1\n", false),
        ("count iss-or.txt", "24\n", false),
        ("count iss-lines.txt", "8\n", false),
        ("count iss-disjoint-jigsaw.txt", "48\n", false),
        ("count iss-two-dots.txt", "72\n", false),
        ("count iss-range.txt", "72\n", false),
        ("count fp-parity.json", "144\n", false),
        ("count fp-extreme.json", "96\n", false),
        ("count fp-trigger.json", "288\n", false),
        ("count fp-prose-short.json", "288\n", true),
        ("count fp-prose-cage.json", "288\n", true),
        ("count fp-prose-metadata.json", "288\n", true),
        ("count fp-disjoint-jigsaw.json", "48\n", true),
    ] {
        let run = shell(&format!("ninefold {command}"));
        let got = (run.status, &run.stdout[..], run.stderr.contains("warning"));
        assert_eq!(got, (0, wanted, warns), "{command}: {}", run.stderr);
    }
    let game = shell("ninefold convert --to line --with-entries color-entry.sud");
    assert!(game.stdout.starts_with("531.7"), "{}", game.stdout);
}

#[test]
fn a_spreadsheets_error_is_named_with_its_cell() {
    let run = shell("ninefold solve div0.tsv");
    let is_named = run.stderr.contains("line 2, column 1: \"#DIV/0!\" in r2c1");
    assert!(run.status == 2 && is_named, "{}", run.stderr);
}

#[test]
fn an_fpuzzles_link_shows_its_rules_without_add_ons() {
    let link = shell("ninefold convert --to fpuzzles lines.txt").stdout;
    let (_, payload) = link.trim().split_once("load=").unwrap();
    let payload = percent_encoding::percent_decode_str(payload).decode_utf8_lossy();
    let json = lz_str::decompress_from_base64(&payload).unwrap();
    let json: Value = serde_json::from_str(&String::from_utf16(&json).unwrap()).unwrap();
    let lines = json["line"].as_array().unwrap();
    assert!(lines.len() >= 3 && lines.iter().all(|line| line["fromConstraint"].is_string()));
    assert!(json["ruleset"].as_str().unwrap().contains("consecutive"));
    assert!(json["grid"].to_string().contains("centerPencilMarks"));
}

#[test]
fn opensudoku_gets_one_folder() {
    let xml = shell("ninefold convert --to opensudoku two.txt").stdout;
    let count = |tag: &str| xml.matches(tag).count();
    assert_eq!((count("<folder name="), count("<game")), (1, 2), "{xml}");
}

#[test]
fn iss_text_is_written_as_iss_takes_it() {
    for (file, count, item) in [
        ("loop-renban", "96", ".Renban~R1C2~R1C3~R2C3~R2C2\n"),
        ("loop-region-sum", "128", ".Shape~4x4"),
        ("little-killer", "64", ".LittleKiller~10~R1C1"),
        ("two-quadruples", "220", ".Quad~R2C2~1.NFA~"),
    ] {
        let write = format!("ninefold convert --to iss {file}.txt");
        let text = shell(&format!("{write}; {write} | ninefold count -")).stdout;
        assert!(text.contains(item), "{text}");
        assert_eq!(text.lines().last(), Some(count), "{text}");
    }
}
