"""A local Dask cluster against one process on the same cores. See docs/cluster.md."""

import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pandas as pd
from distributed import Client, LocalCluster
from timing import best_seconds, parser, puzzles

import ninefold
import ninefold.dask

Job = Callable[[], object]

SPARSE = "1...........2...........3...4...........5...........6...7...........8............"


def over_files(name: str, lines: list[str], parts: int, folder: Path) -> list[Job]:
    """Both read Parquet, add the columns, and write Parquet."""
    source = Path(tempfile.mkdtemp(dir=folder))
    for part in range(parts):
        pd.DataFrame({"puzzle": lines[part::parts]}).to_parquet(source / f"{part}.parquet")
    # Only the cluster's module has explanations as a table, so one process runs it with threads.
    answered = getattr(ninefold.dask, name)(ninefold.dask.read(source))

    def write(scheduler: str) -> Job:
        options = {"scheduler": scheduler}
        return lambda: answered.to_parquet(folder / "out", overwrite=True, compute_kwargs=options)

    return [write("threads"), write("distributed")]


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--workers", type=int, default=2)
    args = options.parse_args()
    easy = puzzles(args.data / "easy36.txt", 1_000_000)
    mixed = puzzles(args.data / "controlled_bias.txt", 4000)
    started = time.perf_counter()
    with (
        tempfile.TemporaryDirectory() as name,
        LocalCluster(
            n_workers=args.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as local,
        Client(local),
    ):
        print(f"The cluster started in {time.perf_counter() - started:.1f} s.\n")
        folder, threads = Path(name), args.workers
        jobs: dict[str, list[Job]] = {
            "`unique`, 1,000,000 of easy36, 8 parts": over_files("unique", easy, 8, folder),
            "`rate`, 4,000 of controlled_bias, 8 parts": over_files("rate", mixed, 8, folder),
            "`explain`, 1,000 of those, 8 parts": over_files("explain", mixed[:1000], 8, folder),
            "`generate`, 8,000, 8 parts": [
                lambda: ninefold.generate_many(8000, seed=1, threads=threads).to_pandas(),
                lambda: ninefold.dask.generate(8000, seed=1).compute(),
            ],
            "`count`, 8 clues, 8 parts": [
                lambda: ninefold.count(SPARSE, threads=threads),
                lambda: ninefold.dask.count(SPARSE, parts=8).compute(),
            ],
        }
        print("| Job | One process | Cluster | Ratio |\n|---|--:|--:|--:|")
        for title, pair in jobs.items():
            if re.search(args.only, title):
                one, cluster = best_seconds(args.rounds, pair)
                print(
                    f"| {title} | {one:.2f} s | {cluster:.2f} s | {cluster / one:.2f} |", flush=True
                )


if __name__ == "__main__":
    main()
