"""The reports, with the types of their fields. The manual says what each field means."""

from __future__ import annotations

import base64
import html
import json
from typing import Any, Literal, Self, TypeAlias

from ._fields import Fields, Report, each, field, grid
from ._puzzle import Drawn, Grid, HoldsPuzzle, Puzzle

Status: TypeAlias = Literal["unique", "multiple", "none", "unknown"]
#: `[row, column]`, from 1.
Cell: TypeAlias = list[int]
#: `[row, column, digit]`, from 1.
Candidate: TypeAlias = list[int]
#: An object within a report, as `Fields`, whose own fields have no declared types.
Object: TypeAlias = Any


class Step(Fields, Drawn):
    """One deduction. `str` is its text."""

    technique: str = field()
    family: str = field()
    name: str = field()
    text: str = field()
    place: list[Candidate] = field()
    remove: list[Candidate] = field()
    because: list[str] = field()
    assumes_unique: bool = field()
    contradiction: bool = field(absent=False)
    lines: list[Object] = field(absent=[])
    notation: str | None = field()
    pattern: Object = field()
    proof: list[Object] = field()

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
        lines = ("  " * (line.depth + 1) + line.text for line in self.lines)
        return "\n".join([self.text, *lines])

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"


def _game(fields: Fields) -> Puzzle:
    """The puzzle with the position that the steps of `fields` start from."""
    return Puzzle({**fields._puzzle._data, "position": fields._data["position"]})


def _steps(steps: list[Any], parent: Fields) -> list[Step]:
    return [Step(parent, index) for index in range(len(steps))]


class _OnPuzzle(Report):
    puzzle: Grid = field(grid)


class _Judged(_OnPuzzle):
    status: Status = field()


class _Defined(_OnPuzzle):
    definition: Puzzle = field(lambda _, report: report._puzzle)


class _Reasoned(_Judged, _Defined):
    steps: list[Step] = field(_steps, absent=[])
    complete: bool = field()
    position: Object | None = field()

    def _repr_html_(self) -> str:
        # As an image, the picture and the notebook cannot change each other's styles.
        svg = base64.b64encode(self._illustration().to_svg().encode()).decode()
        picture = f'<img alt="The grid" src="data:image/svg+xml;base64,{svg}">'
        return f"{picture}<pre>{html.escape(str(self))}</pre>"

    def _illustration(self) -> Drawn:
        return _game(self)


class Uniqueness(_Judged):
    """The answer of `unique`. It is true if there is exactly one solution."""

    def __bool__(self) -> bool:
        return self.status == "unique"


class Solved(_Judged):
    """The answer of `solve`. It is true if it holds a solution."""

    solution: Grid | None = field(grid)

    def __bool__(self) -> bool:
        return self.solution is not None

    def _repr_svg_(self) -> str | None:
        """Any other status is news that a picture would hide."""
        return self.solution.to_svg() if self.solution and self.status == "unique" else None


class Solutions(_OnPuzzle):
    """The answer of `solve_all`."""

    solutions: list[Grid] = field(each(grid))
    exact: bool = field()
    timed_out: bool = field()


class Count(_OnPuzzle, int):
    """The answer of `count`: an int, which is only a lower bound unless it is `exact`."""

    count: int = field(lambda digits, _: int(digits))
    exact: bool = field()
    timed_out: bool = field()
    part: Object | None = field()

    def __new__(cls, json: str, text: str, puzzle: Puzzle | None = None) -> Self:
        return int.__new__(cls, text.removesuffix("+"))

    __eq__ = int.__eq__
    __hash__ = int.__hash__

    def __repr__(self) -> str:
        return str(self)


class Explanation(_Reasoned):
    """The answer of `explain`."""

    grade: str | None = field()
    key_steps: list[int] = field()
    solution: Grid | None = field(grid)
    timed_out: bool = field()


class Refutation(Fields):
    """Why one of a player's mistakes is wrong."""

    mistake: Object = field()
    position: Object = field()
    steps: list[Step] = field(_steps)


