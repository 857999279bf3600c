// A walk through steps, forwards and backwards. Place 0 is the start, and the last the end.

import { bringUp, fill, h, iconButton, row } from "./dom.js";
import { contentsAfter } from "./film.js";
import { showLesson } from "./lesson.js";
import { linked } from "./prose.js";
import { tellStep } from "./step.js";

/** @import { Board } from "./board.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Path
 * @property {Step[]} steps
 * @property {Film} film
 * @property {number[]} [key_steps]
 * @property {[title: string, text: string]} [opening] Without it the walk starts at the first step.
 * @property {[title: string, text: string]} [closing] Without it the walk ends at the last.
 */

/** Such as "r4c5=7" or "r1c2≠3, r1c3≠3 +2". @param {Sheet} sheet @param {Step} step */
function conclusion(sheet, { place, remove }) {
  const [all, sign] = place.length ? [place, "="] : [remove, "≠"];
  const shown = all
    .slice(0, 2)
    .map(([row, column, digit]) => `r${row}c${column}${sign}${sheet.symbolOf(digit)}`);
  return shown.join(", ") + (all.length > 2 ? ` +${all.length - 2}` : "");
}

export class Walk {
  /** @type {Figure[] | undefined} */
  #preview;
  #card = h("div", { class: "step stack", "aria-live": "polite" });
  #slider = h("input", { type: "range", "aria-label": "Step" });
  /** @type {HTMLButtonElement[]} */
  #rows = [];
  #board;
  #onChange;

  /** @param {Board} board @param {Path} path @param {() => void} onChange */
  constructor(board, path, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.path = path;
    this.first = this.place = path.opening ? 0 : 1;
    this.last = path.steps.length + (path.closing ? 1 : 0);
    Object.assign(this.#slider, { min: this.first, max: this.last });
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    const hidden = !path.key_steps?.length;
    const transport = h(
      "div",
      { class: "transport", hidden: this.first === this.last },
      iconButton("Previous key step", "key-back", () => this.leap(-1), { hidden }),
      iconButton("Previous step", "back", () => this.go(this.place - 1)),
      this.#slider,
      iconButton("Next step", "next", () => this.go(this.place + 1), { class: "primary" }),
      iconButton("Next key step", "key-next", () => this.leap(1), { hidden }),
    );
    this.element = h("div", { class: "walk stack" }, transport, this.#card);
    this.#tell();
  }

  /** @returns {Step | undefined} */
  get step() {
    return this.path.steps[this.place - 1];
  }

  /** The board before the step. */
  get contents() {
    return contentsAfter(this.path.film, this.place - 1);
  }

  get figures() {
    return this.#preview ?? this.path.film.frames[this.place - 1]?.figures ?? [];
  }

  /** Every step on a line of its own. */
  list() {
    const sheet = /** @type {Sheet} */ (this.#board.sheet);
    this.#rows = this.path.steps.map((step, at) => {
      const isKey = this.path.key_steps?.includes(at + 1);
      return h(
        "button",
        {
          type: "button",
          class: step.family === "singles" && "singles",
          tabindex: at ? -1 : 0,
          onclick: () => this.go(at + 1),
        },
        h("span", { class: "number" }, `${at + 1}`),
        h("span", {}, step.name, isKey && h("span", { class: "badge" }, "key")),
        h("span", { class: "conclusion" }, conclusion(sheet, step)),
      );
    });
    this.#markRow();
    const items = this.#rows.map((row) => h("li", {}, row));
    return h("ol", { class: "steps card", "aria-label": "Steps", hidden: !items.length }, items);
  }

  /** @param {number} place */
  go(place) {
    this.place = Math.min(Math.max(place, this.first), this.last);
    this.#preview = undefined;
    this.#board.spot([]);
    this.#tell();
    this.#onChange();
    this.#markRow();
    bringUp(this.element);
    this.reveal();
  }

  /** Brings the step's cells into view, its conclusion before all. */
  reveal() {
    const { place = [], remove = [], pattern } = this.step ?? {};
    const cells = [...place, ...remove, ...(pattern?.cells ?? [])];
    this.#board.reveal(this.#board.sheet?.indicesOf(cells) ?? []);
  }

  /** Goes to the next key step that way. @param {number} way */
  leap(way) {
    const ahead = (this.path.key_steps ?? []).filter((key) => (key - this.place) * way > 0);
    this.go(way > 0 ? Math.min(this.last, ...ahead) : Math.max(this.first, ...ahead));
  }

  /** Whether it used the key. @param {KeyboardEvent} event */
  key({ key, metaKey }) {
    const action = {
      "[": () => this.go(this.place - 1),
      "]": () => this.go(this.place + 1),
      "{": () => this.leap(-1),
      "}": () => this.leap(1),
      Home: () => this.go(this.first),
      End: () => this.go(this.last),
    }[key];
    if (!action || metaKey) return false;
    action();
    return true;
  }

  #markRow() {
    this.#rows.forEach((row, at) => (row.ariaCurrent = at === this.place - 1 ? "step" : null));
    const row = this.#rows[this.place - 1];
    // Only the list scrolls, so that the grid stays in view on a phone.
    const list = row?.closest("ol");
    list?.scrollTo({ top: row.offsetTop - (list.clientHeight - row.offsetHeight) / 2 });
  }

  #tell() {
    const { step, path } = this;
    this.#slider.value = String(this.place);
    if (!step) {
      const [title, text] = (this.place ? path.closing : path.opening) ?? ["", ""];
      return fill(
        this.#card,
        h("h3", {}, title),
        h("p", { class: "sentence" }, linked(this.#board, text)),
      );
    }
    /** @param {Figure[]} [figures] */
    const preview = (figures) => {
      this.#preview = figures;
      this.#onChange();
    };
    const count =
      path.steps.length > 1 &&
      h("span", { class: "aside" }, `${this.place} of ${path.steps.length}`);
    const lesson = () => showLesson(step.technique, step.name);
    fill(
      this.#card,
      h(
        "div",
        { class: "row spread" },
        row(
          h("h3", {}, step.name),
          count,
          path.key_steps?.includes(this.place) && h("span", { class: "badge" }, "key"),
        ),
        iconButton("Lesson", "book", lesson, { class: "quiet small" }),
      ),
      ...tellStep(
        this.#board,
        step,
        preview,
        path.steps.slice(0, this.place - 1).flatMap(({ facts = [] }) => facts),
      ),
    );
  }
}
