// @ts-check
// A labelled control for one value in the files, which is saved as it is typed.

import { useDraft } from "../lib/drafts.js";
import { classes, html } from "../lib/html.js";
import { Line } from "./inputs.js";
import { NotSaved } from "./not-saved.js";

/**
 * `control` is a component that takes `id`, `label`, `value` and `onChange`; it gets any other props too. `aside` stands
 * beside the label, and `children` underneath. The other props are those of useDraft.
 * @param {{ target: import("../lib/draft-store.js").Target, label: string, saved: any, [other: string]: any }} props
 */
export function Field({
  target,
  label,
  saved,
  control = Line,
  inherited = false,
  revision,
  isKnown,
  wide = false,
  aside,
  children,
  ...rest
}) {
  const draft = useDraft(target, saved, { inherited, revision, isKnown });
  const inputId = `input-${encodeURIComponent(target.id)}`;
  // A window that loses the focus keeps its input's, and the typing goes on later.
  const onFocusOut = () => document.hasFocus() && draft.leave();
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && event.target instanceof HTMLInputElement && draft.endRun();
  return html`
    <div class=${classes("field", { inherited, wide })} data-field=${rest.field?.name} onFocusOut=${onFocusOut} onKeyDown=${onKeyDown}>
      <div class="label"><label for=${inputId} dir="auto">${label}</label>${aside}</div>
      <${control} id=${inputId} label=${label} value=${draft.value} onChange=${draft.change} draft=${draft} ...${rest} />
      ${draft.failedJob && html`<${NotSaved} job=${draft.failedJob} isBeside />`}
      ${children}
    </div>`;
}

/**
 * A Field for a key of the deck file, such as ["look", "accent"].
 * @param {{ settings: import("../lib/messages.js").Settings, path: string[], label: string, [other: string]: any }} props
 */
export function DeckField({ settings, path, ...rest }) {
  const [own, joined] = [settings.keys, settings.joined].map((keys) => path.reduce((data, key) => data?.[key], keys));
  // Nested data has no placeholder, so it is shown whole, and the server writes down only what differs from the base's.
  const saved = joined && typeof joined === "object" ? joined : own;
  const fromBase = !own && typeof joined === "string" && joined ? { placeholder: joined } : {};
  const target = {
    kind: "deck",
    id: ["deck", ...path].join("/"),
    label: path[0] === "types" ? `${rest.label} of ${path[1]}` : rest.label,
    path,
  };
  return html`<${Field} target=${target} saved=${saved} revision=${settings.revision} inherited=${!own && Boolean(joined)} ...${rest} ...${fromBase} />`;
}
