// The solutions of a puzzle that has several, one at a time.

import { aside, h, iconButton } from "../shared/dom.js";
import { tints } from "../shared/figures.js";
import { Task } from "../shared/task.js";

/** @import { Board } from "../shared/board.js" */

const PAGE = 50;

export class Solutions {
  isDue = false;
  task = new Task();
  /** @type {string[]} */
  #found = [];
  #isAll = false;
  #at = 0;
  #label = h("h3", { "aria-live": "polite" });
  element = h(
    "div",
    { class: "stack card" },
    h(
      "div",
      { class: "row spread" },
      iconButton("Previous solution", "back", () => this.turn(-1)),
      this.#label,
      iconButton("Next solution", "next", () => this.turn(1), { class: "primary" }),
    ),
    aside("The cells that differ from the solution before are tinted."),
    this.task.element,
  );
  #board;
  #onChange;

  /** @param {Board} board @param {() => void} onChange */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
  }

  get picture() {
    const { sheet } = this.#board;
    const [solution, before = solution] = [this.#found[this.#at], this.#found[this.#at - 1]];
    if (!sheet || !solution) return undefined;
    const changed = sheet.cells.filter((_, cell) => solution[cell] !== before[cell]);
    return { digits: sheet.digitsOf(solution), figures: tints(changed, "tint") };
  }

  reset() {
    this.task.stop();
    [this.#found, this.#at, this.#isAll, this.isDue] = [[], 0, false, false];
    this.#label.textContent = "Solutions";
  }

  load(wanted = 0) {
    this.isDue = false;
    this.task.run("Listing solutions", async (ask) => {
      const request = { all: true, offset: this.#found.length, limit: PAGE };
      const page = await ask("solve", { definition: this.#board.sheet?.definition, ...request });
      if (page.timed_out && page.solutions.length === 0)
        throw new Error("time ran out before the next solution was found");
      this.#found.push(...page.solutions);
      this.#isAll = page.exact;
      this.#show(wanted);
    });
  }

  /** @param {number} at */
  #show(at) {
    this.#at = Math.max(0, Math.min(at, this.#found.length - 1));
    this.#label.textContent = `Solution ${this.#at + 1}${this.#isAll ? ` of ${this.#found.length}` : ""}`;
    this.#onChange();
  }

  /** @param {number} way */
  turn(way) {
    const at = this.#at + way;
    if (at >= this.#found.length && !this.#isAll) this.load(at);
    else this.#show(at);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const way = { "[": -1, "]": 1 }[key];
    if (way) this.turn(way);
    return Boolean(way);
  }
}
