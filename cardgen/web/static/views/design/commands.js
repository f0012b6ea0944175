// What the buttons and the keys do to the selected layers. Their table is shell/design-commands.js.

import { offerUndo, reported } from "../../lib/actions.js";
import { ask } from "../../lib/server.js";
import { update } from "../../lib/store.js";
import { aligned, distributed } from "./alignment.js";
import { boundsOfAll, growth, stepIn } from "./geometry.js";
import { nameOf } from "./kinds.js";
import {
  boxesOf, childrenOf, chosenSide, design, drag, edit, indexOf, inTurn, isLocked, moveLayers, parentId, select, selected,
  selectedLayers, selectSeveral, siblingsOf,
} from "./session.js";

const STEP = 0.5; // mm
const LONG_STEP = 5;
const TURN = 15; // degrees
const ARROWS = { ArrowLeft: ["x", -1], ArrowRight: ["x", 1], ArrowUp: ["y", -1], ArrowDown: ["y", 1] };

const idsOf = (layers) => layers.map(({ id }) => id);
const isFree = (layer) => layer.boxes.length > 0 && !isLocked(layer);

// Called when an edit is sent, since the one before it may have passed the selection on.
const theSelection = (selection = design.selection) => (id) => ({ layers: [...(selection.others ?? []), id] });

export const movable = () => selectedLayers().filter(isFree);

export function selectNext(step) {
  const shown = design.tree.layers.filter((each) => each.boxes.length || each === selected());
  select(shown.at((shown.indexOf(selected()) + step) % shown.length).id);
}

export const selectInside = () => select((childrenOf(selected().id).find((each) => each.boxes.length) ?? selected()).id);
export const selectOutside = () => select(parentId(selected().id));
export const selectAll = () => selectSeveral(idsOf(siblingsOf(selected()).filter(isFree)));

// `steps` are across the card, one for each layer.
export function moveBy(layers, steps, merge = "") {
  const moves = layers.map((layer, index) => ({ layer: layer.id, ...stepIn(layer.boxes[0], { x: 0, y: 0, ...steps[index] }) }));
  if (selectedLayers().length > 1) moveLayers(moves, merge);
  else drag({ x: moves[0].x, y: moves[0].y }, merge);
}

// Steps of one sort in a row are undone together.
const runOf = (sort) => `${(design.selection.run ??= crypto.randomUUID())} ${sort}`;

function arrowStep({ key, shiftKey }) {
  const [axis, sign] = ARROWS[key];
  return { x: 0, y: 0, [axis]: sign * (shiftKey ? LONG_STEP : STEP) };
}

export function moveByKey(event) {
  const layers = movable();
  moveBy(layers, layers.map(() => arrowStep(event)), runOf("move"));
}

export function resizeByKey(event) {
  if (selectedLayers().length > 1) return;
  const { x, y } = arrowStep(event);
  const [width, height] = selected().square ? [x + y, x + y] : [x, y];
  const [box] = boxesOf(selected());
  if (box.width + width >= 0 && box.height + height >= 0) drag(growth(box, { x: 1, y: 1 }, width, height), runOf("resize"));
}

export function turnByKey(event) {
  if (selectedLayers().length === 1) drag({ turn: event.shiftKey ? -TURN : TURN }, runOf("turn"));
}

function moveAlong(axis, distancesFor) {
  const layers = movable();
  const spans = layers.map((layer) => boundsOfAll(boxesOf(layer))[axis]);
  moveBy(layers, distancesFor(spans).map((distance) => ({ [axis]: distance })));
}

export const align = (axis, share) => moveAlong(axis, (spans) => aligned(spans, share, [0, design.tree.size[axis === "x" ? 0 : 1]]));
export const distribute = (axis) => moveAlong(axis, distributed);

// `neighbour` is called with the layer's id when the edit is sent, and gives the layer whose place it is to take.
export const reorder = (neighbour) => reported(edit("reorder", (id) => ({ to: neighbour(id)?.id ?? id })));

const neighbourOf = (id, step) => childrenOf(parentId(id))[indexOf(id) + step];

export const reorderBy = (step) => reorder((id) => neighbourOf(id, step));

export function canReorderBy(step) {
  const [layer, ...others] = selectedLayers();
  const neighbour = layer && neighbourOf(layer.id, step);
  return Boolean(neighbour) && !others.length && !layer.inherited && !neighbour.inherited;
}

// Runs an edit that makes layers, and selects those before the next edit is sent.
function editAndSelectNew(name, args) {
  let before, selection;
  const noted = (id) => {
    [before, selection] = [design.tree, design.selection];
    return args(id);
  };
  const done = reported(edit(name, noted));
  inTurn(() => {
    if (!before || design.selection !== selection || design.tree?.card !== before.card) return;
    const isNew = (id) => !before.byId.has(id);
    const made = idsOf(design.tree.layers).filter((id) => isNew(id) && !isNew(parentId(id)));
    if (made.length) Object.assign(selection, { id: made.at(-1), others: made.slice(0, -1), pointedAt: false });
  });
  return done;
}

export function duplicate() {
  const isInPlace = selectedLayers().length === 1 && !selected().inherited;
  return isInPlace ? reported(edit("duplicate")) : editAndSelectNew("duplicate-on-top", theSelection());
}

export const group = () => editAndSelectNew("group", theSelection());
export const ungroup = () => editAndSelectNew("ungroup", () => ({}));

export async function remove() {
  const layers = selectedLayers();
  const verb = layers.every((layer) => layer.inherited) ? "Hid" : "Deleted";
  const what = layers.length > 1 ? `${layers.length} layers` : `the layer ${nameOf(layers[0])}`;
  const result = await reported(layers.length > 1 ? edit("remove-layers", theSelection()) : edit("remove"));
  if (layers.length > 1 && result) select("");
  if (!result?.notice) offerUndo(result, `${verb} ${what}`);
}

// These leave the selection as it is.
const editLayers = (name, layers, args = {}) => reported(edit(name, { layers: idsOf(layers), ...args }, { selection: { id: "" } }));

export const setHidden = (layers, hidden) => editLayers("hide", layers, { hidden });
export const reset = (layers) => editLayers("reset-layers", layers.filter((layer) => layer.changed));

let clipboard = null; // what design-copy gave, and how many of it each template has

export function copy() {
  const [side, layers] = [chosenSide(), theSelection()];
  const { selection } = design;
  const copied = { copies: [], pastes: new Map([[design.tree.template, 1]]) };
  clipboard = copied;
  update();
  return reported(inTurn(async () => (copied.copies = await ask("design-copy", { ...side, layers: layers(selection.id).layers.join(" ") }))));
}

export async function cut() {
  const { selection } = design;
  if (!(await copy()) || design.selection !== selection) return;
  clipboard.pastes.clear();
  remove();
}

export const canPaste = () => Boolean(clipboard);

// Each paste into a template lies a little further on, so that it doesn't hide the one before.
export function paste() {
  const copied = clipboard;
  select(""); // the selection may be of the other side, if this one has yet to show
  return editAndSelectNew("paste", () => {
    const earlier = copied.pastes.get(design.tree.template) ?? 0;
    copied.pastes.set(design.tree.template, earlier + 1);
    return { copies: copied.copies, earlier };
  });
}
