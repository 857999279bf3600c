// The ways out: a link, a saved file, text in any format, and pictures.

import { aside, button, capital, checkbox, dialog, field, fill, h, row, select } from "./dom.js";
import { complain, notify } from "./notices.js";
import { bytesOf, download, toLink, toText } from "./saves.js";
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

/** @param {HTMLInputElement | HTMLTextAreaElement} holder */
function copy(holder) {
  holder.select();
  // A page that is served to another machine over plain HTTP has no clipboard.
  if (!navigator.clipboard) return notify("Press Ctrl+C to copy it.");
  navigator.clipboard.writeText(holder.value).then(() => notify("Copied."), complain);
}

/** @param {Catalog} catalog @param {ModeName} mode @param {NonNullable<ReturnType<Mode["snapshot"]>>} snapshot */
export function showExport(catalog, mode, snapshot) {
  const { source, symbols, explaining } = snapshot;
  const name = source.title?.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "puzzle";
  const [converting, printing] = [new Task(), new Task()];

  const link = h("input", { readonly: true, "aria-label": "Link" });
  toLink(mode, snapshot).then((href) => (link.value = href), complain);
  const save = () => download(`${name}.json`, new Blob([toText(snapshot)]));

  const options = { with_entries: false, lossy: false };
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
      const position = options.with_entries ? source.position : null;
      const written = await ask("convert", { ...source, position, ...options, to: format.value });
      text.value = written.text;
      fill(
        warnings,
        written.warnings.map((warning) => h("p", { class: "warning" }, capital(warning))),
      );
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
      const position = options.with_entries ? source.position : null;
      const file = await ask("print", { ...source, position, symbols, to, ...more });
      download(`${name}.${to}`, new Blob([bytesOf(file.base64)], { type: file.media_type }));
      if (file.warnings.length) notify(capital(file.warnings.join("; ")));
    });
  /** @param {string} to */
  const steps = (to) =>
    button(`Steps as ${to.toUpperCase()}`, () => print(to, { ...explaining, steps: true }));

  const element = dialog(
    "Export",
    aside(`The link and the file hold the puzzle${source.position ? " and the progress" : ""}.`),
    row(
      link,
      button("Copy link", () => copy(link)),
      button("Save file", save),
    ),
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
