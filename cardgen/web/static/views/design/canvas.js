// The card, large, with the selected layers' outlines and handles. A drag is saved on release.

import { CommandButton, useScope } from "../../controls/command.js";
import { Face } from "../../controls/face.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { app } from "../../lib/store.js";
import { movable } from "./commands.js";
import { DragPreview } from "./drag-preview.js";
import { distanceTo, matrixOf } from "./geometry.js";
import { gestureFor, HANDLES, panning } from "./gestures.js";
import { nameOf } from "./kinds.js";
import { layersAt, pick } from "./picking.js";
import { added, boxesOf, design, explain, isLocked, isWithin, layerById, select, selected, selectedLayers } from "./session.js";
import { TextEditor, wordsOf } from "./text-editor.js";
import { useZoom } from "./zoom.js";

/** @typedef {{ zoomBy: (factor: number) => void, editWords: () => void }} DesignScope */

// In pixels.
const HANDLE = 9;
const SNAP = 5;
const SLIP = 4; // a click may move this far
const STALK = 22;
const PICTURE_WIDTHS = [440, 880, 1600]; // few, so that zooming seldom asks for a new picture

const CURSORS = ["ew", "nwse", "ns", "nesw"];
const MIDDLE_BUTTON = 1;
const BUTTONS = [
  ["align-left", "align-centre", "align-right", "align-top", "align-middle", "align-bottom"],
  ["distribute-across", "distribute-down"],
  ["group", "ungroup", "copy-layers", "paste-layers"],
];

function Outline({ box, kind, children }) {
  const { width, height } = box;
  const d = `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`;
  return html`<g class=${kind} transform=${matrixOf(box).toString()}><path class="under" d=${d} /><path d=${d} />${children}</g>`;
}

function Handles({ box, pixel }) {
  const size = HANDLE * pixel;
  const fits = ({ x, y }) => (x && y ? Math.min(box.width, box.height) > size : (x ? box.width : box.height) > size && ((x ? box.height : box.width) > 2.5 * size || Math.min(box.width, box.height) <= size));
  const cursor = ({ x, y }) => `${CURSORS[Math.round(((Math.atan2(y, x) * 180) / Math.PI + box.turn + 720) / 45) % 4]}-resize`;
  const top = -box.height / 2;
  return html`
    <path d="M0 ${top}v${-STALK * pixel}" /><circle class="handle" data-handle="turn" cy=${top - STALK * pixel} r=${size * 0.6} />
    ${HANDLES.filter(fits).map((handle) => html`
      <rect class="handle" data-handle=${handle.name} style=${{ cursor: cursor(handle) }} width=${size} height=${size} rx=${size / 5}
        x=${(handle.x * box.width - size) / 2} y=${(handle.y * box.height - size) / 2} />`)}`;
}

function usePointer(pointOf, pixel, panBy) {
  const held = useRef(null);
  const [shown, setShown] = useState(null); // what the gesture under way gives
  const [hovered, setHovered] = useState(null);
  const [dragged, setDragged] = useState(null); // the ids of the layers that were last dragged
  const [isSpaceDown, setSpaceDown] = useState(false);
  function stop() {
    held.current = null;
    setShown(null);
  }
  const listeners = {
    onPointerDown(event) {
      if (event.button > MIDDLE_BUTTON || event.target.closest(".text-editor")) return;
      event.currentTarget.focus({ focusVisible: false }); // which saves what is typed for the layer that was selected
      event.currentTarget.setPointerCapture(event.pointerId);
      const pans = isSpaceDown || event.button === MIDDLE_BUTTON;
      held.current = { press: event, gesture: pans ? panning(event, panBy) : gestureFor(event, pointOf(event), SNAP * pixel) };
    },
    onPointerMove(event) {
      const now = held.current;
      if (!now) return setHovered(event.target.dataset.handle ? null : pick(layersAt(pointOf(event)), event.ctrlKey || event.metaKey)?.id);
      if (!now.result && Math.hypot(event.clientX - now.press.clientX, event.clientY - now.press.clientY) <= SLIP) return null;
      now.result = now.gesture.follow(pointOf(event), event);
      setDragged(now.gesture.ids);
      return setShown(now.result);
    },
    onPointerUp() {
      const now = held.current;
      if (now?.result) now.result.release?.();
      else now?.gesture.click?.();
      stop();
    },
    onPointerCancel: stop,
    onPointerLeave: () => setHovered(null),
    onKeyDown(event) {
      if (event.target !== event.currentTarget) return;
      if (event.key === " ") setSpaceDown(true);
      if (held.current || event.key === " ") event.preventDefault(); // so that no command runs
      if (event.key === "Escape") stop();
    },
    onKeyUp: ({ key }) => key === " " && setSpaceDown(false),
    onBlur: () => setSpaceDown(false),
  };
  return { listeners, shown, hovered, dragged, setDragged, isSpaceDown };
}

function statusOf(layers, box) {
  const number = (value) => String(Number(value.toFixed(1)));
  if (!layers.length) return "Click a part of the card to select it. Double-click words to change them.";
  if (layers.length > 1) return `${layers.length} layers`;
  if (!box) return layers[0].hidden ? "This layer is hidden." : "This card doesn't show this layer.";
  const measures = [`${number(box.x)}, ${number(box.y)}`, `${number(box.width)} × ${number(box.height)} mm`];
  return [...measures, box.turn && `${number(box.turn)}°`, isLocked(layers[0]) && "locked"].filter(Boolean).join(" · ");
}

