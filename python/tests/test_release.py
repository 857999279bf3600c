"""The released names and parameters are all still there.

Run as a script with a release on the path, this writes its record.
"""

import inspect
import json
import typing
from pathlib import Path

import ninefold
import ninefold.dask

RECORD = Path(__file__).parents[2] / "tests/release/0.1.0/python.json"


def parameters(function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind == parameter.VAR_KEYWORD:
            annotation = parameter.annotation
            if isinstance(annotation, str):
                annotation = eval(annotation, function.__globals__)
            for options in typing.get_args(annotation):
                yield from (f"{name}=" for name in options.__annotations__)
        elif parameter.kind == parameter.KEYWORD_ONLY:
            yield parameter.name + "=" * (parameter.default is not parameter.empty)
        else:
            yield f"{place}: {parameter.name}"


def described(name, value):
    yield name
    if inspect.isfunction(value):
        yield from (f"{name}({parameter})" for parameter in parameters(value))
    elif inspect.isclass(value):
        for member in dir(value):
            is_inherited = any(hasattr(base, member) for base in (int, str, Exception))
            if not member.startswith("_") and not is_inherited:
                yield from described(f"{name}.{member}", getattr(value, member))
        if value is ninefold.Puzzle:
            yield from described(f"{name}.__init__", value.__init__)


def surface():
    return [
        line
        for module in (ninefold, ninefold.dask)
        for name in module.__all__
        for line in described(f"{module.__name__}.{name}", getattr(module, name))
    ]


def test_every_released_name_is_there():
    released = json.loads(RECORD.read_text())
    assert "ninefold.explain(assume_unique=)" in released
    assert sorted(set(released) - set(surface())) == []


if __name__ == "__main__":
    print(json.dumps(surface(), indent=0))
