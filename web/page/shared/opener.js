// The ways in: text, a file, a photo, an example, or something that is kept.

import { showLibrary } from "../store/library.js";
import { EXAMPLES } from "./examples.js";
import { button, dialog, h, row } from "./dom.js";

/** @typedef {{text(text: string): void, file(file: File): void, source(source: Source): void}} Takers */

/** What was typed last, to be put right if it could not be read. */
let typed = "";

/** @param {App} app @param {ModeName} mode @param {Takers} take */
export function showOpener(app, mode, take) {
  /** @param {() => void} action */
  const closing = (action) => () => {
    element.close();
    action();
  };
  const text = h("textarea", {
    rows: 3,
    placeholder: "Paste or type a puzzle, or a link",
    "aria-label": "Puzzle text",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  text.value = typed;
  const read = closing(() => (typed = text.value).trim() && take.text(typed));
  text.onpaste = (event) => {
    const [file, pasted] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
    if (!pasted && !file) return;
    event.preventDefault();
    if (pasted) text.value = pasted;
    (pasted || !file ? read : closing(() => take.file(file)))();
  };
  /** @param {string} label @param {import("./dom.js").Icon} icon @param {object} [kind] */
  const chooser = (label, icon, kind) => {
    const input = h("input", { type: "file", hidden: true, ...kind });
    input.onchange = closing(() => input.files?.[0] && take.file(input.files[0]));
    return [button(label, () => input.click(), { icon }), input];
  };
  const examples = Object.entries(EXAMPLES).map(([name, source]) =>
    button(
      name,
      closing(() => take.source(source)),
      { class: "small" },
    ),
  );
  const element = dialog(
    "Open",
    h(
      "div",
      { class: "row even" },
      chooser("Take a photo", "camera", { accept: "image/*", capture: "environment" }),
      chooser("Choose a file or picture", "open"),
      button(
        "My puzzles",
        closing(() => showLibrary(app, mode)),
        { icon: "bookmark" },
      ),
    ),
    row(text, button("Read", read, { class: "primary" })),
    h("h3", {}, "Or start from"),
    row(examples),
  );
  // On a phone the focus would bring up a keyboard over the buttons.
  if (matchMedia("(hover: hover)").matches) text.select();
}
