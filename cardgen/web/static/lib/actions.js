// Changing the deck. Actions go to the server one at a time, in the order in which they were made.

import { addressOf, request, TAB } from "./server.js";
import { app, toast, update } from "./store.js";

let queue = Promise.resolve();

function post(address, body) {
  update({ saving: app.saving + 1 });
  const sent = queue.then(async () => (await request(address, { method: "POST", body })).json());
  queue = sent.catch(() => {}).then(() => update({ saving: app.saving - 1 }));
  return sent.then((result) => {
    if (result.notice) toast(result.notice);
    return result;
  });
}

// Runs one of the server's ACTIONS, and throws a Refusal if nothing was saved. Actions that follow each other with
// the same `merge` are undone together.
export const act = (name, args = {}, merge = "") => post(addressOf(`act/${name}`, { merge, tab: TAB }), JSON.stringify(args));

// The same for an action that takes a file.
export function upload(name, file, args = {}) {
  return post(addressOf(`upload/${name}`, { tab: TAB, arguments: JSON.stringify({ ...args, name: file.name }) }), file);
}

// For a button: says why it failed, and then gives null.
export const reported = (promise) => promise.catch((error) => (toast(error.message, { failed: true }), null));

export const attempt = (name, args, merge) => reported(act(name, args, merge));

export async function undo() {
  const result = await attempt("undo");
  if (result?.label) toast(`Undid: ${result.label}`);
}

export async function redo() {
  const result = await attempt("redo");
  if (result?.label) toast(`Redid: ${result.label}`);
}

export const offerUndo = (text) => toast(text, { button: { label: "Undo", run: undo } });
