//! Links of f-puzzles, Sudoku Maker and SudokuPad.

use ninefold::{Format, ReadOptions, Record, RuleKind, Solver};
use serde_json::{Value, json};

use crate::common::ninefold;

const SOLUTION: &str = "1234341221434321";

fn read(text: impl ToString) -> Record {
    let text = text.to_string();
    (text.parse()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: impl ToString) -> String {
    text.to_string().parse::<Record>().unwrap_err().to_string()
}

fn own(lines: &str) -> Record {
    read(format!("ninefold 1\nsize: 4\n{lines}"))
}

fn count(record: &Record) -> String {
    Solver::new().count(&record.puzzle).to_string()
}

fn unpacked(link: &str) -> Value {
    let payload = &link.trim()[link.find("N4").unwrap()..];
    let payload = payload
        .replace("%2B", "+")
        .replace("%2F", "/")
        .replace('-', "/");
    let text = lz_str::decompress_from_base64(&payload).unwrap();
    serde_json::from_str(&String::from_utf16(&text).unwrap()).unwrap()
}

fn maker(constraints: Value) -> Value {
    let boxes = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let constraints = [&[boxes][..], constraints.as_array().unwrap()].concat();
    json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": vec![json!({}); 16], "constraints": constraints}})
}

#[test]
fn each_type_of_sudoku_maker_is_its_rule_and_is_written_back() {
    let cases = [
        (json!({"type": 10}), "diagonal-down"),
        (json!({"type": 11}), "diagonal-up"),
        (json!({"type": 12}), "anti-king"),
        (json!({"type": 13}), "anti-knight"),
        (json!({"type": 14}), "disjoint-groups"),
        (json!({"type": 15}), "non-consecutive"),
        (
            json!({"type": 16, "groups": [2, 4]}),
            "class-squares \"1 2\"",
        ),
        (json!({"type": 100, "cells": [1]}), "even: r1c2"),
        (json!({"type": 101, "cells": [4]}), "odd: r2c1"),
        (json!({"type": 102, "cells": [5]}), "maximum: r2c2"),
        (json!({"type": 103, "cells": [5]}), "minimum: r2c2"),
        (
            json!({"type": 200, "clues": [{"edge": 1, "value": 2}]}),
            "difference 2: r1c1 r1c2",
        ),
        (json!({"type": 200, "negative": [3]}), "no-difference 3"),
        (
            json!({"type": 201, "clues": [{"edge": 5, "value": 2}]}),
            "ratio: r1c2 r2c2",
        ),
        (json!({"type": 201, "negative": [2]}), "negative-ratio"),
        (json!({"type": 201, "negative": [3]}), "no-ratio 3"),
        (
            json!({"type": 202, "clues": [{"edge": 9, "value": 5}], "negative": [5]}),
            "xv 5: r2c1 r2c2\nno-sum 5",
        ),
        (
            json!({"type": 300, "thermometers": [[0, 5]]}),
            "thermometer: r1c1 r2c2",
        ),
        (
            json!({"type": 300, "slow": true, "thermometers": [[1, 6]]}),
            "slow-thermometer: r1c2 r2c3",
        ),
        (
            json!({"type": 301, "cages": [{"cells": [1, 6], "value": 0}]}),
            "cage: r1c2 r2c3",
        ),
        (
            json!({"type": 302, "groups": [[0, 10], [1, 11]]}),
            "clone: r1c1 r1c2; r3c3 r3c4",
        ),
        (
            json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 1]}]}),
            "quadruple 1 1: r1c2 r1c3 r2c2 r2c3",
        ),
        (
            json!({"type": 304, "cages": [{"cells": [1, 6], "value": "21"}]}),
            "look-and-say \"21\": r1c2 r2c3",
        ),
        (
            json!({"type": 305, "cells": [1, 6]}),
            "extra-region: r1c2 r2c3",
        ),
        (json!({"type": 400, "lines": [[1, 6]]}), "renban: r1c2 r2c3"),
        (
            json!({"type": 401, "lines": [[1, 6]], "minDifference": 3}),
            "whisper 3: r1c2 r2c3",
        ),
        (
            json!({"type": 402, "lines": [[1, 6]]}),
            "palindrome: r1c2 r2c3",
        ),
        (
            json!({"type": 403, "lines": [[0, 1, 2]]}),
            "between: r1c1 r1c2 r1c3",
        ),
        (
            json!({"type": 404, "lines": [[0, 1, 2]]}),
            "region-sum: r1c1 r1c2 r1c3",
        ),
        (
            json!({"type": 404, "lines": [[1, 2, 5]], "singleRegionTotals": true}),
            "pooled-region-sum: r1c2 r1c3 r2c2",
        ),
        (
            json!({"type": 405, "lines": [[0, 1, 2]]}),
            "sequence: r1c1 r1c2 r1c3",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [20, 10]}),
            "parity-line: r1c1 r1c2",
        ),
        (
            json!({"type": 406, "lines": [[0, 1]], "groups": [6, 24]}),
            "class-line \"12 34\": r1c1 r1c2",
        ),
        (
            json!({"type": 407, "lines": [[0, 1, 2]]}),
            "lockout 2: r1c1 r1c2 r1c3",
        ),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 2]]}]}),
            "arrow: r1c1; r1c2 r1c3",
        ),
        (
            json!({"type": 409, "lines": [[0, 1, 2]]}),
            "double-arrow: r1c1 r1c2 r1c3",
        ),
        (
            json!({"type": 500, "clues": [{"outerCell": 3, "diagonal": 1, "value": 5}]}),
            "little-killer 5: r1c2 r2c1",
        ),
        (
            json!({"type": 501, "clues": [{"outerCell": 6, "value": 0}]}),
            "sandwich 0: r1c1 r1c2 r1c3 r1c4",
        ),
        (
            json!({"type": 502, "clues": [{"outerCell": 11, "value": 6}]}),
            "x-sum 6: r1c4 r1c3 r1c2 r1c1",
        ),
        (
            json!({"type": 503, "clues": [{"outerCell": 1, "value": 3}]}),
            "skyscraper 3: r1c1 r2c1 r3c1 r4c1",
        ),
        (
            json!({"type": 504, "clues": [{"outerCell": 31, "value": 3}]}),
            "numbered-room 3: r4c1 r3c1 r2c1 r1c1",
        ),
        (json!({"type": 600, "cells": [1]}), "row-index: r1c2"),
        (json!({"type": 601, "cells": [1]}), "column-index: r1c2"),
    ];
    for (constraint, text) in cases {
        let record = read(maker(json!([constraint])));
        assert_eq!(record.puzzle, own(text).puzzle, "{text}");
        for format in [Format::SudokuMaker, Format::SudokuPad] {
            let back = read(ninefold::write(&record, format).unwrap().text);
            assert_eq!(back.puzzle, record.puzzle, "{text} as {format}");
            assert_eq!(back.warnings, [""; 0], "{text} as {format}");
        }
    }
}

