// @ts-check
// All that the page knows. Components read `app`, and whatever changes it calls `update`.

/** @typedef {import("./messages.js").CardState & { provisional?: boolean }} Card */
/** @typedef {Omit<import("./messages.js").DeckState, "cards"> & import("./messages.js").PerTab & { cards: Card[] }} Deck */
/** @typedef {{ text: string, failed: boolean, button: { label: string, run: () => unknown } | null, close: () => void }} Toast */
/** @typedef {{ component: Function, props: object, close: (result?: any) => void }} OpenDialog */

const SWITCHES = ["backs", "lines", "low-ink"];
const CHOICES = ["view", "search", "type", "pile", "paper", "layout", "vision", "language", "card", "locked"];

// The settings live in the address, so they survive a reload too.
const address = new URLSearchParams(location.hash.slice(1));

export const app = {
  deck: /** @type {Deck} */ (/** @type {unknown} */ (null)), // the server's latest state; no view is drawn before it comes
  connected: true,
  hasQuit: false,
  isLeaving: false, // this tab has asked for another game
  instead: /** @type {Deck | null} */ (null), // what is open, once another tab has closed this one's game
  session: 0, // counts connections, since a restarted server counts its versions afresh
  saving: 0, // actions that the server has yet to answer
  isTyping: false, // an entry is being typed that has yet to be added to its list
  refusal: "", // why the last PDF was not made
  wanted: /** @type {{ field: string, selected: boolean } | null} */ (null), // the field that is to get the focus
  wantedLayer: /** @type {import("./messages.js").InDesign | null} */ (null), // for the Design view to select
  dialogs: /** @type {OpenDialog[]} */ ([]),
  toasts: /** @type {Toast[]} */ ([]),
  settings: /** @type {Record<string, any>} */ (
    Object.fromEntries([
      ...SWITCHES.map((name) => [name, address.has(name)]),
      ...CHOICES.map((name) => [name, address.get(name) ?? ""]),
    ])
  ),
};

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {Partial<typeof app>} changes */
export function update(changes = {}) {
  Object.assign(app, changes);
  for (const listener of listeners) listener();
}

/** @param {Record<string, unknown>} changes */
export function choose(changes) {
  /** @type {typeof app.settings} */
  const settings = { ...app.settings, ...changes };
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(settings).filter(([, value]) => value))}`);
  update({ settings, refusal: "" });
}

/** @param {number | string | null} key stays the same while a card's title, and so its id, is edited */
export const cardByKey = (key) => app.deck.cards.find((card) => card.key === Number(key));

/** @param {string} type */
export const fieldsOf = (type) => app.deck.types.find(({ name }) => name === type)?.fields ?? [];

/**
 * @param {number} key
 * @param {string | null} field gets the focus
 * @param {{ selected?: boolean }} options with its text selected, typing replaces it
 */
export function openCard(key, field = null, { selected = false } = {}) {
  app.wanted = field ? { field, selected } : null;
  choose({ view: "cards", card: String(key) });
}

/**
 * Shows a component that takes `close` as a prop, and gives what it closes with.
 * @param {Function} component
 * @returns {Promise<any>}
 */
export function openDialog(component, props = {}) {
  return new Promise((resolve) => {
    /** @type {OpenDialog} */
    const dialog = {
      component,
      props,
      close(result) {
        update({ dialogs: app.dialogs.filter((each) => each !== dialog) });
        resolve(result);
      },
    };
    update({ dialogs: [...app.dialogs, dialog] });
  });
}

const TOAST_MS = 6000;

/**
 * A failure stays until it is dismissed, and so may what takes long to read.
 * @param {string} text
 * @param {{ failed?: boolean, stays?: boolean, button?: Toast["button"] }} options
 */
export function toast(text, { failed = false, stays = failed, button = null } = {}) {
  /** @type {Toast} */
  const made = { text, failed, button, close: () => update({ toasts: app.toasts.filter((each) => each !== made) }) };
  update({ toasts: [...app.toasts.filter((each) => each.failed && each.text !== text).slice(-2), made] });
  if (!stays) setTimeout(made.close, TOAST_MS);
  return made;
}
