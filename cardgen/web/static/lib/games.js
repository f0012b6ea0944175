// @ts-check
// Going to another game, or to the start page.

import { act, allSent, reported, upload } from "./actions.js";
import { hasUnsavedWork } from "./presence.js";
import { Refusal, startAfresh } from "./server.js";
import { app, toast } from "./store.js";

const MESSAGE = "message";
const LARGEST_UPLOAD = 50_000_000;

/**
 * Throws a Refusal if the tab stays as it is.
 * @param {() => Promise<import("./messages.js").Opened>} ask
 */
async function leave(ask) {
  await allSent();
  if (hasUnsavedWork()) throw new Refusal("Something that you typed is not saved. Save or discard it first.");
  app.isLeaving = true;
  try {
    sessionStorage.setItem(MESSAGE, (await ask()).message);
  } catch (refusal) {
    app.isLeaving = false;
    throw refusal;
  }
  startAfresh();
}

export const closeGame = () => reported(leave(() => act("close-game")));
export const openGame = (/** @type {string} */ path) => leave(() => act("open-game", { path }));
export const copyGame = (/** @type {string} */ title) => leave(() => act("copy-game", { title }));
export const makeVariant = (/** @type {string} */ title) => leave(() => act("make-variant", { title }));

/** @param {File} file */
export async function openZip(file) {
  if (file.size > LARGEST_UPLOAD)
    throw new Refusal(`${file.name} is too large to drop. Choose it with “Open a game…”.`);
  await leave(() => upload("open-zip", file));
}

// What the server said of the game just before the page was loaded again.
export function showLastMessage() {
  const message = sessionStorage.getItem(MESSAGE);
  sessionStorage.removeItem(MESSAGE);
  if (message) toast(message, { stays: true });
}
