// The controls for values that are more than text: references, lists, effects and nested data.

import { html, useState } from "../lib/html.js";
import { app } from "../lib/store.js";
import { fromCell, isMapping } from "../lib/values.js";
import { folded } from "../lib/words.js";
import { GlyphButton } from "./glyph.js";
import { Choice, Line } from "./inputs.js";
import { Select } from "./settings.js";

const cardsOf = (type) => app.deck.cards.filter((card) => card.type === type);

// A file may name a card by its id or by its title.
function idOf(name, cards) {
  return (cards.find((card) => card.id === name) ?? cards.find((card) => folded(card.title) === folded(name ?? "")))?.id ?? name;
}

export function Reference({ field, value, ...props }) {
  const cards = cardsOf(field.of);
  return html`<${Choice} ...${props} value=${idOf(value, cards)} options=${cards.map((card) => [card.id, card.title])} />`;
}

// Chooses something to add, and is then blank again.
function Adder({ options, onAdd, words, ...rest }) {
  return html`<${Select} ...${rest} class="adder" options=${[["", words], ...options]} value="" onChange=${onAdd} />`;
}

function TypedAdder({ onAdd, words, id, disabled }) {
  return html`<${Line} id=${id} label=${words} placeholder=${words} disabled=${disabled} whole value="" onChange=${(text) => text.trim() && onAdd(text.trim())} />`;
}

export function List({ id, value, onChange, field, label, disabled }) {
  const items = Array.isArray(value) ? value : value ? fromCell(value, field) : [];
  const options = field.of ? cardsOf(field.of).map((card) => [card.id, card.title]) : field.options;
  const adder = { id, disabled, words: "Add…", onAdd: (item) => onChange([...items, item]) };
  const each = (item, index) => ({ value: item, label: `${label} ${index + 1}`, field, disabled, blank: "", onChange: (changed) => onChange(items.with(index, changed)) });
  return html`
    <div class="entries">
      ${[...items].map((item, index) => html`
        <div class="entry">
          <${field.of ? Reference : options.length ? Choice : Line} ...${each(item, index)} />
          <${GlyphButton} name="close" label="Remove ${item}" disabled=${disabled} onClick=${() => onChange(items.toSpliced(index, 1))} />
        </div>`)}
      ${field.of || options.length ? html`<${Adder} ...${adder} options=${options} />` : html`<${TypedAdder} ...${adder} />`}
    </div>`;
}

const without = (mapping, key) => Object.fromEntries(Object.entries(mapping).filter(([name]) => name !== key));

export function Effect({ id, value, onChange, disabled }) {
  const effect = isMapping(value) ? value : value ? fromCell(value, { kind: "effect" }) : {};
  const unused = app.deck.effects.filter((name) => !Object.hasOwn(effect, name));
  const change = (changed) => onChange(Object.keys(changed).length ? changed : "");
  return html`
    <div class="entries">
      ${Object.entries(effect).map(([name, amount]) => html`
        <div class="entry" key=${name}>
          <code>${name}</code>
          <${Data} label=${name} value=${amount} disabled=${disabled} open onChange=${(changed) => change({ ...effect, [name]: changed })} />
          <${GlyphButton} name="close" label="Remove ${name}" disabled=${disabled} onClick=${() => change(without(effect, name))} />
        </div>`)}
      ${unused.length > 0 && html`<${Adder} id=${id} disabled=${disabled} words="Add an effect…" options=${unused} onAdd=${(name) => change({ ...effect, [name]: "1" })} />`}
    </div>`;
}

// Any value. Its parts are drawn only once they are unfolded.
export function Data({ id, value, onChange, label, disabled, open: opened = false }) {
  const [open, setOpen] = useState(opened);
  if (!value || typeof value !== "object") return html`<${Line} ...${{ id, value, onChange, label, disabled }} />`;
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const set = (key, part) => onChange(isList ? value.with(Number(key), part) : { ...value, [key]: part });
  const remove = (key) => onChange(isList ? value.toSpliced(Number(key), 1) : without(value, key));
  const nameOf = (key) => (isList ? String(Number(key) + 1) : key);
  const adder = isList && isMapping(value.at(-1))
    ? html`<button type="button" disabled=${disabled} onClick=${() => onChange([...value, value.at(-1)])}>Add one like the last</button>`
    : html`<${TypedAdder} disabled=${disabled} words=${isList ? "Add…" : "Add a key…"} onAdd=${(text) => (isList ? onChange([...value, text]) : set(text, value[text] ?? ""))} />`;
  return html`
    <details class="data" open=${open} onToggle=${({ target }) => setOpen(target.open)}>
      <summary id=${id}>${entries.map(([key, part]) => (typeof part === "string" ? (isList ? part : `${key}: ${part}`) : isList ? "…" : key)).join(", ") || "empty"}</summary>
      ${open && html`
        <div class="entries">
          ${entries.map(([key, part]) => html`
            <div class="entry" key=${key}>
              <code>${nameOf(key)}</code>
              <${Data} label="${label} ${nameOf(key)}" value=${part} disabled=${disabled} onChange=${(changed) => set(key, changed)} />
              <${GlyphButton} name="close" label="Remove ${nameOf(key)}" disabled=${disabled} onClick=${() => remove(key)} />
            </div>`)}
          ${adder}
        </div>`}
    </details>`;
}
