// What keys mean. Letters can be digits, so no command is a bare letter.

import { dialog, h } from "./dom.js";

/** @import { Board } from "./board.js" */

const KEYS = {
  Everywhere: [
    ["Arrows", "Move in the grid"],
    ["Shift + arrows", "Select several cells"],
    ["Ctrl + arrows, Ctrl + Space", "Select cells that lie apart"],
    ["Backspace", "Erase"],
    ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
    ["Ctrl + V", "Paste a puzzle"],
  ],
  Understand: [
    ["[, ]", "Previous or next step; ← and → too, outside the grid"],
    ["{, }", "Previous or next key step"],
    ["Home, End", "The puzzle, the last grid"],
    ["?", "Why does this cell hold its digit?"],
    ["Digits", "Why is the cell not this digit?"],
    ["Digits, Space", "Under Edit: type a puzzle in, cell by cell"],
  ],
  Play: [
    ["Shift + digit", "Corner mark"],
    ["Ctrl + digit", "Centre mark"],
    ["Space", "Digits, corner marks, centre marks or colours"],
    ["?", "A hint, or more of it"],
  ],
  Set: [
    ["Enter", "Put the tool's rule on the selection"],
    ["Digits", "A given, or the rule's value"],
  ],
};

export function showKeys() {
  const section = (/** @type {[string, string[][]]} */ [title, keys]) => [
    h("h3", {}, title),
    h(
      "dl",
      { class: "keys" },
      keys.flatMap(([names, meaning]) => [
        h(
          "dt",
          {},
          names.split(", ").map((name) => h("kbd", {}, name)),
        ),
        h("dd", {}, meaning),
      ]),
    ),
  ];
  dialog("Keys", ...Object.entries(KEYS).map(section));
}

/** The digit that a key stands for, and whether Shift or Ctrl changes its use. @param {KeyboardEvent} event @param {Board} board */
export function digitKey({ key, code, shiftKey, ctrlKey, metaKey, altKey }, board) {
  const { sheet } = board;
  const numeral = /^Digit(\d)$/.exec(code)?.[1];
  // With a letter, Ctrl is a command.
  const isCommand = ctrlKey || metaKey;
  if (!sheet || (isCommand && !numeral) || altKey || key.length > 1) return undefined;
  const symbol = numeral ?? key.toUpperCase();
  const digit =
    sheet.digits.find((digit) => board.nameOf(digit) === symbol) ??
    sheet.digits.find((digit) => sheet.symbolOf(digit) === symbol);
  // Some keyboards need Shift for their plain digits.
  return digit ? { digit, isCommand, isShifted: shiftKey && !/\d/.test(key) } : undefined;
}

/** @param {KeyboardEvent} event */
export function isEraseKey({ key }) {
  return key === "Backspace" || key === "Delete";
}

/** -1 to undo, 1 to redo, or 0. @param {KeyboardEvent} event */
export function historyKey({ key, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey) return 0;
  return { z: shiftKey ? 1 : -1, y: 1 }[key.toLowerCase()] ?? 0;
}
