// A problem, with a button that leads to its card and field.

import { attempt } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { app, cardByKey, choose, openCard } from "../lib/store.js";

export function CardLink({ to, field, children }) {
  const card = cardByKey(to);
  return card && html`<button class="link" dir="auto" onClick=${() => openCard(to, field)}>${children ?? card.title}</button>`;
}

export function Where({ problem: { where, quote }, quoted = true }) {
  return where && html`<p class="where faint" dir="auto">${where}${quoted && quote && html`: <code>${quote}</code>`}</p>`;
}

function goToLayer(where) {
  app.wantedLayer = where;
  choose({ view: "design", card: String(where.card), backs: where.back });
}

// The preview stands beside a text editor, so there a problem shows as the terminal has it.
export function Problem({ problem }) {
  const card = cardByKey(problem.card);
  return html`
    <div class="problem">
      ${app.deck.editing ? html`
        <p dir="auto">${problem.message}</p>
        <p class="faint" dir="auto">${problem.hint}</p>
        <${Where} problem=${problem} quoted=${!card} />` : html`<pre dir="auto">${problem.text}</pre>`}
      ${card && html`<${CardLink} to=${card.key} field=${problem.field}>Go to ${card.title}<//>`}
      ${app.deck.editing && problem.cure && html`<button onClick=${() => attempt("cure", { key: problem.key })}>${problem.button}</button>`}
      ${problem.code === "check-failed" && app.deck.editing && app.settings.view !== "checks" && html`<button class="link" onClick=${() => choose({ view: "checks" })}>Change the check</button>`}
      ${problem.design && app.deck.editing && html`<button class="link" onClick=${() => goToLayer(problem.design)}>Go to the layer</button>`}
      ${problem.view && app.deck.editing && html`<button class="link" onClick=${() => choose({ view: problem.view })}>Go to the ${problem.view}</button>`}
    </div>`;
}
