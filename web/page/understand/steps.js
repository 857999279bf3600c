// The explanation, and the detours from it: why a cell holds a digit, and every step from here.

import { bringUp, button, counted, fill, h } from "../shared/dom.js";
import { Task } from "../shared/task.js";
import { Walk } from "../shared/walk.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Sheet } from "../shared/sheet.js" */
/** @import { Techniques } from "./techniques.js" */

const OUT_OF_TIME = "Time ran out here.";
const TOO_FEW = "The chosen techniques go no further.";

/** What the steps come to. @param {Reports["explain"]} report */
function summary({ steps, status, complete, timed_out }) {
  const singles = steps.filter((step) => step.family === "singles" && !step.contradiction).length;
  const others = steps.length - singles;
  const parts = [
    ...(singles ? [counted(singles, "forced cell")] : []),
    ...(others ? [counted(others, singles ? "other step" : "step")] : []),
  ];
  const length = parts.join(" and ");
  if (timed_out) return length ? `Time ran out after ${length}.` : "Time ran out before any step.";
  if (steps.at(-1)?.contradiction) return `It ends in a contradiction, after ${length}.`;
  if (status === "multiple")
    return length ? `These hold in every solution: ${length}.` : "There is no step to take.";
  if (!complete)
    return length
      ? `The chosen techniques stall after ${length}.`
      : "None of the chosen techniques applies.";
  return length
    ? `It takes ${length}${others ? "" : " and nothing else"}.`
    : "There is no step to take.";
}

/** @param {Reports["explain"]} report @returns {[string, string]} */
function opening(report) {
  const { length } = report.key_steps;
  const keys = length ? ` The double arrows jump to the hardest${length > 1 ? "" : " one"}.` : "";
  return ["The puzzle", summary(report) + keys];
}

/** @param {Reports["explain"]} report @returns {[string, string]} */
function closing({ steps, status, complete, timed_out }) {
  if (timed_out) return ["Not complete", OUT_OF_TIME];
  if (steps.at(-1)?.contradiction) {
    return [
      "A contradiction",
      status === "none" ? "So there is no solution." : "So the entries or marks hold a mistake.",
    ];
  }
  if (status === "multiple")
    return ["As far as they go", "The solutions differ in some of the cells that are left."];
  return complete
    ? ["Solved", "Every step was forced, so this is the only solution."]
    : ["Not complete", TOO_FEW];
}

export class Steps {
  isDue = false;
  tasks = [new Task(), new Task()];
  #body = h("div", { class: "stack grows" });
  element = h(
    "div",
    { class: "stack grows" },
    this.tasks.map((task) => task.element),
    this.#body,
  );
  /** @type {Walk | undefined} */
  #main;
  /** @type {Walk | undefined} */
  #detour;
  /** @type {string | null} */
  #solution = null;
  #start = 0;
  #board;
  #techniques;
  #onChange;

  /** @param {Board} board @param {Techniques} techniques @param {() => void} onChange */
  constructor(board, techniques, onChange) {
    this.#board = board;
    this.#techniques = techniques;
    this.#onChange = onChange;
  }

