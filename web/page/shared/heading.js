// What a puzzle is called, and its rules.

import { aside, capital, h } from "./dom.js";

/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet @param {Catalog} catalog @param {string | null} [grade] */
export function heading(sheet, catalog, grade) {
  const { title, author } = sheet.read;
  const kind = capital([grade, sheet.kind(catalog)].filter(Boolean).join(" "));
  const byline = [title && kind, author && `by ${author}`].filter(Boolean).join(", ");
  return [h("h2", {}, title || kind), byline && aside(byline)];
}

/** @param {Sheet} sheet @param {Catalog} catalog */
export function rulesInWords(sheet, catalog) {
  const { comment, warnings } = sheet.read;
  return [
    ...sheet
      .forms(catalog)
      .map(({ name, summary }) => aside(h("strong", {}, `${capital(name)}. `), summary)),
    comment && aside(comment),
    ...warnings.map((warning) => h("p", { class: "warning" }, capital(warning))),
  ];
}

/** A rule's id as a label. @param {string} id */
export function ruleName(id) {
  return capital(id.replace("xv", "XV"));
}
