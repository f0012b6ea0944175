// @ts-check
// Changing the deck. Actions go to the server one at a time, in the order in which they were made.

import { failureOf } from "./draft-store.js";
import { addressOf, request, TAB } from "./server.js";
import { app, subscribe, toast, update } from "./store.js";

/** @typedef {import("./messages.js").Actions} Actions */
/** @typedef {import("./messages.js").Uploads} Uploads */
/** @typedef {import("./messages.js").ActionReceipt} Receipt */
/** @typedef {import("./draft-store.js").Failure} Failure */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let made = 0;

// The server refuses an action that is meant for a game which is no longer open.
const sender = () => ({ tab: TAB, game: app.deck.gameId });

// Differs once another action has been made.
export const actionsMade = () => made;

// Settles once the server has answered every action, with those that were waiting for an earlier one.
export async function allSent() {
  for (let last; last !== queue;) {
    await (last = queue);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Settles once the page has the state that an action made, or can no longer get it.
 * @param {{ revision?: number } | null | undefined} receipt
 * @returns {Promise<void>}
 */
export function untilShown(receipt) {
  return new Promise((resolve) => {
    const unsubscribe = subscribe(check);
    function check() {
      if (app.deck.revision < (receipt?.revision ?? 0) && app.connected && !app.instead) return;
      unsubscribe();
      resolve();
    }
    check();
  });
}

/**
 * @param {string} address
 * @param {() => BodyInit | Promise<BodyInit>} body is called when the action's turn has come
 * @returns {Promise<any>}
 */
async function post(address, body) {
  made += 1;
  update({ saving: app.saving + 1 });
  const sent = queue.then(async () => (await request(address, { method: "POST", body: await body() })).json());
  queue = sent.catch(() => {}).then(() => update({ saving: app.saving - 1 }));
  const result = await sent;
  if (result.notice) toast(result.notice);
  return result;
}

/**
 * Runs one of the server's ACTIONS, and throws a Refusal if nothing was saved.
 * @template {keyof Actions} Name
 * @param {Name} name
 * @param {Actions[Name]["args"] | (() => Promise<Actions[Name]["args"]>)} [args] a function is called just before they are sent
 * @param {string} merge actions that follow each other with the same one are undone together
 * @returns {Promise<Actions[Name]["result"] & Receipt>}
 */
export function act(name, args, merge = "") {
  const body = async () => JSON.stringify((typeof args === "function" ? await args() : args) ?? {});
  return post(addressOf(`act/${name}`, { merge, ...sender() }), body);
}

/**
 * The same for an action that takes a file.
 * @template {keyof Uploads} Name
 * @param {Name} name
 * @param {File} file
 * @param {Uploads[Name]["args"]} [args]
 * @param {string} merge
 * @returns {Promise<Uploads[Name]["result"] & Receipt>}
 */
export function upload(name, file, args, merge = "") {
  return post(
    addressOf(`upload/${name}`, { merge, ...sender(), arguments: JSON.stringify({ ...args, name: file.name }) }),
    () => file,
  );
}

/** @type {(() => void)[]} called once a list can take edits that it refused */
export const afterConversion = [];

/**
 * @template {"make-csv" | "make-plain-lists" | "save-as-unicode"} Name
 * @param {Name} name
 * @param {Actions[Name]["args"]} [args]
 */
export async function convert(name, args) {
  const receipt = await attempt(name, args);
  if (receipt) for (const listener of afterConversion) listener();
  return receipt;
}

/**
 * What can be done about a refusal, whichever edit met it.
 * @param {Failure} failure
 * @returns {{ label: string, run: () => Promise<unknown> } | null}
 */
export function wayOn({ code }) {
  if (code === "list-shape") return { label: "Make a plain list", run: () => convert("make-plain-lists") };
  if (code === "old-encoding") return { label: "Save it as UTF-8", run: () => convert("save-as-unicode") };
  return null;
}

/**
 * For a button: says why it failed, and then gives null.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T | null>}
 */
export async function reported(promise) {
  try {
    return await promise;
  } catch (error) {
    const failure = failureOf(error);
    toast(failure.message, { failed: true, button: wayOn(failure) });
    return null;
  }
}

/**
 * @template {keyof Actions} Name
 * @param {Name} name
 * @param {Actions[Name]["args"]} [args]
 * @param {string} [merge]
 */
export const attempt = (name, args, merge) => reported(act(name, args, merge));

/**
 * @param {"undo" | "redo"} name
 * @param {number | null} step by default, the tab's last
 */
async function takeBack(name, step = null) {
  /** @type {Receipt | null} */
  const receipt = await reported(post(addressOf(`act/${name}`, sender()), () => JSON.stringify({ step })));
  if (receipt?.label) toast(`${name === "undo" ? "Undid" : "Redid"}: ${receipt.label}`);
}

/**
 * Takes back, without a word, the first part of something that then failed.
 * @param {number} step
 */
export const withdraw = (step) => post(addressOf("act/undo", sender()), () => JSON.stringify({ step }));

export const undo = () => takeBack("undo");
export const redo = () => takeBack("redo");

/**
 * Its button takes back that very action, whatever has been done since.
 * @param {Receipt | null | undefined} receipt
 * @param {string} text
 */
export function offerUndo(receipt, text) {
  if (receipt?.step) toast(text, { button: { label: "Undo", run: () => takeBack("undo", receipt.step) } });
}
