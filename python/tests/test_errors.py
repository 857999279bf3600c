"""Bad input is a ValueError with the command's message, and a panic is an ordinary exception."""

import json
import random

import numpy as np
import pytest
from helpers import EASY, SMALL, command, digits, rows

import ninefold
from ninefold import _batch, _native


@pytest.mark.parametrize(
    "bad",
    [
        EASY[:-1],
        EASY[:40] + "%" + EASY[41:],
        "",
        rows(EASY)[:-1],
        [*digits(EASY)[:-1], 10],
        [*digits(EASY)[:-1], 2.5],
        [*digits(EASY)[:-1], 257],
    ],
    ids=range(7),
)
def test_a_bad_puzzle_gets_the_commands_message(bad):
    with pytest.raises(ValueError, match=r"\w") as caught:
        ninefold.solve(bad)
    run = command("solve", stdin=bad if isinstance(bad, str) else json.dumps(bad))
    assert (run.returncode, run.stderr) == (2, f"ninefold: <stdin>: {caught.value}\n")


CYCLE = []
CYCLE.append(CYCLE)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ninefold.solve(None), "missing"),
        (lambda: ninefold.solve(10**80), "is a number"),
        (lambda: ninefold.solve(object()), "not object"),
        (lambda: ninefold.solve(CYCLE), "too deeply"),
        (lambda: ninefold.solve(f"{EASY}\n{EASY}"), "a second puzzle"),
        (lambda: ninefold.solve(EASY, engine="fast"), "engine: .*`auto`, `dlx`, `sat`"),
        (lambda: ninefold.solve(EASY, timeout=-1), "number of seconds"),
        (lambda: ninefold.count(EASY, limit=-1), "limit: .*-1"),
        (lambda: ninefold.count(EASY, part=(0, 2)), "no part 0 of 2"),
        (lambda: ninefold.hint(EASY, level=5), "level"),
        (lambda: ninefold.hint(EASY, entries="9" * 81), "lies over the given"),
        (lambda: ninefold.explain(EASY, techniques="magic"), "magic"),
        (lambda: ninefold.why(EASY, "r0c0=1"), "r0c0"),
        (lambda: ninefold.canon(SMALL), "only a classic 9x9"),
        (lambda: ninefold.verify("{}"), "not the JSON of an explanation"),
        (lambda: ninefold.Puzzle(EASY, rules="magic"), "magic"),
        (lambda: ninefold.convert(EASY, "magic"), "not a format"),
        (lambda: ninefold.solve_many(EASY), "not str"),
        (lambda: ninefold.solve_many(5), "not int"),
        (lambda: ninefold.solve_many(np.zeros((9, 9))), r"not \(9, 9\)"),
        (lambda: ninefold.solve_many(np.zeros(81)), r"not \(81,\)"),
        (lambda: ninefold.solve_many(np.zeros((2, 3, 27))), r"not \(2, 3, 27\)"),
        (lambda: ninefold.solve_many([], threads=0), "threads must be from 1"),
        (lambda: ninefold.solve_many([], errors="skip"), "raise, mark"),
    ],
)
def test_the_error_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("name", ["Puzzle", "explain", "solve_many", "explain_many"])
def test_a_misspelt_option_is_refused(name):
    with pytest.raises(TypeError, match="'rule'"):
        getattr(ninefold, name)([EASY], rule="diagonal")


def test_mangled_text_is_answered_or_refused():
    generator = random.Random(1)
    symbols = '.0123456789AZ[]{},"|-\n \0é\ud800'

    def mangled():
        text = list(generator.choice([EASY, SMALL, json.dumps(rows(SMALL))]))
        for _ in range(generator.randrange(1, 4)):
            at = generator.randrange(len(text))
            text[at : at + generator.randrange(2)] = generator.choices(symbols, k=at % 2)
        return "".join(text)

    def status(text):
        try:
            return ninefold.unique(text).status
        except ValueError:
            return "error"

    texts = [mangled() for _ in range(2000)]
    statuses = list(map(status, texts))
    assert ninefold.unique_many(texts, errors="mark").status == statuses
    assert {"unique", "none", "error"} <= set(statuses)


@pytest.mark.skipif(not hasattr(_native.Question, "panic"), reason="needs a development build")
def test_a_panic_is_a_runtime_error():
    question = _native.Question.panic()
    assert issubclass(ninefold.InternalError, RuntimeError)
    with pytest.raises(ninefold.InternalError, match="as requested"):
        question.ask(ninefold.Puzzle(EASY)._record)
    with pytest.raises(ninefold.InternalError, match="as requested"):
        _batch.Batch([EASY] * 9, {"errors": "mark"}).answer(question, ["status"])
    assert ninefold.unique(EASY)
