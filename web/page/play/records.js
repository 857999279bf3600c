// The best times.

import { aside, capital, dateText, dialog, fill, h, iconButton } from "../shared/dom.js";
import { local } from "../store/storage.js";
import { timeText } from "./clock.js";

/** @import { Game } from "./game.js" */
/** @typedef {{key: string, kind: string, seconds: number, hinted: boolean, played: number}} Score */

const BEST_SHOWN = 5;

/** @param {Game} game */
function kindOf({ state: { kind, grade } }) {
  return capital(grade ? `${grade} ${kind}` : kind);
}

/** @returns {Score[]} */
function scores() {
  return local
    .keys("score.")
    .map((key) => ({ ...local.read(key), key }))
    .filter(({ kind }) => kind)
    .sort((a, b) => a.seconds - b.seconds);
}

/** Keeps a finished game's time. @param {Game} game */
export function score(game) {
  const { id, memo } = game.work;
  const time = { seconds: game.seconds, hinted: Boolean(memo.hinted), played: Date.now() };
  local.write(`score.${id}`, { kind: kindOf(game), ...time });
}

/** How a finished game compares. @param {Game} game */
export function standing(game) {
  const all = scores();
  const own = all.find(({ key }) => key === `score.${game.work.id}`);
  if (!own) return "It is not among your times.";
  if (own.hinted) return "You had help, so the time is marked.";
  const best = all.find(({ kind, hinted }) => kind === own.kind && !hinted) ?? own;
  return best.seconds < own.seconds
    ? `Your best for this kind is ${timeText(best.seconds)}.`
    : "Your best time for this kind of puzzle.";
}

export function showScores() {
  const body = h("div", { class: "stack" });
  /** @param {Score} score */
  const item = ({ key, seconds, hinted, played }) => {
    const time = timeText(seconds);
    const remove = () => {
      if (confirm(`Delete the time ${time}?`)) local.remove(key);
      draw();
    };
    return h(
      "li",
      {},
      h("strong", { class: "grows" }, time, hinted && h("span", { class: "badge" }, "hinted")),
      aside(dateText(played)),
      iconButton(`Delete the time ${time}`, "close", remove, { class: "small quiet" }),
    );
  };
  const draw = () => {
    const all = scores();
    const tables = [...new Set(all.map(({ kind }) => kind))].sort().flatMap((kind) => {
      /** @param {boolean} hinted */
      const best = (hinted) =>
        all.filter((score) => score.kind === kind && score.hinted === hinted).slice(0, BEST_SHOWN);
      const items = [...best(false), ...best(true)].map(item);
      return [h("h3", {}, kind), h("ol", { class: "items" }, items)];
    });
    fill(body, tables.length ? tables : aside("Finish a game, and its time appears here."));
  };
  draw();
  dialog("Best times", body);
}
