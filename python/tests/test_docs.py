"""The manual's examples give what it says."""

import doctest
import re
from pathlib import Path


def test_the_examples_in_the_manual():
    page = Path(__file__).parents[2] / "docs" / "python.md"
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    results = doctest.DocTestRunner().run(test)
    assert results.failed == 0 < results.attempted
