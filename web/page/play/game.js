// One game: its moves, its time, and whether it had help.

import { Work } from "../store/work.js";
import { fits, tidy } from "./notes.js";

/** @import { Sheet } from "../shared/sheet.js" */

export class Game {
  /** @param {Sheet} sheet @param {Work<GameState>} work */
  constructor(sheet, work) {
    this.sheet = sheet;
    this.work = work;
    this.seconds = Math.max(0, Number(work.memo.seconds) || 0);
  }

  /** @param {Sheet} sheet @param {string} kind @param {string | null} grade @param {Progress} [progress] */
  static start(sheet, kind, grade, progress) {
    const { position, corner_marks } = sheet.read;
    const entries = sheet.digitsOf(position?.entries);
    const notes = entries.map((entry, cell) => {
      const colour = Number(progress?.colours?.[cell]);
      return tidy({ entry, centre: position?.marks?.[cell], corner: corner_marks?.[cell], colour });
    });
    const state = { source: { ...sheet.source, position: undefined }, kind, grade, notes };
    // Entries that come without their time would make an unfair best time.
    const hinted = progress ? Boolean(progress.hinted) : entries.some(Boolean);
    const memo = { seconds: progress?.seconds ?? 0, hinted };
    return new Game(sheet, Work.start({ mode: "play", name: kind, state, memo }));
  }

  /** A game from a file or a link. @param {Sheet} sheet @param {import("../store/work.js").Contents<GameState>} contents */
  static import(sheet, contents) {
    /** @param {Notes[]} all */
    const fit = (all) =>
      all.length === sheet.cells.length && all.every((notes) => fits(notes, sheet.size));
    /** @param {GameState} state */
    const isWhole = ({ source, kind, notes, bookmark = notes }) =>
      source === contents.state.source && typeof kind === "string" && fit(notes) && fit(bookmark);
    return new Game(sheet, Work.import(contents, isWhole));
  }

  get state() {
    return this.work.state;
  }

  get isFinished() {
    return Boolean(this.work.memo.finished);
  }

  /** The givens and the entries. */
  get digits() {
    return this.state.notes.map(({ entry = 0 }, cell) => this.sheet.givens[cell] || entry);
  }

  get isFull() {
    return this.digits.slice(0, this.sheet.inside).every(Boolean);
  }

  /** The entries and centre marks, as they are shown. @returns {Position} */
  get position() {
    const { notes } = this.state;
    return {
      entries: this.sheet.textOf(notes.map(({ entry = 0 }) => entry)),
      marks: notes.map(({ entry, centre = [] }) => (entry ? [] : centre)),
    };
  }

  /**
   * The marks that the player answers for. A digit that an entry rules out is put back, so that a
   * wrong entry is one mistake and not one more in each cell that it cleaned.
   */
  get claimedMarks() {
    const { notes } = this.state;
    return notes.map(({ entry, centre }, cell) => {
      if (entry || !centre) return [];
      const seen = this.sheet.backdrop.peers[cell].flatMap((peer) => notes[peer].entry ?? []);
      return [...new Set([...centre, ...seen])].sort((a, b) => a - b);
    });
  }

  /** The position that the engine is to judge. @param {boolean} withMarks @returns {Position} */
  judged(withMarks) {
    return { ...this.position, marks: withMarks ? this.claimedMarks : null };
  }

  markHinted() {
    if (!this.isFinished) this.keepTally({ hinted: true });
  }

  /** @param {Memo} [change] */
  keepTally(change) {
    this.work.note({ seconds: this.seconds, ...change });
  }

  /** Takes over what another tab has done to this game. Whether the grid must be judged anew. */
  catchUp() {
    const wasFinished = this.isFinished;
    const hasMoved = this.work.catchUp();
    this.seconds = Math.max(this.seconds, this.work.memo.seconds ?? 0);
    return hasMoved || this.isFinished !== wasFinished;
  }
}
