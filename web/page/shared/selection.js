// A board's selected cells, in the order in which they were chosen.

/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** A drag that only cuts a cell's corner leaves it out, so that lines can run diagonally. */
const REACH = 0.45;
/** A fast pointer reports few places, so the way between two is tried this often in each cell. */
const SAMPLES = 10;
/** A finger that moves more pixels than this is not tapping. */
const TAP_PIXELS = 10;

export class Selection {
  /** @type {number[]} */
  cells = [];
  /** The same as a drawn line, which may pass a cell again. @type {number[]} */
  path = [];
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
    [this.cells, this.path, this.cursor] = [[], [], 0];
  }

  /** @param {number[]} cells */
  set(cells, cursor = cells.at(-1) ?? this.cursor) {
    this.path = cells.filter((cell, at) => cell !== cells[at - 1]);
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
    const board = this.#board;
    /** @type {{at: Point, adds: boolean} | undefined} */
    let drag;
    /** A finger on a zoomed grid, which may be about to pan it. @type {PointerEvent | undefined} */
    let touch;
    /** @param {PointerEvent} event */
    const press = (event) => {
      const at = board.locate(event);
      const cell = this.#cellAt(at);
      const adds = this.isAdding || event.shiftKey || event.ctrlKey || event.metaKey;
      if (cell < 0) return this.set([]);
      if (adds && this.cells.includes(cell))
        return this.set(this.cells.filter((other) => other !== cell));
      drag = { at, adds };
      this.set(adds ? [...this.path, cell] : [cell]);
    };
    board.svg.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      if (board.isZoomed && event.pointerType !== "mouse") return void (touch = event);
      board.svg.setPointerCapture(event.pointerId);
      press(event);
    });
    board.svg.addEventListener("pointermove", (event) => {
      if (!drag || !event.isPrimary) return;
      for (const move of [...(event.getCoalescedEvents?.() ?? []), event])
        this.#sweep(drag.at, (drag.at = board.locate(move)));
    });
    board.svg.addEventListener("pointerup", ({ clientX, clientY }) => {
      if (touch && Math.hypot(clientX - touch.clientX, clientY - touch.clientY) < TAP_PIXELS)
        press(touch);
      if (drag && !drag.adds) this.onDragEnd();
      drag = touch = undefined;
    });
    board.svg.addEventListener("pointercancel", () => (drag = touch = undefined));
  }

  /** @param {Point} point */
  #cellAt([x, y]) {
    return this.#board.sheet?.indexOf([Math.floor(y) + 1, Math.floor(x) + 1]) ?? -1;
  }

  /** Adds the cells that a pointer has passed. @param {Point} from @param {Point} to */
  #sweep([fromX, fromY], [toX, toY]) {
    const path = [...this.path];
    const count = Math.ceil(SAMPLES * Math.hypot(toX - fromX, toY - fromY));
    for (let at = 1; at <= count; at++) {
      const [x, y] = [fromX + ((toX - fromX) * at) / count, fromY + ((toY - fromY) * at) / count];
      const cell = this.#cellAt([x, y]);
      const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;
      if (cell >= 0 && isNear && cell !== path.at(-1))
        path.push(...this.#between(path.at(-1) ?? cell, cell), cell);
    }
    if (path.length > this.path.length) this.set(path);
  }

  /** The cells on the straight way between two, for a drag that ran along their borders. @param {number} from @param {number} to */
  #between(from, to) {
    const cells = this.#board.sheet?.cells ?? [];
    const [down, across] = [0, 1].map((axis) => cells[to][axis] - cells[from][axis]);
    const count = Math.max(Math.abs(down), Math.abs(across));
    const [y, x] = cells[from].map((place) => place - 0.5);
    return Array.from({ length: count - 1 }, (_, at) =>
      this.#cellAt([x + (across * (at + 1)) / count, y + (down * (at + 1)) / count]),
    ).filter((cell) => cell >= 0);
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
      if (shiftKey) this.set([...this.path, this.cursor, cell], cell);
      else this.set(isCommand ? this.cells : [cell], cell);
      svg.focus({ preventScroll: true });
      this.#board.reveal([cell]);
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
