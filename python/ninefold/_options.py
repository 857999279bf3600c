"""Options that several functions share, and their checks."""

import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from . import _native

Engine = Literal["auto", "dlx", "sat"]
Errors = Literal["raise", "mark"]

#: The time limit, in seconds, of the questions for which a person waits.
PATIENCE = 60.0


class ReadOptions(TypedDict, total=False):
    """What the text of a puzzle leaves open."""

    format: str | None
    layout: str | None
    rules: str | Iterable[str] | None
    regions: str | None


class BatchOptions(ReadOptions, total=False):
    errors: Errors
    threads: int | None


class ExplainOptions(TypedDict, total=False):
    techniques: str | Iterable[str] | None
    assume_unique: bool
    full: bool
    order: Literal["crook", "easiest"] | None
    timeout: float | None


class ExplainBatchOptions(ExplainOptions, BatchOptions, total=False):
    pass


def refuse_unknown(options: Mapping[str, object], known: type) -> None:
    """Raises what Python would for a function that lists its keywords."""
    for name in options:
        if name not in known.__annotations__:
            raise TypeError(f"unexpected keyword argument {name!r}")


def whole(name: str, value: int, least: int = 0, bits: int = 64) -> int:
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} must be from {least} to {(1 << bits) - 1}, not {number}")
    return number


def limit_of(limit: int | None) -> int | None:
    return None if limit is None else whole("limit", limit)


def seed_of(seed: int | None) -> int:
    """A new seed is short enough to type again."""
    return int.from_bytes(os.urandom(4)) if seed is None else whole("seed", seed)


_CORES = _native.cores()


def threads_of(threads: int | None) -> int:
    # More threads than any machine has cores would only use up memory.
    return _CORES if threads is None else min(whole("threads", threads, least=1), 1024)


def marks_errors(errors: str) -> bool:
    if errors not in ("raise", "mark"):
        raise ValueError(f"invalid value {errors!r} for errors [possible values: raise, mark]")
    return errors == "mark"


def names_of(names: str | Iterable[str]) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names)


DETECT = _native.Reading(None, None, [], None)


def reading_of(options: ReadOptions) -> _native.Reading:
    if not options:
        return DETECT
    rules = names_of(options.get("rules") or [])
    return _native.Reading(
        options.get("format"), options.get("layout"), rules, options.get("regions")
    )


def explaining(options: ExplainOptions, known: type = ExplainOptions) -> dict[str, Any]:
    """The options with their defaults filled in."""
    refuse_unknown(options, known)
    techniques = options.get("techniques")
    return {
        "techniques": None if techniques is None else ",".join(names_of(techniques)),
        "assume_unique": options.get("assume_unique", False),
        "full": options.get("full", False),
        "order": options.get("order"),
        "timeout": options.get("timeout", PATIENCE),
    }
