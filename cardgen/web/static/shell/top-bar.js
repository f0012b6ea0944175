// The game's name, whether the page is up to date, and the buttons that belong to no one view.

import { CommandButton } from "../controls/command.js";
import { Glyph } from "../controls/glyph.js";
import { Setting } from "../controls/settings.js";
import { drafts } from "../lib/drafts.js";
import { closeGame } from "../lib/games.js";
import { html, useState } from "../lib/html.js";
import { addressOf, download } from "../lib/server.js";
import { app, update } from "../lib/store.js";
import { counted, MODIFIER } from "../lib/words.js";
import { PrintButton } from "../views/printing/dialog.js";
import { moveHistory } from "../views/play/session.js";
import { chosenView } from "./views.js";

function status() {
  const { deck } = app;
  if (!app.connected) return ["bad", `cardgen ${deck.editing ? "edit" : "preview"} has stopped`];
  if (drafts.failures.size) return ["bad", "Not saved"];
  if (app.isTyping || drafts.unsaved.some(({ state }) => state === "typing")) return ["busy", "Enter saves it"];
  if (app.saving || drafts.unsaved.length) return ["busy", "Saving…"];
  if (deck.busy) return ["busy", "Updating…"];
  if (deck.counts.errors || app.refusal) return ["bad", "Needs mending"];
  return ["good", deck.editing ? "Saved" : "Up to date"];
}

function Download({ role, label }) {
  const [waiting, setWaiting] = useState(false);
  async function onClick() {
    const { paper, layout, language, "low-ink": lowInk } = app.settings;
    setWaiting(true);
    const address = addressOf(`pdf/${role}`, { paper, layout, language, "low-ink": lowInk });
    update({ refusal: await download(address).then(() => "", (error) => error.message) });
    setWaiting(false);
  }
  return html`<button class="primary" disabled=${waiting} aria-busy=${waiting} onClick=${onClick}><${Glyph} name="download" />${label}</button>`;
}

function Totals() {
  const { cards, checks, sheets, stale, checked } = app.deck;
  const parts = [counted(cards.reduce((sum, card) => sum + card.copies, 0), "card")];
  if (sheets && !stale) parts.push(counted(sheets, "sheet"));
  if (checks.length && checked) parts.push(`${checks.filter(({ holds }) => holds).length} of ${counted(checks.length, "check")}`);
  return html`<p id="totals" class="faint">${parts.join(" · ")}</p>`;
}

function EditorButtons() {
  const history = chosenView().name === "play" ? moveHistory() : app.deck.history;
  return html`
    <${CommandButton} name="undo" data-repeats title="Undo ${history.undo} (${MODIFIER}Z)" disabled=${!history.undo} />
    <${CommandButton} name="redo" data-repeats title="Redo ${history.redo} (${MODIFIER}Shift+Z)" disabled=${!history.redo} />
    <${CommandButton} name="versions" />
    <${PrintButton} />`;
}

export function TopBar() {
  const { deck } = app;
  const [mood, words] = status();
  const languages = deck.languages.map((tag) => [tag === deck.language ? "" : tag, tag]);
  return html`
    <header class="bar">
      ${deck.editing
        ? html`<button id="all-games" class="quiet" aria-label="All games" title="Back to the start page" onClick=${closeGame}><img src="icon.svg" alt="" width="28" height="28" /><span>All games</span></button>`
        : html`<img src="icon.svg" alt="" width="28" height="28" />`}
      <h1 id="name" dir="auto" title=${deck.path}>${deck.name}</h1>
      <${Totals} />
      <p id="status" role="status" class=${mood}>${words}</p>
      ${languages.length > 1 && html`<${Setting} name="language" label="Language" options=${languages} />`}
      ${deck.editing ? html`<${EditorButtons} />` : html`
        ${deck.cards.length > 0 && html`<${Download} role="cards" label="Cards PDF" />`}
        ${deck.rulebook && html`<${Download} role="rules" label="Rules PDF" />`}`}
    </header>`;
}
