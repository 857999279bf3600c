"""Generation gives the command's puzzles."""

import pickle

import pytest
from helpers import command, command_json

import ninefold

PATTERN = "xx.x" * 4


@pytest.mark.parametrize(
    ("wishes", "words"),
    [
        ({}, ""),
        ({"grade": "medium", "symmetry": "rotate-180"}, "--grade medium --symmetry rotate-180"),
        ({"se": (2.0, None), "minimal": True}, "--se 2.. --minimal"),
        ({"se": 1.5, "start": 3}, "--se 1.5 --start 3"),
        ({"needs": "naked-pair", "clues": 28}, "--needs naked-pair --clues 28"),
        ({"size": 6, "fill": 50}, "--size 6 --fill 50"),
        ({"size": 4, "pattern": PATTERN}, f"--size 4 --pattern {PATTERN}"),
        ({"size": 6, "rules": ["killer", "diagonal"]}, "--size 6 --rules killer,diagonal"),
        ({"layout": "twodoku", "fill": 70}, "--layout twodoku --fill 70"),
    ],
)
def test_a_seed_gives_the_commands_puzzle(wishes, words):
    generated = ninefold.generate(seed=5, **wishes)
    assert [generated.to_dict()] == command_json("generate", "--seed", "5", *words.split())
    assert [key for key in generated.to_dict() if not hasattr(ninefold.Generated, key)] == []
    solved = ninefold.solve(pickle.loads(pickle.dumps(generated)))
    assert (solved.status, solved.solution) == ("unique", generated.solution)


def test_a_new_seed_is_reported():
    generated = ninefold.generate()
    assert ninefold.generate(seed=generated.seed) == generated
    ungraded = ninefold.generate(seed=generated.seed, graded=False)
    assert (ungraded.puzzle, ungraded.grade) == (generated.puzzle, None)


def test_many_are_the_commands_on_any_number_of_threads():
    lines = command("generate", "-n", "50", "--seed", "9").stdout.split()
    assert ninefold.generate_many(50, seed=9, threads=3).puzzle == lines
    arrays = ninefold.generate_many(20, seed=9, start=30, threads=1).to_numpy()
    assert arrays["index"].tolist() == list(range(30, 50))
    assert (ninefold.solve_many(arrays["puzzle"]).solution == arrays["solution"]).all()


def test_a_table_of_variants_holds_their_rules():
    table = ninefold.generate_many(3, seed=1, size=6, rules="killer")
    solved = ninefold.solve_many(table.definition)
    assert (solved.status, solved.solution) == (["unique"] * 3, table.solution)


def test_what_cannot_be_made_is_said():
    with pytest.raises(ValueError, match="17") as caught:
        ninefold.generate(clues=16)
    assert str(caught.value) in command("generate", "--clues", "16").stderr
    with pytest.raises(TimeoutError):
        ninefold.generate(clues=17, seed=1, timeout=0.1)
    with pytest.warns(UserWarning, match="made 0 of 2 puzzles: time ran out"):
        assert len(ninefold.generate_many(2, clues=17, seed=1, time_limit=0.1)) == 0
