//! What was released keeps working: its Rust API, the files that it wrote, its flags, its JSON and
//! its routes. The scripts in `scripts/release` recorded them. A record is never edited.

use std::fs;
use std::path::{Path, PathBuf};

use ninefold::{Budget, Format, RuleKind};
use serde_json::{Value, json};

use crate::common::ninefold;
use crate::serve::Server;

#[allow(warnings, clippy::all)]
mod api {
    include!("../release/0.1.0/api.rs");
}

fn path(name: &str) -> PathBuf {
    Path::new("tests/release/0.1.0").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

#[track_caller]
fn rows(name: &str, count: usize) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    let rows: Vec<_> = text(name).lines().map(parse).collect();
    assert_eq!(rows.len(), count, "{name}");
    rows
}

/// The places at which `now` lacks something of `then`. Only objects may have grown.
fn losses(then: &Value, now: &Value, place: &str) -> Vec<String> {
    match (then, now) {
        (Value::Object(fields), Value::Object(_)) => (fields.iter())
            .flat_map(|(name, then)| match now.get(name) {
                Some(now) => losses(then, now, &format!("{place}.{name}")),
                None => vec![format!("{place}.{name} is missing")],
            })
            .collect(),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => (then.iter())
            .zip(now)
            .flat_map(|(then, now)| losses(then, now, place))
            .collect(),
        _ if then == now => Vec::new(),
        _ => vec![format!("{place} was {then}, and is {now}")],
    }
}

/// The places at which `value` lacks a field of `shape`, or has another type.
fn misfits(shape: &Value, value: &Value, place: &str) -> Vec<String> {
    let fits = match (shape, value) {
        (Value::Object(fields), Value::Object(_)) => {
            let each = fields.iter().map(|(name, shape)| match value.get(name) {
                Some(value) => misfits(shape, value, &format!("{place}.{name}")),
                None => vec![format!("{place}.{name} is missing")],
            });
            return each.flatten().collect();
        }
        (Value::Array(shape), Value::Array(values)) => {
            let each = itertools::iproduct!(shape, values);
            let all = each.map(|(shape, value)| misfits(shape, value, &format!("{place}[]")));
            return all.max_by_key(Vec::len).unwrap_or_default();
        }
        (Value::Null, _) => true,
        (_, Value::String(_)) => shape == "string",
        (_, Value::Number(_)) => shape == "number",
        (_, Value::Bool(_)) => shape == "boolean",
        _ => false,
    };
    Vec::from_iter((!fits).then(|| format!("{place} was a {shape}, and is {value}")))
}

