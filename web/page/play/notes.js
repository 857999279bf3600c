// What a player has put in a cell. Empty parts are left out, so a blank cell is `{}`.

const LISTS = /** @type {const} */ (["centre", "corner", "cleanedCentre", "cleanedCorner"]);

/** @param {Notes} notes @returns {Notes} */
export function tidy(notes) {
  const isUsed = (/** @type {unknown} */ part) => (Array.isArray(part) ? part.length > 0 : part);
  return Object.fromEntries(Object.entries(notes).filter(([, part]) => isUsed(part)));
}

/** Whether notes from outside fit a grid with this many digits. @param {Notes} notes @param {number} size */
export function fits(notes, size) {
  /** @param {number} value @param {number} least @param {number} most */
  const isIn = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
  return (
    isIn(notes.entry ?? 0, 0, size) &&
    isIn(notes.colour ?? 0, 0, 9) &&
    LISTS.every((list) => (notes[list] ?? []).every((digit) => isIn(digit, 1, size)))
  );
}

/** @param {number[] | undefined} marks @param {number} digit */
export function without(marks = [], digit) {
  return marks.filter((mark) => mark !== digit);
}

/** @param {number[] | undefined} marks @param {number} digit */
export function along(marks, digit) {
  return [...without(marks, digit), digit].sort((a, b) => a - b);
}
