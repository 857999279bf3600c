"""Batches: the command's answers, in the form and the order of the input."""

import pickle

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from helpers import EASY, ENDLESS, MEDIUM, NONE, SMALL, collection, command_json, digits, rows

import ninefold

LINES = collection(1000)
SOLVED = command_json("solve", stdin="\n".join(LINES))
STATUSES = [report["status"] for report in SOLVED]
SOLUTIONS = [report["solution"] for report in SOLVED]


def chunked(lines):
    """Chunks that start within their buffers, one of them empty."""
    whole = pa.array(["padding", *lines], pa.string())
    return pa.chunked_array([whole[1:4], whole[4:4], whole[4:300], whole[300:]])


TEXT_FORMS = {
    "list": list,
    "iterator": iter,
    "object array": lambda lines: np.array(lines, object),
    "series": lambda lines: pd.Series(lines, dtype="string[pyarrow]"),
    "object series": lambda lines: pd.Series(lines, dtype=object),
    "category series": lambda lines: pd.Series(lines, dtype="category"),
    "arrow": lambda lines: pa.array(lines, pa.string()),
    "large arrow": lambda lines: pa.array(lines, pa.large_string()),
    "arrow view": lambda lines: pa.array(lines, pa.string_view()),
    "arrow dictionary": lambda lines: pa.array(lines, pa.string()).dictionary_encode(),
    "chunked arrow": chunked,
}
in_text_forms = pytest.mark.parametrize("form", TEXT_FORMS.values(), ids=TEXT_FORMS)


@in_text_forms
def test_text_is_answered_as_by_the_command(form):
    expected = {"status": STATUSES, "solution": SOLUTIONS, "error": [None] * len(LINES)}
    table = ninefold.solve_many(form(LINES))
    assert table.to_dict() == table.to_arrow().to_pydict() == expected
    assert pa.Table.from_pandas(table.to_pandas()).to_pydict() == expected
    assert table.to_numpy()["solution"].tolist() == [digits(s or "." * 81) for s in SOLUTIONS]
    assert pickle.loads(pickle.dumps(table)).to_dict() == expected
    table.to_arrow().validate(full=True)
    assert ninefold.unique_many(form(LINES), threads=3).to_dict()["status"] == STATUSES


@in_text_forms
def test_no_rows_have_no_answers(form):
    for many in (ninefold.solve_many, ninefold.rate_many):
        table = many(form([]))
        assert (
            len(table) == len(table.status) == len(table.to_pandas()) == len(table.to_arrow()) == 0
        )


@in_text_forms
def test_bad_rows_are_marked_or_raised_and_nothing_shifts(form):
    odd = {3: EASY[1:], 4: EASY + "1", 500: None, 501: SMALL, 502: f" {EASY} # fine", 999: ""}
    lines = [odd.get(row, line) for row, line in enumerate(LINES)]
    statuses, solutions = list(STATUSES), list(SOLUTIONS)
    for row in odd:
        good = ninefold.solve(odd[row]) if row in (501, 502) else None
        statuses[row], solutions[row] = (good.status, good.solution) if good else ("error", None)
    table = ninefold.solve_many(form(lines), errors="mark")
    for columns in (table.to_dict(), table.to_arrow().to_pydict()):
        assert (columns["status"], columns["solution"]) == (statuses, solutions)
        assert [row for row, error in enumerate(columns["error"]) if error] == [3, 4, 500, 999]
    [refusal] = command_json("solve", EASY[1:])
    assert table.to_dict()["error"][3] == refusal["error"]
    with pytest.raises(ValueError, match="index 3") as caught:
        ninefold.solve_many(form(lines), threads=4)
    assert str(caught.value) == f"the puzzle at index 3: {refusal['error']}"


def test_a_column_has_the_form_of_the_input():
    assert ninefold.solve_many(LINES).solution == SOLUTIONS
    assert ninefold.solve_many(pa.array(LINES)).solution.to_pylist() == SOLUTIONS
    assert (ninefold.unique_many(np.array(LINES)).status == np.array(STATUSES)).all()
    frame = pd.DataFrame({"puzzle": [EASY, NONE, EASY]}, index=["b", "a", "b"])
    table = ninefold.solve_many(frame.puzzle)
    assert frame[table.status == "unique"].index.tolist() == ["b", "b"]
    assert table.solution.isna().to_dict() == {"a": True, "b": False}
    assert table.to_pandas().index.equals(frame.index)
    with pytest.raises(ValueError, match="pass its column"):
        ninefold.solve_many(frame)


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
@pytest.mark.parametrize("dtype", ["u1", "i1", ">i2", "i8", "f4"])
@pytest.mark.parametrize("order", ["C", "F"])
def test_arrays_are_answered_with_arrays(shape, dtype, order):
    array = np.array([digits(line) for line in LINES], dtype).reshape(-1, *shape).copy(order)
    table = ninefold.solve_many(array[::-1])
    assert table.status.tolist() == STATUSES[::-1]
    assert (table.solution.shape, table.solution.dtype) == (array.shape, np.uint8)
    assert table.solution[::-1].reshape(-1, 81).tolist() == [
        digits(s or "." * 81) for s in SOLUTIONS
    ]
    assert (
        table.to_dict()["solution"] == table.to_arrow()["solution"].to_pylist() == SOLUTIONS[::-1]
    )


