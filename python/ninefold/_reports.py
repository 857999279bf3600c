"""The reports. Made from the engine's types by tests/suite/schema. Do not edit."""

from __future__ import annotations

from typing import Any, Literal

from . import _behaviour
from ._fields import Convert, Fields, Report, decimal, definition, each, field, grid
from ._puzzle import Grid, Puzzle


def _a(name: str) -> Convert:
    return lambda value, parent: globals()[name](value, parent)


def _steps(steps: list[Any], parent: Fields) -> list[Step]:
    return [Step(parent, index) for index in range(len(steps))]


class Alternatives(_behaviour.Alternatives):
    """Every step that can be taken from one position."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions the puzzle has.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: One shortest step for each technique and distinct conclusion, untrimmed.
    steps: list[Step] = field(_steps)
    #: Tells `verify` that each step starts from the position, not from the step before.
    alternatives: bool = field()
    #: False if the budget ran out.
    complete: bool = field()
    #: The whole puzzle, with its rules.
    definition: Puzzle = field(definition)
    #: The entries and marks that the steps start from.
    position: Position | None = field(_a("Position"))


class Amendment(Fields):
    """A change to one rule, or to one excluded candidate, that leaves exactly one solution."""

    #: The change in words.
    text: str = field()
    #: The index, from 0, of the rule to take out.
    rule: int | None = field()
    #: The rule to put in its place.
    replacement: Rule | None = field(_a("Rule"))
    #: The candidate to allow again.
    restore: list[int] | None = field()


class Area(Fields):
    """A house, or the cells of a rule."""

    #: Its name in a sentence, such as "row 4".
    name: str = field()
    #: Its cells.
    cells: list[list[int]] = field()


class Canonical(_behaviour.Canonical):
    """The answer of `canon`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The least equivalent givens, where a blank sorts first.
    canon: Grid = field(grid)
    #: How many of the 3,359,232 ways to move cells give the puzzle back, but for its digits' names. Renaming digits that it does not use is not counted.
    automorphisms: int = field()


class Count(_behaviour.Count):
    """The answer of `count`(crate::count())."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The number of solutions, or a lower bound if it is not `exact`.
    count: int = field(decimal)
    #: Whether every solution was counted.
    exact: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The part of the solutions that the other fields speak of, if not all.
    part: Part | None = field(_a("Part"))


class Diagnosis(_behaviour.Diagnosis):
    """The answer of `diagnose`(crate::diagnose()). Its JSON has the fields of the one part that fits its status."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions they have.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: The symmetry of the givens.
    symmetry: Literal["none", "rotate-180", "rotate-90", "mirror-left-right", "mirror-top-bottom", "mirror-both", "diagonal", "anti-diagonal", "diagonal-both", "full"] = field()
    #: Sets of givens without which there is exactly one solution: a player may have entered them.
    likely_entries: list[list[list[int]]] = field(absent=[])
    #: Steps from the givens to a contradiction; none if a short search finds none.
    steps: list[Step] = field(_steps, absent=[])
    #: The number of solutions, or a lower bound if it is not `exact`.
    count: int | None = field(decimal)
    #: How one turns into the other, in words.
    swap_text: str | None = field()
    #: The digits of the other cells.
    common: Grid | None = field(grid)
    #: Fewer added givens than this cannot leave one solution.
    least_additions: int | None = field()
    #: Changes to the givens that leave exactly one solution, the likeliest kinds first.
    repairs: list[Repair] = field(each(_a("Repair")))
    #: Changes to one rule, or to one excluded candidate, that do.
    amendments: list[Amendment] = field(each(_a("Amendment")), absent=[])
    #: False if a limit cut the search for repairs short.
    repairs_complete: bool = field()
    #: The mistakes in the player's position, if there is one.
    mistakes: Mistakes | None = field(_a("Mistakes"))
    #: False if the budget ran out.
    complete: bool = field()
    #: The whole puzzle, with its rules.
    definition: Puzzle = field(definition)
    #: The player's position, unless the givens have no solution: the steps start from those.
    position: Position | None = field(_a("Position"))