fn faults_of_answer(recorded: &Value, now: &Value, place: &str) -> Vec<String> {
    let mut faults = misfits(&recorded["shape"], now, place);
    faults.extend(losses(&recorded["facts"], now, place));
    faults
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{faults:#?}");
}

fn read(input: &str, index: usize) -> Value {
    let request = json!({"input": input, "index": index}).to_string();
    match ninefold::dispatch("read", &request, &Budget::unlimited(), &|_| ()) {
        Ok(report) => serde_json::from_str(&report).unwrap(),
        Err(error) => error.to_string().into(),
    }
}

#[test]
fn the_comparisons_see_a_loss() {
    let then = json!({"a": [{"b": 1}], "c": "x"});
    let grown = json!({"a": [{"b": 1, "new": 2}], "c": "x"});
    assert_none(losses(&then, &grown, ""));
    assert_eq!(losses(&then, &json!({"a": [{"b": 2}]}), "").len(), 2);
    let shape = json!({"a": [{"b": "number"}], "c": "string"});
    assert_none(misfits(&shape, &grown, ""));
    assert_eq!(misfits(&shape, &json!({"a": [{"b": "1"}]}), "").len(), 2);
}

#[test]
fn stored_puzzles_open_whole_and_survive_being_saved_again() {
    let (stored, puzzles) = (text("puzzles.txt"), rows("puzzles.jsonl", 46));
    let again = ninefold::ReadOptions::new().read(stored.as_bytes());
    let again = again.map(|record| ninefold::write(&record.unwrap(), Format::Ninefold).unwrap());
    let again: String = again.map(|written| written.text + "\n").collect();
    for text in [&stored, &again] {
        let each = puzzles.iter().enumerate();
        let faults = each.flat_map(|(at, then)| losses(then, &read(text, at), &at.to_string()));
        assert_none(faults.collect());
    }
    let rules = (puzzles.iter()).flat_map(|read| read["definition"]["rules"].as_array().unwrap());
    let kinds: std::collections::HashSet<RuleKind> = rules
        .map(|rule| serde_json::from_value(rule["rule"].clone()).unwrap())
        .collect();
    assert_eq!(kinds.len(), 34, "each released kind of rule");
}

#[test]
fn stored_reports_verify_and_open_as_puzzles() {
    let verdicts = rows("verdicts.jsonl", 164);
    let mut faults = Vec::new();
    let packed = fs::File::open(path("reports.jsonl.gz")).unwrap();
    let reports = std::io::read_to_string(flate2::read::GzDecoder::new(packed)).unwrap();
    for ((report, then), line) in itertools::zip_eq(reports.lines(), &verdicts).zip(1..) {
        let place = format!("line {line}");
        let now = ninefold::verify(report)
            .map_or_else(|error| json!(error.to_string()), |now| json!(now));
        faults.extend(losses(then, &now, &format!("{place} {}", now["reason"])));
        let stored: Value = serde_json::from_str(report).unwrap();
        let puzzle = json!({"definition": stored["definition"], "position": stored["position"]});
        faults.extend(losses(&puzzle, &read(report, 0), &place));
    }
    assert_none(faults);
}

#[test]
fn stored_proofs_verify() {
    let folders: Vec<_> = path("proofs").read_dir().unwrap().collect();
    assert_eq!(folders.len(), 10);
    let faults = folders.into_iter().filter_map(|folder| {
        let folder = folder.unwrap().path();
        let run = ninefold(&["verify", folder.to_str().unwrap()], "");
        (run.status != 0).then(|| format!("{}: {}{}", folder.display(), run.stdout, run.stderr))
    });
    assert_none(faults.collect());
}

#[test]
fn released_flags_and_their_values_are_taken() {
    let status = |line: &str| {
        let arguments: Vec<_> = line.split(' ').chain(["--help"]).collect();
        ninefold(&arguments, "").status
    };
    // The help comes only after all that stands before it was understood.
    assert_eq!(["count --limt 4", "count --engine x"].map(status), [2, 2]);
    let lines = text("flags.txt");
    assert_eq!(lines.lines().count(), 59);
    let refused = lines.lines().filter(|line| status(line) != 0);
    assert_none(refused.map(String::from).collect());
}

fn run(recorded: &Value, further: &[&str]) -> crate::common::Run {
    let command = recorded["command"].as_str().unwrap();
    let arguments: Vec<_> = command.split(' ').chain(further.iter().copied()).collect();
    let run = ninefold(&arguments, "");
    assert_eq!(recorded["status"], run.status, "{command}: {}", run.stderr);
    run
}

#[test]
fn released_lines_are_printed() {
    for recorded in rows("lines.jsonl", 12) {
        assert_eq!(recorded["stdout"], run(&recorded, &[]).stdout);
    }
}

#[test]
fn released_json_fields_are_printed() {
    let faults = rows("objects.jsonl", 31).into_iter().flat_map(|recorded| {
        let now = run(&recorded, &["--json"]).json().remove(0);
        faults_of_answer(&recorded, &now, recorded["command"].as_str().unwrap())
    });
    assert_none(faults.collect());
}

#[test]
fn released_routes_take_their_fields_and_answer_with_theirs() {
    let server = Server::start(&[]);
    let faults = rows("routes.jsonl", 25).into_iter().flat_map(|recorded| {
        let route = recorded["route"].as_str().unwrap();
        let now = server.ask(route, recorded["request"].clone());
        faults_of_answer(&recorded, &now, route)
    });
    assert_none(faults.collect());
}
