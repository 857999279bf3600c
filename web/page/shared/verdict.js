// The verdict, then the grade or the count, each as soon as it is known.

import { button, capital, fill, h } from "./dom.js";
import { Task } from "./task.js";

const WORDS = {
  unique: "One solution",
  multiple: "Several solutions",
  none: "No solution",
  unknown: "Out of time",
};
/** Each edit starts a count, so a longer one has to be asked for. */
const FIRST_COUNT_SECONDS = 3;

export class Verdict {
  task = new Task();
  element = h("div", { class: "row chips", role: "status", "aria-label": "Verdict" });
  /** Offers a longer count. */
  more = h("div", { class: "row" });

  /** @param {Definition} definition @param {(solved: Solved) => void} then */
  judge(definition, then) {
    this.element.ariaBusy = "true";
    fill(this.more);
    this.task.run("Solving", async (ask) => {
      const solved = await ask("solve", { definition });
      this.element.ariaBusy = null;
      fill(this.element, h("strong", { class: `chip ${solved.status}` }, WORDS[solved.status]));
      if (solved.status === "unique") this.#rate(definition);
      if (solved.status === "multiple") this.#count(definition, FIRST_COUNT_SECONDS);
      then(solved);
    });
  }

  /** Says this in place of a verdict. @param {string} text */
  withhold(text) {
    this.task.stop();
    fill(this.more);
    this.element.ariaBusy = null;
    fill(this.element, h("strong", { class: "chip" }, text));
  }

  /** @param {Definition} definition */
  #rate(definition) {
    this.task.run("Grading", async (ask) => {
      const { grade, se, hardest } = await ask("rate", { definition });
      this.element.append(
        h("span", { class: "chip" }, grade ? capital(grade) : "Not graded in time"),
      );
      const title = `Sudoku Explainer's rating; its hardest step is ${hardest}`;
      if (se) this.element.append(h("span", { class: "chip", title }, `SE ${se.toFixed(1)}`));
    });
  }

  /** @param {Definition} definition @param {number} [timeout] */
  #count(definition, timeout) {
    this.task.run("Counting", async (ask) => {
      const { count, exact } = await ask("count", { definition, timeout });
      const number = BigInt(count).toLocaleString("en");
      const bound = BigInt(count) < 2 ? WORDS.multiple : `At least ${number} solutions`;
      const more = button("Count for longer", () => this.#count(definition), { class: "small" });
      const text = exact ? `${number} solutions` : bound;
      fill(this.element, h("strong", { class: "chip multiple", title: text }, text));
      fill(this.more, !exact && timeout !== undefined && more);
    });
  }
}
