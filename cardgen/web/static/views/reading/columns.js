// The roles of a dropped list's columns.

import { Select } from "../../controls/settings.js";
import { html } from "../../lib/html.js";

const ROLES = { title: "Title", text: "Text", art: "Picture", cost: "Cost", type: "Type", copies: "Copies" };

export function Columns({ answer: { roles, headers }, onChoose }) {
  // A column has one role, so it gives up the one that it had.
  function choose(role, header) {
    const before = Object.keys(roles).filter((other) => header && other !== role && roles[other] === header);
    onChoose({ columns: { ...Object.fromEntries(before.map((other) => [other, "none"])), [role]: header || "none" } });
  }
  return html`
    <fieldset class="roles">
      <legend>Which column is which?</legend>
      ${Object.entries(ROLES).map(([role, label]) => html`
        <label class="field"><span>${label}</span><${Select} options=${[["", "—"], ...headers]} value=${roles[role] ?? ""} onChange=${(header) => choose(role, header)} /></label>`)}
    </fieldset>`;
}
