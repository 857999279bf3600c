// One puzzle's record in any mode: its state, the undo that leads there, and a memo beside it.

import { notify } from "../shared/notices.js";
import { difference, isSame, patched } from "./patch.js";
import { WORK_VERSION, session, works } from "./storage.js";

/**
 * @template State
 * @typedef {object} Contents What a file or a link holds of a record.
 * @property {ModeName} mode
 * @property {string} name What it is called unless its puzzle has a title.
 * @property {State} state
 * @property {import("./patch.js").Patch[]} edits
 * @property {number} made How many of the edits are not undone.
 * @property {Memo} memo
 */
/**
 * @template State
 * @typedef {Contents<State> & {id: string, revision: string, changed: number}} Stored
 * `revision` tells a tab that another has written, and `changed` is in milliseconds since 1970.
 */

/** Finished games and puzzles that were only looked at make way beyond either limit. */
const MOST_SPARE = { records: 30, characters: 1_500_000 };

export function fresh() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** @param {string} id @returns {Stored<any> | undefined} */
export function readRecord(id) {
  const record = works.read(`work.${id}`);
  if (!record?.state || !Array.isArray(record.edits)) return undefined;
  return { ...record, memo: works.read(`memo.${id}`)?.memo ?? {} };
}

/** Whether it was kept. @param {Stored<unknown>} stored */
export function writeRecord({ memo, ...record }) {
  const parts = [works.write(`work.${record.id}`, record), writeMemo(record.id, memo)];
  return parts.every(Boolean);
}

/** What changes without an edit has a key of its own, so that keeping it never overwrites one. @param {string} id @param {Memo} memo */
function writeMemo(id, memo) {
  return works.write(`memo.${id}`, { memo });
}

/** From the last changed. @param {ModeName} mode */
export function records(mode) {
  return works
    .keys("work.")
    .flatMap((key) => readRecord(key.slice("work.".length)) ?? [])
    .filter((record) => record.mode === mode)
    .sort((a, b) => b.changed - a.changed);
}

export function countLaterRecords() {
  return works.keys("work.").filter((key) => works.isLater(key)).length;
}

/** @param {string} id */
export function forget(id) {
  works.remove(`work.${id}`);
  works.remove(`memo.${id}`);
}

/** Whether it holds no work that is under way. @param {Stored<unknown>} record */
export function isSpare({ mode, edits, memo }) {
  return mode === "play" ? Boolean(memo.finished) : mode === "understand" && edits.length === 0;
}

/** @param {ModeName} mode */
function makeRoom(mode) {
  let characters = 0;
  for (const [at, record] of records(mode).filter(isSpare).entries()) {
    characters += JSON.stringify(record).length;
    if (at >= MOST_SPARE.records || characters > MOST_SPARE.characters) forget(record.id);
  }
}

/** The record that this tab had open in a mode, or else the latest. @param {ModeName} mode */
export function lastOpen(mode) {
  return readRecord(session.read(`open.${mode}`)?.id) ?? records(mode).at(0);
}

/** Throws unless every state that undo and redo reach is whole. @template State @param {Contents<State>} contents @param {(state: State) => boolean} isWhole */
function inspect({ state, edits, made }, isWhole) {
  if (!Number.isInteger(made) || made < 0 || made > edits.length || !isWhole(state))
    throw new RangeError();
  for (const way of [-1, 1]) {
    let reached = state;
    for (const patch of way < 0 ? edits.slice(0, made).reverse() : edits.slice(made))
      if (!isWhole((reached = patched(reached, patch, way)))) throw new RangeError();
  }
}

/** @template State */
export class Work {
  #record;

  /** Opens a record in this tab. @param {Stored<State>} record */
  constructor(record) {
    this.#record = record;
    session.write(`open.${record.mode}`, { id: record.id });
  }

  /**
   * A new record, unless one holds just this already.
   * @template State
   * @param {Pick<Contents<State>, "mode" | "name" | "state"> & Partial<Contents<State>>} contents
   * @returns {Work<State>}
   */
  static start({ mode, name, state, edits = [], made = 0, memo = {} }) {
    const twin = records(mode).find(
      (other) =>
        isSame([other.state, other.edits], [state, edits]) &&
        (mode !== "play" || isSame(other.memo, memo)),
    );
    if (!twin) makeRoom(mode);
    const record = twin
      ? { ...twin, memo: { ...twin.memo, ...memo }, changed: Date.now() }
      : {
          id: fresh(),
          revision: fresh(),
          changed: Date.now(),
          mode,
          name,
          state,
          edits,
          made,
          memo,
        };
    writeRecord(record);
    return new Work(record);
  }

  /** A record from a file or a link. @template State @param {Contents<State>} contents @param {(state: State) => boolean} isWhole */
  static import(contents, isWhole) {
    try {
      inspect(contents, isWhole);
    } catch (cause) {
      throw new Error("the saved work is damaged", { cause });
    }
    return Work.start({ ...contents, name: String(contents.name), memo: { ...contents.memo } });
  }

  export() {
    const { mode, name, state, edits, made, memo } = this.#record;
    return { version: WORK_VERSION, mode, name, state, edits, made, memo };
  }

  get id() {
    return this.#record.id;
  }

  get name() {
    return this.#record.name;
  }

  get state() {
    return this.#record.state;
  }

  get memo() {
    return this.#record.memo;
  }

  get canUndo() {
    return this.#record.made > 0;
  }

  get canRedo() {
    return this.#record.made < this.#record.edits.length;
  }

  /** An edit that can be undone. Whether it changed anything. @param {Partial<State>} change */
  edit(change) {
    const { edits, made } = this.#record;
    const patch = difference(this.state, { ...this.state, ...change });
    if (patch.length === 0) return false;
    const state = patched(this.state, patch, 1);
    this.#save({ state, edits: [...edits.slice(0, made), patch], made: made + 1 });
    return true;
  }

  /** Changes a part of the state that no edit touches, and that undo leaves alone. @param {Partial<State>} change */
  amend(change) {
    this.#save({ state: { ...this.state, ...change } });
  }

  /** Undoes or redoes an edit, and returns it. @param {number} way */
  travel(way) {
    const { edits, made } = this.#record;
    const patch = edits[way < 0 ? made - 1 : made];
    if (patch) this.#save({ state: patched(this.state, patch, way), made: made + way });
    return patch;
  }

  /** @param {Memo} change */
  note(change) {
    const memo = { ...this.memo, ...change };
    if (isSame(memo, this.memo)) return;
    this.#record.memo = memo;
    writeMemo(this.id, memo);
  }

  /** Takes over what another tab has stored. Whether the state has changed. */
  catchUp() {
    const stored = readRecord(this.id);
    if (!stored) return false;
    const hasChanged = stored.revision !== this.#record.revision;
    this.#record = stored;
    return hasChanged;
  }

  /** @param {Partial<Contents<State>>} change */
  #save(change) {
    const key = `work.${this.id}`;
    const stored = works.read(key);
    const isTaken = works.isLater(key) || (stored && stored.revision !== this.#record.revision);
    const id = isTaken ? fresh() : this.id;
    this.#record = { ...this.#record, ...change, id, revision: fresh(), changed: Date.now() };
    writeRecord(this.#record);
    if (!isTaken) return;
    session.write(`open.${this.#record.mode}`, { id });
    notify("Another tab has changed this too, so it goes on here as a copy.");
  }
}
