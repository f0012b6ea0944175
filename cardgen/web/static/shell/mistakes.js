// The panel of mistakes at the foot of the window.

import { Problem } from "../controls/problem.js";
import { html, useState } from "../lib/html.js";
import { app } from "../lib/store.js";
import { counted } from "../lib/words.js";

export function Mistakes() {
  const { deck, refusal } = app;
  // In the editor a mistake is often just a word that is half typed, and its field says so too.
  const [open, setOpen] = useState(!deck.editing);
  const errors = deck.problems.filter(({ severity }) => severity === "error");
  const count = deck.counts.errors || Number(Boolean(refusal));
  const behind = deck.cards.length && (deck.editing ? deck.unreadable : deck.stale) ? " Behind this are the last good cards." : "";
  return html`
    <details id="mistakes" hidden=${!count} open=${open} onToggle=${({ target }) => setOpen(target.open)}>
      <summary>
        <b role="alert">${counted(count, "mistake")} to mend.${behind}</b>
        ${!open && html`<span dir="auto">${refusal || [errors[0]?.where, errors[0]?.message].filter(Boolean).join(": ")}</span>`}
      </summary>
      <div tabindex="0" role="group" aria-label="Mistakes">
        ${refusal && html`<pre>${refusal}</pre>`}
        ${errors.map((problem) => html`<${Problem} problem=${problem} />`)}
        ${count > errors.length && !refusal && html`<p class="faint">And ${counted(count - errors.length, "more mistake")}.</p>`}
      </div>
    </details>`;
}
