"""The answer of a batch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from ._columns import Column
from ._rows import Form

if TYPE_CHECKING:
    import pandas as pd


class Table:
    """A row for each puzzle, in order, with fields of the reports as columns.

    A column is an attribute, and `table["name"]` too. It has the form that the puzzles had: a
    list, a NumPy array, an Arrow array, or a Series with the same index.
    """

    def __init__(self, rows: int, columns: dict[str, Column], form: Form) -> None:
        self._rows = rows
        self._columns = columns
        self._form = form
        self._made: dict[str, Any] = {}

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return list(self._columns)

    def __len__(self) -> int:
        return self._rows

    def __getitem__(self, name: str) -> Any:
        if name not in self._columns:
            raise KeyError(f"{name!r} is none of the columns {self.columns}")
        if name not in self._made:
            self._made[name] = self._make(name)
        return self._made[name]

    def _make(self, name: str) -> Any:
        column = self._columns[name]
        match self._form.library:
            case "list":
                return column.to_list()
            case "numpy":
                return column.to_numpy(self._form.shape)
            case "arrow":
                return column.to_arrow()
            case "pandas":
                return column.to_pandas().set_axis(self._form.index).rename(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._columns:
            raise AttributeError(f"Table has no column {name!r}")
        return self[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._columns]

    def to_dict(self) -> dict[str, list[Any]]:
        """Each column as a list."""
        return {name: column.to_list() for name, column in self._columns.items()}

    def to_numpy(self) -> dict[str, NDArray[Any]]:
        """Each column as an array. Grids are digits, and all 0 where there is none."""
        return {name: column.to_numpy(self._form.shape) for name, column in self._columns.items()}

    def to_arrow(self) -> Any:
        """A `pyarrow.Table`."""
        import pyarrow as pa

        return pa.table({name: column.to_arrow() for name, column in self._columns.items()})

    def to_pandas(self) -> pd.DataFrame:
        """A `DataFrame`, with the index of the puzzles if they were a Series."""
        import pandas as pd

        frame = pd.DataFrame({name: column.to_pandas() for name, column in self._columns.items()})
        return frame if self._form.index is None else frame.set_axis(self._form.index)

    def __repr__(self) -> str:
        return f"<Table of {self._rows} rows: {', '.join(self._columns)}>"
