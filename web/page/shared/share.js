// Links to copy, and a link as a QR code.

import { ask } from "../engine.js";
import { aside, button, fill, h, row, svg } from "./dom.js";
import { complain, messageOf, notify } from "./notices.js";

/** The empty border that scanners need, in modules. */
const QUIET_ZONE = 4;

/** @param {HTMLInputElement | HTMLTextAreaElement} holder */
export function copy(holder) {
  holder.select();
  // A page that is served to another machine over plain HTTP has no clipboard.
  if (!navigator.clipboard) return notify("Press Ctrl+C to copy it.");
  navigator.clipboard.writeText(holder.value).then(() => notify("Copied."), complain);
}

/** @param {string} label @param {Promise<string>} href @param {HTMLElement} beside */
export function linkRow(label, href, beside) {
  const link = h("input", { readonly: true, "aria-label": label });
  href.then((href) => (link.value = href), complain);
  return row(
    link,
    button("Copy", () => copy(link), { "aria-label": `Copy: ${label}` }),
    beside,
  );
}

/** Draws a link's QR code into an element. @param {HTMLElement} holder @param {Promise<string>} href */
export async function showCode(holder, href) {
  try {
    const { rows } = await ask("qr", { text: await href });
    const squares = rows.flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(
        ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
      ),
    );
    const side = rows.length + 2 * QUIET_ZONE;
    const viewBox = [-QUIET_ZONE, -QUIET_ZONE, side, side].join(" ");
    const picture = { viewBox, class: "qr", role: "img", "aria-label": "The link as a QR code" };
    fill(holder, svg("svg", picture, svg("path", { d: squares.join("") })));
  } catch (error) {
    fill(holder, aside(messageOf(error)));
  }
}
