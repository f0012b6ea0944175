// @ts-check
// The arithmetic of a grid of cards. Lengths are millimetres from the page's top left.

/** @typedef {import("../../../lib/messages.js").AxisView} Axis */
/** @typedef {import("../../../lib/messages.js").GridView} Grid */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ width: number, height: number }} Extent */

/**
 * What a drag takes along one axis: all of the grid, one of its ends, or the far edge of its first card.
 * @typedef {"whole" | "start" | "end" | "gap"} Hold
 */

export const SIDES = /** @type {const} */ (["across", "down"]);
export const LEAST_SIZE = 5;
export const MOST_CARDS = 30; // along one axis
const POKER = { width: 63.5, height: 88.9 };

/** @param {number} length */
export const rounded = (length) => Math.round(length * 1000) / 1000 + 0;

/** @param {Axis} axis */
const endOf = ({ cards, size, start, gap }) => start + cards * (size + gap) - gap;

/** @param {Axis} axis */
const gapsOf = ({ cards, gap, uneven }) => Array.from({ length: cards - 1 }, (_, at) => gap + (uneven[at] ?? 0));

/** @param {Axis} axis */
const startsOf = (axis) => gapsOf(axis).reduce((before, gap, at) => [...before, before[at] + axis.size + gap], [axis.start]);

/**
 * Fills a stretch with the axis's cards and gaps.
 * @param {Axis} axis
 * @param {number} start
 * @param {number} end
 * @returns {Axis}
 */
function between({ cards, gap, uneven }, start, end) {
  return { cards, gap, uneven, start, size: Math.max((end - start - (cards - 1) * gap) / cards, LEAST_SIZE) };
}

/**
 * @param {Axis} axis
 * @param {Hold} hold
 * @param {number} by
 * @returns {Axis}
 */
function draggedAxis(axis, hold, by) {
  const { cards, size, start, gap } = axis;
  if (hold === "whole") return { ...axis, start: start + by };
  if (hold === "start") return between(axis, start + Math.min(by, cards * (size - LEAST_SIZE)), endOf(axis));
  if (hold === "end") return between(axis, start, endOf(axis) + by);
  if (cards === 1) return axis;
  // Both ends stay, so what the cards lose the gaps gain.
  const growth = Math.min(Math.max(by, LEAST_SIZE - size), (Math.min(...gapsOf(axis)) * (cards - 1)) / cards);
  return { ...axis, size: size + growth, gap: gap - (growth * cards) / (cards - 1) };
}

/**
 * @param {Grid} grid
 * @param {[Hold, Hold]} holds across and down
 * @param {number} right
 * @param {number} down
 * @returns {Grid}
 */
export function dragged(grid, holds, right, down) {
  return { across: draggedAxis(grid.across, holds[0], right), down: draggedAxis(grid.down, holds[1], down) };
}

/**
 * Corrects a drag that ends within `reach` of a cut of one of the guesses, since no hand is as exact as those are.
 * @param {Axis} axis
 * @param {Hold} hold
 * @param {number} by
 * @param {Axis[]} guesses
 * @param {number} reach
 */
export function snapped(axis, hold, by, guesses, reach) {
  const held = hold === "end" ? endOf(axis) : axis.start + (hold === "gap" ? axis.size : 0);
  const cuts = guesses.flatMap((guess) => startsOf(guess).flatMap((start) => [start, start + guess.size]));
  const [nearest] = cuts.map((cut) => cut - held).sort((a, b) => Math.abs(a - by) - Math.abs(b - by));
  return Math.abs(nearest - by) <= reach ? nearest : by;
}

/**
 * Keeps a grid that is moved on its page, as far as it fits.
 * @param {Grid} grid
 * @param {Extent} page
 * @returns {Grid}
 */
export function onPage({ across, down }, { width, height }) {
  /** @type {(axis: Axis, length: number) => Axis} */
  const kept = (axis, length) => ({ ...axis, start: Math.max(Math.min(axis.start, axis.start + length - endOf(axis)), 0) });
  return { across: kept(across, width), down: kept(down, height) };
}

/**
 * Shrinks the cards of a grid that passes its page's edge.
 * @param {Grid} grid
 * @param {Extent} page
 * @returns {Grid}
 */
