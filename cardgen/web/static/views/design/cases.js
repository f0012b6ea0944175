// @ts-check
// "Depends on…": a picker for each value of a field, and one for all others.

import { html } from "../../lib/html.js";
import { isGradient, ValueControl } from "./key-controls.js";

/** @typedef {{ by: string, cases?: Record<string, any>, else?: any }} ByField */
/** @typedef {import("../../lib/messages.js").FieldValues} FieldValues */

export const isByField = (/** @type {any} */ data) => typeof data?.by === "string";

const holdsFormula = (/** @type {any} */ data) => /\{[{%]/.test(JSON.stringify(data ?? ""));

/**
 * @param {{ spec: import("./key-controls.js").Spec, label: string, value: ByField, fields: FieldValues[], usual: string,
 *   forOthers: any, onChange: (value: ByField) => void }} props `usual` says what a card gets if nothing is chosen for it,
 *   and `forOthers` is that value, worked out
 */
export function Cases({ spec, label, value, fields, usual, forOthers, onChange }) {
  const field = fields.find(({ name }) => name === value.by);
  const cases = new Map(Object.entries(value.cases ?? {}));
  // A case stays in sight when no card has its value any more. Capitals don't matter, so its own spelling wins.
  const spellings = new Map([...(field?.values ?? []), ...cases.keys()].map((name) => [name.toLowerCase(), name]));
  const values = [...spellings.values()];

  const swatch = isGradient(forOthers) ? (forOthers.linear ?? forOthers.radial)[0] : forOthers;

  function setCase(/** @type {string} */ name, /** @type {any} */ data) {
    const changed = new Map(cases);
    if (data) changed.set(name, data);
    else changed.delete(name);
    onChange({ ...value, cases: Object.fromEntries(changed) });
  }
  /** @type {(name: string, data: any, blank: string, change: (data: any) => void) => unknown} */
  const row = (name, data, blank, change) => html`
    <li key=${name}>
      <span class="title" dir="auto" title=${name}>${name}</span>
      <${ValueControl} spec=${spec} label="${label} for ${name}" value=${holdsFormula(data) ? "" : (data ?? "")}
        swatch=${!data || data === value.else ? swatch : undefined} placeholder=${holdsFormula(data) ? "Automatic" : blank} onChange=${change} />
    </li>`;
  return html`
    <small class="faint">Depends on <b dir="auto">${field?.label ?? value.by}</b></small>
    <ul class="cases">
      ${values.map((name) => row(name, cases.get(name), "As all others", (data) => setCase(name, data)))}
      ${row("all others", value.else, usual, (data) => onChange({ ...value, else: data || undefined }))}
    </ul>
    ${field && field.count > field.values.length && html`<small class="faint">These are the first ${field.values.length} of ${field.count} values.</small>`}`;
}