class Estimate(Fields):
    """An estimate of a count, with its 95% interval."""

    #: The mean of the samples.
    mean: int = field(decimal)
    #: The lower end of the interval.
    low: int = field(decimal)
    #: The upper end of the interval.
    high: int = field(decimal)
    #: The number of independent samples; 0 for an exact count.
    samples: int = field()
    #: A few samples make up most of the mean. The count is then above the interval more often than one time in twenty.
    rough: bool = field()


class Estimated(Report):
    """The answer of `Solver::estimate`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The number of solutions, or a lower bound if it is not `exact`.
    count: int = field(decimal)
    #: Whether every solution was counted.
    exact: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The part of the solutions that the other fields speak of, if not all.
    part: Part | None = field(_a("Part"))
    #: The estimate, unless the budget ran out or no sample met a solution.
    estimate: Estimate | None = field(_a("Estimate"))
    #: The seed of the samples.
    seed: int = field()


class Explanation(_behaviour.Explanation):
    """A puzzle explained. Its JSON holds all that `verify`(crate::verify) needs."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions the puzzle has, by an engine.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: The grade of a proper puzzle. It is left out if the techniques were restricted.
    grade: Literal["easy", "medium", "hard", "expert", "extreme"] | None = field()
    #: The lower grade that it has for a solver who uses a uniqueness technique, if it has one.
    if_unique: Shortcut | None = field(_a("Shortcut"))
    #: The number, from 1, of the step that opens the puzzle up, if it takes more than forced cells.
    break_in: int | None = field()
    #: The numbers of the break-in and of the few hardest other steps.
    key_steps: list[int] = field()
    #: The steps. With several solutions they hold in all; with none they end in a contradiction.
    steps: list[Step] = field(_steps)
    #: The solution, if there is exactly one.
    solution: Grid | None = field(grid)
    #: False if the budget or too few techniques cut the steps short.
    complete: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The whole puzzle, with its rules.
    definition: Puzzle = field(definition)
    #: The entries and marks that the steps start from.
    position: Position | None = field(_a("Position"))


class Generated(_behaviour.Generated):
    """A puzzle from a `Generator`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The whole puzzle, with its shape and rules.
    definition: Puzzle = field(definition)
    #: Its one solution.
    solution: Grid = field(grid)
    #: The number of givens.
    clues: int = field()
    #: Its grade, unless `Generator::graded` was turned off and none was asked for.
    grade: Literal["easy", "medium", "hard", "expert", "extreme"] | None = field()
    #: Its Sudoku Explainer rating, if a range was asked for.
    se: float | None = field()
    #: Its effort in seconds, if a range was asked for.
    effort: int | None = field()
    #: The seed that it comes from.
    seed: int = field()
    #: Its place among that seed's puzzles, from 0.
    index: int = field()


class Hint(_behaviour.Hint):
    """A hint. It holds nothing that its level does not give away."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions they have.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: How much it gives away.
    level: int = field()
    #: What it is about.
    kind: Literal["step", "mistake", "solved", "stuck", "no-solution", "out-of-time"] = field()
    #: The hint in a sentence or two.
    text: str = field()
    #: Where to look: from level 1 for a step, and from level 2 for mistakes.
    look: list[Area] = field(each(_a("Area")))
    #: From level 2, the first step's technique.
    technique: str | None = field()
    #: From level 3, what to highlight of the first step.
    pattern: Pattern | None = field(_a("Pattern"))
    #: From level 2, the number of mistakes.
    mistake_count: int | None = field()
    #: From level 3, their cells.
    mistake_cells: list[list[int]] = field(absent=[])
    #: At level 4, the mistakes of a position.
    mistakes: Mistakes | None = field(_a("Mistakes"))
    #: At level 4, why the first few mistakes are wrong, each by itself.
    reasons: list[Refutation] = field(each(_a("Refutation")), absent=[])
    #: From level 3, if there is no solution: sets of givens without which there is exactly one.
    likely_entries: list[list[list[int]]] = field(absent=[])
    #: The corner marks that it builds on. The marks of `position` hold what they rule out.
    corner_marks: list[list[int]] = field(absent=[])
    #: At level 4, the next step or, with no marks, those up to the next digit. After a mistake, the steps from the position to a contradiction.
    steps: list[Step] = field(_steps)
    #: False if the budget or too few techniques cut the steps short.
    complete: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The whole puzzle, with its rules.
    definition: Puzzle = field(definition)
    #: The entries and marks that the steps start from.
    position: Position | None = field(_a("Position"))


