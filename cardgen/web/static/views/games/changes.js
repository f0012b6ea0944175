// @ts-check
// What has changed since a print, or from another game.

import { Dialog } from "../../controls/dialog.js";
import { Pages } from "../../controls/pages.js";
import { Select } from "../../controls/settings.js";
import { attempt } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { MadeFiles } from "../printing/results.js";
import { chooseGame } from "./folder-browser.js";

/** @import { Baselines, Changes, Made } from "../../lib/messages.js" */
/** @typedef {{ label: string, since?: string, other?: string }} Baseline */

/** @param {{ sections: Changes["sections"] }} props */
export const Sections = ({ sections }) =>
  sections.map(
    ([heading, lines]) => html`<h3>${heading}</h3><ul>${lines.map((line) => html`<li dir="auto">${line}</li>`)}</ul>`,
  );

/** @param {{ changes: Changes }} props */
export function ChangeList({ changes: { headline, sections, notes } }) {
  return html`
    <div class="change-list" tabindex="0">
      <p role="status"><b>${headline}</b></p>
      <${Sections} sections=${sections} />
      ${notes.map((note) => html`<p class="note warning">${note}</p>`)}
    </div>`;
}

/**
 * A menu of what to compare with, whose last entry is any other game.
 * @param {{ known: Baseline[], chosen?: Baseline, onChoose: (baseline: Baseline) => void }} props
 */
export function CompareWith({ known, chosen, onChoose }) {
  const isKnown = known.some(({ label }) => label === chosen?.label);
  const all = chosen && !isKnown ? [...known, chosen] : known;
  const options = [...(chosen ? [] : [["", "Choose…"]]), ...all.map(({ label }) => label), "Another game…"];
  /** @param {string} value */
  async function onChange(value) {
    const found = all.find(({ label }) => label === value);
    const other = found || !value ? "" : await chooseGame({ title: "Compare with" });
    const next = other ? { label: other, other } : (found ?? chosen);
    if (next) onChoose({ ...next });
  }
  return html`<label class="field"><span>Compare with</span><${Select} options=${options} value=${chosen?.label ?? ""} onChange=${onChange} /></label>`;
}

/** @param {Baselines | undefined} baselines */
export const baseIn = (baselines) =>
  baselines?.base ? [{ label: "The game that this is a variant of", other: baselines.base }] : [];

/** @param {{ close: () => void }} props */
export function WhatChanged({ close }) {
  const { answer: baselines } = useQuery("baselines");
  const [picked, setPicked] = useState(/** @type {Baseline | undefined} */ (undefined));
  const [made, setMade] = useState(/** @type {Made | null} */ (null));
  /** @type {Baseline[]} */
  const known = [
    ...(baselines?.isPrinted ? [{ label: "The last print" }] : []),
    ...(baselines?.prints ?? []).map((since) => ({ label: `The print “${since}”`, since })),
    ...baseIn(baselines),
  ];
  const chosen = picked ?? known.at(0);
  const args = { since: chosen?.since ?? "", other: chosen?.other ?? "" };
  const query = useQuery(chosen && "comparison", args);
  const compared = query.waiting ? undefined : query.answer;
  const save = async () => setMade((await attempt("save-comparison", args))?.made ?? null);
  const choose = (/** @type {Baseline} */ baseline) => (setPicked(baseline), setMade(null));
  function shown() {
    if (!chosen)
      return (
        baselines &&
        html`<p class="empty">This game has not been printed yet. Once it has, you see here what you have changed since.</p>`
      );
    if (compared && !compared.pages.length) return html`<p class="empty">There is nothing to show.</p>`;
    return html`<${Pages} query=${query} pages=${compared?.pages ?? null} pixels=${700} />`;
  }
  return html`
    <${Dialog} title="What has changed" close=${close} id="report">
      <div class="report">
        <div class="scrolls">
          <${CompareWith} known=${known} chosen=${chosen} onChoose=${choose} />
          ${compared && html`<${ChangeList} changes=${compared} />`}
          ${made ? html`<${MadeFiles} made=${made} />` : Boolean(compared?.pages.length) && html`<button onClick=${save}>Save as a PDF</button>`}
        </div>
        <div class="scrolls" tabindex="0" role="group" aria-label="Pages">${shown()}</div>
      </div>
    <//>`;
}
