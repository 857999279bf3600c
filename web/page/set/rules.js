// Turns a selection into rules, by what the engine's table says that each kind takes.

/** @import { Sheet } from "../shared/sheet.js" */

/** Kinds that mark each cell by itself. */
const PER_CELL = ["odd", "even", "minimum", "maximum", "candidates"];
/** Kinds of which a cell has at most one. */
const EXCLUSIVE = [["cage"], ["odd", "even"], ["minimum", "maximum"], ["candidates"]];

/** @param {Cell[]} [cells] */
const namesOf = (cells = []) => cells.map(String);

/** @param {Rule} rule @param {Cell[]} cells */
export function touches(rule, cells) {
  const own = namesOf([...(rule.cells ?? []), ...(rule.others ?? [])]);
  return namesOf(cells).some((name) => own.includes(name));
}

/** The cells from the first, through the second, to the edge. @param {Sheet} sheet @param {Cell[]} cells */
function ray(sheet, cells) {
  if (cells.length < 2) return cells;
  const [down, across] = [0, 1].map((axis) => cells[1][axis] - cells[0][axis]);
  /** @type {Cell[]} */
  const run = [];
  for (
    let [row, column] = cells[0];
    sheet.indexOf([row, column]) >= 0;
    row += down, column += across
  ) {
    run.push([row, column]);
  }
  return run.slice(0, sheet.size);
}

/** @param {Sheet} sheet @param {Form} form @param {Cell[]} cells @param {string} text The value or the digits. @param {number} bulb @returns {Rule[]} */
export function rulesOn(sheet, form, cells, text, bulb) {
  /** @type {Rule} */
  const rule = { rule: form.id };
  if (form.digits)
    rule.digits = [...text.toUpperCase().replace(/[\s,]/g, "")].map(
      (symbol) => sheet.backdrop.alphabet.indexOf(symbol) + 1,
    );
  else if (form.value !== "none" && text.trim()) {
    if (!/^\s*\d{1,4}\s*$/.test(text)) throw new Error(`“${text}” is not a number from 0 to 9999`);
    rule.value = Number(text);
  }
  if (form.cells === "pair" && cells.length > 2) {
    return cells.slice(1).map((cell, at) => ({ ...rule, cells: [cells[at], cell] }));
  }
  if (PER_CELL.includes(form.id)) return cells.map((cell) => ({ ...rule, cells: [cell] }));
  if (form.others === "none")
    return [{ ...rule, cells: form.cells === "ray" ? ray(sheet, cells) : cells }];
  const split = form.others === "line" ? bulb : cells.length / 2;
  return [{ ...rule, cells: cells.slice(0, split), others: cells.slice(split) }];
}

/** The rules with new ones, which take the place of those that they cover. @param {Rule[]} rules @param {Rule[]} added */
export function withRules(rules, added) {
  /** @param {Rule} rule */
  const place = ({ rule, cells, others }) =>
    [rule, namesOf(cells).sort(), namesOf(others)].join(" ");
  /** @param {Rule} old @param {Rule} rule */
  const gives = (old, rule) =>
    place(old) === place(rule) ||
    (EXCLUSIVE.some((kinds) => kinds.includes(old.rule) && kinds.includes(rule.rule)) &&
      touches(old, rule.cells ?? []));
  // A mark on many cells, as files have them, loses only the cells that are marked anew.
  const split = rules.flatMap((old) =>
    PER_CELL.includes(old.rule) && added.some((rule) => gives(old, rule))
      ? (old.cells ?? []).map((cell) => ({ ...old, cells: [cell] }))
      : old,
  );
  return [...split.filter((old) => !added.some((rule) => gives(old, rule))), ...added];
}

/** The rules without those of one kind on some cells. @param {Rule[]} rules @param {string} kind @param {Cell[]} cells */
export function withoutRules(rules, kind, cells) {
  return rules.flatMap((rule) => {
    if (rule.rule !== kind || !touches(rule, cells)) return rule;
    const left = (rule.cells ?? []).filter((cell) => !namesOf(cells).includes(String(cell)));
    return PER_CELL.includes(kind) && left.length ? { ...rule, cells: left } : [];
  });
}
