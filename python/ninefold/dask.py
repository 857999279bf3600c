"""Work for more than one machine, as Dask collections. It needs `pip install "ninefold[dask]"`.

Nothing runs until a result is computed or written. Every task depends on its arguments alone, so
Dask can repeat the tasks of a worker that it has lost.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from itertools import pairwise
from typing import Any, Unpack

try:
    import dask.dataframe as dd
    import pandas as pd
    from dask.delayed import Delayed, delayed
except ImportError as error:
    raise ImportError('ninefold.dask needs Dask: pip install "ninefold[dask]"') from error

from . import _many, _one
from ._columns import Kind
from ._generate import made
from ._keywords import ExplainBatchOptions, GenerateOptions
from ._native import VERSION
from ._options import Engine, names_of, whole
from ._puzzle import Puzzle, PuzzleLike
from ._table import Table

__all__ = ["count", "explain", "generate", "rate", "read", "solve", "unique"]


def read(path: str | os.PathLike[str], **options: Any) -> dd.DataFrame:
    """A collection of CSV or Parquet files: one file, a pattern with `*`, or a Parquet folder.

    All of a CSV is read as text, since a puzzle of digits would otherwise pass for a number.
    The options go to Dask's `read_csv` or `read_parquet`. Dask cuts a CSV at any line break, so one
    with line breaks inside quoted fields needs `blocksize=None`.
    """
    name = os.fspath(path)
    endings = os.path.basename(name).lower().split(".")[1:]
    frame: dd.DataFrame
    if "csv" in endings or "tsv" in endings:
        as_text = {"dtype": str, "keep_default_na": False, "sep": "\t" if "tsv" in endings else ","}
        frame = dd.read_csv(name, **(as_text | options))
    else:
        frame = dd.read_parquet(name, **options)
    return frame


def unique(
    frame: dd.DataFrame, column: str = "puzzle", *, prefix: str = "", **options: Any
) -> dd.DataFrame:
    """The frame with the columns of `unique_many`, which gets the options."""
    return _extend(frame, column, prefix, _many.unique_many, options)


def solve(
    frame: dd.DataFrame, column: str = "puzzle", *, prefix: str = "", **options: Any
) -> dd.DataFrame:
    """The frame with the columns of `solve_many`, which gets the options."""
    return _extend(frame, column, prefix, _many.solve_many, options)


def rate(
    frame: dd.DataFrame, column: str = "puzzle", *, prefix: str = "", **options: Any
) -> dd.DataFrame:
    """The frame with the columns of `rate_many`, which gets the options."""
    return _extend(frame, column, prefix, _many.rate_many, options)


def explain(
    frame: dd.DataFrame, column: str = "puzzle", *, prefix: str = "", **options: Any
) -> dd.DataFrame:
    """The frame with each explanation's `status`, `grade`, `complete`, `json`, `text` and `error`.

    The options are those of `explain_many`.
    """
    return _extend(frame, column, prefix, _explanations, options)


def _explanations(puzzles: pd.Series[Any], **options: Any) -> Table:
    kinds: dict[str, Kind] = {"status": "text", "grade": "text", "complete": "flag"}
    kinds |= {"json": "text", "text": "text"}
    batch, asked = _many._start("explain", ExplainBatchOptions, puzzles, options)
    return batch.table(batch.columns(asked, kinds))


def _extend(
    frame: dd.DataFrame,
    column: str,
    prefix: str,
    many: Callable[..., Table],
    options: dict[str, Any],
) -> dd.DataFrame:
    if column not in frame.columns:
        raise ValueError(f"there is no column {column!r}: choose from {list(frame.columns)}")
    # Dask runs a task on each core, and one bad row must not cost a whole run.
    options = {"threads": 1, "errors": "mark", **options}
    arguments = (column, prefix, many, options, VERSION)
    # On no rows, this finds the columns' types and any fault in the options.
    empty = _extend_part(frame._meta, *arguments)
    extended: dd.DataFrame = frame.map_partitions(_extend_part, *arguments, meta=empty)
    return extended


def _extend_part(
    part: pd.DataFrame,
    column: str,
    prefix: str,
    many: Callable[..., Table],
    options: dict[str, Any],
    version: str,
) -> pd.DataFrame:
    _require(version)
    answers = many(part[column], **options).to_pandas().add_prefix(prefix)
    if taken := [name for name in answers.columns if name in part.columns]:
        raise ValueError(
            f"the table already has the columns {taken}: pass a prefix for the new ones"
        )
    return part.assign(**{name: answers[name].array for name in answers.columns})


def generate(
    n: int, *, seed: int, parts: int | None = None, **options: Unpack[GenerateOptions]
) -> dd.DataFrame:
    """The seed's puzzles with the indices 0 to `n - 1`, in the columns of `generate_many`.

    They do not depend on `parts`, which by default makes parts of 1,000 puzzles. Unlike
    `generate_many`, this keeps a puzzle that is equivalent to an earlier one.
    """
    n, seed = whole("n", n), whole("seed", seed)
    parts = -(-n // 1000) if parts is None else whole("parts", parts, least=1)
    parts = max(1, min(parts, n))
    options["rules"] = names_of(options.get("rules") or [])
    spans = list(pairwise(n * number // parts for number in range(parts + 1)))
    arguments = {"seed": seed, "options": options, "version": VERSION}
    empty = _generate_part((0, 0), seed, options, VERSION)
    frame: dd.DataFrame = dd.from_map(_generate_part, spans, meta=empty, **arguments)
    return frame


def _generate_part(
    span: tuple[int, int], seed: int, options: GenerateOptions, version: str
) -> pd.DataFrame:
    _require(version)
    kinds, indices = _many.generated_kinds(options), range(*span)
    place = list(kinds).index("index")

    def rows(start: int, count: int) -> dict[int, tuple[Any, ...]]:
        lists, _ = made(list(kinds), count, seed, start, 1, None, options)
        return {row[place]: row for row in zip(*lists, strict=True)}

    found = rows(indices.start, len(indices))
    # A batch skips equivalents, and which those are would depend on where it starts.
    for index in indices:
        if index not in found:
            found |= rows(index, 1)
        if index not in found:
            raise ValueError("no puzzle seems to meet these options")
    lists = [[found[index][column] for index in indices] for column in range(len(kinds))]
    return _many.generated_table(kinds, lists).to_pandas().set_axis(indices)


def count(puzzle: PuzzleLike, *, parts: int = 64, engine: Engine = "auto") -> Delayed:
    """The exact number of solutions, as the sum of sub-counts. It computes to an int."""
    parts = whole("parts", parts, least=1, bits=32)
    asked = Puzzle(puzzle)
    _one.count(asked, limit=0, engine=engine)
    task = delayed(_count_part, pure=True)
    text = asked.to_json()
    counts = [task(text, (number + 1, parts), engine, VERSION) for number in range(parts)]
    total: Delayed = delayed(sum, pure=True)(counts)
    return total


def _count_part(puzzle: str, part: tuple[int, int], engine: Engine, version: str) -> int:
    _require(version)
    return _one.count(puzzle, part=part, engine=engine, threads=1).count


def _require(version: str) -> None:
    """Two versions may cut a count differently, or draw different puzzles from a seed."""
    if version != VERSION:
        raise RuntimeError(f"this worker has ninefold {VERSION}, but the client has {version}")
