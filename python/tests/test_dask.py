"""A real cluster of worker processes gives one machine's answers, also when it loses a worker."""

import os
import time

import dask
import pandas as pd
import psutil
import pytest
from distributed import Client, LocalCluster, WorkerPlugin
from helpers import EASY, collection

import ninefold
import ninefold.dask

PARTS = 12
LINES = [line.replace(".", "0") for line in collection(240)]
LINES[100] = EASY[1:]
TABLE = pd.DataFrame({"id": [f"{row:04}" for row in range(len(LINES))], "quiz": LINES})
SPARSE = ".....6....59.....82....8....45........3........6..3.54...325..6.................."


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    settings = {
        # A busy machine is slow to replace a killed worker.
        "distributed.deploy.lost-worker-timeout": "10m",
        # Tasks must stay with the worker that is to be killed.
        "distributed.scheduler.work-stealing": False,
    }
    with (
        dask.config.set(settings),
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **options) as cluster,
        Client(cluster) as client,
    ):
        assert len({os.getpid(), *client.run(os.getpid).values()}) == 3
        yield client


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("collection")
    (folder / "parquet").mkdir()
    size = len(TABLE) // PARTS
    for number in range(PARTS):
        part = TABLE[number * size : (number + 1) * size]
        part.to_csv(folder / f"{number:02}.csv", index=False)
        part.to_parquet(folder / "parquet" / f"{number:02}.parquet", index=False)
    return folder


def columns(frame):
    return frame.astype(object).where(frame.notna(), None).to_dict("list")


def on_one_machine(name, **options):
    answers = getattr(ninefold, f"{name}_many")(LINES, errors="mark", **options)
    return TABLE.to_dict("list") | answers.to_dict()


@pytest.mark.parametrize("source", ["*.csv", "parquet"])
@pytest.mark.parametrize(
    ("name", "options"), [("unique", {}), ("solve", {}), ("rate", {"braids": True})]
)
def test_a_collection_gets_one_machines_answers(client, folder, source, name, options):
    frame = ninefold.dask.read(folder / source)
    assert frame.npartitions > 1
    answered = getattr(ninefold.dask, name)(frame, "quiz", **options)
    computed = answered.compute()
    assert columns(computed) == on_one_machine(name, **options)
    assert computed.status.iloc[100] == "error"
    assert computed.dtypes.to_dict() == answered.dtypes.to_dict()


def test_explanations_can_be_written_to_parquet_and_verified(client, folder, tmp_path):
    frame = ninefold.dask.read(folder / "*.csv").partitions[4:6]
    ninefold.dask.explain(frame, "quiz", order="easiest").to_parquet(tmp_path)
    written = columns(ninefold.dask.read(tmp_path).compute())
    expected = ninefold.explain_many(LINES[80:120], errors="mark", order="easiest")
    assert written["json"] == [report.to_json() if report else None for report in expected]
    assert (written["text"][1], written["grade"][1]) == (str(expected[1]), "medium")
    assert ninefold.verify(written["json"][1])


def test_faults_in_the_request_are_found_before_any_task_runs(folder):
    frame = ninefold.dask.read(folder / "*.csv")
    with pytest.raises(ValueError, match="no column 'puzzle'"):
        ninefold.dask.solve(frame)
    with pytest.raises(ValueError, match="magic"):
        ninefold.dask.explain(frame, "quiz", techniques="magic")
    with pytest.raises(ValueError, match="80 cells"):
        ninefold.dask.count(EASY[1:])
    solved = ninefold.dask.solve(frame, "quiz")
    with pytest.raises(ValueError, match="pass a prefix"):
        ninefold.dask.rate(solved, "quiz")
    assert "rate_se" in ninefold.dask.rate(solved, "quiz", prefix="rate_").columns


def test_a_seeded_collection_does_not_depend_on_its_parts(client):
    wishes = {"seed": 4, "size": 6, "rules": "killer"}
    frame = ninefold.dask.generate(10, parts=3, **wishes).compute()
    assert columns(frame) == ninefold.generate_many(10, **wishes).to_dict()
    # Many 4x4s are equivalent.
    small = [ninefold.generate(seed=4, size=4, start=index).puzzle for index in range(20)]
    for parts in (2, 7):
        assert (
            list(ninefold.dask.generate(20, seed=4, size=4, parts=parts).puzzle.compute()) == small
        )


def test_the_parts_of_a_count_add_up(client):
    assert ninefold.dask.count("." * 81, parts=5).compute() == 6670903752021072936960
    diagonal = ninefold.Puzzle("." * 16, rules="diagonal")
    assert ninefold.dask.count(diagonal, parts=7).compute() == 48


def test_a_worker_with_another_version_refuses(client, monkeypatch):
    monkeypatch.setattr(ninefold.dask, "VERSION", "0.0.0")
    with pytest.raises(RuntimeError, match=r"the client has 0\.0\.0"):
        ninefold.dask.count(EASY, parts=1).compute()


class FreezeHalfWay(WorkerPlugin):
    """Holds one worker still as it starts its third task, with two results that only it has."""

    def __init__(self, pid, task, flag):
        self.pid, self.task, self.flag, self.started = pid, task, flag, 0

    def transition(self, key, start, finish, **details):
        if os.getpid() == self.pid and finish == "executing" and self.task in str(key):
            self.started += 1
            if self.started == 3:
                self.flag.touch()
                time.sleep(600)


JOBS = {
    "extend_part": (
        lambda folder: ninefold.dask.rate(ninefold.dask.read(folder / "*.csv"), "quiz"),
        lambda frame: columns(frame) == on_one_machine("rate"),
    ),
    "generate_part": (
        lambda folder: ninefold.dask.generate(60, seed=2, parts=PARTS),
        lambda frame: columns(frame) == ninefold.generate_many(60, seed=2).to_dict(),
    ),
    "count_part": (
        lambda folder: ninefold.dask.count(SPARSE, parts=PARTS),
        lambda total: total == ninefold.count(SPARSE),
    ),
}


@pytest.mark.parametrize("task", JOBS)
def test_a_worker_that_is_killed_half_way_costs_no_answer(client, folder, tmp_path, task):
    job, is_right = JOBS[task]
    client.wait_for_workers(2, timeout=120)
    address, pid = min(client.run(os.getpid).items())
    frozen = tmp_path / "frozen"
    client.register_plugin(FreezeHalfWay(pid, task, frozen), name="freeze")
    # The victim is offered every task, so that it is sure to reach its third.
    future = client.compute(job(folder), workers=[address], allow_other_workers=True)
    deadline = time.monotonic() + 120
    while not frozen.exists():
        assert not future.done()
        assert time.monotonic() < deadline
        time.sleep(0.01)
    psutil.Process(pid).kill()
    assert is_right(future.result(timeout=120))
