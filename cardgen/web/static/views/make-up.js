// The deck's make-up: a chart for each field that is worth one, and a table by any field.

import { Select } from "../controls/settings.js";
import { html, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";

const shown = (value) => (value === null ? "(blank)" : String(value));
const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 2 });

function Chart({ breakdown: { label, groups, notes } }) {
  const longest = Math.max(...groups.map(({ copies }) => copies));
  return html`
    <h2>Cards by ${label.toLowerCase()}</h2>
    <dl class="chart">
      ${groups.map(({ value, copies }) => html`
        <dt dir="auto">${shown(value)}</dt><dd class="length" style=${{ width: `${(100 * copies) / longest}%` }}></dd><dd>${copies}</dd>`)}
    </dl>
    ${notes.map((note) => html`<p class="note warning" dir="auto">${note}</p>`)}`;
}

function Figures({ breakdown: { label, groups, columns, against }, labels, totals }) {
  const summed = against ? [] : Object.keys(totals).filter((name) => groups.some((group) => group.totals[name]));
  const sums = (found) => summed.map((name) => html`
    <td>${found[name] && html`${figure(found[name].total)} <small>avg ${figure(found[name].average)}</small>`}</td>`);
  return html`
    <div class="figures" tabindex="0" role="group" aria-label="Figures">
      <table>
        <thead><tr><th>${label}</th><th>Cards</th>${[...columns.map(shown), ...summed.map((name) => labels[name])].map((name) => html`<th>${name}</th>`)}</tr></thead>
        <tbody>
          ${groups.map((group) => html`
            <tr><th dir="auto">${shown(group.value)}</th><td>${group.copies}</td>${group.against.map((count) => html`<td>${count || ""}</td>`)}${sums(group.totals)}</tr>`)}
        </tbody>
        ${summed.length > 0 && html`<tfoot><tr><th>All</th><td></td>${sums(totals)}</tr></tfoot>`}
      </table>
    </div>`;
}

export function MakeUp() {
  const [by, setBy] = useState("type");
  const [against, setAgainst] = useState("");
  const { answer } = useQuery("stats", { by, against });
  if (!answer) return null;
  const fields = Object.entries(answer.labels);
  return html`
    <div id="makeup" class="panel">
      ${answer.charts.map((breakdown) => html`<${Chart} breakdown=${breakdown} />`)}
      <h2>Totals and averages</h2>
      <div class="row">
        <label>By <${Select} aria-label="Count by" options=${fields} value=${by} onChange=${setBy} /></label>
        <label>against <${Select} aria-label="Count against" options=${[["", "nothing"], ...fields]} value=${against} onChange=${setAgainst} /></label>
      </div>
      ${answer.refusal ? html`<p class="faint">${answer.refusal}</p>` : html`<${Figures} breakdown=${answer.chosen} labels=${answer.labels} totals=${answer.totals} />`}
    </div>`;
}
