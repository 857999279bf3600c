// Set: an editor that says after each edit what the puzzle has become.

import { Board } from "../shared/board.js";
import { Clashes } from "../shared/clashes.js";
import {
  aside,
  button,
  checkbox,
  counted,
  field,
  fill,
  fold,
  h,
  modeFrame,
  row,
} from "../shared/dom.js";
import { tints } from "../shared/figures.js";
import { warningButton, warningLines } from "../shared/heading.js";
import { COLOURS, Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { complain, notify } from "../shared/notices.js";
import { emptyGrid } from "../shared/shape.js";
import { showLibrary } from "../store/library.js";
import { lastOpen } from "../store/work.js";
import { Analysis } from "./analysis.js";
import { Draft } from "./draft.js";
import { chooseGrid, ruleItems, wholeGridRules } from "./lists.js";
import { labelFigures, labelsOf, misfit, regionsOf } from "./regions.js";
import { rulesOn, withRules, withoutRules } from "./rules.js";
import { Toolbox, isWritten, takesGroups } from "./toolbox.js";
import { writeRules } from "./written.js";

const UNFINISHED = "The regions are unfinished, so the puzzle still has the last ones that fitted.";

/** @param {number} label */
function washOf(label) {
  return label < 0 ? "shade" : `wash-${COLOURS[(label * 4) % COLOURS.length]}`;
}

/** @implements {Mode} */
export class Setter {
  #app;
  /** @type {Draft | undefined} */
  #draft;
  /** Edits wait for each other, because those of rules need the engine. @type {Promise<unknown>} */
  #edits = Promise.resolve();
  #showsPossible = true;
  #board = new Board("Draft");
  #clashes = new Clashes(this.#board);
  #analysis = new Analysis(
    this.#board,
    () => this.#draw(),
    (definition) => this.#edit((draft) => draft.edit(definition)),
  );
  #keypad;
  #toolbox;
  #wholeGrid;
  #warning = row();
  #heading = h("div", { class: "heading" });
  #rules = h("ul", { class: "items", "aria-label": "Rules" });
  #about = { title: h("input"), author: h("input"), comment: h("textarea", { rows: 3 }) };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const board = this.#board;
    this.#toolbox = new Toolbox(app.catalog, {
      changed: () => this.#draw(),
      add: () => this.#useTool(),
    });
    const actions = {
      press: (/** @type {number} */ digit) => this.#press(digit),
      erase: () => this.#erase(),
      travel: (/** @type {number} */ way) => this.#travel(way),
    };
    this.#keypad = new Keypad(board, actions, this.#toolbox.controls);
    this.#wholeGrid = wholeGridRules(app.catalog, (change) => this.#editRules(change));
    board.selection.onChange = () => this.#tellCounts();
    board.selection.onDragEnd = () => this.#dragged();
    for (const [name, input] of Object.entries(this.#about)) {
      input.oninput = () => {
        this.#draft?.describe({ [name]: input.value || undefined });
        this.#name();
      };
    }
    this.element = modeFrame("set", {
      bar: [this.#analysis.verdict.element, row(this.#warning, board.controls)],
      stage: [board.element],
      dock: [this.#toolbox.shortcuts, this.#keypad.element],
      panel: this.#panel(),
    });
  }

  #panel() {
    const app = this.#app;
    /** @param {ModeName} mode */
    const send = (mode) => async () => {
      await this.#edits;
      if (this.#draft?.labels) complain("Finish the regions first, or undo them.");
      else if (this.#draft) app.go(mode, { source: this.#draft.source });
    };
    const start = () => chooseGrid(app.catalog, (source) => this.#open({ source }));
    const { title, author, comment } = this.#about;
    return [
      this.#clashes.element,
      this.#toolbox.help,
      this.#analysis.element,
      checkbox("Show the digits that each cell can take", true, (on) => {
        this.#showsPossible = on;
        this.#draw();
      }),
      this.#heading,
      h(
        "div",
        { class: "pairs" },
        button("New grid", start, { icon: "plus" }),
        button("Drafts", () => showLibrary(app, "set")),
        button("Play it", send("play")),
        button("Explain it", send("understand")),
      ),
      fold(
        "Rules",
        this.#wholeGrid.element,
        this.#rules,
        row(button("Write a rule", () => this.#write())),
      ),
      fold(
        "Title, author and comment",
        row(field("Title", title), field("Author", author)),
        field("Comment", comment),
      ),
    ];
  }

  /** @param {Opening} [opening] */
  enter(opening) {
    this.#analysis.tasks.forEach((task) => task.resume());
    if (opening) this.#open(opening);
    // Also if that could not be opened.
    this.#enqueue(async () => {
      if (this.#draft) return;
      const record = lastOpen("set");
      this.#adopt(await Draft.open(record ? { record } : { source: emptyGrid({ size: 9 }) }));
    });
  }

  leave() {
    this.#analysis.tasks.forEach((task) => task.suspend());
  }

  catchUp() {
    this.#edit(async (draft) => draft.work.catchUp() && (await draft.refresh(), true));
  }

  async snapshot() {
    await this.#edits;
    const draft = this.#draft;
    return (
      draft && {
        source: draft.source,
        work: draft.work.export(),
        caveat: draft.labels && UNFINISHED,
      }
    );
  }

  /** @param {() => unknown} edit */
  #enqueue(edit) {
    this.#edits = this.#edits.then(edit).catch((error) => {
      complain(error);
      this.#draw();
    });
  }

  /** @param {Opening} opening */
  #open(opening) {
    this.#enqueue(async () => {
      const old = this.#draft;
      this.#adopt(await Draft.open(opening));
      if (old?.work.canUndo && old.work.id !== this.#draft?.work.id && !("record" in opening))
        notify(`“${old.source.title ?? old.work.name}” is kept under Drafts.`);
    });
  }

  /** @param {Draft} draft */
  #adopt(draft) {
    this.#draft = draft;
    this.#toolbox.used();
    this.#changed();
    this.#board.selection.set([]);
  }

  /** @param {(draft: Draft) => Promise<boolean>} change Whether it changed anything. */
  #edit(change) {
    this.#enqueue(async () => this.#draft && (await change(this.#draft)) && this.#changed());
  }

  /** @param {(rules: Rule[], sheet: Draft["sheet"]) => Rule[]} change */
  #editRules(change) {
    this.#edit((draft) => draft.edit({ rules: change(draft.sheet.definition.rules, draft.sheet) }));
  }

  /** @param {number} way */
  #travel(way) {
    this.#edit(async (draft) => Boolean(draft.work.travel(way)) && (await draft.refresh(), true));
  }

  /** @param {number} key A digit, or a numeral of the rule's value. */
  #press(key) {
    const toolbox = this.#toolbox;
    if (!toolbox.takesText) return this.#give(key);
    toolbox.type(toolbox.faces === "number" ? String(key) : this.#board.nameOf(key));
  }

  /** @param {number} digit */
  #give(digit) {
    const cells = this.#board.selection.targets;
    this.#edit((draft) => {
      const { sheet } = draft;
      const next = cells.every((cell) => sheet.givens[cell] === digit) ? 0 : digit;
      const givens = sheet.givens.map((old, cell) => (cells.includes(cell) ? next : old));
      return draft.edit({ givens: sheet.textOf(givens) });
    });
  }

  #erase() {
    const { form, hasTyped, groups } = this.#toolbox;
    const cells = this.#board.selection.targets;
    if (hasTyped) return this.#toolbox.type("Backspace");
    if (groups.length) return this.#finishTool();
    if (!form) return this.#give(0);
    this.#editRules((rules, sheet) =>
      withoutRules(
        this.#app.catalog,
        rules,
        form.id,
        cells.map((cell) => sheet.cells[cell]),
      ),
    );
  }

  #dragged() {
    const [toolbox, { selection }] = [this.#toolbox, this.#board];
    if (takesGroups(toolbox.form)) {
      toolbox.addGroup(selection.cells);
      return this.#draw();
    }
    if (toolbox.isReady && (selection.cells.length > 1 || toolbox.form?.look === "cells"))
      this.#useTool();
  }

  /** Only cells that show as selected count, so a second Enter finds none. */
  #useTool() {
    const { id, form, typed, groups } = this.#toolbox;
    const { path, cells } = this.#board.selection;
    if (id === "givens") return;
    if (isWritten(form)) return this.#write(form);
    if (cells.length === 0) return complain("Select some cells first.");
    const isNew = cells !== groups.at(-1);
    if (takesGroups(form) && groups.length === 0) {
      this.#toolbox.addGroup(cells);
      return this.#draw();
    }
    if (!form) this.#edit((draft) => this.#join(draft, cells));
    else
      this.#addRules((sheet) => {
        const paths = [...groups, ...(isNew ? [path] : [])];
        return rulesOn(sheet, form, {
          ...typed,
          groups: paths.map((path) => path.map((cell) => sheet.cells[cell])),
        });
      });
    this.#finishTool();
  }

  #finishTool() {
    const { selection, svg } = this.#board;
    this.#toolbox.used();
    selection.set([], selection.cursor);
    svg.focus({ preventScroll: true });
    this.#draw();
  }

  /** @param {Form} [form] */
  #write(form) {
    const { path } = this.#board.selection;
    if (this.#draft)
      writeRules(this.#draft.sheet, form, path, (added) =>
        this.#editRules((rules) => [...rules, ...added]),
      );
  }

  /** @param {(sheet: Draft["sheet"]) => Rule[]} make */
  #addRules(make) {
    this.#edit(async (draft) => {
      const { definition, backdrop } = draft.sheet;
      const { rules, replaced } = withRules(this.#app.catalog, definition.rules, make(draft.sheet));
      const names = replaced.flatMap(
        (rule) => backdrop.rules[definition.rules.indexOf(rule)] ?? [],
      );
      const hasChanged = await draft.edit({ rules });
      if (hasChanged && names.length)
        notify(`This replaces ${new Intl.ListFormat("en").format(names)}.`);
      return hasChanged;
    });
  }

  /** Gives some cells to the region of the first. @param {Draft} draft @param {number[]} cells */
  async #join(draft, cells) {
    const { sheet, labels: old = labelsOf(sheet) } = draft;
    if (cells.every((cell) => old[cell] === old[cells[0]])) return false;
    const labels = old.map((label, cell) => (cells.includes(cell) ? old[cells[0]] : label));
    if (misfit(sheet, labels)) return draft.edit({}, labels);
    return draft.edit({ boxes: { regions: regionsOf(sheet, labels) } }, null);
  }

  #changed() {
    const { sheet, labels, source } = /** @type {Draft} */ (this.#draft);
    this.#board.setSheet(sheet);
    if (labels) this.#analysis.withhold(misfit(sheet, labels));
    else this.#analysis.examine(sheet);
    if (!this.element.isConnected) this.leave();
    for (const name of /** @type {const} */ (["title", "author", "comment"]))
      this.#about[name].value = source[name] ?? "";
    fill(this.#warning, warningButton(sheet));
    this.#name();
    this.#draw();
  }

  #name() {
    const { sheet, source, work } = /** @type {Draft} */ (this.#draft);
    const givens = counted(sheet.givens.filter(Boolean).length, "given");
    fill(
      this.#heading,
      h("h2", {}, source.title ?? work.name),
      aside(`${sheet.kind(this.#app.catalog)}, ${givens}`),
      warningLines(source.warnings),
    );
  }

  #tellCounts() {
    const { cells } = this.#board.selection;
    this.#analysis.counts.tell(cells.length === 1 && this.element.isConnected ? cells[0] : -1);
  }

  #draw() {
    if (!this.#draft) return;
    const { sheet, labels: unfinished, work } = this.#draft;
    const { possible, diagnosis, figures, counts } = this.#analysis;
    const [board, toolbox] = [this.#board, this.#toolbox];
    const labels = unfinished ?? (toolbox.id === "regions" ? labelsOf(sheet) : undefined);
    const showsPossible = this.#showsPossible && !labels;
    const redundant = sheet.indicesOf(diagnosis?.redundant);
    const clashing = this.#clashes.tell(unfinished ? [] : sheet.givens);
    /** @type {Look[]} */
    const looks = sheet.looks().map((look, cell) => {
      const digits = showsPossible && !look.given ? (possible[cell] ?? []) : [];
      if (digits.length === 1) return { digit: digits[0], note: "implied" };
      const note = clashing.has(cell)
        ? "clashing"
        : redundant.includes(cell)
          ? "redundant"
          : undefined;
      return { ...look, marks: digits, wash: labels && washOf(labels[cell]), note };
    });
    board.show(looks, [
      ...(labels ? labelFigures(sheet, labels) : figures),
      ...(showsPossible ? counts.figures(board.glyphs) : []),
      ...toolbox.groups.flatMap((cells, at) =>
        tints(
          cells.map((cell) => sheet.cells[cell]),
          washOf(at),
        ),
      ),
    ]);
    this.#keypad.update(work, toolbox.faces);
    this.#wholeGrid.update(sheet.definition);
    this.#tellCounts();
    fill(
      this.#rules,
      ruleItems(board, sheet, diagnosis, (change) => this.#editRules(change)),
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { takesText, faces } = this.#toolbox;
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    if (this.#board.selection.key(event)) return true;
    if (way) this.#travel(way);
    else if (event.ctrlKey || event.metaKey) return false;
    else if (event.key === "Enter") this.#useTool();
    else if (takesText && (/^[\d:]$/.test(event.key) || (typed && faces === "digit")))
      this.#toolbox.type(event.key);
    else if (typed && !takesText) this.#give(typed.digit);
    else if (isEraseKey(event)) this.#erase();
    else return false;
    return true;
  }
}
