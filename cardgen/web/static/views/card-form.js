// @ts-check
// A card's fields, each with the control that suits it.

import { CardText } from "../controls/card-text.js";
import { Colour } from "../controls/colour.js";
import { Field } from "../controls/field.js";
import { Glyph } from "../controls/glyph.js";
import { Choice, Flag, Line, NumberInput } from "../controls/inputs.js";
import { Picture } from "../controls/picture.js";
import { Data, Effect, List, Reference } from "../controls/structures.js";
import { attempt, convert } from "../lib/actions.js";
import { cardTarget } from "../lib/drafts.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { app, fieldsOf, openCard } from "../lib/store.js";
import { addField } from "./field-actions.js";
import { ListButtons } from "./games/lists.js";
import { showPages } from "./reading/of-game.js";

/** @typedef {import("../lib/store.js").Card} Card */
/** @typedef {import("../lib/messages.js").FieldState} FieldState */
/** @typedef {import("../lib/messages.js").ProblemState} Problem */
/** @typedef {Pick<FieldState, "name" | "label" | "kind"> & Partial<FieldState>} FormField */

const CONTROLS = {
  line: Line,
  text: CardText,
  number: NumberInput,
  boolean: Flag,
  choice: Choice,
  reference: Reference,
  list: List,
  effect: Effect,
  colour: Colour,
  picture: Picture,
  data: Data,
};
const NARROW = ["number", "boolean", "choice", "reference", "colour"];

/**
 * @param {FormField} field
 * @param {import("../lib/messages.js").Data | undefined} value
 */
function controlFor({ kind }, value) {
  if (value && typeof value === "object") return ["list", "effect"].includes(kind) ? CONTROLS[kind] : Data;
  return kind === "line" && value?.includes("\n") ? CardText : CONTROLS[kind];
}

/** @param {{ problems: Problem[] }} props */
function Problems({ problems }) {
  return problems.map(
    ({ key, severity, brief, hint }) =>
      html`<p key=${key} class="note ${severity}" dir="auto">${brief}<span>${hint}</span></p>`,
  );
}

/** @param {{ card: Card, field: FormField, problems: Problem[], [other: string]: any }} props */
function CardField({ card, field, problems, ...rest }) {
  const { name, label, kind } = field;
  const saved = card.values[name];
  const [from, locked] = [card.inherited[name], card.locked[name] ?? card.readOnly];
  const reset = () =>
    attempt("set-values", { edits: [{ key: card.key, field: field.key ?? name, value: null, was: saved }] });
  const canReset = field.inherits && saved !== undefined && !locked;
  const aside = from
    ? html`<small class="origin">${from}</small>`
    : canReset && html`<button type="button" class="link" onClick=${reset}>use the default</button>`;
  const own = problems.filter((problem) => problem.field === name);
  const isUnknownIcon = own.length > 0 && !String(saved).includes(".");
  const extras =
    kind === "picture"
      ? { words: !saved ? card.title : isUnknownIcon ? saved : "", upload: { key: card.key, field: name } }
      : {};
  return html`
    <${Field} target=${cardTarget(card, field)} label=${field.required ? `${label} *` : label} field=${field} control=${controlFor(field, saved)}
      saved=${saved} isKnown=${!card.provisional} inherited=${Boolean(from)}
      disabled=${Boolean(locked)} wide=${!NARROW.includes(kind) && !field.short} aside=${aside} ...${extras} ...${rest}>
      <${Problems} problems=${own} />
    <//>`;
}

/**
 * A control is chosen by what the cards hold, and must not change under the user's hands.
 * @param {Card} card
 * @param {HTMLElement | null} form
 */
function useSteadyFields(card, form) {
  const shown = useRef({ card: 0, fields: /** @type {FieldState[]} */ ([]) });
  const isTyping = shown.current.card === card.key && form?.contains(document.activeElement);
  const fields = fieldsOf(card.type).map((field) => {
    const before = isTyping && shown.current.fields.find(({ key }) => key === field.key);
    return before ? { ...field, kind: before.kind, short: before.short } : field;
  });
  shown.current = { card: card.key, fields };
  return fields;
}

/** @param {HTMLElement} form */
function focusWanted(form) {
  const { wanted } = app;
  app.wanted = null;
  const input = wanted && form.querySelector(`[data-field="${CSS.escape(wanted.field)}"] [id^=input-]:not(:disabled)`);
  if (input instanceof HTMLElement) input.focus();
  if (input instanceof HTMLInputElement && input.type === "text")
    input.setSelectionRange(wanted?.selected ? 0 : input.value.length, input.value.length);
  else if (input instanceof HTMLTextAreaElement && wanted?.selected) input.select();
}

/** @param {{ card: Card }} props */
export function CardForm({ card }) {
  const { deck } = app;
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (form.current && focusWanted(form.current)));
  const fields = useSteadyFields(card, form.current);
  const problems = deck.problems.filter((problem) => problem.card === card.key);
  /** @type {(name: string, label: string, kind: FieldState["kind"], more: object) => unknown} */
  const setting = (name, label, kind, more) => html`
    <${CardField} card=${card} field=${{ name, label, kind, short: kind !== "data", min: 0 }} problems=${problems} ...${more} />`;
  const onAddField = () => addField(card.type).then((added) => added && openCard(card.key, added.name));
  const placed = [...fields.map(({ name }) => name), "copies", "type", "pile", "template", "back", "id", "for"];
  return html`
    <div class="form card-form" ref=${form} key=${card.key}>
      ${card.readOnly && html`<div class="wide"><${ReadOnly} card=${card} /></div>`}
      ${card.series && html`<p class="note faint wide">This card is one of a series. A change here changes them all.</p>`}
      <div class="wide stack"><${Problems} problems=${problems.filter(({ field }) => !placed.includes(field ?? ""))} /></div>
      ${fields.map((field) => html`<${CardField} key=${field.key} card=${card} field=${field} problems=${problems} />`)}
      ${card.values.for && setting("for", "Series", "data", { open: true })}
      <div class="wide"><button type="button" class="quiet" onClick=${onAddField}><${Glyph} name="add" />Add a field</button></div>
      <h3 class="wide">In the deck</h3>
      ${setting("copies", "Copies", "number", { placeholder: String(card.copies) })}
      ${setting("type", "Type", "choice", { options: deck.types.map(({ name }) => name), blank: "" })}
      ${setting("pile", "Pile", "line", { whole: true, placeholder: card.pile, suggestions: deck.piles })}
      ${setting("id", "Id", "line", { whole: true, placeholder: card.id })}
      ${setting("template", "Template", "line", { whole: true, placeholder: card.template, suggestions: deck.templates })}
      ${setting("back", "Back", "line", { whole: true, placeholder: card.backName, suggestions: ["none", ...deck.templates] })}
    </div>`;
}

/** @param {{ card: Card }} props */
export function ReadOnly({ card }) {
  const { pageList = null } = card;
  return html`
    <div class=${pageList === null ? "note warning" : "note"}>
      <p>${card.readOnly}</p>
      ${pageList === null ? html`<${ListButtons} card=${card.key} />` : html`<button type="button" onClick=${() => showPages(pageList)}>Show the pages</button>`}
      ${card.convertible && html`<button type="button" onClick=${() => convert("make-csv", { key: card.key })}>Make a CSV of it</button>`}
    </div>`;
}
