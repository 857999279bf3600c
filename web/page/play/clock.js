// The timer. It runs only while the game can be seen.

import { h } from "../shared/dom.js";

/** @import { Game } from "./game.js" */

const TICK_MS = 500;
/** Ticks further apart mean that the machine slept. */
const LONGEST_GAP_SECONDS = 10;

/** @param {number} seconds */
export function timeText(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const shown = parts[0] ? parts : parts.slice(1);
  return shown.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

export class Clock {
  element = h("span", { class: "clock", role: "timer", "aria-label": "Time" });
  /** @type {Game | undefined} */
  #game;
  /** @type {number | undefined} */
  #since;
  #interval = 0;

  /** Settles the time so far, and then times this game or stands still. @param {Game | undefined} game @param {boolean} runs */
  follow(game, runs) {
    this.#tick();
    clearInterval(this.#interval);
    [this.#game, this.#since] = [game, runs ? performance.now() : undefined];
    if (runs) this.#interval = setInterval(() => this.#tick(), TICK_MS);
    this.#tick();
  }

  #tick() {
    const game = this.#game;
    if (!game) return;
    if (this.#since !== undefined) {
      const now = performance.now();
      game.seconds += Math.min((now - this.#since) / 1000, LONGEST_GAP_SECONDS);
      this.#since = now;
    }
    const text = timeText(game.seconds);
    if (text === this.element.textContent) return;
    this.element.textContent = text;
    if (this.#since !== undefined) game.keepTally();
  }
}
