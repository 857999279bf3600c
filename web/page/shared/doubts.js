// Text with more than one reading. The engine names the choices that settle it; here they are buttons.

import { button, capital, dialog, h, row } from "./dom.js";
import { messageOf } from "./notices.js";
import { Sheet } from "./sheet.js";

export const FIRST_OF_SEVERAL =
  "This is the first of several puzzles. Understand leafs through them all.";

/** The fields that the user chooses, if the message offers any. @param {string} message @returns {Promise<Source | undefined>} */
function choose(message) {
  const flags = [...message.matchAll(/choose the (format|layout) ([a-z][\w-]*)/g)];
  /** @type {[string, Source][]} */
  const choices = flags.map(([, field, value]) => [
    `Read as ${value}`,
    { [field === "format" ? "from" : field]: value },
  ]);
  if (message.includes("ask to go on without scripts"))
    choices.push(["Go on without scripts", { without_scripts: true }]);
  return new Promise((resolve) => {
    if (choices.length === 0) return resolve(undefined);
    const buttons = choices.map(([label, fields]) =>
      button(label, () => {
        resolve(fields);
        element.close();
      }),
    );
    const element = dialog("How is this meant?", h("p", {}, `${capital(message)}.`), row(buttons));
    element.addEventListener("close", () => resolve(undefined));
  });
}

/** Reads what a user has given, and asks where there is doubt. @param {Ask} ask @param {Source} source */
export async function readAsking(ask, source) {
  if (source.definition) return Sheet.read(ask, source);
  /** @param {string} message */
  const settled = async (message) => {
    const fields = await choose(message);
    return fields ? Sheet.read(ask, Object.assign(source, fields)) : undefined;
  };
  let sheet;
  try {
    sheet = await Sheet.read(ask, source);
  } catch (error) {
    return (await settled(messageOf(error))) ?? Promise.reject(error);
  }
  return (await settled(sheet.read.warnings.join("; "))) ?? sheet;
}
