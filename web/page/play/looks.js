// How a game's cells are drawn.

import { COLOURS } from "../shared/keypad.js";

/** @import { Game } from "./game.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @param {Game} game
 * @param {Settings} settings
 * @param {{selected: number[], lit: number, wrong: number[], clashing: Set<number>}} view
 * @returns {Look[]}
 */
export function looksOf({ sheet, state, digits }, settings, { selected, lit, wrong, clashing }) {
  const { peers } = sheet.backdrop;
  const seen = new Set(selected.length === 1 ? peers[selected[0]] : []);
  return state.notes.map(({ centre: marks, corner, colour }, cell) => {
    const [digit, given] = [digits[cell], sheet.givens[cell] > 0];
    const note = wrong.includes(cell) ? "wrong" : clashing.has(cell) ? "clashing" : undefined;
    const washes = [
      colour && `wash-${COLOURS[colour - 1]}`,
      note && "wash-wrong",
      digit && digit === lit && "lit",
      // A coloured shape has no ink to tell a given by.
      given && settings.symbols === "colours" && "shade",
      seen.has(cell) && "wash-peer",
    ];
    const wash = washes.find(Boolean) || undefined;
    const centred = !settings.placed || corner !== undefined;
    return { digit, given, marks, corner, centred, note, lit, wash };
  });
}
