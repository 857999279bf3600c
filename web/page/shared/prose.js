// The engine's sentences, in which pointing at a name lights up its cells.

import { h } from "./dom.js";

/** @import { Board } from "./board.js" */
/** @import { Sheet } from "./sheet.js" */

/** The cells of `r4c2`, or of a chain's `r4c123`. @param {Sheet} sheet @param {string} name */
function cellsOf(sheet, name) {
  const [rows, columns] = name.slice(1).split("c");
  const cell = sheet.indexOf([Number(rows), Number(columns)]);
  if (cell >= 0) return [cell];
  const group = [...rows].flatMap((row) =>
    [...columns].map((column) => sheet.indexOf([+row, +column])),
  );
  return group.filter((cell) => cell >= 0);
}

/** Listeners that light up cells. @param {Board} board @param {number[]} cells */
export function pointing(board, cells) {
  return { onpointerenter: () => board.spot(cells), onpointerleave: () => board.spot([]) };
}

/** @param {Board} board @param {string} text @returns {(Node | string)[]} */
export function linked(board, text) {
  const { sheet } = board;
  if (!sheet) return [text];
  const { houses, rules } = sheet.backdrop;
  const named = new Map(houses.map(({ name, cells }) => [name.toLowerCase(), cells]));
  sheet.definition.rules.forEach(({ cells = [], others = [] }, at) => {
    if (cells.length) named.set(rules[at].toLowerCase(), sheet.indicesOf([...cells, ...others]));
  });
  const lower = text.toLowerCase();
  const names = [...named.keys()].filter((name) => lower.includes(name));
  const patterns = names
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W/g, "\\$&"));
  const pieces = text.split(new RegExp(`\\b(${[...patterns, "r\\d+c\\d+"].join("|")})\\b`, "i"));
  return pieces.map((piece, at) => {
    if (at % 2 === 0) return piece;
    const cells = named.get(piece.toLowerCase()) ?? cellsOf(sheet, piece.toLowerCase());
    return h("span", { class: "name", ...pointing(board, cells) }, piece);
  });
}
