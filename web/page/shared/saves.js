// Files and links. Both hold the same JSON, which the command reads too.

import { h } from "./dom.js";
import { VERSION } from "./store.js";

/** @typedef {{source: Source, progress?: Progress}} Saved */

/** What the server takes in one request, less room for JSON's escapes. */
const MOST_BYTES = 700_000;
/** Tells a packed link from one that holds a puzzle as plain text. */
const PACKED = "~";

/** @param {Saved} saved */
export function toText({ source, progress }) {
  return JSON.stringify({ version: VERSION, ...source, progress });
}

/** @param {string} text @returns {Saved} */
function fromText(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    // Every other format is the engine's to read.
  }
  if (!saved?.definition) return { source: { input: text, index: 0 } };
  const { version = VERSION, definition, position, title, author, progress } = saved;
  if (version !== VERSION)
    throw new Error(`this was saved in version ${version}, and only version ${VERSION} is read`);
  return { source: { definition, position, title, author }, progress };
}

/** @param {File} file @returns {Promise<Saved>} */
export async function readFile(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(
      `${file.name} is larger than the ${MOST_BYTES / 1000} kB that the page takes; the command has no such limit`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const isUtf8 = !text.includes("\ufffd") && !text.includes("\0");
  return isUtf8 ? fromText(text) : { source: { input: [...bytes], index: 0 } };
}

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {ModeName} mode @param {Saved} saved */
export async function toLink(mode, saved) {
  const packed = new Blob([toText(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${mode}=${PACKED}${safe}`, location.href).href;
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0));
}

/** @param {string} safe */
async function unpack(safe) {
  const bytes = bytesOf(safe.replaceAll("-", "+").replaceAll("_", "/"));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    if (text.length > MOST_BYTES) throw new RangeError();
  }
  return text;
}

/** @param {string} puzzle What follows the `=` of a link. */
export async function readLink(puzzle) {
  let text;
  try {
    text = puzzle.startsWith(PACKED) ? await unpack(puzzle.slice(1)) : decodeURIComponent(puzzle);
  } catch (cause) {
    throw new Error("this link is damaged or cut short", { cause });
  }
  return fromText(text);
}

/** Pasted text, which may be one of the page's own links. @param {string} text */
export async function readText(text) {
  const [, puzzle] = /^\s*http\S+#(?:understand|play|set)=(\S+)\s*$/.exec(text) ?? [];
  return puzzle ? readLink(puzzle) : fromText(text);
}
