"""The collections that a batch accepts."""

from __future__ import annotations

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._columns import SYMBOLS
from ._native import Stop
from ._puzzle import HoldsPuzzle


@dataclass(frozen=True)
class Form:
    """How the puzzles came, and so how the answers go back."""

    library: Literal["list", "numpy", "arrow", "pandas"]
    #: The shape of one puzzle in an array.
    shape: tuple[int, ...] | None = None
    #: The labels of a Series.
    index: Any = None


class Rows(ABC):
    #: Whether rows can be ordinary 9x9 puzzles.
    may_be_plain = True
    #: Whether `judge` gives symbols, and not digits.
    is_text = True

    def __init__(self, count: int, form: Form) -> None:
        self.count = count
        self.form = form

    @abstractmethod
    def items(self, rows: Sequence[int]) -> list[Any]:
        """Each of these rows as something that `Puzzle` might accept."""

    @abstractmethod
    def judge(self, block: range, solve: bool, stop: Stop) -> tuple[bytes, bytes]:
        """The fast path's codes and solutions. It skips all but ordinary 9x9 rows."""


class _List(Rows):
    def __init__(self, items: list[Any], form: Form) -> None:
        super().__init__(len(items), form)
        self._items = items

    def items(self, rows: Sequence[int]) -> list[Any]:
        return [self._items[row] for row in rows]

    def judge(self, block: range, solve: bool, stop: Stop) -> tuple[bytes, bytes]:
        return _native.judge_list(self._items, block.start, block.stop, solve, stop)


class _Digits(Rows):
    is_text = False
    _TO_SYMBOLS = bytes.maketrans(bytes(range(len(SYMBOLS))), SYMBOLS)

    def __init__(self, array: NDArray[Any]) -> None:
        shape = array.shape[1:]
        self._size = math.isqrt(math.prod(shape))
        if not 4 <= self._size <= 25 or shape not in [(self._size**2,), (self._size,) * 2]:
            raise ValueError(
                f"expected an array of a shape like (n, 81) or (n, 9, 9), not {array.shape}"
            )
        super().__init__(len(array), Form("numpy", shape))
        self._array = array
        self.may_be_plain = self._size == 9

    def _bytes(self, part: NDArray[Any]) -> bytes:
        """A number that no byte holds becomes 255, which is no digit either."""
        if part.dtype.itemsize == 1:
            return part.tobytes()
        with np.errstate(invalid="ignore"):
            small = part.astype(np.uint8)
        if part.dtype.kind == "f" or not 0 <= np.bitwise_or.reduce(part, axis=None) <= 255:
            np.putmask(small, small != part, 255)
        return small.tobytes()

    def items(self, rows: Sequence[int]) -> list[Any]:
        part, cells = self._array[np.asarray(rows)], self._size**2
        digits = self._bytes(part)
        fits = np.frombuffer(digits, np.uint8).reshape(-1, cells).max(axis=1) <= self._size
        text = digits.translate(self._TO_SYMBOLS).decode("latin-1")
        return [
            text[at * cells : (at + 1) * cells] if fit else part[at].reshape(self._size, -1)
            for at, fit in enumerate(fits.tolist())
        ]

    def judge(self, block: range, solve: bool, stop: Stop) -> tuple[bytes, bytes]:
        digits = self._bytes(self._array[block.start : block.stop])
        return _native.judge_bytes(digits, False, solve, stop)


class _ArrowStrings(Rows):
    def __init__(self, column: Any, form: Form) -> None:
        super().__init__(len(column), form)
        self._column = column

    def items(self, rows: Sequence[int]) -> list[Any]:
        # `take` on all the chunks would first join them.
        span = self._column.slice(rows[0], rows[-1] + 1 - rows[0])
        if len(span) > len(rows):
            return [self._column[row].as_py() for row in rows]
        items: list[Any] = span.to_pylist()
        return items

    def judge(self, block: range, solve: bool, stop: Stop) -> tuple[bytes, bytes]:
        chunks = self._column.slice(block.start, len(block)).chunks
        symbols = b"".join(self._symbols(chunk) for chunk in chunks if len(chunk))
        return _native.judge_bytes(symbols, True, solve, stop)

    @classmethod
    def _symbols(cls, chunk: Any) -> memoryview:
        """81 bytes for each row, which are no puzzle where the row has another length."""
        import pyarrow as pa

        _, offsets, data = chunk.buffers()
        width = np.int64 if chunk.type == pa.large_string() else np.int32
        count = chunk.offset + len(chunk) + 1
        ends: NDArray[Any] = np.frombuffer(offsets, width, count)[chunk.offset :]
        fits = ends[1:] - ends[:-1] == 81
        if chunk.null_count == 0 and fits.all():
            return memoryview(data)[ends[0] : ends[-1]]
        import pyarrow.compute as pc

        return cls._symbols(pc.if_else(fits, chunk, None).fill_null("?" * 81))


def rows_of(puzzles: Any) -> Rows:
    if isinstance(puzzles, list):
        return _List(puzzles, Form("list"))
    if isinstance(puzzles, str | bytes | HoldsPuzzle | Mapping):
        raise ValueError(
            f"expected a list, array or column of puzzles, not {type(puzzles).__name__}"
        )
    # A library that has not been imported cannot have made the value.
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(puzzles, pandas.Series):
        form = Form("pandas", index=puzzles.index)
        if isinstance(puzzles.array, pandas.arrays.ArrowExtensionArray):
            return _from_arrow(puzzles.array.__arrow_array__(), form)
        return _List(puzzles.tolist(), form)
    if hasattr(puzzles, "columns") and len(puzzles.columns) < 16:
        raise ValueError("this is a whole table: pass its column of puzzles")
    is_arrow = hasattr(puzzles, "__arrow_c_array__") or hasattr(puzzles, "__arrow_c_stream__")
    if is_arrow and not hasattr(puzzles, "columns"):
        return _from_arrow(puzzles, Form("arrow"))
    if hasattr(puzzles, "__array__"):
        array = np.asarray(np.ma.filled(puzzles, 0))
        if array.dtype.kind in "iuf":
            return _Digits(array)
        if array.ndim > 0:
            shape = array.shape[1:] if array.shape[1:] in [(81,), (9, 9)] else None
            return _List(array.tolist(), Form("numpy", shape))
    elif isinstance(puzzles, Iterable):
        return _List(list(puzzles), Form("list"))
    raise ValueError(f"expected a list, array or column of puzzles, not {type(puzzles).__name__}")


def _from_arrow(column: Any, form: Form) -> Rows:
    import pyarrow as pa

    if not isinstance(column, pa.ChunkedArray):
        is_array = hasattr(column, "__arrow_c_array__")
        column = pa.chunked_array([pa.array(column)] if is_array else column)
    if column.type == pa.string_view():
        column = column.cast(pa.large_string())
    if column.type in (pa.string(), pa.large_string()):
        return _ArrowStrings(column, form)
    return _List(column.to_pylist(), form)
