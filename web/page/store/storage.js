// What the browser keeps. Each value has a key of its own, so that tabs rarely write the same one.

import { complain } from "../shared/notices.js";

const PREFIX = "ninefold.";

/** The values of one version. Those of another are neither read nor overwritten. */
class Store {
  #storage;
  #version;
  /** What the browser refused, which lasts until the page closes. @type {Map<string, string>} */
  #refused = new Map();

  /** @param {() => Storage} storage Even naming it throws where storage is forbidden. @param {number} version */
  constructor(storage, version) {
    this.#storage = storage;
    this.#version = version;
  }

  /** @param {string} key */
  #parsed(key) {
    try {
      return JSON.parse(this.#refused.get(key) ?? this.#storage().getItem(PREFIX + key) ?? "null");
    } catch {
      return undefined;
    }
  }

  /** Nothing, if the value is damaged or has another version. @param {string} key */
  read(key) {
    const value = this.#parsed(key);
    return value?.version === this.#version ? value : undefined;
  }

  /** Whether a later release wrote the value. @param {string} key */
  isLater(key) {
    return this.#parsed(key)?.version > this.#version;
  }

  /** Whether the last write of it succeeded. @param {string} key */
  isKept(key) {
    return !this.#refused.has(key);
  }

  /** Whether it was kept. @param {string} key @param {object} value */
  write(key, value) {
    if (this.isLater(key)) return false;
    const text = JSON.stringify({ ...value, version: this.#version });
    try {
      this.#storage().setItem(PREFIX + key, text);
      this.#refused.delete(key);
      return true;
    } catch {
      if (!this.#refused.has(key))
        complain("The browser's storage is full or off. Export your work to keep it.");
      this.#refused.set(key, text);
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    if (this.keys(key).includes(key)) this.#storage().removeItem(PREFIX + key);
  }

  /** The keys that start with this, of any version. @param {string} start */
  keys(start) {
    const keys = new Set(this.#refused.keys());
    try {
      for (const key of Object.keys(this.#storage()))
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    } catch {
      // Storage is off, as the first write has said.
    }
    return [...keys].filter((key) => key.startsWith(start));
  }
}

/** Preferences and best times. */
export const local = new Store(() => localStorage, 1);
/** What one tab knows for itself. */
export const session = new Store(() => sessionStorage, 1);
/** The version of a puzzle's record, here and in files and links. */
export const WORK_VERSION = 2;
export const works = new Store(() => localStorage, WORK_VERSION);
