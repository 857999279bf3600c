"""One puzzle: the command's reports, from any form of input."""

import copy
import json
import pickle
import re

import numpy as np
import pytest
from helpers import (
    EASY,
    ENDLESS,
    HARDEST,
    MEDIUM,
    MULTIPLE,
    NONE,
    PUZZLES,
    SMALL,
    command,
    command_json,
    digits,
    rows,
)

import ninefold

WRONG_ENTRY = "4" + "." * 80

QUESTIONS = [
    ("unique", NONE, {}, "unique"),
    ("solve", MULTIPLE, {}, "solve"),
    ("solve", MULTIPLE, {"engine": "sat"}, "solve --engine sat"),
    ("solve_all", MULTIPLE, {"limit": 2}, "solve --all --limit 2"),
    ("count", MULTIPLE, {}, "count"),
    ("count", "." * 36, {"part": (2, 3)}, "count --part 2/3"),
    ("explain", MEDIUM, {}, "explain"),
    ("explain", NONE, {"full": True, "order": "easiest"}, "explain --full --order easiest"),
    ("explain", MEDIUM, {"techniques": ["singles", "fish"]}, "explain --techniques singles,fish"),
    ("explain", MULTIPLE, {"assume_unique": True}, "explain --assume-unique"),
    ("hint", MEDIUM, {"level": 3}, "hint --level 3"),
    ("hint", MEDIUM, {"entries": WRONG_ENTRY}, f"hint --entries {WRONG_ENTRY}"),
    ("alternatives", MEDIUM, {}, "hint --all"),
    ("why", MEDIUM, {"claim": "r2c3=1"}, "why r2c3=1"),
    ("diagnose", NONE, {}, "diagnose"),
    ("diagnose", MULTIPLE, {}, "diagnose"),
    ("diagnose", MEDIUM, {"entries": WRONG_ENTRY}, f"diagnose --entries {WRONG_ENTRY}"),
    ("minimize", EASY, {"keep_symmetry": True}, "minimize --keep-symmetry"),
    ("rate", MEDIUM, {"braids": True}, "rate --braids"),
    ("rate", MEDIUM, {"graded": False}, "rate --no-grade"),
    ("views", SMALL, {}, "views"),
    ("canon", EASY, {}, "canon"),
    ("shuffle", EASY, {"seed": 7, "solutions": True}, "shuffle --seed 7 --solutions"),
]


@pytest.mark.parametrize(
    ("name", "puzzle", "options", "words"), QUESTIONS, ids=lambda v: str(v)[:9]
)
def test_a_report_is_the_commands_and_survives_pickling(name, puzzle, options, words):
    report = getattr(ninefold, name)(puzzle, **options)
    [expected] = command_json(*words.split(), puzzle)
    assert report.to_dict() == json.loads(report.to_json()) == expected
    # The command may add a line on which flag or command to try next.
    printed = command(*words.split(), puzzle).stdout.strip()
    assert re.fullmatch(re.escape(str(report).strip()) + r"(\s+`.*)?", printed, re.DOTALL)
    assert [key for key in expected if not hasattr(type(report), key)] == [], "fields lack types"
    for key, value in expected.items():
        if key != "count" and not isinstance(value, list | dict):
            assert getattr(report, key) == report[key] == value
    for twin in (pickle.loads(pickle.dumps(report)), copy.deepcopy(report)):
        assert (type(twin), twin, str(twin)) == (type(report), report, str(report))
        assert twin.puzzle.digits == report.puzzle.digits


@pytest.mark.parametrize(
    "form",
    [
        str.encode,
        lambda line: line.replace(".", "0"),
        lambda line: "\n".join(" ".join(map(str, row)) for row in rows(line)),
        lambda line: [line[start : start + 9] for start in range(0, 81, 9)],
        digits,
        rows,
        lambda line: tuple(tuple(digit or None for digit in row) for row in rows(line)),
        lambda line: np.array(rows(line)),
        lambda line: np.array(digits(line), np.float32),
        lambda line: np.asfortranarray(rows(line), np.uint8),
        lambda line: list(np.array(rows(line))),
        lambda line: np.ma.masked_equal([digit or 77 for digit in digits(line)], 77),
        ninefold.Puzzle,
        lambda line: ninefold.Puzzle(line).givens,
    ],
)
def test_each_form_is_the_same_puzzle(form):
    assert ninefold.solve(form(HARDEST)) == ninefold.solve(HARDEST)


def test_a_grid_is_its_line_and_converts_to_digits():
    solution = ninefold.solve(HARDEST).solution
    line = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
    assert solution == str(solution) == line
    assert solution.to_list() == solution.to_numpy().tolist() == rows(line)
    assert ninefold.solve(NONE).solution is None


