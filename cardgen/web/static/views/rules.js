// The Rules view: the rule sheet on the chosen paper, and in the editor its text.

import { Pages } from "../controls/pages.js";
import { InkSwitches, Paper } from "../controls/settings.js";
import { attempt } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { RulesText } from "./rules-text.js";

function NoRules() {
  if (app.deck.rulebook === null) return html`<p class="empty">The rule sheet will show once the deck can be read.</p>`;
  if (!app.deck.editing) return html`<p class="empty">This deck has no rule sheet. Add <code>rulebook: rules.md</code> to it.</p>`;
  return html`
    <div class="empty">
      <p>A rule sheet takes its numbers and pictures from the cards, so the two always agree.</p>
      <button class="primary" onClick=${() => attempt("add-rules")}>Start a rule sheet</button>
    </div>`;
}

export function Rules() {
  const { deck, settings } = app;
  const query = useQuery(deck.rulebook && "rules", { paper: settings.paper, language: settings.language });
  if (!deck.rulebook) return html`<${NoRules} />`;
  // While a mistake is being typed, the last good pages stay in view, paled.
  const pages = html`<${Pages} query=${deck.stale && query.last ? { answer: query.answer ?? query.last, waiting: true } : query} lowInk=${settings["low-ink"]} />`;
  return html`
    <div class="bar toolbar">
      <${Paper} />
      <output id="count">${query.answer && counted(query.answer.length, "page")}</output>
      <${InkSwitches} />
    </div>
    ${deck.editing ? html`<div class="fills beside"><${RulesText} /><div class="scrolls" tabindex="0" role="group" aria-label="Pages">${pages}</div></div>` : pages}`;
}
