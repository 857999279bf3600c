// Which techniques an explanation may use, and the way to their lessons.

import {
  button,
  capital,
  checkbox,
  field,
  fill,
  h,
  iconButton,
  row,
  select,
} from "../shared/dom.js";
import { showLesson } from "../shared/lesson.js";
import { local } from "../store/storage.js";

/** Crook's algorithm. */
const CROOK = ["singles", "subsets", "choice"];

export class Techniques {
  /** Those that are turned off, so that a later release's new ones start on. @type {Set<string>} */
  #off;
  #settings = { order: "crook", assume_unique: false, full: false };
  /** @type {(() => void)[]} */
  #updates = [];
  element = h("div", { class: "stack card techniques" });
  #all;
  #onChange;

  /** @param {Catalog} catalog @param {() => void} onChange */
  constructor({ techniques, grades }, onChange) {
    this.#all = techniques;
    this.#onChange = onChange;
    const stored = local.read("techniques");
    this.#off = new Set(stored?.off);
    Object.assign(this.#settings, stored?.settings);

    /** @param {string} label @param {(technique: Technique) => boolean} isOn */
    const preset = (label, isOn) =>
      button(label, () => this.#set(techniques, isOn), { class: "small" });
    /** @param {Partial<Techniques["options"]>} change */
    const change = (change) => {
      Object.assign(this.#settings, change);
      this.#set([], () => true);
    };
    const families = [...new Set(techniques.map(({ family }) => family))];
    const { order, assume_unique, full } = this.#settings;
    fill(
      this.element,
      row(
        preset("All", () => true),
        preset("Crook's", ({ family }) => CROOK.includes(family)),
        grades
          .slice(0, -1)
          .map((most, at) => preset(`Up to ${most}`, ({ grade }) => grades.indexOf(grade) <= at)),
      ),
      field(
        "Order",
        select(
          [
            ["crook", "Preemptive sets first"],
            ["easiest", "Easiest first"],
          ],
          order,
          (order) => change({ order }),
        ),
      ),
      checkbox("Assume that there is one solution", assume_unique, (on) =>
        change({ assume_unique: on }),
      ),
      checkbox("Keep the steps that turn out not to be needed", full, (on) => change({ full: on })),
      h(
        "div",
        {},
        families.map((family) => this.#family(family)),
      ),
    );
    this.#updates.forEach((update) => update());
  }

  /** The fields of a request. @returns {{order: string, assume_unique: boolean, full: boolean, techniques?: string}} */
  get options() {
    const on = this.#all.filter(({ id }) => !this.#off.has(id));
    return {
      ...this.#settings,
      techniques: on.length < this.#all.length ? on.map(({ id }) => id).join() : undefined,
    };
  }

  /** @param {Technique[]} some @param {(technique: Technique) => boolean} isOn */
  #set(some, isOn) {
    for (const technique of some) this.#off[isOn(technique) ? "delete" : "add"](technique.id);
    this.#updates.forEach((update) => update());
    local.write("techniques", { off: [...this.#off], settings: this.#settings });
    this.#onChange();
  }

  /** A box for some techniques together. @param {string} label @param {Technique[]} some */
  #box(label, some) {
    const element = checkbox(label, true, (on) => this.#set(some, () => on));
    const input = /** @type {HTMLInputElement} */ (element.firstChild);
    this.#updates.push(() => {
      const off = some.filter(({ id }) => this.#off.has(id)).length;
      [input.checked, input.indeterminate] = [off === 0, off > 0 && off < some.length];
    });
    return element;
  }

  /** @param {string} family */
  #family(family) {
    const members = this.#all.filter((technique) => technique.family === family);
    const name = family === "als" ? "Almost locked sets" : capital(family);
    const tally = h("span", { class: "aside" });
    this.#updates.push(() => {
      tally.textContent = ` ${members.filter(({ id }) => !this.#off.has(id)).length} of ${members.length}`;
    });
    const items = members.map((technique) =>
      h(
        "li",
        { title: technique.lesson },
        this.#box(technique.name, [technique]),
        iconButton(
          `Lesson: ${technique.name}`,
          "book",
          () => showLesson(technique.id, technique.name),
          { class: "quiet small" },
        ),
      ),
    );
    const whole = members.length > 1 && h("li", {}, this.#box("All of them", members));
    return h(
      "details",
      {},
      h("summary", {}, name, tally),
      h("ul", { class: "items" }, whole, items),
    );
  }
}
