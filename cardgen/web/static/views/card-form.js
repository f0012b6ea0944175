// A card's fields, each with the control that suits it.

import { CardText } from "../controls/card-text.js";
import { Colour } from "../controls/colour.js";
import { Field } from "../controls/field.js";
import { Glyph } from "../controls/glyph.js";
import { Choice, Flag, Line, NumberInput } from "../controls/inputs.js";
import { Picture } from "../controls/picture.js";
import { Data, Effect, List, Reference } from "../controls/structures.js";
import { act, attempt } from "../lib/actions.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { app } from "../lib/store.js";
import { addField } from "./field-actions.js";

const CONTROLS = {
  line: Line, text: CardText, number: NumberInput, boolean: Flag, choice: Choice, reference: Reference,
  list: List, effect: Effect, colour: Colour, picture: Picture, data: Data,
};
const NARROW = ["number", "boolean", "choice", "reference", "colour"];

const fieldsOf = (type) => app.deck.types.find(({ name }) => name === type)?.fields ?? [];

const setValues = (edits, merge) => act("set-values", { edits }, merge);

function controlFor({ kind }, value) {
  if (value && typeof value === "object" && !["list", "effect"].includes(kind)) return Data;
  return kind === "line" && value?.includes("\n") ? CardText : CONTROLS[kind];
}

function Problems({ problems }) {
  return problems.map(({ severity, brief, hint }) => html`
    <p class="note ${severity}" dir="auto">
      ${brief}<span>${hint}</span>
    </p>`);
}

function CardField({ card, field, problems, ...rest }) {
  const { name, label, kind } = field;
  const saved = card.values[name];
  const [from, locked] = [card.inherited[name], card.locked[name] ?? card.readOnly];
  const edit = { key: card.key, field: name };
  const reset = () => attempt("set-values", { edits: [{ ...edit, value: null, was: saved }] });
  const aside = from ? html`<small class="origin">${from}</small>`
    : field.inherits && saved !== undefined && !locked && html`<button type="button" class="link" onClick=${reset}>use the default</button>`;
  const own = problems.filter((problem) => problem.field === name);
  const isUnknown = own.length > 0 && !/\./.test(saved);
  const extras = kind === "picture" ? { words: !saved ? card.title : isUnknown ? saved : "", target: edit } : {};
  return html`
    <${Field} id="card/${card.key}/${name}" label=${field.required ? `${label} *` : label} field=${field} control=${controlFor(field, saved)}
      saved=${saved} save=${(value, was, merge) => setValues([{ ...edit, value, was }], merge)} inherited=${Boolean(from)}
      disabled=${Boolean(locked)} wide=${!NARROW.includes(kind) && !field.short} aside=${aside} ...${extras} ...${rest}>
      <${Problems} problems=${own} />
    <//>`;
}

export function CardForm({ card }) {
  const { deck } = app;
  const form = useRef();
  useLayoutEffect(() => {
    if (app.wanted === null) return;
    const holder = form.current.querySelector(`[data-field="${CSS.escape(app.wanted)}"]`) ?? form.current;
    const input = holder.querySelector("[id^=input-]:not(:disabled)");
    input?.focus();
    if (input?.matches("input")) input.select();
    app.wanted = null;
  });
  // Fields are ordered, and their controls chosen, by what the cards hold. Neither may change under the user's hands.
  const shown = useRef({});
  const latest = fieldsOf(card.type);
  const shape = `${card.key} ${latest.map(({ name }) => name).sort()}`;
  if (shown.current.shape !== shape || !form.current?.contains(document.activeElement)) shown.current = { shape, fields: latest };
  const { fields } = shown.current;
  const problems = deck.problems.filter((problem) => problem.card === card.key);
  const setting = (name, label, kind, more) => html`
    <${CardField} card=${card} field=${{ name, label, kind, short: kind !== "data", min: 0 }} problems=${problems} ...${more} />`;
  const placed = [...fields.map(({ name }) => name), "copies", "type", "pile", "template", "back", "id", "for"];
  return html`
    <div class="form card-form" ref=${form} key=${card.key}>
      ${card.readOnly && html`<div class="wide"><${ReadOnly} card=${card} /></div>`}
      ${card.series && html`<p class="note faint wide">This card is one of a series. A change here changes them all.</p>`}
      <div class="wide stack"><${Problems} problems=${problems.filter(({ field }) => !placed.includes(field))} /></div>
      ${fields.map((field) => html`<${CardField} key=${field.name} card=${card} field=${field} problems=${problems} />`)}
      ${card.values.for && setting("for", "Series", "data", { open: true })}
      <div class="wide"><button type="button" class="quiet" onClick=${() => addField(card.type)}><${Glyph} name="add" />Add a field</button></div>
      <h3 class="wide">In the deck</h3>
      ${setting("copies", "Copies", "number", { placeholder: String(card.copies) })}
      ${setting("type", "Type", "choice", { options: deck.types.map(({ name }) => name), blank: "" })}
      ${setting("pile", "Pile", "line", { whole: true, placeholder: card.pile, suggestions: deck.piles })}
      ${setting("id", "Id", "line", { whole: true, placeholder: card.id })}
      ${setting("template", "Template", "line", { whole: true, placeholder: card.template, suggestions: deck.templates })}
      ${setting("back", "Back", "line", { whole: true, placeholder: card.backName, suggestions: ["none", ...deck.templates] })}
    </div>`;
}

export function ReadOnly({ card }) {
  return html`
    <div class="note warning">
      <p>${card.readOnly}</p>
      ${card.convertible && html`<button type="button" onClick=${() => attempt("make-csv", { key: card.key })}>Make a CSV of it</button>`}
    </div>`;
}
