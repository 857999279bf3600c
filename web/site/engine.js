// The static site's way to the engine, in place of the page's own: WebAssembly, in workers.

import { keepOffline } from "./offline.js";

/** The longest that one request may search, as on a server. */
const MOST_SECONDS = 60;
/** A count, a diagnosis and a reading may all be under way. */
const MOST_WORKERS = 4;
/** Only ending its worker stops a job, so one that is about to finish is left to. */
const GRACE_MS = 100;
/** A worker's memory never shrinks, so one that has grown beyond this is not used again. */
const MOST_IDLE_BYTES = 128 << 20;
const FAILED = "the engine stopped, perhaps for lack of memory";

/** One build of the engine, and the workers that run it. */
class Pool {
  #name;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Worker[]} */
  #idle = [];
  #busy = 0;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async #compile() {
    try {
      const { ok, body } = await fetch(new URL(`engine/${this.#name}.bin`, import.meta.url));
      if (!ok || !body) throw new Error("it is missing");
      const unpacked = body.pipeThrough(new DecompressionStream("gzip"));
      const headers = { "content-type": "application/wasm" };
      return await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
    } catch (cause) {
      this.#module = undefined;
      throw new Error("a part of the engine could not be loaded; go online once for it", { cause });
    }
  }

  /** @param {string} job @param {object} request @param {Asking} options @returns {Promise<string>} */
  async run(job, request, options) {
    const module = await (this.#module ??= this.#compile());
    while (this.#busy >= MOST_WORKERS)
      await new Promise((wake) => this.#waiting.push(() => wake(0)));
    options.signal?.throwIfAborted();
    this.#busy++;
    let worker = this.#idle.pop();
    if (!worker) {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ name: this.#name, module });
    }
    return this.#employ(worker, job, request, options);
  }

  /** @param {Worker} worker @param {string} job @param {{timeout?: number}} request @param {Asking} options @returns {Promise<string>} */
  #employ(worker, job, request, { signal, onProgress }) {
    return new Promise((resolve, reject) => {
      let grace = 0;
      /** @param {boolean} isReusable */
      const release = (isReusable) => {
        clearTimeout(grace);
        signal?.removeEventListener("abort", abort);
        worker.onmessage = worker.onerror = null;
        if (isReusable) this.#idle.push(worker);
        else worker.terminate();
        this.#busy--;
        this.#waiting.splice(0).forEach((wake) => wake());
      };
      const abort = () => {
        reject(signal?.reason);
        grace = setTimeout(() => release(false), GRACE_MS);
      };
      signal?.addEventListener("abort", abort);
      worker.onerror = (event) => {
        event.preventDefault();
        release(false);
        reject(new Error(FAILED, { cause: event.message }));
      };
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") return onProgress?.(data);
        release(data.memory <= MOST_IDLE_BYTES);
        if (data.report) resolve(data.report);
        // A place in the request's JSON means nothing to someone who never saw it.
        else reject(new Error(data.error.replace(/ at line 1 column \d+$/, "")));
      };
      const seconds = Math.min(request.timeout ?? MOST_SECONDS, MOST_SECONDS);
      worker.postMessage({ job, request: JSON.stringify(request), seconds });
    });
  }
}

const [core, pictures] = [new Pool("core"), new Pool("pictures")];

/**
 * Asks for a report. Aborting the signal stops the search.
 * @template {keyof Reports} Route
 * @param {Route} route
 * @param {object} [request]
 * @param {Asking} [options]
 * @returns {Promise<Reports[Route]>}
 */
export async function ask(route, request = {}, options = {}) {
  const pool = route === "print" || route === "photo" ? pictures : core;
  // WebAssembly has no source of chance.
  const seed = route === "generate" ? crypto.getRandomValues(new Uint32Array(1))[0] : undefined;
  const report = await pool.run(route, { seed, ...request }, options);
  options.signal?.throwIfAborted();
  keepOffline();
  return JSON.parse(report);
}
