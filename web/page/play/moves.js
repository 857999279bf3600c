// What each action does to a game's notes. Who sees whom is the engine's table, not a rule here.

/** @import { Game, Notes } from "./game.js" */
/** @import { Settings } from "./settings.js" */

/** @param {number[]} marks @param {number} digit */
const without = (marks, digit) => marks.filter((mark) => mark !== digit);
/** @param {number[]} marks @param {number} digit */
const along = (marks, digit) => [...without(marks, digit), digit].sort((a, b) => a - b);

/** A cell's candidates, less the digits that it sees. @param {Game} game @param {Notes[]} notes @param {number} cell */
function open({ sheet: { backdrop } }, notes, cell) {
  return backdrop.candidates[cell].filter((digit) =>
    backdrop.peers[cell].every((peer) => notes[peer][0] !== digit),
  );
}

/** Marks each cell that has no marks with all that it may hold. @param {Game} game @returns {Notes[]} */
export function filled(game, notes = game.state.notes) {
  return notes.map(([entry, marks, colour], cell) => [
    entry,
    entry || marks.length ? marks : open(game, notes, cell),
    colour,
  ]);
}

/** @param {Game} game @returns {Notes[]} */
export function unmarked(game) {
  return game.state.notes.map(([entry, , colour]) => [entry, [], colour]);
}

/** Enters a digit, or with 0 takes the entries out. @param {Game} game @param {number[]} cells @param {number} digit @param {Settings} settings */
export function entered(game, cells, digit, { fills, cleans }, notes = [...game.state.notes]) {
  const { givens, backdrop } = game.sheet;
  for (const cell of cells.filter((cell) => !givens[cell])) {
    const [old, marks, colour] = notes[cell];
    notes[cell] = [digit, marks, colour];
    if (fills && old) notes[cell] = [digit, open(game, notes, cell), colour];
    for (const peer of backdrop.peers[cell]) {
      const [entry, marks, colour] = notes[peer];
      const isFreed = fills && old && !entry && open(game, notes, peer).includes(old);
      const kept = cleans || fills ? without(marks, digit) : marks;
      notes[peer] = [entry, isFreed ? along(kept, old) : kept, colour];
    }
  }
  return notes;
}

/** Uses a tool on some cells, or takes its work back if all have it. @param {Game} game @param {string} tool @param {number[]} cells @param {number} digit @param {Settings} settings @returns {Notes[]} */
export function toggled(game, tool, cells, digit, settings) {
  const { notes } = game.state;
  const { digits, sheet } = game;
  if (tool === "digit") {
    const isThere = cells.every((cell) => sheet.givens[cell] || digits[cell] === digit);
    return entered(game, cells, isThere ? 0 : digit, settings);
  }
  const isColour = tool === "colour";
  const chosen = new Set(isColour ? cells : cells.filter((cell) => !digits[cell]));
  const isThere = [...chosen].every((cell) =>
    isColour ? notes[cell][2] === digit : notes[cell][1].includes(digit),
  );
  return notes.map((old, cell) => {
    const [entry, marks, colour] = old;
    if (!chosen.has(cell)) return old;
    return isColour
      ? [entry, marks, isThere ? 0 : digit]
      : [entry, (isThere ? without : along)(marks, digit), colour];
  });
}

/** Erases the entries; if there are none the marks, and then the colours. @param {Game} game @param {string} tool @param {number[]} cells @param {Settings} settings @returns {Notes[]} */
export function erased(game, tool, cells, settings) {
  const { notes } = game.state;
  const isColour = tool === "colour" && cells.some((cell) => notes[cell][2]);
  if (!isColour && cells.some((cell) => notes[cell][0])) return entered(game, cells, 0, settings);
  const isMarks = !isColour && cells.some((cell) => notes[cell][1].length);
  return notes.map((old, cell) => {
    if (!cells.includes(cell)) return old;
    return isMarks ? [old[0], [], old[2]] : [old[0], old[1], 0];
  });
}

/** Takes a hint's steps. @param {Game} game @param {Hint} hint @param {Settings} settings */
export function advised(game, { steps, film }, settings) {
  const { sheet } = game;
  const notes = [...game.state.notes];
  const placed = steps.flatMap(({ place }) => place);
  for (const removed of steps.flatMap(({ remove }) => remove)) {
    const cell = sheet.indexOf(removed);
    const [entry, marks, colour] = notes[cell];
    // A player without marks needs none, if the steps go on to a digit.
    const known = marks.length || placed.length ? marks : film.start[cell][2];
    notes[cell] = [entry, without(known, removed[2]), colour];
  }
  for (const candidate of placed)
    entered(game, [sheet.indexOf(candidate)], candidate[2], settings, notes);
  return notes;
}

/** Takes the wrong digits out and puts the true marks back. @param {Game} game @param {Hint} hint @param {Settings} settings */
export function corrected(game, { mistakes, mistake_cells }, settings) {
  const { sheet } = game;
  const wrong = sheet.indicesOf(mistake_cells).filter((cell) => game.state.notes[cell][0]);
  const notes = entered(game, wrong, 0, settings);
  for (const mark of mistakes?.marks ?? []) {
    const [entry, marks, colour] = notes[sheet.indexOf(mark)];
    notes[sheet.indexOf(mark)] = [entry, along(marks, mark[2]), colour];
  }
  return notes;
}
