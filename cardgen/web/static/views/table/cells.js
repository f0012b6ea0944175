// @ts-check
// Reading and saving the table's cells.

import { cardTarget, drafts, savedIn } from "../../lib/drafts.js";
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
  const usual = /** @type {Record<string, unknown>} */ ({ copies: card.copies, pile: card.pile })[column.own ? column.name : ""];
  return asCell(draftOf(cell)?.value ?? card.values[column.name] ?? String(usual ?? ""));
}

/** @param {Cell} cell */
export const isInherited = ({ card, column }) => Boolean(card.inherited[column.name] || (column.own && !Object.hasOwn(card.values, column.name)));

/** @param {Cell} cell */
export const whyLocked = ({ card, column }) => card.locked[column.name];

/** @param {Cell & { text: string }} cell */
export const changeOf = (cell) => ({ target: targetOf(cell), value: fromCell(cell.text, fieldOf(cell)), saved: savedIn(cell.card, cell.column.name) });

/**
 * Saves a block as one step. Cells that a formula or a series sets are passed over.
 * @param {(Cell & { text: string })[]} cells
 * @param {{ column: Column, text: string }[][]} added the rows of new cards, which go after the last of the cells' cards
 */
export function saveCells(cells, added = []) {
  const isNew = (/** @type {Cell & { text: string }} */ cell) => cell.text !== textOf(cell) || ["failed", "typing"].includes(draftOf(cell)?.state ?? "");
  const locked = cells.filter((cell) => whyLocked(cell) && isNew(cell));
  if (locked.length) toast(`${counted(locked.length, "cell")} left as ${locked.length > 1 ? "they are" : "it is"}. ${whyLocked(locked[0])}`);
  const free = cells.filter((cell) => !whyLocked(cell));
  const filled = added.map((row) => row.filter(({ text }) => text)).filter((row) => row.length);
  const cards = filled.map((row) => Object.fromEntries(row.map(({ column, text }) => [column.name, fromCell(text, column)])));
  // New cards need a cell to go with, though it may be as it was.
  const last = cells.at(-1);
  const anchor = free.at(-1) ?? (last && { card: last.card, column: { ...last.column, key: undefined, name: "type" }, text: last.card.type });
  const changed = free.filter((cell) => isNew(cell) && cell !== anchor);
  const hasAnchor = anchor && (cards.length || (free.length && isNew(anchor)));
  drafts.changeAll([...changed, ...(hasAnchor ? [anchor] : [])].map(changeOf), cards);
}
