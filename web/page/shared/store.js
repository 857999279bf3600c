// What the browser keeps. Each value has a key of its own, so that tabs rarely write the same one.

import { complain } from "./notices.js";

export const VERSION = 1;
const PREFIX = "ninefold.";

class Store {
  #storage;
  #hasFailed = false;

  /** @param {() => Storage} storage Even naming it throws where storage is forbidden. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Nothing, if the value is damaged or has another version. @param {string} key */
  read(key) {
    try {
      const value = JSON.parse(this.#storage().getItem(PREFIX + key) ?? "null");
      return value?.version === VERSION ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether it was kept. @param {string} key @param {object} value */
  write(key, value) {
    try {
      this.#storage().setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...value }));
      this.#hasFailed = false;
    } catch {
      if (!this.#hasFailed)
        complain("The browser's storage is full or off. Export your work to keep it.");
      this.#hasFailed = true;
    }
    return !this.#hasFailed;
  }

  /** @param {string} key */
  remove(key) {
    this.#storage().removeItem(PREFIX + key);
  }

  /** The values whose keys start with this. @param {string} start */
  all(start) {
    try {
      const keys = Object.keys(this.#storage()).filter((key) => key.startsWith(PREFIX + start));
      return keys.flatMap((key) => this.read(key.slice(PREFIX.length)) ?? []);
    } catch {
      return [];
    }
  }
}

export const local = new Store(() => localStorage);
const session = new Store(() => sessionStorage);

/** Values that each tab has for itself. A new tab starts from the last that any wrote. */
export const perTab = {
  /** @param {string} key */
  read: (key) => session.read(key) ?? local.read(key),
  /** @param {string} key @param {object} value */
  write: (key, value) => session.write(key, value) && local.write(key, value),
};
