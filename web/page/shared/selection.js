// A board's selected cells, in the order in which they were chosen.

/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** A drag that only cuts a cell's corner leaves it out, so that lines can run diagonally. */
const REACH = 0.48;

export class Selection {
  /** @type {number[]} */
  cells = [];
  cursor = 0;
  /** Whether each tap adds to the selection, for those without a Ctrl key. */
  isAdding = false;
  onChange = () => {};
  /** Called when the pointer lets go of a new selection. */
  onDragEnd = () => {};
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  reset() {
    [this.cells, this.cursor] = [[], 0];
  }

  /** @param {number[]} cells */
  set(cells, cursor = cells.at(-1) ?? this.cursor) {
    [this.cells, this.cursor] = [[...new Set(cells)], cursor];
    this.#board.drawSelection();
    this.onChange();
  }

  /** The selection, which is the cursor's cell if a keyboard user has only just arrived. */
  get targets() {
    const isAtCursor = this.cells.length === 0 && this.#board.svg.matches(":focus-visible");
    return isAtCursor ? [this.cursor] : this.cells;
  }

  followPointer() {
    const { svg } = this.#board;
    /** @type {"adds" | "new" | undefined} */
    let drag;
    svg.addEventListener("pointerdown", (event) => {
      const { cell } = this.#board.locate(event);
      if (event.button !== 0 || !event.isPrimary) return;
      if (cell < 0) return this.set([]);
      const adds = this.isAdding || event.shiftKey || event.ctrlKey || event.metaKey;
      if (adds && this.cells.includes(cell)) {
        return this.set(this.cells.filter((other) => other !== cell));
      }
      drag = adds ? "adds" : "new";
      svg.setPointerCapture(event.pointerId);
      this.set(adds ? [...this.cells, cell] : [cell]);
    });
    svg.addEventListener("pointermove", (event) => {
      if (!drag) return;
      const { cell, distance } = this.#board.locate(event);
      if (cell >= 0 && distance < REACH && !this.cells.includes(cell))
        this.set([...this.cells, cell]);
    });
    svg.addEventListener("pointerup", () => {
      if (drag === "new") this.onDragEnd();
      drag = undefined;
    });
    svg.addEventListener("pointercancel", () => (drag = undefined));
  }

  /** Whether it used the key. @param {KeyboardEvent} event */
  key({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const { sheet, svg } = this.#board;
    const isCommand = ctrlKey || metaKey;
    if (!sheet || altKey) return false;
    if (key === "Escape") this.set([]);
    else if (isCommand && key === "a") this.set([...sheet.cells.keys()], this.cursor);
    else if (isCommand && key === " ") {
      const rest = this.cells.filter((cell) => cell !== this.cursor);
      this.set(rest.length < this.cells.length ? rest : [...rest, this.cursor], this.cursor);
    } else if (key in ARROWS) {
      const cell = this.#neighbour(ARROWS[key]);
      if (shiftKey) this.set([...this.cells, this.cursor, cell], cell);
      else this.set(isCommand ? this.cells : [cell], cell);
      svg.focus({ preventScroll: true });
      this.#board.reveal(cell);
    } else return false;
    return true;
  }

  /** The next cell that way, across any gap and round the edge. @param {[number, number]} way */
  #neighbour([down, across]) {
    const cells = this.#board.sheet?.cells ?? [];
    const fixed = down ? 1 : 0;
    const line = [...cells.keys()].filter(
      (cell) => cells[cell][fixed] === cells[this.cursor][fixed],
    );
    return line[(line.indexOf(this.cursor) + down + across + line.length) % line.length];
  }
}
