"""What the reports do beside holding fields. `_reports` derives each class from its namesake here.

A field that is declared here is left out there.
"""

from __future__ import annotations

import base64
import html
import json
from typing import Self

from ._fields import Fields, Report, each, field, grid
from ._puzzle import Drawn, Grid, HoldsPuzzle, Puzzle


def _game(fields: Fields) -> Puzzle:
    """The puzzle with the position that the steps of `fields` start from."""
    return Puzzle({**fields._puzzle._data, "position": fields._data["position"]})


class Step(Fields, Drawn):
    def __init__(self, parent: Fields, index: int) -> None:
        super().__init__(parent._data["steps"][index], parent)
        self._index = index

    def to_svg(self) -> str:
        """A picture of the step on the candidates before it, with its reasoning."""
        owner = self._parent._data
        first = self._index if owner.get("alternatives") else 0
        steps = owner["steps"][first : self._index + 1]
        return _game(self._parent)._record.to_svg(json.dumps(steps))

    def __str__(self) -> str:
        lines = ("  " * (line.depth + 1) + line.text for line in self["lines"])
        return "\n".join([self["text"], *lines])

    def __repr__(self) -> str:
        return f"<Step {self['technique']}: {self['text']}>"


class _Reasoned(Report):
    def _repr_html_(self) -> str:
        # As an image, the picture and the notebook cannot change each other's styles.
        svg = base64.b64encode(self._illustration().to_svg().encode()).decode()
        picture = f'<img alt="The grid" src="data:image/svg+xml;base64,{svg}">'
        return f"{picture}<pre>{html.escape(str(self))}</pre>"

    def _illustration(self) -> Drawn:
        return _game(self)


class Uniqueness(Report):
    def __bool__(self) -> bool:
        return bool(self["status"] == "unique")


class Solved(Report):
    def __bool__(self) -> bool:
        return self["solution"] is not None

    def _repr_svg_(self) -> str | None:
        """Any other status is news that a picture would hide."""
        return self["solution"].to_svg() if self["status"] == "unique" else None


class Count(Report, int):
    def __new__(cls, json: str, text: str, puzzle: Puzzle | None = None) -> Self:
        return int.__new__(cls, text.removesuffix("+"))

    __eq__ = int.__eq__
    __hash__ = int.__hash__

    def __repr__(self) -> str:
        return str(self)


class Explanation(_Reasoned):
    pass


class Alternatives(_Reasoned):
    pass


class Why(_Reasoned):
    pass


class Hint(_Reasoned):
    def _illustration(self) -> Drawn:
        shows_step = self["kind"] == "step" and self["steps"]
        return self["steps"][0] if shows_step else _game(self)


class Diagnosis(_Reasoned):
    solutions: list[Grid] = field(each(grid), absent=[])
    # Where these belong to another status they are None: empty or false would be an answer.
    conflict: list[list[int]] | None = field()
    conflict_rules: list[int] | None = field()
    exact: bool | None = field()
    swap: list[list[int]] | None = field()
    swap_smallest: bool | None = field()
    open_cells: list[list[int]] | None = field()
    additions_proved: bool | None = field()
    redundant: list[list[int]] | None = field()
    redundant_rules: list[int] | None = field()
    minimal: bool | None = field()


class Verification(Report):
    def __bool__(self) -> bool:
        return bool(self["valid"])


class Canonical(Report, HoldsPuzzle):
    def _to_puzzle(self) -> Puzzle:
        canon: Grid = self["canon"]
        return canon._to_puzzle()


class Shuffled(Report, HoldsPuzzle):
    def _to_puzzle(self) -> Puzzle:
        givens: Grid = self["puzzle"]
        return givens._to_puzzle()


class Generated(Report, HoldsPuzzle):
    def _to_puzzle(self) -> Puzzle:
        return self._puzzle

    def _repr_svg_(self) -> str:
        return self._puzzle.to_svg()
