// A short message at the foot of the page.

import { capital, fill, h } from "./dom.js";

const tray = h("div", { class: "notices", role: "status" });

/** @param {string} text */
export function notify(text, kind = "") {
  const notice = h("p", { class: kind }, text);
  // A dialog hides all else, from screen readers too.
  (document.querySelector("dialog[open]") ?? document.body).append(tray);
  fill(tray, notice);
  setTimeout(() => notice.remove(), 3000 + 50 * text.length);
}

/** @param {unknown} error */
export function messageOf(error) {
  return capital(error instanceof Error ? error.message : String(error));
}

/** @param {unknown} error @returns {undefined} */
export function complain(error) {
  notify(messageOf(error), "bad");
}
