// @ts-check
// Quitting the application, and what a page says once its server is gone.

import { FormDialog } from "../controls/dialog.js";
import { allSent, reported } from "../lib/actions.js";
import { drafts } from "../lib/drafts.js";
import { html } from "../lib/html.js";
import { report } from "../lib/presence.js";
import { disconnect, howToRestart, Refusal, request } from "../lib/server.js";
import { app, openDialog, update } from "../lib/store.js";

/** @param {string} address */
async function quitBy(address) {
  await request(address, { method: "POST" });
  disconnect();
  update({ hasQuit: true, dialogs: [] });
}

export async function quit() {
  await allSent();
  await report();
  const asked = quitBy("app/quit").catch((error) => {
    if (!(error instanceof Refusal && error.details.code === "unsaved-work")) throw error;
    const children = html`<p>Something that you typed, here or in another tab, is not saved. If you quit, it is lost.</p>`;
    const submit = () => quitBy("app/quit?anyway");
    return openDialog(FormDialog, { title: "Quit cardgen?", button: "Quit anyway", danger: true, children, submit });
  });
  await reported(asked);
}

export function HasQuit() {
  return html`
    <div class="farewell" role="main">
      <img src="icon.svg" alt="" width="56" height="56" />
      <h1>cardgen has quit</h1>
      <p>You can close this tab. ${howToRestart()}</p>
    </div>`;
}

export function Stopped() {
  if (app.connected) return null;
  const work = drafts.unsaved.length
    ? "What is marked as not saved is only on this page: copy it before you close the tab."
    : "All that you did before is saved.";
  return html`
    <p id="stopped" role="alert"><b>cardgen has stopped.</b> ${app.deck.editing && !app.deck.starting && work} ${howToRestart()}</p>`;
}
