// A draft: its record, and the sheet that draws the record's puzzle.

import { ask } from "../engine.js";
import { FIRST_OF_SEVERAL, readAsking } from "../shared/doubts.js";
import { notify } from "../shared/notices.js";
import { Sheet } from "../shared/sheet.js";
import { isSame } from "../store/patch.js";
import { Work, records } from "../store/work.js";

function nextName() {
  const numbers = records("set").map(({ name }) => Number(/\d+$/.exec(name)?.[0] ?? 0));
  return `Draft ${Math.max(0, ...numbers) + 1}`;
}

/** @param {DraftState} state */
function isWhole({ source: { definition }, labels = [] }) {
  return typeof definition?.givens === "string" && labels.every(Number.isInteger);
}

export class Draft {
  /** @param {Work<DraftState>} work @param {Sheet} sheet */
  constructor(work, sheet) {
    this.work = work;
    this.sheet = sheet;
  }

  /** All but a record makes a new draft, so that none is ever replaced. @param {Opening} opening */
  static async open(opening) {
    if ("record" in opening) {
      const sheet = await Sheet.read(ask, opening.record.state.source);
      return new Draft(new Work(opening.record), sheet);
    }
    if (opening.work) {
      const sheet = await Sheet.read(ask, opening.work.state?.source);
      return new Draft(Work.import(opening.work, isWhole), sheet);
    }
    const sheet = await readAsking(ask, opening.source);
    if (sheet.read.more) notify(FIRST_OF_SEVERAL);
    const state = { source: { ...sheet.source, position: undefined } };
    return new Draft(Work.start({ mode: "set", name: nextName(), state }), sheet);
  }

  get source() {
    return this.work.state.source;
  }

  /** Each cell's region, while their sizes are not right yet. */
  get labels() {
    return this.work.state.labels;
  }

  /** Only a change to more than the givens needs the engine, which also refuses a bad one. @param {Source} source */
  async #sheetOf(source) {
    const { sheet } = this;
    const definition = source.definition ?? sheet.definition;
    if (!isSame({ ...definition, givens: "" }, { ...sheet.definition, givens: "" }))
      return Sheet.read(ask, source);
    return new Sheet({
      warnings: [],
      more: false,
      backdrop: sheet.backdrop,
      ...source,
      definition,
      position: null,
    });
  }

  /** Whether it changed anything. @param {Partial<Definition>} change @param {number[] | null} [labels] */
  async edit(change, labels = this.labels ?? null) {
    const definition = { ...this.sheet.definition, ...change };
    this.sheet = await this.#sheetOf({ ...this.source, definition });
    const source = { ...this.source, definition: this.sheet.definition };
    return this.work.edit({ source, labels: labels ?? undefined });
  }

  /** Title, author and comment are kept as they are typed, apart from the undo. @param {About} about */
  describe(about) {
    this.work.amend({ source: { ...this.source, ...about } });
    Object.assign(this.sheet.read, about);
  }

  /** Draws what the record now holds, after an undo or another tab's edit. */
  async refresh() {
    this.sheet = await this.#sheetOf(this.source);
  }
}
