// Understand: a puzzle's verdict, its steps, and what is wrong with it.

import { Board } from "../shared/board.js";
import { readAsking } from "../shared/doubts.js";
import { Choice, button, fill, h, iconButton, row, select } from "../shared/dom.js";
import { heading, rulesInWords } from "../shared/heading.js";
import { History } from "../shared/history.js";
import { Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { complain } from "../shared/notices.js";
import { readText } from "../shared/saves.js";
import { emptyGrid } from "../shared/shape.js";

import { Sheet } from "../shared/sheet.js";
import { perTab } from "../shared/store.js";
import { Task } from "../shared/task.js";
import { Verdict } from "../shared/verdict.js";
import { EXAMPLES } from "./examples.js";
import { Problem } from "./problem.js";
import { Questions } from "./questions.js";
import { Solutions } from "./solutions.js";
import { Steps } from "./steps.js";
import { Techniques } from "./techniques.js";
import { Views } from "./views.js";

/** @typedef {{digits: number[], marks?: number[][] | null, figures?: Figure[], step?: Step}} Picture */

/** @implements {Mode} */
export class Understand {
  #app;
  #board = new Board("Puzzle");
  /** @type {History<Sheet>} */
  #history = new History();
  #reading = new Task();
  #verdict = new Verdict();
  #heading = h("div", { class: "heading" });
  #rules = h("div", { class: "rules" });
  #pager = h("div", { class: "row" });
  #text = h("textarea", {
    rows: 1,
    placeholder: "Paste a puzzle or a link",
    "aria-label": "Puzzle text",
    spellcheck: "false",
  });
  #tabs = new Choice(
    "Panel",
    [
      ["problem", "Problem"],
      ["steps", "Steps"],
      ["solutions", "Solutions"],
      ["techniques", "Techniques"],
      ["type", "Type"],
    ],
    () => this.#draw(),
  );
  #panels;
  #views = new Views(this.#board, () => this.#draw());
  #questions;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const board = this.#board;
    const draw = () => this.#draw();
    const techniques = new Techniques(app.catalog, () => this.#panels.steps.explain());
    const steps = new Steps(board, techniques, draw);
    const keypad = new Keypad(board, {
      press: (digit) => this.#type(digit),
      erase: () => this.#type(0),
      travel: (way) => this.#travel(way),
    });
    const problem = new Problem(board, draw, (definition) =>
      this.#open({ ...this.#history.now?.source, definition, position: null }),
    );
    this.#panels = {
      problem,
      steps,
      solutions: new Solutions(board, draw),
      techniques,
      type: keypad,
    };
    this.#questions = new Questions(board, (cell, digit) => this.#ask(cell, digit));
    board.selection.onChange = draw;

    /** @param {ModeName} mode */
    const send = (mode) => app.go(mode, this.#history.now?.source);
    this.element = h(
      "div",
      { class: "mode understand" },
      h(
        "div",
        { class: "stage" },
        h("div", { class: "row spread bar" }, this.#views.choice.element, board.zoom),
        board.element,
        this.#views.element,
        this.#questions.element,
      ),
      h(
        "div",
        { class: "panel" },
        h("div", { class: "stack intake" }, this.#intake(), this.#reading.element, this.#pager),
        h(
          "div",
          { class: "row spread title" },
          this.#heading,
          row(
            button("Play it", () => send("play"), { class: "small" }),
            button("Edit it", () => send("set"), { class: "small" }),
          ),
        ),
        this.#verdict.element,
        this.#rules,
        this.#tabs.element,
        Object.values(this.#panels).map((panel) => panel.element),
      ),
    );
  }

  #intake() {
    const text = this.#text;
    text.oninput = (event) => {
      if (!text.value.trim()) return this.#reading.stop();
      // Half-typed text is always in doubt, so it gets no questions.
      const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      readText(text.value).then(
        ({ source }) => this.#open(source, isPasted ? readAsking : Sheet.read),
        complain,
      );
    };
    text.onfocus = () => text.select();
    /** @type {[string, string][]} */
    const names = Object.keys(EXAMPLES).map((name) => [name, name]);
    const examples = select(
      [["", "Examples"], ["empty", "An empty grid"], ...names],
      "",
      (title) => {
        this.#open(title in EXAMPLES ? { ...EXAMPLES[title], title } : emptyGrid({ size: 9 }));
        examples.value = text.value = "";
      },
    );
    examples.ariaLabel = "Examples";
    return row(text, examples);
  }

  get #tasks() {
    const { problem, steps, solutions } = this.#panels;
    return [
      this.#reading,
      this.#verdict.task,
      problem.task,
      ...steps.tasks,
      solutions.task,
      this.#views.task,
    ];
  }

  /** @param {Source} [source] */
  enter(source) {
    this.#tasks.forEach((task) => task.resume());
    const [[title, example]] = Object.entries(EXAMPLES);
    if (source) this.#text.value = "";
    if (source || !this.#history.now) {
      this.#open(source ?? perTab.read("understand")?.source ?? { ...example, title });
    }
  }

  leave() {
    this.#tasks.forEach((task) => task.suspend());
  }

  snapshot() {
    return (
      this.#history.now && {
        source: this.#history.now.source,
        explaining: this.#panels.techniques.options,
      }
    );
  }

  /** @param {Source} source */
  #open(source, read = readAsking) {
    this.#reading.run("Reading", async (ask) => {
      const sheet = await read(ask, source);
      const isEmpty =
        !sheet.givens.some(Boolean) &&
        !sheet.definition.rules.length &&
        !sheet.definition.candidates;
      this.#tabs.value = isEmpty ? "type" : "steps";
      this.#history.push(sheet);
      this.#examine(sheet, source);
      this.#board.selection.set(isEmpty ? [0] : []);
      if (isEmpty && document.activeElement !== this.#text) this.#board.svg.focus();
    });
  }

  /** @param {Sheet} sheet @param {Source} [source] */
  #examine(sheet, source = {}) {
    const { problem, steps, solutions } = this.#panels;
    this.#board.setSheet(sheet);
    this.#views.reset(sheet);
    [problem, steps, solutions].forEach((panel) => panel.reset());
    fill(this.#heading, heading(sheet, this.#app.catalog));
    fill(this.#rules, rulesInWords(sheet, this.#app.catalog));
    this.#page(source, sheet.read.more);
    this.#draw();
    perTab.write("understand", { source: sheet.source });

    this.#verdict.judge(sheet.definition, ({ status }) => {
      const isBroken = status === "none" || status === "multiple";
      this.#tabs.offer(
        (tab) => ({ problem: isBroken, solutions: status === "multiple" })[tab] ?? true,
      );
      if (!["type", "techniques"].includes(this.#tabs.value))
        this.#tabs.value = isBroken ? "problem" : "steps";
      [problem, steps, solutions].forEach((panel) => (panel.isDue = true));
      this.#draw();
    });
  }

  /** Leafs through a file of several puzzles. @param {Source} source @param {boolean} hasMore */
  #page(source, hasMore) {
    const { index = 0 } = source;
    /** @param {number} way */
    const turn = (way) => () => this.#open({ ...source, index: index + way });
    fill(
      this.#pager,
      (index > 0 || hasMore) && [
        iconButton("Previous puzzle", "back", turn(-1), { disabled: index === 0, class: "small" }),
        h("span", {}, `Puzzle ${index + 1}`),
        iconButton("Next puzzle", "next", turn(1), { disabled: !hasMore, class: "small" }),
      ],
    );
  }

  /** Puts a given, or with 0 a blank, in the selected cells. @param {number} digit */
  #type(digit, advances = true) {
    const { selection } = this.#board;
    const [sheet, cells] = [this.#history.now, selection.targets];
    if (!sheet || cells.length === 0) return;
    if (cells.some((cell) => sheet.givens[cell] !== digit)) {
      const next = sheet.withGivens(
        sheet.givens.map((old, cell) => (cells.includes(cell) ? digit : old)),
      );
      this.#tabs.value = "type";
      this.#history.push(next);
      this.#examine(next);
    }
    if (advances && cells.length === 1)
      selection.set([Math.min(cells[0] + 1, sheet.cells.length - 1)]);
  }

  /** @param {number} way */
  #travel(way) {
    if (this.#history.travel(way) && this.#history.now) this.#examine(this.#history.now);
  }

  /** @param {number} cell @param {number} [digit] */
  #ask(cell, digit) {
    this.#tabs.value = "steps";
    this.#panels.steps.why(cell, digit);
    this.#draw();
  }

  #draw() {
    const sheet = this.#history.now;
    const tab = this.#tabs.value;
    for (const [name, panel] of Object.entries(this.#panels)) panel.element.hidden = name !== tab;
    if (!sheet) return;
    const { problem, steps, solutions, type } = this.#panels;
    const shown = { problem, solutions, steps, techniques: steps }[tab];
    // A panel's work waits until someone looks at it.
    if (shown?.isDue) shown.load();
    const { entries, marks } = sheet.read.position ?? {};
    /** @type {Picture} */
    const picture = shown?.picture ?? { digits: sheet.digitsOf(entries), marks };
    this.#board.show(sheet.looks(picture.digits, picture.marks), picture.figures);
    this.#views.show(picture);
    this.#questions.show(picture);
    type.update(this.#history);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { selection, svg } = this.#board;
    const { steps, solutions } = this.#panels;
    const pager = { steps, techniques: steps, solutions }[this.#tabs.value];
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) this.#travel(way);
    else if (event.key === "?") selection.targets.slice(-1).forEach((cell) => this.#ask(cell));
    else if (document.activeElement !== svg && turn && pager && !event.altKey) pager.turn(turn);
    else if (pager?.key(event)) return true;
    else if (document.activeElement !== svg) return event.key === "Escape" && selection.key(event);
    else if (selection.key(event)) return true;
    else if (typed) this.#type(typed.digit);
    else if ([" ", ".", "0"].includes(event.key) && !event.ctrlKey && !event.metaKey) this.#type(0);
    else if (isEraseKey(event)) {
      // As in a line of text, Backspace takes back what was just typed.
      const isPast = event.key === "Backspace" && !this.#history.now?.givens[selection.cursor];
      if (isPast && selection.cells.length === 1)
        selection.set([Math.max(0, selection.cursor - 1)]);
      this.#type(0, false);
    } else return false;
    return true;
  }
}
