// @ts-check
// A save that failed: what was typed, why it isn't in the files, and the ways on.

import { attempt, convert, wayOn } from "../lib/actions.js";
import { clashes } from "../lib/draft-store.js";
import { drafts, fieldNameOf, onPage, theirs } from "../lib/drafts.js";
import { html } from "../lib/html.js";
import { seriesOf } from "../lib/series.js";
import { cardByKey, openCard } from "../lib/store.js";
import { asCell } from "../lib/values.js";
import { counted } from "../lib/words.js";

/** @typedef {import("../lib/draft-store.js").Draft} Draft */
/** @typedef {import("../lib/draft-store.js").Job} Job */
/** @typedef {import("../lib/drafts.js").CardTarget} CardTarget */

const MOST_LISTED = 4;
const LONGEST_QUOTE = 200;

/** @param {import("../lib/messages.js").Data | undefined} value */
function quoted(value) {
  const text = asCell(value);
  return text ? `“${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}”` : "blank";
}

/** @param {Draft} draft */
const cardOf = ({ target }) =>
  target.kind === "card" ? cardByKey(/** @type {CardTarget} */ (target).card) : undefined;

/**
 * In a series, the other value is most often what was just typed for the card above.
 * @param {import("../lib/store.js").Card | undefined} card
 * @param {import("../lib/messages.js").Data | undefined} now
 */
function whatChanged(card, now) {
  if (now === undefined) return "It was changed elsewhere meanwhile.";
  if (!card?.series) return `It was changed elsewhere meanwhile, to ${quoted(now)}.`;
  return `This card is one of ${seriesOf(card)}, which share this value, and it is now ${quoted(now)}. Saving yours changes them all.`;
}

/** @param {{ draft: Draft, isClash: boolean, isBeside: boolean }} props */
function Typed({ draft, isClash, isBeside }) {
  const [card, { label }, now] = [cardOf(draft), draft.target, theirs(draft)];
  const open = () => card && openCard(card.key, fieldNameOf(/** @type {CardTarget} */ (draft.target)));
  const elsewhere = whatChanged(card, now);
  if (isBeside) return isClash && html`<p dir="auto">${elsewhere}</p>`;
  return html`
    <p dir="auto">
      ${card ? html`<button type="button" class="link" onClick=${open}>${label}</button>` : label}: you typed ${quoted(draft.value)}. ${isClash && elsewhere}
    </p>`;
}

/**
 * @param {import("../lib/draft-store.js").Failure} failure
 * @param {Draft[]} failed
 */
function wayOnFor(failure, failed) {
  const workbook = failed.map(cardOf).find((card) => card?.readOnly && card.convertible);
  if (workbook) return { label: "Make a CSV of it", run: () => convert("make-csv", { key: workbook.key }) };
  if (failure.code !== "unknown-type" || failed.length > 1) return wayOn(failure);
  const name = asCell(failed[0].value);
  return { label: `Add the type ${name}`, run: () => attempt("add-type", { name }) };
}

/** @param {{ job: Job, isBeside?: boolean }} props `isBeside` its own input, which shows what was typed */
export function NotSaved({ job, isBeside = false }) {
  const [failed, { failure }] = [drafts.failures.get(job) ?? [], job];
  if (!failure || !failed.length) return null;
  const isClash = failure.code === "conflict";
  const clashing = isClash ? failed.filter((draft) => clashes(draft, theirs(draft))) : [];
  const added = failed.find(({ target }) => target.kind === "new-cards");
  const cells = failed.filter((draft) => draft !== added);
  const listed = clashing.length ? clashing : cells;
  const way = wayOnFor(failure, failed);
  function takeTheirs() {
    drafts.discard((draft) => listed.includes(draft));
    drafts.retry(job); // the rest of a block
  }
  const what = [cells.length > 1 && counted(cells.length, "cell"), added?.target.label].filter(Boolean);
  return html`
    <div class="note error not-saved" role="alert">
      <div>
        <p><b>Not saved${what.length ? `: ${what.join(" and ")}` : ""}.</b> ${!isClash && failure.message}</p>
        ${listed.slice(0, MOST_LISTED).map((draft) => html`<${Typed} draft=${draft} isClash=${isClash} isBeside=${isBeside && failed.length === 1} />`)}
        ${listed.length > MOST_LISTED && html`<p>And ${listed.length - MOST_LISTED} more.</p>`}
      </div>
      ${way && html`<button type="button" onClick=${async () => (await way.run()) && drafts.retry(job)}>${way.label}</button>`}
      ${
        isClash
          ? html`
        <button type="button" onClick=${() => drafts.retry(job, theirs)}>Save mine</button>
        <button type="button" onClick=${takeTheirs}>Take theirs</button>`
          : html`
        <button type="button" onClick=${() => drafts.retry(job)}>${failure.code === "interrupted" ? "Save" : "Try again"}</button>
        <button type="button" onClick=${() => drafts.discard((draft) => failed.includes(draft))}>Discard</button>`
      }
    </div>`;
}

// The failures whose inputs aren't on the page, in whichever view it is.
export function Failures() {
  const jobs = [...drafts.failures].filter(([, failed]) => !failed.some(({ target }) => onPage.has(target.id)));
  return jobs.length > 0 && html`<div id="failures">${jobs.map(([job]) => html`<${NotSaved} job=${job} />`)}</div>`;
}
