"""Threads, Ctrl-C, and the command that the package installs."""

import signal
import sys
import threading
import time

import pytest
from helpers import EASY, ENDLESS, HARDEST, NONE, command, python

import ninefold

posix = pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")


@posix
@pytest.mark.parametrize(
    "call",
    [
        f"ninefold.count({ENDLESS!r})",
        f"ninefold.count_many([{ENDLESS!r}] * 4)",
        f"ninefold.solve_all({ENDLESS!r}, engine='sat')",
        f"ninefold.rate_many([{HARDEST!r}] * 100_000)",
        "ninefold.generate_many(10**9)",
        "ninefold.unique_many(numpy.broadcast_to(hardest, (100_000_000, 9, 9)))",
    ],
    ids=lambda call: call.split("(")[0],
)
def test_ctrl_c_ends_the_work_and_leaves_python_usable(call):
    script = f"""
import numpy, signal, threading, ninefold
signal.signal(signal.SIGINT, signal.default_int_handler)
hardest = ninefold.Puzzle({HARDEST!r}).givens.to_numpy()
ninefold.solve_many([])
try:
    print("started", flush=True)
    {call}
except KeyboardInterrupt:
    print(ninefold.unique_many([{EASY!r}]).status)
"""
    with python("-c", script) as process:
        try:
            assert process.stdout.readline() == "started\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == ("['unique']\n", "")
        finally:
            process.kill()


@pytest.mark.parametrize(
    "call",
    [
        lambda: ninefold.solve_all(ENDLESS, engine="sat", timeout=0.5),
        lambda: ninefold.count_many([ENDLESS], timeout=0.5),
    ],
)
def test_python_runs_while_a_search_does(call):
    search = threading.Thread(target=call)
    search.start()
    turns = 0
    while search.is_alive():
        time.sleep(0.001)
        turns += 1
    assert turns > 10


def test_the_command_has_its_exit_statuses():
    runs = [command("unique", puzzle) for puzzle in (EASY, NONE, EASY[1:])]
    assert [(run.returncode, run.stdout) for run in runs] == [
        (0, "unique\n"),
        (1, "none\n"),
        (2, "error\n"),
    ]
    assert command("--version").stdout == f"ninefold {ninefold.__version__}\n"


@posix
def test_ctrl_c_makes_the_command_print_what_it_has():
    with python("-m", "ninefold", "count", "--mixed", EASY, ENDLESS) as process:
        try:
            assert process.stdout.readline() == "1\n"
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[0].endswith("+\n")
            assert process.returncode == 130
        finally:
            process.kill()


def test_one_puzzle_needs_no_other_package():
    script = f"import sys, ninefold; ninefold.solve({EASY!r}); print('numpy' in sys.modules)"
    assert python("-c", script).communicate() == ("False\n", "")
    assert all(hasattr(ninefold, name) for name in ninefold.__all__)