class Line(Fields):
    """One line of a step's reasoning."""

    #: How many assumptions within the step it lies under, beyond the first.
    depth: int = field()
    #: The sentence.
    text: str = field()
    #: The candidates that it finds true under those assumptions.
    place: list[list[int]] = field(absent=[])
    #: The candidates that it finds false under them.
    remove: list[list[int]] = field(absent=[])
    #: Candidates of which it finds one true.
    one_of: list[list[int]] = field(absent=[])
    #: The cells of the set, the rule or the dead end that it speaks of.
    cells: list[list[int]] = field(absent=[])


class Link(Fields):
    """An arrow between two candidates, or groups of them."""

    #: Where it ends.
    to: list[list[int]] = field()
    #: Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    strong: bool = field()


class Minimized(Report):
    """The answer of `minimize`(crate::minimize)."""

    #: The givens that it started from.
    puzzle: Grid = field(grid)
    #: How many solutions they have. Only a puzzle with one is minimized.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: The givens that are left.
    minimized: Grid | None = field(grid)
    #: Those that were taken out.
    removed: list[list[int]] = field()
    #: The rules that were taken out, as indices from 0 into those that it started from.
    removed_rules: list[int] = field()
    #: The symmetry that was kept.
    symmetry: Literal["none", "rotate-180", "rotate-90", "mirror-left-right", "mirror-top-bottom", "mirror-both", "diagonal", "anti-diagonal", "diagonal-both", "full"] = field()
    #: False if the budget ran out. What is left is proper even so.
    complete: bool = field()
    #: The whole puzzle that is left, with its rules.
    definition: Puzzle = field(definition)


class MistakeGroup(Fields):
    """Notes that no solution fits together, though one does once any of them is dropped."""

    #: Its entries.
    entries: list[list[int]] = field()
    #: The cells whose marks belong to it.
    marks: list[list[int]] = field()


class Mistakes(Fields):
    """The mistakes in a player's position."""

    #: The entries that no solution has.
    entries: list[list[int]] = field()
    #: The true candidates that were erased, from cells whose marks no solution fits.
    marks: list[list[int]] = field()
    #: Notes that are each possible, but not together. Only a puzzle with several solutions has any.
    groups: list[MistakeGroup] = field(each(_a("MistakeGroup")), absent=[])


class NamedFact(Fields):
    """A sum, an equality, a class of digits, or that a digit lies in a group."""

    #: What later steps call it: `A`, `B` and so on.
    name: str = field()
    #: The fact in words.
    text: str = field()
    #: The cells that it speaks of.
    cells: list[list[int]] = field()
    claim: Any = field()


class Part(Fields):
    """One of the parts that a count is cut into. All parts' counts add up to the whole count, on any machines, if the same version of ninefold and the same engine count them."""

    number: int = field()
    of: int = field()


class Pattern(Fields):
    """What a picture of a step highlights."""

    #: Where to look.
    houses: list[Area] = field(each(_a("Area")))
    #: The cells of the pattern.
    cells: list[list[int]] = field()
    #: The candidates of the pattern.
    candidates: list[list[int]] = field()
    #: Candidates in a second role: fins, the other colour, the false ends of a chain's links.
    others: list[list[int]] = field()
    #: The arrows of a chain.
    links: list[Link] = field(each(_a("Link")))


class Position(Fields):
    """A player's entries and pencil marks on a puzzle."""

    entries: str | None = field()
    marks: list[list[int]] | None = field()


