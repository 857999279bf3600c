// The list of all that is kept: games, drafts and puzzles that were looked at.

import { timeText } from "../play/clock.js";
import {
  aside,
  button,
  capital,
  counted,
  dateText,
  dialog,
  fill,
  h,
  iconButton,
} from "../shared/dom.js";
import { countLaterRecords, forget, isSpare, lastOpen, records } from "./work.js";

/** @typedef {import("./work.js").Stored<any>} Stored */

/** For each mode, its heading and how a record reads. @type {Record<ModeName, [string, (record: Stored) => [name: string, detail: string]]>} */
const SHELVES = {
  play: [
    "Games",
    ({ state: { source, kind, grade, notes }, memo: { finished, seconds = 0 } }) => {
      const entered = notes.filter((/** @type {Notes} */ { entry }) => entry).length;
      const progress = finished ? "solved" : `${entered} entered`;
      const name = source.title || capital([grade, kind].filter(Boolean).join(" "));
      return [name, seconds ? `${progress} in ${timeText(seconds)}` : progress];
    },
  ],
  set: [
    "Drafts",
    ({ name, state: { source } }) => {
      const { givens, rules } = source.definition;
      const clues = counted(givens.replaceAll(".", "").length, "given");
      return [source.title || name, `${clues}, ${counted(rules.length, "rule")}`];
    },
  ],
  understand: [
    "Explained",
    ({ name, state: { file, puzzles }, memo: { index = 0 }, edits }) =>
      file
        ? [name, `at puzzle ${index + 1}`]
        : [puzzles[0].title || name, edits.length ? "edited" : "as it came"],
  ],
};

/** @param {App} app @param {ModeName} first The mode whose records lead. */
export function showLibrary(app, first) {
  const body = h("div", { class: "stack" });
  const element = dialog("My puzzles", body);
  /** @param {Stored} record @param {boolean} isOpen */
  const item = (record, isOpen) => {
    const [name, detail] = SHELVES[record.mode][1](record);
    const open = () => {
      element.close();
      app.go(record.mode, { record });
    };
    const remove = () => {
      if (!isSpare(record) && !confirm(`Delete “${name}” and all work on it?`)) return;
      forget(record.id);
      draw();
    };
    return h(
      "li",
      {},
      h(
        "div",
        { class: "grows" },
        h("strong", {}, name),
        aside(`${dateText(record.changed)}, ${detail}`),
      ),
      isOpen && h("span", { class: "badge" }, "open"),
      button("Open", open, { class: "small", "aria-label": `Open ${name}` }),
      !isOpen && iconButton(`Delete ${name}`, "close", remove, { class: "small quiet" }),
    );
  };
  /** @param {ModeName} mode */
  const shelf = (mode) => {
    const [[title], open] = [SHELVES[mode], lastOpen(mode)?.id];
    const items = records(mode).map((record) => item(record, record.id === open));
    const list = h("ul", { class: "items", "aria-label": title }, items);
    return items.length ? [h("h3", {}, title), list] : [];
  };
  const draw = () => {
    const modes = new Set([first, .../** @type {ModeName[]} */ (Object.keys(SHELVES))]);
    const later = countLaterRecords();
    fill(
      body,
      [...modes].flatMap(shelf),
      later > 0 && aside(`${later} more can be opened only by a later version of this page.`),
    );
  };
  draw();
}
