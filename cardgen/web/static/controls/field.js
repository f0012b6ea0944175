// A labelled control for one value in the files, which is saved as it is typed.

import { act } from "../lib/actions.js";
import { useDraft } from "../lib/drafts.js";
import { classes, html } from "../lib/html.js";
import { asCell } from "../lib/values.js";
import { Line } from "./inputs.js";

export function NotSaved({ draft, saved }) {
  const conflict = draft.refusal.details?.code === "conflict";
  const theirs = asCell(saved);
  const words = conflict
    ? `This was changed elsewhere meanwhile${theirs.length < 200 ? `, to “${theirs}”` : ""}. What you typed is not saved.`
    : `Not saved: ${draft.refusal.message}`;
  return html`
    <div class="note error" role="alert">
      <p>${words}</p>
      <button type="button" onClick=${draft.retry}>${conflict ? "Save mine" : "Try again"}</button>
      <button type="button" onClick=${draft.discard}>${conflict ? "Take theirs" : "Discard"}</button>
    </div>`;
}

// `id` names the value across the page. `save` is as for useDraft. `control` is a component that takes `id`, `label`,
// `value` and `onChange`; it gets any other props too. `aside` stands beside the label, and `children` underneath.
export function Field({ id, label, saved, save, control = Line, inherited = false, revision, wide = false, aside, children, ...rest }) {
  const draft = useDraft(id, saved, save, { inherited, revision });
  const inputId = `input-${encodeURIComponent(id)}`;
  return html`
    <div class=${classes("field", { inherited, wide })} data-field=${rest.field?.name} onFocusOut=${draft.leave}>
      <div class="label"><label for=${inputId} dir="auto">${label}</label>${aside}</div>
      <${control} id=${inputId} label=${label} value=${draft.value} onChange=${draft.change} ...${rest} />
      ${draft.refusal && html`<${NotSaved} draft=${draft} saved=${saved} />`}
      ${children}
    </div>`;
}

// A Field for a key of the deck file, such as ["look", "accent"]. `settings` is the answer to the query "settings".
export function DeckField({ settings, path, ...rest }) {
  const saved = path.reduce((data, key) => data?.[key], settings.keys);
  const save = (value, was, merge) => act("set-key", { path, value, was: was ?? null }, merge);
  return html`<${Field} id=${["deck", ...path].join("/")} saved=${saved} revision=${settings.revision} save=${save} ...${rest} />`;
}