export function trimmed({ across, down }, { width, height }) {
  /** @type {(axis: Axis, length: number) => Axis} */
  const kept = (axis, length) => between(axis, Math.max(axis.start, 0), Math.min(endOf(axis), length));
  return { across: kept(across, width), down: kept(down, height) };
}

/**
 * Another number of cards. They keep their size if the page has room, and else share the stretch that they had.
 * @param {Axis} axis
 * @param {number} cards
 * @param {number} length the page's
 */
export function withCards(axis, cards, length) {
  const changed = { ...axis, cards, uneven: cards === axis.cards ? axis.uneven : [] };
  return endOf(changed) <= length ? changed : between(changed, axis.start, endOf(axis));
}

/**
 * As many poker cards as fit, in the middle of the page.
 * @param {Extent} page
 * @returns {Grid}
 */
export function firstGrid({ width, height }) {
  /** @type {(length: number, card: number) => Axis} */
  function along(length, card) {
    const size = Math.min(card, length);
    const cards = Math.min(Math.floor(length / size), MOST_CARDS);
    return { cards, size, start: (length - cards * size) / 2, gap: 0, uneven: [] };
  }
  return { across: along(width, POKER.width), down: along(height, POKER.height) };
}

/**
 * In reading order.
 * @param {Grid} grid
 * @returns {Box[]}
 */
export function cellsOf({ across, down }) {
  return startsOf(down).flatMap((y) => startsOf(across).map((x) => ({ x, y, width: across.size, height: down.size })));
}

/**
 * Where a page's cards are, since some may lie off the grid.
 * @param {import("../../../lib/messages.js").PageView} page
 * @returns {Box[]}
 */
export function boxesOf({ grid, cells }) {
  return (grid ? cellsOf(grid) : []).map((box, at) => ({ ...box, x: box.x + cells[at].shift[0], y: box.y + cells[at].shift[1] }));
}

/**
 * @param {Grid} grid
 * @returns {Box}
 */
export function outlineOf({ across, down }) {
  return { x: across.start, y: down.start, width: endOf(across) - across.start, height: endOf(down) - down.start };
}

/**
 * The grid as it lies on the other side of its sheet.
 * @param {Grid} grid
 * @param {Extent} page
 * @param {boolean} isLongEdge
 * @returns {Grid}
 */
export function turnedOver({ across, down }, { width, height }, isLongEdge) {
  /** @type {(axis: Axis, length: number) => Axis} */
  const mirrored = (axis, length) => ({ ...axis, start: length - endOf(axis), uneven: axis.uneven.toReversed() });
  return isLongEdge === width <= height ? { across: mirrored(across, width), down } : { across, down: mirrored(down, height) };
}

/**
 * Whether two grids differ in little but their places.
 * @param {Grid} one
 * @param {Grid} other
 */
export const isAlike = (one, other) => SIDES.every((side) => one[side].cards === other[side].cards && Math.abs(one[side].size - other[side].size) < 1.5);

/**
 * Gives another page's grid the change from `before` to `after`. It stays as far shifted as it was.
 * @param {Grid} own
 * @param {Grid} before
 * @param {Grid} after
 * @returns {Grid}
 */
export function following(own, before, after) {
  const [across, down] = SIDES.map((side) => ({ ...after[side], start: after[side].start + own[side].start - before[side].start }));
  return { across, down };
}

/**
 * The options that give this grid.
 * @param {Grid} grid
 */
export function optionsOf({ across, down }) {
  /** @param {Axis} axis */
  const gap = (axis) => (axis.uneven.length ? gapsOf(axis).map(rounded).join("/") : axis.cards > 1 ? rounded(axis.gap) : 0);
  return {
    cut: `${across.cards}x${down.cards}`,
    cut_size: `${rounded(across.size)}x${rounded(down.size)}mm`,
    cut_from: `${rounded(across.start)},${rounded(down.start)}`,
    cut_gap: `${gap(across)},${gap(down)}`,
  };
}

/** @param {Grid} grid */
export const textOf = (grid) => Object.values(optionsOf(grid)).join(" ");
