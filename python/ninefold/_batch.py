"""Asks one question of every row."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _native
from ._columns import ERROR, Column, Kind, Messages, Solutions, Statuses, Values
from ._native import Question, Stop
from ._options import BatchOptions, marks_errors, reading_of, refuse_unknown, threads_of
from ._puzzle import record_of, warn
from ._rows import rows_of
from ._table import Table
from ._workers import spread


class Batch:
    def __init__(self, puzzles: Any, options: BatchOptions, known: type = BatchOptions) -> None:
        refuse_unknown(options, known)
        self.threads = threads_of(options.get("threads"))
        self._mark = marks_errors(options.get("errors", "raise"))
        self._reading = reading_of(options)
        self._rows = rows_of(puzzles)
        self.count = self._rows.count
        self.errors: dict[int, str] = {}

    def answer(
        self, question: Question, names: Sequence[str], rows: Sequence[int] | None = None
    ) -> list[list[Any]]:
        """A list for each name, over all rows or some."""
        chosen = range(self.count) if rows is None else rows
        columns: list[list[Any]] = [[None] * len(chosen) for _ in names]
        warnings: list[tuple[int, str]] = []

        def work(block: range, stop: Stop) -> None:
            own = chosen[block.start : block.stop]
            items = self._rows.items(own)
            parts, errors, remarks = _native.answer_block(
                question, items, self._convert, self._reading, names, self._mark, stop
            )
            for at, message in errors:
                if not self._mark:
                    raise ValueError(_placed(own[at], message))
                self.errors[own[at]] = message
            warnings.extend((own[at], remark) for at, remark in remarks)
            for column, part in zip(columns, parts, strict=True):
                column[block.start : block.start + len(part)] = part

        spread(len(chosen), work, self.threads)
        warn(_placed(row, remark) for row, remark in sorted(warnings))
        return columns

    def _convert(self, item: object) -> _native.Record | str:
        try:
            return record_of(item, self._reading)
        except ValueError as error:
            # A list's JSON is all on one line, which says nothing.
            return str(error).removeprefix("line 1: ")

    def columns(self, question: Question, kinds: Mapping[str, Kind]) -> dict[str, Column]:
        columns: dict[str, Column] = {}
        for name, values in zip(kinds, self.answer(question, list(kinds)), strict=True):
            if name == "status":
                columns[name] = statuses = Statuses(self.count)
                statuses.set(slice(None), values)
            elif kinds[name] == "count":
                columns[name] = Values([digits and int(digits) for digits in values], "count")
            else:
                columns[name] = Values(values, kinds[name])
        return columns

    def verdicts(self, question: Question, engine: str, solve: bool) -> dict[str, Column]:
        """Ordinary 9x9 rows take the fast path, and then `question` is asked of the others."""
        kinds: dict[str, Kind] = {"status": "text"}
        if solve:
            kinds["solution"] = "grid"
        if engine != "auto" or not self._reading.is_default or not self._rows.may_be_plain:
            return self.columns(question, kinds)
        statuses = Statuses(self.count)
        solutions = Solutions(self.count, self._rows.is_text) if solve else None

        def work(block: range, stop: Stop) -> None:
            codes, found = self._rows.judge(block, solve, stop)
            statuses.codes.data[block.start : block.stop] = codes
            if solutions:
                solutions.put(block, found)

        spread(self.count, work, self.threads, smallest=128, largest=8192)
        skipped = np.flatnonzero(statuses.codes == ERROR).tolist()
        late = self.answer(question, list(kinds), skipped)
        statuses.set(skipped, late[0])
        if not solutions:
            return {"status": statuses}
        for row, line in zip(skipped, late[1], strict=True):
            if line:
                solutions.set(row, line)
        return {"status": statuses, "solution": solutions}

    def table(self, columns: dict[str, Column]) -> Table:
        errors = Messages(self.count, self.errors)
        return Table(self.count, {**columns, "error": errors}, self._rows.form)


def _placed(row: int, message: str) -> str:
    return f"the puzzle at index {row}: {message}"
