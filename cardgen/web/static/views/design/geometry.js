// Boxes on a card, in millimetres: what lies under the pointer, and what a drag does to a box.

import { added, ancestorsOf, design, isWithin, layerById, parentId, siblingsOf } from "./session.js";

const REACH = 0.7; // how near a line a click must land
const SMALLEST = 0.5;
const LEAVING = 3;
const TURN_STEP = 15;
const context = document.createElement("canvas").getContext("2d");
const paths = new WeakMap();

const tenths = (number) => Math.round(number * 10) / 10;
const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
const through = (matrix, point) => matrix.transformPoint(point);
const inFrame = (box, point) => through(new DOMMatrix(box.frame).inverse(), point);
const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });
const turned = (point, degrees) => through(new DOMMatrix().rotate(degrees), point);

// From the box's centre, before it turns, to the card.
export function matrixOf(box) {
  const { x, y } = centreOf(box);
  return new DOMMatrix(box.frame).translate(x, y).rotate(box.turn);
}

export function boundsOf(box) {
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => through(matrixOf(box), { x: (x * box.width) / 2, y: (y * box.height) / 2 }));
  const span = (axis) => [Math.min(...corners.map((each) => each[axis])), Math.max(...corners.map((each) => each[axis]))];
  return { x: span("x"), y: span("y") };
}

export function distanceTo(box, point) {
  const { x, y } = through(matrixOf(box).inverse(), point);
  return Math.hypot(Math.max(Math.abs(x) - box.width / 2, 0), Math.max(Math.abs(y) - box.height / 2, 0));
}

function isHit(target, point) {
  const [id, data, filled, width] = target;
  if (!paths.has(target)) paths.set(target, new Path2D(data));
  context.lineWidth = Math.max(width, 2 * REACH);
  const on = (filled && context.isPointInPath(paths.get(target), point.x, point.y)) || (width && context.isPointInStroke(paths.get(target), point.x, point.y));
  return on && ancestorsOf(id).every((outer) => !outer.clips || outer.boxes.some((box) => !distanceTo(box, point)));
}

const fillsCard = ({ boxes: [box] }) => box.width >= design.tree.size[0] - 0.1 && box.height >= design.tree.size[1] - 0.1;

// The topmost layer that paints a point. A template within the card is one thing until it has been selected.
export function layerAt(point) {
  const [id = ""] = design.tree.targets.findLast((target) => isHit(target, point)) ?? [];
  return ancestorsOf(id).find((outer) => outer.kind === "use" && !fillsCard(outer) && !isWithin(design.selection.id, outer.id)) ?? layerById(id);
}

// What a layer snaps to: the card's edges, middle and safe lines, and the edges and middles of other layers.
export function snapLines(layer) {
  const { size, safe, layers } = design.tree;
  const isNear = (other) => ancestorsOf(other.id).every((outer) => outer.kind !== "use" || isWithin(layer.id, outer.id));
  const others = layers.filter((other) => other.boxes.length === 1 && !isWithin(other.id, layer.id) && isNear(other)).map((other) => boundsOf(other.boxes[0]));
  const lines = (axis, whole) => [whole / 2, 0, whole, safe, whole - safe, ...others.flatMap((each) => withMiddle(each[axis]))];
  return { x: lines("x", size[0]), y: lines("y", size[1]) };
}

const withMiddle = ([low, high]) => [low, high, (low + high) / 2];

function nearest(edges, lines, reach) {
  const pairs = lines.flatMap((line) => edges.map((edge) => ({ line, off: line - edge })));
  return pairs.reduce((best, pair) => (Math.abs(pair.off) < Math.abs(best?.off ?? reach) - 1e-6 ? pair : best), null);
}

// Each of these takes {box, from, to, lines, reach, constrained}, with points on the card, and gives {by, guides}.

export function moved({ box, from, to, lines, reach, constrained, locks }) {
  const step = between(inFrame(box, from), inFrame(box, to));
  const held = constrained ? (Math.abs(step.x) > Math.abs(step.y) ? "y" : "x") : "";
  const free = ["x", "y"].filter((axis) => !locks[axis] && axis !== held);
  const by = Object.fromEntries(free.map((axis) => [axis, tenths(step[axis])]));
  const guides = {};
  const bounds = boundsOf(added(box, by));
  for (const axis of new DOMMatrix(box.frame).isIdentity ? free : []) {
    const found = nearest(withMiddle(bounds[axis]), lines[axis], reach);
    if (found) [by[axis], guides[axis]] = [by[axis] + found.off, found.line];
  }
  return { by, guides };
}

// `handle` is -1, 0 or 1 along each axis. The opposite side stays where it is, even on a turned layer.
export function resized({ box, from, to, lines, reach, constrained, handle }) {
  const step = turned(between(inFrame(box, from), inFrame(box, to)), -box.turn);
  const isUpright = new DOMMatrix(box.frame).isIdentity && !box.turn;
  const keepsShape = constrained && handle.x && handle.y && box.width && box.height;
  const guides = {};
  const grown = (axis, extent) => {
    const edge = box[axis] + (handle[axis] > 0 ? box[extent] : 0) + tenths(step[axis]);
    const found = handle[axis] && isUpright && !keepsShape && nearest([edge], lines[axis], reach);
    if (found) guides[axis] = found.line;
    return Math.max(handle[axis] * (tenths(step[axis]) + (found ? found.off : 0)), Math.min(SMALLEST - box[extent], 0));
  };
  const width = grown("x", "width");
  const height = keepsShape ? (width * box.height) / box.width : grown("y", "height");
  return { by: growth(box, handle, width, height), guides };
}

export function growth(box, handle, width, height) {
  const shift = turned({ x: (handle.x * width) / 2, y: (handle.y * height) / 2 }, box.turn);
  return { x: shift.x - width / 2, y: shift.y - height / 2, width, height };
}

export function turnedBy({ box, from, to, reach, constrained }) {
  const angle = (point) => {
    const { x, y } = between(centreOf(box), inFrame(box, point));
    return (Math.atan2(y, x) * 180) / Math.PI;
  };
  const wanted = box.turn + angle(to) - angle(from);
  const step = Math.round(wanted / TURN_STEP) * TURN_STEP;
  const snaps = constrained || (reach && Math.abs(step - wanted) < 3);
  return { by: { turn: (snaps ? step : Math.round(wanted)) - box.turn }, guides: {} };
}

// In a row or a column: the neighbour whose place the layer would take, and the line that shows where it would go.
// Dragged out of a row that lies in a column, it takes that row along.
export function reordered(layer, point) {
  const parent = layerById(parentId(layer.id));
  if (parent.arrangedBy && parent.boxes.every((box) => distanceTo(box, point) > LEAVING)) return reordered(parent, point);
  const boxes = siblingsOf(layer).flatMap((each) => each.boxes.map((box) => ({ each, distance: distanceTo(box, point) })));
  const { each: other } = boxes.reduce((best, next) => (next.distance < best.distance ? next : best));
  if (other === layer) return {};
  const siblings = siblingsOf(layer);
  const isLater = siblings.indexOf(other) > siblings.indexOf(layer);
  const { x, y } = boundsOf(other.boxes.at(isLater ? -1 : 0));
  const across = boundsOf(parent.boxes[0]);
  const line = layer.arrangedBy === "column" ? `M${across.x[0]} ${y[Number(isLater)]}H${across.x[1]}` : `M${x[Number(isLater)]} ${y[0]}V${y[1]}`;
  return { id: layer.id, to: other, line };
}
