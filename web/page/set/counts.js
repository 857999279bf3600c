// How many solutions each of a cell's digits has.

import { fill, h } from "../shared/dom.js";
import { discs } from "../shared/figures.js";
import { Task } from "../shared/task.js";

/** @import { Sheet } from "../shared/sheet.js" */

/** Up to so many solutions are listed, which counts for every cell at once. */
const MOST_LISTED = 1000;
const LISTING_SECONDS = 2;
const SECONDS_FOR_EACH_DIGIT = 0.5;

export class Counts {
  task = new Task();
  element = h("div", { class: "row tight", role: "status", "aria-label": "Solutions by digit" });
  /** For each cell and digit. @type {number[][] | undefined} */
  #tally;
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {number[][]} */
  #possible = [];
  #told = -1;

  clear() {
    this.task.stop();
    [this.#tally, this.#sheet, this.#told] = [undefined, undefined, -1];
    fill(this.element);
  }

  /** @param {Ask} ask @param {Sheet} sheet @param {number[][]} possible */
  async take(ask, sheet, possible) {
    const listing = { all: true, limit: MOST_LISTED, timeout: LISTING_SECONDS };
    const { solutions, exact } = await ask("solve", { definition: sheet.definition, ...listing });
    [this.#sheet, this.#possible] = [sheet, possible];
    if (!exact) return;
    const tally = sheet.cells.map(() => Array(sheet.size + 1).fill(0));
    for (const solution of solutions)
      sheet.digitsOf(solution).forEach((digit, cell) => tally[cell][digit]++);
    this.#tally = tally;
  }

  /** The digits that only one solution has, so that giving any of them settles the puzzle. @returns {Candidate[]} */
  get settling() {
    const [sheet, tally] = [this.#sheet, this.#tally];
    if (!sheet || !tally) return [];
    return sheet.cells.flatMap(([row, column], cell) =>
      sheet.digits
        .filter((digit) => tally[cell][digit] === 1)
        .map((digit) => /** @type {Candidate} */ ([row, column, digit])),
    );
  }

  /** @param {Glyphs} glyphs */
  figures(glyphs) {
    return discs(glyphs, this.settling, "pattern");
  }

  /** Gives the counts of one cell, or of none. @param {number} cell */
  tell(cell) {
    const [sheet, digits = []] = [this.#sheet, this.#possible[cell]];
    if (!sheet || cell === this.#told) return;
    this.#told = cell;
    this.task.stop();
    fill(this.element);
    if (digits.length < 2) return;
    this.task.run("Counting by digit", async (ask) => {
      fill(this.element, h("span", { class: "aside" }, `Solutions by ${sheet.nameOf(cell)}:`));
      for (const digit of digits) {
        const { definition } = sheet.withGivens(sheet.givens.with(cell, digit));
        const { count, exact } = this.#tally
          ? { count: this.#tally[cell][digit], exact: true }
          : await ask("count", { definition, timeout: SECONDS_FOR_EACH_DIGIT });
        const number = (BigInt(count) || 1n).toLocaleString("en") + (exact ? "" : " or more");
        this.element.append(
          h("span", { class: "chip" }, h("strong", {}, sheet.symbolOf(digit)), `: ${number}`),
        );
      }
    });
  }
}
