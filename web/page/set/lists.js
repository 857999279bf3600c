// The draft's rules, as lists.

import {
  button,
  capital,
  checkbox,
  dialog,
  field,
  h,
  iconButton,
  row,
  select,
} from "../shared/dom.js";
import { ruleName } from "../shared/heading.js";
import { pointing } from "../shared/prose.js";
import { cellsOfRules } from "../shared/repairs.js";
import { SIZES, emptyGrid, shapeFields } from "../shared/shape.js";
import { hasTool } from "./toolbox.js";

/** @import { Board } from "../shared/board.js" */
/** @import { Sheet } from "../shared/sheet.js" */

/** @typedef {(change: (rules: Rule[]) => Rule[]) => void} EditRules */

/** A box for each rule of the whole grid. @param {Catalog} catalog @param {EditRules} edit */
export function wholeGridRules(catalog, edit) {
  const forms = catalog.rules.filter((form) => !hasTool(form));
  const boxes = forms.map(({ id, summary }) => {
    const box = checkbox(ruleName(id), false, (on) =>
      edit((rules) => [...rules.filter(({ rule }) => rule !== id), ...(on ? [{ rule: id }] : [])]),
    );
    box.title = summary;
    return box;
  });
  /** @param {Definition} definition */
  const update = ({ rules }) =>
    boxes.forEach((box, at) => {
      /** @type {HTMLInputElement} */ (box.firstChild).checked = rules.some(
        ({ rule }) => rule === forms[at].id,
      );
    });
  return { element: h("div", { class: "columns" }, boxes), update };
}

/** Each rule, with what the diagnosis says of it. @param {Board} board @param {Sheet} sheet @param {Diagnosis | undefined} diagnosis @param {EditRules} edit */
export function ruleItems(board, sheet, diagnosis, edit) {
  return sheet.definition.rules.map((rule, at) => {
    const [name, own] = [sheet.backdrop.rules[at], JSON.stringify(rule)];
    const remove = () => edit((rules) => rules.filter((rule) => JSON.stringify(rule) !== own));
    const note = diagnosis?.redundant_rules?.includes(at)
      ? "redundant"
      : diagnosis?.conflict_rules?.includes(at) && "in conflict";
    return h(
      "li",
      pointing(board, sheet.indicesOf(cellsOfRules(sheet, [at]))),
      h(
        "span",
        {},
        capital(name.replace(/^the /, "")),
        note && h("span", { class: "badge" }, note),
      ),
      iconButton(`Remove ${name}`, "close", remove, { class: "quiet small" }),
    );
  });
}

/** @param {number} count @returns {[number, string]} */
const option = (count) => [count, String(count)];

/** @param {Catalog} catalog @param {(source: Source) => void} open */
export function chooseGrid(catalog, open) {
  const shape = shapeFields(catalog);
  const more = { boxes: true, lines: true };
  const columns = select([["", "As many"], ...SIZES.map(option)], "");
  const digits = h("input", { placeholder: "such as 0-8" });
  const start = () => {
    element.close();
    const { size, layout } = shape.read();
    const settings = [
      digits.value.trim() && `digits: ${digits.value}`,
      !more.boxes && "boxes: none",
      !more.lines && "lines: none",
    ];
    const sides = columns.value ? `${size}x${columns.value}` : size;
    open(emptyGrid({ size: sides, layout }, settings.filter(Boolean).join("\n")));
  };
  const element = dialog(
    "New grid",
    row(shape.fields),
    row(field("Columns", columns), field("Digits", digits)),
    checkbox("With boxes", true, (on) => (more.boxes = on)),
    checkbox("No digit repeats in a row or column", true, (on) => (more.lines = on)),
    button("Start", start, { class: "primary" }),
  );
}
