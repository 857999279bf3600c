//! The study of techniques, checked against explanations that use the same techniques.

use ninefold::{Explainer, Grade, Puzzle, Study, Technique};

use crate::common::{Rng, ninefold, random_puzzle};

const STUDIED: &str = "singles,intersections,subsets,x-wing,xy-wing";

fn collection() -> Vec<Puzzle> {
    let mut rng = Rng::new(4);
    (0..60).map(|_| random_puzzle(9, &mut rng)).collect()
}

fn as_text(puzzles: &[Puzzle]) -> String {
    puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
}

fn solves(techniques: &[&str], puzzle: &Puzzle) -> bool {
    let blanks = puzzle
        .givens()
        .digits()
        .iter()
        .filter(|&&digit| digit == 0)
        .count();
    let explainer = Explainer::new().techniques(&techniques.join(",")).unwrap();
    let steps = explainer.explain(puzzle).steps;
    steps.iter().map(|step| step.place.len()).sum::<usize>() == blanks
}

fn solved(techniques: &[&str], puzzles: &[Puzzle]) -> u64 {
    puzzles
        .iter()
        .filter(|puzzle| solves(techniques, puzzle))
        .count() as u64
}

#[test]
fn each_count_is_what_those_techniques_solve() {
    let puzzles = collection();
    let report = Study::new()
        .techniques(STUDIED)
        .unwrap()
        .combine("pointing,subsets,xy-wing")
        .unwrap()
        .run(&puzzles);
    let ids: Vec<&str> = report
        .techniques
        .iter()
        .map(|technique| technique.id)
        .collect();
    for (index, technique) in report.techniques.iter().enumerate() {
        assert_eq!(
            technique.solved,
            solved(&ids[..=index], &puzzles),
            "{}",
            technique.id
        );
    }
    assert_eq!(report.combinations.len(), 8);
    for combination in &report.combinations {
        let mut names = vec!["singles"];
        names.extend(combination.groups.iter().map(String::as_str));
        assert_eq!(combination.solved, solved(&names, &puzzles), "{names:?}");
    }
    assert!(report.combinations[0].solved < report.solved && report.solved < report.puzzles);
}

#[test]
fn a_needed_technique_is_one_whose_loss_raises_the_grade() {
    let puzzles = collection();
    let report = Study::new().techniques(STUDIED).unwrap().run(&puzzles);
    let grade_without = |left_out: &str, puzzle: &Puzzle| {
        [Grade::Easy, Grade::Medium, Grade::Hard]
            .into_iter()
            .find(|&grade| {
                let kept = report
                    .techniques
                    .iter()
                    .filter(|known| known.grade <= grade && known.id != left_out);
                solves(&kept.map(|known| known.id).collect::<Vec<_>>(), puzzle)
            })
    };
    for id in ["naked-single", "pointing", "naked-pair", "xy-wing"] {
        let raised = puzzles
            .iter()
            .filter(|puzzle| grade_without(id, puzzle) != grade_without("", puzzle));
        let technique = report
            .techniques
            .iter()
            .find(|technique| technique.id == id)
            .unwrap();
        assert_eq!(technique.needed, Some(raised.count() as u64), "{id}");
    }
    assert!(
        report
            .techniques
            .iter()
            .any(|technique| !technique.redundant)
    );
}

#[test]
fn the_command_prints_the_same_on_any_thread_count() {
    let text = as_text(&collection());
    let run = |threads| {
        ninefold(
            &[
                "study",
                "--techniques",
                STUDIED,
                "--no-times",
                "--threads",
                threads,
            ],
            &text,
        )
    };
    let (one, three) = (run("1"), run("3"));
    assert!(
        one.stdout.starts_with("60 puzzles studied"),
        "{}",
        one.stdout
    );
    assert_eq!((one.status, one.stdout), (0, three.stdout));
}

#[test]
fn csv_json_and_the_chart_tell_the_same() {
    let text = as_text(&collection()[..10]) + &".".repeat(81) + "\n123\n";
    let folder = tempfile::tempdir().unwrap();
    let chart = folder.path().join("chart.svg");
    let run = ninefold(
        &[
            "study",
            "--json",
            "--no-times",
            "--chart",
            chart.to_str().unwrap(),
        ],
        &text,
    );
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("line 12"), "{}", run.stderr);
    let [report] = &run.json()[..] else {
        panic!("{}", run.stdout)
    };
    assert_eq!(
        (&report["puzzles"], &report["solved"], &report["improper"]),
        (&10.into(), &10.into(), &1.into())
    );

    let csv = ninefold(&["study", "--csv"], &text).stdout;
    let rows: Vec<csv::StringRecord> = csv::Reader::from_reader(csv.as_bytes())
        .records()
        .map(Result::unwrap)
        .collect();
    let svg = std::fs::read_to_string(chart).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    for technique in report["techniques"].as_array().unwrap() {
        let id = technique["id"].as_str().unwrap();
        let row = rows
            .iter()
            .find(|row| &row[0] == "technique" && &row[1] == id)
            .unwrap();
        assert_eq!(row[4], technique["steps"].to_string());
        assert_eq!(
            svg.descendants().any(|node| node.text() == Some(id)),
            technique["steps"] != 0,
            "{id}"
        );
    }
}

#[test]
fn bad_options_are_refused() {
    let too_many: Vec<&str> = Technique::all()
        .iter()
        .take(13)
        .map(|technique| technique.id)
        .collect();
    for (option, value, cause) in [
        ("--combine", "fish,wngs", "wngs"),
        ("--combine", &too_many.join(","), "at most 12"),
        ("--chart", "puzzles.txt", ".svg"),
    ] {
        let run = ninefold(&["study", option, value], "");
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn the_grade_is_the_tier_of_the_hardest_technique_on_the_easiest_path() {
    let study = Study::new().combine("singles").unwrap();
    let mut grades = Vec::new();
    for puzzle in collection() {
        let report = study.run([&puzzle]);
        let hardest = report
            .techniques
            .iter()
            .find(|technique| technique.adds == 1)
            .unwrap();
        assert_eq!(
            ninefold::rate(&puzzle).grade,
            Some(hardest.grade),
            "{puzzle}"
        );
        grades.push(hardest.grade);
    }
    assert!(
        [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert]
            .iter()
            .all(|grade| grades.contains(grade))
    );
}
