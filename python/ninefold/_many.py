"""The questions about many puzzles.

Each takes a list or other iterable, an array of shape (n, 81) or (n, 9, 9), or a pandas or Arrow
column, and these options besides those of the question about one puzzle:

- `errors`: "raise" (the default) raises for the first bad row; "mark" answers it with its message.
- `threads`: all cores by default.
- `format`, `layout`, `rules`, `regions`: as for `Puzzle`.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar, Unpack

from ._batch import Batch
from ._columns import Column, Kind, Values
from ._fields import BadInput, Report
from ._generate import Wishes, made
from ._native import Question
from ._options import (
    PATIENCE,
    BatchOptions,
    Engine,
    ExplainBatchOptions,
    explaining,
    limit_of,
    seed_of,
    threads_of,
)
from ._puzzle import Array, warn
from ._reports import Diagnosis, Explanation
from ._rows import Form
from ._table import Table as Table

R = TypeVar("R", bound=Report)


Puzzles: TypeAlias = Iterable[Any] | Array


def unique_many(
    puzzles: Puzzles,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`unique` for each puzzle. The columns are `status` and `error`."""
    batch = Batch(puzzles, options)
    return batch.table(batch.verdicts(Question.unique(engine, timeout), engine, solve=False))


def solve_many(
    puzzles: Puzzles,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`solve` for each puzzle. The columns are `status`, `solution` and `error`."""
    batch = Batch(puzzles, options)
    return batch.table(batch.verdicts(Question.solve(engine, timeout), engine, solve=True))


def count_many(
    puzzles: Puzzles,
    *,
    limit: int | None = None,
    engine: Engine = "auto",
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`count` for each puzzle. The columns are `count`, `exact`, `timed_out` and `error`."""
    batch = Batch(puzzles, options)
    question = Question.count(limit_of(limit), None, batch.threads, engine, timeout)
    kinds: dict[str, Kind] = {"count": "count", "exact": "flag", "timed_out": "flag"}
    return batch.table(batch.columns(question, kinds))


def rate_many(
    puzzles: Puzzles,
    *,
    graded: bool = True,
    braids: bool = False,
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`rate` for each puzzle. The columns are the fields of `Rating` but `puzzle`, and `error`."""
    kinds: dict[str, Kind] = {"status": "text", "se": "float", "ep": "float", "ed": "float"}
    kinds |= {"hardest": "text", "grade": "text"}
    if braids:
        kinds |= {"b": "int", "te_depth": "int"}
    kinds["timed_out"] = "flag"
    batch = Batch(puzzles, options)
    return batch.table(batch.columns(Question.rate(graded, braids, timeout), kinds))


def canon_many(puzzles: Puzzles, **options: Unpack[BatchOptions]) -> Table:
    """`canon` for each puzzle. The columns are `canon`, `automorphisms` and `error`."""
    batch = Batch(puzzles, options)
    return batch.table(batch.columns(Question.canon(), {"canon": "grid", "automorphisms": "int"}))


def shuffle_many(
    puzzles: Puzzles,
    *,
    seed: int | None = None,
    solutions: bool = False,
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`shuffle` for each puzzle.

    The columns are `puzzle`, `status` and `solution` if asked for, `seed` and `error`.
    """
    kinds: dict[str, Kind] = {"puzzle": "grid"}
    if solutions:
        kinds |= {"status": "text", "solution": "grid"}
    batch, seed = Batch(puzzles, options), seed_of(seed)
    columns = batch.columns(Question.shuffle(seed, solutions, timeout), kinds)
    return batch.table({**columns, "seed": Values([seed] * batch.count, "unsigned")})


def explain_many(
    puzzles: Puzzles, **options: Unpack[ExplainBatchOptions]
) -> list[Explanation | BadInput]:
    """`explain` for each puzzle. A marked row is a `BadInput`."""
    question = Question.explain(explaining(options, ExplainBatchOptions))
    return _reports(Explanation, question, Batch(puzzles, options, ExplainBatchOptions))


def diagnose_many(
    puzzles: Puzzles, *, timeout: float | None = PATIENCE, **options: Unpack[BatchOptions]
) -> list[Diagnosis | BadInput]:
    """`diagnose` for each puzzle. A marked row is a `BadInput`."""
    return _reports(Diagnosis, Question.diagnose(timeout), Batch(puzzles, options))


def _reports(report: type[R], question: Question, batch: Batch) -> list[R | BadInput]:
    answers = zip(*batch.answer(question, ["json", "text"]), strict=True)
    return [
        BadInput._of(batch.errors[row]) if json is None else report(json, text)
        for row, (json, text) in enumerate(answers)
    ]


def generate_many(
    n: int,
    *,
    seed: int | None = None,
    start: int = 0,
    threads: int | None = None,
    time_limit: float | None = None,
    **wishes: Unpack[Wishes],
) -> Table:
    """`n` new puzzles, no two of them equivalent. It warns if it has to return fewer.

    The columns are the fields of `Generated`, as lists. `definition` is there only if the puzzles
    have rules or a layout, as JSON that `Puzzle` and the batch functions read.
    """
    kinds = generated_kinds(wishes)
    lists, timed_out = made(
        list(kinds), n, seed_of(seed), start, threads_of(threads), time_limit, wishes
    )
    if len(lists[0]) < n:
        reason = "time ran out" if timed_out else "there seem to be no more that meet the options"
        warn([f"made {len(lists[0])} of {n} puzzles: {reason}"])
    return generated_table(kinds, lists)


def generated_kinds(wishes: Wishes) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {"puzzle": "grid", "solution": "grid", "clues": "int", "grade": "text"}
    kinds |= {"se": "float", "seed": "unsigned", "index": "unsigned"}
    if wishes.get("rules") or wishes.get("layout"):
        kinds["definition"] = "text"
    return kinds


def generated_table(kinds: dict[str, Kind], lists: list[list[Any]]) -> Table:
    columns: dict[str, Column] = {}
    for (name, kind), values in zip(kinds.items(), lists, strict=True):
        if name == "definition":
            values = [f'{{"version":1,"definition":{definition}}}' for definition in values]
        columns[name] = Values(values, kind)
    return Table(len(lists[0]), columns, Form("list"))