  get #walk() {
    return this.#detour ?? this.#main;
  }

  get #sheet() {
    return /** @type {Sheet} */ (this.#board.sheet);
  }

  get picture() {
    const walk = this.#walk;
    if (!walk || (walk === this.#main && walk.place === 0)) return undefined;
    return { ...walk.contents, figures: walk.figures, step: walk.step };
  }

  /** The place in the explanation, which a detour does not change. */
  get place() {
    return this.#main?.place ?? this.#start;
  }

  /** @param {number} [place] Where the next explanation opens. */
  reset(place = 0) {
    this.#start = place;
    this.tasks.forEach((task) => task.stop());
    this.#main = this.#detour = undefined;
    this.#solution = null;
    this.isDue = false;
    fill(this.#body);
  }

  /** Explains anew, once the panel is next drawn. */
  explain() {
    this.reset();
    this.isDue = true;
    this.#onChange();
  }

  /** @param {Position | null} [position] */
  #request(position = this.#sheet.read.position) {
    return {
      definition: this.#sheet.definition,
      position,
      ...this.#techniques.options,
      draw: true,
    };
  }

  load() {
    this.isDue = false;
    this.tasks[0].run("Explaining", async (ask) => {
      const report = await ask("explain", { ...this.#request(), whole_trials: true });
      const path = { ...report, opening: opening(report), closing: closing(report) };
      this.#solution = report.solution;
      this.#main = new Walk(this.#board, path, this.#onChange);
      this.#main.place = this.#start;
      if (!this.#detour) this.#return();
    });
  }

  /** The board that is shown, as a position. */
  get #here() {
    const { picture } = this;
    return picture && { entries: this.#sheet.textOf(picture.digits), marks: picture.marks };
  }

  /** Asks whether a cell holds a digit; without one, why it holds its own. @param {number} cell @param {number} [digit] */
  why(cell, digit) {
    const sheet = this.#sheet;
    const { picture } = this;
    const here = this.#here;
    this.tasks[1].run("Looking for the reason", async (ask) => {
      const { definition } = sheet;
      const solution = digit
        ? null
        : (this.#solution ?? (await ask("solve", { definition })).solution);
      const asked = digit ?? (sheet.digitsOf(solution)[cell] || 1);
      const [name, symbol] = [sheet.nameOf(cell), sheet.symbolOf(asked)];
      // What the board already shows has its reason further back.
      const position = picture?.marks[cell].includes(asked) ? here : undefined;
      const why = await ask("why", { ...this.#request(position), claim: `${name}=${symbol}` });
      const isOpen = why.answer === "undecided";
      const open =
        why.status === "none"
          ? "There is no solution, so nothing can be said of"
          : "Some solutions have it and some do not:";
      const fact = `${name} is ${why.answer === "no" ? "not " : ""}${symbol}`;
      const seen = sheet.backdrop.peers[cell].find(
        (peer) => why.answer === "no" && why.film.start[peer][1] === asked,
      );
      const direct = seen === undefined ? "" : ` It sees the ${symbol} in ${sheet.nameOf(seen)}.`;
      const proved = why.steps.length ? `So ${fact}.` : `${fact}, with no step needed.${direct}`;
      const end = why.timed_out
        ? OUT_OF_TIME
        : isOpen
          ? `${open} ${symbol} in ${name}.`
          : why.complete
            ? proved
            : TOO_FEW;
      const title = isOpen ? `Is ${name} ${symbol}?` : `Why ${fact}`;
      this.#leave(title, { ...why, closing: [isOpen ? "Undecided" : "The answer", end] });
    });
  }

  #alternatives() {
    const request = { ...this.#request(this.#here), all: true };
    this.tasks[1].run("Looking for every step", async (ask) => {
      const report = await ask("hint", request);
      const isWhole = report.steps.length > 0 && !report.timed_out;
      /** @type {[string, string]} */
      const end = ["No more", report.timed_out ? OUT_OF_TIME : TOO_FEW];
      this.#leave(`${counted(report.steps.length, "step")} from here`, {
        ...report,
        closing: isWhole ? undefined : end,
      });
    });
  }

  /** @param {string} title @param {import("../shared/walk.js").Path} path */
  #leave(title, path) {
    this.#detour = new Walk(this.#board, path, this.#onChange);
    const back = button("Back", () => this.#return(), {
      "aria-label": "Back to the explanation",
      icon: "back",
      class: "small",
    });
    const banner = h("div", { class: "row spread detour" }, h("h3", {}, title), back);
    fill(
      this.#body,
      h("div", { class: "card stack now" }, banner, this.#detour.element),
      this.#detour.list(),
    );
    bringUp(this.#body);
    this.#detour.reveal();
    this.#onChange();
  }

  #return() {
    this.#detour = undefined;
    const walk = this.#main;
    const more = button("Every step from here", () => this.#alternatives(), {
      class: "small quiet",
    });
    const footer = h(
      "div",
      { class: "row spread" },
      h("p", { class: "aside desktop" }, "← and → walk through the steps."),
      more,
    );
    fill(this.#body, walk && [h("div", { class: "card now" }, walk.element), walk.list(), footer]);
    walk?.go(walk.place);
    this.#onChange();
  }

  /** @param {number} way */
  turn(way) {
    this.#walk?.go(this.#walk.place + way);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Escape" || !this.#detour) return this.#walk?.key(event) ?? false;
    this.#return();
    return true;
  }
}
