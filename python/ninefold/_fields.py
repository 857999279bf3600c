"""JSON objects whose fields are attributes."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from ._puzzle import Grid, HoldsPuzzle, Puzzle

#: Makes an attribute's value from the JSON's, given the object that it belongs to.
Convert = Callable[[Any, "Fields"], Any]


class Fields:
    """A JSON object. Each field is an attribute, and `fields["name"]` too."""

    def __init__(self, data: dict[str, Any], parent: Fields) -> None:
        self._data = data
        self._parent = parent

    @cached_property
    def _puzzle(self) -> Puzzle:
        """The puzzle whose shape and rules the grids in here have."""
        return self._parent._puzzle

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain JSON values."""
        copy: dict[str, Any] = json.loads(json.dumps(self._data))
        return copy

    def __getitem__(self, name: str) -> Any:
        if isinstance(getattr(type(self), name, None), _Field):
            return getattr(self, name)
        return _nested(self._data[name], self)

    # Python would otherwise iterate by asking for the fields 0, 1, 2.
    __iter__ = None

    def __contains__(self, name: str) -> bool:
        return name in self._data

    if not TYPE_CHECKING:
        # Unseen by type checkers, which would otherwise accept any misspelt name.
        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or name not in self._data:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            return self[name]

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._data})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._data == other._data

    def __hash__(self) -> int:
        return hash(json.dumps(self._data, sort_keys=True))

    def __repr__(self) -> str:
        def brief(value: object) -> str:
            text = repr(value)
            if isinstance(value, list | dict) and len(text) > 40:
                return f"[{len(value)} items]" if isinstance(value, list) else "{...}"
            return text

        shown = (f"{key}={brief(value)}" for key, value in self._data.items() if key != "version")
        return f"{type(self).__name__}({', '.join(shown)})"


class _Field:
    def __init__(self, convert: Convert | None, absent: object) -> None:
        self._convert = convert or _nested
        self._absent = absent

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, fields: Fields | None, owner: type) -> Any:
        if fields is None:
            return self
        value = fields._data.get(self._name, self._absent)
        if value is not None:
            value = self._convert(value, fields)
        fields.__dict__[self._name] = value
        return value


def field(convert: Convert | None = None, absent: object = None) -> Any:
    """Declares an attribute. `absent` stands in where the JSON leaves the field out."""
    return _Field(convert, absent)


def each(convert: Convert) -> Convert:
    return lambda values, fields: [convert(value, fields) for value in values]


def grid(line: str, fields: Fields) -> Grid:
    return Grid(line, fields._puzzle)


def definition(_: object, fields: Fields) -> Puzzle:
    return fields._puzzle


def decimal(digits: str, _: Fields) -> int:
    return int(digits)


def _nested(value: Any, parent: Fields) -> Any:
    if isinstance(value, dict):
        return Fields(value, parent)
    if isinstance(value, list):
        return [_nested(item, parent) for item in value]
    return value


class Report(Fields):
    """An answer. Its attributes are the fields of the command's JSON, and `str` is its text."""

    version: int = field()

    def __init__(self, json: str, text: str, puzzle: Puzzle | None = None) -> None:
        self._json = json
        self._text = text
        self._asked = puzzle

    @cached_property
    def _data(self) -> dict[str, Any]:  # type: ignore[override]
        data: dict[str, Any] = json.loads(self._json)
        return data

    @cached_property
    def _puzzle(self) -> Puzzle:
        if self._asked is None or "definition" in self._data:
            return Puzzle({"definition": self._data["definition"]})
        return self._asked

    def to_json(self) -> str:
        """One line, as `--json` prints it but for `source` and `line`."""
        return self._json

    def __str__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[type[Self], tuple[str, str, Puzzle | None]]:
        return type(self), (self._json, self._text, self._asked)


class BadInput(Report, HoldsPuzzle):
    """Stands in the place of a puzzle that could not be used, under `errors="mark"`."""

    error: str = field()

    @classmethod
    def _of(cls, error: str) -> Self:
        return cls(json.dumps({"version": 1, "error": error}), "error")

    def _to_puzzle(self) -> Puzzle:
        raise ValueError(self.error)

    def __bool__(self) -> bool:
        return False
