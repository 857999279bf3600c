"""The questions about one puzzle."""

import json
import os
from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeVar, Unpack, overload

from . import _native
from ._fields import BadInput, Report
from ._native import Question
from ._options import (
    PATIENCE,
    Engine,
    Errors,
    ExplainOptions,
    ReadOptions,
    explaining,
    limit_of,
    marks_errors,
    reading_of,
    refuse_unknown,
    seed_of,
    threads_of,
    whole,
)
from ._puzzle import Puzzle, PuzzleLike, warn
from ._reports import (
    Alternatives,
    Canonical,
    Count,
    Diagnosis,
    Explanation,
    Hint,
    Minimized,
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
    question: Question,
    source: PuzzleLike,
    entries: Notes = None,
    marks: Notes = None,
) -> R:
    puzzle = Puzzle(source, entries=entries, marks=marks)
    return report(*question.ask(puzzle._record), puzzle)


def unique(
    puzzle: PuzzleLike, *, engine: Engine = "auto", timeout: float | None = None
) -> Uniqueness:
    """Whether the puzzle has exactly one solution."""
    return _ask(Uniqueness, Question.unique(engine, timeout), puzzle)


def solve(puzzle: PuzzleLike, *, engine: Engine = "auto", timeout: float | None = None) -> Solved:
    """A solution, and whether it is the only one."""
    return _ask(Solved, Question.solve(engine, timeout), puzzle)


def solve_all(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    engine: Engine = "auto",
    timeout: float | None = None,
) -> Solutions:
    """All solutions, up to the limit. They are held in memory."""
    return _ask(Solutions, Question.solve_all(limit_of(limit), engine, timeout), puzzle)


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    part: tuple[int, int] | None = None,
    engine: Engine = "auto",
    threads: int | None = None,
    timeout: float | None = None,
) -> Count:
    """The number of solutions. `part=(3, 8)` counts the third of eight parts that add up to it."""
    if part is not None:
        number, of = (whole("part", number, bits=32) for number in part)
        part = (number, of)
    question = Question.count(limit_of(limit), part, threads_of(threads), engine, timeout)
    asked = Puzzle(puzzle)
    return Count(*interruptible(lambda stop: question.ask(asked._record, stop)), asked)


def explain(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[ExplainOptions],
) -> Explanation:
    """The steps that solve the puzzle, from its givens or from a player's position."""
    return _ask(Explanation, Question.explain(explaining(options)), puzzle, entries, marks)


def hint(
    puzzle: PuzzleLike,
    *,
    level: int = 4,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[ExplainOptions],
) -> Hint:
    """A mistake, or else the next step: 1 where to look, 2 the technique, 3 the pattern, 4 all."""
    question = Question.hint(whole("level", level, bits=8), explaining(options))
    return _ask(Hint, question, puzzle, entries, marks)


def alternatives(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[ExplainOptions],
) -> Alternatives:
    """Every step that can be taken from here, as `hint --all` lists them."""
    return _ask(Alternatives, Question.alternatives(explaining(options)), puzzle, entries, marks)


def why(
    puzzle: PuzzleLike,
    claim: str,
    *,
    entries: Notes = None,
    marks: Notes = None,
    **options: Unpack[ExplainOptions],
) -> Why:
    """Proves or refutes a claim: `r4c5=7` (the cell is 7) or `r4c5-3` (it is not 3)."""
    return _ask(Why, Question.why(claim, explaining(options)), puzzle, entries, marks)


def diagnose(
    puzzle: PuzzleLike,
    *,
    entries: Notes = None,
    marks: Notes = None,
    timeout: float | None = PATIENCE,
) -> Diagnosis:
    """What is wrong with a puzzle or a position, and how to repair it."""
    return _ask(Diagnosis, Question.diagnose(timeout), puzzle, entries, marks)


def minimize(
    puzzle: PuzzleLike, *, keep_symmetry: bool = False, timeout: float | None = None
) -> Minimized:
    """Takes out givens until every one is needed."""
    return _ask(Minimized, Question.minimize(keep_symmetry, timeout), puzzle)


def rate(
    puzzle: PuzzleLike, *, graded: bool = True, braids: bool = False, timeout: float | None = None
) -> Rating:
    """The Sudoku Explainer rating and the grade; with `braids`, Berthier's ratings too."""
    return _ask(Rating, Question.rate(graded, braids, timeout), puzzle)


def views(puzzle: PuzzleLike, *, entries: Notes = None, marks: Notes = None) -> Views:
    """The candidates by cell, by row, by column and by box."""
    return _ask(Views, Question.views(), puzzle, entries, marks)


def canon(puzzle: PuzzleLike) -> Canonical:
    """The least of a classic puzzle's equivalent forms."""
    return _ask(Canonical, Question.canon(), puzzle)


def shuffle(
    puzzle: PuzzleLike,
    *,
    seed: int | None = None,
    solutions: bool = False,
    timeout: float | None = None,
) -> Shuffled:
    """A random equivalent, with its solution if asked. The same seed gives the same one."""
    seed = seed_of(seed)
    report = _ask(Shuffled, Question.shuffle(seed, solutions, timeout), puzzle)
    return Shuffled(json.dumps({**report._data, "seed": seed}), str(report), report._puzzle)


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
