// Regions while they are being drawn, when their sizes need not be right yet.

import { counted } from "../shared/dom.js";

/** @import { Sheet } from "../shared/sheet.js" */

/** Each cell's region, from 0. A grid without boxes starts from its rows. @param {Sheet} sheet */
export function labelsOf({ backdrop: { houses }, cells }) {
  const boxes = houses.filter(({ kind }) => kind === "box");
  const regions = boxes.length ? boxes : houses.filter(({ kind }) => kind === "row");
  return cells.map((_, cell) => regions.findIndex(({ cells }) => cells.includes(cell)));
}

/** The cells of each region. @param {Sheet} sheet @param {number[]} labels */
export function regionsOf(sheet, labels) {
  const count = Math.max(...labelsOf(sheet)) + 1;
  return Array.from({ length: count }, (_, label) =>
    sheet.cells.filter((_, cell) => labels[cell] === label),
  );
}

/** What keeps the regions from being used, or "". @param {Sheet} sheet @param {number[]} labels */
export function misfit(sheet, labels) {
  const faults = regionsOf(sheet, labels).flatMap(({ length }, label) =>
    length === sheet.size ? [] : `region ${label + 1} has ${counted(length, "cell")}`,
  );
  return faults.length ? `Each region needs ${sheet.size} cells, but ${faults.join(", ")}.` : "";
}

/** Each cell's region as a number in its corner. @param {Sheet} sheet @param {number[]} labels @returns {Figure[]} */
export function labelFigures(sheet, labels) {
  return sheet.cells.map(([row, column], cell) => ({
    shape: "text",
    centre: [column - 0.18, row - 0.17],
    size: 0.2,
    text: String(labels[cell] + 1 || ""),
    fill: "candidate",
  }));
}
