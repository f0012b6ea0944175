// What the Design view shows and has selected, and its edits. Each edit waits until the one before it shows, since
// that may have moved a layer or selected another.

import { act, reported } from "../../lib/actions.js";
import { drafts, saveWith } from "../../lib/drafts.js";
import { ask } from "../../lib/server.js";
import { app, cardByKey, choose, update } from "../../lib/store.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number, turn: number, frame: number[] } & Record<string, any>} Box in mm; `frame` leads to the card */
/** @typedef {{ id: string, kind: string, boxes: Box[], [other: string]: any }} Layer see editor/design/summary.py */

export const design = {
  tree: /** @type {any} */ (null), // see editor/design/summary.py
  refusal: "", // why there is none
  // Adding or deleting a layer passes it on; choosing another layer makes a new one. The inspector shows `id`.
  selection: /** @type {{ id: string, others?: string[], pointedAt?: boolean }} */ ({ id: "" }),
  drags: /** @type {any[]} */ ([]), // made, but not yet in `tree`
  hint: "", // why the last gesture did nothing
};

export const chosenCard = () => (app.settings.card && cardByKey(app.settings.card)) || app.deck.cards.find((card) => card.copies) || app.deck.cards[0];
export const chosenSide = () => ({ key: chosenCard()?.key, back: Boolean(app.settings.backs) });

// A layer's id lasts, and says nothing of where it lies. The template's own is "".
/** @type {(id: string) => Layer} */
export const layerById = (id) => design.tree.byId.get(id);
export const parentId = (id) => layerById(id)?.parent ?? "";
export const indexOf = (id) => childrenOf(parentId(id)).indexOf(layerById(id));
export const isWithin = (id, outer) => id === outer || (id !== "" && isWithin(parentId(id), outer));
export const selected = () => layerById(design.selection.id) ?? layerById("");
/** @type {(id: string) => Layer[]} */
export const childrenOf = (id) => design.tree.children.get(id) ?? [];
export const siblingsOf = (layer) => childrenOf(parentId(layer.id));
/** @type {(id: string) => Layer[]} */
export const ancestorsOf = (id) => (id ? [...ancestorsOf(parentId(id)), layerById(parentId(id))] : []);

// What the ids of a layer's drafts start with.
const draftsOf = (id) => `design/${design.tree.template}/${id}/`;

// What a key of a layer is typed for: see lib/draft-store.js. For `names`, see several.js.
export function keyTarget(layer, name, label) {
  const { id, names } = layer;
  const [suffix, whose] = names ? [`/${Object.keys(names)}`, "several layers"] : ["", "a layer"];
  return { kind: "layer", id: draftsOf(id) + name + suffix, label: `${label} of ${whose}`, side: chosenSide(), layer: id, name, names };
}

// A field is swapped in two steps, and the second must know which one the first took out.
let emptied = { id: "", text: "" };

saveWith("layer", async (take, merge) => {
  const [{ target, value, was }] = await take();
  const options = { selection: { id: target.layer }, side: target.side, merge };
  if (target.names) return edit("set-layers", { names: target.names, text: value }, options);
  const earlier = emptied.id === target.id ? emptied.text : "";
  emptied = { id: target.id, text: String(value).includes("{{") ? "" : earlier || (was ?? "") };
  return edit("set", { name: target.name, text: value, was: was ?? "", earlier }, options);
});

export function select(id, pointedAt = false) {
  if (id !== design.selection.id || design.selection.others?.length) Object.assign(design, { selection: { id, pointedAt }, hint: "" });
  update();
}

/** @returns {Layer[]} in the template's order, and never the template itself */
export function selectedLayers() {
  const { id, others = [] } = design.selection;
  return design.tree.layers.filter((layer) => layer.id && (layer.id === id || others.includes(layer.id)));
}

// A layer inside another of them goes with that one.
export function selectSeveral(ids) {
  const outermost = [...new Set(ids)].filter((id) => id && !ancestorsOf(id).some((outer) => outer.id && ids.includes(outer.id)));
  Object.assign(design, { selection: { id: outermost.at(-1) ?? "", others: outermost.slice(0, -1), pointedAt: true }, hint: "" });
  update();
}

