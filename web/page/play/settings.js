// A player's preferences.

import { checkbox, field, fold, row, select } from "../shared/dom.js";
import { local } from "../store/storage.js";

const NEVER = -1;

const DEFAULTS = {
  /** @type {Symbols} */
  symbols: "digits",
  /** The seconds before a mistake is shown. */
  delay: NEVER,
  fills: false,
  placed: false,
  cleans: true,
  clashes: true,
  highlights: true,
  complete: true,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function readSettings() {
  return { ...DEFAULTS, ...local.read("settings")?.settings };
}

/** @param {Settings} settings @param {(change: Partial<Settings>) => void} onChange */
export function settingsCard(settings, onChange) {
  /** @param {Partial<Settings>} change */
  const set = (change) => {
    Object.assign(settings, change);
    local.write("settings", { settings: { ...readSettings(), ...change } });
    onChange(change);
  };
  /** @param {string} label @param {Exclude<keyof Settings, "symbols" | "delay">} name */
  const box = (label, name) => checkbox(label, settings[name], (on) => set({ [name]: on }));
  /** @type {[string, string][]} */
  const symbols = [
    ["digits", "Digits"],
    ["letters", "Letters"],
    ["colours", "Colours"],
  ];
  /** @type {[number, string][]} */
  const delays = [
    [NEVER, "Never"],
    [0, "At once"],
    [5, "After 5 seconds"],
    [30, "After 30 seconds"],
    [120, "After 2 minutes"],
  ];
  return fold(
    "Settings",
    row(
      field(
        "Symbols",
        select(symbols, settings.symbols, (value) =>
          set({ symbols: /** @type {Symbols} */ (value) }),
        ),
      ),
      field(
        "Show mistakes",
        select(delays, settings.delay, (value) => set({ delay: Number(value) })),
      ),
    ),
    box("Keep every cell's centre marks filled in", "fills"),
    box("Give each centre mark a place of its own", "placed"),
    box("Clean pencil marks when a digit is entered", "cleans"),
    box("Hints take my centre marks as all that a cell can hold", "complete"),
    box("Flag a digit that sees itself", "clashes"),
    box("Highlight all places of the selected digit", "highlights"),
  );
}
