// @ts-check
// What a tab shows once another has closed its game.

import { attempt } from "../lib/actions.js";
import { drafts } from "../lib/drafts.js";
import { html } from "../lib/html.js";
import { startAfresh } from "../lib/server.js";
import { app } from "../lib/store.js";
import { Stopped } from "./stopped.js";

export function Closed() {
  const { deck, instead } = app;
  const unsaved = drafts.unsaved.map(({ target }) => target.label);
  async function reopen() {
    const opened = await attempt("open-game", { path: deck.path });
    // While the server still has this tab's session, the tab simply goes on with it.
    if (opened && opened.gameId !== deck.gameId) startAfresh();
  }
  return html`
    <div class="farewell" role="main">
      <img src="icon.svg" alt="" width="56" height="56" />
      <h1 dir="auto">${deck.name} was closed in another tab</h1>
      <p>cardgen has one game open at a time. ${unsaved.length ? `Not saved yet: ${unsaved.join(", ")}.` : "All that you did here is saved."}</p>
      <p class="row">
        <button class="primary" onClick=${reopen}>Open ${deck.name} again</button>
        <button onClick=${startAfresh}>Go to ${instead?.starting ? "the start page" : instead?.name}</button>
      </p>
      <${Stopped} />
    </div>`;
}
