// @ts-check
// Putting a deck on the table: at the start, from a kept set-up, and again after its cards have been edited.

import * as model from "./model.js";

/** @import { Item, Piece, Table } from "./model.js" */
/** @typedef {Pick<import("../../lib/store.js").Card, "key" | "id" | "pile" | "copies" | "size" | "front" | "back">} Card */
/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */

const GAP = 12; // mm
const ROW_GAP = 16; // which leaves room for a pile's name
const ROW_WIDTH = 460;
const SMALLEST_CARD = 40; // its shorter side
const LARGEST_CARD = 160; // its longer side; anything larger is a board

/** @type {(card: Card) => Size} */
export function sizeOf({ front, size }) {
  const { width, height } = front ?? size;
  return { width, height };
}

/** @type {(card: Card) => boolean} */
const isBoard = (card) => Math.max(...Object.values(sizeOf(card))) > LARGEST_CARD;

/** @type {(card: Card) => boolean} */
const isToken = (card) => Math.min(...Object.values(sizeOf(card))) < SMALLEST_CARD || !card.size.isRectangle;

/** @type {(card: Card) => boolean} a token is shuffled or sorted by how its back looks */
export const needsDrawing = (card) => !card.front && card.copies > 0 && isToken(card);

/** @type {(card: Card) => string} cards that have the same can be shuffled together */
export const groupOf = (card) => JSON.stringify([card.pile, ...Object.values(sizeOf(card)).map(Math.round)]);

/** @type {<T>(list: T[], keyOf: (entry: T) => unknown) => T[][]} */
function grouped(list, keyOf) {
  const groups = new Map();
  for (const entry of list) {
    const key = keyOf(entry);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(entry);
  }
  return [...groups.values()];
}

/**
 * Cards are shuffled, and so are small pieces that hide under one back. Other tokens are sorted, to be taken at will.
 * @type {(group: Card[]) => boolean}
 */
function isShuffled(group) {
  const [first] = group;
  if (isBoard(first) || (group.length === 1 && first.copies === 1)) return false;
  return !isToken(first) || (group.length > 1 && group.every(({ back }) => back && back.name === first.back?.name));
}

/** @type {(items: Item[]) => { left: number, top: number, right: number, bottom: number }} */
export function boundsOf(items) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const item of items.length ? items : [{ ...model.PLAIN_ITEM, id: 0, z: 0 }]) {
    const [width, height] = model.extent(item);
    bounds.left = Math.min(bounds.left, item.x - width / 2);
    bounds.right = Math.max(bounds.right, item.x + width / 2);
    bounds.top = Math.min(bounds.top, item.y - height / 2);
    bounds.bottom = Math.max(bounds.bottom, item.y + height / 2);
  }
  return bounds;
}

/**
 * Gives the nearest place to a point where something of this size lies on nothing.
 * @type {(table: Table, size: Size, near: Point) => Point}
 */
export function freePlace(table, { width, height }, near) {
  const isFree = (/** @type {Point} */ { x, y }) =>
    table.items.every((item) => {
      const [wide, high] = model.extent(item);
      return Math.abs(item.x - x) >= (wide + width) / 2 + 2 || Math.abs(item.y - y) >= (high + height) / 2 + 2;
    });
  for (let ring = 0; ; ring += 1) {
    const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => (index % 2 ? (index + 1) / 2 : -index / 2));
    const around = steps.flatMap((down) => steps.map((across) => ({ across, down })));
    const found = around
      .filter(({ across, down }) => Math.max(Math.abs(across), Math.abs(down)) === ring)
      .map(({ across, down }) => ({ x: near.x + across * (width + GAP / 2), y: near.y + down * (height + GAP) }))
      .find(isFree);
    if (found) return found;
  }
}

/** @type {(table: Table, cards: Card[], counts: (card: Card) => number) => [Table, Piece[]]} */
function withNewPieces(table, cards, counts) {
  const keys = cards.flatMap((card) => Array(counts(card)).fill(card.key));
  const pieces = keys.map((card, index) => ({ id: table.next + index, card, isUp: true }));
  return [{ ...table, next: table.next + pieces.length }, pieces];
}

