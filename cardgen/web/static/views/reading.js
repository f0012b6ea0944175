// How the card lists were read, with each doubt as a question and its cure as a button.

import { Where } from "../controls/problem.js";
import { attempt } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { app } from "../lib/store.js";

// By the codes in deck/doubts.py.
const QUESTIONS = {
  "header-row": "Is the right row taken for the header?",
  "second-header": "Does another table start here?",
  "comment-rows": "Are these rows comments?",
  "note-row": "Is this row a note, and no card?",
  "placeholder-row": "Is this row only a placeholder?",
  "quantity-column": "Does this column give the number of copies?",
  "ids-as-copies": "Are these numbers ids, and not copies?",
  "stray-column": "Should this column be left out?",
  "unread-sheet": "Do the other sheets hold cards too?",
  "old-encoding": "Do the letters look right?",
  "lost-quotes": "Are these quotes part of the text?",
  "html-markup": "Is this HTML meant as formatting?",
  "foreign-markup": "Is this another program's formatting?",
  "finished-faces": "Are these pictures finished cards?",
  "picture-bleed": "Do these pictures have a bleed?",
  "near-sizes": "Are these cards all one size?",
  "unread-picture": "Are all the pictures read rightly?",
};

// `onCure` takes the doubt, and whether it is only to be settled. Without it the doubt shows as the terminal has it.
export function Doubt({ doubt, onCure }) {
  return html`
    <div class="doubt" role="group" aria-label=${QUESTIONS[doubt.code]}>
      <b class=${doubt.severity}>${QUESTIONS[doubt.code] ?? "This needs mending"}</b>
      ${onCure ? html`<p dir="auto">${doubt.message}.</p><${Where} problem=${doubt} />` : html`<pre dir="auto">${doubt.text}</pre>`}
      ${onCure && html`
        ${!doubt.cure && html`<p class="faint" dir="auto">${doubt.hint}</p>`}
        <div class="row">
          ${doubt.cure && html`<button class="primary" onClick=${() => onCure(doubt, false)}>${doubt.button}</button>`}
          ${doubt.severity !== "error" && html`<button onClick=${() => onCure(doubt, true)}>It is right as it is</button>`}
        </div>`}
    </div>`;
}

export function Reading({ doubts = app.deck.doubts, notes = app.deck.notes, onCure, children }) {
  const cure = onCure ?? (app.deck.editing && (({ key }, settle) => attempt("cure", { key, settle })));
  if (!doubts.length && !notes.length && !children) return null;
  return html`
    <div class="panel reading">
      <h2>How the list was read</h2>
      ${notes.map((note) => (cure ? html`<p class="faint" dir="auto">${note}</p>` : html`<pre dir="auto">${note}</pre>`))}
      ${doubts.map((doubt) => html`<${Doubt} doubt=${doubt} onCure=${cure} />`)}
      ${children}
    </div>`;
}
