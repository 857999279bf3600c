// A puzzle, with all that the engine says about how to draw it.

import { capital } from "./dom.js";

/** What players call a puzzle with a rule, where that is not the rule's id. @type {Record<string, string>} */
const GENRES = {
  cage: "killer",
  difference: "kropki",
  ratio: "kropki",
  "negative-ratio": "kropki",
  odd: "odd-even",
  even: "odd-even",
  xv: "XV",
  "negative-xv": "XV",
};

/** What is said about a puzzle. The engine reads it from a file, and the page then carries it. */
const TEXTS = /** @type {const} */ (["title", "author", "comment", "prose_rules", "fog"]);

/** The texts and warnings of anything that has them. @param {About} holder @returns {About} */
function aboutOf(holder) {
  const texts = TEXTS.flatMap((name) => (holder[name] ? [[name, String(holder[name])]] : []));
  const warnings = Array.isArray(holder.warnings) ? holder.warnings.map(String) : [];
  return { ...Object.fromEntries(texts), ...(warnings.length > 0 && { warnings }) };
}

/** All that is kept of a puzzle. @param {Source} source @returns {Source} */
export function keptOf({ definition, position, ...about }) {
  return { definition, ...(position && { position }), ...aboutOf(about) };
}

/** @param {Rule} rule @returns {Cell[]} */
export function cellsOfRule({ cells = [], others = [], groups = [], rules = [] }) {
  return [...cells, ...others, ...groups.flat(), ...rules.flatMap(cellsOfRule)];
}

export class Sheet {
  /** @type {Map<string, number>} */
  #indices;

  /** @param {Ask} ask @param {Source} source */
  static async read(ask, source) {
    const { input, index, from, layout, without_scripts, definition, position } = source;
    const request = {
      input,
      index,
      from,
      layout,
      without_scripts,
      definition,
      position,
      draw: true,
    };
    return new Sheet({ ...(await ask("read", request)), ...aboutOf(source) });
  }

  /** @param {Read} read */
  constructor(read) {
    this.read = read;
    this.definition = read.definition;
    this.backdrop = read.backdrop;
    this.size = read.definition.size;
    this.cells = read.backdrop.cells;
    const extra = read.definition.shape?.extra_cells ?? [];
    /** How many cells the grid has. The rest lie below it, and only serve its rules. */
    this.inside = extra.reduce((left, { count }) => left - count, this.cells.length);
    this.givens = this.digitsOf(read.definition.givens);
    this.#indices = new Map(this.cells.map(([row, column], at) => [`${row},${column}`, at]));
  }

  /** @returns {Source} */
  get source() {
    return keptOf(this.read);
  }

  /** The digits from 1. */
  get digits() {
    return Array.from({ length: this.size }, (_, index) => index + 1);
  }

  /** The same on other givens, with no need to ask the engine. @param {number[]} givens */
  withGivens(givens) {
    const definition = { ...this.definition, givens: this.textOf(givens) };
    return new Sheet({ ...this.read, definition, position: null });
  }

  /** A cell's place in reading order, or -1. @param {Cell | Candidate} cell */
  indexOf([row, column]) {
    return this.#indices.get(`${row},${column}`) ?? -1;
  }

  /** @param {(Cell | Candidate)[]} [cells] */
  indicesOf(cells = []) {
    return cells.map((cell) => this.indexOf(cell));
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `r${this.cells[cell][0]}c${this.cells[cell][1]}`;
  }

  /** @param {number} digit */
  symbolOf(digit) {
    return this.backdrop.alphabet[digit - 1] ?? ".";
  }

  /** What a digit counts as, in a grid whose digits need not start at 1. @param {number} digit */
  faceOf(digit) {
    return this.definition.symbols === "0-F" ? digit : parseInt(this.symbolOf(digit), 36);
  }

  /** A digit for each cell, with 0 for a blank. @param {string | null | undefined} text */
  digitsOf(text) {
    return this.cells.map((_, cell) => this.backdrop.alphabet.indexOf(text?.[cell] ?? ".") + 1);
  }

  /** @param {number[]} digits */
  textOf(digits) {
    return digits.map((digit) => this.symbolOf(digit)).join("");
  }

  /** The givens, with other digits and marks. @param {number[]} [digits] @param {number[][] | null} [marks] @returns {Look[]} */
  looks(digits = [], marks = []) {
    return this.givens.map((given, cell) => ({
      digit: given || digits[cell] || 0,
      given: given > 0,
      marks: marks?.[cell] ?? this.definition.candidates?.[cell],
    }));
  }

  /** The pairs of cells that hold one digit and see each other. @param {number[]} digits */
  clashes(digits) {
    return digits.flatMap((digit, cell) => {
      const peers = digit ? this.backdrop.peers[cell] : [];
      return peers.flatMap((peer) => (peer > cell && digits[peer] === digit ? [[cell, peer]] : []));
    });
  }

  /** The kinds of rule that it has. @param {Catalog} catalog */
  forms(catalog) {
    return catalog.rules.filter(({ id }) => this.definition.rules.some(({ rule }) => rule === id));
  }

  /** Such as "9×9 Samurai killer". @param {Catalog} catalog */
  kind(catalog) {
    const { boxes, grids, shape: { sides = [this.size, this.size] } = {} } = this.definition;
    const layout = this.backdrop.layout ?? (grids.length > 1 && `${grids.length} grids`);
    const regions = boxes === "none" ? "Latin square" : "regions" in boxes && "jigsaw";
    const rules = new Set(this.forms(catalog).map(({ id }) => GENRES[id] ?? id));
    if (rules.has("kropki") || rules.has("consecutive")) rules.delete("non-consecutive");
    const shape = [sides.join("×"), layout && capital(layout), regions];
    return [...shape, [...rules].join(", ")].filter(Boolean).join(" ");
  }
}
