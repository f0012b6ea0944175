// @ts-check
// Where a look that arranges the fields by itself puts each, and a way to overrule it.

import { DeckField } from "../../controls/field.js";
import { Select } from "../../controls/settings.js";
import { html } from "../../lib/html.js";

/** @typedef {import("../../lib/messages.js").Settings} Settings */
/** @typedef {import("../../lib/messages.js").LookUse} LookUse */

/** @type {Record<string, string>} */
const PLACES = {
  corner: "Top left",
  stats: "Large numbers",
  text: "Text box",
  list: "List of words",
  tags: "Short facts",
  flags: "Tick boxes",
  flavor: "Flavour text",
  footer: "Small print",
};

/** @param {{ id: string, value: string | null, now: string, onChange: (place: string | null) => void }} props */
function Place({ id, value, now, onChange }) {
  const automatic = value ? "Automatic" : `Automatic (${(PLACES[now] ?? PLACES.footer).toLowerCase()})`;
  const choose = (/** @type {string} */ place) => onChange(place || null);
  return html`<${Select} id=${id} options=${{ "": automatic, ...PLACES }} value=${value ?? ""} onChange=${choose} />`;
}

/** @param {{ settings: Settings, use: LookUse, labels: Record<string, string> }} props */
export function Places({ settings, use, labels }) {
  if (!use.places.length) return null;
  return html`
    <h3 class="wide">Where each field goes</h3>
    ${use.places.map(
      ([name, now]) => html`
      <${DeckField} key=${name} settings=${settings} path=${["look", "places", name]} label=${labels[name] ?? name} control=${Place} now=${now} whole wide />`,
    )}`;
}
