// How the card lists were read, with each doubt as a question and its answers as buttons.

import { Where } from "../controls/problem.js";
import { attempt } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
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
  "card-depth": "Should the file be divided into cards another way?",
  "unused-data": "Is the rest of the file meant to be left out?",
  "stray-line": "Is it right that this makes no card?",
  "empty-card": "Should this blank card be left out?",
  "repeated-column": "Should this column be left out?",
  "missing-row": "Is this row gone?",
  "old-encoding": "Do the letters look right?",
  "lost-quotes": "Are these quotes part of the text?",
  "html-markup": "Is this HTML meant as formatting?",
  "foreign-markup": "Should these marks print as they are typed?",
  "small-print": "Should the numbers and the rules be larger?",
  "finished-faces": "Are these pictures finished cards?",
  "sheet-size": "Are these cards the right size?",
  "card-grid": "Is this where the cards are?",
  "card-backs": "Is this right about the backs?",
  "unmatched-backs": "Is each back behind the right front?",
  "picture-bleed": "Do these pictures have a bleed?",
  "near-sizes": "Are these cards all one size?",
  "unread-picture": "Are all the pictures read rightly?",
};

// Without `onAnswer` the doubt shows as the terminal has it.
function Doubt({ doubt, onAnswer, onShow, onPages }) {
  const { answers = [] } = doubt;
  const question = doubt.severity === "error" ? undefined : QUESTIONS[doubt.code];
  return html`
    <div class="doubt" role="group" aria-label=${question}>
      <b class=${doubt.severity}>${question ?? (doubt.severity === "error" ? "This needs mending" : "Is this right?")}</b>
      ${onAnswer ? html`<p dir="auto">${doubt.message}.</p><${Where} problem=${doubt} />` : html`<pre dir="auto">${doubt.text}</pre>`}
      ${onAnswer && html`
        ${(answers.length < 2 || doubt.severity === "error") && !doubt.cure && html`<p class="faint" dir="auto">${doubt.hint}</p>`}
        <div class="row">
          ${answers.map((answer) => html`<button dir="auto" onClick=${() => onAnswer(answer)}>${answer.label}</button>`)}
          ${onShow && doubt.row && html`<button class="link" onClick=${() => onShow({ sheet: doubt.sheet, row: doubt.row })}>Show row ${doubt.row}</button>`}
          ${onPages && doubt.pageList !== undefined && html`<button class="link" onClick=${() => onPages(doubt.pageList)}>Show the pages</button>`}
        </div>`}
    </div>`;
}

function save({ mark, pageList, cure }) {
  if (pageList) return attempt("cut-pages", { ...pageList, cure });
  return mark ? attempt("mark-sheet", { mark }) : attempt("choose-reading", { cure });
}

export function Reading({ doubts, notes = app.deck.notes, onAnswer, onShow, onPages }) {
  const isOfGame = !doubts && app.deck.editing;
  const { answer } = useQuery(isOfGame && app.deck.doubts.length > 0 && "doubts");
  const answered = onAnswer ?? (isOfGame && save);
  const shown = doubts ?? (isOfGame ? (answer?.doubts ?? []) : app.deck.doubts);
  if (!shown.length && !notes.length) return null;
  return html`
    <div class="panel reading">
      <h2>How the list was read</h2>
      ${shown.map((doubt) => html`<${Doubt} doubt=${doubt} onAnswer=${answered} onShow=${onShow} onPages=${onPages} />`)}
      ${notes.map((note) => (answered ? html`<p class="faint" dir="auto">${note}</p>` : html`<pre dir="auto">${note}</pre>`))}
    </div>`;
}
