"""What the benchmarks share: their options, their puzzles and their clock."""

import argparse
import gc
import time
from collections.abc import Callable
from pathlib import Path

import ninefold

ROOT = Path(__file__).parents[2]


def parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "classic")
    parser.add_argument("--rounds", type=int, default=3, help="the best of this many counts")
    parser.add_argument("--only", default="", help="run only the jobs whose names match this")
    return parser


def puzzles(path: Path, count: int) -> list[str]:
    """The puzzles of a set, and then random equivalents of them until there are enough."""
    lines = [line[:81] for line in path.read_text().splitlines() if line[:1] not in ("", "#")]
    found = lines[:count]
    while len(found) < count:
        found += ninefold.shuffle_many(lines[: count - len(found)], seed=len(found)).puzzle
    return found


def best_seconds(rounds: int, jobs: list[Callable[[], object]]) -> list[float]:
    """The jobs take turns, so that a busy moment harms them alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            gc.collect()
            start = time.perf_counter()
            result = job()
            best[index] = min(best[index], time.perf_counter() - start)
            del result
    return best
