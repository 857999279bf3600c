// The JSON of the routes (docs/routes.md), as far as the page reads it.

type Cell = [row: number, column: number];
type Candidate = [row: number, column: number, digit: number];
type Point = [x: number, y: number];
type Status = "unique" | "multiple" | "none" | "unknown";
type Symbols = "digits" | "letters" | "colours";

interface Rule {
  rule: string;
  cells?: Cell[];
  others?: Cell[];
  value?: number;
  digits?: number[];
}

interface Definition {
  size: number;
  boxes: "none" | { rectangles: { rows: number; columns: number } } | { regions: Cell[][] };
  grids: [number, number][];
  givens: string;
  candidates?: number[][];
  rules: Rule[];
}

interface Position {
  entries?: string | null;
  marks?: number[][] | null;
}

interface Stroke {
  paint: string;
  width: number;
  dash?: number;
  round?: boolean;
}

type Figure = { layer?: string; fill?: string | null; stroke?: Stroke | null } & (
  | { shape: "path"; points: Point[]; closed: boolean }
  | { shape: "circle"; centre: Point; radius: number }
  | { shape: "text"; centre: Point; size: number; text: string; bold?: boolean }
);

interface Glyphs {
  givens: Figure[];
  digits: Figure[];
  marks: Figure[];
  places: Point[];
  pitch: number;
}

interface Backdrop {
  bounds: [Point, Point];
  figures: Figure[];
  alphabet: string;
  glyphs: Record<Symbols, Glyphs>;
  layout: string | null;
  cells: Cell[];
  houses: { kind: string; name: string; cells: number[] }[];
  peers: number[][];
  candidates: number[][];
  rules: string[];
}

type Content = [cell: number, digit: number, candidates: number[]];

interface Film {
  start: Content[];
  frames: { figures: Figure[]; changes: Content[] }[];
}

interface Line {
  depth: number;
  text: string;
  place?: Candidate[];
  remove?: Candidate[];
}

interface Area {
  name: string;
  cells: Cell[];
}

interface Pattern {
  houses: Area[];
  cells: Cell[];
  candidates: Candidate[];
  others: Candidate[];
}

interface Step {
  technique: string;
  family: string;
  name: string;
  text: string;
  place: Candidate[];
  remove: Candidate[];
  assumes_unique: boolean;
  contradiction?: boolean;
  lines?: Line[];
  notation?: string;
  pattern: Pattern;
}

interface Steps {
  steps: Step[];
  film: Film;
  complete: boolean;
  timed_out: boolean;
}

interface Technique {
  id: string;
  family: string;
  name: string;
  lesson: string;
  grade: string;
}

interface Form {
  id: string;
  name: string;
  summary: string;
  cells: "none" | "pair" | "set" | "line" | "ray";
  others: "none" | "pair" | "set" | "line" | "ray";
  value: "none" | "optional" | "required";
  digits: boolean;
}

interface Catalog {
  techniques: Technique[];
  rules: Form[];
  layouts: string[];
  formats: { id: string; writable: boolean }[];
  grades: string[];
  generated_rules: string[];
}

interface Read {
  definition: Definition;
  position: Position | null;
  title?: string | null;
  author?: string | null;
  comment?: string | null;
  warnings: string[];
  more: boolean;
  backdrop: Backdrop;
}

interface Diagnosis {
  status: Status;
  complete: boolean;
  conflict?: Candidate[];
  conflict_rules?: number[];
  steps?: Step[];
  film: Film;
  solutions?: [string, string];
  swap?: Cell[];
  swap_text?: string;
  open_cells?: Cell[];
  redundant?: Candidate[];
  redundant_rules?: number[];
  repairs: { kind: string; text: string; puzzle: string; add: Candidate[]; remove: Candidate[] }[];
  amendments?: {
    text: string;
    rule: number | null;
    replacement: Rule | null;
    restore: Candidate | null;
  }[];
  repairs_complete: boolean;
}

interface Hint extends Steps {
  kind: "step" | "mistake" | "solved" | "stuck" | "no-solution" | "out-of-time";
  level: number;
  text: string;
  look: Area[];
  technique?: string;
  pattern?: Pattern;
  mistake_cells?: Cell[];
  mistakes?: { entries: Candidate[]; marks: Candidate[] };
}

interface Solved {
  status: Status;
  solution: string | null;
}

/** What each route answers. */
interface Reports {
  catalog: Catalog;
  read: Read;
  solve: Solved & { solutions: string[]; exact: boolean; timed_out: boolean };
  count: { count: string; exact: boolean };
  rate: { grade: string | null; se: number | null; hardest: string | null };
  explain: Steps & Solved & { key_steps: number[] };
  hint: Hint;
  why: Steps & { answer: "yes" | "no" | "undecided"; status: Status; mistake: boolean };
  views: Record<"rc" | "rn" | "cn" | "bn", number[][][]>;
  diagnose: Diagnosis;
  possibilities: { digits: number[][]; complete: boolean };
  minimize: { definition: Definition };
  convert: { text: string; warnings: string[] };
  lesson: Technique & { definition: Definition; steps: Step[]; film: Film };
  generate: { definition: Definition; grade: string | null };
  print: { media_type: string; base64: string; warnings: string[] };
}

type Ask = <Route extends keyof Reports>(route: Route, request?: object) => Promise<Reports[Route]>;

// The page's own types.

/** A puzzle as the `read` route takes it. */
interface Source {
  input?: string | number[];
  index?: number;
  from?: string;
  layout?: string;
  definition?: Definition;
  position?: Position | null;
  title?: string | null;
  author?: string | null;
}

/** What a saved file or a link knows of a game beyond its position. */
interface Progress {
  colours: number[];
  seconds: number;
  hinted: boolean;
}

/** How one cell is drawn. */
interface Look {
  digit: number;
  given?: boolean;
  marks?: number[];
  /** The paint behind it. */
  wash?: string;
  /** A word for its state, which is a class and is read aloud. */
  note?: "wrong" | "clashing" | "redundant" | "implied";
  /** The mark to pick out. */
  lit?: number;
}

type ModeName = "understand" | "play" | "set";

interface Mode {
  element: HTMLElement;
  /** Shows the mode, on this puzzle if there is one. */
  enter(source?: Source, progress?: Progress): void;
  leave(): void;
  /** Whether it used the key. */
  key(event: KeyboardEvent): boolean;
  /** What it shows, to export. */
  snapshot():
    { source: Source; progress?: Progress; symbols?: Symbols; explaining?: object } | undefined;
}

interface App {
  catalog: Catalog;
  go(mode: ModeName, source?: Source): void;
}
