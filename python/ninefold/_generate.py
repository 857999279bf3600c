"""Puzzles made to order."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict, Unpack

from . import _native
from ._options import names_of, refuse_unknown, seed_of, whole
from ._reports import Generated
from ._workers import interruptible


class Wishes(TypedDict, total=False):
    """Which puzzles to make, as the flags of the same names say."""

    grade: str | None
    #: One Sudoku Explainer rating, or the least and the most, where None leaves an end open.
    se: float | tuple[float | None, float | None] | None
    needs: str | None
    clues: int | None
    fill: float | None
    minimal: bool
    symmetry: str
    pattern: str | None
    size: int
    layout: str | None
    rules: str | Iterable[str]
    #: False saves working out a grade that nothing asks for.
    graded: bool


def generate(
    *,
    seed: int | None = None,
    start: int = 0,
    timeout: float | None = None,
    **wishes: Unpack[Wishes],
) -> Generated:
    """A new puzzle with one solution: the one with index `start` among those of the seed."""
    (json, text), timed_out = made(["json", "text"], 1, seed_of(seed), start, 1, timeout, wishes)
    if timed_out:
        raise TimeoutError("time ran out before a puzzle was found")
    if not json:
        raise ValueError("no puzzle seems to meet these options")
    return Generated(json[0], text[0])


def made(
    names: Sequence[str],
    count: int,
    seed: int,
    start: int,
    threads: int,
    time_limit: float | None,
    wishes: Wishes,
) -> tuple[list[list[Any]], bool]:
    """A list for each name, over at most `count` puzzles, and whether time ran out."""
    refuse_unknown(wishes, Wishes)
    clues = wishes.get("clues")
    if clues is not None and wishes.get("fill") is not None:
        raise ValueError("clues cannot be used with fill")
    order = {
        **dict.fromkeys(Wishes.__annotations__),
        **wishes,
        "minimal": wishes.get("minimal", False),
        "symmetry": wishes.get("symmetry", "none"),
        "graded": wishes.get("graded", True),
        "clues": None if clues is None else whole("clues", clues),
        "size": whole("size", wishes.get("size", 9)),
        "se": _range(wishes.get("se")),
        "rules": ",".join(names_of(wishes.get("rules") or [])),
        "count": whole("n", count),
        "seed": seed,
        "start": whole("start", start),
        "threads": threads,
        "time_limit": time_limit,
    }
    return interruptible(lambda stop: _native.generate(order, names, stop))


def _range(se: float | Sequence[float | None] | None) -> tuple[float, float] | None:
    if se is None:
        return None
    if isinstance(se, str):
        raise ValueError(f"se is a number or a pair such as (7, 8), not {se!r}")
    least, most = se if isinstance(se, Sequence) else (se, se)
    return 0 if least is None else least, math.inf if most is None else most