/** @type {(table: Table, stacks: Partial<Item>[][], corner: Point) => Table} each run of stacks stays in one row */
function inRows(table, stacks, corner) {
  let [x, y, rowHeight] = [0, 0, 0];
  const items = [...table.items];
  let { next } = table;
  for (const run of stacks) {
    const { width = 0, height = 0 } = run[0];
    if (x && x + run.length * (width + GAP) > ROW_WIDTH) [x, y, rowHeight] = [0, y + rowHeight + ROW_GAP, 0];
    for (const stack of run) {
      const place = { x: corner.x + x + width / 2, y: corner.y + y + height / 2 };
      items.push({ ...model.PLAIN_ITEM, ...stack, ...place, id: next, z: next });
      [x, next] = [x + width + GAP / 2, next + 1];
    }
    [x, rowHeight] = [x + GAP / 2, Math.max(rowHeight, height)];
  }
  return { ...table, items, next };
}

/** @type {(cards: Card[], seats: number) => Table} */
export function freshTable(cards, seats) {
  const used = cards.filter(({ copies }) => copies);
  /** @type {Table} */
  const empty = model.withSeats({ items: [], hands: [], had: [], seat: 0, next: 1, started: 0 }, seats);
  const [table, pieces] = withNewPieces(empty, used, ({ copies }) => copies);
  const copies = new Map(grouped(pieces, ({ card }) => card).map((some) => [some[0].card, some]));
  const copiesOf = (/** @type {Card} */ card) => copies.get(card.key) ?? [];
  const groups = grouped(used, groupOf);

  const piles = groups.filter(isShuffled).map((group) => {
    const shared = { ...sizeOf(group[0]), name: group[0].pile };
    const hidden = model.facing(model.shuffled(group.flatMap(copiesOf)), false);
    return /** @type {Partial<Item>[]} */ ([
      { ...shared, role: "pile", pieces: hidden },
      { ...shared, role: "discards" },
    ]);
  });
  const sorted = groups.filter((group) => !isShuffled(group)).flat();
  const stackOf = (/** @type {Card} */ card) => [
    { ...sizeOf(card), pieces: copiesOf(card), isLocked: isBoard(card) && card.copies === 1 },
  ];
  const withBoards = inRows(table, sorted.filter(isBoard).map(stackOf), { x: 0, y: 0 });
  const left = withBoards.items.length ? boundsOf(withBoards.items).right + GAP : 0;
  const others = sorted.filter((card) => !isBoard(card)).map(stackOf);
  if (!left) return inRows(withBoards, [...piles, ...others], { x: 0, y: 0 });
  // Beside a board, each pile has a row to itself, so that the whole stays compact.
  const below = (/** @type {Table} */ now) => {
    const beside = now.items.slice(withBoards.items.length);
    return { x: left, y: beside.length ? boundsOf(beside).bottom + ROW_GAP : 0 };
  };
  const withPiles = piles.reduce((now, pile) => inRows(now, [pile], below(now)), withBoards);
  return inRows(withPiles, others, below(withPiles));
}

/**
 * A card that leaves the deck and comes back has a new key. Its pieces are found by the id that it had,
 * so they are where they lay if no move has been made since.
 * @type {(table: Table, cards: Card[], ids: Map<number, string>) => Table}
 */
export function rekeyed(table, cards, ids) {
  const present = new Set(cards.map(({ key }) => key));
  if (model.allPieces(table).every(({ card }) => present.has(card))) return table;
  const byId = new Map(cards.map(({ id, key }) => [id, key]));
  const keyNow = (/** @type {number} */ key) => (present.has(key) ? key : (byId.get(ids.get(key) ?? "") ?? key));
  const anew = (/** @type {Piece[]} */ pieces) => pieces.map((piece) => ({ ...piece, card: keyNow(piece.card) }));
  return {
    ...table,
    items: table.items.map((item) => ({ ...item, pieces: anew(item.pieces) })),
    hands: table.hands.map(anew),
    had: table.had.map((keys) => [...new Set(keys.map(keyNow))]),
  };
}

/**
 * Gives the table with just the copies that the deck now has. If it has those already, it is the same table.
 * @type {(table: Table, cards: Card[]) => Table}
 */
