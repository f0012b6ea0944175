// @ts-check
// What each card should cost, and the cards that another outclasses.

import { CardLink } from "../../controls/problem.js";
import { Select } from "../../controls/settings.js";
import { attempt } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app } from "../../lib/store.js";
import { capitalised } from "../../lib/words.js";
import { PriceChart } from "./price-chart.js";

/** @import { FitState, NumberField, Prices as Answer } from "../../lib/messages.js" */

const BETTER = { high: "is better high", low: "is better low", neither: "doesn't count" };
const FURTHEST = 6;

// These outlast a visit to a card.
let remembered = { price: "", eachType: false };

/** @param {{ fit: FitState, price: string, label: string }} props */
function Fit({ fit: { type, findings, weights, points }, price, label }) {
  const furthest = points.filter((point, rank) => point.isOutlier || rank < FURTHEST).slice(0, 3 * FURTHEST);
  return html`
    ${type && html`<h3 dir="auto">${type}</h3>`}
    <ul class="findings">${findings.map((line) => html`<li dir="auto">${line}</li>`)}</ul>
    ${
      points.length > 0 &&
      html`
      <${PriceChart} points=${points} label=${label} />
      <div class="pair">
        <div>
          <h3>Furthest from the line</h3>
          <ul class="furthest">
            ${furthest.map(
              ({ card, words, isOutlier }) =>
                html`<li><${CardLink} to=${card} field=${price} /> <span class=${isOutlier ? "error" : "faint"}>${words}</span></li>`,
            )}
          </ul>
        </div>
        <div class="figures" tabindex="0" role="group" aria-label="What each thing adds">
          <table>
            <thead><tr><th>What</th><th>Adds</th><th>95% range</th></tr></thead>
            <tbody>${weights.map(([what, adds, range]) => html`<tr><th dir="auto">${capitalised(what)}</th><td>${adds}</td><td>${range}</td></tr>`)}</tbody>
          </table>
        </div>
      </div>`
    }`;
}

/** @param {{ field: NumberField }} props */
function Better({ field: { name, label, better, typed } }) {
  const onChange = (/** @type {string} */ value) => attempt("set-key", { path: ["better", name], value, was: typed });
  return html`<label>${label} <${Select} options=${BETTER} value=${better} onChange=${onChange} /></label>`;
}

/** @param {{ answer: Answer }} props */
function Study({ answer: { fields, price, fits, outclassed, moreOutclassed, limits } }) {
  const label = fields.find(({ name }) => name === price)?.label.toLowerCase() ?? price;
  const others = fields.filter(({ name }) => name !== price);
  return html`
    ${fits.map((fit) => html`<${Fit} key=${fit.type} fit=${fit} price=${price} label=${label} />`)}
    <h2>Outclassed</h2>
    <ul id="outclassed" class="findings">
      ${outclassed.map(({ card, by, words }) => html`<li><${CardLink} to=${card} /> is outclassed by <${CardLink} to=${by} />: ${words}.</li>`)}
      ${moreOutclassed > 0 && html`<li>And ${moreOutclassed} more.</li>`}
    </ul>
    ${!outclassed.length && html`<p class="faint">No card has another with the same text that is no dearer and better.</p>`}
    <h2>What counts</h2>
    <div class="row better">${others.map((field) => html`<${Better} key=${field.name} field=${field} />`)}</div>
    ${limits.map((line) => html`<p class="faint">${line}</p>`)}`;
}

export function Prices() {
  const [chosen, setChosen] = useState(remembered);
  const choose = (/** @type {Partial<typeof remembered>} */ change) =>
    setChosen((remembered = { ...chosen, ...change }));
  const { answer, refusal, waiting } = useQuery("prices", {
    price: chosen.price,
    each_type: chosen.eachType ? "yes" : "",
  });
  const fields = answer?.fields.map(({ name, label }) => [name, label]) ?? [];
  /** @param {{ target: HTMLInputElement }} event */
  const onEachType = ({ target }) => choose({ eachType: target.checked });
  return html`
    <section id="prices" class="panel" aria-busy=${waiting}>
      <h2>What a card should cost</h2>
      ${refusal && html`<p class="note error">${refusal}</p>`}
      ${answer && !fields.length && html`<p class="faint">Once the cards have a cost and some other numbers, you see here which are too cheap or too dear.</p>`}
      ${
        fields.length > 0 &&
        html`
        <div class="row">
          <label>The price is <${Select} options=${answer?.price ? fields : [["", "Choose…"], ...fields]} value=${answer?.price} onChange=${(/** @type {string} */ price) => choose({ price })} /></label>
          ${app.deck.types.length > 1 && html`<label class="switch"><input type="checkbox" checked=${chosen.eachType} onChange=${onEachType} /> Each type alone</label>`}
        </div>`
      }
      ${answer?.price && html`<${Study} answer=${answer} />`}
    </section>`;
}
