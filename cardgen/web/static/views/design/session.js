// What the Design view shows and has selected, and its edits. Each edit waits until the one before it shows, since
// that may have moved a layer or selected another.

import { act, reported } from "../../lib/actions.js";
import { drafts, saveWith } from "../../lib/drafts.js";
import { ask } from "../../lib/server.js";
import { app, cardByKey, update } from "../../lib/store.js";

export const design = {
  tree: null, // see editor/design/summary.py
  refusal: "", // why there is none
  selection: { id: "" }, // adding or deleting a layer passes it on; choosing another layer makes a new one
  drags: [], // made, but not yet in `tree`
  hint: "", // why the last drag was held back
};

export const chosenCard = () => (app.settings.card && cardByKey(app.settings.card)) || app.deck.cards.find((card) => card.copies) || app.deck.cards[0];
export const chosenSide = () => ({ key: chosenCard()?.key, back: Boolean(app.settings.backs) });

// A layer's id lasts, and says nothing of where it lies. The template's own is "".
export const layerById = (id) => design.tree.byId.get(id);
export const parentId = (id) => layerById(id)?.parent ?? "";
export const indexOf = (id) => childrenOf(parentId(id)).indexOf(layerById(id));
export const isWithin = (id, outer) => id === outer || (id !== "" && isWithin(parentId(id), outer));
export const selected = () => layerById(design.selection.id) ?? layerById("");
export const childrenOf = (id) => design.tree.children.get(id) ?? [];
export const siblingsOf = (layer) => childrenOf(parentId(layer.id));
export const ancestorsOf = (id) => (id ? [...ancestorsOf(parentId(id)), layerById(parentId(id))] : []);

// What the ids of a layer's drafts start with.
const draftsOf = (id) => `design/${design.tree.template}/${id}/`;

// What a key of a layer is typed for: see lib/draft-store.js.
export const keyTarget = ({ id }, name, label) => ({ kind: "layer", id: draftsOf(id) + name, label: `${label} of a layer`, side: chosenSide(), layer: id, name });

saveWith("layer", async (take, merge) => {
  const [{ target, value, was }] = await take();
  return edit("set", { name: target.name, text: value, was: was ?? "" }, { selection: { id: target.layer }, side: target.side, merge });
});

export function select(id, pointedAt = false) {
  if (id !== design.selection.id) Object.assign(design, { selection: { id, pointedAt }, hint: "" });
  update();
}

export function explain(hint) {
  design.hint = hint;
  update();
}

let queue = Promise.resolve();
let loaded = "";

function inTurn(step) {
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

export const refresh = () => inTurn(() => load(chosenSide()));

// Runs the server's action design-NAME on a selection. `args` may be a function, which is called when it is sent.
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

// Where the selected layer's boxes will be once the drags that are on their way have been saved.
export function selectedBoxes() {
  const drags = design.drags.filter(({ selection }) => selection === design.selection);
  return selected().boxes.map((box) => drags.reduce((sum, { by }) => added(sum, by), box));
}

// While a key is held down, its steps gather in the one drag that waits.
export function drag(by, merge = "") {
  const { selection } = design;
  const last = design.drags.at(-1);
  if (merge && last?.merge === merge && last.selection === selection && !last.sent) {
    last.by = added(last.by, by);
  } else {
    const made = { selection, by, merge };
    design.drags.push(made);
    const finish = () => (design.drags = design.drags.filter((each) => each !== made));
    reported(edit("drag", () => Object.assign(made, { sent: true }).by, { merge, finish }));
  }
  update();
}
