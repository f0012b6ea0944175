// @ts-check
// What the commands do to the selection.

import { app, cardByKey, update } from "../../lib/store.js";
import { counted } from "../../lib/words.js";
import { freePlace, sizeOf } from "./laying-out.js";
import * as model from "./model.js";
import { game, move, select, selectedInHand, selectedItem, selectedPiece } from "./session.js";

/** @import { Item, Piece } from "./model.js" */
/** @import { Point } from "./laying-out.js" */

const QUARTER_TURN = 90;
const SMALL_TURN = 30; // which a hex and a square both come round by
const STEP = 4; // mm
const LONG_STEP = 24;
export const MARKER_COLOURS = 6;

/** @type {(piece: Piece) => import("../../lib/store.js").Card} the table only holds cards that the deck has */
export const cardOf = (piece) => /** @type {any} */ (cardByKey(piece.card));

/** @type {(piece: Piece) => string} it never gives a hidden card away */
export const nameOf = (piece) => (piece.isUp ? cardOf(piece).title : "a face-down card");

/** @type {(piece: Piece, role: Item["role"]) => Item | undefined} */
export const homeOf = (piece, role) => model.stackOfPile(game.table, sizeOf(cardOf(piece)), cardOf(piece).pile, role);

/** The selected pile, or else the one whose cards would cover the most room. */
export function drawPile() {
  const item = selectedItem();
  if (item?.role === "pile") return item;
  /** @param {Item} pile */
  function area(pile) {
    const own = app.deck.cards.filter((card) => card.pile === pile.name && model.isSameSize(sizeOf(card), pile));
    return own.reduce((sum, { copies }) => sum + copies, 0) * pile.width * pile.height;
  }
  const piles = game.table.items.filter(({ role }) => role === "pile");
  return piles.sort((a, b) => area(b) - area(a)).at(0);
}

/** @param {Piece | undefined} piece */
export function take(piece, seat = game.table.seat) {
  if (!piece) return;
  const what = seat === game.table.seat ? cardOf(piece).title : nameOf(piece);
  move(model.toHand(game.table, [piece], seat), `Seat ${seat + 1} takes ${what}`);
}

/** @param {number} count */
export function deal(count) {
  const pile = drawPile();
  if (!pile) return;
  const isShort = pile.pieces.length < count * game.table.hands.length;
  move(model.dealt(game.table, pile.id, count), isShort ? "Dealt all that there were" : `Dealt ${count} to each seat`);
}

/** @type {(piece: Piece, near: Point, isUp: boolean) => void} */
export function lay(piece, near, isUp) {
  const [laid, size] = [{ ...piece, isUp }, sizeOf(cardOf(piece))];
  const place = { ...size, ...freePlace(game.table, size, near) };
  move(model.toTable(game.table, [laid], place), `Laid ${nameOf(laid)} on the table`, game.table.next);
}

export function liftTop() {
  const [stack, piece] = [selectedItem(), selectedPiece()];
  if (stack && piece) lay(piece, stack, piece.isUp);
}

/** A pile shows its top card, since nobody means to turn a whole pile over. */
export function turnOver() {
  const stack = selectedItem();
  if (!stack?.pieces.length) return;
  const kept = stack.role ? stack.pieces.slice(0, -1) : [];
  const turned = stack.pieces.slice(kept.length).map((piece) => ({ ...piece, isUp: !piece.isUp }));
  const news = `Turned over ${turned.length > 1 ? "the stack" : nameOf({ ...turned[0], isUp: true })}`;
  move(model.changed(game.table, stack.id, { pieces: [...kept, ...turned.reverse()] }), news);
}

/** @param {KeyboardEvent} [event] */
export function rotate(event) {
  const item = selectedItem();
  if (item) move(model.moved(game.table, item, { angle: event?.shiftKey ? SMALL_TURN : QUARTER_TURN }), "Rotated");
}

/** @param {KeyboardEvent} [event] */
export function nudge(event) {
  const [item, step] = [selectedItem(), event?.shiftKey ? LONG_STEP : STEP];
  const by = { ArrowLeft: { x: -step }, ArrowRight: { x: step }, ArrowUp: { y: -step }, ArrowDown: { y: step } };
  if (item && event) move(model.moved(game.table, item, by[/** @type {keyof typeof by} */ (event.key)]), "Moved");
}

