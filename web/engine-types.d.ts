// Made from the engine's types by tests/suite/schema. Do not edit.

declare namespace Ninefold {
  /** How digits are written. */
  type Alphabet = "1-P" | "0-F";

  /** Every step that can be taken from one position. */
  type Alternatives = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions the puzzle has. */
    status: Status;
    /** One shortest step for each technique and distinct conclusion, untrimmed. */
    steps: Step[];
    /** Tells `verify` that each step starts from the position, not from the step before. */
    alternatives: boolean;
    /** False if the budget ran out. */
    complete: boolean;
    /** The whole puzzle, with its rules. */
    definition: Definition;
    /** The entries and marks that the steps start from. */
    position: Position | null;
  };

  /** A change to one rule, or to one excluded candidate, that leaves exactly one solution. */
  type Amendment = {
    /** The change in words. */
    text: string;
    /** The index, from 0, of the rule to take out. */
    rule: number | null;
    /** The rule to put in its place. */
    replacement: Rule | null;
    /** The candidate to allow again. */
    restore: Candidate | null;
  };

  /** The board at each step: how it starts, and what each step changes. */
  type Animation = {
    start: [number, number, number[]][];
    frames: Frame[];
  };

  /** Whether a claim is true. */
  type Answer = "yes" | "no" | "undecided";

  /** A house, or the cells of a rule. */
  type Area = {
    /** Its name in a sentence, such as "row 4". */
    name: string;
    /** Its cells. */
    cells: Cell[];
  };

  /** A file. */
  type Attachment = {
    media_type: string;
    base64: string;
    warnings: string[];
  };

  /** A puzzle without its digits. */
  type Backdrop = {
    bounds: [[number, number], [number, number]];
    figures: Layered[];
    /** The symbol of each digit in a grid's text. */
    alphabet: string;
    glyphs: GlyphSets;
    layout: string | null;
    cells: Cell[];
    houses: House[];
    peers: number[][];
    /** What the givens leave of each cell. */
    candidates: number[][];
    /** Each rule's name in a sentence. */
    rules: string[];
  };

  /** The third kind of house, beside rows and columns. */
  type Boxes = {
    rectangles: {
      /** The height of a box. */
      rows: number;
      /** The width of a box. */
      columns: number;
    };
  } | {
    regions: Cell[][];
  } | "none";

  /** A digit in a cell. It is `[4, 5, 7]` in JSON: row, column, digit. */
  type Candidate = [number, number, number];

  /** The answer of `canon`. */
  type Canonical = {
    /** The givens. */
    puzzle: Grid;
    /** The least equivalent givens, where a blank sorts first. */
    canon: Grid;
    /** How many of the 3,359,232 ways to move cells give the puzzle back, but for its digits' names. Renaming digits that it does not use is not counted. */
    automorphisms: number;
  };

  type Catalog = {
    /** The version of the program. */
    ninefold: string;
    techniques: GradedTechnique[];
    rules: Form[];
    /** The rules that `generate` takes. */
    generated_rules: string[];
    layouts: string[];
    formats: KnownFormat[];
    grades: Grade[];
  };

  /** A cell, by row and column from 1. It is `r4c5` in text and `[4, 5]` in JSON. */
  type Cell = [number, number];

  type Code = {
    /** The modules without their quiet zone: `#` is dark and `.` light. */
    rows: string[];
  };

  /** A puzzle in another format. */
  type Converted = {
    text: string;
    /** What the format leaves out. */
    warnings: string[];
  };

  /** The answer of `count`(crate::count()). */
  type Count = {
    /** The givens. */
    puzzle: Grid;
    /** The number of solutions, or a lower bound if it is not `exact`. */
    count: Decimal;
    /** Whether every solution was counted. */
    exact: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The part of the solutions that the other fields speak of, if not all. */
    part?: Part | null;
  };

  /** A whole number of any size, in decimal digits. */
  type Decimal = string;

  type Definition = {
    size: number;
    boxes: Boxes;
    grids: [number, number][];
    shape?: Departures;
    symbols: Alphabet;
    givens: string;
    candidates?: number[][] | null;
    rules: Rule[];
  };

  type DefinitionInput = {
    size: number;
    boxes: Boxes;
    grids: [number, number][];
    shape?: Departures;
    symbols?: Alphabet;
    givens: string;
    candidates?: number[][] | null;
    rules?: Rule[];
  };

  /** How a shape departs from square grids of the digits from 1. */
  type Departures = {
    sides?: [number, number] | null;
    least_digit?: number | null;
    free_lines?: boolean;
    extra_cells?: ExtraCells[];
  };

  /** The answer of `diagnose`(crate::diagnose()). Its JSON has the fields of the one part that fits its status. */
  type Diagnosis = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions they have. */
    status: Status;
    /** The symmetry of the givens. */
    symmetry: Symmetry;
    /** Its givens; for a Sukaku, its excluded candidates. */
    conflict?: Candidate[];
    /** Its rules, as indices from 0 into the puzzle's. */
    conflict_rules?: number[];
    /** Sets of givens without which there is exactly one solution: a player may have entered them. */
    likely_entries?: Candidate[][];
    /** Steps from the givens to a contradiction; none if a short search finds none. */
    steps?: Step[];
    /** The number of solutions, or a lower bound if it is not `exact`. */
    count?: Decimal;
    /** Whether every solution was counted. */
    exact?: boolean;
    /** The two closest solutions that were found. */
    solutions?: [Grid, Grid];
    /** The cells in which those two differ. */
    swap?: Cell[];
    /** How one turns into the other, in words. */
    swap_text?: string;
    /** Whether no two solutions are closer. */
    swap_smallest?: boolean;
    /** The cells that are not the same in all solutions. */
    open_cells?: Cell[];
    /** The digits of the other cells. */
    common?: Grid;
    /** Fewer added givens than this cannot leave one solution. */
    least_additions?: number;
    /** Whether a repair adds just that many. */
    additions_proved?: boolean;
    /** The redundant givens. */
    redundant?: Candidate[];
    /** The redundant rules, as indices from 0 into the puzzle's. */
    redundant_rules?: number[];
    /** Whether every given and every rule is known to be needed. */
    minimal?: boolean;
    /** Changes to the givens that leave exactly one solution, the likeliest kinds first. */
    repairs: Repair[];
    /** Changes to one rule, or to one excluded candidate, that do. */
    amendments?: Amendment[];
    /** False if a limit cut the search for repairs short. */
    repairs_complete: boolean;
    /** The mistakes in the player's position, if there is one. */
    mistakes?: Mistakes | null;
    /** False if the budget ran out. */
    complete: boolean;
    /** The whole puzzle, with its rules. */
    definition: Definition;
    /** The player's position, unless the givens have no solution: the steps start from those. */
    position: Position | null;
  };

  /** A report, with the drawings of its steps if they were asked for. */
  type DrawnLesson = {
    /** Its name in `--techniques` and in JSON, such as `x-wing`. */
    id: string;
    /** Its group. */
    family: Family;
    /** Its name in a sentence, such as "X-wing". */
    name: string;
    /** How it works, in a line. */
    lesson: string;
    /** The first grade of puzzle that may need it. */
    grade: Grade;
    /** The example's puzzle. */
    definition: Definition;
    /** The digits and candidates before the step. */
    position: Position;
    /** The one step. */
    steps: Step[];
    film?: Animation | null;
  };

  /** A way to search for solutions. All give the same verdicts and counts. */
  type Engine = "auto" | "dlx" | "sat";

  /** An estimate of a count, with its 95% interval. */
  type Estimate = {
    /** The mean of the samples. */
    mean: Decimal;
    /** The lower end of the interval. */
    low: Decimal;
    /** The upper end of the interval. */
    high: Decimal;
    /** The number of independent samples; 0 for an exact count. */
    samples: number;
    /** A few samples make up most of the mean. The count is then above the interval more often than one time in twenty. */
    rough: boolean;
  };

  /** The answer of `Solver::estimate`. */
  type Estimated = {
    /** The givens. */
    puzzle: Grid;
    /** The number of solutions, or a lower bound if it is not `exact`. */
    count: Decimal;
    /** Whether every solution was counted. */
    exact: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The part of the solutions that the other fields speak of, if not all. */
    part?: Part | null;
    /** The estimate, unless the budget ran out or no sample met a solution. */
    estimate: Estimate | null;
    /** The seed of the samples. */
    seed: number;
  };

  /** A puzzle explained. Its JSON holds all that `verify`(crate::verify) needs. */
  type Explanation = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions the puzzle has, by an engine. */
    status: Status;
    /** The grade of a proper puzzle. It is left out if the techniques were restricted. */
    grade: Grade | null;
    /** The lower grade that it has for a solver who uses a uniqueness technique, if it has one. */
    if_unique?: Shortcut | null;
    /** The number, from 1, of the step that opens the puzzle up, if it takes more than forced cells. */
    break_in?: number | null;
    /** The numbers of the break-in and of the few hardest other steps. */
    key_steps: number[];
    /** The steps. With several solutions they hold in all; with none they end in a contradiction. */
    steps: Step[];
    /** The solution, if there is exactly one. */
    solution: Grid | null;
    /** False if the budget or too few techniques cut the steps short. */
    complete: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The whole puzzle, with its rules. */
    definition: Definition;
    /** The entries and marks that the steps start from. */
    position: Position | null;
  };

  /** A group of cells outside the grid, which only rules bind: a layer of shading, a counter. */
  type ExtraCells = {
    /** What the cells stand for. */
    name: string;
    /** How many there are. */
    count: number;
    /** How many make a row. */
    columns: number;
  };

  /** A statement about some cells, named as constraints `K`. Sums count digits as they are written. */
  type Fact = {
    sum: {
      terms: [string, number][];
      least: number | null;
      most: number | null;
    };
  } | {
    same: {
      left: string[];
      right: string[];
    };
  } | {
    class: {
      groups: string[][];
      classes: number[][];
    };
  } | {
    holds: {
      digit: number;
      cells: string[];
    };
  };

  /** A group of techniques. */
  type Family = string;

  type Figure = {
    shape: "path";
    points: [number, number][];
    closed: boolean;
    fill: string | null;
    stroke: Stroke | null;
  } | {
    shape: "circle";
    centre: [number, number];
    radius: number;
    fill: string | null;
    stroke: Stroke | null;
  } | {
    shape: "text";
    centre: [number, number];
    size: number;
    text: string;
    fill: string;
    bold: boolean;
  };

  /** What a kind of rule means and which data it takes: enough to drive a reader or an editor. */
  type Form = {
    /** Its name in files and JSON. */
    id: string;
    /** What players call it. */
    name: string;
    /** The rule in one sentence. */
    summary: string;
    /** What `Rule::cells` is. */
    cells: Selection;
    /** What `Rule::others` is. */
    others: Selection;
    /** Whether it takes `Rule::value`. */
    value: ValueUse;
    /** Whether it takes `Rule::digits`. */
    digits: boolean;
    /** What each of `Rule::groups` is. */
    groups: Selection;
    /** Whether it needs `Rule::formula`. */
    formula: boolean;
    /** Whether it takes `Rule::rules`. */
    nests: boolean;
    /** Whether only a shape makes it: see `Rule::is_implied`. */
    implied: boolean;
    /** The other names that people type for it. */
    aliases: string[];
    /** How it is drawn. */
    look: string;
  };

  type Frame = {
    /** The step's pattern, removals and arrows, to draw on the board before it. */
    figures: Layered[];
    changes: [number, number, number[]][];
  };

  /** A puzzle from a `Generator`. */
  type Generated = {
    /** The givens. */
    puzzle: Grid;
    /** The whole puzzle, with its shape and rules. */
    definition: Definition;
    /** Its one solution. */
    solution: Grid;
    /** The number of givens. */
    clues: number;
    /** Its grade, unless `Generator::graded` was turned off and none was asked for. */
    grade: Grade | null;
    /** Its Sudoku Explainer rating, if a range was asked for. */
    se: number | null;
    /** Its effort in seconds, if a range was asked for. */
    effort?: number | null;
    /** The seed that it comes from. */
    seed: number;
    /** Its place among that seed's puzzles, from 0. */
    index: number;
  };

  type GlyphSets = {
    digits: Glyphs;
    letters: Glyphs;
    colours: Glyphs;
  };

  /** Each digit as it is drawn in r1c1, for a client that moves it to other cells. */
  type Glyphs = {
    givens: Figure[];
    digits: Figure[];
    marks: Figure[];
    /** The centre of each mark, and the distance between two. */
    places: [number, number][];
    pitch: number;
  };

  /** The first tier whose techniques, applied until nothing changes, finish a puzzle. */
  type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

  /** A way to make progress, under the name that players use. */
  type GradedTechnique = {
    /** Its name in `--techniques` and in JSON, such as `x-wing`. */
    id: string;
    /** Its group. */
    family: Family;
    /** Its name in a sentence, such as "X-wing". */
    name: string;
    /** How it works, in a line. */
    lesson: string;
    grade: Grade;
  };

  /** The cells in reading order, with `.` for a blank. */
  type Grid = string;

  /** A hint. It holds nothing that its level does not give away. */
  type Hint = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions they have. */
    status: Status;
    /** How much it gives away. */
    level: Level;
    /** What it is about. */
    kind: HintKind;
    /** The hint in a sentence or two. */
    text: string;
    /** Where to look: from level 1 for a step, and from level 2 for mistakes. */
    look: Area[];
    /** From level 2, the first step's technique. */
    technique?: string | null;
    /** From level 3, what to highlight of the first step. */
    pattern?: Pattern | null;
    /** From level 2, the number of mistakes. */
    mistake_count?: number | null;
    /** From level 3, their cells. */
    mistake_cells?: Cell[];
    /** At level 4, the mistakes of a position. */
    mistakes?: Mistakes | null;
    /** At level 4, why the first few mistakes are wrong, each by itself. */
    reasons?: Refutation[];
    /** From level 3, if there is no solution: sets of givens without which there is exactly one. */
    likely_entries?: Candidate[][];
    /** The corner marks that it builds on. The marks of `position` hold what they rule out. */
    corner_marks?: Candidate[];
    /** At level 4, the next step or, with no marks, those up to the next digit. After a mistake, the steps from the position to a contradiction. */
    steps: Step[];
    /** False if the budget or too few techniques cut the steps short. */
    complete: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The whole puzzle, with its rules. */
    definition: Definition;
    /** The entries and marks that the steps start from. */
    position: Position | null;
  };

  /** What a hint is about. */
  type HintKind = "step" | "mistake" | "solved" | "stuck" | "no-solution" | "out-of-time";

  type House = {
    kind: string;
    name: string;
    cells: number[];
  };

  /** One move of a proof, over candidates `C` and constraints `K`: indices inside the crate, and coordinates and names in JSON. */
  type Inference = {
    forced: {
      candidate: Candidate;
      by: string;
    };
  } | {
    empty: string;
  } | {
    cover: {
      base: string[];
      cover: string[];
      remove: Candidate[];
    };
  } | {
    assume: Candidate;
  } | {
    deny: Candidate;
  } | {
    deadly: [Candidate, Candidate][];
  } | {
    unfillable: string[];
  } | {
    unbalanced: {
      houses: [string, number][];
      cages: [string, number][];
      cells: string[];
    };
  } | {
    doubt: Fact;
  } | {
    unfit: {
      among: string[];
      facts: Fact[];
    };
  } | {
    total: {
      houses: [string, number][];
      rules: [string, Fact, number][];
      gives: Fact;
    };
  } | {
    outweighed: {
      sum: Fact | null;
      portions: Portion[];
    };
  };

  /** A puzzle in any format: text, or a file's bytes in any encoding. */
  type Input = string | number[];

  type KnownFormat = {
    id: string;
    writable: boolean;
  };

  /** From back to front. */
  type Layer = "paper" | "grid" | "digits" | "arrows" | "shading" | "tint" | "lines" | "marks" | "discs";

  type Layered = {
    layer: Layer;
  } & ({
    shape: "path";
    points: [number, number][];
    closed: boolean;
    fill: string | null;
    stroke: Stroke | null;
  } | {
    shape: "circle";
    centre: [number, number];
    radius: number;
    fill: string | null;
    stroke: Stroke | null;
  } | {
    shape: "text";
    centre: [number, number];
    size: number;
    text: string;
    fill: string;
    bold: boolean;
  });

  /** How much a hint gives away. In JSON it is a number from 1 to 4. */
  type Level = number;

  /** One line of a step's reasoning. */
  type Line = {
    /** How many assumptions within the step it lies under, beyond the first. */
    depth: number;
    /** The sentence. */
    text: string;
    /** The candidates that it finds true under those assumptions. */
    place?: Candidate[];
    /** The candidates that it finds false under them. */
    remove?: Candidate[];
    /** Candidates of which it finds one true. */
    one_of?: Candidate[];
    /** The cells of the set, the rule or the dead end that it speaks of. */
    cells?: Cell[];
  };

  /** An arrow between two candidates, or groups of them. */
  type Link = {
    /** Where it starts. */
    from: Candidate[];
    /** Where it ends. */
    to: Candidate[];
    /** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
    strong: boolean;
  };

  /** The answer of `minimize`(crate::minimize). */
  type Minimized = {
    /** The givens that it started from. */
    puzzle: Grid;
    /** How many solutions they have. Only a puzzle with one is minimized. */
    status: Status;
    /** The givens that are left. */
    minimized: Grid | null;
    /** Those that were taken out. */
    removed: Candidate[];
    /** The rules that were taken out, as indices from 0 into those that it started from. */
    removed_rules: number[];
    /** The symmetry that was kept. */
    symmetry: Symmetry;
    /** False if the budget ran out. What is left is proper even so. */
    complete: boolean;
    /** The whole puzzle that is left, with its rules. */
    definition: Definition;
  };

  /** Notes that no solution fits together, though one does once any of them is dropped. */
  type MistakeGroup = {
    /** Its entries. */
    entries: Candidate[];
    /** The cells whose marks belong to it. */
    marks: Cell[];
  };

  /** The mistakes in a player's position. */
  type Mistakes = {
    /** The entries that no solution has. */
    entries: Candidate[];
    /** The true candidates that were erased, from cells whose marks no solution fits. */
    marks: Candidate[];
    /** Notes that are each possible, but not together. Only a puzzle with several solutions has any. */
    groups?: MistakeGroup[];
  };

  /** A sum, an equality, a class of digits, or that a digit lies in a group. */
  type NamedFact = {
    /** What later steps call it: `A`, `B` and so on. */
    name: string;
    /** The fact in words. */
    text: string;
    /** The cells that it speaks of. */
    cells: Cell[];
    claim: Fact;
  };

  /** Names in one text with commas, or in a list. */
  type Names = string | string[];

  /** The order in which techniques are tried. */
  type Order = "crook" | "easiest";

  /** One of the parts that a count is cut into. All parts' counts add up to the whole count, on any machines, if the same version of ninefold and the same engine count them. */
  type Part = {
    number: number;
    of: number;
  };

  /** A text such as `3/8`, or the two numbers. */
  type PartValue = string | [number, number];

  /** What a picture of a step highlights. */
  type Pattern = {
    /** Where to look. */
    houses: Area[];
    /** The cells of the pattern. */
    cells: Cell[];
    /** The candidates of the pattern. */
    candidates: Candidate[];
    /** Candidates in a second role: fins, the other colour, the false ends of a chain's links. */
    others: Candidate[];
    /** The arrows of a chain. */
    links: Link[];
  };

  /** How one cell of a picture was read. */
  type PhotoCell = {
    /** Where it is. */
    cell: Cell;
    /** Its digit, or 0 for a blank. */
    digit: number;
    /** Whether the digit is the puzzle's, and not a player's. */
    given: boolean;
    /** Its pencil marks, or `None` if it has some that cannot be read. */
    marks: number[] | null;
    /** How likely the digit is, from 0 to 1, by its look alone. */
    confidence: number;
    /** Whether a person should check it. */
    doubtful: boolean;
    /** What it looks more like, if it was read otherwise to fit the puzzle. */
    changed_from: number | null;
  };

  /** What a picture holds. */
  type Photographed = {
    /** Null only if all that was found is a `link` that holds no puzzle in a known format. */
    definition: Definition | null;
    position: Position | null;
    /** The cells in a row. */
    size?: number;
    /** Every digit that was read, given or entered. */
    digits?: Grid;
    /** The cells in reading order. */
    cells?: PhotoCell[];
    /** The grid's corners as x and y in the file's pixels, from its top left, clockwise. */
    corners?: [[number, number], [number, number], [number, number], [number, number]];
    /** A square PNG whose edges are those of the grid, in base 64. */
    straightened: string | null;
    /** The text of a QR code. */
    link: string | null;
    warnings: string[];
  };

  /** Some cells with weights, which have a least total. */
  type Portion = {
    terms: [string, number][];
    /** The rules that bind them, and further cells of those rules. */
    among?: string[];
  };

  /** A player's entries and pencil marks on a puzzle. */
  type Position = {
    entries: string | null;
    marks: number[][] | null;
  };

  /** The digits that each cell has in some solution. */
  type Possibilities = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions they have. */
    status: Status;
    /** For each cell in reading order, the digits that some solution has there. */
    digits: number[][];
    /** In the same order, how many solutions have each of those digits, if all were quickly counted. */
    counts: number[][] | null;
    /** False if the budget ran out, so that digits may be missing. */
    complete: boolean;
  };

  /** The least and the most. An end without a number is open. */
  type Range = number | string | [(number | null), (number | null)];

  /** The answer of `rate`. Only a puzzle with exactly one solution has ratings. */
  type Rating = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions there are. */
    status: Status;
    /** Sudoku Explainer 1.2.1's rating (ER), to one decimal. Only a classic 9x9 has one. */
    se: number | null;
    /** Its hardest step up to the first placement (EP). */
    ep: number | null;
    /** Its first step (ED). */
    ed: number | null;
    /** Its name for the hardest step's technique. */
    hardest: string | null;
    /** The difficulty in words. */
    grade: Grade | null;
    /** About how many seconds a practised person takes. It is the same for every isomorph. */
    effort: number | null;
    /** Whether the effort was fitted to people's times on such puzzles: only on the classic 9x9. */
    effort_calibrated: boolean;
    /** The lower grade that it has for a solver who uses a uniqueness technique, if it has one. */
    if_unique?: Shortcut | null;
    /** The least length of braids that solves the puzzle; `None` if no braids do. */
    b?: number | null;
    /** How deep trials with singles must nest to solve it. */
    te_depth?: number | null;
    /** Whether the budget ran out. The ratings finished before then are kept. */
    timed_out: boolean;
  };

  /** A puzzle, with all that its text says about it. */
  type Read = {
    definition: Definition;
    position: Position | null;
    /** Its key in a data set. */
    id?: string | null;
    /** Its name. */
    title?: string | null;
    /** Its setter. */
    author?: string | null;
    /** Anything else: a rating, a remark, rules in prose. */
    comment?: string | null;
    /** Words that may state rules beyond the puzzle's own. No answer takes them into account. */
    prose_rules?: string | null;
    /** Fog that hides clues from a player, and changes no solution: the cells that are clear at the start, then any triggers, as in `r1c1 r1c2; r1c1 reveals r2c1 r2c2`. */
    fog?: string | null;
    warnings: string[];
    /** Whether more puzzles follow the one at `index`. */
    more: boolean;
    backdrop?: Backdrop | null;
  };

  /** Why one mistake is wrong. */
  type Refutation = {
    /** The mistake. */
    mistake: Mistakes;
    /** The mistake, among notes that are right. */
    position: Position;
    /** The steps from there to a contradiction; none if the techniques find none. */
    steps: Step[];
  };

  /** A change to the givens that leaves exactly one solution. */
  type Repair = {
    /** The slip that it undoes. */
    kind: RepairKind;
    /** The givens to take out. */
    remove: Candidate[];
    /** The givens to put in. */
    add: Candidate[];
    /** The change in words. */
    text: string;
    /** The repaired givens. */
    puzzle: Grid;
    /** Their symmetry. */
    symmetry: Symmetry;
  };

  /** The slip that a repair undoes, from the likeliest. */
  type RepairKind = "digit" | "move" | "swap" | "shift" | "remove" | "add";

  /** A rule beyond rows, columns and boxes. It is checked when a puzzle is built. */
  type Rule = {
    /** Which rule it is. */
    rule: RuleKind;
    /** Its cells; an arrow's bulb. A rule of the whole grid has none. */
    cells?: Cell[];
    /** Its second list of cells: an arrow's shaft, a clone's copy. */
    others?: Cell[];
    /** Its sum, difference or ratio. */
    value?: number | null;
    /** The digits that it lists. */
    digits?: number[];
    /** Its lists of cells after the first, if it takes any number of them. */
    groups?: Cell[][];
    /** Its formula, pattern, automaton or clue, as text. */
    formula?: string | null;
    /** The rules that it combines. */
    rules?: Rule[];
    /** What its setter calls it, by which explanations cite it. */
    name?: string | null;
    /** The rule in its setter's words. */
    sentence?: string | null;
  };

  /** The id of a kind of rule. The job `catalog` lists them. */
  type RuleKind = string;

  /** What a rule's list of cells is. */
  type Selection = "none" | "pair" | "set" | "line" | "ray";

  /** How a puzzle gets easier for a solver who assumes that it has one solution. */
  type Shortcut = {
    /** The name of the hardest uniqueness technique on the way. */
    technique: string;
    /** The grade with it. */
    grade: Grade;
  };

  /** A random equivalent, and the seed that gives it again. */
  type Shuffled = {
    /** Its givens. */
    puzzle: Grid;
    /** How many solutions it has, if a solution was asked for. */
    status?: Status | null;
    /** Its solution, or one of them, if that was asked for and there is one. */
    solution?: Grid | null;
    seed: number;
  };

  /** The answer of `Solver::solve_all`. */
  type Solutions = {
    /** The givens. */
    puzzle: Grid;
    /** The solutions found. */
    solutions: Grid[];
    /** Whether these are known to be all. */
    exact: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
  };

  /** The answer of `solve`. */
  type Solved = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions there are. */
    status: Status;
    /** The solution, or one of them. */
    solution: Grid | null;
    /** Its digits in the cells outside the grid, if the puzzle has such cells. */
    extra_cells?: string | null;
  };

  /** How many solutions a puzzle has. */
  type Status = "unique" | "multiple" | "none" | "unknown";

  /** One step: what it concludes, what it rests on, its words and its proof. */
  type Step = {
    /** The technique's id, such as `naked-pair`. */
    technique: string;
    /** The technique's family, such as `subsets`. */
    family: string;
    /** The technique's name, such as "Naked pair". */
    name: string;
    /** The step in words: where to look, what is there, what follows. */
    text: string;
    /** The digits that it places. */
    place: Candidate[];
    /** The candidates that it removes. */
    remove: Candidate[];
    /** The constraints that its proof uses: `r4c2` (the cell needs a digit), `r4n7`, `c5n7`, `b5n7` (the row, column or box needs a 7). */
    because: string[];
    /** Whether it holds only if the puzzle has one solution. */
    assumes_unique: boolean;
    /** Whether it shows that there is no solution. */
    contradiction?: boolean;
    /** The reasoning of a chain or a trial, line by line. */
    lines?: Line[];
    /** Whether its lines are left out, as too many to read. Its proof is whole. */
    abridged?: boolean;
    /** A chain in Eureka notation. */
    notation?: string | null;
    /** What it establishes beside candidates, for later steps to cite. */
    facts?: NamedFact[];
    /** The names of the earlier facts that it uses. */
    cites?: string[];
    /** What to highlight. */
    pattern: Pattern;
    proof: Inference[];
  };

  /** How the steps of an explanation are written as text. */
  type StepStyle = "prose" | "grids" | "forum";

  /** A position as JSON holds it. It can only be read together with its puzzle. */
  type StoredPosition = {
    entries?: string | null;
    marks?: number[][] | null;
  };

  type Stroke = {
    paint: string;
    width: number;
    /** The length of a dash and of the gap after it; 0 for a solid line. */
    dash: number;
    /** Whether its ends and corners are round. */
    round: boolean;
  };

  /** What stands for the digits in a picture. */
  type Symbols = "digits" | "letters" | "colours";

  /** A symmetry of the cells that hold givens. */
  type Symmetry = "none" | "rotate-180" | "rotate-90" | "mirror-left-right" | "mirror-top-bottom" | "mirror-both" | "diagonal" | "anti-diagonal" | "diagonal-both" | "full";

  /** A value as the command's flag takes it. */
  type Text = string;

  /** The answer of `unique`. */
  type Uniqueness = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions there are. */
    status: Status;
  };

  /** Whether a rule takes a value. */
  type ValueUse = "none" | "optional" | "required";

  /** The answer of `verify`(crate::verify). */
  type Verification = {
    /** Whether every step follows from its proof, and nothing that was checked is false. */
    valid: boolean;
    /** Whether the report settles its question: its steps fill the grid, end in a contradiction or decide its claim, or it shows two solutions. */
    complete: boolean;
    /** Whether a step holds only if the puzzle has one solution. */
    assumes_unique: boolean;
    /** The fields that claim something and were not checked. Sentences and pictures never are. */
    unchecked: string[];
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The first bad step, from 1. */
    step: number | null;
    /** Why the report is rejected. */
    reason: string | null;
  };

  /** The same candidates seen four ways. The lists hold numbers from 1, and a filled cell lists its one value. */
  type Views = {
    /** The givens. */
    puzzle: Grid;
    /** The digits of each row and column. */
    rc: number[][][];
    /** The columns of each row and digit. */
    rn: number[][][];
    /** The rows of each column and digit. */
    cn: number[][][];
    /** The positions, in reading order, of each box and digit. */
    bn: number[][][];
  };

  /** The answer of `why`. */
  type Why = {
    /** The givens. */
    puzzle: Grid;
    /** How many solutions they have. */
    status: Status;
    /** The claim, as `r4c5=7` or `r4c5-3`. */
    claim: string;
    /** Whether it is true. */
    answer: Answer;
    /** The steps that prove it, or its opposite. */
    steps: Step[];
    /** The solution, if there is exactly one. */
    solution: Grid | null;
    /** If it is undecided, a solution in which it is true and one in which it is false. */
    solutions?: Grid[];
    /** Whether the position held a mistake, and was set aside for that. */
    mistake: boolean;
    /** False if the budget or too few techniques left the answer without its proof. */
    complete: boolean;
    /** Whether the budget ran out. */
    timed_out: boolean;
    /** The whole puzzle, with its rules. */
    definition: Definition;
    /** The entries and marks that the steps start from. */
    position: Position | null;
  };

  /** Each job's request. */
  interface Requests {
    unique: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The engine that searches */
      engine?: Engine;
    };
    solve: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The engine that searches */
      engine?: Engine;
      /** List every solution */
      all?: boolean;
      /** Stop the list at this many solutions */
      limit?: number | null;
      /** Start the list after this many solutions */
      offset?: number | null;
    };
    count: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The engine that counts; any but auto visits each solution */
      engine?: Engine;
      /** Stop at this many solutions, and give that as a lower bound */
      limit?: number | null;
      /** Answer within about a second: exactly if that is quick, else with a 95% interval */
      estimate?: boolean;
      /** The seed of the estimate's samples */
      seed?: number;
      /** Count only the Ith of N parts, such as 3/8. The parts' counts add up to the whole */
      part?: PartValue | null;
    };
    rate: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** Also give Berthier's B rating or, where no braid solves it, the depth of trial and error */
      braids?: boolean;
      /** Work out the grade in words, which takes time */
      graded?: boolean;
    };
    explain: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** How the steps are written as text [default: prose] */
      style?: StepStyle | null;
      /** Use only these techniques: ids or families, comma-separated */
      techniques?: Names | null;
      /** Also use the techniques that assume one solution */
      assume_unique?: boolean;
      /** Keep the steps and removals that nothing later needs */
      full?: boolean;
      /** Tell every trial line by line, however long */
      whole_trials?: boolean;
      /** The order in which techniques are tried [default: crook for explain, else easiest] */
      order?: Order | null;
    };
    hint: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** How much to give away: 1 where to look, 2 the technique, 3 the pattern, 4 the step [default: 4] */
      level?: number | null;
      /** List every step that can be taken from here */
      all?: boolean;
      /** Speak of the digits in these symbols, such as ABCDEFGHI */
      alphabet?: string | null;
      /** Use only these techniques: ids or families, comma-separated */
      techniques?: Names | null;
      /** Also use the techniques that assume one solution */
      assume_unique?: boolean;
      /** Keep the steps and removals that nothing later needs */
      full?: boolean;
      /** Tell every trial line by line, however long */
      whole_trials?: boolean;
      /** The order in which techniques are tried [default: crook for explain, else easiest] */
      order?: Order | null;
    };
    why: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** `r4c5=7` (the cell is 7) or `r4c5-3` (it is not 3) */
      claim?: string | null;
      /** Use only these techniques: ids or families, comma-separated */
      techniques?: Names | null;
      /** Also use the techniques that assume one solution */
      assume_unique?: boolean;
      /** Keep the steps and removals that nothing later needs */
      full?: boolean;
      /** Tell every trial line by line, however long */
      whole_trials?: boolean;
      /** The order in which techniques are tried [default: crook for explain, else easiest] */
      order?: Order | null;
    };
    views: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
    };
    diagnose: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
    };
    candidates: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** In the text, list how many solutions have each digit, if they are quickly counted */
      counts?: boolean;
    };
    possibilities: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** In the text, list how many solutions have each digit, if they are quickly counted */
      counts?: boolean;
    };
    minimize: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** Take givens out only in groups that keep their symmetry */
      keep_symmetry?: boolean;
      /** After the givens, take out the rules that are not needed */
      rules_too?: boolean;
    };
    canon: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
    };
    shuffle: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The same seed gives the same equivalents [default: a new one, which is reported] */
      seed?: number | null;
      /** Give each one's solution too */
      solutions?: boolean;
    };
    catalog: {
      /** Give up after so many seconds. */
      timeout?: number | null;
    };
    read: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      title?: string | null;
      author?: string | null;
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
    };
    photo: {
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** A JPEG, PNG or WebP file, in base 64 */
      image?: string | null;
    };
    convert: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      title?: string | null;
      author?: string | null;
      /** As `read` gives them: the rules in words, and the fog. */
      prose_rules?: string | null;
      fog?: string | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The format to write */
      to?: Text | null;
      /** Write a player's entries as if they were givens */
      with_entries?: boolean;
      /** Write the cells alone where the format cannot hold a puzzle's rules */
      lossy?: boolean;
    };
    print: {
      /** The puzzle in any format. It is never a path, and a link is decoded, not fetched. */
      input?: Input | null;
      /** In place of `input`: the `definition` of any report. */
      definition?: DefinitionInput | null;
      /** Read a Sudoku Maker puzzle without its scripts, which are never run. */
      without_scripts?: boolean;
      /** Read this format alone. */
      from?: Text | null;
      /** Read the cells as this multi-grid. */
      layout?: Text | null;
      /** Add these rules. */
      rules?: Names | null;
      /** Use these jigsaw regions in place of boxes: a label for each cell. */
      regions?: Text | null;
      /** Which puzzle of `input`, from 0. Without it, `input` must hold exactly one. */
      index?: number | null;
      /** A player's entries and marks. */
      position?: StoredPosition | null;
      title?: string | null;
      author?: string | null;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** svg, png or pdf; for steps, html or pdf */
      to?: string | null;
      /** What stands for the digits */
      symbols?: Symbols;
      /** Print the steps that solve the puzzle */
      steps?: boolean;
      /** Use only these techniques: ids or families, comma-separated */
      techniques?: Names | null;
      /** Also use the techniques that assume one solution */
      assume_unique?: boolean;
      /** Keep the steps and removals that nothing later needs */
      full?: boolean;
      /** Tell every trial line by line, however long */
      whole_trials?: boolean;
      /** The order in which techniques are tried [default: crook for explain, else easiest] */
      order?: Order | null;
    };
    generate: {
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The same seed gives the same puzzles [default: a new one, which is reported] */
      seed?: number | null;
      /** Start at the seed's puzzle with this index, to make a collection in parts */
      start?: number;
      /** Only puzzles of this grade */
      grade?: Grade | null;
      /** Only puzzles with this Sudoku Explainer rating: 4.2, 7..8, 9.. or ..2.3 */
      se?: Range | null;
      /** Only puzzles that take a person about this many seconds: 300..400, 600.. or ..200 */
      effort?: Range | null;
      /** Only puzzles that need this technique and none harder, such as x-wing */
      needs?: string | null;
      /** Exactly this many givens */
      clues?: number | null;
      /** Givens in this percentage of the cells */
      fill?: number | null;
      /** Every given is needed */
      minimal?: boolean;
      /** The symmetry of the cells that hold givens [default: none] */
      symmetry?: Symmetry | null;
      /** The cells that hold givens: x for a given and . for a blank */
      pattern?: string | null;
      /** The number of digits, from 4 to 25 [default: 9] */
      size?: number | null;
      /** Several grids that overlap, such as samurai */
      layout?: Text | null;
      /** Rules, separated by commas: diagonal, killer, greater-than, consecutive, odd-even, jigsaw, ... */
      rules?: Names | null;
      /** False saves working out a grade that nothing asks for */
      graded?: boolean | null;
    };
    lesson: {
      /** Add what a client needs to draw the answer. */
      draw?: boolean;
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** The id of the technique to teach */
      technique?: string | null;
    };
    qr: {
      /** Give up after so many seconds. */
      timeout?: number | null;
      /** What the code is to hold */
      text?: string | null;
    };
  }
  /** Each job's report. */
  interface Reports {
    unique: Uniqueness & {
      version: 1;
    };
    solve: (Solved | Solutions) & {
      version: 1;
    };
    count: (Count | Estimated) & {
      version: 1;
    };
    rate: Rating & {
      version: 1;
    };
    explain: Explanation & {
      version: 1;
      film?: Animation;
    };
    hint: (Hint | Alternatives) & {
      version: 1;
      film?: Animation;
    };
    why: Why & {
      version: 1;
      film?: Animation;
    };
    views: Views & {
      version: 1;
    };
    diagnose: Diagnosis & {
      version: 1;
      film?: Animation;
    };
    candidates: Possibilities & {
      version: 1;
    };
    possibilities: Possibilities & {
      version: 1;
    };
    minimize: Minimized & {
      version: 1;
    };
    canon: Canonical & {
      version: 1;
    };
    shuffle: Shuffled & {
      version: 1;
    };
    catalog: Catalog & {
      version: 1;
    };
    read: Read & {
      version: 1;
    };
    photo: Photographed & {
      version: 1;
    };
    convert: Converted & {
      version: 1;
    };
    print: Attachment & {
      version: 1;
    };
    generate: Generated & {
      version: 1;
    };
    lesson: DrawnLesson & {
      version: 1;
    };
    qr: Code & {
      version: 1;
    };
  }
}
