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
  groups?: Cell[][];
  rules?: Rule[];
}

interface Definition {
  size: number;
  boxes: "none" | { rectangles: { rows: number; columns: number } } | { regions: Cell[][] };
  grids: [number, number][];
  shape?: { sides?: [number, number]; extra_cells?: { name: string; count: number }[] };
  symbols: string;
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
  one_of?: Candidate[];
  cells?: Cell[];
}

interface Fact {
  name: string;
  text: string;
  cells: Cell[];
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
  facts?: Fact[];
  cites?: string[];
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
  groups?: Form["cells"];
  formula?: boolean;
  nests?: boolean;
  implied?: boolean;
  look: string;
}

interface Catalog {
  techniques: Technique[];
  rules: Form[];
  layouts: string[];
  formats: { id: string; writable: boolean }[];
  grades: string[];
  generated_rules: string[];
}

interface About {
  title?: string;
  author?: string;
  comment?: string;
  prose_rules?: string;
  fog?: string;
  warnings?: string[];
}

interface Read extends About {
  definition: Definition;
  position: Position | null;
  corner_marks?: number[][];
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
  qr: { rows: string[] };
  photo: {
    definition: Definition;
    position: Position | null;
    cells: { digit: number; given: boolean; doubtful: boolean }[];
    straightened: string;
    warnings: string[];
    link?: string;
  };
  print: { media_type: string; base64: string; warnings: string[] };
}

interface Asking {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

type Ask = <Route extends keyof Reports>(route: Route, request?: object) => Promise<Reports[Route]>;

// The page's own types.

/** A puzzle as the `read` route takes it. */
interface Source extends About {
  input?: string | number[];
  index?: number;
  from?: string;
  without_scripts?: boolean;
  layout?: string;
  definition?: Definition;
  position?: Position | null;
}

/** What a file or a link of version 1 knows of a game beyond its position. */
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
  /** Whether the marks stand together in the centre, and not each in its own place. */
  centred?: boolean;
  corner?: number[];
  /** The paint behind it. */
  wash?: string;
  /** A word for its state, which is a class and is read aloud. */
  note?: "wrong" | "clashing" | "redundant" | "implied" | "doubtful";
  /** The mark to pick out. */
  lit?: number;
}

type ModeName = "understand" | "play" | "set";

type Tool = "digit" | "corner" | "centre" | "colour";

/** What a player has put in a cell. */
interface Notes {
  entry?: number;
  centre?: number[];
  corner?: number[];
  colour?: number;
  /** The marks that an entry has cleaned away, and that come back when it goes. */
  cleanedCentre?: number[];
  cleanedCorner?: number[];
}

interface GameState {
  /** The puzzle alone. */
  source: Source;
  kind: string;
  grade: string | null;
  notes: Notes[];
  bookmark?: Notes[];
}

interface DraftState {
  source: Source;
  labels?: number[];
}

interface StudyState {
  file?: Source;
  /** By their index: the one puzzle, or those of the file that are edited. */
  puzzles: Record<number, Source>;
}

/** What changes in a record without an edit. */
interface Memo {
  seconds?: number;
  hinted?: boolean;
  finished?: boolean;
  /** The puzzle of a file, and the place in its steps. */
  index?: number;
  place?: number;
}

/** What a file, a link or a paste holds. */
interface Saved {
  source: Source;
  /** The name of its file. */
  name?: string;
  work?: import("./page/store/work.js").Contents<any>;
  progress?: Progress;
}

type Opening = Saved | { record: import("./page/store/work.js").Stored<any> };

/** What a mode shows, to export. */
interface Snapshot extends Saved {
  symbols?: Symbols;
  explaining?: object;
  caveat?: string;
}

interface Mode {
  element: HTMLElement;
  /** Shows the mode, on this puzzle if there is one. */
  enter(opening?: Opening): void;
  leave(): void;
  /** Follows what another tab has stored. */
  catchUp(): void;
  /** Whether it used the key. */
  key(event: KeyboardEvent): boolean;
  snapshot(): Snapshot | undefined | Promise<Snapshot | undefined>;
}

interface App {
  catalog: Catalog;
  go(mode: ModeName, opening?: Opening): void;
}
