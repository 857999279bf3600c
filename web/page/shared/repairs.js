// What is wrong with a puzzle, and the changes that make it proper.

import { aside, button, counted, h } from "./dom.js";
import { tints } from "./figures.js";
import { linked } from "./prose.js";
import { cellsOfRule } from "./sheet.js";

/** @import { Board } from "./board.js" */
/** @import { Sheet } from "./sheet.js" */

const FIRST_SHOWN = 5;

/** The cells of some of a puzzle's rules. @param {Sheet} sheet @param {number[]} [indices] */
export function cellsOfRules({ definition }, indices = []) {
  return indices.flatMap((at) => cellsOfRule(definition.rules[at] ?? {}));
}

/** @param {Sheet} sheet @param {Diagnosis} diagnosis */
export function conflictFigures(sheet, { conflict = [], conflict_rules }) {
  return tints([...conflict, ...cellsOfRules(sheet, conflict_rules)], "wash-wrong");
}

/** @param {Sheet} sheet @param {Diagnosis} diagnosis */
export function conflictText(sheet, { conflict = [], conflict_rules = [], complete }) {
  const noun = sheet.definition.candidates ? "clue" : "given";
  const clues = [
    ...(conflict.length ? [`the ${counted(conflict.length, noun)} in red`] : []),
    ...conflict_rules.map((at) => sheet.backdrop.rules[at]),
  ];
  const list = new Intl.ListFormat("en").format(clues) || "the shape of the grid";
  return `No grid fits ${list}.${complete && clues.length ? " Each plays a part in the conflict." : ""}`;
}

/** @param {Sheet} sheet @param {NonNullable<Diagnosis["amendments"]>[number]} amendment @returns {Definition} */
function amended(sheet, { rule, replacement, restore }) {
  const { definition } = sheet;
  const rules = definition.rules.flatMap((old, at) => (at === rule ? (replacement ?? []) : old));
  const candidates = definition.candidates?.map((digits, cell) =>
    restore && cell === sheet.indexOf(restore) ? [...digits, restore[2]] : digits,
  );
  return { ...definition, rules, candidates };
}

/** @param {Board} board @param {Sheet} sheet @param {Diagnosis} diagnosis @param {(repaired: Definition) => void} apply */
export function listRepairs(board, sheet, { repairs, amendments = [], repairs_complete }, apply) {
  const all = [
    ...repairs.map(({ text, puzzle }) => ({
      text,
      definition: { ...sheet.definition, givens: puzzle },
    })),
    ...amendments.map((amendment) => ({
      text: amendment.text,
      definition: amended(sheet, amendment),
    })),
  ];
  /** @param {typeof all} some */
  const list = (some) =>
    h(
      "ul",
      { class: "items", "aria-label": "Repairs" },
      some.map(({ text, definition }) =>
        h(
          "li",
          {},
          h("span", {}, linked(board, text)),
          button("Apply", () => apply(definition), {
            class: "small",
            "aria-label": `Apply: ${text}`,
          }),
        ),
      ),
    );
  const rest = all.slice(FIRST_SHOWN);
  return [
    h("h3", {}, "Repairs"),
    aside(
      all.length
        ? "Each leaves exactly one solution. The likeliest come first."
        : "None was found.",
    ),
    all.length > 0 && list(all.slice(0, FIRST_SHOWN)),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), list(rest)),
    !repairs_complete && aside("The search was cut short, so there may be others."),
  ];
}
