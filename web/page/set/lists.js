// The draft's rules, as lists.

import { button, capital, checkbox, dialog, h, iconButton, row } from "../shared/dom.js";
import { ruleName } from "../shared/heading.js";
import { pointing } from "../shared/prose.js";
import { cellsOfRules } from "../shared/repairs.js";
import { emptyGrid, shapeFields } from "../shared/shape.js";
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
  return sheet.backdrop.rules.map((name, at) => {
    const own = JSON.stringify(sheet.definition.rules[at]);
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

/** @param {Catalog} catalog @param {(source: Source) => void} open */
export function chooseGrid(catalog, open) {
  const shape = shapeFields(catalog);
  let hasBoxes = true;
  const start = () => {
    element.close();
    open(emptyGrid(shape.read(), hasBoxes ? "" : "boxes: none"));
  };
  const element = dialog(
    "New grid",
    row(shape.fields),
    checkbox("With boxes", true, (on) => (hasBoxes = on)),
    button("Start", start, { class: "primary" }),
  );
}
