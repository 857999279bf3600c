// What a puzzle is called, and its rules.

import { aside, button, capital, dialog, h } from "./dom.js";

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
  const { comment, prose_rules, warnings } = sheet.read;
  return [
    ...sheet
      .forms(catalog)
      .map(({ name, summary }) => aside(h("strong", {}, `${capital(name)}. `), summary)),
    prose_rules && aside(h("strong", {}, "The setter's rules. "), prose_rules),
    comment && aside(comment),
    ...warningLines(warnings),
  ];
}

/** @param {string[]} [warnings] */
export function warningLines(warnings = []) {
  return warnings.map((warning) => h("p", { class: "warning" }, capital(warning)));
}

/** Stands beside a verdict that may not be about the puzzle as it was meant. @param {Sheet} sheet */
export function warningButton({ read: { warnings, prose_rules, comment } }) {
  const show = () => dialog("Warning", warningLines(warnings), aside(prose_rules ?? comment));
  return warnings.length > 0 && button("Warning", show, { class: "small warning" });
}

/** A rule's id as a label. @param {string} id */
export function ruleName(id) {
  return capital(id.replace("xv", "XV"));
}
