// The card, large, with the selected layer's outline and handles. A drag moves only the outline, and saves on release.

import { Face } from "../../controls/face.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { app } from "../../lib/store.js";
import { heldBy, onCanvasKey, reorder, replaceFormulas } from "./commands.js";
import { distanceTo, layerAt, matrixOf, moved, reordered, resized, snapLines, turnedBy } from "./geometry.js";
import { nameOf } from "./kinds.js";
import { added, design, drag, explain, isWithin, PARTS, select, selected, selectedBoxes } from "./session.js";

// In pixels.
const HANDLE = 9;
const SNAP = 5;
const SLIP = 4; // a click may move this far
const STALK = 22;

const HANDLES = [[0, -1], [1, 0], [0, 1], [-1, 0], [-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => ({
  x, y, edges: [["top", "", "bottom"][y + 1], ["left", "", "right"][x + 1]].filter(Boolean),
}));
const CURSORS = ["ew", "nwse", "ns", "nesw"];

function Outline({ box, kind, children }) {
  const { width, height } = box;
  const d = `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`;
  return html`<g class=${kind} transform=${matrixOf(box).toString()}><path class="under" d=${d} /><path d=${d} />${children}</g>`;
}

function Handles({ layer, box, pixel }) {
  const size = HANDLE * pixel;
  const fits = ({ x, y }) => (x && y ? Math.min(box.width, box.height) > size : (x ? box.width : box.height) > size && ((x ? box.height : box.width) > 2.5 * size || Math.min(box.width, box.height) <= size));
  const cursor = ({ x, y }) => `${CURSORS[Math.round(((Math.atan2(y, x) * 180) / Math.PI + box.turn + 720) / 45) % 4]}-resize`;
  const top = -box.height / 2;
  return html`
    ${!layer.locks.turn && html`<path d="M0 ${top}v${-STALK * pixel}" /><circle class="handle" data-handle="turn" cy=${top - STALK * pixel} r=${size * 0.6} />`}
    ${HANDLES.filter((handle) => fits(handle) && !handle.edges.some((edge) => layer.locks[edge])).map((handle) => html`
      <rect class="handle" data-handle=${handle.edges.join("-")} style=${{ cursor: cursor(handle) }} width=${size} height=${size} rx=${size / 5}
        x=${(handle.x * box.width - size) / 2} y=${(handle.y * box.height - size) / 2} />`)}`;
}

function follow(held, to, event, pixel) {
  const { layer, handle } = held;
  const given = { ...held, to, reach: event.altKey ? 0 : SNAP * pixel, constrained: event.shiftKey, locks: layer.locks };
  if (handle === "turn") return turnedBy(given);
  if (handle) return resized({ ...given, handle: HANDLES.find(({ edges }) => edges.join("-") === handle), constrained: event.shiftKey !== layer.square });
  const { by, guides } = moved(layer.arrangedBy ? { ...given, locks: {}, reach: 0 } : given);
  return layer.arrangedBy ? { by, guides, ...reordered(layer, to) } : { by, guides };
}

function finish({ layer, handle }, { by, id, to }) {
  if (layer.arrangedBy && !handle) return id ? (select(id, true), reorder(() => to)) : explain(layer.locks.x);
  if (PARTS.some((part) => by[part])) drag(layer.arrangedBy ? { ...by, x: 0, y: 0 } : by);
  return explain(handle ? "" : (layer.locks.x ?? layer.locks.y ?? ""));
}

function usePointer(svg, pixel) {
  const held = useRef(null);
  const [moving, setMoving] = useState(null);
  const [hovered, setHovered] = useState(null);
  const pointOf = ({ clientX: x, clientY: y }) => new DOMPoint(x, y).matrixTransform(svg.current.getScreenCTM().inverse());
  const stop = () => ((held.current = null), setMoving(null));
  const listeners = {
    onPointerDown(event) {
      if (event.button) return;
      document.activeElement.blur(); // which saves what is typed for the layer that was selected
      event.currentTarget.setPointerCapture(event.pointerId);
      const from = pointOf(event);
      const { handle } = event.target.dataset;
      const [hit, before] = [layerAt(from), selected()];
      // A group, or a layer that was chosen from the list, can be dragged from under others.
      const isOnIt = before.id && before.boxes.some((box) => !distanceTo(box, from));
      const stays = handle || (isOnIt && (isWithin(hit.id, before.id) || !design.selection.pointedAt));
      if (!stays) select(hit.id, true);
      const boxes = selectedBoxes();
      const box = handle ? boxes[0] : boxes.toSorted((one, other) => distanceTo(one, from) - distanceTo(other, from))[0];
      held.current = { layer: selected(), hit, handle, from, box, lines: box && snapLines(selected()) };
    },
    onPointerMove(event) {
      const [now, to] = [held.current, pointOf(event)];
      if (!now) return setHovered(event.target.dataset.handle ? null : layerAt(to).id);
      now.started ||= Boolean(now.box) && Math.hypot(to.x - now.from.x, to.y - now.from.y) > SLIP * pixel;
      return now.started && setMoving((now.result = follow(now, to, event, pixel)));
    },
    onPointerUp() {
      const now = held.current;
      stop();
      if (now?.started) finish(now, now.result);
      else if (now && !now.handle) select(now.hit.id, true);
    },
    onPointerCancel: stop,
    onPointerLeave: () => setHovered(null),
    onKeyDown(event) {
      if (!held.current) onCanvasKey(event);
      else if (event.key === "Escape") stop();
    },
  };
  return { listeners, moving, hovered };
}

function Status({ layer, box }) {
  const number = (value) => String(Number(value.toFixed(1)));
  const words = !layer.id ? "Click a part of the card to select its layer."
    : !box ? "This card doesn't show this layer."
    : `${number(box.x)}, ${number(box.y)} · ${number(box.width)} × ${number(box.height)} mm${box.turn ? ` · ${number(box.turn)}°` : ""}`;
  const hint = design.hint && `${design.hint[0].toUpperCase()}${design.hint.slice(1)}.`;
  return html`
    <p id="measures" role="status" class=${hint ? "warning" : "faint"}>
      ${hint || words}
      ${hint && heldBy(layer).length > 0 && html`<button class="link" onClick=${replaceFormulas}>Use plain numbers, so that it can be dragged</button>`}
    </p>`;
}

export function Canvas({ title }) {
  const svg = useRef();
  const [shownWidth, setShownWidth] = useState(400);
  const [width, height] = design.tree.size;
  const bleed = app.settings.lines ? app.deck.bleed : 0;
  const pixel = (width + 2 * bleed) / shownWidth;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setShownWidth(contentRect.width || 400));
    observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);
  const { listeners, moving, hovered } = usePointer(svg, pixel);
  const layer = selected();
  const boxes = selectedBoxes().map((box) => added(box, moving?.by ?? {}));
  const { x, y } = moving?.guides ?? {};
  const overlay = html`
    <svg ref=${svg} class="overlay" viewBox="${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}" aria-hidden="true">
      ${!moving && hovered !== layer.id && design.tree.byId.get(hovered)?.boxes.map((box) => html`<${Outline} box=${box} kind="hovered" />`)}
      ${boxes.slice(1).map((box) => html`<${Outline} box=${box} kind="repeated" />`)}
      ${x !== undefined && html`<path class="guide" d="M${x} -4V${height + 4}" />`}
      ${y !== undefined && html`<path class="guide" d="M-4 ${y}H${width + 4}" />`}
      ${moving?.line && html`<path class="insertion" d=${moving.line} />`}
      ${boxes[0] && html`<${Outline} box=${boxes[0]} kind="selected">${!moving && html`<${Handles} layer=${layer} box=${boxes[0]} pixel=${pixel} />`}<//>`}
    </svg>`;
  return html`
    <div id="canvas" class=${classes("", { moving })} tabindex="0" role="application" ...${listeners}
      aria-label="${title}, with ${nameOf(layer)} selected. Page Down selects the next layer, and the arrow keys move it.">
      <${Face} entry=${design.tree.face} pixels=${440} label=${title} urgent>${overlay}<//>
    </div>
    <${Status} layer=${layer} box=${boxes[0]} />`;
}
