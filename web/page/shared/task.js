// Work for the engine that shows its progress, can be cancelled, and gives way to newer work.

import { ask } from "../engine.js";
import { button, fill, h } from "./dom.js";
import { messageOf } from "./notices.js";

/** Quicker work is not worth a flash of a progress bar. */
const QUIET_MS = 250;

export class Task {
  element = h("div", { class: "task" });
  /** @type {{controller: AbortController, again: () => void} | undefined} */
  #running;
  /** @type {(() => void) | undefined} */
  #suspended;

  get isRunning() {
    return this.#running !== undefined;
  }

  /**
   * Stops the last work and starts this. Once it is stopped, its `ask` never answers.
   * @param {string} label
   * @param {(ask: Ask) => Promise<unknown>} work
   */
  async run(label, work) {
    this.stop();
    const controller = new AbortController();
    const { signal } = controller;
    const again = () => void this.run(label, work);
    this.#running = { controller, again };

    const bar = h("progress", { "aria-label": label });
    const cancel = () => {
      this.stop();
      fill(this.element, h("span", {}, `${label} was cancelled.`), button("Try again", again));
    };
    const timer = setTimeout(() => {
      if (!signal.aborted)
        fill(this.element, h("span", {}, `${label}…`), bar, button("Cancel", cancel));
    }, QUIET_MS);
    /** @param {number} done */
    const onProgress = (done) => done > 0 && (bar.value = done);
    try {
      await work((route, request) => ask(route, request, { signal, onProgress }));
      if (!signal.aborted) fill(this.element);
    } catch (error) {
      if (signal.aborted) return;
      const message = h("span", { class: "bad", role: "alert" }, messageOf(error));
      fill(this.element, message, button("Try again", again));
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) this.#running = undefined;
    }
  }

  stop() {
    this.#running?.controller.abort();
    this.#running = this.#suspended = undefined;
    fill(this.element);
  }

  /** Stops the work until `resume`. */
  suspend() {
    const again = this.#running?.again;
    if (!again) return;
    this.stop();
    this.#suspended = again;
  }

  resume() {
    this.#suspended?.();
  }
}
