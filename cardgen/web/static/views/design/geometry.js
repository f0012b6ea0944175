// Boxes on a card, in millimetres, and what a drag does to them.

import { ancestorsOf, design, isWithin } from "./session.js";

const SMALLEST = 0.5;
const TURN_STEP = 15;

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

/** @returns {import("./alignment.js").Bounds} */
export function boundsOfAll(boxes) {
  const all = boxes.map(boundsOf);
  const span = (axis) => [Math.min(...all.map((each) => each[axis][0])), Math.max(...all.map((each) => each[axis][1]))];
  return { x: span("x"), y: span("y") };
}

// A step across the card, as it is in a box's own frame, which its parents may have turned.
export const stepIn = (box, step) => between(inFrame(box, { x: 0, y: 0 }), inFrame(box, step));

// What layers snap to: the card's edges, middle and safe lines, and the edges and middles of other layers.
export function snapLines(moving) {
  const { size, safe, layers } = design.tree;
  const isNear = (other) => ancestorsOf(other.id).every((outer) => outer.kind !== "use" || isWithin(moving[0].id, outer.id));
  const staysPut = (other) => !moving.some(({ id }) => isWithin(other.id, id));
  const others = layers.filter((other) => other.boxes.length === 1 && staysPut(other) && isNear(other)).map((other) => boundsOf(other.boxes[0]));
  const lines = (axis, whole) => [whole / 2, 0, whole, safe, whole - safe, ...others.flatMap((each) => withMiddle(each[axis]))];
  return { x: lines("x", size[0]), y: lines("y", size[1]) };
}

const withMiddle = ([low, high]) => [low, high, (low + high) / 2];

function nearest(edges, lines, reach) {
  const pairs = lines.flatMap((line) => edges.map((edge) => ({ line, off: line - edge })));
  return pairs.reduce((best, pair) => (Math.abs(pair.off) < Math.abs(best?.off ?? reach) - 1e-6 ? pair : best), null);
}

// Gives {step, guides}: how far across the card the things within `bounds` go.
export function moved({ bounds, from, to, lines, reach, constrained }) {
  const wanted = between(from, to);
  const free = constrained ? [Math.abs(wanted.x) > Math.abs(wanted.y) ? "x" : "y"] : ["x", "y"];
  const [step, guides] = [{ x: 0, y: 0 }, {}];
  for (const axis of free) {
    step[axis] = tenths(wanted[axis]);
    const found = nearest(withMiddle(bounds[axis].map((edge) => edge + step[axis])), lines[axis], reach);
    if (found) [step[axis], guides[axis]] = [step[axis] + found.off, found.line];
  }
  return { step, guides };
}

// These take {box, from, to, lines, reach, constrained}, with points on the card, and give {by, guides}.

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