class Hint(_Reasoned):
    """The answer of `hint`."""

    level: int = field()
    kind: str = field()
    text: str = field()
    look: list[Object] = field()
    technique: str | None = field()
    pattern: Object | None = field()
    mistake_count: int | None = field()
    mistake_cells: list[Cell] = field(absent=[])
    mistakes: Object | None = field()
    reasons: list[Refutation] = field(each(Refutation), absent=[])
    timed_out: bool = field()

    def _illustration(self) -> Drawn:
        return self.steps[0] if self.kind == "step" and self.steps else _game(self)


class Alternatives(_Reasoned):
    """The answer of `alternatives`. Each step starts from the same position."""

    alternatives: bool = field()


class Why(_Reasoned):
    """The answer of `why`."""

    claim: str = field()
    answer: Literal["yes", "no", "undecided"] = field()
    solution: Grid | None = field(grid)
    solutions: list[Grid] = field(each(grid), absent=[])
    mistake: bool = field()
    timed_out: bool = field()


class Repair(Fields):
    """A change to the givens that leaves exactly one solution."""

    kind: str = field()
    remove: list[Candidate] = field()
    add: list[Candidate] = field()
    text: str = field()
    puzzle: Grid = field(grid)
    symmetry: str = field()


class Diagnosis(_Reasoned):
    """The answer of `diagnose`. The fields that belong to another status are None or empty."""

    symmetry: str = field()
    repairs: list[Repair] = field(each(Repair))
    amendments: list[Object] = field(absent=[])
    repairs_complete: bool = field()
    mistakes: Object | None = field()

    conflict: list[Candidate] | None = field()
    conflict_rules: list[int] | None = field()

    count: int | None = field(lambda digits, _: int(digits))
    exact: bool | None = field()
    solutions: list[Grid] = field(each(grid), absent=[])
    swap: list[Cell] | None = field()
    swap_text: str | None = field()
    swap_smallest: bool | None = field()
    open_cells: list[Cell] | None = field()
    common: Grid | None = field(grid)
    least_additions: int | None = field()
    additions_proved: bool | None = field()

    redundant: list[Candidate] | None = field()
    redundant_rules: list[int] | None = field()
    minimal: bool | None = field()


class Minimized(_Judged, _Defined):
    """The answer of `minimize`."""

    minimized: Grid | None = field(grid)
    removed: list[Candidate] = field()
    symmetry: str = field()
    complete: bool = field()


class Rating(_Judged):
    """The answer of `rate`."""

    se: float | None = field()
    ep: float | None = field()
    ed: float | None = field()
    hardest: str | None = field()
    grade: str | None = field()
    b: int | None = field()
    te_depth: int | None = field()
    timed_out: bool = field()


class Views(_OnPuzzle):
    """The answer of `views`."""

    rc: list[list[list[int]]] = field()
    rn: list[list[list[int]]] = field()
    cn: list[list[list[int]]] = field()
    bn: list[list[list[int]]] = field()


class Verification(Report):
    """The answer of `verify`. It is true if the report is valid."""

    valid: bool = field()
    complete: bool = field()
    assumes_unique: bool = field()
    step: int | None = field()
    reason: str | None = field()

    def __bool__(self) -> bool:
        return self.valid


class Canonical(_OnPuzzle, HoldsPuzzle):
    """The answer of `canon`. It can stand for the canonical puzzle."""

    canon: Grid = field(grid)
    automorphisms: int = field()

    def _to_puzzle(self) -> Puzzle:
        return self.canon._to_puzzle()


class Shuffled(_OnPuzzle, HoldsPuzzle):
    """The answer of `shuffle`. It can stand for the new puzzle."""

    status: Status | None = field()
    solution: Grid | None = field(grid)
    seed: int = field()

    def _to_puzzle(self) -> Puzzle:
        return self.puzzle._to_puzzle()


class Generated(_Defined, HoldsPuzzle):
    """The answer of `generate`. It can stand for the new puzzle."""

    solution: Grid = field(grid)
    clues: int = field()
    grade: str | None = field()
    se: float | None = field()
    seed: int = field()
    index: int = field()

    def _to_puzzle(self) -> Puzzle:
        return self.definition

    def _repr_svg_(self) -> str:
        return self.definition.to_svg()
