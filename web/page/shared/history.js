/** The states that an editor has been in. @template State */
export class History {
  /** @type {State[]} */
  #states = [];
  #at = -1;

  /** @returns {State | undefined} */
  get now() {
    return this.#states[this.#at];
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#states.length - 1;
  }

  /** @param {State} state */
  push(state) {
    this.#states.splice(++this.#at, Infinity, state);
  }

  /** Whether there was a state that way. @param {number} way */
  travel(way) {
    const isThere = way < 0 ? this.canUndo : this.canRedo;
    if (isThere) this.#at += way;
    return isThere;
  }
}