#[test]
fn the_rules_that_only_sudoku_maker_has_count_as_their_definitions_do() {
    let cases = [
        (
            "class-line \"12 34\": r1c1 r1c2 r1c3",
            "formula \"(a <= 2) != (b <= 2)\": r1c1 r1c2 r1c3",
        ),
        (
            "class-line \"1 34\": r1c1 r1c2",
            "formula \"min(a, b) == 1 and max(a, b) >= 3\": r1c1 r1c2",
        ),
        (
            "pooled-region-sum: r1c2 r1c3 r2c2",
            "arrow: r1c3; r1c2 r2c2",
        ),
        (
            "no-difference 1\ndifference: r1c1 r1c2",
            "non-consecutive\ndifference: r1c1 r1c2",
        ),
        ("no-sum 5", "negative-xv"),
        ("no-ratio 2", "negative-ratio"),
    ];
    for (rule, definition) in cases {
        assert_eq!(count(&own(rule)), count(&own(definition)), "{rule}");
    }
    assert_eq!(count(&own("class-line \"12 34\": r1c1 r1c2 r1c3")), "96");
}

#[test]
fn a_dot_spares_its_pair_unless_sudoku_maker_is_told_otherwise() {
    let with = |spares: bool| {
        let dot = json!({"type": 201, "clues": [{"edge": 1, "value": 2}], "overrideNegativeDifferences": spares});
        read(maker(json!([dot, {"type": 200, "negative": [1]}]))).puzzle
    };
    let has_formula = |spares| {
        with(spares)
            .rules()
            .iter()
            .any(|rule| rule.kind == RuleKind::Formula)
    };
    assert!(!has_formula(true) && has_formula(false));
}

