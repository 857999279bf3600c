"""The columns of a batch's answer, each able to become a list, an array or a Series."""

from __future__ import annotations

from abc import ABC, abstractmethod
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native

if TYPE_CHECKING:
    import pandas as pd

#: A count is an int of any size, which Arrow, like JSON, holds as a decimal string.
Kind = Literal["text", "grid", "float", "int", "unsigned", "count", "flag"]

#: The compiled code gives a status as its place in this list.
STATUSES = ["unique", "multiple", "none", "unknown", "error"]
ERROR = STATUSES.index("error")

#: The symbol of each digit, from the blank on.
SYMBOLS = b".123456789ABCDEFGHIJKLMNOP"
_DIGITS = bytes.maketrans(SYMBOLS, bytes(range(len(SYMBOLS))))
_DIGITS_FROM_ZERO = bytes.maketrans(b".0123456789ABCDEF", bytes(range(17)))

_NUMPY_TYPES = {"float": "float64", "unsigned": "uint64", "flag": "bool"}
_ARROW_TYPES = {"float": "float64", "int": "int64", "unsigned": "uint64", "flag": "bool"}
_PANDAS_TYPES = {
    "float": "float64",
    "int": "Int64",
    "unsigned": "uint64",
    "flag": "boolean",
    "count": "object",
}


class Column(ABC):
    kind: Kind = "text"

    @abstractmethod
    def to_list(self) -> list[Any]: ...

    def to_numpy(self, shape: tuple[int, ...] | None) -> NDArray[Any]:
        """`shape` is that of one grid. Without it, a grid is flat."""
        values = self.to_list()
        if self.kind == "grid":
            return _digits(values, shape)
        return np.array(values, _NUMPY_TYPES.get(self.kind, "object"))

    def to_arrow(self) -> Any:
        import pyarrow as pa

        values = self.to_list()
        if self.kind == "count":
            values = [None if count is None else str(count) for count in values]
        return pa.array(values, _ARROW_TYPES.get(self.kind, "large_string"))

    def to_pandas(self) -> pd.Series[Any]:
        import pandas as pd

        return pd.Series(self.to_list(), dtype=_PANDAS_TYPES.get(self.kind, "string"))


def _digits(lines: list[str | None], shape: tuple[int, ...] | None) -> NDArray[np.uint8]:
    lengths = {len(line) for line in lines if line}
    if len(lengths) > 1:
        raise ValueError("grids of different sizes do not fit into one array")
    shape = shape or (lengths.pop() if lengths else 81,)
    blank = bytes(int(np.prod(shape)))
    digits = bytearray().join(
        line.encode().translate(_DIGITS_FROM_ZERO if "0" in line else _DIGITS) if line else blank
        for line in lines
    )
    return np.frombuffer(digits, np.uint8).reshape(len(lines), *shape)


class Values(Column):
    def __init__(self, values: list[Any], kind: Kind) -> None:
        self.values = values
        self.kind = kind

    def to_list(self) -> list[Any]:
        return self.values


class Messages(Column):
    """Text in few of many rows."""

    def __init__(self, rows: int, messages: dict[int, str]) -> None:
        self._rows = rows
        self._messages = messages

    def to_list(self) -> list[Any]:
        values: list[str | None] = [None] * self._rows
        for row, message in self._messages.items():
            values[row] = message
        return values


class Statuses(Column):
    def __init__(self, rows: int) -> None:
        self.codes = np.full(rows, ERROR, np.uint8)

    def set(self, rows: Any, statuses: list[str | None]) -> None:
        codes = {status: code for code, status in enumerate(STATUSES)}
        self.codes[rows] = [codes[status or "error"] for status in statuses]

    def to_list(self) -> list[Any]:
        return _native.pick(STATUSES, self.codes.tobytes())

    def to_numpy(self, shape: tuple[int, ...] | None) -> NDArray[Any]:
        return np.array(STATUSES, object).take(self.codes)

    def to_arrow(self) -> Any:
        import pyarrow as pa

        return pa.DictionaryArray.from_arrays(self.codes.view(np.int8), STATUSES)

    def to_pandas(self) -> pd.Series[Any]:
        import pandas as pd

        return pd.Series(pd.Categorical.from_codes(self.codes.view(np.int8), pd.Index(STATUSES)))


class Solutions(Column):
    """Digits or symbols side by side, which NumPy or Arrow can use without a copy.

    The fast path puts in its blocks, and then the rows that it skipped are set one by one.
    """

    kind: Kind = "grid"

    def __init__(self, rows: int, is_text: bool) -> None:
        self._cells = np.empty((rows, 81), np.uint8)
        self._zero = ord("0") if is_text else 0
        self._of_other_sizes: dict[int, str] = {}

    def put(self, block: range, solutions: bytes) -> None:
        self._cells[block.start : block.stop] = np.frombuffer(solutions, np.uint8).reshape(-1, 81)

    def set(self, row: int, line: str) -> None:
        if len(line) == 81:
            self._cells[row] = _digits([line], None)[0] + self._zero
        else:
            self._of_other_sizes[row] = line

    def _counted_from(self, zero: int) -> NDArray[np.uint8]:
        return (
            self._cells if zero == self._zero else self._cells + np.uint8((zero - self._zero) % 256)
        )

    def to_list(self) -> list[Any]:
        symbols, step = self._counted_from(ord("0")), 4096
        lines: list[str | None] = []
        for start in range(0, len(symbols), step):
            lines += _native.split_lines(symbols[start : start + step].tobytes())
        for row, line in self._of_other_sizes.items():
            lines[row] = line
        return lines

    def to_numpy(self, shape: tuple[int, ...] | None) -> NDArray[Any]:
        if self._of_other_sizes:
            return super().to_numpy(shape)
        return self._counted_from(0).reshape(-1, *(shape or (81,)))

    def to_arrow(self) -> Any:
        import pyarrow as pa

        if self._of_other_sizes:
            return super().to_arrow()
        symbols = self._counted_from(ord("0"))
        rows = len(symbols)
        found = np.packbits(symbols[:, 0] != ord("0"), bitorder="little")
        offsets = np.arange(0, 81 * rows + 1, 81, dtype=np.int64)
        buffers = [pa.py_buffer(part) for part in (found, offsets, symbols.ravel())]
        return pa.Array.from_buffers(pa.large_string(), rows, buffers)

    def to_pandas(self) -> pd.Series[Any]:
        import pandas as pd

        if find_spec("pyarrow") is None:
            return super().to_pandas()
        return pd.Series(self.to_arrow(), dtype="string")