export function shuffle() {
  const stack = selectedItem();
  if (!stack) return;
  const pieces = model.shuffled(stack.role === "pile" ? model.facing(stack.pieces, false) : stack.pieces);
  move(model.changed(game.table, stack.id, { pieces }), `Shuffled ${counted(pieces.length, "card")}`);
}

/** Gives the selected pile and its discards, whichever of the two is selected. */
export function pileAndDiscards() {
  const item = selectedItem();
  const [pile, discards] = /** @type {const} */ (["pile", "discards"]).map(
    (role) => item?.role && model.stackOfPile(game.table, item, item.name, role),
  );
  return pile && discards && discards.pieces.length ? { pile, discards } : null;
}

export function reshuffle() {
  const both = pileAndDiscards();
  if (!both) return;
  const { pile, discards } = both;
  const pieces = model.facing(model.shuffled([...pile.pieces, ...discards.pieces]), false);
  const table = model.changed(model.without(game.table, discards.pieces), pile.id, { pieces });
  move(table, `Shuffled ${counted(discards.pieces.length, "discard")} back in`, pile.id);
}

/** @type {(role: Item["role"], options?: { isUnder?: boolean }) => void} from the hand, the next card is selected */
export function sendHome(role, options) {
  const piece = selectedPiece();
  const stack = piece && homeOf(piece, role);
  if (!piece || !stack) return;
  const hand = game.table.hands[game.table.seat];
  const neighbour = selectedInHand() && (hand[hand.indexOf(piece) + 1] ?? hand[hand.indexOf(piece) - 1]);
  const news = role === "discards" ? `Discarded ${cardOf(piece).title}` : `Put ${nameOf(piece)} back`;
  move(model.toStack(game.table, [piece], stack.id, options), news, neighbour?.id);
}

/** Gives the nearest stack of its size that the selected one touches. */
export function stackBeneath() {
  const item = selectedItem();
  if (!item?.pieces.length || item.role) return undefined;
  const distance = (/** @type {Item} */ other) => Math.hypot(other.x - item.x, other.y - item.y);
  const alike = game.table.items.filter(
    (other) => other !== item && other.kind === "stack" && model.isSameSize(other, item),
  );
  return alike
    .filter((other) => distance(other) < 1.25 * Math.max(item.width, item.height))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function stackUp() {
  const [item, beneath] = [selectedItem(), stackBeneath()];
  if (item && beneath) move(model.toStack(game.table, item.pieces, beneath.id), "Stacked", beneath.id);
}

export function peek() {
  const piece = selectedPiece();
  game.peeked = game.peeked || !piece ? 0 : piece.id;
  game.news = game.peeked && piece ? `It is ${cardOf(piece).title}` : "";
  update();
}

/** @param {number} seat */
export function steal(seat) {
  const [piece] = model.shuffled(game.table.hands[seat]);
  take(piece);
}

export function toggleLock() {
  const item = selectedItem();
  if (item)
    move(model.changed(game.table, item.id, { isLocked: !item.isLocked }), item.isLocked ? "Unlocked" : "Locked");
}

/** @param {number} by */
export function count(by) {
  const item = selectedItem();
  if (!item) return;
  const value = item.kind === "marker" ? (item.value + by + MARKER_COLOURS) % MARKER_COLOURS : item.value + by;
  move(
    model.changed(game.table, item.id, { value }),
    item.kind === "marker" ? "" : `${item.name || "Counter"}: ${value}`,
  );
}

/** @param {number} sides */
const thrown = (sides) => 1 + Math.floor(Math.random() * sides);

export function roll() {
  const item = selectedItem();
  if (!item) return;
  const value = thrown(item.sides);
  move(model.changed(game.table, item.id, { value }), `Rolled ${value}`);
}

/** @type {(item: Partial<Item>, near: Point) => void} */
export function add(item, near) {
  const whole = { ...model.PLAIN_ITEM, ...item, ...(item.sides && { value: thrown(item.sides) }) };
  const table = model.added(game.table, { ...whole, ...freePlace(game.table, whole, near) });
  move(table, `Added a ${whole.kind}`, game.table.next);
}

export function remove() {
  const item = selectedItem();
  if (item) move(model.removed(game.table, item.id), `Removed a ${item.kind}`, 0);
}

/** @param {number} by goes through the table's items, and then the hand */
export function selectNext(by) {
  const ids = [...game.table.items, ...game.table.hands[game.table.seat]].map(({ id }) => id);
  const at = ids.indexOf(game.selected);
  select(ids.at(at < 0 && by < 0 ? -1 : (at + by) % ids.length) ?? 0);
}
