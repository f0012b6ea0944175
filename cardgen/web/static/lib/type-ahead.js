// @ts-check
// What is typed while a dialog saves is meant for whatever has the focus after it.

import { toast } from "./store.js";

const PAUSE = 700; // ms
const EDITING_KEYS = /^(Enter|Tab|Backspace|Arrow\w+)$/;
const TEXT_BOX = "textarea, [role=textbox], input:not([type]), input:is([type=text], [type=search], [type=number])";

const isCharacter = (/** @type {string} */ key) => [...key].length === 1;
const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Does what the key would have done in the text box that has the focus, and tells whether that was possible.
 * @param {KeyboardEvent} event
 */
function replay({ key, shiftKey }) {
  const box = document.activeElement;
  if (!box?.matches(TEXT_BOX)) return false;
  const isHandled = !box.dispatchEvent(
    new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }),
  );
  if (isHandled) return true;
  if (key === "Backspace") return document.execCommand("delete");
  if (key === "Enter") return box.matches("input") || document.execCommand("insertLineBreak");
  return isCharacter(key) && document.execCommand("insertText", false, key);
}

/** Holds back the keys from when it is made. */
export class TypeAhead {
  /** @type {KeyboardEvent[]} */
  #held = [];
  #listening = new AbortController();

  constructor() {
    addEventListener("keydown", (event) => this.#hold(event), { capture: true, signal: this.#listening.signal });
  }

  /** @param {KeyboardEvent} event */
  #hold(event) {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!event.isTrusted || isShortcut || !(isCharacter(event.key) || EDITING_KEYS.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    // A second Enter is only impatience.
    if (this.#held.length || event.key !== "Enter") this.#held.push(event);
  }

  /** Gives the keys to the text box that is about to get the focus. */
  async deliver() {
    if (this.#held.length) await wait(0);
    while (this.#held.length && replay(this.#held[0])) this.#held.shift();
    await this.giveUp();
  }

  /** Shows the words that have nowhere to go. It waits for their end, since the rest would be taken for commands. */
  async giveUp() {
    for (let seen = 0; seen < this.#held.length;) {
      seen = this.#held.length;
      await wait(PAUSE);
    }
    this.#listening.abort();
    const words = this.#held.splice(0).reduce((text, { key }) => text + (isCharacter(key) ? key : " "), "");
    if (words.trim()) toast(`You typed “${words.trim()}” with no place for it, so it was not used.`, { stays: true });
  }
}
