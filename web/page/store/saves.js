// Files and links. Both hold the same JSON, which the command reads too.

import { h } from "../shared/dom.js";
import { keptOf } from "../shared/sheet.js";
import { WORK_VERSION } from "./storage.js";

/** That of the engine's JSON. The page's record within it has its own. */
const VERSION = 1;
/** What the server takes in one request, less room for JSON's escapes. */
const MOST_INPUT_BYTES = 700_000;
/** A saved record may hold such an input, and a long undo. */
const MOST_BYTES = 8_000_000;
/** Tells a packed link from one that holds a puzzle as plain text. */
const PACKED = "~";

/** @param {Saved} saved */
export function toText({ source, work }) {
  return JSON.stringify({ version: VERSION, ...source, page: work });
}

/** @param {string | number[]} input @param {string} [name] @returns {Saved} */
function fromInput(input, name) {
  if (input.length <= MOST_INPUT_BYTES) return { source: { input, index: 0 }, name };
  throw tooLarge(name);
}

/** @param {string} [name] */
function tooLarge(name = "this") {
  return new Error(
    `${name} is larger than the ${MOST_INPUT_BYTES / 1000} kB that the page takes; the command has no such limit`,
  );
}

/** @param {string} text @param {string} [name] @returns {Saved} */
function fromText(text, name) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    // Every other format is the engine's to read.
  }
  if (!saved?.definition) return fromInput(text, name);
  const { version = VERSION, progress, page } = saved;
  if (version !== VERSION || (page && page.version !== WORK_VERSION))
    throw new Error("this was saved by a later version of the page; reload to update this one");
  return { source: keptOf(saved), progress, work: page };
}

/** @param {File} file @returns {Promise<Saved>} */
export async function readFile(file) {
  if (file.size > MOST_BYTES) throw tooLarge(file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const isUtf8 = !text.includes("\ufffd") && !text.includes("\0");
  return isUtf8 ? fromText(text, file.name) : fromInput([...bytes], file.name);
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
  const base64 = await base64Of(new Response(packed));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${mode}=${PACKED}${safe}`, location.href).href;
}

/** @param {Blob | Response} holder */
export async function base64Of(holder) {
  const bytes = new Uint8Array(await holder.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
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
