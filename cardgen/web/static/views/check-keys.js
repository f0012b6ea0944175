// @ts-check
// Any check, key by key.

import { Select } from "../controls/settings.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { entriesOf } from "./simple-checks.js";

/** @import { CheckReference, Data } from "../lib/messages.js" */
/** @import { Typed } from "./simple-checks.js" */

/** @type {Record<string, string>} */
const LABELS = {
  count: "Cards to count",
  sum: "Add up",
  each: "Each of these cards",
  unique: "No two alike in",
  same: "All alike in",
  referenced: "Cards that must be referred to",
  fair_price: "The field of the price",
  none_outclassed: "The field of the price",
  expect: "Must be true",
  over: "Among these cards",
  by: "Referred to by",
  where: "Only where",
  is: "Exactly",
  at_least: "At least",
  at_most: "At most",
  players: "For these numbers of players",
  hint: "Your advice when it fails",
  "chance.draw": "In a hand of",
  "chance.want": "The hand holds",
  "chance.pile": "From the pile",
};
const SHOWN_BY_THE_FORM = ["rule", "severity"];

/**
 * Gives a check without the keys and the lines that were left blank.
 * @type {(typed: Typed) => Typed}
 */
export function withoutBlanks(typed) {
  /** @type {(data: Data) => Data} */
  function cleared(data) {
    if (Array.isArray(data)) return data.some(cleared) ? data.filter(cleared) : null;
    if (data && typeof data === "object") return withoutBlanks(data);
    return data?.trim() ? data : null;
  }
  return Object.fromEntries(
    Object.entries(typed)
      .map(([name, data]) => [name, cleared(data)])
      .filter(([, data]) => data),
  );
}

/** @param {{ name: string, value: Data, help?: string, onChange: (value: Data) => void }} props */
function KeyInput({ name, value, help = "", onChange }) {
  const id = `check-${name}`;
  const isList = Array.isArray(value);
  const text = isList ? value.join("\n") : value;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => onChange(isList ? target.value.split("\n") : target.value);
  const props = {
    id,
    value: text ?? "",
    onInput,
    dir: "auto",
    spellcheck: false,
    autocomplete: "off",
    "aria-describedby": `${id}-help`,
  };
  const hasLines = isList || String(text).includes("\n");
  return html`
    <div class="field check-key">
      <label class="label" for=${id}>${LABELS[name] ?? name}</label>
      ${hasLines ? html`<textarea rows=${String(text).split("\n").length + 1} ...${props} />` : html`<input ...${props} />`}
      <small id="${id}-help">${help.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}${isList && " One on each line."}</small>
    </div>`;
}

/** @param {{ typed: Typed, onChange: (typed: Typed) => void }} props */
export function CheckKeys({ typed, onChange }) {
  /** @type {{ answer?: CheckReference }} */
  const { answer: { kinds, help } = { kinds: {}, help: {} } } = useQuery("check-reference", {}, { once: true });
  const [, allowed = Object.keys(kinds)] = Object.entries(kinds).find(([kind]) => kind in typed) ?? [];
  const more = allowed.filter((name) => !(name in typed) && !SHOWN_BY_THE_FORM.includes(name) && name in LABELS);
  const chance = entriesOf(typed.chance);

  /** @param {string} name */
  function inputsFor(name) {
    if (name !== "chance") {
      const change = (/** @type {Data} */ value) => onChange({ ...typed, [name]: value });
      return html`<${KeyInput} key=${name} name=${name} value=${typed[name]} help=${help[name]} onChange=${change} />`;
    }
    return [...new Set(["draw", "want", "pile", ...Object.keys(chance)])].map((part) => {
      const change = (/** @type {Data} */ value) => onChange({ ...typed, chance: { ...chance, [part]: value } });
      return html`<${KeyInput} key=${part} name="chance.${part}" value=${chance[part] ?? ""} help=${help[`chance.${part}`]} onChange=${change} />`;
    });
  }

  const add = (/** @type {string} */ name) => onChange({ ...typed, [name]: "" });
  return html`
    ${Object.keys(typed)
      .filter((name) => !SHOWN_BY_THE_FORM.includes(name))
      .map(inputsFor)}
    ${more.length > 0 && html`<${Select} aria-label="Add a key" options=${[["", "Add…"], ...more.map((name) => [name, LABELS[name]])]} value="" onChange=${add} />`}`;
}
