"""The questions about many puzzles.

Each takes a list or other iterable, an array of shape (n, 81) or (n, 9, 9), or a pandas or Arrow
column, and these options besides those of the question about one puzzle:

- `errors`: "raise" (the default) raises for the first bad row; "mark" answers it with its message.
- `threads`: all cores by default.
- `format`, `layout`, `rules`, `regions`: as for `Puzzle`.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar, Unpack

from . import _keywords as keywords
from ._batch import Batch
from ._columns import Column, Kind, Values
from ._fields import BadInput, Report
from ._generate import made
from ._native import Question
from ._options import BatchOptions, Engine, question, seed_of, threads_of
from ._puzzle import Array, warn
from ._reports import Diagnosis, Explanation
from ._rows import Form
from ._table import Table as Table

R = TypeVar("R", bound=Report)


Puzzles: TypeAlias = Iterable[Any] | Array


def _start(job: str, known: type, puzzles: Puzzles, options: Any) -> tuple[Batch, Question]:
    batch = Batch(puzzles, options, known)
    return batch, question(job, known, options, batch.threads)


def unique_many(puzzles: Puzzles, **options: Unpack[keywords.UniqueBatchOptions]) -> Table:
    """`unique` for each puzzle. The columns are `status` and `error`."""
    batch, asked = _start("unique", keywords.UniqueBatchOptions, puzzles, options)
    return batch.table(batch.verdicts(asked, options.get("engine", "auto"), solve=False))


def solve_many(
    puzzles: Puzzles,
    *,
    engine: Engine = "auto",
    timeout: float | None = None,
    **options: Unpack[BatchOptions],
) -> Table:
    """`solve` for each puzzle. The columns are `status`, `solution` and `error`."""
    batch = Batch(puzzles, options)
    asked = question("solve", keywords.SolveOptions, {"engine": engine, "timeout": timeout})
    return batch.table(batch.verdicts(asked, engine, solve=True))


def count_many(puzzles: Puzzles, **options: Unpack[keywords.CountBatchOptions]) -> Table:
    """`count` for each puzzle. The columns are `count`, `exact`, `timed_out` and `error`."""
    batch, asked = _start("count", keywords.CountBatchOptions, puzzles, options)
    kinds: dict[str, Kind] = {"count": "count", "exact": "flag", "timed_out": "flag"}
    return batch.table(batch.columns(asked, kinds))


def rate_many(puzzles: Puzzles, **options: Unpack[keywords.RateBatchOptions]) -> Table:
    """`rate` for each puzzle. The columns are the plain fields of `Rating`, and `error`."""
    kinds: dict[str, Kind] = {"status": "text", "se": "float", "ep": "float", "ed": "float"}
    kinds |= {"hardest": "text", "grade": "text", "effort": "int", "effort_calibrated": "flag"}
    if options.get("braids"):
        kinds |= {"b": "int", "te_depth": "int"}
    kinds["timed_out"] = "flag"
    batch, asked = _start("rate", keywords.RateBatchOptions, puzzles, options)
    return batch.table(batch.columns(asked, kinds))


def canon_many(puzzles: Puzzles, **options: Unpack[keywords.CanonBatchOptions]) -> Table:
    """`canon` for each puzzle. The columns are `canon`, `automorphisms` and `error`."""
    batch, asked = _start("canon", keywords.CanonBatchOptions, puzzles, options)
    return batch.table(batch.columns(asked, {"canon": "grid", "automorphisms": "int"}))


def shuffle_many(puzzles: Puzzles, **options: Unpack[keywords.ShuffleBatchOptions]) -> Table:
    """`shuffle` for each puzzle.

    The columns are `puzzle`, `status` and `solution` if asked for, `seed` and `error`.
    """
    kinds: dict[str, Kind] = {"puzzle": "grid"}
    if options.get("solutions"):
        kinds |= {"status": "text", "solution": "grid"}
    seed = options["seed"] = seed_of(options.get("seed"))
    batch, asked = _start("shuffle", keywords.ShuffleBatchOptions, puzzles, options)
    columns = batch.columns(asked, kinds)
    return batch.table({**columns, "seed": Values([seed] * batch.count, "unsigned")})


def explain_many(
    puzzles: Puzzles, **options: Unpack[keywords.ExplainBatchOptions]
) -> list[Explanation | BadInput]:
    """`explain` for each puzzle. A marked row is a `BadInput`."""
    return _reports(Explanation, *_start("explain", keywords.ExplainBatchOptions, puzzles, options))


def diagnose_many(
    puzzles: Puzzles, **options: Unpack[keywords.DiagnoseBatchOptions]
) -> list[Diagnosis | BadInput]:
    """`diagnose` for each puzzle. A marked row is a `BadInput`."""
    return _reports(Diagnosis, *_start("diagnose", keywords.DiagnoseBatchOptions, puzzles, options))


def _reports(report: type[R], batch: Batch, asked: Question) -> list[R | BadInput]:
    answers = zip(*batch.answer(asked, ["json", "text"]), strict=True)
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
    **options: Unpack[keywords.GenerateOptions],
) -> Table:
    """`n` new puzzles, no two of them equivalent. It warns if it has to return fewer.

    The columns are the fields of `Generated`, as lists. `definition` is there only if the puzzles
    have rules or a layout, as JSON that `Puzzle` and the batch functions read.
    """
    kinds = generated_kinds(options)
    lists, timed_out = made(
        list(kinds), n, seed_of(seed), start, threads_of(threads), time_limit, options
    )
    if len(lists[0]) < n:
        reason = "time ran out" if timed_out else "there seem to be no more that meet the options"
        warn([f"made {len(lists[0])} of {n} puzzles: {reason}"])
    return generated_table(kinds, lists)


def generated_kinds(options: keywords.GenerateOptions) -> dict[str, Kind]:
    kinds: dict[str, Kind] = {"puzzle": "grid", "solution": "grid", "clues": "int", "grade": "text"}
    kinds |= {"se": "float", "seed": "unsigned", "index": "unsigned"}
    if options.get("effort") is not None:
        kinds["effort"] = "int"
    if options.get("rules") or options.get("layout"):
        kinds["definition"] = "text"
    return kinds


def generated_table(kinds: dict[str, Kind], lists: list[list[Any]]) -> Table:
    columns: dict[str, Column] = {}
    for (name, kind), values in zip(kinds.items(), lists, strict=True):
        if name == "definition":
            values = [f'{{"version":1,"definition":{definition}}}' for definition in values]
        columns[name] = Values(values, kind)
    return Table(len(lists[0]), columns, Form("list"))
