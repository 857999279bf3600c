// The frame around the three modes: their tabs, and the ways in and out that they share.

import { ask } from "./engine.js";
import { Play } from "./play/mode.js";
import { Setter } from "./set/mode.js";
import { button, capital, h, iconButton } from "./shared/dom.js";
import { showExport } from "./shared/export.js";
import { showKeys } from "./shared/keys.js";
import { complain } from "./shared/notices.js";
import { showOpener } from "./shared/opener.js";
import { migrate } from "./store/migrate.js";
import { readFile, readLink, readText } from "./store/saves.js";
import { local } from "./store/storage.js";
import { Understand } from "./understand/mode.js";

/** @type {ModeName[]} */
const NAMES = ["understand", "play", "set"];

/** @param {string | undefined} theme */
function applyTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  delete document.documentElement.dataset.theme;
  // Going back to the system's theme is to follow it again.
  const chosen = theme === system ? undefined : theme;
  applyTheme(chosen);
  local.write("theme", { theme: chosen });
}

/** Whether the event is meant for a field or a dialog. @param {Event} event */
function isTaken({ target }) {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";
  return Boolean(
    document.querySelector("dialog[open]") || (target instanceof Element && target.matches(fields)),
  );
}

/** Whether the focused control has its own use for the key. @param {KeyboardEvent} event */
function isControlKey({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (key === " " || key === "Enter") return target.matches("button, a, summary, input");
  return /^(Arrow|Home|End)/.test(key) && target.matches("[type=radio], [type=range]");
}

/** @param {File} file */
function isPicture({ type }) {
  return type.startsWith("image/") && !type.includes("svg");
}

/** @implements {App} */
class Frame {
  /** @type {ModeName | undefined} */
  #name;
  #main = h("main");
  #tabs = NAMES.map((name) => h("a", { href: `#${name}` }, capital(name)));

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    /** @type {Record<ModeName, Mode>} */
    this.modes = { understand: new Understand(this), play: new Play(this), set: new Setter(this) };
    document.body.prepend(this.#header(), this.#main);
    this.#listen();
    this.#follow();
  }

  get #mode() {
    return this.modes[this.#name ?? "understand"];
  }

  /** @param {ModeName} name @param {Opening} [opening] */
  go(name, opening) {
    if (this.#name) this.#mode.leave();
    if (location.hash !== `#${name}`) {
      const isLink = !this.#name || location.hash.includes("=");
      history[isLink ? "replaceState" : "pushState"](null, "", `#${name}`);
    }
    this.#name = name;
    this.#tabs.forEach((tab, index) => (tab.ariaCurrent = NAMES[index] === name ? "page" : null));
    if (!this.#mode.element.isConnected) this.#main.replaceChildren(this.#mode.element);
    document.title = `${capital(name)} · ninefold`;
    local.write("mode", { name });
    this.#mode.enter(opening);
  }

  /** Goes where the address says: `#play`, or `#play=PUZZLE`. */
  async #follow() {
    const [, wanted, puzzle] = /^#?([^=]*)=?(.*)$/s.exec(location.hash) ?? [];
    const known = [wanted, this.#name, local.read("mode")?.name, "understand"];
    const name = known.find((name) => NAMES.includes(name));
    const saved = puzzle ? await readLink(puzzle).catch(complain) : undefined;
    this.go(name, saved && { ...saved, work: saved.work?.mode === name ? saved.work : undefined });
  }

  /** Saved work opens in its own mode, and all else in the one that is shown. @param {Promise<Saved | undefined>} reading */
  async #open(reading) {
    const saved = await reading.catch(complain);
    const own = saved?.work?.mode ?? (saved?.progress && "play");
    if (saved) this.go(NAMES.find((name) => name === own) ?? this.#name ?? "understand", saved);
  }

  /** @param {File} file */
  #takeFile(file) {
    const asPhoto = async () => (await import("./photo/dialog.js")).readPhoto(file);
    this.#open(isPicture(file) ? asPhoto() : readFile(file));
  }

  offerOpening() {
    showOpener(this, this.#name ?? "understand", {
      text: (text) => this.#open(readText(text)),
      file: (file) => this.#takeFile(file),
      source: (source) => this.#open(Promise.resolve({ source: { ...source } })),
    });
  }

  #header() {
    const exportShown = async () => {
      const snapshot = await this.#mode.snapshot();
      if (snapshot && this.#name) showExport(this.catalog, this.#name, snapshot);
    };
    return h(
      "header",
      {},
      h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "ninefold")),
      h("nav", { "aria-label": "Modes" }, this.#tabs),
      h(
        "div",
        { class: "actions" },
        button("Open", () => this.offerOpening(), { icon: "open", class: "quiet" }),
        button("Export", exportShown, { icon: "export", class: "quiet shrinks" }),
        iconButton("Keys", "keys", showKeys, { class: "quiet desktop" }),
        iconButton("Light or dark", "theme", switchTheme, { class: "quiet" }),
      ),
    );
  }

  #listen() {
    addEventListener("hashchange", () => this.#follow());
    addEventListener("storage", () => Object.values(this.modes).forEach((mode) => mode.catchUp()));
    addEventListener("keydown", (event) => {
      if (!isTaken(event) && !isControlKey(event) && this.#mode.key(event)) event.preventDefault();
    });
    addEventListener("paste", (event) => isTaken(event) || this.#take(event.clipboardData));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take(event.dataTransfer);
    });
  }

  /** Opens what is pasted or dropped. @param {DataTransfer | null} transfer */
  #take(transfer) {
    // A spreadsheet's cells come as a picture too, and a copied file with its name as text.
    const [file, text] = [transfer?.files[0], transfer?.getData("text")];
    if (file && !(text?.includes("\t") && isPicture(file))) this.#takeFile(file);
    else if (text) this.#open(readText(text));
  }
}

applyTheme(local.read("theme")?.theme);
migrate();
ask("catalog").then((catalog) => new Frame(catalog), complain);