class Possibilities(Report):
    """The digits that each cell has in some solution."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions they have.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: For each cell in reading order, the digits that some solution has there.
    digits: list[list[int]] = field()
    #: In the same order, how many solutions have each of those digits, if all were quickly counted.
    counts: list[list[int]] | None = field()
    #: False if the budget ran out, so that digits may be missing.
    complete: bool = field()


class Rating(Report):
    """The answer of `rate`. Only a puzzle with exactly one solution has ratings."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions there are.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: Sudoku Explainer 1.2.1's rating (ER), to one decimal. Only a classic 9x9 has one.
    se: float | None = field()
    #: Its hardest step up to the first placement (EP).
    ep: float | None = field()
    #: Its first step (ED).
    ed: float | None = field()
    #: Its name for the hardest step's technique.
    hardest: str | None = field()
    #: The difficulty in words.
    grade: Literal["easy", "medium", "hard", "expert", "extreme"] | None = field()
    #: About how many seconds a practised person takes. It is the same for every isomorph.
    effort: int | None = field()
    #: Whether the effort was fitted to people's times on such puzzles: only on the classic 9x9.
    effort_calibrated: bool = field()
    #: The lower grade that it has for a solver who uses a uniqueness technique, if it has one.
    if_unique: Shortcut | None = field(_a("Shortcut"))
    #: The least length of braids that solves the puzzle; `None` if no braids do.
    b: int | None = field()
    #: How deep trials with singles must nest to solve it.
    te_depth: int | None = field()
    #: Whether the budget ran out. The ratings finished before then are kept.
    timed_out: bool = field()


class Refutation(Fields):
    """Why one mistake is wrong."""

    #: The mistake.
    mistake: Mistakes = field(_a("Mistakes"))
    #: The mistake, among notes that are right.
    position: Position = field(_a("Position"))
    #: The steps from there to a contradiction; none if the techniques find none.
    steps: list[Step] = field(_steps)


class Repair(Fields):
    """A change to the givens that leaves exactly one solution."""

    #: The slip that it undoes.
    kind: Literal["digit", "move", "swap", "shift", "remove", "add"] = field()
    #: The givens to take out.
    remove: list[list[int]] = field()
    #: The givens to put in.
    add: list[list[int]] = field()
    #: The change in words.
    text: str = field()
    #: The repaired givens.
    puzzle: Grid = field(grid)
    #: Their symmetry.
    symmetry: Literal["none", "rotate-180", "rotate-90", "mirror-left-right", "mirror-top-bottom", "mirror-both", "diagonal", "anti-diagonal", "diagonal-both", "full"] = field()


class Rule(Fields):
    """A rule beyond rows, columns and boxes. It is checked when a puzzle is built."""

    #: Which rule it is.
    rule: str = field()
    #: Its cells; an arrow's bulb. A rule of the whole grid has none.
    cells: list[list[int]] = field(absent=[])
    #: Its second list of cells: an arrow's shaft, a clone's copy.
    others: list[list[int]] = field(absent=[])
    #: Its sum, difference or ratio.
    value: int | None = field()
    #: The digits that it lists.
    digits: list[int] = field(absent=[])
    #: Its lists of cells after the first, if it takes any number of them.
    groups: list[list[list[int]]] = field(absent=[])
    #: Its formula, pattern, automaton or clue, as text.
    formula: str | None = field()
    #: The rules that it combines.
    rules: list[Rule] = field(each(_a("Rule")), absent=[])
    #: What its setter calls it, by which explanations cite it.
    name: str | None = field()
    #: The rule in its setter's words.
    sentence: str | None = field()


class Shortcut(Fields):
    """How a puzzle gets easier for a solver who assumes that it has one solution."""

    #: The name of the hardest uniqueness technique on the way.
    technique: str = field()
    #: The grade with it.
    grade: Literal["easy", "medium", "hard", "expert", "extreme"] = field()


class Shuffled(_behaviour.Shuffled):
    """A random equivalent, and the seed that gives it again."""

    #: Its givens.
    puzzle: Grid = field(grid)
    #: How many solutions it has, if a solution was asked for.
    status: Literal["unique", "multiple", "none", "unknown"] | None = field()
    #: Its solution, or one of them, if that was asked for and there is one.
    solution: Grid | None = field(grid)
    seed: int = field()


