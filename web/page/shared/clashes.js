// Equal digits that see each other, named at once and with no need of the engine.

import { bringUp, fill, h } from "./dom.js";
import { linked, spoken } from "./prose.js";

/** @import { Board } from "./board.js" */

export class Clashes {
  element = h("p", { class: "clashes", role: "status", "aria-label": "Clash" });
  #told = "";
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Names the first clash among these digits, and returns the cells of them all. @param {number[]} digits */
  tell(digits) {
    const pairs = this.#board.sheet?.clashes(digits) ?? [];
    const more =
      pairs.length > 1
        ? ` There ${pairs.length > 2 ? `are ${pairs.length - 1} more clashes` : "is one more clash"}.`
        : "";
    const text = pairs.length ? this.#named(pairs[0], digits[pairs[0][0]]) + more : "";
    if (text !== this.#told) {
      fill(this.element, linked(this.#board, text));
      if (text) bringUp(this.element);
    }
    this.#told = text;
    return new Set(pairs.flat());
  }

  /** @param {number[]} pair @param {number} digit */
  #named(pair, digit) {
    const { sheet } = this.#board;
    const house = sheet?.backdrop.houses.find(({ cells }) =>
      pair.every((cell) => cells.includes(cell)),
    );
    const [first, second] = pair.map((cell) => sheet?.nameOf(cell));
    const two = `Two ${spoken(this.#board, digit)}s`;
    return house
      ? `${two} in ${house.name}: ${first} and ${second}.`
      : `${two} in ${first} and ${second}, which must differ.`;
  }
}