@pytest.mark.parametrize(
    ("dtype", "number"), [("u1", 10), ("i1", -3), ("i8", 256), ("i8", 2**32 + 1), ("f8", 1.5)]
)
@pytest.mark.parametrize("many", [ninefold.solve_many, ninefold.rate_many])
def test_a_number_that_is_no_digit_does_not_wrap_around(dtype, number, many):
    array = np.array([digits(EASY)] * 3, dtype)
    array[1, 1] = number
    table = many(array, errors="mark")
    assert table.status.tolist() == ["unique", "error", "unique"]
    assert str(number) in table.error[1]


def test_arrays_of_other_sizes_and_lists_of_any_forms():
    small = ninefold.solve_many(np.array([rows(SMALL)] * 2)).solution
    assert small.tolist() == [ninefold.solve(SMALL).solution.to_list()] * 2
    mixed = [EASY, rows(EASY), np.array(digits(EASY)), ninefold.Puzzle(EASY), EASY.encode()]
    assert ninefold.solve_many(mixed).solution == [ninefold.solve(EASY).solution] * 5
    assert ninefold.solve_many(np.zeros((0, 9, 9), int)).solution.shape == (0, 9, 9)


def test_a_column_that_was_read_as_numbers_is_refused():
    with pytest.raises(ValueError, match=r"index 0: .*dtype=str"):
        ninefold.solve_many(pd.Series([int(EASY.replace(".", "0"))]))


def test_rules_and_engines_reach_every_row():
    for puzzles in ([EASY], np.array([digits(EASY)]), [rows(EASY)], [ninefold.Puzzle(EASY)]):
        assert list(ninefold.unique_many(puzzles, rules="diagonal").status) == ["none"]
    assert ninefold.unique_many(LINES[:20], engine="dlx").status == STATUSES[:20]


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("count", {"limit": 3}, "--limit 3"),
        ("rate", {"braids": True}, "--braids"),
        ("canon", {}, ""),
        ("shuffle", {"seed": 2**64 - 1, "solutions": True}, f"--seed {2**64 - 1} --solutions"),
    ],
)
def test_the_other_tables_hold_the_commands_fields(name, options, words):
    lines = [*LINES[:20], EASY[1:], *LINES[20:40]]
    expected = command_json(name, *words.split(), stdin="\n".join(lines))
    table = getattr(ninefold, f"{name}_many")(pa.array(lines), errors="mark", **options)
    actual = table.to_arrow().to_pylist()
    assert actual.pop(20)["error"] == expected.pop(20)["error"]
    assert actual == [{key: report.get(key) for key in table.columns} for report in expected]
    assert len(table.to_pandas()) == len(table.to_numpy()["error"]) == len(lines)


def test_counts_are_ints_and_shuffles_of_arrays_are_arrays():
    assert ninefold.count_many(["." * 81, NONE]).count == [6670903752021072936960, 0]
    table = ninefold.shuffle_many(np.array([rows(EASY), rows(MEDIUM)]), seed=1, solutions=True)
    assert table.puzzle.shape == (2, 9, 9)
    assert (ninefold.solve_many(table.puzzle).solution == table.solution).all()


@pytest.mark.parametrize("name", ["explain", "diagnose"])
def test_reports_come_as_a_list(name):
    first, bad, last = getattr(ninefold, f"{name}_many")([MEDIUM, EASY[1:], NONE], errors="mark")
    assert [first, last] == [getattr(ninefold, name)(puzzle) for puzzle in (MEDIUM, NONE)]
    assert last.puzzle.digits == digits(NONE)
    assert isinstance(bad, ninefold.BadInput)
    assert [bad.to_dict()] == command_json(name, EASY[1:])


def test_the_time_limit_is_for_each_puzzle():
    table = ninefold.count_many([ENDLESS, ENDLESS, "." * 16], timeout=0.2, threads=1)
    assert (table.timed_out, table.count[2]) == ([True, True, False], 288)


def test_a_bad_row_ends_the_work_on_later_ones():
    with pytest.raises(ValueError, match="index 1:"):
        ninefold.count_many([EASY, "x", ENDLESS, ENDLESS, ENDLESS], threads=3)


def test_a_readers_warning_names_its_row():
    with pytest.warns(UserWarning, match="index 1: the text .* is taken as a title"):
        ninefold.unique_many([EASY, f"Monday\n{EASY}"])
