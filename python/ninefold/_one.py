"""The questions about one puzzle."""

import json
import os
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeVar, Unpack, overload

from . import _keywords as keywords
from . import _native
from ._fields import BadInput, Report
from ._native import Question
from ._options import (
    Engine,
    Errors,
    ReadOptions,
    marks_errors,
    question,
    reading_of,
    refuse_unknown,
    threads_of,
)
from ._puzzle import Puzzle, PuzzleLike, warn
from ._reports import (
    Alternatives,
    Canonical,
    Count,
    Diagnosis,
    Estimated,
    Explanation,
    Hint,
    Minimized,
    Possibilities,
    Rating,
    Shuffled,
    Solutions,
    Solved,
    Uniqueness,
    Verification,
    Views,
    Why,
)
from ._workers import interruptible

R = TypeVar("R", bound=Report)
Notes = PuzzleLike | None


def _ask(
    report: type[R],
    asked: Question,
    source: PuzzleLike,
    entries: Notes = None,
    marks: Notes = None,
) -> R:
    puzzle = Puzzle(source, entries=entries, marks=marks)
    return report(*asked.ask(puzzle._record), puzzle)


def unique(puzzle: PuzzleLike, **options: Unpack[keywords.UniqueOptions]) -> Uniqueness:
    """Whether the puzzle has exactly one solution. The report is true if it has."""
    return _ask(Uniqueness, question("unique", keywords.UniqueOptions, options), puzzle)


def solve(puzzle: PuzzleLike, *, engine: Engine = "auto", timeout: float | None = None) -> Solved:
    """A solution, and whether it is the only one. The report is true if it holds one."""
    options = {"engine": engine, "timeout": timeout}
    return _ask(Solved, question("solve", keywords.SolveOptions, options), puzzle)


def solve_all(puzzle: PuzzleLike, **options: Unpack[keywords.SolveOptions]) -> Solutions:
    """All solutions, up to the limit. They are held in memory."""
    return _ask(Solutions, question("solve", keywords.SolveOptions, options, all=True), puzzle)


def count(
    puzzle: PuzzleLike, *, threads: int | None = None, **options: Unpack[keywords.CountOptions]
) -> Count:
    """The number of solutions, as an int that is only a lower bound unless it is `exact`.

    `part=(3, 8)` counts the third of eight parts that add up to it.
    """
    counting = question("count", keywords.CountOptions, options, threads_of(threads))
    asked = Puzzle(puzzle)
    return Count(*interruptible(lambda stop: counting.ask(asked._record, stop)), asked)


def estimate(puzzle: PuzzleLike, *, seed: int = 0, timeout: float | None = None) -> Estimated:
    """The number of solutions in about a second: exact if that is quick, else with an interval."""
    asked = question("count", keywords.CountOptions, {"timeout": timeout}, estimate=True, seed=seed)
    return _ask(Estimated, asked, puzzle)


def explain(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[keywords.ExplainOptions],
) -> Explanation:
    """The steps that solve the puzzle, from its givens or from a player's position."""
    asked = question("explain", keywords.ExplainOptions, options)
    return _ask(Explanation, asked, puzzle, entries, marks)


def hint(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[keywords.HintOptions],
) -> Hint:
    """A mistake, or else the next step. `level`: 1 where, 2 the technique, 3 the pattern, 4 all."""
    return _ask(Hint, question("hint", keywords.HintOptions, options), puzzle, entries, marks)


def alternatives(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[keywords.ExplainOptions],
) -> Alternatives:
    """Every step that can be taken from here, as `hint --all` lists them."""
    asked = question("hint", keywords.ExplainOptions, options, all=True)
    return _ask(Alternatives, asked, puzzle, entries, marks)


def why(
    puzzle: PuzzleLike,
    claim: str,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[keywords.WhyOptions],
) -> Why:
    """Proves or refutes a claim: `r4c5=7` (the cell is 7) or `r4c5-3` (it is not 3)."""
    asked = question("why", keywords.WhyOptions, options, claim=claim)
    return _ask(Why, asked, puzzle, entries, marks)