export function following(table, cards) {
  const byKey = new Map(cards.map((card) => [card.key, card]));
  const wanted = new Map(cards.map(({ key, copies }) => [key, copies]));
  // The copies in the piles come last, so that those are the ones to go.
  const inPiles = new Set(table.items.filter(({ role }) => role).flatMap(({ pieces }) => pieces));
  const spare = [...model.allPieces(table).filter((piece) => !inPiles.has(piece)), ...inPiles].filter(({ card }) => {
    wanted.set(card, (wanted.get(card) ?? 0) - 1);
    return (wanted.get(card) ?? 0) < 0;
  });
  let now = spare.length ? model.without(table, spare) : table;
  for (const item of now.items) {
    const top = byKey.get(item.pieces.at(-1)?.card ?? NaN);
    if (top?.front && !model.isSameSize(item, sizeOf(top))) now = resized(now, item, sizeOf(top));
  }
  for (const card of cards.filter(({ key }) => (wanted.get(key) ?? 0) > 0)) {
    now = putAway(...withNewPieces(now, [card], () => wanted.get(card.key) ?? 0), card);
  }
  return now;
}

/** @type {(table: Table, item: Item, size: Size) => Table} a pile and its discards stay of one size */
function resized(table, item, size) {
  const partner = item.role === "pile" && model.stackOfPile(table, item, item.name, "discards");
  return model.changed(partner ? model.changed(table, partner.id, size) : table, item.id, size);
}

/** @type {(table: Table, pieces: Piece[], card: Card) => Table} new copies go anywhere in their pile, or beside the rest */
function putAway(table, pieces, card) {
  const size = sizeOf(card);
  const pile = model.stackOfPile(table, size, card.pile, "pile");
  if (pile) {
    const mixed = [...pile.pieces];
    for (const piece of model.facing(pieces, false)) mixed.splice(Math.random() * (mixed.length + 1), 0, piece);
    return model.changed(table, pile.id, { pieces: mixed });
  }
  const supply = table.items.find(
    (item) => item.pieces.length > 1 && item.pieces.every((each) => each.card === card.key),
  );
  if (supply) return model.toStack(table, pieces, supply.id);
  const { right, top } = boundsOf(table.items);
  return model.added(table, { ...size, pieces, x: right + GAP + size.width / 2, y: top + size.height / 2 });
}

/**
 * Gives a set-up for another number of players. A new seat gets a hand like the first's, and a spare hand goes back.
 * @type {(table: Table, cards: Card[], seats: number) => Table}
 */
export function seatedFor(table, cards, seats) {
  const spare = table.hands.slice(seats).flat();
  let now = following(model.withSeats(model.without(table, spare), seats), cards);
  const firstHand = table.hands[0].flatMap((piece) => cards.find(({ key }) => key === piece.card) ?? []);
  for (let seat = table.hands.length; seat < seats; seat += 1) {
    for (const card of firstHand) {
      const pile = model.stackOfPile(now, sizeOf(card), card.pile, "pile");
      now = model.toHand(now, pile?.pieces.slice(-1) ?? [], seat);
    }
  }
  return now;
}

/**
 * Gives a set-up as a new game: whatever nobody can see, face down or in a hand, is dealt afresh.
 * @type {(table: Table, cards: Card[]) => Table}
 */
export function redealt(table, cards) {
  const groups = new Map(cards.map((card) => [card.key, groupOf(card)]));
  const faceDown = table.items.flatMap(({ pieces }) => pieces.filter(({ isUp }) => !isUp));
  const dealt = new Map(
    grouped([...faceDown, ...table.hands.flat()], ({ card }) => groups.get(card)).flatMap((pieces) => {
      const others = model.shuffled(pieces);
      return pieces.map((piece, index) => [piece, { ...piece, card: others[index].card }]);
    }),
  );
  const anew = (/** @type {Piece[]} */ pieces) => pieces.map((piece) => dealt.get(piece) ?? piece);
  const hands = table.hands.map(anew);
  return {
    ...table,
    items: table.items.map((item) => ({ ...item, pieces: anew(item.pieces) })),
    hands,
    had: hands.map((hand) => [...new Set(hand.map(({ card }) => card))]),
    seat: 0,
    started: 0,
  };
}
