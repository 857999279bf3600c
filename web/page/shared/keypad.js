// The one keypad: a row of keys, and what stands beside them.

import { button, fill, h, iconButton, svg } from "./dom.js";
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

/** @typedef {"digit" | "corner" | "centre" | "colour" | "number" | "none"} Faces */
/** @typedef {{press(digit: number): void, erase(): void, travel(way: number): void}} Actions */

/** The keys of a number, which is no digit of the grid. Each is pressed as its own value. */
const NUMERALS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

export class Keypad {
  #keys = h("div", { class: "digit-keys", role: "group", "aria-label": "Digits" });
  /** @type {unknown[]} */
  #drawn = [];
  #board;
  #actions;

  /** @param {Board} board @param {Actions} actions @param {import("./dom.js").Child[]} beside */
  constructor(board, actions, ...beside) {
    this.#board = board;
    this.#actions = actions;
    this.undo = iconButton("Undo", "undo", () => actions.travel(-1));
    this.redo = iconButton("Redo", "redo", () => actions.travel(1));
    this.erase = iconButton("Erase", "erase", actions.erase);
    /** A click leaves the focus in the grid, so that mouse and keyboard can take turns. @param {Event} event */
    const keepFocus = (event) =>
      event.target instanceof Element && event.target.closest("button") && event.preventDefault();
    this.element = h(
      "div",
      { class: "keypad", onmousedown: keepFocus },
      this.#keys,
      h("div", { class: "beside" }, ...beside, this.undo, this.redo, this.erase),
    );
  }

  /** @param {{canUndo: boolean, canRedo: boolean}} history @param {Faces} faces @param {number[]} [faint] The digits that are of no more use. */
  update({ canUndo, canRedo }, faces, faint = []) {
    [this.undo.disabled, this.redo.disabled] = [!canUndo, !canRedo];
    const drawn = [this.#board.glyphs, faces];
    if (drawn.some((part, at) => part !== this.#drawn[at])) this.#draw(faces);
    this.#drawn = drawn;
    [...this.#keys.children].forEach((key, at) =>
      key.classList.toggle("used", faces !== "colour" && faint.includes(at + 1)),
    );
  }

  /** @param {Faces} faces */
  #draw(faces) {
    const board = this.#board;
    /** @param {number} value @param {string} label @param {import("./dom.js").Child} face */
    const key = (value, label, face) =>
      button(face, () => this.#actions.press(value), { "aria-label": label });
    const colours = () =>
      COLOURS.map((name, at) => {
        const element = key(at + 1, name, null);
        element.style.background = colourOf(`wash-${name}`);
        element.dataset.digit = String(at + 1);
        return element;
      });
    const digits = () =>
      board.glyphs.digits.map((glyph, at) => {
        const box = { viewBox: `0 0 ${UNIT} ${UNIT}`, "aria-hidden": "true" };
        const element = key(at + 1, board.nameOf(at + 1), svg("svg", box, draw(glyph)));
        // The keyboard types digits.
        if (board.symbols !== "digits") element.dataset.digit = board.sheet?.symbolOf(at + 1);
        return element;
      });
    const numerals = () => NUMERALS.map((value) => key(value, `${value}`, `${value}`));
    const keys = (faces === "colour" ? colours : faces === "number" ? numerals : digits)();
    const side = Math.ceil(Math.sqrt(keys.length));
    this.#keys.dataset.faces = faces;
    this.#keys.style.setProperty("--square", String(Math.max(3, side)));
    this.#keys.style.setProperty(
      "--line",
      String(Math.ceil(keys.length / Math.ceil(keys.length / 13))),
    );
    this.#keys.classList.toggle("many", keys.length > 13);
    fill(this.#keys, keys);
  }
}
