// The setter's tools, one for each row of the engine's rule table: which is in hand, and what it needs.

import { aside, button, capital, counted, fill, h, row, select } from "../shared/dom.js";

/** Short labels for the tools that also have a button. @type {Record<string, string>} */
const COMMON = {
  givens: "Givens",
  regions: "Regions",
  cage: "Cage",
  "greater-than": "Sign",
  consecutive: "Bar",
  difference: "White dot",
  ratio: "Black dot",
  xv: "X or V",
  odd: "Odd",
  even: "Even",
  thermometer: "Thermo",
  arrow: "Arrow",
};

/** The list's groups, and how each is drawn, by the look of a rule. @type {[looks: string[], group: string, how: string][]} */
const WAYS = [
  [["cage", "region"], "Cages and regions", "Drag across the cells."],
  [["line"], "Lines", "Drag along the line, from its start."],
  [["arrow"], "Lines", "Drag from the bulb along the arrow."],
  [["edge"], "Between cells", "Drag from one cell to its neighbour."],
  [["corner"], "Between cells", "Drag across the corner where four cells meet."],
  [["cells"], "In cells", "Drag across the cells."],
  [["outside"], "Outside the grid", "Drag inwards from the cell next to the clue."],
  [["twins"], "Several shapes", "Drag across each shape in turn."],
];

/** @param {Form} form */
function wayOf({ look }) {
  const [, group, how] = WAYS.find(([looks]) => looks.includes(look)) ?? [];
  return { group: group ?? "Other rules", how: how ?? "Drag across the cells." };
}

/** Whether it takes several lists of cells, each drawn by itself. @param {Form | undefined} form */
export function takesGroups(form) {
  return Boolean(form && (form.others === "set" || (form.groups && form.groups !== "none")));
}

/** Whether it takes what cannot be drawn, and so is written. @param {Form | undefined} form */
export function isWritten(form) {
  return Boolean(form?.formula || form?.nests);
}

/** The others hold in the whole grid, and are only turned on. @param {Form} form */
export function hasTool(form) {
  return form.cells !== "none" || takesGroups(form) || isWritten(form);
}

export class Toolbox {
  id = "givens";
  /** The shapes that are drawn so far, of a rule that takes several. @type {number[][]} */
  groups = [];
  /** The keypad types into it, so a phone need not bring up its own keyboard. */
  #text = h("input", { inputmode: "none", autocomplete: "off", hidden: true });
  #bulb = select(
    [1, 2, 3, 4].map((count) => [count, `Bulb of ${count}`]),
    1,
  );
  #isTyping = false;
  #add;
  #catalog;
  #onChange;
  #buttons;
  #list;
  /** What the tool is for, and how it is used. */
  help = h("div", { class: "stack" });

  /** @param {Catalog} catalog @param {{changed(): void, add(): void}} actions */
  constructor(catalog, { changed, add }) {
    this.#catalog = catalog;
    this.#onChange = changed;
    this.#buttons = Object.entries(COMMON).map(([id, label]) =>
      button(label, () => this.#take(id), {
        class: "small",
        value: id,
        "aria-pressed": String(id === this.id),
      }),
    );
    const drawn = catalog.rules.filter((form) => hasTool(form) && !form.implied);
    const groups = [...new Set([...WAYS.map(([, group]) => group), "Other rules"])].map((label) => {
      const forms = drawn.filter((form) => wayOf(form).group === label);
      const options = forms.map(({ id, name }) => h("option", { value: id }, capital(name)));
      return h("optgroup", { label, hidden: !options.length }, options);
    });
    this.#list = select(
      [
        ["givens", "Givens"],
        ["regions", "Regions"],
      ],
      this.id,
      (id) => this.#take(id),
    );
    this.#list.append(...groups);
    this.#list.ariaLabel = "Tool";
    this.#bulb.ariaLabel = "Cells in the bulb";
    this.#text.onkeydown = ({ key }) => void (key === "Enter" && add());
    this.#add = button("Add", add, { class: "primary", hidden: true });
    /** What stands beside the keypad. */
    this.controls = [this.#list, this.#text, this.#add];
    this.shortcuts = h(
      "div",
      { class: "tools", role: "group", "aria-label": "Common tools" },
      this.#buttons,
    );
  }

  get form() {
    return this.#catalog.rules.find(({ id }) => id === this.id);
  }

  /** What the keypad types. @returns {import("../shared/keypad.js").Faces} */
  get faces() {
    const { form } = this;
    if (this.id === "givens" || form?.digits) return "digit";
    return form && form.value !== "none" ? "number" : "none";
  }

  /** Whether typed digits go to the rule. */
  get takesText() {
    return this.id !== "givens" && this.faces !== "none";
  }

  /** What is typed for the rule. A value that comes with digits stands before a colon. */
  get typed() {
    const { value: text } = this.#text;
    const [digits, value = ""] = this.form?.digits ? text.split(":").reverse() : ["", text];
    return { value, digits, bulb: Number(this.#bulb.value) };
  }

  /** Whether a drag is all that the tool needs. */
  get isReady() {
    const { form } = this;
    if (!form) return this.id === "regions";
    if (isWritten(form) || takesGroups(form) || form.digits) return false;
    if (form.cells === "pair") return form.value !== "required" || this.#text.value !== "";
    const isStroke = ["line", "arrow", "cells"].includes(form.look);
    return isStroke && form.value !== "required";
  }

  /** Takes a key of the keypad or the grid. The first since a rule was added starts afresh. @param {string} key */
  type(key) {
    const old = this.#isTyping ? this.#text.value : "";
    this.#text.value = key === "Backspace" ? old.slice(0, -1) : old + key;
    this.#isTyping = true;
  }

  /** Whether Backspace has something typed to take back. */
  get hasTyped() {
    return this.#isTyping && this.#text.value !== "";
  }

  /** @param {number[]} cells */
  addGroup(cells) {
    this.groups.push(cells);
    this.#tell();
  }

  /** A tool that works by a drag alone keeps its value for the next. */
  used() {
    if (!this.isReady) this.#text.value = "";
    [this.#isTyping, this.groups] = [false, []];
    this.#tell();
  }

  /** @param {string} id */
  #take(id) {
    [this.id, this.#isTyping, this.groups] = [id, false, []];
    const { form } = this;
    this.#buttons.forEach((button) => (button.ariaPressed = String(button.value === id)));
    this.#list.value = id;
    Object.assign(this.#text, {
      value: id === "xv" ? "10" : "",
      hidden: !this.takesText,
      ariaLabel: form?.digits ? "Listed digits" : "Value",
      placeholder: form?.digits ? "digits" : "value",
    });
    this.#add.hidden = id === "givens";
    this.#tell();
    this.#onChange();
  }

  #tell() {
    const { form, groups } = this;
    const how = form ? wayOf(form).how : "Drag from a region into the cells that it should take.";
    const typing = form?.digits ? "Type the digits, and press" : "Type the value, and press";
    const finish = this.isReady ? "" : ` ${this.takesText ? typing : "Press"} Add or Enter.`;
    const sofar = groups.length > 0 && ` ${capital(counted(groups.length, "shape"))} so far.`;
    fill(
      this.help,
      this.id !== "givens" &&
        aside(form && h("strong", {}, `${form.summary} `), how, finish, sofar),
      form?.look === "arrow" && row(this.#bulb),
    );
  }
}
