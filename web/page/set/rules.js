// Turns a selection into rules, by what the engine's table says that each kind takes.

import { cellsOfRule } from "../shared/sheet.js";

/** @import { Sheet } from "../shared/sheet.js" */

/**
 * @typedef {object} Drawn What the setter has drawn and typed for a rule.
 * @property {Cell[][]} groups The paths through cells, of which most rules have one.
 * @property {string} value
 * @property {string} digits
 * @property {number} bulb How many of an arrow's cells are its bulb.
 */

/** Marks that mean the same one by one, so that each can be found redundant. In each list, a cell has at most one. */
const SINGLE_MARKS = [["odd", "even"], ["minimum", "maximum"], ["candidates"]];

/** @param {Cell[]} [cells] */
const namesOf = (cells = []) => cells.map(String);

/** @param {Rule} rule @param {Cell[]} cells */
function touches(rule, cells) {
  const own = namesOf(cellsOfRule(rule));
  return namesOf(cells).some((name) => own.includes(name));
}

/** The rows and columns from each cell to the next. @param {Cell[]} path */
function stepsOf(path) {
  return path.slice(1).map(([row, column], at) => [row - path[at][0], column - path[at][1]]);
}

/** @param {Cell[]} path */
function unique(path) {
  return [...new Map(path.map((cell) => [String(cell), cell])).values()];
}

/** The cells from the first, through the second, to the edge. @param {Sheet} sheet @param {Cell[]} path */
function ray(sheet, path) {
  const [[down, across] = [0, 0]] = stepsOf(path);
  if (!down && !across) return path;
  /** @type {Cell[]} */
  const run = [];
  for (
    let [row, column] = path[0];
    sheet.indexOf([row, column]) >= 0;
    row += down, column += across
  )
    run.push([row, column]);
  if (sheet.indexOf([path[0][0] - down, path[0][1] - across]) >= 0)
    throw new Error("this clue stands outside the grid, so start at the edge and go inwards");
  return run.slice(0, sheet.size);
}

/** Refuses what could not be drawn as it is meant. @param {Form} form @param {Cell[]} path */
function checkDrawable({ cells, look, name }, path) {
  const steps = stepsOf(path).map((step) => step.map(Math.abs));
  if (cells === "pair" && (!steps.length || steps.some(([down, across]) => down + across !== 1)))
    throw new Error(`the ${name} goes between two cells that share a side`);
  const isPath = ["line", "arrow", "outside"].includes(look);
  if (isPath && steps.some((step) => Math.max(...step) > 1))
    throw new Error(`each cell of the ${name} must touch the one before`);
  const spans = [0, 1].map((axis) => {
    const places = path.map((cell) => cell[axis]);
    return Math.max(...places) - Math.min(...places);
  });
  if (look === "corner" && spans.some((span) => span !== 1))
    throw new Error(`the ${name} goes where four cells meet, so select those`);
}

/** The four cells round the corner that some of them share. @param {Cell[]} path @returns {Cell[]} */
function square(path) {
  const [row, column] = [0, 1].map((axis) => Math.min(...path.map((cell) => cell[axis])));
  return [0, 1, 2, 3].map((at) => [row + (at >> 1), column + (at & 1)]);
}

/** @param {Sheet} sheet @param {Form} form @param {Drawn} drawn @returns {Rule} */
function bare(sheet, form, { value, digits }) {
  /** @type {Rule} */
  const rule = { rule: form.id };
  if (form.digits && digits.trim()) {
    rule.digits = [...digits.toUpperCase().replace(/[\s,]/g, "")].map((symbol) => {
      const digit = sheet.backdrop.alphabet.indexOf(symbol) + 1;
      if (!digit) throw new Error(`“${symbol}” is no digit of this grid`);
      return sheet.faceOf(digit);
    });
  }
  if (form.value !== "none" && value.trim()) {
    if (!/^\s*\d{1,4}\s*$/.test(value))
      throw new Error(`“${value}” is not a number from 0 to 9999`);
    rule.value = Number(value);
  }
  return rule;
}