function ArrangeBar({ zoom, zoomBy }) {
  const percent = `${Math.round(zoom * 100)}%`;
  return html`
    <div class="arrange" role="group" aria-label="Arrange and zoom">
      ${BUTTONS.map((names) => html`<span>${names.map((name) => html`<${CommandButton} name=${name} />`)}</span>`)}
      <span>
        <${CommandButton} name="zoom-out" data-repeats />
        <button class="quiet zoom" title="Show the whole card (0)" aria-label="${percent}: show the whole card" onClick=${() => zoomBy(0)}>${percent}</button>
        <${CommandButton} name="zoom-in" data-repeats />
      </span>
    </div>`;
}

function useShownWidth(svg) {
  const [width, setWidth] = useState(400);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width || 400));
    observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);
  return width;
}

function useTextEditing(pointOf) {
  const [editing, setEditing] = useState(null);
  function start(text) {
    if (!text) return;
    select(text.layer, true);
    if (wordsOf(text)) return setEditing({ text, card: design.tree.card, template: design.tree.template });
    document.activeElement.blur(); // or what is typed next would run commands
    explain("These words are worked out for each card. Change them in the inspector, or the card's fields in the Cards view.");
  }
  function onDblClick(event) {
    const point = pointOf(event);
    const hit = layersAt(point).at(-1);
    if (!hit || event.target.closest(".text-editor")) return;
    const under = design.tree.texts.filter((text) => !distanceTo(text.box, point) && !isLocked(layerById(text.layer)));
    start(under.findLast((text) => text.layer === hit.id) ?? under.at(-1));
  }
  const editWords = () => start(design.tree.texts.findLast((text) => isWithin(text.layer, selected().id)));
  const isCurrent = editing?.card === design.tree.card && editing.template === design.tree.template;
  return { text: isCurrent && editing.text, close: () => setEditing(null), onDblClick, editWords };
}

export function Canvas({ title }) {
  const [canvas, svg] = [useRef(), useRef()];
  const { face, size: [width, height] } = design.tree;
  const bleed = app.settings.lines ? app.deck.bleed : 0;
  const viewBox = `${-bleed} ${-bleed} ${width + 2 * bleed} ${height + 2 * bleed}`;
  const shownWidth = useShownWidth(svg);
  const pixel = (width + 2 * bleed) / shownWidth;
  const pixels = PICTURE_WIDTHS.find((each) => shownWidth < 1.3 * each) ?? PICTURE_WIDTHS.at(-1);
  const pointOf = ({ clientX: x, clientY: y }) => new DOMPoint(x, y).matrixTransform(svg.current.getScreenCTM().inverse());
  const { zoom, style, zoomBy, panBy, onWheel } = useZoom(canvas);
  const { listeners, shown, hovered, dragged, setDragged, isSpaceDown } = usePointer(pointOf, pixel, panBy);
  const { text, close, onDblClick, editWords } = useTextEditing(pointOf);
  useScope("design", { zoomBy, editWords });

  const [pictured, setPictured] = useState("");
  const isAtRest = !shown && !design.drags.length && pictured === face.name;
  useLayoutEffect(() => void (isAtRest && setDragged(null)), [isAtRest]);

  const layers = selectedLayers();
  const boxesNow = (layer) => boxesOf(layer).map((box) => added(box, shown?.by?.get(layer.id) ?? {}));
  const words = text && wordsOf(text);
  const hasHandles = !shown && !words && layers.length === 1 && movable().length === 1;
  const outlines = (layer) => boxesNow(layer).map((box, index) => html`
    <${Outline} box=${box} kind=${index ? "repeated" : "selected"}>${hasHandles && !index && html`<${Handles} box=${box} pixel=${pixel} />`}<//>`);
  const { guides: { x, y } = {}, marquee } = shown ?? {};
  const hoveredLayer = !shown && !layers.includes(layerById(hovered)) && layerById(hovered);
  return html`
    <${ArrangeBar} zoom=${zoom} zoomBy=${zoomBy} />
    <div id="canvas" ref=${canvas} class=${classes("", { moving: shown && !marquee, panning: isSpaceDown })} style=${style} tabindex="0" role="application"
      ...${listeners} onWheel=${onWheel} onDblClick=${onDblClick}
      aria-label="${title}, with ${nameOf(selected())} selected. Page Down selects the next layer, and the arrow keys move it.">
      <${Face} entry=${face} pixels=${pixels} label=${title} onShown=${setPictured} urgent>
        ${dragged && !isAtRest ? html`<${DragPreview} key=${dragged.join()} ids=${dragged} boxesNow=${boxesNow} pixels=${Math.min(pixels, PICTURE_WIDTHS[1])} viewBox=${viewBox} />` : null}
        <svg key="overlay" ref=${svg} class="overlay" viewBox=${viewBox} aria-hidden="true">
          ${hoveredLayer && hoveredLayer.boxes.map((box) => html`<${Outline} box=${box} kind="hovered" />`)}
          ${x !== undefined && html`<path class="guide" d="M${x} -4V${height + 4}" />`}
          ${y !== undefined && html`<path class="guide" d="M-4 ${y}H${width + 4}" />`}
          ${marquee && html`<path class="marquee" d="M${marquee.x[0]} ${marquee.y[0]}H${marquee.x[1]}V${marquee.y[1]}H${marquee.x[0]}z" />`}
          ${layers.map(outlines)}
        </svg>
        ${words && html`<${TextEditor} key=${words.target.id} text=${text} words=${words} bleed=${bleed} pixel=${pixel} close=${close} />`}
      <//>
    </div>
    <p id="measures" role="status" class=${design.hint ? "warning" : "faint"}>${design.hint || statusOf(layers, layers[0] && boxesNow(layers[0])[0])}</p>`;
}
