// The setter's tools: which one is in hand, and what it needs to know.

import { aside, button, capital, field, fill, h, select } from "../shared/dom.js";

/** The tools that have a button. The others are in a list. @type {Record<string, string>} */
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

/** @type {Record<string, string>} */
const HOW = {
  regions: "Drag from a region into the cells that it should take.",
  pair: "Drag from one cell to its neighbour.",
  set: "Drag across the cells.",
  line: "Drag along the line, from its start.",
  ray: "Drag inwards from the cell next to the clue.",
  arrow: "Drag from the bulb along the arrow.",
  clone: "Select the cells, and then with Ctrl those of their copy.",
};

export class Toolbox {
  id = "givens";
  value = h("input", { inputmode: "numeric", size: 6, autocomplete: "off" });
  bulb = select(
    [1, 2, 3].map((count) => [count, String(count)]),
    1,
  );
  #options = h("div", { class: "stack" });
  #isTyping = false;
  #catalog;
  #actions;
  #buttons;
  #list;

  /** @param {Catalog} catalog @param {{changed(): void, add(): void, remove(): void}} actions */
  constructor(catalog, actions) {
    this.#catalog = catalog;
    this.#actions = actions;
    this.#buttons = Object.entries(COMMON).map(([id, label]) =>
      button(label, () => this.#take(id), {
        class: "small",
        value: id,
        "aria-pressed": String(id === this.id),
      }),
    );
    const others = catalog.rules.filter(({ id, cells }) => cells !== "none" && !(id in COMMON));
    /** @type {[string, string][]} */
    const options = others.map(({ id, name }) => [id, capital(name)]);
    this.#list = select([["", "More lines and clues…"], ...options], "", (id) =>
      this.#take(id || "givens"),
    );
    this.#list.ariaLabel = "More tools";
    this.value.onkeydown = ({ key }) => void (key === "Enter" && actions.add());
    const tools = h(
      "div",
      { class: "tools", role: "group", "aria-label": "Tools" },
      this.#buttons,
      this.#list,
    );
    this.element = h("div", { class: "stack" }, tools, this.#options);
  }

  get form() {
    return this.#catalog.rules.find(({ id }) => id === this.id);
  }

  /** Whether a drag is all that the tool needs. */
  get isReady() {
    const { form } = this;
    if (!form) return this.id === "regions";
    if (form.cells === "pair" && form.value === "required") return this.value.value !== "";
    return (
      form.cells === "pair" ||
      form.cells === "line" ||
      form.others === "line" ||
      ["odd", "even", "minimum", "maximum"].includes(form.id)
    );
  }

  /** Whether typed digits go to the rule. */
  get takesText() {
    return Boolean(this.form && (this.form.value !== "none" || this.form.digits));
  }

  /** Takes a key that was pressed in the grid. The first since a rule was added starts afresh. @param {string} key */
  type(key) {
    const old = this.#isTyping ? this.value.value : "";
    this.value.value = key === "Backspace" ? old.slice(0, -1) : old + key;
    this.#isTyping = true;
  }

  /** Whether Backspace has something typed to take back. */
  get hasTyped() {
    return this.#isTyping && this.value.value !== "";
  }

  /** A tool that works by a drag alone keeps its value for the next. */
  used() {
    if (!this.isReady) this.value.value = "";
    this.#isTyping = false;
  }

  /** @param {string} id */
  #take(id) {
    [this.id, this.#isTyping] = [id, false];
    this.value.value = id === "xv" ? "10" : "";
    this.#buttons.forEach((button) => (button.ariaPressed = String(button.value === id)));
    this.#list.value = id in COMMON ? "" : id;
    const { form } = this;
    const label = form?.digits
      ? "Digits"
      : ["cage", "xv", "sandwich", "little-killer"].includes(id)
        ? "Sum"
        : "Value";
    this.value.placeholder = form?.value === "optional" ? "optional" : "";
    const how = HOW[id] ?? HOW[form?.cells ?? ""];
    const finish = this.isReady
      ? ""
      : ` ${this.takesText ? `Type the ${label.toLowerCase()}, and press` : "Press"} Enter.`;
    fill(
      this.#options,
      id !== "givens" && [
        aside(form && h("strong", {}, `${form.summary} `), how, finish),
        h(
          "div",
          { class: "row" },
          this.takesText && field(label, this.value),
          id === "arrow" && field("Cells in the bulb", this.bulb),
          button(form ? "Add" : "Join the first cell's region", this.#actions.add, {
            class: "primary",
          }),
          form && button("Remove", this.#actions.remove),
        ),
      ],
    );
    this.#actions.changed();
  }
}
