// @ts-check
// Reading and saving the table's cells.

import { cardTarget, drafts, newCardsTarget, savedIn } from "../../lib/drafts.js";
import { seriesNote } from "../../lib/series.js";
import { fieldsOf, toast } from "../../lib/store.js";
import { asCell, fromCell } from "../../lib/values.js";
import { counted } from "../../lib/words.js";

/** @typedef {import("../../lib/store.js").Card} Card */
/** @typedef {import("./layout.js").Column} Column */
/** @typedef {{ card: Card, column: Column }} Cell */

/**
 * A field may hold one kind of thing in one type, and another in the next.
 * @param {Cell} cell
 */
export const fieldOf = ({ card, column }) => fieldsOf(card.type).find(({ key }) => key === column.key) ?? column;

/** @param {Cell} cell */
export const targetOf = ({ card, column }) => cardTarget(card, column);

/** @param {Cell} cell */
export const draftOf = (cell) => drafts.get(targetOf(cell).id);

/** @param {Cell} cell */
export function textOf(cell) {
  const { card, column } = cell;
  const usual = /** @type {Record<string, unknown>} */ ({ copies: card.copies, pile: card.pile })[
    column.own ? column.name : ""
  ];
  return asCell(draftOf(cell)?.value ?? card.values[column.name] ?? String(usual ?? ""));
}

/** @param {Cell} cell */
export const isInherited = ({ card, column }) =>
  Boolean(card.inherited[column.name] || (column.own && !Object.hasOwn(card.values, column.name)));

/** @param {Cell} cell */
export const whyLocked = ({ card, column }) => card.locked[column.name];

/** @param {Cell & { text: string }} cell */
export const changeOf = (cell) => ({
  target: targetOf(cell),
  value: fromCell(cell.text, fieldOf(cell)),
  saved: savedIn(cell.card, cell.column.name),
});

/** @param {Cell & { text: string }} cell */
function needsSaving(cell) {
  const state = draftOf(cell)?.state;
  return cell.text !== textOf(cell) || state === "failed" || state === "typing";
}

/** @param {Cell} cell */
const sharedPlace = ({ card, column }) => `${card.series}/${column.id}`;

/** @param {{ column: Column, text: string }[]} row */
function asCard(row) {
  const filled = row.filter(({ text }) => text);
  return Object.fromEntries(filled.map(({ column, text }) => [column.name, fromCell(text, column)]));
}

/**
 * Saves a block as one step. Cells that a formula or a series sets are passed over.
 * @param {(Cell & { text: string })[]} cells
 * @param {{ column: Column, text: string }[][]} added the rows of new cards, which follow the last cell's card
 */
export function saveCells(cells, added = []) {
  const differing = cells.filter(needsSaving);
  const inSeries = differing.filter((cell) => cell.card.series && !whyLocked(cell));
  // A cell that is to stay as it is goes along, or another of its series would overwrite it unnoticed.
  const reached = new Set(inSeries.map(sharedPlace));
  const changed = cells.filter((cell) => needsSaving(cell) || reached.has(sharedPlace(cell)));
  const locked = changed.filter(whyLocked);
  const notes = [
    locked.length && `Passed over ${counted(locked.length, "cell")}. ${whyLocked(locked[0])}`,
    inSeries.length && seriesNote(inSeries[0].card),
  ].filter(Boolean);
  if (notes.length) toast(notes.join(" "));
  /** @type {Parameters<typeof drafts.changeAll>[0]} */
  const changes = changed.filter((cell) => !whyLocked(cell)).map(changeOf);
  const cards = added.map(asCard).filter((card) => Object.keys(card).length);
  const last = cells.at(-1);
  if (cards.length && last) {
    changes.push({ target: newCardsTarget(cards.length, last.card.key), value: cards, saved: undefined });
  }
  drafts.changeAll(changes);
}
