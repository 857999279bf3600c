// Understand: a puzzle's verdict, its steps, and what is wrong with it.

import { Board } from "../shared/board.js";
import { Clashes } from "../shared/clashes.js";
import {
  Choice,
  aside,
  button,
  capital,
  fill,
  h,
  iconButton,
  modeFrame,
  row,
} from "../shared/dom.js";
import { EXAMPLES } from "../shared/examples.js";
import { heading, rulesInWords, warningButton } from "../shared/heading.js";
import { Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { messageOf } from "../shared/notices.js";
import { Task } from "../shared/task.js";
import { Verdict } from "../shared/verdict.js";
import { Work, lastOpen } from "../store/work.js";
import { Problem } from "./problem.js";
import { Solutions } from "./solutions.js";
import { Steps } from "./steps.js";
import { Study } from "./study.js";
import { Techniques } from "./techniques.js";
import { Views } from "./views.js";

/** @import { Sheet } from "../shared/sheet.js" */
/** @typedef {{digits: number[], marks?: number[][] | null, figures?: Figure[], step?: Step}} Picture */

const TABS = ["problem", "steps", "solutions", "techniques", "edit"];

/** @implements {Mode} */
export class Understand {
  #app;
  /** @type {Study | undefined} */
  #study;
  /** Nothing, at a bad line of a file. @type {Sheet | undefined} */
  #sheet;
  #board = new Board("Puzzle");
  #reading = new Task();
  #verdict = new Verdict();
  #clashes = new Clashes(this.#board);
  #warning = row();
  #heading = h("div", { class: "heading" });
  #rules = h("div", { class: "rules" });
  #pager = h("div", { class: "row pager" });
  #unread = h("p", { class: "card bad", role: "alert", hidden: true });
  #tabs = new Choice(
    "Panel",
    TABS.map((tab) => [tab, capital(tab)]),
    () => this.#draw(),
  );
  #why = button("Why?", () => this.#ask(), { class: "primary" });
  #prompt = h("p", { class: "aside grows" });
  #keypad = new Keypad(
    this.#board,
    {
      press: (digit) => (this.#isEditing ? this.#type(digit) : this.#ask(digit)),
      erase: () => this.#type(0),
      travel: (way) => this.#travel(way),
    },
    this.#prompt,
    this.#why,
  );
  #panels;
  #views = new Views(this.#board, () => this.#draw());

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const board = this.#board;
    const draw = () => this.#draw();
    const techniques = new Techniques(app.catalog, () => this.#panels.steps.explain());
    const problem = new Problem(board, draw, (definition) => {
      this.#study?.edit({ ...this.#sheet?.source, definition, position: undefined });
      this.#show();
    });
    this.#panels = {
      problem,
      steps: new Steps(board, techniques, draw),
      solutions: new Solutions(board, draw),
      techniques,
      edit: { element: aside("Select a cell and type its given. Space or Erase leaves it blank.") },
    };
    board.selection.onChange = draw;

    /** @param {string} label @param {ModeName} mode */
    const send = (label, mode) =>
      button(label, () => this.#sheet && app.go(mode, { source: this.#sheet.source }), {
        class: "small",
      });
    const { undo, redo } = this.#keypad;
    this.element = modeFrame("understand", {
      bar: [
        h("h2", { class: "unseen" }, "The puzzle"),
        this.#verdict.element,
        row(this.#warning, undo, redo, board.zoom),
      ],
      stage: [board.element, this.#views.element],
      dock: [this.#keypad.element, this.#tabs.element],
      panel: [
        this.#reading.element,
        this.#pager,
        this.#unread,
        this.#clashes.element,
        Object.values(this.#panels).map((panel) => panel.element),
        this.#verdict.task.element,
        this.#verdict.more,
        h(
          "div",
          { class: "stack about" },
          h(
            "div",
            { class: "row spread title" },
            this.#heading,
            row(send("Play it", "play"), send("Set from it", "set")),
          ),
          this.#rules,
        ),
        this.#views.choice.element,
      ],
    });
    for (const key of [undo, redo]) key.classList.add("quiet");
  }

  get #isEditing() {
    return this.#tabs.value === "edit";
  }

  get #tasks() {
    const { problem, steps, solutions } = this.#panels;
    const own = [this.#reading, this.#verdict.task, this.#views.task];
    return [...own, problem.task, ...steps.tasks, solutions.task];
  }

  /** @param {Opening} [opening] */
  enter(opening) {
    this.#tasks.forEach((task) => task.resume());
    if (!opening && (this.#study || this.#reading.isRunning)) return;
    const record = opening ? undefined : lastOpen("understand");
    const wanted = opening ?? (record ? { record } : { source: { ...Object.values(EXAMPLES)[0] } });
    this.#reading.run("Reading", async (ask) => {
      const study =
        "record" in wanted ? new Study(new Work(wanted.record)) : await Study.open(ask, wanted);
      this.#study = study;
      this.#tabs.value = "steps";
      await this.#load(ask, Number(study.work.memo.place) || 0);
      const { givens, definition } = this.#sheet ?? {};
      const isEmpty =
        definition && !givens?.some(Boolean) && !definition.rules.length && !definition.candidates;
      if (isEmpty) this.#tabs.value = "edit";
      this.#board.selection.set(isEmpty ? [0] : []);
      if (isEmpty) this.#board.svg.focus();
    });
  }

  leave() {
    this.#tasks.forEach((task) => task.suspend());
  }

  catchUp() {
    if (this.#study?.work.catchUp()) this.#show();
  }

  snapshot() {
    if (!this.#sheet || !this.#study) return undefined;
    const explaining = this.#panels.techniques.options;
    return { source: this.#sheet.source, work: this.#study.work.export(), explaining };
  }

  #show() {
    this.#reading.run("Reading", (ask) => this.#load(ask));
  }

  /** Reads the study's puzzle. A bad line of a file leaves the way to the others open. @param {Ask} ask @param {number} [place] */
  async #load(ask, place) {
    const study = /** @type {Study} */ (this.#study);
    const hasNext = await study.hasNext(ask);
    try {
      this.#examine(await study.read(ask), place);
    } catch (error) {
      if (!study.work.state.file || (error instanceof Error && error.name === "AbortError"))
        throw error;
      this.#sheet = undefined;
      this.#unread.textContent = messageOf(error);
      this.#verdict.withhold("Not read");
      this.#draw();
    }
    this.#page(study, hasNext);
  }

  /** @param {Sheet} sheet @param {number} [place] */
  #examine(sheet, place) {
    const { problem, steps, solutions } = this.#panels;
    this.#sheet = sheet;
    this.#board.setSheet(sheet);
    this.#views.reset(sheet);
    [problem, solutions].forEach((panel) => panel.reset());
    steps.reset(place);
    fill(this.#heading, heading(sheet, this.#app.catalog));
    fill(this.#rules, rulesInWords(sheet, this.#app.catalog));
    fill(this.#warning, warningButton(sheet));
    this.#draw();

    this.#verdict.judge(sheet.definition, ({ status }) => {
      const isBroken = status === "none" || status === "multiple";
      this.#tabs.offer(
        (tab) => ({ problem: isBroken, solutions: status === "multiple" })[tab] ?? true,
      );
      if (!["edit", "techniques"].includes(this.#tabs.value))
        this.#tabs.value = isBroken && !place ? "problem" : "steps";
      [problem, steps, solutions].forEach((panel) => (panel.isDue = true));
      this.#draw();
    });
  }

  /** Leafs through a file of several puzzles. @param {Study} study @param {boolean} hasNext */
  #page(study, hasNext) {
    const { index } = study;
    const focused = this.#pager.querySelector(":focus")?.ariaLabel;
    /** @param {string} label @param {"back" | "next"} icon @param {number} way @param {boolean} disabled */
    const turner = (label, icon, way, disabled) => {
      const turn = () => {
        study.index = index + way;
        this.#show();
      };
      return iconButton(label, icon, turn, { disabled, class: "small" });
    };
    const [back, next] = [
      turner("Previous puzzle", "back", -1, index === 0),
      turner("Next puzzle", "next", 1, !hasNext),
    ];
    fill(this.#pager, study.work.state.file && [back, h("span", {}, `Puzzle ${index + 1}`), next]);
    [back, next].find(({ ariaLabel }) => ariaLabel === focused)?.focus();
  }

  /** Puts a given, or with 0 a blank, in the selected cells. @param {number} digit */
  #type(digit, advances = true) {
    const { selection } = this.#board;
    const [sheet, cells] = [this.#sheet, selection.targets];
    if (!sheet || cells.length === 0 || this.#reading.isRunning) return;
    if (cells.some((cell) => sheet.givens[cell] !== digit)) {
      const next = sheet.withGivens(
        sheet.givens.map((old, cell) => (cells.includes(cell) ? digit : old)),
      );
      this.#study?.edit(next.source);
      this.#examine(next);
    }
    if (advances && cells.length === 1)
      selection.set([Math.min(cells[0] + 1, sheet.cells.length - 1)]);
  }

  /** @param {number} way */
  #travel(way) {
    if (this.#study?.travel(way)) this.#show();
  }

  /** Asks about the selected cell, which then makes room for the answer. @param {number} [digit] */
  #ask(digit) {
    const { selection } = this.#board;
    const cell = selection.targets.at(-1);
    if (cell === undefined || !this.#sheet || this.#sheet.givens[cell]) return;
    this.#tabs.value = "steps";
    this.#panels.steps.why(cell, digit);
    selection.set([], cell);
  }

  #draw() {
    const [sheet, study, tab] = [this.#sheet, this.#study, this.#tabs.value];
    for (const [name, panel] of Object.entries(this.#panels))
      panel.element.hidden = name !== tab || !sheet;
    this.element.classList.toggle("unread", !sheet);
    this.#unread.hidden = Boolean(sheet) || !study;
    const { problem, steps, solutions } = this.#panels;
    study?.work.note({ index: study.index, place: sheet ? steps.place : 0 });
    if (!sheet || !study) return;
    const shown = { problem, solutions, steps, techniques: steps }[tab];
    // A panel's work waits until someone looks at it.
    if (shown?.isDue) shown.load();
    const { entries, marks } = sheet.read.position ?? {};
    /** @type {Picture} */
    const picture = shown?.picture ?? { digits: sheet.digitsOf(entries), marks };
    const clashing = this.#clashes.tell(
      sheet.looks(sheet.digitsOf(entries)).map(({ digit }) => digit),
    );
    /** @type {Look[]} */
    const looks = sheet
      .looks(picture.digits, picture.marks)
      .map((look, cell) => (clashing.has(cell) ? { ...look, note: "clashing" } : look));
    this.#board.show(looks, picture.figures);
    this.#views.show(picture);
    this.#drawKeypad(sheet, study, picture);
  }

  /** It types while editing, and otherwise puts questions to the selected cell. @param {Sheet} sheet @param {Study} study @param {Picture} picture */
  #drawKeypad(sheet, { work }, { marks }) {
    const [keypad, isEditing] = [this.#keypad, this.#isEditing];
    const cell = this.#board.selection.cells.at(-1) ?? -1;
    const isAsking = !isEditing && cell >= 0 && !sheet.givens[cell];
    const open = (isAsking && marks?.[cell]) || [];
    const closed = sheet.digits.filter((digit) => open.length > 0 && !open.includes(digit));
    keypad.update(work, "digit", closed);
    keypad.element.hidden = !isEditing && !isAsking;
    keypad.undo.hidden = keypad.redo.hidden = !isEditing && !work.canUndo && !work.canRedo;
    [keypad.erase.hidden, this.#why.hidden] = [!isEditing, isEditing];
    this.#prompt.textContent = isAsking
      ? `Press a digit to ask if ${sheet.nameOf(cell)} holds it.`
      : "";
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { selection, svg } = this.#board;
    const { steps, solutions } = this.#panels;
    const pager = { steps, techniques: steps, solutions }[this.#tabs.value];
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isCommand = event.ctrlKey || event.metaKey;
    if (way) this.#travel(way);
    else if (event.key === "?") this.#ask();
    else if (document.activeElement !== svg && turn && pager && !event.altKey) pager.turn(turn);
    else if (pager?.key(event)) return true;
    else if (document.activeElement !== svg) return event.key === "Escape" && selection.key(event);
    else if (selection.key(event)) return true;
    else if (typed && !isCommand)
      this.#isEditing ? this.#type(typed.digit) : this.#ask(typed.digit);
    else if (!this.#isEditing || isCommand) return false;
    else if ([" ", ".", "0"].includes(event.key)) this.#type(0);
    else if (isEraseKey(event)) {
      // As in a line of text, Backspace takes back what was just typed.
      const isPast = event.key === "Backspace" && !this.#sheet?.givens[selection.cursor];
      if (isPast && selection.cells.length === 1)
        selection.set([Math.max(0, selection.cursor - 1)]);
      this.#type(0, false);
    } else return false;
    return true;
  }
}
