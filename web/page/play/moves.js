// What each action does to a game's notes. Who sees whom is the engine's table, not a rule here.

import { along, tidy, without } from "./notes.js";

/** @import { Game } from "./game.js" */
/** @import { Settings } from "./settings.js" */

/** Each kind of mark, and where those wait that an entry has cleaned away. */
const KINDS = /** @type {const} */ ([
  ["centre", "cleanedCentre"],
  ["corner", "cleanedCorner"],
]);
const NO_MARKS = { centre: [], corner: [], cleanedCentre: [], cleanedCorner: [] };

/** @param {Game} game @param {Notes[]} notes @param {number} cell @param {number} digit */
function sees({ sheet }, notes, cell, digit) {
  return sheet.backdrop.peers[cell].some((peer) => notes[peer].entry === digit);
}

/** A cell's notes with all that it may hold as centre marks. @param {Game} game @param {Notes[]} notes @param {number} cell */
function withCandidates(game, notes, cell) {
  const all = game.sheet.backdrop.candidates[cell];
  const cleanedCentre = all.filter((digit) => sees(game, notes, cell, digit));
  const centre = all.filter((digit) => !cleanedCentre.includes(digit));
  return tidy({ ...notes[cell], centre, cleanedCentre });
}

/** Marks each open cell that has no centre marks. @param {Game} game */
export function filled(game, notes = game.state.notes) {
  return notes.map((own, cell) =>
    own.entry || own.centre || game.sheet.givens[cell] ? own : withCandidates(game, notes, cell),
  );
}

/** @param {Game} game */
export function unmarked(game) {
  return game.state.notes.map((own) => tidy({ ...own, ...NO_MARKS }));
}

/** Moves a digit between a cell's marks and those that were cleaned. @param {Notes} own @param {number} digit @param {boolean} isCleaned */
function swept(own, digit, isCleaned) {
  for (const kinds of KINDS) {
    const [from, to] = isCleaned ? kinds : [kinds[1], kinds[0]];
    if (own[from]?.includes(digit))
      own = tidy({ ...own, [from]: without(own[from], digit), [to]: along(own[to], digit) });
  }
  return own;
}

/** Enters a digit, or with 0 takes the entries out. @param {Game} game @param {number[]} cells @param {number} digit @param {Settings} settings */
function entered(game, cells, digit, { fills, cleans }, notes = [...game.state.notes]) {
  const { givens, backdrop } = game.sheet;
  for (const cell of cells.filter((cell) => !givens[cell])) {
    const old = notes[cell].entry;
    notes[cell] = tidy({ ...notes[cell], entry: digit });
    if (fills && !digit && !notes[cell].centre) notes[cell] = withCandidates(game, notes, cell);
    for (const peer of backdrop.peers[cell]) {
      if (old && !sees(game, notes, peer, old)) notes[peer] = swept(notes[peer], old, false);
      if (cleans || fills) notes[peer] = swept(notes[peer], digit, true);
    }
  }
  return notes;
}

/** Uses a tool on some cells, or takes its work back if all have it. @param {Game} game @param {Tool} tool @param {number[]} cells @param {number} digit @param {Settings} settings */
export function toggled(game, tool, cells, digit, settings) {
  const { digits, sheet, state } = game;
  if (tool === "digit") {
    const isThere = cells.every((cell) => sheet.givens[cell] || digits[cell] === digit);
    return entered(game, cells, isThere ? 0 : digit, settings);
  }
  const chosen = tool === "colour" ? cells : cells.filter((cell) => !digits[cell]);
  const isThere = chosen.every((cell) => [state.notes[cell][tool]].flat().includes(digit));
  return state.notes.map((own, cell) => {
    if (!chosen.includes(cell)) return own;
    if (tool === "colour") return tidy({ ...own, colour: isThere ? 0 : digit });
    const cleaned = tool === "centre" ? "cleanedCentre" : "cleanedCorner";
    const marks = (isThere ? without : along)(own[tool], digit);
    return tidy({ ...own, [tool]: marks, [cleaned]: without(own[cleaned], digit) });
  });
}

/** Erases the tool's own work if it shows, or else entries, centre marks, corner marks, colours. @param {Game} game @param {Tool} tool @param {number[]} cells @param {Settings} settings */
export function erased(game, tool, cells, settings) {
  const { notes } = game.state;
  /** @type {Tool[]} */
  const order = [tool, "digit", "centre", "corner", "colour"];
  /** @param {Tool} part @param {Notes} own */
  const shows = (part, own) =>
    part === "digit" ? own.entry : own[part] && (part === "colour" || !own.entry);
  const part = order.find((part) => cells.some((cell) => shows(part, notes[cell])));
  if (!part) return notes;
  if (part === "digit") return entered(game, cells, 0, settings);
  const emptied = KINDS.find(([kind]) => kind === part) ?? [part];
  const blank = Object.fromEntries(emptied.map((name) => [name, undefined]));
  return notes.map((own, cell) =>
    cells.includes(cell) && shows(part, own) ? tidy({ ...own, ...blank }) : own,
  );
}

/** Takes a hint's steps. @param {Game} game @param {Hint} hint @param {Settings} settings */
export function advised(game, { steps, film }, settings) {
  const { sheet } = game;
  const notes = [...game.state.notes];
  const placed = steps.flatMap(({ place }) => place);
  for (const removed of steps.flatMap(({ remove }) => remove)) {
    const cell = sheet.indexOf(removed);
    // A player without marks needs none, if the steps go on to a digit.
    const { corner, centre = placed.length ? [] : film.start[cell][2] } = notes[cell];
    const left = { centre: without(centre, removed[2]), corner: without(corner, removed[2]) };
    notes[cell] = tidy({ ...notes[cell], ...left });
  }
  for (const candidate of placed)
    entered(game, [sheet.indexOf(candidate)], candidate[2], settings, notes);
  return notes;
}

/** Takes the wrong digits out and puts the true marks back. @param {Game} game @param {Hint} hint @param {Settings} settings */
export function corrected(game, { mistakes, mistake_cells }, settings) {
  const { sheet } = game;
  const wrong = sheet.indicesOf(mistake_cells).filter((cell) => game.state.notes[cell].entry);
  const notes = entered(game, wrong, 0, settings);
  for (const mark of mistakes?.marks ?? []) {
    const cell = sheet.indexOf(mark);
    notes[cell] = { ...notes[cell], centre: along(notes[cell].centre, mark[2]) };
  }
  return notes;
}