#[test]
fn only_given_values_are_clues_and_custom_grids_have_no_lines_of_their_own() {
    let mut document = maker(json!([]));
    let value = |digit: char| json!({"value": digit.to_digit(10)});
    document["puzzle"]["cells"] = SOLUTION.chars().map(value).collect();
    document["puzzle"]["cells"][0]["given"] = true.into();
    let record = read(&document);
    assert_eq!(record.puzzle.to_string(), "1...............");
    assert_eq!(record.solution.as_deref(), Some(SOLUTION));

    let custom = |constraints: Value| {
        let cells = json!([{"given": true, "value": 0}, {}, {}, {}, {}, {}]);
        let puzzle = json!({"type": "custom", "width": 3, "height": 2, "minDigit": 0, "maxDigit": 2, "cells": cells, "constraints": constraints});
        read(json!({"formatVersion": "1.5.0", "puzzle": puzzle}))
    };
    assert_eq!(count(&custom(json!([]))), "243");
    let latin = custom(json!([{"type": 2003}]));
    assert_eq!(
        (count(&latin).as_str(), latin.puzzle.to_string().as_str()),
        ("4", "0.....")
    );
    let back = read(ninefold::write(&latin, Format::SudokuMaker).unwrap().text);
    assert_eq!(back.puzzle, latin.puzzle);
}

#[test]
fn a_script_is_named_and_refused_unless_asked_otherwise() {
    let script =
        json!({"type": 1000, "definition": {"name": "Doublers", "backend": {"code": "for (;;);"}}});
    let text = maker(json!([script])).to_string();
    let refused = ninefold(&["count"], &text);
    assert!(refused.stderr.contains("Doublers") && refused.stderr.contains("--without-scripts"));
    assert_eq!(
        ninefold(&["count", "--without-scripts"], &text).stdout,
        "288\n"
    );
    let record = ReadOptions::new()
        .without_scripts(true)
        .read_one(&text)
        .unwrap();
    let stored = read(ninefold::write(&record, Format::Ninefold).unwrap().text);
    assert!(stored.about.prose_rules.unwrap().contains("Doublers") && !stored.warnings.is_empty());
    assert!(
        read(maker(json!([{"type": 1000, "disabled": true}])))
            .warnings
            .is_empty()
    );
}

#[test]
fn what_is_not_known_is_refused_by_name() {
    let grid = vec![vec![json!({}); 4]; 4];
    let mut marked = grid.clone();
    marked[1][2] = json!({"doubler": true});
    let cases = [
        (maker(json!([{"type": 777}])), "777"),
        (
            maker(json!([{"type": 400, "lines": [[0, 1]], "step": 2}])),
            "step",
        ),
        (
            maker(json!([{"type": 400, "lines": [[0, 16]]}])),
            "off the grid",
        ),
        (
            maker(json!([{"type": 200, "clues": [{"edge": 0, "value": 1}]}])),
            "edge 0",
        ),
        (json!({"size": 4, "grid": marked}), "doubler"),
        (
            json!({"size": 4, "grid": grid, "renban": [{"lines": [["R1C1", "R1C2"]], "step": 2}]}),
            "step",
        ),
        (
            json!({"cells": grid, "cellSize": 50, "toroidal": true}),
            "toroidal",
        ),
    ];
    for (document, name) in cases {
        assert!(refusal(&document).contains(name), "{}", refusal(&document));
    }
}

