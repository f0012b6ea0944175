// @ts-check
// Which layers a click or a marquee means.

import { boundsOfAll, distanceTo } from "./geometry.js";
import { ancestorsOf, childrenOf, design, isLocked, layerById, selectedLayers } from "./session.js";

/** @typedef {import("./session.js").Layer} Layer */
/** @typedef {import("./session.js").Point} Point */
/** @typedef {[id: string, path: string, filled: boolean, lineWidth: number]} Target */

const REACH = 0.7; // mm: how near a line a click must land
const MOST_OF_CARD = 0.7;
const ALL_OF_CARD = 0.9;
const OPEN_KINDS = ["text", "line", "path", "polygon"]; // their box may be the whole card, however little they paint
const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {WeakMap<Target, Path2D>} */
const paths = new WeakMap();

/**
 * @param {Target} target
 * @param {Point} point
 */
function isHit(target, point) {
  const [id, data, filled, width] = target;
  const path = paths.get(target) ?? new Path2D(data);
  paths.set(target, path);
  context.lineWidth = Math.max(width, 2 * REACH);
  const isOn =
    (filled && context.isPointInPath(path, point.x, point.y)) ||
    (width && context.isPointInStroke(path, point.x, point.y));
  const showsThrough = (/** @type {Layer} */ outer) =>
    !outer.clips || outer.boxes.some((box) => !distanceTo(box, point));
  return isOn && ancestorsOf(id).every(showsThrough) && !isLocked(layerById(id));
}

/**
 * Whether a click takes it as one thing. One that holds most of the card would stand in the way of all that is in it.
 * @param {Layer} layer
 */
function isWhole({ kind, values, inherited, boxes: [box] }) {
  const [width, height] = design.tree.size;
  if (kind === "group" && !inherited) return true;
  return (inherited || kind === "use" || values.name) && box && box.width * box.height < MOST_OF_CARD * width * height;
}

/** @param {Layer} layer */
export function coversCard({ kind, boxes: [box] }) {
  const [width, height] = design.tree.size;
  return !OPEN_KINDS.includes(kind) && box?.width >= ALL_OF_CARD * width && box.height >= ALL_OF_CARD * height;
}

/**
 * What successive clicks on a point select: the outermost part first, and last the topmost layer that paints it.
 * @param {Point} point
 * @returns {Layer[]}
 */
export function layersAt(point) {
  const [id = ""] = design.tree.targets.findLast((/** @type {Target} */ target) => isHit(target, point)) ?? [];
  return id ? [...ancestorsOf(id).filter((outer) => outer.id && isWhole(outer)), layerById(id)] : [];
}

/**
 * Within a part that has been entered, a click stays at that depth.
 * @param {Layer[]} layers from layersAt
 * @param {boolean} innermost
 * @returns {Layer | undefined}
 */
export function pick(layers, innermost) {
  const entered = selectedLayers().flatMap(({ id }) => ancestorsOf(id));
  return (!innermost && layers.find((layer) => !entered.includes(layer))) || layers.at(-1);
}

/**
 * The outermost layers that lie wholly within some bounds.
 * @param {import("./alignment.js").Bounds} bounds
 * @returns {Layer[]}
 */
export function layersWithin(bounds, holder = "") {
  return childrenOf(holder).flatMap((layer) => {
    if (!layer.boxes.length || isLocked(layer)) return [];
    const own = boundsOfAll(layer.boxes);
    const isInside = ["x", "y"].every((axis) => own[axis][0] >= bounds[axis][0] && own[axis][1] <= bounds[axis][1]);
    return isInside ? [layer] : layersWithin(bounds, layer.id);
  });
}
