// One game: its moves, and how it is kept.

import { local } from "../shared/store.js";

/** @import { Sheet } from "../shared/sheet.js" */

/** @typedef {[entry: number, marks: number[], colour: number]} Notes What the player has put in a cell. */
/** @typedef {[cell: number, before: Notes, after: Notes][]} Move */

/**
 * @typedef {object} Stored
 * @property {string} id
 * @property {string} revision It changes with each move, which tells a tab that another has moved.
 * @property {Source} source The puzzle alone.
 * @property {string} kind
 * @property {string | null} grade
 * @property {Notes[]} notes
 * @property {Move[]} moves
 * @property {number} made How many of the moves are not undone.
 * @property {Notes[] | null} bookmark
 * @property {number} seconds
 * @property {boolean} hinted
 * @property {boolean} finished
 * @property {number} played When it was last played, in milliseconds since 1970.
 */

const MOST_FINISHED = 10;

function fresh() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** A game with the time and the marks that any tab has given it. @param {Stored} game @returns {Stored} */
function tallied(game) {
  const { seconds = 0, hinted = false, finished = false } = local.read(`tally.${game.id}`) ?? {};
  return {
    ...game,
    seconds: Math.max(game.seconds, seconds),
    hinted: game.hinted || hinted,
    finished: game.finished || finished,
  };
}

/** @param {Stored} game */
export function forget({ id }) {
  local.remove(`game.${id}`);
  local.remove(`tally.${id}`);
}

/** The games that are kept, from the last played. @returns {Stored[]} */
export function storedGames() {
  const isWhole = (/** @type {Stored} */ game) => [game.notes, game.moves].every(Array.isArray);
  return local
    .all("game.")
    .filter(isWhole)
    .map(tallied)
    .sort((a, b) => b.played - a.played);
}

export class Game {
  /** Called when another tab has played this game too, and this one goes on as a copy. */
  onFork = () => {};

  /** @param {Sheet} sheet @param {Stored} state */
  constructor(sheet, state) {
    this.sheet = sheet;
    this.state = state;
  }

  /** @param {Sheet} sheet @param {string} kind @param {string | null} grade @param {Progress} [progress] */
  static start(sheet, kind, grade, progress) {
    const { position } = sheet.read;
    const entries = sheet.digitsOf(position?.entries);
    for (const old of storedGames()
      .filter(({ finished }) => finished)
      .slice(MOST_FINISHED)) {
      forget(old);
    }
    const game = new Game(sheet, {
      id: fresh(),
      revision: fresh(),
      source: { ...sheet.source, position: null },
      kind,
      grade,
      notes: entries.map((entry, cell) => [
        entry,
        position?.marks?.[cell] ?? [],
        Number(progress?.colours?.[cell]) || 0,
      ]),
      moves: [],
      made: 0,
      bookmark: null,
      seconds: Math.max(0, Number(progress?.seconds) || 0),
      // Entries that come without their time would make an unfair best time.
      hinted: progress ? Boolean(progress.hinted) : entries.some(Boolean),
      finished: false,
      played: Date.now(),
    });
    game.save();
    return game;
  }

  get canUndo() {
    return this.state.made > 0;
  }

  get canRedo() {
    return this.state.made < this.state.moves.length;
  }

  /** The givens and the entries. */
  get digits() {
    return this.state.notes.map(([entry], cell) => this.sheet.givens[cell] || entry);
  }

  /** @param {boolean} [withMarks] @returns {Position} */
  position(withMarks = true) {
    const { notes } = this.state;
    const marks = withMarks ? notes.map(([entry, marks]) => (entry ? [] : marks)) : null;
    return { entries: this.sheet.textOf(notes.map(([entry]) => entry)), marks };
  }

  /** @returns {Progress} */
  get progress() {
    const { notes, seconds, hinted } = this.state;
    return { colours: notes.map(([, , colour]) => colour), seconds: Math.floor(seconds), hinted };
  }

  /** Makes one move, to these notes. @param {Notes[]} notes */
  play(notes) {
    const { state } = this;
    /** @type {Move} */
    const move = notes.map((after, cell) => [cell, state.notes[cell], after]);
    const changes = move.filter(
      ([, before, after]) => before !== after && JSON.stringify(before) !== JSON.stringify(after),
    );
    if (changes.length === 0) return;
    state.moves.splice(state.made++, Infinity, changes);
    state.notes = notes;
    this.save();
  }

  /** Undoes or redoes a move. @param {number} way */
  travel(way) {
    const { state } = this;
    const move = state.moves[way < 0 ? state.made - 1 : state.made];
    if (!move) return;
    state.made += way;
    state.notes = [...state.notes];
    for (const [cell, before, after] of move) state.notes[cell] = way < 0 ? before : after;
    this.save();
  }

  markHinted() {
    if (this.state.hinted || this.state.finished) return;
    this.state.hinted = true;
    this.saveTally();
  }

  save() {
    const { state } = this;
    const stored = local.read(`game.${state.id}`);
    const isForked = stored && stored.revision !== state.revision;
    const next = {
      ...state,
      id: isForked ? fresh() : state.id,
      revision: fresh(),
      played: Date.now(),
    };
    if (!local.write(`game.${next.id}`, next)) return;
    Object.assign(state, next);
    if (isForked) this.onFork();
  }

  /** What changes without a move has a key of its own, so that keeping it never overwrites one. */
  saveTally() {
    const { id, seconds, hinted, finished } = Object.assign(this.state, tallied(this.state));
    local.write(`tally.${id}`, { seconds, hinted, finished });
  }

  /** Takes over what another tab has done to this game. Whether the grid must be judged anew. */
  catchUp() {
    const { id, revision, seconds, finished } = this.state;
    const stored = local.read(`game.${id}`);
    const hasMoved = stored && stored.revision !== revision;
    this.state = tallied(
      hasMoved ? { ...stored, seconds: Math.max(stored.seconds, seconds) } : this.state,
    );
    return hasMoved || this.state.finished !== finished;
  }
}
