// Turns what version 1 stored of games, the draft and the last puzzle into records.

import { tidy } from "../play/notes.js";
import { difference } from "./patch.js";
import { local, session, works } from "./storage.js";
import { Work, fresh, writeRecord } from "./work.js";

/** @typedef {[entry: number, marks: number[], colour: number]} OldNotes */
/** @typedef {[cell: number, before: OldNotes, after: OldNotes][]} OldMove */

/** @param {OldNotes} old @param {number[]} [cleanedCentre] */
function converted([entry, centre, colour], cleanedCentre) {
  return tidy({ entry, centre, colour, cleanedCentre });
}

/** The notes after a move. Marks that it took out along with entering their digit were cleaned. @param {Notes[]} notes @param {OldMove} move */
function replayed(notes, move) {
  const entered = move.flatMap(([, [before], [after]]) => (after === before ? [] : after));
  const next = [...notes];
  for (const [cell, before, after] of move) {
    const lost = before[1].filter((mark) => entered.includes(mark));
    const cleaned = new Set([...(notes[cell].cleanedCentre ?? []), ...lost]);
    next[cell] = converted(
      after,
      [...cleaned].filter((mark) => !after[1].includes(mark)),
    );
  }
  return next;
}

/** @param {any} game @param {any} tally @returns {import("./work.js").Stored<GameState>} */
function gameRecord(game, tally = {}) {
  /** @type {{notes: OldNotes[], moves: OldMove[], bookmark: OldNotes[] | null}} */
  const { notes, moves, bookmark } = game;
  const first = [...notes];
  for (const [cell, before] of moves.slice(0, game.made).reverse().flat()) first[cell] = before;
  const states = [first.map((old) => converted(old))];
  for (const move of moves) states.push(replayed(states[states.length - 1], move));
  return {
    // A tab of version 1 that is still open stores its game again.
    id: works.keys(`work.${game.id}`).length ? fresh() : game.id,
    revision: game.revision,
    changed: game.played,
    mode: "play",
    name: game.kind,
    state: {
      source: game.source,
      kind: game.kind,
      grade: game.grade,
      notes: states[game.made],
      bookmark: bookmark?.map((old) => converted(old)),
    },
    edits: moves.map((_, at) => difference(states[at], states[at + 1], ["notes"])),
    made: game.made,
    memo: {
      seconds: Math.max(game.seconds, tally.seconds ?? 0),
      hinted: Boolean(game.hinted || tally.hinted),
      finished: Boolean(game.finished || tally.finished),
    },
  };
}

/** An old value goes only once its record is stored, and stays if it cannot be read. */
export function migrate() {
  for (const key of local.keys("game.")) {
    const game = local.read(key);
    try {
      const record = gameRecord(game, local.read(`tally.${game.id}`));
      if (writeRecord(record)) [key, `tally.${game.id}`].forEach((key) => local.remove(key));
    } catch {
      continue;
    }
  }
  // The tab's own values come last, so that they are the ones that it opens.
  for (const store of [local, session]) {
    const [playing, draft, studied] = ["playing", "draft", "understand"].map((key) =>
      store.read(key),
    );
    if (playing) session.write("open.play", { id: playing.id });
    store.remove("playing");
    /** @param {string} key @param {Work<unknown>} work */
    const retire = (key, work) => works.isKept(`work.${work.id}`) && store.remove(key);
    if (draft?.source) {
      const state = { source: draft.source, labels: draft.labels };
      retire("draft", Work.start({ mode: "set", name: "Draft", state }));
    }
    if (studied?.source) {
      const state = { puzzles: { 0: studied.source } };
      retire("understand", Work.start({ mode: "understand", name: "Puzzle", state }));
    }
  }
}
