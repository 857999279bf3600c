"""Puzzles, and the command as the source of right answers."""

import json
import os
import subprocess
import sys
from pathlib import Path

import ninefold

PUZZLES = Path(__file__).parents[2] / "puzzles"
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(ninefold.__file__).parents[1])}


def example(name):
    return str(next(ninefold.read(PUZZLES / f"{name}.txt")))


EASY = example("forced-only")
MEDIUM = example("shortz-301")
HARDEST = example("inkala-2012")
NONE = example("broken-typo")
MULTIPLE = example("broken-missing-given")
SMALL = "1.....2..3.....4"
#: The solutions of the empty 16x16 will never all be counted.
ENDLESS = "." * 256


def python(*arguments, **options):
    pipe = subprocess.PIPE
    streams = {"stdin": pipe, "stdout": pipe, "stderr": pipe}
    return subprocess.Popen(
        [sys.executable, *arguments], env=ENVIRONMENT, text=True, **streams, **options
    )


def command(*arguments, stdin=""):
    process = python("-m", "ninefold", *arguments)
    stdout, stderr = process.communicate(stdin, timeout=60)
    return subprocess.CompletedProcess(arguments, process.returncode, stdout, stderr)


def command_json(*arguments, stdin=""):
    reports = map(json.loads, command(*arguments, "--json", stdin=stdin).stdout.splitlines())
    return [
        {key: value for key, value in report.items() if key not in ("source", "line")}
        for report in reports
    ]


def digits(line):
    return [0 if symbol == "." else int(symbol, 26) for symbol in line]


def rows(line):
    size = round(len(line) ** 0.5)
    return [digits(line[start : start + size]) for start in range(0, len(line), size)]


def collection(count):
    """Different puzzles of each status."""
    sources = [EASY, MEDIUM, NONE, MULTIPLE]
    return [str(ninefold.shuffle(sources[seed % 4], seed=seed)) for seed in range(count)]
