// Berthier's four views: the same candidates, with digits in the place of rows, columns or boxes.

import { Board } from "../shared/board.js";
import { Choice, aside, h } from "../shared/dom.js";
import { discs } from "../shared/figures.js";
import { emptyGrid } from "../shared/shape.js";
import { Sheet } from "../shared/sheet.js";
import { Task } from "../shared/task.js";

/** @typedef {"rn" | "cn" | "bn"} View */

const CAPTIONS = {
  rn: "Rows down, digits across: the columns in which each row can hold each digit.",
  cn: "Columns down, digits across: the rows in which each column can hold each digit.",
  bn: "Boxes down, digits across: the places, in reading order, at which each box can hold each digit.",
};

/** Where a candidate lies in a view. @param {Sheet} sheet @param {View} view @param {Candidate} candidate @returns {Candidate} */
function moved(sheet, view, candidate) {
  const [row, column, digit] = candidate;
  if (view !== "bn") return view === "rn" ? [row, digit, column] : [column, digit, row];
  const cell = sheet.indexOf(candidate);
  const boxes = sheet.backdrop.houses.filter(({ kind }) => kind === "box");
  const box = boxes.findIndex(({ cells }) => cells.includes(cell));
  return [box + 1, digit, boxes[box].cells.indexOf(cell) + 1];
}

export class Views {
  task = new Task();
  #table = new Board("Another view of the candidates", true);
  #caption = aside();
  element = h(
    "div",
    { class: "view", hidden: true },
    this.#table.element,
    this.#caption,
    this.task.element,
  );
  #board;

  /** @param {Board} board @param {() => void} onChange */
  constructor(board, onChange) {
    this.#board = board;
    /** @type {[string, string][]} */
    const options = [
      ["rc", "Cells"],
      ["rn", "Row–digit"],
      ["cn", "Column–digit"],
      ["bn", "Box–digit"],
    ];
    this.choice = new Choice("View", options, onChange);
  }

  /** @param {Sheet} sheet */
  reset({ definition: { grids, boxes, shape } }) {
    const isOneSquare = grids.length === 1 && !shape;
    /** @param {string} view */
    const exists = (view) => view === "rc" || (isOneSquare && (view !== "bn" || boxes !== "none"));
    this.choice.offer(exists);
    this.choice.element.hidden = !isOneSquare;
    if (!exists(this.choice.value)) this.choice.value = "rc";
  }

  /** @param {import("./mode.js").Picture} picture */
  show({ digits, marks, step }) {
    const sheet = /** @type {Sheet} */ (this.#board.sheet);
    const view = /** @type {View | "rc"} */ (this.choice.value);
    [this.element.hidden, this.#board.element.hidden] = [view === "rc", view !== "rc"];
    if (view === "rc") return this.task.stop();
    this.task.run("Turning the grid", async (ask) => {
      const filled = sheet.looks(digits).map(({ digit }) => digit);
      const position = { entries: sheet.textOf(filled), marks };
      const views = await ask("views", { definition: sheet.definition, position });
      if (this.#table.sheet?.size !== sheet.size) {
        this.#table.setSheet(await Sheet.read(ask, emptyGrid(sheet, "boxes: none")));
      }
      /** @type {Look[]} */
      const looks = views[view].flat().map((marks) => ({ digit: 0, marks }));
      filled.forEach((digit, cell) => {
        if (!digit) return;
        const [down, across, value] = moved(sheet, view, [...sheet.cells[cell], digit]);
        looks[(down - 1) * sheet.size + across - 1] = {
          digit: value,
          given: sheet.givens[cell] > 0,
        };
      });
      /** @param {Candidate[] | undefined} candidates @param {string} paint */
      const marked = (candidates = [], paint) =>
        discs(
          this.#table.glyphs,
          candidates.map((candidate) => moved(sheet, view, candidate)),
          paint,
        );
      this.#table.show(looks, [
        ...marked(step?.pattern.others, "other"),
        ...marked(step?.pattern.candidates, "pattern"),
        ...marked(step?.remove, "removed"),
        ...marked(step?.place, "pattern"),
      ]);
      this.#caption.textContent = CAPTIONS[view];
    });
  }
}
