// A problem, with a button that leads to its card and field.

import { attempt } from "../lib/actions.js";
import { cureInWords } from "../lib/cures.js";
import { html } from "../lib/html.js";
import { app, cardByKey, choose, openCard } from "../lib/store.js";

export function CardLink({ to, field, children }) {
  const card = cardByKey(to);
  return card && html`<button class="link" dir="auto" onClick=${() => openCard(to, field)}>${children ?? card.title}</button>`;
}

export function Problem({ problem }) {
  const card = cardByKey(problem.card);
  return html`
    <div class="problem">
      <pre dir="auto">${problem.text}</pre>
      ${card && html`<${CardLink} to=${card.key} field=${problem.field}>Go to ${card.title}<//>`}
      ${app.deck.editing && problem.curable && html`<button onClick=${() => attempt("cure", { text: problem.text })}>${cureInWords(problem.flags)}</button>`}
      ${problem.view && app.deck.editing && html`<button class="link" onClick=${() => choose({ view: problem.view })}>Go to the ${problem.view}</button>`}
    </div>`;
}
