// The engine's sentences, in which pointing at a name lights up its cells.

import { h, svg } from "./dom.js";
import { UNIT, draw } from "./figures.js";
import { cellsOfRule } from "./sheet.js";

/** @import { Board } from "./board.js" */
/** @import { Sheet } from "./sheet.js" */

/** Private characters from here on stand for digits that the board shows as letters or colours. */
const STAND_INS = 0xe000;

/** How a sentence for this board writes a digit. @param {Board} board @param {number} digit */
export function spoken(board, digit) {
  return board.symbols === "digits" ? board.nameOf(digit) : String.fromCharCode(STAND_INS + digit);
}

/** A text, with the board's own symbols for the stand-ins. @param {Board} board @param {string} text */
function withSymbols(board, text) {
  return text.split(/([\ue001-\ue0ff])/).map((piece, at) => {
    const digit = piece.charCodeAt(0) - STAND_INS;
    const glyph = board.glyphs.givens[digit - 1];
    if (at % 2 === 0 || !glyph) return piece;
    if (glyph.shape === "text") return h("strong", {}, glyph.text);
    const name = { role: "img", "aria-label": board.nameOf(digit) };
    const box = [0.15, 0.15, 0.7, 0.7].map((length) => length * UNIT).join(" ");
    return svg("svg", { class: "symbol", viewBox: box, ...name }, draw(glyph));
  });
}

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
  return {
    onpointerenter: () => board.spot(cells),
    onclick: () => board.reveal(cells),
    // A finger leaves as soon as it lifts, so its cells stay lit until the next.
    onpointerleave: (/** @type {PointerEvent} */ { pointerType }) =>
      pointerType === "mouse" && board.spot([]),
  };
}

/** @param {Board} board @param {string} text @returns {(Node | string)[]} */
export function linked(board, text) {
  const { sheet } = board;
  if (!sheet) return [text];
  const { houses, rules } = sheet.backdrop;
  const named = new Map(houses.map(({ name, cells }) => [name.toLowerCase(), cells]));
  sheet.definition.rules.map(cellsOfRule).forEach((cells, at) => {
    if (cells.length) named.set(rules[at].toLowerCase(), sheet.indicesOf(cells));
  });
  const lower = text.toLowerCase();
  const names = [...named.keys()].filter((name) => lower.includes(name));
  const patterns = names
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W/g, "\\$&"));
  const pieces = text.split(new RegExp(`\\b(${[...patterns, "r\\d+c\\d+"].join("|")})\\b`, "i"));
  return pieces.flatMap((piece, at) => {
    if (at % 2 === 0) return withSymbols(board, piece);
    const cells = named.get(piece.toLowerCase()) ?? cellsOf(sheet, piece.toLowerCase());
    return [h("span", { class: "name", ...pointing(board, cells) }, piece)];
  });
}