def diagnose(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[keywords.DiagnoseOptions],
) -> Diagnosis:
    """What is wrong with a puzzle or a position, and how to repair it."""
    asked = question("diagnose", keywords.DiagnoseOptions, options)
    return _ask(Diagnosis, asked, puzzle, entries, marks)


def candidates(puzzle: PuzzleLike, **options: Unpack[keywords.CandidatesOptions]) -> Possibilities:
    """For each cell the digits that some solution has, with their counts where those are cheap."""
    return _ask(Possibilities, question("candidates", keywords.CandidatesOptions, options), puzzle)


def minimize(puzzle: PuzzleLike, **options: Unpack[keywords.MinimizeOptions]) -> Minimized:
    """Takes out givens until every one is needed."""
    return _ask(Minimized, question("minimize", keywords.MinimizeOptions, options), puzzle)


def rate(puzzle: PuzzleLike, **options: Unpack[keywords.RateOptions]) -> Rating:
    """The Sudoku Explainer rating and the grade; with `braids`, Berthier's ratings too."""
    return _ask(Rating, question("rate", keywords.RateOptions, options), puzzle)


def views(puzzle: PuzzleLike, *, entries: Notes = None, marks: Notes = None) -> Views:
    """The candidates by cell, by row, by column and by box."""
    return _ask(Views, question("views", keywords.ViewsOptions, {}), puzzle, entries, marks)


def canon(puzzle: PuzzleLike) -> Canonical:
    """The least of a classic puzzle's equivalent forms. The report can stand for that puzzle."""
    return _ask(Canonical, question("canon", keywords.CanonOptions, {}), puzzle)


def shuffle(puzzle: PuzzleLike, **options: Unpack[keywords.ShuffleOptions]) -> Shuffled:
    """A random equivalent, with its solution if asked. The same seed gives the same one."""
    return _ask(Shuffled, question("shuffle", keywords.ShuffleOptions, options), puzzle)


def verify(report: Report | Mapping[str, Any] | str) -> Verification:
    """Checks the steps of a report, or of its JSON, against the rules alone."""
    if isinstance(report, Report):
        report = report.to_json()
    elif not isinstance(report, str):
        report = json.dumps(dict(report))
    return Verification(*_native.verify(report))


def convert(puzzle: PuzzleLike, to: str, *, with_entries: bool = False, lossy: bool = False) -> str:
    """The puzzle in another format. A warning names what the format leaves out."""
    text, warnings = Puzzle(puzzle)._record.write(to, with_entries, lossy)
    warn(warnings)
    return text


@overload
def read(
    path: str | os.PathLike[str],
    *,
    errors: Literal["raise"] = ...,
    mixed: bool = ...,
    **options: Unpack[ReadOptions],
) -> Iterator[Puzzle]: ...
@overload
def read(
    path: str | os.PathLike[str],
    *,
    errors: Errors,
    mixed: bool = ...,
    **options: Unpack[ReadOptions],
) -> Iterator[Puzzle | BadInput]: ...
def read(
    path: str | os.PathLike[str],
    *,
    errors: Errors = "raise",
    mixed: bool = False,
    **options: Unpack[ReadOptions],
) -> Iterator[Puzzle | BadInput]:
    """The puzzles of a file in any format, read as they are asked for."""
    refuse_unknown(options, ReadOptions)
    name = os.fspath(path)
    if name.lower().endswith(".sdx"):
        # Nothing else tells such a saved game from a grid of pencil marks.
        options.setdefault("format", "sdx")
    return _puzzles(reading_of(options).file(name, mixed), name, marks_errors(errors))


def _puzzles(records: _native.Records, name: str, mark: bool) -> Iterator[Puzzle | BadInput]:
    while True:
        try:
            record = records.next()
        except ValueError as error:
            if not mark:
                raise ValueError(f"{name}: {error}") from None
            yield BadInput._of(f"{name}: {error}")
            continue
        if record is None:
            return
        warn(f"{name}: {warning}" for warning in record.warnings())
        yield Puzzle._of(record)
