// @ts-check
// The Design view's rows in the table of commands.

import { scopes } from "../lib/commands.js";
import { addLayer } from "../views/design/add-layer.js";
import * as layers from "../views/design/commands.js";
import { hasLock, selectedLayers, setLocked } from "../views/design/session.js";

/** @typedef {import("./commands.js").Row} Row */

// Keys never act on a layer from the inspector, where a slip would be costly.
const CARD = "#canvas";
const CARD_OR_LIST = "#canvas, .layers *, .arrange *";
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

const isShown = () => Boolean(scopes.design);
const chosen = () => (isShown() ? selectedLayers() : []);
const movable = () => (isShown() ? layers.movable() : []);
const onCard = { within: CARD, when: isShown };
const anywhere = { within: CARD_OR_LIST, when: isShown };
const onSelection = { within: CARD_OR_LIST, when: () => chosen().length };
const onMovable = { within: CARD, when: () => movable().length };

/** @param {string} modifier */
const arrows = (modifier) => ARROWS.flatMap((key) => [modifier + key, `${modifier}Shift+${key}`]);

/** @type {Row[]} */
const SELECTING = [
  {
    name: "next-layer",
    label: "Select the next layer",
    keys: ["PageDown"],
    ...onCard,
    run: () => layers.selectNext(1),
  },
  {
    name: "previous-layer",
    label: "Select the one before",
    keys: ["PageUp"],
    ...onCard,
    run: () => layers.selectNext(-1),
  },
  { name: "inner-layer", label: "Select the first inside", keys: ["Enter"], ...onCard, run: layers.selectInside },
  { name: "outer-layer", label: "Select the one outside", keys: ["Escape"], ...onSelection, run: layers.selectOutside },
  { name: "all-layers", label: "Select all", keys: ["Mod+A"], ...anywhere, run: layers.selectAll },
];

/** @type {Row[]} */
const PLACING = [
  { name: "arrows", label: "Move, resize; with Shift, further", keys: ["Arrows", "Alt+arrows"] },
  { name: "move-layers", label: "", keys: arrows(""), ...onMovable, run: layers.moveByKey },
  { name: "resize-layer", label: "", keys: arrows("Alt+"), ...onMovable, run: layers.resizeByKey },
  { name: "turn-layer", label: "Turn; with Shift, back", keys: ["R"], ...onMovable, run: layers.turnByKey },
  ...[
    { name: "align-left", label: "Align left edges", axis: "x", share: 0 },
    { name: "align-centre", label: "Align centres", axis: "x", share: 0.5 },
    { name: "align-right", label: "Align right edges", axis: "x", share: 1 },
    { name: "align-top", label: "Align tops", axis: "y", share: 0 },
    { name: "align-middle", label: "Align middles", axis: "y", share: 0.5 },
    { name: "align-bottom", label: "Align bottoms", axis: "y", share: 1 },
  ].map(({ name, label, axis, share }) => ({
    name,
    label,
    glyph: name,
    ...onMovable,
    run: () => layers.align(axis, share),
  })),
  ...[
    { name: "distribute-across", label: "Space evenly across", axis: "x" },
    { name: "distribute-down", label: "Space evenly down", axis: "y" },
  ].map(({ name, label, axis }) => ({
    name,
    label,
    glyph: name,
    when: () => movable().length > 2,
    run: () => layers.distribute(axis),
  })),
  ...[
    { name: "layer-earlier", label: "Move earlier", keys: ["Alt+ArrowUp"], glyph: "up", step: -1 },
    { name: "layer-later", label: "Move later", keys: ["Alt+ArrowDown"], glyph: "down", step: 1 },
  ].map(({ step, ...row }) => ({
    ...row,
    within: ".layers *",
    when: () => isShown() && layers.canReorderBy(step),
    run: () => layers.reorderBy(step),
  })),
];

/** @type {Row[]} */
const CHANGING = [
  { name: "add-layer", label: "Add a layer", keys: ["A"], ...anywhere, run: addLayer },
  {
    name: "edit-words",
    label: "Edit a text's words",
    keys: ["F2"],
    ...onSelection,
    run: () => scopes.design?.editWords(),
  },
  {
    name: "duplicate-layers",
    label: "Duplicate the layer",
    keys: ["Mod+D"],
    glyph: "copy",
    ...onSelection,
    run: layers.duplicate,
  },
  {
    name: "delete-layers",
    label: "Delete the layer",
    keys: ["Delete", "Backspace"],
    glyph: "delete",
    ...onSelection,
    run: layers.remove,
  },
  { name: "copy-layers", label: "Copy", keys: ["Mod+C"], glyph: "copy", ...onSelection, run: layers.copy },
  { name: "cut-layers", label: "Cut", keys: ["Mod+X"], ...onSelection, run: layers.cut },
  {
    name: "paste-layers",
    label: "Paste",
    keys: ["Mod+V"],
    glyph: "paste",
    within: CARD_OR_LIST,
    when: () => isShown() && layers.canPaste(),
    run: layers.paste,
  },
  { name: "group", label: "Group", keys: ["Mod+G"], glyph: "group", ...onSelection, run: layers.group },
  {
    name: "ungroup",
    label: "Ungroup",
    keys: ["Mod+Shift+G"],
    glyph: "ungroup",
    within: CARD_OR_LIST,
    when: () => chosen().length === 1 && chosen()[0].kind === "group" && !chosen()[0].inherited,
    run: layers.ungroup,
  },
  {
    name: "hide-layers",
    label: "Hide or show",
    keys: ["H"],
    ...onSelection,
    run: () => layers.setHidden(chosen(), !chosen().every((layer) => layer.hidden)),
  },
  {
    name: "lock-layers",
    label: "Lock or unlock",
    keys: ["K"],
    ...onSelection,
    run: () => setLocked(chosen(), !chosen().every(hasLock)),
  },
  {
    name: "reset-layers",
    label: "Reset to the look's own",
    keys: ["Alt+Backspace"],
    within: CARD_OR_LIST,
    when: () => chosen().some((layer) => layer.changed),
    run: () => layers.reset(chosen()),
  },
];

/** @type {Row[]} */
const VIEWING = [
  {
    name: "zoom-in",
    label: "Zoom in",
    keys: ["+", "="],
    glyph: "add",
    when: isShown,
    run: () => scopes.design?.zoomBy(1.5),
  },
  {
    name: "zoom-out",
    label: "Zoom out",
    keys: ["-"],
    glyph: "subtract",
    when: isShown,
    run: () => scopes.design?.zoomBy(1 / 1.5),
  },
  {
    name: "zoom-to-fit",
    label: "Show the whole card",
    keys: ["0"],
    when: isShown,
    run: () => scopes.design?.zoomBy(0),
  },
  { name: "pan", label: "Hold it and drag, to move about the card", keys: ["Space"] },
];

export const DESIGN = [...SELECTING, ...PLACING, ...CHANGING, ...VIEWING];
