"""Puzzles made to order."""

from collections.abc import Sequence
from typing import Any, Unpack

from . import _native
from ._keywords import GenerateOptions
from ._options import json_of, refuse_unknown, seed_of, whole
from ._reports import Generated
from ._workers import interruptible


def generate(
    *,
    seed: int | None = None,
    start: int = 0,
    timeout: float | None = None,
    **options: Unpack[GenerateOptions],
) -> Generated:
    """A new puzzle with one solution: the one with index `start` among those of the seed."""
    (json, text), timed_out = made(["json", "text"], 1, seed_of(seed), start, 1, timeout, options)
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
    options: GenerateOptions,
) -> tuple[list[list[Any]], bool]:
    """A list for each name, over at most `count` puzzles, and whether time ran out."""
    refuse_unknown(options, GenerateOptions)
    order, count = json_of({**options, "seed": seed, "start": start}), whole("n", count)
    return interruptible(
        lambda stop: _native.generate(order, count, threads, time_limit, names, stop)
    )
