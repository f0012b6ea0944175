// @ts-check
// Commands: each has its name, keys, condition and effect in one place, which the keyboard, the buttons and the help
// all read. The table itself is shell/commands.js.

/**
 * @typedef {object} Command
 * @property {string} name
 * @property {string} label
 * @property {string} group its heading in the help
 * @property {string[]} [keys] such as "Mod+Shift+Z". `Mod` is Ctrl, or ⌘ on a Mac
 * @property {string} [glyph]
 * @property {boolean} [whileTyping] its keys work in an input too
 * @property {string} [within] its keys work only while the focus is on an element that this selects
 * @property {boolean} [edits] the preview lacks it
 * @property {() => unknown} [when] whether it applies now
 * @property {(event?: KeyboardEvent) => unknown} [run] without one, it only tells of keys that a control handles itself
 */

/** @typedef {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"> & { target?: any }} Keystroke */

/** @type {Map<string, Command>} */
export const commands = new Map();

/** @param {Command[]} table */
export function define(table) {
  for (const command of table) commands.set(command.name, command);
}

/** @param {Command} command */
export const applies = (command) => Boolean(command.run && (!command.when || command.when()));

/**
 * @param {string} keys
 * @param {Keystroke} stroke
 */
export function matches(keys, stroke) {
  const parts = keys.split(/\+(?=.)/);
  const key = parts.at(-1) ?? "";
  // A sign may need Shift to be typed at all, and a letter is shown as a capital.
  const isCharacter = keys.length === 1;
  return (
    (key === "Space" ? " " : key).toLowerCase() === stroke.key.toLowerCase() &&
    parts.includes("Mod") === (stroke.ctrlKey || stroke.metaKey) &&
    parts.includes("Alt") === stroke.altKey &&
    (isCharacter || parts.includes("Shift") === stroke.shiftKey)
  );
}

/**
 * @param {Keystroke} stroke
 * @param {boolean} isTyping
 */
export function commandFor(stroke, isTyping) {
  const fits = (/** @type {Command} */ command) =>
    (command.whileTyping || !isTyping) &&
    (!command.within || stroke.target?.matches(command.within)) &&
    command.keys?.some((keys) => matches(keys, stroke));
  return [...commands.values()].find((command) => fits(command) && applies(command));
}

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Escape: "Esc",
};

/**
 * @param {string} keys
 * @param {string} modifier what `Mod` is called here
 */
export const keysInWords = (keys, modifier) =>
  keys.replace("Mod+", modifier).replace(/\w+$/, (key) => KEY_NAMES[key] ?? key);

/** What the views that are on the page offer to their commands. */
export const scopes =
  /** @type {{ card?: import("../views/card-editor.js").CardScope, table?: import("../views/table/table.js").TableScope, design?: import("../views/design/canvas.js").DesignScope, play?: boolean }} */ ({});
