"""The rate of the batch functions against that of the command. See docs/python.md."""

import re
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from timing import ROOT, best_seconds, parser, puzzles

import ninefold

#: The command, the set, the number of puzzles, and the columns that the command prints.
JOBS = [
    ("unique", "easy36", 1_000_000, ["status"]),
    ("solve", "easy36", 1_000_000, ["status", "solution"]),
    ("solve", "easy36", 1_000_000, []),
    ("unique", "17clue", 500_000, ["status"]),
    ("solve", "17clue", 500_000, ["status", "solution"]),
    ("unique", "hardest1905_11plus", 40_000, ["status"]),
    ("count", "serg_counts", 10_000, ["count"]),
    ("rate", "controlled_bias", 1_000, ["se", "grade"]),
    ("canon", "17clue", 40_000, ["canon"]),
    ("explain", "controlled_bias", 100, []),
]


def forms(lines: list[str]) -> dict[str, Any]:
    symbols = np.frombuffer("".join(lines).replace(".", "0").encode(), np.uint8)
    digits = (symbols - ord("0")).reshape(-1, 9, 9)
    return {
        "list": lines,
        "uint8": digits,
        "int64": digits.astype(np.int64),
        "Arrow": pa.array(lines),
        "pandas": pd.Series(lines, dtype="string[pyarrow]"),
    }


def in_python(name: str, rows: Any, columns: list[str], threads: int | None) -> object:
    answers = getattr(ninefold, f"{name}_many")(rows, threads=threads)
    return answers, [answers[column] for column in columns]


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--command", type=Path, default=ROOT / "target" / "release" / "ninefold")
    options.add_argument("--threads", type=int)
    args = options.parse_args()
    names = list(forms([]))
    print(f"| Job | Command, per second | {' | '.join(names)} |\n|---|{'--:|' * (len(names) + 1)}")
    for name, source, count, columns in JOBS:
        title = f"`{name}`, {count:,} of {source}"
        if name == "solve" and not columns:
            title += ", no column read"
        if not re.search(args.only, title):
            continue
        lines = puzzles(args.data / f"{source}.txt", count)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "puzzles.txt")
            file.write_text("\n".join(lines) + "\n")
            words = [
                args.command,
                name,
                file,
                *(["--threads", f"{args.threads}"] * bool(args.threads)),
            ]
            quiet = subprocess.DEVNULL
            jobs: list[Callable[[], object]] = [
                partial(subprocess.run, words, stdout=quiet, stderr=quiet, check=True),
                *(
                    partial(in_python, name, rows, columns, args.threads)
                    for rows in forms(lines).values()
                ),
            ]
            command, *ours = best_seconds(args.rounds, jobs)
        shares = " | ".join(f"{command / seconds:.0%}" for seconds in ours)
        print(f"| {title} | {count / command:,.0f} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
