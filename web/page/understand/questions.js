// The questions that can be put to the selected cell.

import { aside, button, fill, h } from "../shared/dom.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Picture } from "./mode.js" */

export class Questions {
  element = h("div", { class: "row questions" });
  #drawn = "";
  #board;
  #ask;

  /** @param {Board} board @param {(cell: number, digit?: number) => void} ask */
  constructor(board, ask) {
    this.#board = board;
    this.#ask = ask;
  }

  /** @param {Picture} picture */
  show({ marks }) {
    const { sheet, selection } = this.#board;
    const cell = selection.cells.at(-1) ?? -1;
    const given = sheet?.givens[cell];
    // Drawing the same buttons anew would take the focus from them.
    const drawn = [cell, sheet?.size, given].join();
    if (sheet && drawn !== this.#drawn) {
      this.#drawn = drawn;
      const name = cell < 0 ? "" : sheet.nameOf(cell);
      /** @param {number} digit */
      const key = (digit) => {
        const symbol = sheet.symbolOf(digit);
        return button(symbol, () => this.#ask(cell, digit), {
          class: "small key",
          "aria-label": `Is ${name} ${symbol}?`,
        });
      };
      if (cell < 0) fill(this.element, aside("Select a cell to ask it “why?”, or to type."));
      else if (given) fill(this.element, aside(`${name} is a given.`));
      else {
        const why = button(`Why ${name}?`, () => this.#ask(cell), { class: "small primary" });
        fill(
          this.element,
          why,
          aside("or why not"),
          h("div", { class: "row tight" }, sheet.digits.map(key)),
        );
      }
    }
    const open = marks?.[cell] ?? [];
    this.element
      .querySelectorAll(".key")
      .forEach((key, at) =>
        key.classList.toggle("used", open.length > 0 && !open.includes(at + 1)),
      );
  }
}
