// @ts-check
// What lies on the table, and the moves that change it. A table is never changed in place, so undo only keeps the old.

/**
 * @typedef {{ id: number, card: number, isUp: boolean }} Piece one copy of the card with that key
 *
 * @typedef {object} Item
 * @property {number} id
 * @property {"stack" | "counter" | "die" | "marker"} kind
 * @property {number} x of its centre, in millimetres
 * @property {number} y
 * @property {number} z greater lies higher
 * @property {number} angle in degrees
 * @property {number} width
 * @property {number} height
 * @property {Piece[]} pieces a stack's, with the top one last
 * @property {"pile" | "discards" | ""} role a stack that has one keeps its place when it is empty
 * @property {string} name of its pile, or of a counter
 * @property {number} value of a counter or a die; a marker's colour
 * @property {number} sides of a die
 * @property {boolean} isLocked
 *
 * @typedef {object} Table
 * @property {Item[]} items
 * @property {Piece[][]} hands by seat
 * @property {number[][]} had the keys of the cards that each seat has held in this game
 * @property {number} seat whose hand shows, from 0
 * @property {number} next the next id, and the next height
 * @property {number} started the time of the first move, or 0
 */

/** @type {Omit<Item, "id" | "z">} */
export const PLAIN_ITEM = {
  kind: "stack",
  x: 0,
  y: 0,
  angle: 0,
  width: 16,
  height: 16,
  pieces: [],
  role: "",
  name: "",
  value: 0,
  sides: 0,
  isLocked: false,
};