/** @param {Sheet} sheet @param {Form} form @param {Drawn} drawn @returns {Rule[]} */
export function rulesOn(sheet, form, drawn) {
  const rule = bare(sheet, form, drawn);
  const [path] = drawn.groups;
  const [cells, ...groups] = drawn.groups.map(unique);
  if (form.groups && form.groups !== "none") return [{ ...rule, cells, groups }];
  if (form.others === "set") return [{ ...rule, cells, others: groups.flat() }];
  checkDrawable(form, path);
  if (form.others !== "none")
    return [{ ...rule, cells: path.slice(0, drawn.bulb), others: path.slice(drawn.bulb) }];
  if (form.cells === "pair")
    return path.slice(1).map((cell, at) => ({ ...rule, cells: [path[at], cell] }));
  if (form.cells === "line" && form.look === "line") return [{ ...rule, cells: path }];
  if (form.cells === "ray") return [{ ...rule, cells: ray(sheet, path) }];
  if (form.look === "corner") return [{ ...rule, cells: square(path) }];
  if (SINGLE_MARKS.flat().includes(form.id))
    return cells.map((cell) => ({ ...rule, cells: [cell] }));
  return [{ ...rule, cells }];
}

/** Where a rule's clue is drawn. No two may share a place. @param {Rule} rule @param {Form | undefined} form */
function placeOf({ rule, cells = [], others, groups }, form) {
  const sorted = namesOf(cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
  if (form?.cells === "pair" || form?.look === "corner") return `at ${sorted}`;
  if (form?.look === "cage") return `in ${sorted[0]}`;
  if (form?.cells !== "ray" || cells.length < 2)
    return JSON.stringify([rule, sorted, others, groups]);
  const [step] = stepsOf(cells);
  return `beside ${cells[0].map((place, axis) => place - step[axis])}`;
}

/** The rules with new ones, and those whose place they take. @param {Catalog} catalog @param {Rule[]} rules @param {Rule[]} added */
export function withRules(catalog, rules, added) {
  /** @param {Rule} rule */
  const formOf = ({ rule }) => catalog.rules.find(({ id }) => id === rule);
  const replaced = [];
  for (let rule of added) {
    const form = formOf(rule);
    const rivals = SINGLE_MARKS.find((kinds) => kinds.includes(rule.rule));
    for (const kind of rivals ?? []) rules = withoutRules(catalog, rules, kind, rule.cells ?? []);
    // Such marks as counting circles are one rule, however many strokes draw them.
    const own =
      !rivals && form?.look === "cells" && rules.findLast((old) => old.rule === rule.rule);
    if (own) rule = { ...rule, cells: unique([...cellsOfRule(own), ...cellsOfRule(rule)]) };
    /** @param {Rule} old */
    const gives = (old) =>
      placeOf(old, formOf(old)) === placeOf(rule, form) ||
      (form?.look === "cage" && old.rule === rule.rule && touches(old, cellsOfRule(rule)));
    replaced.push(...rules.filter(gives));
    rules = [...rules.filter((old) => old !== own && !gives(old)), rule];
  }
  return { rules, replaced };
}

/** The rules without those of one kind on some cells. @param {Catalog} catalog @param {Rule[]} rules @param {string} kind @param {Cell[]} cells */
export function withoutRules(catalog, rules, kind, cells) {
  const isMarks = catalog.rules.find(({ id }) => id === kind)?.look === "cells";
  return rules.flatMap((rule) => {
    if (rule.rule !== kind || !touches(rule, cells)) return rule;
    const left = (rule.cells ?? []).filter((cell) => !namesOf(cells).includes(String(cell)));
    return isMarks && left.length ? { ...rule, cells: left } : [];
  });
}
