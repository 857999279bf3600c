// A broken puzzle's conflict or differing solutions, and its repairs.

import { Choice, capital, fill, h } from "../shared/dom.js";
import { tints } from "../shared/figures.js";
import { linked } from "../shared/prose.js";
import { conflictFigures, conflictText, listRepairs } from "../shared/repairs.js";
import { Task } from "../shared/task.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Sheet } from "../shared/sheet.js" */

export class Problem {
  isDue = false;
  task = new Task();
  /** @type {import("./mode.js").Picture | undefined} */
  picture;
  #body = h("div", { class: "stack card" });
  element = h("div", { class: "stack" }, this.task.element, this.#body);
  #board;
  #onChange;
  #apply;

  /** @param {Board} board @param {() => void} onChange @param {(repaired: Definition) => void} apply */
  constructor(board, onChange, apply) {
    this.#board = board;
    this.#onChange = onChange;
    this.#apply = apply;
  }

  reset() {
    this.task.stop();
    [this.picture, this.isDue] = [undefined, false];
    fill(this.#body);
  }

  load() {
    const sheet = /** @type {Sheet} */ (this.#board.sheet);
    this.isDue = false;
    this.task.run("Diagnosing", async (ask) => {
      const diagnosis = await ask("diagnose", { definition: sheet.definition });
      const fault = diagnosis.solutions
        ? this.#ambiguity(sheet, diagnosis)
        : this.#conflict(sheet, diagnosis);
      fill(this.#body, fault, listRepairs(this.#board, sheet, diagnosis, this.#apply));
      this.#onChange();
    });
  }

  /** @param {Sheet} sheet @param {Diagnosis} diagnosis */
  #conflict(sheet, diagnosis) {
    this.picture = { digits: [], figures: conflictFigures(sheet, diagnosis) };
    const text = diagnosis.conflict
      ? conflictText(sheet, diagnosis)
      : "Time ran out before the fault was found.";
    return [h("h3", {}, "The conflict"), h("p", { class: "sentence" }, linked(this.#board, text))];
  }

  /** @param {Sheet} sheet @param {Diagnosis} diagnosis */
  #ambiguity(sheet, { solutions = ["", ""], swap = [], swap_text = "", open_cells = [] }) {
    const figures = [...tints(open_cells, "area"), ...tints(swap, "wash-orange")];
    const [first, second] = solutions.map((solution) => sheet.digitsOf(solution));
    /** @type {Record<string, import("./mode.js").Picture>} */
    const pictures = {
      both: {
        digits: first.map((digit, cell) => (digit === second[cell] ? digit : 0)),
        marks: first.map((digit, cell) => [digit, second[cell]]),
        figures,
      },
      first: { digits: first, figures },
      second: { digits: second, figures },
    };
    this.picture = pictures.both;
    /** @type {[string, string][]} */
    const options = [
      ["both", "Both"],
      ["first", "One solution"],
      ["second", "The other"],
    ];
    const choice = new Choice("Solution shown", options, (shown) => {
      this.picture = pictures[shown];
      this.#onChange();
    });
    const text = `${capital(swap_text)}, in orange. The solutions differ in ${open_cells.length} cells in all, which are shaded.`;
    return [
      h("h3", {}, "Two of the solutions"),
      h("p", { class: "sentence" }, linked(this.#board, text)),
      choice.element,
    ];
  }
}