/** @type {<T>(list: T[]) => T[]} */
export function shuffled(list) {
  const order = [...list];
  for (let last = order.length - 1; last > 0; last -= 1) {
    const other = Math.floor(Math.random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** @type {(table: Table, id: number) => Item | undefined} */
export const itemById = (table, id) => table.items.find((item) => item.id === id);

/** @type {(table: Table) => Piece[]} */
export const allPieces = (table) => [...table.items.flatMap((item) => item.pieces), ...table.hands.flat()];

/** @type {(table: Table, id: number, change: Partial<Item>) => Table} */
export const changed = (table, id, change) => ({
  ...table,
  items: table.items.map((item) => (item.id === id ? { ...item, ...change } : item)),
});

/** @type {(table: Table, item: Partial<Item>) => Table} the new item's id is the old table's `next` */
export const added = (table, item) => ({
  ...table,
  items: [...table.items, { ...PLAIN_ITEM, ...item, id: table.next, z: table.next }],
  next: table.next + 1,
});

/** @type {(table: Table, id: number) => Table} */
export const removed = (table, id) => ({ ...table, items: table.items.filter((item) => item.id !== id) });

/** @type {(table: Table, pieces: Piece[]) => Table} takes them from wherever they are */
export function without(table, pieces) {
  const ids = new Set(pieces.map(({ id }) => id));
  const left = (/** @type {Piece[]} */ some) =>
    some.some(({ id }) => ids.has(id)) ? some.filter(({ id }) => !ids.has(id)) : some;
  const items = table.items.map((item) => {
    const kept = left(item.pieces);
    return kept === item.pieces ? item : { ...item, pieces: kept };
  });
  return {
    ...table,
    items: items.filter((item) => item.kind !== "stack" || item.role || item.pieces.length),
    hands: table.hands.map(left),
  };
}

/** @type {(pieces: Piece[], isUp: boolean) => Piece[]} */
export const facing = (pieces, isUp) => pieces.map((piece) => ({ ...piece, isUp }));

/** @type {(table: Table, pieces: Piece[], seat: number, at?: number) => Table} */
export function toHand(table, pieces, seat, at = Infinity) {
  const rest = without(table, pieces);
  const hand = rest.hands[seat];
  const taken = facing(pieces, true);
  const had = [...new Set([...table.had[seat], ...pieces.map(({ card }) => card)])];
  return {
    ...rest,
    hands: rest.hands.map((each, index) =>
      index === seat ? [...hand.slice(0, at), ...taken, ...hand.slice(at)] : each,
    ),
    had: table.had.map((each, index) => (index === seat ? had : each)),
  };
}

/** @type {(table: Table, pieces: Piece[], id: number, options?: { isUnder?: boolean }) => Table} */
export function toStack(table, pieces, id, { isUnder = false } = {}) {
  const rest = without(table, pieces);
  const stack = itemById(rest, id);
  if (!stack) return table;
  const laid = stack.role ? facing(pieces, stack.role === "discards") : pieces;
  return changed(rest, id, { pieces: isUnder ? [...laid, ...stack.pieces] : [...stack.pieces, ...laid] });
}

/** @type {(table: Table, pieces: Piece[], place: Partial<Item>) => Table} they make a new stack */
export const toTable = (table, pieces, place) => added(without(table, pieces), { ...place, pieces });

/** @type {(table: Table, id: number, count: number) => Table} one by one, starting with the first seat */
export function dealt(table, id, count) {
  const seats = table.hands.length;
  const fromTop = [...(itemById(table, id)?.pieces ?? [])].reverse().slice(0, count * seats);
  const share = (/** @type {number} */ seat) => fromTop.filter((_, index) => index % seats === seat);
  return table.hands.reduce((now, _, seat) => toHand(now, share(seat), seat), table);
}

/** @type {(item: Item) => [number, number]} its width and height as it lies */
export const extent = ({ width, height, angle }) => (angle % 180 === 90 ? [height, width] : [width, height]);

/** @type {(item: Item, point: { x: number, y: number }) => boolean} */
export function covers(item, { x, y }) {
  const [width, height] = extent(item);
  return Math.abs(x - item.x) <= width / 2 && Math.abs(y - item.y) <= height / 2;
}

/** @type {(table: Table, item: Item) => Item[]} the smaller things that lie on it, and so move with it */
export function lyingOn(table, item) {
  const isSmaller = (/** @type {Item} */ other) => other.width * other.height < (item.width * item.height) / 2;
  const found = table.items.filter((other) => other.z > item.z && isSmaller(other) && covers(item, other));
  return found.sort((a, b) => a.z - b.z);
}

/**
 * Moves an item by so much and turns it, with whatever lies on it. All of that comes to the top.
 * @type {(table: Table, item: Item, by: { x?: number, y?: number, angle?: number }) => Table}
 */
export function moved(table, item, { x = 0, y = 0, angle = 0 }) {
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((angle * Math.PI) / 180));
  const group = [item, ...lyingOn(table, item)];
  const placed = new Map(
    group.map((each, index) => {
      const [across, down] = [each.x - item.x, each.y - item.y];
      const now = {
        ...each,
        x: item.x + x + across * cosine - down * sine,
        y: item.y + y + across * sine + down * cosine,
        angle: each.kind === "stack" ? (each.angle + angle + 360) % 360 : 0,
        z: table.next + index,
      };
      return [each.id, now];
    }),
  );
  return { ...table, items: table.items.map((each) => placed.get(each.id) ?? each), next: table.next + group.length };
}

/** @type {(a: { width: number, height: number }, b: { width: number, height: number }) => boolean} */
export const isSameSize = (a, b) => Math.abs(a.width - b.width) < 1 && Math.abs(a.height - b.height) < 1;

/** @type {(table: Table, like: { width: number, height: number }, name: string, role: Item["role"]) => Item | undefined} */
export const stackOfPile = (table, like, name, role) =>
  table.items.find((item) => item.role === role && item.name === name && isSameSize(item, like));

/** @type {(table: Table, count: number) => Table} a seat that is taken away leaves its hand to the last that stays */
export function withSeats(table, count) {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const hands = seats.map((seat) => (seat === count - 1 ? table.hands.slice(seat).flat() : (table.hands[seat] ?? [])));
  return { ...table, hands, had: seats.map((seat) => table.had[seat] ?? []), seat: Math.min(table.seat, count - 1) };
}
