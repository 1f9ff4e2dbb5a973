// Saving that waits for a pause in the user's keys. While it waits, the page does not say "Saved".

import { announce, state } from "../state.js";

export class Pause {
  #timer = 0;

  /** @param {() => void} save */
  constructor(save) {
    this.save = save;
  }

  /** @param {number} length In milliseconds, from now. */
  start(length) {
    if (!this.#timer) state.saving += 1;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.end(), length);
    announce();
  }

  /** Save now, if anything waits. */
  end() {
    if (!this.#timer) return;
    this.save();
    this.cancel();
  }

  cancel() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    state.saving -= 1;
    announce();
  }
}
