// The Checks view: each check's verdict, the warnings, how the lists were read, and the deck's make-up.

import { Glyph, GlyphButton } from "../controls/glyph.js";
import { CardLink, Problem } from "../controls/problem.js";
import { attempt, offerUndo } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app, openDialog } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { CheckForm } from "./check-form.js";
import { MakeUp } from "./make-up.js";
import { Reading } from "./reading.js";
import { showPages } from "./reading/of-game.js";

const MOST_NAMED = 12;

// For when it is the check that is out of date, and not the cards.
function WaysOn({ check }) {
  const { key, typed, offer, severity } = check;
  const warn = async () => offerUndo(await attempt("edit-check", { key, check: { ...typed, severity: "warning" }, was: typed }), "This check now only warns");
  return html`
    <p class="ways-on">
      ${offer && html`<button onClick=${() => openDialog(CheckForm, { check, offer })}>Change ${typed[offer.bound]} to ${offer.typed[offer.bound]}…</button>`}
      ${severity === "error" && html`<button onClick=${warn}>Only warn</button>`}
    </p>`;
}

function Verdict({ verdict }) {
  const { key, rule, holds, found, severity, cards } = verdict;
  const { checked, editing } = app.deck;
  const [mood, word] = !checked ? ["faint", "Unknown"] : holds ? ["holds", "Holds"] : [severity, severity === "error" ? "Fails" : "Warns"];
  const remove = async () => offerUndo(await attempt("delete-check", { key }), `Deleted the check “${rule}”`);
  return html`
    <li>
      <b class=${mood}>${word}</b>
      <div>
        <span dir="auto">${rule}</span>
        ${checked && html`<small>${found}</small>`}
        ${checked && cards.length > 0 && html`
          <p class="named">
            ${cards.slice(0, MOST_NAMED).map(([key, field]) => html`<${CardLink} to=${key} field=${field} />`)}
            ${cards.length > MOST_NAMED && `and ${cards.length - MOST_NAMED} more`}
          </p>`}
        ${editing && checked && !holds && html`<${WaysOn} check=${verdict} />`}
      </div>
      ${editing && html`<${GlyphButton} name="rename" label="Edit the check ${rule}" onClick=${() => openDialog(CheckForm, { check: verdict })} />`}
      ${editing && html`<${GlyphButton} name="delete" label="Delete the check ${rule}" onClick=${remove} />`}
    </li>`;
}

function tally({ checks, checked }) {
  if (!checked) return "Not checked until the mistakes are mended";
  return `${checks.filter(({ holds }) => holds).length} of ${counted(checks.length, "check")} ${checks.length === 1 ? "holds" : "hold"}`;
}

export function Checks() {
  const { deck } = app;
  const warnings = deck.problems.filter(({ severity }) => severity === "warning");
  const { answer: inOtherLanguages = [], waiting } = useQuery(deck.editing && deck.languages.length > 1 && "translation-problems");
  const none = deck.editing ? "A check is a rule about the deck, such as its size, that is proved at every edit." : html`This deck declares none. Add some under <code>checks:</code>.`;
  return html`
    <div class="bar toolbar">
      ${deck.editing && html`<button onClick=${() => openDialog(CheckForm)}><${Glyph} name="add" />New check</button>`}
      <output id="count">${tally(deck)}</output>
    </div>
    <div class="panels">
      <div>
        ${deck.doubts.length > 0 && html`<${Reading} onPages=${showPages} />`}
        <div class="panel">
          <h2>Checks</h2>
          <ul id="verdicts">${deck.checks.map((verdict) => html`<${Verdict} key=${verdict.key} verdict=${verdict} />`)}</ul>
          ${!deck.checks.length && html`<p class="faint">${deck.checked ? none : "They will run once the mistakes are mended."}</p>`}
          <h2>Warnings</h2>
          <div id="warnings">
            ${warnings.map((problem) => html`<${Problem} problem=${problem} />`)}
            ${deck.counts.warnings > warnings.length && html`<p class="faint">And ${counted(deck.counts.warnings - warnings.length, "more warning")}.</p>`}
            ${inOtherLanguages.map((problem) => html`<${Problem} problem=${problem} />`)}
            ${!deck.counts.warnings && !inOtherLanguages.length && html`<p class="faint">${deck.stale || waiting ? "None so far." : "None."}</p>`}
          </div>
        </div>
        ${!deck.doubts.length && html`<${Reading} />`}
      </div>
      <${MakeUp} />
    </div>`;
}
