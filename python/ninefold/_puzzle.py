"""Puzzles and grids, and the forms in which they are accepted."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias, Unpack

from . import _native
from ._options import DETECT, ReadOptions, reading_of, refuse_unknown

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Array(Protocol):
    def __array__(self) -> Any: ...


class HoldsPuzzle:
    """A value that can stand for a puzzle."""

    def _to_puzzle(self) -> Puzzle:
        raise NotImplementedError


#: Text in any format, nested lists, an array, a `Puzzle`, or a report that holds a new puzzle.
PuzzleLike: TypeAlias = str | bytes | Sequence[Any] | Mapping[str, Any] | Array | HoldsPuzzle


class Drawn:
    """A value that a notebook shows as a picture."""

    def to_svg(self) -> str:
        raise NotImplementedError

    def _repr_svg_(self) -> str:
        return self.to_svg()


class Puzzle(HoldsPuzzle, Drawn):
    """A puzzle with its rules, and a player's entries and marks if there are any.

    A string is the puzzle itself, never the name of a file: `read` opens files.
    """

    def __init__(
        self,
        source: PuzzleLike,
        *,
        entries: PuzzleLike | None = None,
        marks: PuzzleLike | None = None,
        **options: Unpack[ReadOptions],
    ) -> None:
        refuse_unknown(options, ReadOptions)
        record = record_of(source, reading_of(options))
        if entries is not None:
            record = record.with_entries(_text_of(entries))
        if marks is not None:
            record = record.with_marks(_text_of(marks))
        self._record = record

    @classmethod
    def _of(cls, record: _native.Record) -> Self:
        puzzle = cls.__new__(cls)
        puzzle._record = record
        return puzzle

    def _to_puzzle(self) -> Puzzle:
        return self

    @cached_property
    def _data(self) -> dict[str, Any]:
        data: dict[str, Any] = json.loads(self.to_json())
        return data

    def _with_givens(self, line: str) -> Puzzle:
        return Puzzle({"definition": {**self._data["definition"], "givens": line}})

    @property
    def size(self) -> int:
        """The number of different digits: 9 for an ordinary puzzle."""
        return self._record.size()

    @property
    def givens(self) -> Grid:
        return Grid(str(self), self)

    @property
    def rules(self) -> list[dict[str, Any]]:
        """The rules beyond rows, columns and boxes, as JSON has them."""
        rules: list[dict[str, Any]] = json.loads(self.to_json())["definition"]["rules"]
        return rules

    @property
    def about(self) -> dict[str, str]:
        """The `id`, `title`, `author`, `comment` and unchecked `solution` that its file states."""
        names = ("id", "title", "author", "comment", "solution")
        return {name: self._data[name] for name in names if self._data.get(name)}

    def to_json(self) -> str:
        """All that the puzzle holds. `Puzzle` and the command read it back."""
        return self._record.to_json()

    def to_svg(self) -> str:
        """A picture of the puzzle, with its rules and any entries and marks."""
        return self._record.to_svg("[]")

    def __str__(self) -> str:
        return self._record.line()

    def __repr__(self) -> str:
        rules = len(self._data["definition"]["rules"])
        return f"<Puzzle {self}{f' rules={rules}' if rules else ''}>"

    def _identity(self) -> str:
        return json.dumps([self._data["definition"], self._data["position"]])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.to_json(),)


class Grid(str, HoldsPuzzle, Drawn):
    """The cells of a puzzle or a solution as one line, with `.` for a blank.

    It is a string that remembers its puzzle's shape and rules.
    """

    _puzzle: Puzzle

    def __new__(cls, line: str, puzzle: Puzzle) -> Self:
        grid = super().__new__(cls, line)
        grid._puzzle = puzzle
        return grid

    def _to_puzzle(self) -> Puzzle:
        return self._puzzle._with_givens(self)

    @property
    def digits(self) -> list[int]:
        """A number for each cell in reading order, with 0 for a blank."""
        return list(self._to_puzzle()._record.digits())

    def to_list(self) -> list[list[int]]:
        """The digits, row by row."""
        digits, size = self.digits, self._puzzle.size
        if len(digits) != size * size:
            raise ValueError("the rows of a multi-grid have gaps: use `digits`")
        return [digits[start : start + size] for start in range(0, len(digits), size)]

    def to_numpy(self) -> NDArray[np.uint8]:
        """The digits as a square array."""
        import numpy as np

        return np.array(self.to_list(), dtype=np.uint8)

    def to_svg(self) -> str:
        """A picture, in which digits that were added to the puzzle's givens look entered."""
        givens = str(self._puzzle)
        if all(given in (".", cell) for given, cell in zip(givens, self, strict=True)):
            return Puzzle(self._puzzle.givens, entries=str(self)).to_svg()
        return self._to_puzzle().to_svg()

    def __reduce__(self) -> tuple[type[Self], tuple[str, Puzzle]]:
        return type(self), (str(self), self._puzzle)


def record_of(source: object, reading: _native.Reading = DETECT) -> _native.Record:
    if isinstance(source, HoldsPuzzle):
        record = source._to_puzzle()._record
        if reading.is_default:
            return record
        source = record.to_json()
    text = source if isinstance(source, bytes) else _text_of(source).encode(errors="replace")
    record = reading.one(text)
    warn(record.warnings())
    return record


def warn(messages: Iterable[str]) -> None:
    """Warns in the name of the first caller outside this package."""
    for message in messages:
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(message, stacklevel=level)


def _text_of(source: object) -> str:
    """Lists and arrays become JSON, so that they get the command's reader and its messages."""
    if isinstance(source, str):
        return source
    if isinstance(source, bytes):
        return source.decode()
    if isinstance(source, HoldsPuzzle):
        return source._to_puzzle().to_json()
    plain = _plain(source, depth=0)
    if isinstance(plain, list | dict):
        return json.dumps(plain)
    if plain is None:
        raise ValueError("the puzzle is missing")
    raise ValueError("the puzzle is a number, which loses its digits: read it as text (dtype=str)")


def _plain(value: Any, depth: int) -> Any:
    """The value in JSON's own types. NaN and pandas' NA count as None."""
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, float):
        return None if value != value else int(value) if value.is_integer() else value
    if depth > 16:
        raise ValueError("the lists are nested too deeply to be a puzzle")
    if isinstance(value, list | tuple):
        return [item if type(item) is int else _plain(item, depth + 1) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    if hasattr(value, "tolist"):
        return _plain(value.tolist(), depth + 1)
    if hasattr(value, "__array__"):
        return _plain(value.__array__(), depth + 1)
    if type(value).__name__ == "NAType":
        return None
    raise ValueError(f"expected text, lists or an array, not {type(value).__name__}")
