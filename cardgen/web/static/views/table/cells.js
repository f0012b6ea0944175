// The table's columns, and reading and saving its cells.

import { act, attempt } from "../../lib/actions.js";
import { unsavedCells as unsaved } from "../../lib/drafts.js";
import { html } from "../../lib/html.js";
import { app, toast, update } from "../../lib/store.js";
import { asCell, fromCell } from "../../lib/values.js";
import { counted } from "../../lib/words.js";

const WIDTHS = { text: 300, number: 84, boolean: 84, line: 170, list: 200, effect: 200 };
const own = (name, label, kind) => ({ name, label, kind, own: true });

export function columnsFor(type) {
  const { types, piles } = app.deck;
  const fields = types.filter(({ name }) => !type || name === type).flatMap((each) => each.fields);
  const shown = fields.filter(({ used, name }, at) => (used || ["title", "text"].includes(name)) && at === fields.findIndex((other) => other.name === name && other.used === used));
  const [title, ...others] = new Map(shown.map((field) => [field.name, field])).values();
  const columns = [title, own("type", "Type", "choice"), own("copies", "Copies", "number"), ...(piles.length > 1 ? [own("pile", "Pile", "choice")] : []), ...others];
  return columns.filter(Boolean).map((column) => ({ ...column, width: column.short ? 96 : (WIDTHS[column.kind] ?? 124) }));
}

// A field may hold one kind of thing in one type, and another in the next.
export const fieldOf = (card, column) => app.deck.types.find(({ name }) => name === card.type)?.fields.find(({ name }) => name === column.name) ?? column;

const idOf = (card, column) => `${card.key}/${column.name}`;

export const unsavedIn = (card, column) => unsaved.get(idOf(card, column));

export function textOf(card, column) {
  return unsavedIn(card, column)?.text ?? asCell(card.values[column.name] ?? (column.own ? String(card[column.name]) : ""));
}

export const isInherited = (card, column) => Boolean(card.inherited[column.name]) || (column.own && !Object.hasOwn(card.values, column.name));

// `cells` is a list of {card, column, text}. `added` are rows of {column, text} for new cards, made in the same step.
export async function saveCells(cells, added = [], like = null) {
  const changed = cells.filter(({ card, column, text }) => text !== textOf(card, column) || unsavedIn(card, column)?.refusal);
  const edits = changed.map((cell) => {
    const { card, column, text } = cell;
    const before = unsavedIn(card, column);
    cell.value = fromCell(text, fieldOf(card, column));
    cell.was ??= before && !before.refusal ? before.value : (card.values[column.name] ?? "");
    unsaved.set(idOf(card, column), cell);
    return { key: card.key, field: column.name, value: cell.value, was: cell.was };
  });
  const merge = `${performance.timeOrigin}-${performance.now()}`;
  try {
    const { revision } = edits.length ? await act("set-values", { edits }, merge) : {};
    for (const cell of changed) cell.revision = revision;
  } catch (refusal) {
    for (const cell of changed) cell.refusal = refusal;
    return update();
  }
  const cards = added.map((row) => Object.fromEntries(row.filter(({ text }) => text).map(({ column, text }) => [column.name, fromCell(text, column)])));
  if (cards.length && (await attempt("add-cards", { like: like?.key, type: like?.type ?? app.settings.type, cards }, merge))) toast(`Added ${counted(cards.length, "card")}`);
  return update();
}

// Offers to try the failed cells again.
export function Unsaved() {
  const failed = [...unsaved.values()].filter(({ refusal }) => refusal);
  if (!failed.length) return null;
  const conflict = failed[0].refusal.details?.code === "conflict";
  const current = (cell) => ({ column: cell.column, text: cell.text, card: app.deck.cards.find(({ key }) => key === cell.card.key) ?? cell.card });
  function discard() {
    for (const { card, column } of failed) unsaved.delete(idOf(card, column));
    update();
  }
  return html`
    <div class="note error" role="alert">
      <p>${counted(failed.length, "cell")} not saved: ${failed[0].refusal.message}</p>
      <button onClick=${() => saveCells(failed.map(current))}>${conflict ? "Save mine" : "Try again"}</button>
      <button onClick=${discard}>${conflict ? "Take theirs" : "Discard"}</button>
    </div>`;
}

export function forgetSaved() {
  for (const [id, cell] of unsaved) if (cell.revision <= app.deck.revision) unsaved.delete(id);
}
