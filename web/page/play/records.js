// The games that are kept, and the best times.

import { aside, button, capital, dialog, fill, h, iconButton } from "../shared/dom.js";
import { local } from "../shared/store.js";
import { timeText } from "./clock.js";
import { forget, storedGames } from "./game.js";

/** @import { Stored } from "./game.js" */
/** @typedef {{kind: string, seconds: number, hinted: boolean, played: number}} Score */

const BEST_SHOWN = 5;

/** @param {{kind: string, grade: string | null}} game */
function kindOf({ kind, grade }) {
  return capital(grade ? `${grade} ${kind}` : kind);
}

/** @returns {Score[]} */
function scores() {
  return local.all("score.").sort((a, b) => a.seconds - b.seconds);
}

/** @param {number} time */
function dateText(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** Keeps a finished game's time. @param {Stored} game */
export function score(game) {
  const { id, seconds, hinted, played } = game;
  local.write(`score.${id}`, { kind: kindOf(game), seconds, hinted, played });
}

/** How a finished game compares. @param {Stored} game */
export function standing(game) {
  if (game.hinted) return "You had help, so the time is marked.";
  const best = scores().find(({ kind, hinted }) => kind === kindOf(game) && !hinted);
  return best && best.seconds < game.seconds
    ? `Your best for this kind is ${timeText(best.seconds)}.`
    : "Your best time for this kind of puzzle.";
}

export function showScores() {
  const all = scores();
  const tables = [...new Set(all.map(({ kind }) => kind))].sort().flatMap((kind) => {
    /** @param {boolean} hinted */
    const best = (hinted) =>
      all.filter((score) => score.kind === kind && score.hinted === hinted).slice(0, BEST_SHOWN);
    const items = [...best(false), ...best(true)].map(({ seconds, hinted, played }) =>
      h(
        "li",
        {},
        h("strong", {}, timeText(seconds), hinted && h("span", { class: "badge" }, "hinted")),
        aside(dateText(played)),
      ),
    );
    return [h("h3", {}, kind), h("ol", { class: "items" }, items)];
  });
  dialog("Best times", tables.length ? tables : aside("Finish a game, and its time appears here."));
}

/** @param {string | undefined} current @param {(game: Stored) => void} resume */
export function showGames(current, resume) {
  const list = h("ul", { class: "items" });
  const element = dialog("Games", list);
  /** @param {Stored} game */
  const item = (game) => {
    const name = game.source.title || kindOf(game);
    const state = game.finished
      ? "solved in"
      : `${game.notes.filter(([entry]) => entry).length} entered in`;
    const open = () => {
      element.close();
      resume(game);
    };
    const remove = () => {
      if (!game.finished && !confirm(`Delete “${name}” and its progress?`)) return;
      forget(game);
      draw();
    };
    return h(
      "li",
      {},
      h(
        "div",
        { class: "grows" },
        h("strong", {}, name),
        aside(`${dateText(game.played)}, ${state} ${timeText(game.seconds)}`),
      ),
      game.id === current
        ? h("span", { class: "badge" }, "open")
        : [
            button("Resume", open, { class: "small" }),
            iconButton(`Delete ${name}`, "close", remove, { class: "small quiet" }),
          ],
    );
  };
  const draw = () => fill(list, storedGames().map(item));
  draw();
}
