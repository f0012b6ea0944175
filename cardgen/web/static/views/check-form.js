// The form that adds a simple check, with no expression to type.

import { FormDialog } from "../controls/dialog.js";
import { Select } from "../controls/settings.js";
import { act } from "../lib/actions.js";
import { html, useState } from "../lib/html.js";
import { app } from "../lib/store.js";

const KINDS = {
  count: "The number of cards",
  sum: "The total of a field",
  each: "Each card's value in a field",
  filled: "A field is always filled in",
  unique: "No two cards are alike in a field",
  chance: "The chance of drawing a card",
};
const BOUNDS = { is: "exactly", at_least: "at least", at_most: "at most" };
const SIGNS = { is: "==", at_least: ">=", at_most: "<=" };

// Returns the check's keys, with its rule in words.
function checkOf({ kind, cards, field, bound, amount, draw }) {
  const { types, piles } = app.deck;
  const which = cards === "all" ? "cards" : `${cards} cards`;
  const one = cards === "all" ? "card" : cards;
  const selector = piles.includes(cards) && types.some(({ name }) => name === cards) ? `type:${cards}` : cards;
  const [value, limit, words] = [`card.${field?.name}`, `${BOUNDS[bound]} ${amount}`, field?.label.toLowerCase()];
  const over = cards === "all" ? {} : { over: selector };
  const pile = piles.length > 1 ? { pile: app.deck.cards.find((card) => [card.type, card.pile].includes(cards))?.pile ?? piles[0] } : {};
  return {
    count: { rule: `There are ${limit} ${which}`, count: selector, [bound]: amount },
    sum: { rule: `The ${words} of all ${which} add up to ${limit}`, sum: value, ...over, [bound]: amount },
    each: { rule: `Every ${one} has ${limit} ${words}`, each: selector, expect: `${value} ${SIGNS[bound]} ${amount}` },
    filled: { rule: `Every ${one} has its ${words}`, each: selector, expect: `${value} is filled` },
    unique: { rule: `No two ${which} have the same ${words}`, unique: value, ...over },
    chance: { rule: `A hand of ${draw} holds a ${one}, ${limit}% of the time`, chance: { draw, want: [`${selector} >= 1`], ...pile }, [bound]: `${amount}%` },
  }[kind];
}

export function CheckForm({ close }) {
  const { types, piles, hand } = app.deck;
  const [form, setForm] = useState({ kind: "count", cards: "all", field: "", bound: "at_least", amount: "1", draw: String(hand) });
  const { kind, cards } = form;
  const bind = (name) => ({ value: form[name], onChange: (value) => setForm({ ...form, [name]: value }) });
  const typed = (name) => ({ value: form[name], onInput: ({ target }) => setForm({ ...form, [name]: target.value }) });
  const known = (types.find(({ name }) => name === cards)?.fields ?? types.flatMap((type) => type.fields)).filter(({ used }) => used);
  const fields = [...new Map(known.filter((each) => each.kind === "number" || !["sum", "each"].includes(kind)).map((each) => [each.name, each])).values()];
  const field = fields.find(({ name }) => name === form.field) ?? fields[0];
  const needsField = !["count", "chance"].includes(kind);
  const check = checkOf({ ...form, field });
  const selectors = [["all", "All cards"], ...new Set([...types.map(({ name }) => name), ...(piles.length > 1 ? piles : [])])];
  const submit = ({ rule, warns }) => act("add-check", { check: { ...check, rule: rule.trim() || check.rule, ...(warns && { severity: "warning" }) } });
  return html`
    <${FormDialog} title="New check" button="Add" submit=${submit} close=${close}>
      <label class="field"><span>Check</span><${Select} autofocus options=${KINDS} ...${bind("kind")} /></label>
      <label class="field"><span>Cards</span><${Select} options=${selectors} ...${bind("cards")} /></label>
      ${needsField && html`
        <label class="field"><span>Field</span><${Select} required options=${fields.map(({ name, label }) => [name, label])} ...${bind("field")} value=${field?.name} /></label>`}
      ${kind === "chance" && html`<label class="field"><span>In a hand of</span><input type="number" min="1" required ...${typed("draw")} /></label>`}
      ${!["filled", "unique"].includes(kind) && html`
        <div class="pair">
          <label class="field"><span>Must be</span><${Select} options=${BOUNDS} ...${bind("bound")} /></label>
          <label class="field"><span>${kind === "chance" ? "Per cent" : "Number"}</span><input type="number" step="any" required ...${typed("amount")} /></label>
        </div>`}
      <label class="field"><span>The rule in words</span><input name="rule" autocomplete="off" placeholder=${field || !needsField ? check.rule : ""} /></label>
      <label class="switch"><input type="checkbox" name="warns" /> Only warn, and print all the same</label>
    <//>`;
}
