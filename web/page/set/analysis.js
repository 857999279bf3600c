// What a setter learns after each edit.

import { aside, button, counted, fill, h } from "../shared/dom.js";
import { linked } from "../shared/prose.js";
import { conflictFigures, conflictText, listRepairs } from "../shared/repairs.js";
import { Task } from "../shared/task.js";
import { Verdict } from "../shared/verdict.js";
import { Counts } from "./counts.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Sheet } from "../shared/sheet.js" */

export class Analysis {
  verdict = new Verdict();
  #finding = new Task();
  #findings = h("div", { class: "stack" });
  counts = new Counts();
  tasks = [this.verdict.task, this.#finding, this.counts.task];
  element = h(
    "div",
    { class: "stack analysis" },
    this.counts.element,
    this.#findings,
    this.#finding.element,
    this.verdict.task.element,
    this.verdict.more,
  );
  /** For each cell, the digits that some solution has there. @type {number[][]} */
  possible = [];
  /** @type {Diagnosis | undefined} */
  diagnosis;
  /** @type {Figure[]} */
  figures = [];
  #board;
  #onChange;
  #apply;

  /** @param {Board} board @param {() => void} onChange @param {(definition: Definition) => void} apply */
  constructor(board, onChange, apply) {
    this.#board = board;
    this.#onChange = onChange;
    this.#apply = apply;
  }

  #clear() {
    this.#finding.stop();
    this.counts.clear();
    [this.possible, this.diagnosis, this.figures] = [[], undefined, []];
    fill(this.#findings);
  }

  /** Says why there is nothing to analyse. @param {string} reason */
  withhold(reason) {
    this.#clear();
    this.verdict.withhold("Not a puzzle yet");
    fill(this.#findings, aside(reason));
  }

  /** @param {Sheet} sheet */
  examine(sheet) {
    this.#clear();
    this.verdict.judge(sheet.definition, ({ status, solution }) => {
      if (status === "unique")
        this.possible = sheet.digitsOf(solution).map((digit) => (digit ? [digit] : []));
      if (status === "multiple") this.#findPossible(sheet);
      else if (status !== "unknown") this.#diagnose(sheet);
      this.#onChange();
    });
  }

  /** @param {Sheet} sheet */
  #findPossible(sheet) {
    this.#finding.run("Finding each cell's digits", async (ask) => {
      const { digits, complete } = await ask("possibilities", { definition: sheet.definition });
      this.possible = digits;
      this.#onChange();
      await this.counts.take(ask, sheet, digits);
      const open = digits.filter(({ length }) => length > 1).length;
      fill(
        this.#findings,
        aside(
          `${counted(open, "cell")} can still take more than one digit.${complete ? "" : " Time ran out, so digits may be missing."}`,
          this.counts.settling.length > 0 && " Giving any digit on green leaves one solution.",
        ),
        h(
          "div",
          {},
          button("Suggest givens to add", () => this.#diagnose(sheet), { class: "small" }),
        ),
      );
      this.#onChange();
    });
  }

  /** @param {Sheet} sheet */
  #diagnose(sheet) {
    this.#finding.run("Weighing the clues", async (ask) => {
      const diagnosis = await ask("diagnose", { definition: sheet.definition });
      this.diagnosis = diagnosis;
      this.figures = conflictFigures(sheet, diagnosis);
      const conflict =
        diagnosis.conflict && h("p", {}, linked(this.#board, conflictText(sheet, diagnosis)));
      const isProper = diagnosis.status === "unique";
      fill(
        this.#findings,
        conflict,
        isProper
          ? this.#redundancy(sheet, diagnosis)
          : listRepairs(this.#board, sheet, diagnosis, this.#apply),
      );
      this.#onChange();
    });
  }

  /** @param {Sheet} sheet @param {Diagnosis} diagnosis */
  #redundancy({ definition }, { redundant = [], redundant_rules = [], complete }) {
    const spare = [
      ...(redundant.length ? [`${counted(redundant.length, "given")}, in amber`] : []),
      ...(redundant_rules.length
        ? [`${counted(redundant_rules.length, "rule")}, marked in the list`]
        : []),
    ];
    const minimize = () =>
      this.#finding.run("Taking givens out", async (ask) => {
        this.#apply((await ask("minimize", { definition, keep_symmetry: false })).definition);
      });
    return [
      aside(
        spare.length
          ? `Redundant, each by itself: ${spare.join("; ")}.`
          : complete && "Every clue is needed.",
        !complete && " Time ran out, so there may be more.",
      ),
      redundant.length > 0 &&
        h("div", {}, button("Take out redundant givens", minimize, { class: "small" })),
    ];
  }
}
