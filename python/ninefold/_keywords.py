"""Each job's options. Made from the engine's types by tests/suite/schema. Do not edit."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from ._options import BatchOptions


class UniqueOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: The engine that searches
    engine: Literal["auto", "dlx", "sat"]


class UniqueBatchOptions(UniqueOptions, BatchOptions): ...


class SolveOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: The engine that searches
    engine: Literal["auto", "dlx", "sat"]
    #: Stop the list at this many solutions
    limit: int | None
    #: Start the list after this many solutions
    offset: int | None


class SolveBatchOptions(SolveOptions, BatchOptions): ...


class CountOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: The engine that counts; any but auto visits each solution
    engine: Literal["auto", "dlx", "sat"]
    #: Stop at this many solutions, and give that as a lower bound
    limit: int | None
    #: Count only the Ith of N parts, such as 3/8. The parts' counts add up to the whole
    part: str | tuple[int, int] | None


class CountBatchOptions(CountOptions, BatchOptions): ...


class RateOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: Also give Berthier's B rating or, where no braid solves it, the depth of trial and error
    braids: bool
    #: Work out the grade in words, which takes time
    graded: bool


class RateBatchOptions(RateOptions, BatchOptions): ...


class ExplainOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: How the steps are written as text [default: prose]
    style: Literal["prose", "grids", "forum"] | None
    #: Use only these techniques: ids or families, comma-separated
    techniques: str | Iterable[str] | None
    #: Also use the techniques that assume one solution
    assume_unique: bool
    #: Keep the steps and removals that nothing later needs
    full: bool
    #: Tell every trial line by line, however long
    whole_trials: bool
    #: The order in which techniques are tried [default: crook for explain, else easiest]
    order: Literal["crook", "easiest"] | None


class ExplainBatchOptions(ExplainOptions, BatchOptions): ...


class HintOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the step [default: 4]
    level: int | None
    #: Speak of the digits in these symbols, such as ABCDEFGHI
    alphabet: str | None
    #: Use only these techniques: ids or families, comma-separated
    techniques: str | Iterable[str] | None
    #: Also use the techniques that assume one solution
    assume_unique: bool
    #: Keep the steps and removals that nothing later needs
    full: bool
    #: Tell every trial line by line, however long
    whole_trials: bool
    #: The order in which techniques are tried [default: crook for explain, else easiest]
    order: Literal["crook", "easiest"] | None


class HintBatchOptions(HintOptions, BatchOptions): ...


class WhyOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: Use only these techniques: ids or families, comma-separated
    techniques: str | Iterable[str] | None
    #: Also use the techniques that assume one solution
    assume_unique: bool
    #: Keep the steps and removals that nothing later needs
    full: bool
    #: Tell every trial line by line, however long
    whole_trials: bool
    #: The order in which techniques are tried [default: crook for explain, else easiest]
    order: Literal["crook", "easiest"] | None


class WhyBatchOptions(WhyOptions, BatchOptions): ...


class ViewsOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None


class ViewsBatchOptions(ViewsOptions, BatchOptions): ...


class DiagnoseOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None


class DiagnoseBatchOptions(DiagnoseOptions, BatchOptions): ...


class CandidatesOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: In the text, list how many solutions have each digit, if they are quickly counted
    counts: bool


class CandidatesBatchOptions(CandidatesOptions, BatchOptions): ...


class PossibilitiesOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: In the text, list how many solutions have each digit, if they are quickly counted
    counts: bool


class PossibilitiesBatchOptions(PossibilitiesOptions, BatchOptions): ...


class MinimizeOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: Take givens out only in groups that keep their symmetry
    keep_symmetry: bool
    #: After the givens, take out the rules that are not needed
    rules_too: bool


class MinimizeBatchOptions(MinimizeOptions, BatchOptions): ...


class CanonOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None


class CanonBatchOptions(CanonOptions, BatchOptions): ...


class ShuffleOptions(TypedDict, total=False):
    #: Give up after so many seconds.
    timeout: float | None
    #: The same seed gives the same equivalents [default: a new one, which is reported]
    seed: int | None
    #: Give each one's solution too
    solutions: bool


class ShuffleBatchOptions(ShuffleOptions, BatchOptions): ...


class GenerateOptions(TypedDict, total=False):
    #: Only puzzles of this grade
    grade: Literal["easy", "medium", "hard", "expert", "extreme"] | None
    #: Only puzzles with this Sudoku Explainer rating: 4.2, 7..8, 9.. or ..2.3
    se: float | str | tuple[float | None, float | None] | None
    #: Only puzzles that take a person about this many seconds: 300..400, 600.. or ..200
    effort: float | str | tuple[float | None, float | None] | None
    #: Only puzzles that need this technique and none harder, such as x-wing
    needs: str | None
    #: Exactly this many givens
    clues: int | None
    #: Givens in this percentage of the cells
    fill: float | None
    #: Every given is needed
    minimal: bool
    #: The symmetry of the cells that hold givens [default: none]
    symmetry: Literal["none", "rotate-180", "rotate-90", "mirror-left-right", "mirror-top-bottom", "mirror-both", "diagonal", "anti-diagonal", "diagonal-both", "full"] | None
    #: The cells that hold givens: x for a given and . for a blank
    pattern: str | None
    #: The number of digits, from 4 to 25 [default: 9]
    size: int | None
    #: Several grids that overlap, such as samurai
    layout: str | None
    #: Rules, separated by commas: diagonal, killer, greater-than, consecutive, odd-even, jigsaw, ...
    rules: str | Iterable[str] | None
    #: False saves working out a grade that nothing asks for
    graded: bool | None
