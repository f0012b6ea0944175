// @ts-check
// What a press on the card becomes. Each gesture says what to show while the pointer moves, and what its release does.

import { moveBy, movable } from "./commands.js";
import { boundsOfAll, distanceTo, moved, resized, snapLines, stepIn, turnedBy } from "./geometry.js";
import { coversCard, layersAt, layersWithin, pick } from "./picking.js";
import {
  boxesOf,
  design,
  drag,
  isWithin,
  PARTS,
  select,
  selected,
  selectedLayers,
  selectSeveral,
  toggleSelected,
} from "./session.js";

/** @typedef {import("./session.js").Point} Point */
/** @typedef {import("./session.js").Layer} Layer */
/** @typedef {{ by?: Map<string, object>, guides?: { x?: number, y?: number }, marquee?: import("./alignment.js").Bounds }} Shown */
/**
 * @typedef {object} Gesture
 * @property {(to: Point, event: PointerEvent) => Shown & { release?: () => unknown }} follow
 * @property {() => unknown} [click] for a release where it was pressed
 * @property {string[]} [ids] the layers that it drags
 */

export const HANDLES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
].map(([x, y]) => ({
  x,
  y,
  name: [["top", "", "bottom"][y + 1], ["left", "", "right"][x + 1]].filter(Boolean).join("-"),
}));

/** @param {Layer[]} layers */
const idsOf = (layers) => layers.map(({ id }) => id);

/** @type {(from: Point, reach: number, name: string) => Gesture} */
function reshaping(from, reach, name) {
  const layer = selected();
  const start = { from, box: boxesOf(layer)[0], lines: snapLines([layer]) };
  const handle = HANDLES.find((each) => each.name === name);
  return {
    ids: [layer.id],
    follow(to, { altKey, shiftKey }) {
      const given = { ...start, to, reach: altKey ? 0 : reach, constrained: shiftKey };
      /** @type {{ by: Record<string, number>, guides: object }} */
      const { by, guides } = handle
        ? resized({ ...given, handle, constrained: shiftKey !== layer.square })
        : turnedBy(given);
      return { by: new Map([[layer.id, by]]), guides, release: () => PARTS.some((part) => by[part]) && drag(by) };
    },
  };
}

/** @type {(from: Point, reach: number) => Gesture} */
function moving(from, reach) {
  /** @type {Layer[]} */
  const layers = movable();
  const start = { from, bounds: boundsOfAll(layers.flatMap(boxesOf)), lines: snapLines(layers) };
  return {
    ids: idsOf(layers),
    follow(to, { altKey, shiftKey }) {
      const { step, guides } = moved({ ...start, to, reach: altKey ? 0 : reach, constrained: shiftKey });
      const by = new Map(layers.map((layer) => [layer.id, stepIn(layer.boxes[0], step)]));
      return {
        by,
        guides,
        release: () =>
          (step.x || step.y) &&
          moveBy(
            layers,
            layers.map(() => step),
          ),
      };
    },
  };
}

/** @type {(from: Point, kept: Layer[]) => Gesture} */
function marquee(from, kept) {
  const span = (/** @type {number[]} */ ...ends) => [Math.min(...ends), Math.max(...ends)];
  return {
    follow(to) {
      const bounds = { x: span(from.x, to.x), y: span(from.y, to.y) };
      return { marquee: bounds, release: () => selectSeveral(idsOf([...kept, ...layersWithin(bounds)])) };
    },
  };
}

/**
 * @param {{ clientX: number, clientY: number }} last
 * @param {(x: number, y: number) => void} panBy
 * @returns {Gesture}
 */
export function panning(last, panBy) {
  return {
    follow(_, event) {
      panBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
      return {};
    },
  };
}

/**
 * @param {PointerEvent} event
 * @param {Point} from
 * @param {number} reach from how far an edge snaps, in mm
 * @returns {Gesture}
 */
export function gestureFor(event, from, reach) {
  const { handle } = /** @type {HTMLElement} */ (event.target).dataset;
  if (handle) return reshaping(from, reach, handle);
  const [layers, before] = [layersAt(from), selectedLayers()];
  const innermost = event.ctrlKey || event.metaKey;
  const picked = pick(layers, innermost);
  // A layer that was chosen from the list can be dragged from under others, unless it would then take every drag.
  function isGrabbed(/** @type {Layer} */ layer) {
    const isPointedAt = picked && isWithin(picked.id, layer.id);
    if (coversCard(layer)) return picked === layer || (isPointedAt && coversCard(picked));
    return design.selection.pointedAt ? isPointedAt : boxesOf(layer).some((box) => !distanceTo(box, from));
  }
  const keepsSelection = !innermost && movable().some(isGrabbed);
  if (event.shiftKey) {
    const gesture = keepsSelection ? moving(from, reach) : marquee(from, before);
    return { ...gesture, click: () => picked && toggleSelected(picked.id) };
  }
  // Such a layer leaves no bare card to start a marquee on, and is seldom meant to move.
  if (picked && !keepsSelection && !before.includes(picked) && coversCard(layers[layers.length - 1])) {
    return { ...marquee(from, []), click: () => select(picked.id, true) };
  }
  if (!keepsSelection) select(picked?.id ?? "", true);
  if (!picked && !keepsSelection) return marquee(from, []);
  const isSecondClick = picked && before.length === 1 && before[0] === picked;
  const clicked = (isSecondClick && layers[layers.indexOf(picked) + 1]) || picked;
  return { ...moving(from, reach), click: () => select(clicked?.id ?? "", true) };
}
