// A puzzle from a picture: the reading lies over the straightened grid, and a tap corrects it.

import { Board } from "../shared/board.js";
import { Clashes } from "../shared/clashes.js";
import { aside, button, counted, dialog, fill, h, row } from "../shared/dom.js";
import { warningLines } from "../shared/heading.js";
import { Keypad } from "../shared/keypad.js";
import { digitKey, historyKey, isEraseKey } from "../shared/keys.js";
import { Sheet } from "../shared/sheet.js";
import { Task } from "../shared/task.js";
import { Verdict } from "../shared/verdict.js";
import { bytesOf, readText } from "../store/saves.js";
import { shrunk } from "./shrink.js";

/** @typedef {{digit: number, given: boolean, doubtful: boolean}} ReadCell */

class Review {
  #board = new Board("The grid as read");
  #clashes = new Clashes(this.#board);
  verdict = new Verdict();
  #left = aside();
  #role = button("", () => this.#change(({ given }) => ({ given: !given })), {
    class: "small grows",
  });
  #keypad = new Keypad(
    this.#board,
    {
      press: (digit) => this.#correct(digit),
      erase: () => this.#correct(0),
      travel: (way) => this.#travel(way),
    },
    this.#role,
  );
  /** The readings that undo goes through. @type {ReadCell[][]} */
  #readings;
  #at = 0;
  #sheet;

  /** @param {Sheet} sheet @param {Reports["photo"]} report @param {ImageBitmap} picture @param {(source: Source) => void} accept */
  constructor(sheet, { cells, warnings }, picture, accept) {
    const board = this.#board;
    this.#sheet = sheet;
    this.#readings = [cells.map((cell) => ({ ...cell, given: cell.given || !cell.digit }))];
    board.setSheet(sheet);
    board.layOver(picture);
    board.selection.onChange = () => this.#draw();
    board.svg.onkeydown = (event) => void (this.#key(event) && event.preventDefault());
    const use = button("Use this puzzle", () => accept(this.#source), { class: "primary" });
    this.parts = [
      board.element,
      this.#keypad.element,
      h("div", { class: "row spread" }, this.verdict.element, row(board.zoom, use)),
      this.#clashes.element,
      this.#left,
      ...warningLines(warnings),
      this.verdict.task.element,
    ];
    this.#changed();
    this.#selectDoubtful();
  }

  get #cells() {
    return this.#readings[this.#at];
  }

  /** @returns {Source} */
  get #source() {
    const sheet = this.#sheet;
    /** @param {boolean} isGiven */
    const digits = (isGiven) =>
      this.#cells.map(({ digit, given }) => (given === isGiven ? digit : 0));
    const marks = sheet.read.position?.marks?.map((marks, cell) =>
      this.#cells[cell].digit ? [] : marks,
    );
    const hasPlay = digits(false).some(Boolean) || marks?.some(({ length }) => length);
    return {
      definition: sheet.withGivens(digits(true)).definition,
      position: hasPlay ? { entries: sheet.textOf(digits(false)), marks } : undefined,
    };
  }

  /** @param {(cell: ReadCell) => Partial<ReadCell>} change */
  #change(change) {
    const chosen = this.#board.selection.targets;
    if (chosen.length === 0) return;
    const next = this.#cells.map((cell, at) =>
      chosen.includes(at) ? { ...cell, ...change(cell) } : cell,
    );
    this.#readings.splice(++this.#at, Infinity, next);
    this.#changed();
  }

  /** Settles the selected cell, and goes on to the next in doubt. @param {number} digit */
  #correct(digit) {
    this.#change(() => ({ digit, doubtful: false }));
    this.#selectDoubtful();
  }

  #selectDoubtful() {
    const cell = this.#cells.findIndex(({ doubtful }) => doubtful);
    if (cell >= 0) this.#board.selection.set([cell]);
    this.#board.reveal([cell]);
  }

  /** @param {number} way */
  #travel(way) {
    if (!this.#readings[this.#at + way]) return;
    this.#at += way;
    this.#changed();
  }

  #changed() {
    this.verdict.judge(/** @type {Definition} */ (this.#source.definition), () => {});
    this.#draw();
  }

  #draw() {
    const cells = this.#cells;
    const clashing = this.#clashes.tell(cells.map(({ digit }) => digit));
    this.#board.show(
      cells.map(({ digit, given, doubtful }, cell) => ({
        digit,
        given: given && digit > 0,
        marks: this.#sheet.read.position?.marks?.[cell],
        note: doubtful ? "doubtful" : clashing.has(cell) ? "clashing" : undefined,
        wash: doubtful ? "doubt" : undefined,
      })),
    );
    const history = { canUndo: this.#at > 0, canRedo: this.#at < this.#readings.length - 1 };
    this.#keypad.update(history, "digit");
    const chosen = cells[this.#board.selection.cells[0]];
    this.#role.disabled = !chosen?.digit;
    this.#role.textContent = chosen?.given === false ? "Make it a given" : "Make it my entry";
    const doubts = cells.filter(({ doubtful }) => doubtful).length;
    this.#left.textContent = doubts
      ? `${counted(doubts, "cell")} in doubt, in orange. Press the right digit for each, or Erase.`
      : "Compare the reading with the picture. To correct a cell, select it and press a digit.";
  }

  /** Whether it used the key. @param {KeyboardEvent} event */
  #key(event) {
    const [typed, way] = [digitKey(event, this.#board), historyKey(event)];
    if (event.key === "Escape") return false;
    if (way) this.#travel(way);
    else if (typed) this.#correct(typed.digit);
    else if (isEraseKey(event)) this.#correct(0);
    else return this.#board.selection.key(event);
    return true;
  }
}

/** The puzzle in a picture once the user has accepted it, or nothing. @param {File} file @returns {Promise<Saved | undefined>} */
export function readPhoto(file) {
  const [task, body] = [new Task(), h("div", { class: "stack review" })];
  const element = dialog("From a picture", task.element, body);
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      task.stop();
      resolve(undefined);
    });
    /** @param {Saved} saved */
    const finish = (saved) => {
      resolve(saved);
      element.close();
    };
    task.run("Reading the picture", async (ask) => {
      const report = await ask("photo", { image: await shrunk(file) });
      if (report.link) return finish(await readText(report.link));
      const sheet = await Sheet.read(ask, {
        definition: report.definition,
        position: report.position,
      });
      const picture = await createImageBitmap(new Blob([bytesOf(report.straightened)]));
      const review = new Review(sheet, report, picture, (source) => finish({ source }));
      element.addEventListener("close", () => review.verdict.task.stop());
      fill(body, review.parts);
    });
  });
}
