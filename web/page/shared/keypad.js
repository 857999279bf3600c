// The digits as buttons.

import { button, fill, h, iconButton, svg, toggle } from "./dom.js";
import { UNIT, colourOf, draw } from "./figures.js";

/** @import { Board } from "./board.js" */

export const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "violet",
  "pink",
  "grey",
];

/** @typedef {{press(digit: number): void, erase(): void, travel(way: number): void}} Actions */

export class Keypad {
  #keys = h("div", { class: "digit-keys", role: "group", "aria-label": "Digits" });
  /** @type {unknown[]} */
  #drawn = [];
  #board;
  #actions;

  /** @param {Board} board @param {Actions} actions */
  constructor(board, actions) {
    this.#board = board;
    this.#actions = actions;
    this.undo = iconButton("Undo", "undo", () => actions.travel(-1));
    this.redo = iconButton("Redo", "redo", () => actions.travel(1));
    const erase = iconButton("Erase", "erase", actions.erase);
    const several = toggle(
      "Select several cells",
      "several",
      (on) => (board.selection.isAdding = on),
    );
    this.element = h(
      "div",
      // A click leaves the focus in the grid, so that mouse and keyboard can take turns.
      { class: "keypad", onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
      this.#keys,
      h("div", { class: "row even" }, this.undo, this.redo, erase, several),
    );
  }

  /** @param {{canUndo: boolean, canRedo: boolean}} history @param {string} [tool] @param {number[]} [used] The digits that are all placed. */
  update({ canUndo, canRedo }, tool = "digit", used = []) {
    [this.undo.disabled, this.redo.disabled] = [!canUndo, !canRedo];
    const drawn = [this.#board.glyphs, tool];
    if (drawn.some((part, at) => part !== this.#drawn[at])) this.#draw(tool);
    this.#drawn = drawn;
    [...this.#keys.children].forEach((key, at) =>
      key.classList.toggle("used", tool !== "colour" && used.includes(at + 1)),
    );
  }

  /** @param {string} tool */
  #draw(tool) {
    const { digits } = this.#board.glyphs;
    const keys = (tool === "colour" ? COLOURS : digits).map((face, at) => {
      const picture = svg("svg", { viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" });
      const label = typeof face === "string" ? face : this.#board.nameOf(at + 1);
      const key = button(picture, () => this.#actions.press(at + 1), { "aria-label": label });
      if (typeof face === "string") key.style.background = colourOf(`wash-${face}`);
      else picture.append(draw(face));
      // Hints speak of digits, and the keyboard types them.
      if (tool === "colour" || this.#board.symbols !== "digits")
        key.dataset.digit = this.#board.sheet?.backdrop.alphabet[at] ?? "";
      return key;
    });
    this.#keys.dataset.tool = tool;
    const side = Math.ceil(Math.sqrt(keys.length));
    this.#keys.style.setProperty("--square", String(keys.length < 7 ? Math.max(3, side) : side));
    this.#keys.style.setProperty(
      "--line",
      String(Math.ceil(keys.length / Math.ceil(keys.length / 10))),
    );
    fill(this.#keys, keys);
  }
}