fn pad(rules: &str, solution: &str, drawings: Value) -> Record {
    let boxes = [(0, 0), (0, 2), (2, 0), (2, 2)]
        .map(|(r, c)| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    let mut document = json!({"cells": vec![vec![json!({}); 4]; 4], "regions": boxes, "metadata": {"rules": rules, "solution": solution}});
    (document.as_object_mut().unwrap()).extend(drawings.as_object().unwrap().clone());
    read(format!(
        "https://sudokupad.app/scl{}",
        lz_str::compress_to_base64(&document.to_string())
    ))
}

fn line(colour: &str, points: Value) -> Value {
    json!({"color": colour, "thickness": 9, "wayPoints": points})
}

fn circle(centre: [f32; 2], side: f32, fill: &str, border: &str) -> Value {
    json!({"center": centre, "width": side, "height": side, "rounded": true, "backgroundColor": fill, "borderColor": border})
}

#[test]
fn drawings_become_the_rules_that_the_words_name_and_the_solution_obeys() {
    let text = |centre: [f32; 2], text: &str| json!({"center": centre, "width": 0.25, "height": 0.25, "text": text});
    let cases = [
        (
            "Digits increase along a thermo.",
            json!({
                "lines": [line("#ccc", json!([[0.5, 2.5], [0.5, 0.5]])), line("#ccc", json!([[0.5, 1.5], [1.5, 1.5]]))],
                "underlays": [circle([0.5, 0.5], 0.8, "#ccc", "#ccc")],
            }),
            "thermometer: r1c1 r1c2 r1c3\nthermometer: r1c1 r1c2 r2c2",
        ),
        (
            "Digits on an arrow sum to its circle.",
            json!({"arrows": [line("#aaa", json!([[0.5, 2.1], [0.5, 0.5]]))], "overlays": [circle([0.5, 2.5], 0.8, "#fff", "#aaa")]}),
            "arrow: r1c3; r1c2 r1c1",
        ),
        (
            "Neighbours on an orange line differ by at least two. Blue lines are renban lines.",
            json!({"lines": [line("#ffa600", json!([[0.5, 0.5], [1.5, 0.5]])), line("#2ecbff", json!([[3.5, 0.5], [3.5, 2.5]]))]}),
            "renban: r4c1 r4c2 r4c3\nwhisper 2: r1c1 r2c1",
        ),
        (
            "",
            json!({"overlays": [circle([0.5, 2.0], 0.3, "#fff", "#000"), circle([0.5, 1.0], 0.3, "#000", "#000"), text([1.5, 2.0], "V")]}),
            "difference: r1c2 r1c3\nratio: r1c1 r1c2\nxv 5: r2c2 r2c3",
        ),
        (
            "Purple lines are zippers.",
            json!({"lines": [line("#b3a6f2", json!([[0.5, 0.5], [1.5, 0.5], [0.5, 1.5]]))]}),
            "zipper: r1c1 r2c1 r1c2",
        ),
        (
            "Sandwich clues stand outside.",
            json!({"overlays": [text([0.5, -0.5], "5")]}),
            "sandwich 5: r1c1 r1c2 r1c3 r1c4",
        ),
        (
            "Clues outside give the sum of their diagonal.",
            json!({"overlays": [text([-0.5, 1.5], "5")], "arrows": [line("#000", json!([[-0.2, 1.8], [0, 2]]))]}),
            "little-killer 5: r1c3 r2c4",
        ),
    ];
    for (words, drawings, rules) in cases {
        let record = pad(words, SOLUTION, drawings.clone());
        assert_eq!(record.puzzle, own(rules).puzzle, "{words}");
        assert!(
            record.warnings[0].starts_with("guessed"),
            "{:?}",
            record.warnings
        );
        assert!(
            record
                .warnings
                .iter()
                .all(|warning| !warning.starts_with("drawings")),
            "{words}"
        );
        for (words, solution) in [
            (words, ""),
            (words, "4132324114232314"),
            ("The marks show a path.", SOLUTION),
        ] {
            let doubted = pad(words, solution, drawings.clone());
            assert!(
                doubted.puzzle.rules().len() < record.puzzle.rules().len(),
                "{words} {solution}"
            );
            assert!(
                doubted
                    .warnings
                    .iter()
                    .any(|warning| warning.starts_with("drawings")),
                "{words}"
            );
        }
    }
}

#[test]
fn a_puzzle_with_unread_rules_is_not_called_faulty() {
    let record = pad("The marks show a path.", SOLUTION, json!({}));
    let link = ninefold::write(&record, Format::SudokuPad).unwrap().text;
    let told = ninefold(&["diagnose", link.trim()], "").stdout;
    assert!(told.starts_with("Some of this puzzle's rules"), "{told}");
    assert!(!told.contains("add "), "{told}");
}

#[test]
fn a_link_to_play_has_its_rules_in_words_and_its_solution() {
    let text = "ninefold 1\nsize: 4\ngivens:\n12..\n3.1.\n.1..\n4..1\nwhisper: r1c1 r2c1\nthermo: r1c2 r1c3 r1c4";
    let document = unpacked(&ninefold(&["convert", "--to", "sudokupad"], text).stdout);
    assert_eq!(document["metadata"]["solution"], SOLUTION);
    assert!(
        document["metadata"]["rules"]
            .as_str()
            .unwrap()
            .contains("green line differ by at least 2")
    );
    assert_eq!(document["lines"].as_array().unwrap().len(), 2);
}

#[test]
fn an_fpuzzles_link_plays_without_add_ons() {
    let record = own(
        "renban: r1c1 r1c2\nzipper: r2c1 r2c2 r2c3\nx-sum 6: r4c1 r4c2 r4c3 r4c4\ncandidates 1 2: r4c4",
    );
    let link = ninefold::write(&record, Format::FPuzzles).unwrap().text;
    let document = unpacked(&link);
    for key in ["line", "circle", "text"] {
        assert!(document[key][0]["fromConstraint"].is_string(), "{key}");
    }
    assert!(
        document["ruleset"]
            .as_str()
            .unwrap()
            .contains("purple line")
    );
    assert_eq!(document["grid"][3][3]["centerPencilMarks"], json!([1, 2]));
    let back = read(link);
    assert_eq!((count(&back), back.warnings), (count(&record), Vec::new()));
    for unheld in [
        "modular 2: r1c1 r1c2",
        "sequence: r1c1 r1c2 r1c3",
        "arrow: r1c2 r1c1; r2c1 r3c1",
    ] {
        assert!(
            ninefold::write(&own(unheld), Format::FPuzzles).is_err(),
            "{unheld}"
        );
    }
}

#[test]
fn fog_travels_and_changes_no_solution() {
    let triggers = json!({"type": 4001, "triggers": [{"label": "A", "cells": [0]}], "effects": [{"label": "A", "cells": [4, 5]}]});
    let mut record = read(maker(json!([{"type": 4000, "cells": [0, 1]}, triggers])));
    for format in [
        Format::Ninefold,
        Format::Json,
        Format::FPuzzles,
        Format::SudokuPad,
        Format::SudokuMaker,
    ] {
        record = read(ninefold::write(&record, format).unwrap().text);
        assert_eq!(
            record.about.fog.as_deref(),
            Some("r1c1 r1c2; r1c1 reveals r2c1 r2c2"),
            "{format}"
        );
        assert_eq!(
            (count(&record).as_str(), record.warnings.len()),
            ("288", 0),
            "{format}"
        );
    }
}
