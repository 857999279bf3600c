"""What a notebook draws."""

import pickle
from xml.etree import ElementTree

import pytest
from helpers import MEDIUM, NONE, SMALL, command, example

import ninefold


def words(svg):
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


def digits_in(svg):
    texts = ElementTree.fromstring(svg).iterfind(".//{*}text")
    return sorted(text.text for text in texts if text.text.isdigit())


def test_a_puzzle_and_a_solution_show_their_digits():
    solved = ninefold.solve(MEDIUM)
    assert digits_in(ninefold.Puzzle(MEDIUM)._repr_svg_()) == sorted(MEDIUM.replace(".", ""))
    assert digits_in(solved._repr_svg_()) == sorted(solved.solution)
    canon = ninefold.canon(MEDIUM).canon
    assert digits_in(canon._repr_svg_()) == sorted(canon.replace(".", ""))
    assert ninefold.solve(NONE)._repr_svg_() is None


def test_a_title_stays_text():
    title = "<script>&"
    assert title in words(ninefold.Puzzle({"puzzle": SMALL, "title": title}).to_svg())


def test_a_step_is_drawn_on_the_grid_that_earlier_steps_leave():
    steps = ninefold.explain(MEDIUM).steps
    assert steps[0].text in words(steps[0]._repr_svg_())
    # By the last step, all is filled but one cell with one candidate.
    labels = "123456789" * 2
    assert digits_in(steps[-1].to_svg()) == sorted(ninefold.solve(MEDIUM).solution + labels)


@pytest.mark.parametrize(
    "steps",
    [
        lambda: [step for step in ninefold.explain(example("chain")).steps if step.notation],
        lambda: ninefold.explain(ninefold.Puzzle(SMALL, rules="cage 6: r1c2 r1c4")).steps,
        lambda: ninefold.alternatives(MEDIUM).steps[::400],
        lambda: ninefold.diagnose(NONE).steps[-2:],
        lambda: ninefold.hint(MEDIUM, entries="4" + "." * 80).reasons[0].steps[-2:],
    ],
)
def test_any_step_draws_itself_after_pickling(steps):
    steps = steps()
    assert steps
    for step in steps:
        assert step.name in words(step.to_svg())
        assert pickle.loads(pickle.dumps(step)).to_svg() == step.to_svg()


def test_an_explanation_is_a_picture_and_the_commands_text():
    page = ninefold.explain(SMALL)._repr_html_()
    assert page.startswith("<img")
    assert command("explain", SMALL).stdout.splitlines()[0] in page