class Solutions(Report):
    """The answer of `Solver::solve_all`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The solutions found.
    solutions: list[Grid] = field(each(grid))
    #: Whether these are known to be all.
    exact: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()


class Solved(_behaviour.Solved):
    """The answer of `solve`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions there are.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: The solution, or one of them.
    solution: Grid | None = field(grid)
    #: Its digits in the cells outside the grid, if the puzzle has such cells.
    extra_cells: str | None = field()


class Step(_behaviour.Step):
    """One step: what it concludes, what it rests on, its words and its proof."""

    #: The technique's id, such as `naked-pair`.
    technique: str = field()
    #: The technique's family, such as `subsets`.
    family: str = field()
    #: The technique's name, such as "Naked pair".
    name: str = field()
    #: The step in words: where to look, what is there, what follows.
    text: str = field()
    #: The digits that it places.
    place: list[list[int]] = field()
    #: The candidates that it removes.
    remove: list[list[int]] = field()
    #: The constraints that its proof uses: `r4c2` (the cell needs a digit), `r4n7`, `c5n7`, `b5n7` (the row, column or box needs a 7).
    because: list[str] = field()
    #: Whether it holds only if the puzzle has one solution.
    assumes_unique: bool = field()
    #: Whether it shows that there is no solution.
    contradiction: bool = field(absent=False)
    #: The reasoning of a chain or a trial, line by line.
    lines: list[Line] = field(each(_a("Line")), absent=[])
    #: Whether its lines are left out, as too many to read. Its proof is whole.
    abridged: bool = field(absent=False)
    #: A chain in Eureka notation.
    notation: str | None = field()
    #: What it establishes beside candidates, for later steps to cite.
    facts: list[NamedFact] = field(each(_a("NamedFact")), absent=[])
    #: The names of the earlier facts that it uses.
    cites: list[str] = field(absent=[])
    #: What to highlight.
    pattern: Pattern = field(_a("Pattern"))
    proof: list[Any] = field()


class Uniqueness(_behaviour.Uniqueness):
    """The answer of `unique`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions there are.
    status: Literal["unique", "multiple", "none", "unknown"] = field()


class Verification(_behaviour.Verification):
    """The answer of `verify`(crate::verify)."""

    #: Whether every step follows from its proof, and nothing that was checked is false.
    valid: bool = field()
    #: Whether the report settles its question: its steps fill the grid, end in a contradiction or decide its claim, or it shows two solutions.
    complete: bool = field()
    #: Whether a step holds only if the puzzle has one solution.
    assumes_unique: bool = field()
    #: The fields that claim something and were not checked. Sentences and pictures never are.
    unchecked: list[str] = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The first bad step, from 1.
    step: int | None = field()
    #: Why the report is rejected.
    reason: str | None = field()


class Views(Report):
    """The same candidates seen four ways. The lists hold numbers from 1, and a filled cell lists its one value."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: The digits of each row and column.
    rc: list[list[list[int]]] = field()
    #: The columns of each row and digit.
    rn: list[list[list[int]]] = field()
    #: The rows of each column and digit.
    cn: list[list[list[int]]] = field()
    #: The positions, in reading order, of each box and digit.
    bn: list[list[list[int]]] = field()


class Why(_behaviour.Why):
    """The answer of `why`."""

    #: The givens.
    puzzle: Grid = field(grid)
    #: How many solutions they have.
    status: Literal["unique", "multiple", "none", "unknown"] = field()
    #: The claim, as `r4c5=7` or `r4c5-3`.
    claim: str = field()
    #: Whether it is true.
    answer: Literal["yes", "no", "undecided"] = field()
    #: The steps that prove it, or its opposite.
    steps: list[Step] = field(_steps)
    #: The solution, if there is exactly one.
    solution: Grid | None = field(grid)
    #: If it is undecided, a solution in which it is true and one in which it is false.
    solutions: list[Grid] = field(each(grid), absent=[])
    #: Whether the position held a mistake, and was set aside for that.
    mistake: bool = field()
    #: False if the budget or too few techniques left the answer without its proof.
    complete: bool = field()
    #: Whether the budget ran out.
    timed_out: bool = field()
    #: The whole puzzle, with its rules.
    definition: Puzzle = field(definition)
    #: The entries and marks that the steps start from.
    position: Position | None = field(_a("Position"))
