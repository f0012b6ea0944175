// All that the page knows. Components read `app`, and whatever changes it calls `update`.

const SWITCHES = ["backs", "lines", "low-ink"];
const CHOICES = ["view", "search", "type", "pile", "paper", "layout", "vision", "language", "card"];

// The settings live in the address, so they survive a reload too.
const address = new URLSearchParams(location.hash.slice(1));

export const app = {
  deck: /** @type {import("./messages.js").DeckState} */ (null), // the server's latest state: see editor/live.py
  connected: true,
  session: 0, // counts connections, since a restarted server counts its versions afresh
  saving: 0, // actions that the server has yet to answer
  refusal: "", // why the last PDF was not made
  wanted: null, // the name of a field that is to get the focus
  dialogs: [],
  toasts: [],
  settings: Object.fromEntries([
    ...SWITCHES.map((name) => [name, address.has(name)]),
    ...CHOICES.map((name) => [name, address.get(name) ?? ""]),
  ]),
};

const listeners = new Set();

export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function update(changes = {}) {
  Object.assign(app, changes);
  for (const listener of listeners) listener();
}

export function choose(changes) {
  const settings = { ...app.settings, ...changes };
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(settings).filter(([, value]) => value))}`);
  update({ settings, refusal: "" });
}

// A card's key stays the same while its title, and so its id, is edited.
export const cardByKey = (key) => app.deck.cards.find((card) => card.key === Number(key));

export function openCard(key, field = null) {
  app.wanted = field;
  choose({ view: "cards", card: String(key) });
}

// Shows a component that takes `close` as a prop, and gives what it closes with.
export function openDialog(component, props = {}) {
  return new Promise((resolve) => {
    const dialog = { component, props };
    dialog.close = (result) => {
      update({ dialogs: app.dialogs.filter((each) => each !== dialog) });
      resolve(result);
    };
    update({ dialogs: [...app.dialogs, dialog] });
  });
}

const TOAST_MS = 6000;

// A failure stays until it is dismissed.
export function toast(text, { failed = false, button = null } = {}) {
  const made = { text, failed, button, close: () => update({ toasts: app.toasts.filter((each) => each !== made) }) };
  update({ toasts: [...app.toasts.filter((each) => each.failed && each.text !== text).slice(-2), made] });
  if (!failed) setTimeout(made.close, TOAST_MS);
}
