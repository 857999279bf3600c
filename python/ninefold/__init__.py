"""A Sudoku engine: fast verdicts and counts, and explanations that a program can check.

>>> import ninefold
>>> ninefold.solve("1.....2..3.....4").status
'unique'

The functions have the names of the command's subcommands, and their reports have the fields of
its JSON. Those that end in `_many` answer a whole list, array or column on all cores.
"""

from typing import TYPE_CHECKING

from ._fields import BadInput, Fields, Report
from ._generate import generate
from ._native import VERSION, InternalError
from ._one import (
    alternatives,
    candidates,
    canon,
    convert,
    count,
    diagnose,
    estimate,
    explain,
    hint,
    minimize,
    rate,
    read,
    shuffle,
    solve,
    solve_all,
    unique,
    verify,
    views,
    why,
)
from ._puzzle import Grid, Puzzle, PuzzleLike
from ._reports import (
    Alternatives,
    Canonical,
    Count,
    Diagnosis,
    Estimated,
    Explanation,
    Generated,
    Hint,
    Minimized,
    Possibilities,
    Rating,
    Refutation,
    Repair,
    Shuffled,
    Solutions,
    Solved,
    Step,
    Uniqueness,
    Verification,
    Views,
    Why,
)

if TYPE_CHECKING:
    from ._many import (
        Table,
        canon_many,
        count_many,
        diagnose_many,
        explain_many,
        generate_many,
        rate_many,
        shuffle_many,
        solve_many,
        unique_many,
    )
else:

    def __getattr__(name: str) -> object:
        # Batches need NumPy, whose import takes longer than most runs of the command.
        if name not in __all__:
            raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
        from . import _many

        return getattr(_many, name)

    def __dir__() -> list[str]:
        return __all__


__version__ = VERSION

__all__ = [
    "Alternatives",
    "BadInput",
    "Canonical",
    "Count",
    "Diagnosis",
    "Estimated",
    "Explanation",
    "Fields",
    "Generated",
    "Grid",
    "Hint",
    "InternalError",
    "Minimized",
    "Possibilities",
    "Puzzle",
    "PuzzleLike",
    "Rating",
    "Refutation",
    "Repair",
    "Report",
    "Shuffled",
    "Solutions",
    "Solved",
    "Step",
    "Table",
    "Uniqueness",
    "Verification",
    "Views",
    "Why",
    "alternatives",
    "candidates",
    "canon",
    "canon_many",
    "convert",
    "count",
    "count_many",
    "diagnose",
    "diagnose_many",
    "estimate",
    "explain",
    "explain_many",
    "generate",
    "generate_many",
    "hint",
    "minimize",
    "rate",
    "rate_many",
    "read",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_all",
    "solve_many",
    "unique",
    "unique_many",
    "verify",
    "views",
    "why",
]
