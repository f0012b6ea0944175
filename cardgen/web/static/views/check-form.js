// @ts-check
// The form that adds or edits a check: from menus if it is a simple one, and else key by key.

import { FormDialog } from "../controls/dialog.js";
import { Select } from "../controls/settings.js";
import { act } from "../lib/actions.js";
import { html, useState } from "../lib/html.js";
import { app } from "../lib/store.js";
import { CheckKeys, withoutBlanks } from "./check-keys.js";
import { answersFor, BOUNDS, commonKeysOf, FIRST_ANSWERS, keysOf, KINDS, ruleOf } from "./simple-checks.js";

/** @import { DeckState } from "../lib/messages.js" */
/** @import { Answers, Typed } from "./simple-checks.js" */
/** @typedef {import("../lib/messages.js").Offer} Offer */
/** @typedef {import("../lib/messages.js").CheckState} CheckState */
/** @typedef {import("../lib/messages.js").FieldState} Field */
/** @typedef {import("../lib/messages.js").TypeState} CardType */

const deck = () => /** @type {DeckState} */ (/** @type {unknown} */ (app.deck));

const PRICE_KINDS = ["fair_price", "none_outclassed"];
const NUMBER_KINDS = ["sum", "each", ...PRICE_KINDS];
const BOUNDED_KINDS = ["count", "sum", "each", "chance"];

/** @type {(answers: Answers) => boolean} */
const needsField = ({ kind }) => kind !== "count" && kind !== "chance";

/** @type {(answers: Answers) => Field[]} */
function fieldsFor({ kind, cards }) {
  /** @type {CardType[]} */
  const types = deck().types;
  const fields =
    types.find(({ name }) => name === cards.replace(/^type:/, ""))?.fields ?? types.flatMap((type) => type.fields);
  const suitable = fields.filter(({ used, numeric }) => used && (numeric || !NUMBER_KINDS.includes(kind)));
  return [...new Map(suitable.map((field) => [field.name, field])).values()];
}

/** @type {(answers: Answers) => string} */
const wordsFor = (answers) =>
  ruleOf(answers, fieldsFor(answers).find(({ name }) => name === answers.field)?.label ?? answers.field);

/**
 * Gives the answers with a field and a pile that suit the chosen kind and cards.
 * @type {(answers: Answers) => Answers}
 */
function suited(answers) {
  const { cards, piles } = deck();
  const names = fieldsFor(answers).map(({ name }) => name);
  const chosen = answers.cards.replace(/^type:/, "");
  const example = cards.find(
    (/** @type {{ type: string, pile: string }} */ card) => card.type === chosen || card.pile === chosen,
  );
  const pile = piles.length > 1 ? (example?.pile ?? piles[0]) : "";
  const liked = PRICE_KINDS.includes(answers.kind) ? ["cost", "price", answers.field] : [answers.field];
  return { ...answers, pile, field: liked.find((name) => names.includes(name)) ?? names[0] ?? "" };
}

function selectors() {
  /** @type {{ types: CardType[], piles: string[] }} */
  const { types, piles } = deck();
  const names = types.map(({ name }) => name);
  return [
    ["all", "All cards"],
    ...names.map((name) => [piles.includes(name) ? `type:${name}` : name, name]),
    ...(piles.length > 1 ? piles.filter((pile) => !names.includes(pile)) : []),
  ];
}

