// The ways out: a link, a saved file, text in any format, and pictures.

import { bytesOf, download, toLink, toText } from "../store/saves.js";
import { aside, button, capital, checkbox, dialog, field, fill, h, row, select } from "./dom.js";
import { warningLines } from "./heading.js";
import { notify } from "./notices.js";
import { copy, linkRow, showCode } from "./share.js";
import { Task } from "./task.js";

/** The formats whose files do not end in `.txt`. @type {Record<string, string>} */
const ENDINGS = {
  csv: "csv",
  json: "json",
  sdk: "sdk",
  ss: "ss",
  sdx: "sdx",
  opensudoku: "opensudoku",
  latex: "tex",
  markdown: "md",
};

/** What a link or a file with all the work holds. @type {Record<ModeName, string>} */
const WORK = {
  understand: "The puzzle, your edits and your place in the steps.",
  play: "The game with its marks, bookmark, undo and time.",
  set: "The draft with its undo. It opens in Set, which shows the solution.",
};

/** @param {Catalog} catalog @param {ModeName} mode @param {Snapshot} snapshot */
export function showExport(catalog, mode, snapshot) {
  const { source, symbols, explaining, caveat } = snapshot;
  const name = source.title?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "puzzle";
  const [converting, printing] = [new Task(), new Task()];

  const toPlay = toLink("play", { source: { ...source, position: undefined } });
  const code = h("div", { class: "stack" });
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const save = () => download(`${name}.json`, new Blob([toText(snapshot)]));

  const options = { with_entries: false, lossy: false };
  /** The engine reads the puzzle and its texts from the page's own JSON. */
  const input = (withEntries = options.with_entries) =>
    toText({ source: { ...source, position: withEntries ? source.position : undefined } });
  const text = h("textarea", {
    readonly: true,
    rows: 8,
    wrap: "off",
    "aria-label": "Exported text",
  });
  const warnings = h("div", { class: "stack" });
  const writable = catalog.formats.filter(({ writable }) => writable);
  const format = select(
    writable.map(({ id }) => [id, id]),
    "ninefold",
    () => convert(),
  );
  const downloadText = () =>
    download(`${name}.${ENDINGS[format.value] ?? "txt"}`, new Blob([text.value]));
  const takers = [button("Copy text", () => copy(text)), button("Download", downloadText)];
  const convert = () =>
    converting.run("Converting", async (ask) => {
      text.value = "";
      fill(warnings);
      takers.forEach((taker) => (taker.disabled = true));
      const written = await ask("convert", { input: input(), ...options, to: format.value });
      text.value = written.text;
      fill(warnings, warningLines(written.warnings));
      takers.forEach((taker) => (taker.disabled = false));
    });
  /** @param {string} label @param {keyof typeof options} option */
  const option = (label, option) =>
    checkbox(label, false, (on) => {
      options[option] = on;
      convert();
    });

  /** @param {string} to @param {object} [more] */
  const print = (to, more) =>
    printing.run("Drawing", async (ask) => {
      const file = await ask("print", { input: input(), symbols, to, ...more });
      download(`${name}.${to}`, new Blob([bytesOf(file.base64)], { type: file.media_type }));
      if (file.warnings.length) notify(capital(file.warnings.join("; ")));
    });
  /** @param {string} to */
  const steps = (to) =>
    button(`Steps as ${to.toUpperCase()}`, () =>
      print(to, { ...explaining, input: input(true), steps: true }),
    );

  const element = dialog(
    "Export",
    warningLines([...(caveat ? [caveat] : []), ...(source.warnings ?? [])]),
    h("h3", {}, "For someone to play"),
    aside("The puzzle alone.", isLocal && " This address leads to this computer only."),
    linkRow(
      "Link to play",
      toPlay,
      button("QR code", () => showCode(code, toPlay)),
    ),
    code,
    h("h3", {}, "With all your work"),
    aside(WORK[mode]),
    linkRow("Link with your work", toLink(mode, snapshot), button("Save file", save)),
    source.position && option("Put the entries and marks in pictures and text too", "with_entries"),
    h("h3", {}, "As a picture"),
    row(
      ["pdf", "png", "svg"].map((to) => button(to.toUpperCase(), () => print(to))),
      explaining && ["pdf", "html"].map(steps),
    ),
    printing.element,
    h("h3", {}, "As text"),
    row(field("Format", format), ...takers),
    text,
    converting.element,
    warnings,
    option("Drop what the format cannot hold", "lossy"),
  );
  element.addEventListener("close", () => [converting, printing].forEach((task) => task.stop()));
  convert();
}
