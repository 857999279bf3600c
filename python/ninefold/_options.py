"""Options that several functions share, and their checks."""

import json
import math
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from . import _native

Engine = Literal["auto", "dlx", "sat"]
Errors = Literal["raise", "mark"]


class ReadOptions(TypedDict, total=False):
    """What the text of a puzzle leaves open."""

    format: str | None
    layout: str | None
    rules: str | Iterable[str] | None
    regions: str | None


class BatchOptions(ReadOptions, total=False):
    errors: Errors
    threads: int | None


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


def _plain(value: Any) -> Any:
    """NumPy's numbers, any iterable and an open end, as JSON can hold them."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [_plain(item) for item in value]
    return None if value in (math.inf, -math.inf) else value


def json_of(options: Mapping[str, object]) -> str:
    return json.dumps({name: _plain(value) for name, value in options.items()}, allow_nan=False)


def question(
    job: str, known: type, options: Mapping[str, Any], threads: int = 1, **fixed: object
) -> _native.Question:
    """A job of the library. Of the `known` options, those of a batch are not its own."""
    refuse_unknown(options, known)
    own = {name: options[name] for name in options.keys() - BatchOptions.__annotations__.keys()}
    timeout = own.pop("timeout", None)
    if timeout is None and "timeout" in options:
        timeout = math.inf
    return _native.Question(job, json_of(own | fixed), threads, timeout)
