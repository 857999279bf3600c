// Set: an editor that says after each edit what the puzzle has become.

import { ask } from "../engine.js";
import { Board } from "../shared/board.js";
import { button, checkbox, counted, field, fill, fold, h, row } from "../shared/dom.js";
import { FIRST_OF_SEVERAL, readAsking } from "../shared/doubts.js";
import { heading } from "../shared/heading.js";
import { History } from "../shared/history.js";
import { COLOURS, Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { complain, notify } from "../shared/notices.js";
import { emptyGrid } from "../shared/shape.js";
import { Sheet } from "../shared/sheet.js";
import { perTab } from "../shared/store.js";
import { Analysis } from "./analysis.js";
import { chooseGrid, ruleItems, wholeGridRules } from "./lists.js";
import { labelFigures, labelsOf, misfit, regionsOf } from "./regions.js";
import { rulesOn, withRules, withoutRules } from "./rules.js";
import { Toolbox } from "./toolbox.js";

/** @typedef {{sheet: Sheet, labels?: number[]}} Draft `labels` are regions whose sizes are not right yet. */

/** @implements {Mode} */
export class Setter {
  #app;
  /** @type {History<Draft>} */
  #history = new History();
  /** Edits wait for each other, because those of rules need the engine. @type {Promise<unknown>} */
  #edits = Promise.resolve();
  #showsPossible = true;
  #board = new Board("Draft");
  #analysis = new Analysis(
    this.#board,
    () => this.#draw(),
    (definition) => this.#redefine(() => definition),
  );
  #keypad = new Keypad(this.#board, {
    press: (digit) => this.#give(digit),
    erase: () => this.#erase(),
    travel: (way) => this.#travel(way),
  });
  #toolbox;
  #wholeGrid;
  #heading = h("div", { class: "heading" });
  #rules = h("ul", { class: "items", "aria-label": "Rules" });
  #about = { title: h("input"), author: h("input") };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const board = this.#board;
    this.#toolbox = new Toolbox(app.catalog, {
      changed: () => this.#draw(),
      add: () => this.#useTool(),
      remove: () => this.#erase(),
    });
    this.#wholeGrid = wholeGridRules(app.catalog, (change) => this.#editRules(change));
    board.selection.onDragEnd = () => {
      const isEnough =
        board.selection.cells.length > 1 ||
        (this.#toolbox.form?.cells === "set" && this.#toolbox.form.others === "none");
      if (this.#toolbox.isReady && isEnough) this.#useTool();
    };
    for (const [name, input] of Object.entries(this.#about)) {
      input.onchange = () => {
        const text = input.value || null;
        this.#edit((draft) => ({
          ...draft,
          sheet: new Sheet({ ...draft.sheet.read, [name]: text }),
        }));
      };
    }
    /** @param {ModeName} mode */
    const send = (mode) => () => app.go(mode, this.snapshot()?.source);
    const possible = checkbox("Show the digits that each cell can take", true, (on) => {
      this.#showsPossible = on;
      this.#draw();
    });
    this.element = h(
      "div",
      { class: "mode set" },
      h(
        "div",
        { class: "stage" },
        h("div", { class: "row spread bar" }, this.#heading, board.zoom),
        board.element,
      ),
      h(
        "div",
        { class: "panel" },
        h("div", { class: "stack controls" }, this.#toolbox.element, this.#keypad.element),
        this.#analysis.element,
        possible,
        h(
          "div",
          { class: "row even" },
          button("New grid", () => chooseGrid(app.catalog, (source) => this.#open(source)), {
            icon: "plus",
          }),
          button("Play it", send("play")),
          button("Explain it", send("understand")),
        ),
        fold("Rules", this.#wholeGrid.element, this.#rules),
        fold(
          "Title and author",
          row(field("Title", this.#about.title), field("Author", this.#about.author)),
        ),
      ),
    );
  }

  /** @param {Source} [source] */
  enter(source) {
    this.#analysis.tasks.forEach((task) => task.resume());
    // The stored draft goes first, so that Undo brings it back.
    if (!this.#history.now) {
      const stored = perTab.read("draft");
      this.#open(stored?.source ?? emptyGrid({ size: 9 }), stored?.labels);
    }
    if (source) this.#open(source);
  }

  leave() {
    this.#analysis.tasks.forEach((task) => task.suspend());
  }

  snapshot() {
    return this.#history.now && { source: { ...this.#history.now.sheet.source, position: null } };
  }

  /** @param {() => unknown} edit */
  #enqueue(edit) {
    this.#edits = this.#edits.then(edit).catch((error) => {
      complain(error);
      this.#draw();
    });
  }

  /** @param {Source} source @param {number[]} [labels] */
  #open(source, labels) {
    this.#enqueue(async () => {
      const sheet = await readAsking(ask, source);
      if (sheet.read.more) notify(FIRST_OF_SEVERAL);
      this.#history.push({ sheet, labels });
      this.#changed();
    });
  }

  /** @param {(draft: Draft) => Draft | Promise<Draft>} change */
  #edit(change) {
    this.#enqueue(async () => {
      const old = this.#history.now;
      const draft = old && (await change(old));
      if (!draft || draft === old) return;
      this.#history.push(draft);
      this.#changed();
    });
  }

  /** @param {Sheet} sheet @param {Definition} definition */
  async #redrawn(sheet, definition) {
    return Sheet.read(ask, { ...sheet.source, definition, position: null });
  }

  /** @param {(sheet: Sheet) => Definition} change */
  #redefine(change) {
    this.#edit(async (draft) => {
      const definition = change(draft.sheet);
      if (JSON.stringify(definition) === JSON.stringify(draft.sheet.definition)) return draft;
      return { ...draft, sheet: await this.#redrawn(draft.sheet, definition) };
    });
  }

  /** @param {(rules: Rule[], sheet: Sheet) => Rule[]} change */
  #editRules(change) {
    this.#redefine((sheet) => ({
      ...sheet.definition,
      rules: change(sheet.definition.rules, sheet),
    }));
  }

  /** @param {number} way */
  #travel(way) {
    this.#enqueue(() => this.#history.travel(way) && this.#changed());
  }

  /** @param {number} digit */
  #give(digit) {
    const cells = this.#board.selection.targets;
    this.#edit((draft) => {
      const { givens } = draft.sheet;
      const next = cells.every((cell) => givens[cell] === digit) ? 0 : digit;
      if (cells.every((cell) => givens[cell] === next)) return draft;
      return {
        ...draft,
        sheet: draft.sheet.withGivens(
          givens.map((old, cell) => (cells.includes(cell) ? next : old)),
        ),
      };
    });
  }

  #erase() {
    const { form } = this.#toolbox;
    const cells = this.#board.selection.targets;
    if (!form) return this.#give(0);
    this.#editRules((rules, sheet) =>
      withoutRules(
        rules,
        form.id,
        cells.map((cell) => sheet.cells[cell]),
      ),
    );
  }

  #useTool() {
    const { id, form, value, bulb } = this.#toolbox;
    const { selection, svg } = this.#board;
    const [cells, text] = [selection.targets, value.value];
    if (id === "givens") return;
    if (cells.length === 0) return complain("Select some cells first.");
    if (form) {
      const added = (/** @type {Sheet} */ sheet) =>
        rulesOn(
          sheet,
          form,
          cells.map((cell) => sheet.cells[cell]),
          text,
          Number(bulb.value),
        );
      this.#editRules((rules, sheet) => withRules(rules, added(sheet)));
      this.#toolbox.used();
    } else this.#edit((draft) => this.#joined(draft, cells));
    selection.set([], selection.cursor);
    svg.focus({ preventScroll: true });
  }

  /** Gives some cells to the region of the first. @param {Draft} draft @param {number[]} cells */
  async #joined(draft, cells) {
    const { sheet, labels: old = labelsOf(sheet) } = draft;
    if (cells.every((cell) => old[cell] === old[cells[0]])) return draft;
    const labels = old.map((label, cell) => (cells.includes(cell) ? old[cells[0]] : label));
    if (misfit(sheet, labels)) return { sheet, labels };
    const boxes = { regions: regionsOf(sheet, labels) };
    return { sheet: await this.#redrawn(sheet, { ...sheet.definition, boxes }) };
  }

  #changed() {
    const { sheet, labels } = /** @type {Draft} */ (this.#history.now);
    this.#board.setSheet(sheet);
    if (labels) this.#analysis.withhold(misfit(sheet, labels));
    else this.#analysis.examine(sheet);
    if (!this.element.isConnected) this.leave();
    const givens = h(
      "p",
      { class: "aside" },
      counted(sheet.givens.filter(Boolean).length, "given"),
    );
    fill(this.#heading, heading(sheet, this.#app.catalog), givens);
    this.#about.title.value = sheet.read.title ?? "";
    this.#about.author.value = sheet.read.author ?? "";
    this.#draw();
    perTab.write("draft", { source: this.snapshot()?.source, labels });
  }

  #draw() {
    if (!this.#history.now) return;
    const { sheet, labels: unfinished } = this.#history.now;
    const { possible, diagnosis, figures } = this.#analysis;
    const labels = unfinished ?? (this.#toolbox.id === "regions" ? labelsOf(sheet) : undefined);
    const redundant = sheet.indicesOf(diagnosis?.redundant);
    /** @type {Look[]} */
    const looks = sheet.looks().map((look, cell) => {
      const digits = this.#showsPossible && !labels && !look.given ? (possible[cell] ?? []) : [];
      if (digits.length === 1) return { digit: digits[0], note: "implied" };
      const wash = labels && `wash-${COLOURS[(labels[cell] * 4) % COLOURS.length]}`;
      return {
        ...look,
        marks: digits,
        wash,
        note: redundant.includes(cell) ? "redundant" : undefined,
      };
    });
    this.#board.show(looks, labels ? labelFigures(sheet, labels) : figures);
    this.#keypad.update(this.#history, this.#toolbox.id === "givens" ? "digit" : "none");
    this.#wholeGrid.update(sheet.definition);
    fill(
      this.#rules,
      ruleItems(this.#board, sheet, diagnosis, (change) => this.#editRules(change)),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { hasTyped, takesText, form } = this.#toolbox;
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    const isText = /^\d$/.test(event.key)
      ? !event.ctrlKey && !event.metaKey
      : typed && form?.digits;
    if (this.#board.selection.key(event)) return true;
    if (way) this.#travel(way);
    else if (event.key === "Enter") this.#useTool();
    else if ((takesText && isText) || (hasTyped && event.key === "Backspace"))
      this.#toolbox.type(event.key);
    else if (typed) this.#give(typed.digit);
    else if (isEraseKey(event)) this.#erase();
    else return false;
    return true;
  }
}