def test_a_grid_keeps_its_rules_and_its_symbols():
    diagonal = ninefold.solve(ninefold.Puzzle("." * 16, rules="diagonal")).puzzle
    assert ninefold.count(diagonal) == ninefold.count(pickle.loads(pickle.dumps(diagonal))) == 48
    assert ninefold.count(str(diagonal)) == 288
    assert ninefold.count_many([diagonal, str(diagonal)]).count == [48, 288]
    assert ninefold.solve("0F" + "." * 254).solution.digits[:2] == [1, 16]


def test_a_count_is_an_int_that_says_when_it_is_cut_short():
    everything = ninefold.count("." * 81)
    assert isinstance(everything, int)
    assert everything == everything.count == everything + 0 == 6670903752021072936960
    assert json.dumps([everything]) == "[6670903752021072936960]"
    assert np.array([ninefold.count(EASY)]).tolist() == [1]
    limited = ninefold.count("." * 81, limit=10)
    assert (limited, limited.exact, repr(limited)) == (10, False, "10+")
    assert ninefold.count(ENDLESS, timeout=0.05).timed_out


def test_a_report_that_answers_yes_or_no_is_true_or_false():
    puzzles = [EASY, MULTIPLE, NONE]
    assert [bool(ninefold.unique(puzzle)) for puzzle in puzzles] == [True, False, False]
    assert [bool(ninefold.solve(puzzle)) for puzzle in puzzles] == [True, True, False]
    assert [bool(ninefold.count(puzzle)) for puzzle in puzzles] == [True, True, False]


def test_verify_accepts_an_explanation_and_finds_a_forged_step():
    explanation = ninefold.explain(MEDIUM)
    assert ninefold.verify(explanation)
    assert ninefold.verify(explanation.to_json()).complete
    forged = explanation.to_dict()
    forged["steps"][1]["place"][0][2] = 2
    verdict = ninefold.verify(forged)
    assert (bool(verdict), verdict.step) == (False, 2)
    assert ninefold.verify(explanation), "to_dict must give a copy"


def test_steps_have_their_fields_and_can_be_pickled():
    step = ninefold.explain(MEDIUM).steps[0]
    assert (step.technique, step.place, step.because) == ("hidden-single", [[2, 3, 1]], ["b1n1"])
    assert (step.contradiction, step.lines, step.pattern.houses[0].name) == (False, [], "box 1")
    assert str(step) == step.text
    assert pickle.loads(pickle.dumps(step)) == step
    assert [key for key in step.to_dict() if not hasattr(ninefold.Step, key)] == []
    with pytest.raises(AttributeError, match="Step has no field 'places'"):
        _ = step.places


def test_a_puzzle_keeps_its_rules_notes_and_title_when_pickled():
    marks = [[[2, 3] if (row, column) == (0, 2) else [] for column in range(4)] for row in range(4)]
    named = {"puzzle": SMALL, "title": "Tiny"}
    puzzle = ninefold.Puzzle(
        named, rules=["cage 6: r1c2 r1c4"], entries="12" + "." * 14, marks=marks
    )
    twin = pickle.loads(pickle.dumps(puzzle))
    assert (twin, hash(twin), twin.about) == (puzzle, hash(puzzle), {"title": "Tiny"})
    assert twin != ninefold.Puzzle(SMALL)
    assert len(twin.rules) == 1
    position = ninefold.views(twin)
    assert position.rc[0][:3] == [[1], [2], [3]]


def test_a_shuffle_reports_its_seed_and_stands_for_its_puzzle():
    shuffled = ninefold.shuffle(HARDEST)
    assert shuffled == ninefold.shuffle(HARDEST, seed=shuffled.seed)
    assert ninefold.canon(shuffled).canon == ninefold.canon(HARDEST).canon


def test_files_are_read_with_bad_records_in_their_place(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text(f"{EASY}\n{EASY[1:]}\n{NONE}\n")
    with pytest.raises(ValueError, match=r"list\.txt: line 2"):
        list(ninefold.read(path))
    marked = ninefold.unique_many(ninefold.read(path, errors="mark"), errors="mark")
    assert marked.status == ["unique", "error", "none"]
    with pytest.raises(FileNotFoundError, match=r"absent\.txt"):
        ninefold.read(PUZZLES / "absent.txt")


def test_convert_writes_what_the_command_does_and_warns_of_a_loss():
    assert ninefold.convert(EASY, "grid") == command("convert", "--to", "grid", EASY).stdout
    with pytest.warns(UserWarning, match="leaves out the player's entries") as caught:
        ninefold.convert(ninefold.Puzzle(MEDIUM, entries=WRONG_ENTRY), "line")
    assert caught[0].filename == __file__
    game = ninefold.Puzzle(MEDIUM, entries=WRONG_ENTRY)
    assert ninefold.convert(game, "line", with_entries=True) == f"4{MEDIUM[1:]}\n"
    diagonal = ninefold.Puzzle(SMALL, rules="diagonal")
    with pytest.raises(ValueError, match="cannot hold"):
        ninefold.convert(diagonal, "line")
    with pytest.warns(UserWarning, match="leaves out"):
        assert ninefold.convert(diagonal, "line", lossy=True) == f"{SMALL}\n"
