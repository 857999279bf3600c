// Rules that are written and not drawn: formulas, patterns, automata, and rules made of others.

import { aside, button, dialog, h } from "../shared/dom.js";
import { Task } from "../shared/task.js";

/** @import { Sheet } from "../shared/sheet.js" */

const EXAMPLES = [
  'formula "a + b = c": r1c1 r1c2 r1c3',
  'pattern "1.*9": r2c1-r2c5',
  "either { odd: r3c1 | cage 4: r3c1 r3c2 }",
];

/** The engine reads the text below that of the bare grid. @param {Ask} ask @param {Sheet} sheet @param {string} text */
async function rulesOf(ask, { definition }, text) {
  const grid = await ask("convert", { definition: { ...definition, rules: [] }, to: "ninefold" });
  const { rules } = (await ask("read", { input: `${grid.text.trimEnd()}\n${text}` })).definition;
  if (rules.length === 0) throw new Error("this holds no rule");
  return rules;
}

/** @param {Sheet} sheet @param {Form | undefined} form @param {number[]} cells @param {(rules: Rule[]) => void} add */
export function writeRules(sheet, form, cells, add) {
  const task = new Task();
  const text = h("textarea", {
    rows: 5,
    class: "code",
    "aria-label": "Rules as text",
    spellcheck: "false",
    autocapitalize: "off",
  });
  const list = cells.map((cell) => sheet.nameOf(cell)).join(" ");
  if (form) text.value = form.nests ? `${form.id} {  }` : `${form.id} "": ${list}`;
  const finish = () =>
    task.run("Reading", async (ask) => {
      const rules = await rulesOf(ask, sheet, text.value);
      element.close();
      add(rules);
    });
  const element = dialog(
    "Write a rule",
    aside(form?.summary, " Each rule is a line of ninefold's text format, such as:"),
    h("pre", { class: "notation" }, EXAMPLES.join("\n")),
    text,
    task.element,
    button("Add", finish, { class: "primary" }),
  );
  text.focus();
  // What is missing goes between the quotes or the braces.
  text.selectionStart = text.selectionEnd = form ? form.id.length + (form.nests ? 3 : 2) : 0;
}
