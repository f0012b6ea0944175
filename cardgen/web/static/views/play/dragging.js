// @ts-check
// Dragging pieces among the table, the hand and the seats. Only a copy follows the pointer, so nothing is redrawn.

import { sizeOf } from "./laying-out.js";
import * as model from "./model.js";
import { cardOf, homeOf, nameOf } from "./moves.js";
import { game, move, select } from "./session.js";

/** @import { Point } from "./laying-out.js" */
/** @import { Item, Piece } from "./model.js" */
/** @typedef {{ pointAt: (event: PointerEvent) => Point, scale: () => number }} View scale is in pixels a millimetre */

const SLOP = 4; // pixels that a click may stray
const SNAP = 0.2; // of its width: a piece that is dropped so near another's centre is stacked on it

/**
 * Calls `onMove` once the pointer has really moved, and `onEnd` with where it was let go, or null if that was cancelled.
 * @type {(start: PointerEvent, onMove: (event: PointerEvent) => void, onEnd?: (event: PointerEvent | null) => void) => void}
 */
export function track(start, onMove, onEnd = () => {}) {
  const tracking = new AbortController();
  const options = { signal: tracking.signal, capture: true };
  let hasMoved = false;
  /** @param {PointerEvent | null} event */
  function end(event) {
    tracking.abort();
    if (hasMoved) onEnd(event);
  }
  /** @param {PointerEvent} event */
  function follow(event) {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP;
    if (hasMoved) onMove(event);
  }
  /** @param {KeyboardEvent} event any other key would act on a piece that is in mid-air */
  function onKey(event) {
    event.stopPropagation();
    if (event.key === "Escape") end(null);
  }
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", () => end(null), options);
  addEventListener("keydown", onKey, options);
}

/** @type {(element: Element, item: Pick<Item, "width" | "height" | "angle">, scale: number) => HTMLElement} */
function ghostOf(element, { width, height, angle }, scale) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  Object.assign(ghost.style, { width: `${width * scale}px`, height: `${height * scale}px`, rotate: `${angle}deg` });
  ghost.style.setProperty("--mm", `${scale}px`);
  ghost.append(/** @type {Element} */ (element.querySelector(".top")).cloneNode(true));
  return document.body.appendChild(ghost);
}

/**
 * @param {PointerEvent} start
 * @param {Item} item
 * @param {View} view
 */
export function dragItem(start, item, view) {
  const target = /** @type {Element} */ (start.target);
  const element = /** @type {Element} */ (target.closest(".item"));
  const isWhole = start.shiftKey || Boolean(target.closest(".size")) || item.pieces.length < (item.role ? 1 : 2);
  const pieces = isWhole ? item.pieces : item.pieces.slice(-1);
  const from = view.pointAt(start);
  const offset = { x: item.x - from.x, y: item.y - from.y };
  drag(start, element, item, offset, view, (event, centre) => {
    const movesStack = isWhole && (item.role || !pieces.length);
    if (!movesStack && dropped(event, pieces, { ...item, ...centre })) return;
    if (!isOverTable(event)) return;
    if (isWhole) move(model.moved(game.table, item, { x: centre.x - item.x, y: centre.y - item.y }), "Moved");
    else layAt(pieces[0], { ...centre, angle: item.angle });
  });
}

/**
 * With Shift it is played face down.
 * @param {PointerEvent} start
 * @param {Piece} piece
 * @param {View} view
 */
export function dragFromHand(start, piece, view) {
  const size = sizeOf(cardOf(piece));
  const element = /** @type {Element} */ (start.currentTarget);
  select(piece.id);
  drag(start, element, { ...size, angle: 0 }, { x: 0, y: 0 }, view, (event, centre) => {
    const played = { ...piece, isUp: !event.shiftKey };
    if (!dropped(event, [played], { ...size, ...centre, id: 0 }) && isOverTable(event)) layAt(played, centre);
  });
}

/**
 * @param {PointerEvent} start
 * @param {Element} element
 * @param {Pick<Item, "width" | "height" | "angle">} shape
 * @param {Point} offset from the pointer to its centre, in millimetres
 * @param {View} view
 * @param {(event: PointerEvent, centre: Point) => void} onDrop
 */
function drag(start, element, shape, offset, view, onDrop) {
  /** @type {HTMLElement | undefined} */
  let ghost;
  /** @param {PointerEvent} event */
  function onMove({ clientX, clientY }) {
    const scale = view.scale();
    ghost ??= ghostOf(element, shape, scale);
    element.toggleAttribute("data-lifted", true);
    const [left, top] = [offset.x - shape.width / 2, offset.y - shape.height / 2];
    ghost.style.translate = `${clientX + left * scale}px ${clientY + top * scale}px`;
  }
  track(start, onMove, (event) => {
    ghost?.remove();
    element.toggleAttribute("data-lifted", false);
    if (!event) return;
    const { x, y } = view.pointAt(event);
    onDrop(event, { x: x + offset.x, y: y + offset.y });
  });
}

/** @type {(event: PointerEvent, selector: string) => HTMLElement | null} */
const under = ({ clientX, clientY }, selector) =>
  document.elementFromPoint(clientX, clientY)?.closest(selector) ?? null;

/** @type {(event: PointerEvent) => boolean} */
const isOverTable = (event) => Boolean(under(event, "#surface"));

/** @type {(piece: Piece, place: Partial<Item>) => void} */
function layAt(piece, place) {
  const table = model.toTable(game.table, [piece], { ...sizeOf(cardOf(piece)), ...place });
  move(table, `Laid ${nameOf(piece)} on the table`, game.table.next);
}

/**
 * Gives whether the pieces went to a seat, the hand or a stack.
 * @type {(event: PointerEvent, pieces: Piece[], at: Pick<Item, "id" | "x" | "y" | "width" | "height">) => boolean}
 */
function dropped(event, pieces, at) {
  const { table } = game;
  const holder = under(event, "[data-seat]");
  if (holder) {
    const seat = Number(holder.dataset.seat);
    const over = table.hands[seat].findIndex(({ id }) => String(id) === under(event, "[data-piece]")?.dataset.piece);
    move(model.toHand(table, pieces, seat, over < 0 ? Infinity : over), `Into the hand of seat ${seat + 1}`);
    return true;
  }
  // Two pawns may share a space, and neither should then hide the other.
  const belongsOn = (/** @type {Item} */ stack) => homeOf(pieces[0], "pile") || stack.pieces[0]?.card === pieces[0].card;
  const takes = (/** @type {Item} */ stack) =>
    stack.kind === "stack" &&
    model.isSameSize(stack, at) &&
    (stack.role || stack.id === at.id || belongsOn(stack)) &&
    (stack.role ? model.covers(stack, at) : Math.hypot(stack.x - at.x, stack.y - at.y) < SNAP * at.width);
  const stacks = isOverTable(event) ? table.items.filter(takes).sort((a, b) => b.z - a.z) : [];
  const stack = stacks.find(({ id }) => id !== at.id);
  if (stack)
    move(model.toStack(table, pieces, stack.id), stack.role === "discards" ? "Discarded" : "Stacked", stack.id);
  // A card that is lifted off a stack and let go again stays on it.
  return Boolean(stack) || stacks.some((own) => own.role || own.pieces.length > pieces.length);
}