/** @param {{ answers: Answers, autofocus: boolean, onChange: (answers: Answers) => void }} props */
function Menus({ answers, autofocus, onChange }) {
  const { kind } = answers;
  /** @param {keyof Answers} name */
  function menu(name) {
    const adjusted = name === "kind" || name === "cards" ? suited : (/** @type {Answers} */ same) => same;
    return {
      value: answers[name],
      onChange: (/** @type {string} */ value) => onChange(adjusted({ ...answers, [name]: value })),
    };
  }
  /** @param {keyof Answers} name */
  function number(name) {
    const onInput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      onChange({ ...answers, [name]: target.value });
    return { type: "number", required: true, value: answers[name], onInput };
  }
  const fields = fieldsFor(answers).map(({ name, label }) => [name, label]);
  return html`
    <label class="field"><span>Check</span><${Select} autofocus=${autofocus} options=${KINDS} ...${menu("kind")} /></label>
    <label class="field"><span>Cards</span><${Select} options=${selectors()} ...${menu("cards")} /></label>
    ${needsField(answers) && html`<label class="field"><span>${PRICE_KINDS.includes(kind) ? "Price" : "Field"}</span><${Select} required options=${fields} ...${menu("field")} /></label>`}
    ${kind === "chance" && html`<label class="field"><span>In a hand of</span><input min="1" ...${number("draw")} /></label>`}
    ${
      BOUNDED_KINDS.includes(kind) &&
      html`
      <div class="pair">
        <label class="field"><span>Must be</span><${Select} options=${BOUNDS} ...${menu("bound")} /></label>
        <label class="field"><span>${kind === "chance" ? "Per cent" : "Number"}</span><input step="any" ...${number("amount")} /></label>
      </div>`
    }`;
}

/**
 * With no `check` it adds one. With an `offer` it starts from that.
 * @param {{ check?: CheckState, offer?: Offer, close: () => void }} props
 */
export function CheckForm({ check, offer, close }) {
  const first = offer?.typed ?? check?.typed ?? {};
  const [answers, setAnswers] = useState(() =>
    check ? answersFor(first) : suited({ ...FIRST_ANSWERS, draw: String(deck().hand) }),
  );
  // Words that the form chose itself go on following its answers.
  const [typed, setTyped] = useState(
    /** @type {Typed} */ (
      answers && first.rule === wordsFor(answers) ? { ...first, rule: "" } : first
    ),
  );

  const ownWords = answers && (answers.field || !needsField(answers)) ? wordsFor(answers) : "";
  const keys = answers ? { rule: "", ...keysOf(answers), ...commonKeysOf(typed) } : typed;
  const wanted = withoutBlanks({ ...keys, rule: String(typed.rule ?? "").trim() ? typed.rule : ownWords });
  const submit = () =>
    check
      ? act("edit-check", { key: check.key, check: wanted, was: check.typed })
      : act("add-check", { check: wanted });

  function showKeys() {
    setTyped({ ...keys, rule: typed.rule || ownWords });
    setAnswers(null);
  }
  /** @param {{ target: HTMLInputElement }} event */
  const onRule = ({ target }) => setTyped({ ...typed, rule: target.value });
  /** @param {{ target: HTMLInputElement }} event */
  const onWarns = ({ target }) => setTyped({ ...typed, severity: target.checked ? "warning" : null });

  return html`
    <${FormDialog} title=${check ? "Edit the check" : "New check"} button=${check ? "Save" : "Add"} submit=${submit} close=${close}>
      ${answers ? html`<${Menus} answers=${answers} autofocus=${!offer} onChange=${setAnswers} />` : html`<${CheckKeys} typed=${typed} onChange=${setTyped} />`}
      <label class="field">
        <span>The rule in words</span>
        <input dir="auto" autocomplete="off" autofocus=${Boolean(offer) || !answers} value=${typed.rule ?? ""} placeholder=${ownWords} onInput=${onRule} />
      </label>
      ${offer && html`<p class="faint">The figure is now what the deck has. See that the words still hold.</p>`}
      ${check?.inherited && html`<p class="faint">This check is the base deck's. Yours takes its place in this deck alone.</p>`}
      <label class="switch"><input type="checkbox" checked=${typed.severity === "warning"} onChange=${onWarns} /> Only warn, and print all the same</label>
      ${answers && html`<p><button type="button" class="link" onClick=${showKeys}>Edit it key by key</button></p>`}
    <//>`;
}
