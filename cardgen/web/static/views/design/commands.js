// What the toolbar's buttons and the keys do to the selected layer.

import { offerUndo, reported } from "../../lib/actions.js";
import { addLayer } from "./add-layer.js";
import { growth } from "./geometry.js";
import { nameOf, placeKeys } from "./kinds.js";
import { childrenOf, design, drag, edit, explain, indexOf, layerById, parentId, select, selected, selectedBoxes } from "./session.js";

const STEP = 0.5; // mm
const LONG_STEP = 5;
const TURN = 15; // degrees
const ARROWS = { ArrowLeft: ["x", -1], ArrowRight: ["x", 1], ArrowUp: ["y", -1], ArrowDown: ["y", 1] };

// `neighbour` is called with the layer's id when the edit is sent, and gives the layer whose place it is to take.
export const reorder = (neighbour) => reported(edit("reorder", (id) => ({ to: neighbour(id)?.id ?? id })));

export const reorderBy = (step) => reorder((id) => childrenOf(parentId(id))[indexOf(id) + step]);

export const duplicate = () => reported(edit("duplicate"));

export async function remove() {
  const name = nameOf(selected());
  const result = await reported(edit("remove"));
  if (!result?.notice) offerUndo(result, `Deleted the layer ${name}`);
}

// The formulas that keep a layer from being dragged.
export const heldBy = (layer) => (layer.arrangedBy ? [] : placeKeys(layer).filter((name) => layer.values[name]?.formula && layer.values[name].now));

export function replaceFormulas() {
  const [layer, merge] = [selected(), crypto.randomUUID()];
  for (const name of heldBy(layer)) {
    const { now, text, style } = layer.values[name];
    reported(edit("set", { name, text: now, was: style ? "" : text }, { merge }));
  }
  explain("");
  document.querySelector("#canvas").focus();
}

// Passes over the neighbours that this card doesn't show, or the key would seem to do nothing.
function pastNeighbour(id, step) {
  const shown = childrenOf(parentId(id)).filter((each) => each.boxes.length || each.id === id);
  return shown[shown.indexOf(layerById(id)) + step];
}

// Steps of one sort in a row are undone together.
function nudge(layer, lock, by) {
  explain(layer.locks[lock] ?? "");
  design.selection.run ??= crypto.randomUUID();
  if (!layer.locks[lock]) drag(by, `${design.selection.run} ${Object.keys(by).length > 1 || lock === "turn" ? lock : "move"}`);
}

function onArrow(layer, [axis, sign], { altKey, shiftKey }) {
  const step = sign * (shiftKey ? LONG_STEP : STEP);
  const [box] = selectedBoxes();
  if (!altKey) return layer.arrangedBy ? reorder((id) => pastNeighbour(id, sign)) : nudge(layer, axis, { [axis]: step });
  const [width, height] = [axis === "x" || layer.square ? step : 0, axis === "y" || layer.square ? step : 0];
  if (box.width + width < 0 || box.height + height < 0) return null;
  const by = layer.arrangedBy ? { width, height } : growth(box, { x: 1, y: 1 }, width, height);
  return nudge(layer, axis === "x" ? "right" : "bottom", by);
}

function selectNext(step) {
  const shown = design.tree.layers.filter((each) => each.boxes.length || each === selected());
  select(shown.at((shown.indexOf(selected()) + step) % shown.length).id);
}

// The keys that the card and the list of layers share.
export function sharedCommand({ key, ctrlKey, metaKey, altKey }) {
  const { id } = selected();
  if (ctrlKey || metaKey) return id && key.toLowerCase() === "d" && duplicate;
  if (altKey) return null;
  return { a: addLayer, Delete: id && remove, Backspace: id && remove, Escape: id && (() => select(parentId(id))) }[key];
}

function canvasCommand(event) {
  const [layer, { key, shiftKey }] = [selected(), event];
  if (event.ctrlKey || event.metaKey) return null;
  if (key === "PageDown" || key === "PageUp") return () => selectNext(key === "PageUp" ? -1 : 1);
  if (key === "Enter") return () => select((childrenOf(layer.id).find((each) => each.boxes.length) ?? layer).id);
  if (!layer.boxes.length) return null;
  if (key.toLowerCase() === "r") return () => nudge(layer, "turn", { turn: shiftKey ? -TURN : TURN });
  return Object.hasOwn(ARROWS, key) && (() => onArrow(layer, ARROWS[key], event));
}

export function run(command, event) {
  if (!command) return;
  event.preventDefault();
  command();
}

export const onCanvasKey = (event) => run(canvasCommand(event) || sharedCommand(event), event);