export function toggleSelected(id) {
  const ids = selectedLayers().map((layer) => layer.id);
  selectSeveral(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

// A lock keeps the pointer off a layer. It is a setting of the page, and no part of the game.
const lockedIds = () => app.settings.locked.split(" ").filter(Boolean);
export const hasLock = (layer) => lockedIds().includes(layer.id);
export const isLocked = (layer) => [layer, ...ancestorsOf(layer.id)].some(hasLock);

export function setLocked(layers, locked) {
  const ids = layers.map(({ id }) => id);
  const rest = lockedIds().filter((id) => !ids.includes(id));
  choose({ locked: [...rest, ...(locked ? ids : [])].join(" ") });
}

export function explain(hint) {
  design.hint = hint;
  update();
}

let queue = Promise.resolve();
let loaded = "";

/** @type {<T>(step: () => T | Promise<T>) => Promise<T>} */
export function inTurn(step) {
  const done = queue.then(step);
  queue = done.catch(() => {}).then(() => {
    if (design.tree && !layerById(design.selection.id)) design.selection = { id: "" }; // an undo has taken it away
    update();
  });
  return done;
}

function discardDraftsOfDeleted(remaining) {
  const deleted = design.tree.layers.filter(({ id }) => !remaining.has(id)).map(({ id }) => draftsOf(id));
  drafts.discard(({ target }) => deleted.some((start) => target.id.startsWith(start)));
}

async function load(side) {
  const wanted = JSON.stringify([side, app.session]);
  if (wanted === loaded && design.tree?.revision >= app.deck.revision) return;
  loaded = wanted;
  try {
    const tree = await ask("design", side);
    const byId = new Map(tree.layers.map((layer) => [layer.id, layer]));
    const children = new Map(tree.layers.map((layer) => [layer.id, []]));
    for (const layer of tree.layers) children.get(layer.parent)?.push(layer);
    if (design.tree && design.tree.template !== tree.template) design.selection = { id: "" };
    else if (design.tree?.card === side.key) discardDraftsOfDeleted(byId);
    Object.assign(design, { tree: { ...tree, card: side.key, byId, children }, refusal: "" });
  } catch (refusal) {
    Object.assign(design, { tree: null, refusal: refusal.message });
  }
}

// The layer that a line belongs to is the last to start at or above it.
function selectWanted() {
  const wanted = app.wantedLayer;
  app.wantedLayer = null;
  if (!wanted || !design.tree) return;
  const above = design.tree.layers.filter(({ file, line }) => file === wanted.file && line <= wanted.line);
  select(above.sort((a, b) => a.line - b.line).at(-1)?.id ?? "");
}

export const refresh = () => inTurn(() => load(chosenSide()).then(selectWanted));

/**
 * Runs the server's action design-NAME on a selection.
 * @param {string} name
 * @param {object | ((id: string) => object)} args a function is called when the action is sent
 * @param {{ selection?: { id: string }, side?: object, merge?: string, finish?: () => unknown }} options
 * @returns {Promise<any>}
 */
export function edit(name, args = {}, { selection = design.selection, side = chosenSide(), merge = "", finish } = {}) {
  return inTurn(async () => {
    let result;
    try {
      await load(side);
      const given = typeof args === "function" ? args(selection.id) : args;
      result = await act(`design-${name}`, { at: { ...side, digest: design.tree?.digest, layer: selection.id }, ...given }, merge);
      return result;
    } finally {
      loaded = "";
      await load(chosenSide());
      if (result) selection.id = result.selected;
      finish?.();
    }
  });
}

export const PARTS = ["x", "y", "width", "height", "turn"];

export const added = (box, by) => ({ ...box, ...Object.fromEntries(PARTS.map((part) => [part, (box[part] ?? 0) + (by[part] ?? 0)])) });

/** @type {(layer: Layer) => Box[]} where its boxes will be once the drags that are on their way have been saved */
export const boxesOf = (layer) => design.drags.reduce((boxes, { selection, by, moves }) => {
  const own = moves ? moves.find((move) => move.layer === layer.id) : selection.id === layer.id && by;
  return own ? boxes.map((box) => added(box, own)) : boxes;
}, layer.boxes);

function send(name, made, args) {
  design.drags.push(made);
  const finish = () => (design.drags = design.drags.filter((each) => each !== made));
  reported(edit(name, () => args(Object.assign(made, { sent: true })), { merge: made.merge, finish }));
}

// While a key is held down, its steps gather in the one drag that waits.
function waiting(merge) {
  const last = design.drags.at(-1);
  return merge && last?.merge === merge && last.selection === design.selection && !last.sent ? last : null;
}

// Moves, resizes or turns the one selected layer.
export function drag(by, merge = "") {
  const last = waiting(merge);
  if (last) last.by = added(last.by, by);
  else send("drag", { selection: design.selection, by, merge }, (made) => made.by);
  update();
}

// Moves several layers in one step. Each move is {layer, x, y}.
export function moveLayers(moves, merge = "") {
  const last = waiting(merge);
  if (last) last.moves = last.moves.map(({ layer, x, y }, index) => ({ layer, x: x + moves[index].x, y: y + moves[index].y }));
  else send("move", { selection: design.selection, moves, merge }, (made) => ({ moves: made.moves }));
  update();
}
