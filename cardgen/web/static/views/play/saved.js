// @ts-check
// A table as text. Cards are named by their ids, since their keys last only while the editor runs.

import { PLAIN_ITEM } from "./model.js";

/** @import { Card } from "./laying-out.js" */
/** @import { Item, Piece, Table } from "./model.js" */

const FORMAT = 1;
export const MOST_SEATS = 12;
export const MOST_PIECES = 10_000;
const FURTHEST = 100_000; // mm
const KINDS = ["stack", "counter", "die", "marker"];

/** @type {(table: Table, cards: Card[]) => string} */
export function toText({ items, hands, had, seat, started }, cards) {
  const places = new Map(cards.map(({ key }, index) => [key, index]));
  const saved = (/** @type {Piece[]} */ pieces) => pieces.map(({ card, isUp }) => [places.get(card), Number(isUp)]);
  const lowestFirst = [...items].sort((a, b) => a.z - b.z);
  return JSON.stringify({
    format: FORMAT,
    cards: cards.map(({ id }) => id),
    items: lowestFirst.map((item) => ({ ...item, id: undefined, z: undefined, pieces: saved(item.pieces) })),
    hands: hands.map(saved),
    had: had.map((keys) => keys.map((key) => places.get(key))),
    seat,
    started,
  });
}

/**
 * A card whose id has gone was probably given a new title, if a card with a new id stands in its place.
 * @type {(ids: string[], cards: Card[]) => (number | undefined)[]}
 */
function keysFor(ids, cards) {
  const [byId, known] = [new Map(cards.map(({ id, key }) => [id, key])), new Set(ids)];
  return ids.map((id, index) => byId.get(id) ?? (known.has(cards[index]?.id) ? undefined : cards[index]?.key));
}

/** @type {(saved: Record<string, unknown>) => Omit<Item, "id" | "z">} anything of the wrong kind gets its default */
function plainItem(saved) {
  const entries = Object.entries(PLAIN_ITEM).map(([name, usual]) => {
    const value = saved[name];
    const isSound = typeof value === typeof usual && !(typeof value === "number" && Math.abs(value) > FURTHEST);
    return [name, isSound ? value : usual];
  });
  return Object.fromEntries(entries);
}

/**
 * Gives null for a text that is no table: a set-up may come with a stranger's game.
 * @type {(text: string, cards: Card[]) => Table | null}
 */
export function fromText(text, cards) {
  try {
    const saved = JSON.parse(text);
    const [keys, seats] = [keysFor(saved.cards, cards), saved.hands.length];
    if (saved.format !== FORMAT || !seats || seats > MOST_SEATS || saved.items.length > MOST_PIECES) return null;
    let next = 1;
    /** @type {(pieces: [number, number][]) => Piece[]} */
    const read = (pieces) =>
      pieces.flatMap(([place, up]) => {
        const card = keys[place];
        return typeof card === "number" ? [{ id: next++, card, isUp: Boolean(up) }] : [];
      });
    /** @type {Item[]} */
    const items = saved.items.map((/** @type {any} */ item) => ({
      ...plainItem(item),
      pieces: item.kind === "stack" ? read(item.pieces) : [],
      id: next,
      z: next++,
    }));
    const hands = saved.hands.map(read);
    /** @type {(places?: number[]) => number[]} */
    const held = (places = []) => places.flatMap((place) => keys[place] ?? []);
    return {
      items: items.filter(
        ({ kind, role, pieces }) => KINDS.includes(kind) && (kind !== "stack" || role || pieces.length),
      ),
      hands,
      had: hands.map((/** @type {unknown} */ _, /** @type {number} */ seat) => held(saved.had[seat])),
      seat: saved.seat in hands ? Number(saved.seat) || 0 : 0,
      started: Number(saved.started) || 0,
      next,
    };
  } catch {
    return null;
  }
}
