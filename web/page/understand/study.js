// What Understand has open: one puzzle or a file of several, with the edits to each.

import { readAsking } from "../shared/doubts.js";
import { messageOf } from "../shared/notices.js";
import { Sheet } from "../shared/sheet.js";
import { Work } from "../store/work.js";

/** A text whose first puzzles are all bad is one bad input, and not a file with bad lines. */
const MOST_BAD_AT_START = 3;

/** @param {unknown} error */
function isPastEnd(error) {
  return /no puzzle at index/.test(messageOf(error));
}

export class Study {
  /** @param {Work<StudyState>} work */
  constructor(work) {
    this.work = work;
    this.index = work.state.file ? Math.max(0, Math.floor(Number(work.memo.index)) || 0) : 0;
  }

  /** @param {Ask} ask @param {Saved} saved */
  static async open(ask, { source, name, work }) {
    /** @param {StudyState} state */
    const isWhole = ({ file, puzzles }) =>
      Boolean(file ?? puzzles[0]) && Object.values(puzzles).every(({ definition }) => definition);
    if (work) return new Study(Work.import(work, isWhole));
    const asFile = () => Study.#start(name ?? "Several puzzles", { file: source, puzzles: {} });
    try {
      const sheet = await readAsking(ask, source);
      if (sheet.read.more) return asFile();
      return Study.#start(name ?? "Puzzle", { puzzles: { 0: sheet.source } });
    } catch (error) {
      for (let index = 1; source.input && index <= MOST_BAD_AT_START; index++) {
        const isGood = await Sheet.read(ask, { ...source, index }).catch(() => false);
        if (isGood) return asFile();
      }
      throw error;
    }
  }

  /** @param {string} name @param {StudyState} state */
  static #start(name, state) {
    return new Study(Work.start({ mode: "understand", name, state }));
  }

  /** The puzzle at the index, as edited. @param {Ask} ask */
  read(ask) {
    const { file, puzzles } = this.work.state;
    return Sheet.read(ask, puzzles[this.index] ?? { ...file, index: this.index });
  }

  /** Whether the file goes on after the index, be it with a bad line. @param {Ask} ask */
  async hasNext(ask) {
    const { file } = this.work.state;
    if (!file) return false;
    return Sheet.read(ask, { ...file, index: this.index + 1 }).then(
      () => true,
      (error) => !isPastEnd(error),
    );
  }

  /** @param {Source} source */
  edit(source) {
    this.work.edit({ puzzles: { ...this.work.state.puzzles, [this.index]: source } });
  }

  /** Undoes or redoes an edit, and turns to its puzzle. Whether there was one. @param {number} way */
  travel(way) {
    const patch = this.work.travel(way);
    if (patch) this.index = Number(patch[0][0][1]);
    return Boolean(patch);
  }
}
