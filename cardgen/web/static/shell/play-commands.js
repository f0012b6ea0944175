// @ts-check
// The Play view's rows in the table of commands.

import { scopes } from "../lib/commands.js";
import { openCard } from "../lib/store.js";
import { stackName } from "../views/play/items.js";
import * as moves from "../views/play/moves.js";
import { search } from "../views/play/search.js";
import { game, select, selectedInHand, selectedItem, selectedPiece, sitAt } from "../views/play/session.js";
import { view } from "../views/play/surface.js";

/** @typedef {import("./commands.js").Row} Row */

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const ZOOM = 1.3;

const isShown = () => Boolean(scopes.play);
const item = () => (isShown() ? selectedItem() : undefined);
const piece = () => (isShown() ? selectedPiece() : undefined);
const inHand = () => (isShown() ? selectedInHand() : undefined);
const size = () => item()?.pieces.length ?? 0;
const isKind = (/** @type {string[]} */ ...kinds) => kinds.includes(item()?.kind ?? "");
const isFree = () => item() && !item()?.isLocked;
const isStack = () => size() > 1 || (size() > 0 && item()?.role);
const isLoose = () => size() > 0 && isFree() && !isStack();

/** @param {"pile" | "discards"} role */
function hasHome(role) {
  const chosen = piece();
  return chosen && item()?.role !== role && moves.homeOf(chosen, role);
}

/** @param {boolean} isUp */
function play(isUp) {
  const chosen = inHand();
  if (chosen) moves.lay(chosen, view.beforeSeat(), isUp);
}

function searchStack() {
  const stack = item();
  if (stack) search(stackName(stack) || "The stack", stack.pieces);
}

/** @type {Row[]} the side of the table has a button for each that applies */
export const ON_PIECE = [
  { name: "play", label: "Play", keys: ["P"], when: inHand, run: () => play(true) },
  { name: "play-face-down", label: "Play face down", keys: ["F"], when: inHand, run: () => play(false) },
  { name: "draw-from-pile", label: "Draw", keys: ["D"], when: isStack, run: () => moves.take(piece()) },
  { name: "pick-up", label: "Take into the hand", keys: ["D"], when: isLoose, run: () => moves.take(piece()) },
  { name: "lift-top", label: "Lay the top aside", keys: ["P"], when: isStack, run: moves.liftTop },
  { name: "turn-over", label: "Turn over", keys: ["F"], when: () => size() && isFree(), run: moves.turnOver },
  { name: "rotate", label: "Rotate", keys: ["R"], when: () => size() && isFree(), run: moves.rotate },
  {
    name: "discard",
    label: "Discard",
    keys: ["X"],
    when: () => hasHome("discards"),
    run: () => moves.sendHome("discards"),
  },
  {
    name: "on-pile",
    label: "Put on its pile",
    keys: ["O"],
    when: () => hasHome("pile"),
    run: () => moves.sendHome("pile"),
  },
  {
    name: "under-pile",
    label: "Put under its pile",
    keys: ["U"],
    when: () => hasHome("pile") || (item()?.role === "pile" && size() > 1),
    run: () => moves.sendHome("pile", { isUnder: true }),
  },
  {
    name: "stack",
    label: "Stack on the next",
    keys: ["G"],
    when: () => isFree() && moves.stackBeneath(),
    run: moves.stackUp,
  },
  { name: "peek", label: "Peek", keys: ["I"], when: () => piece()?.isUp === false, run: moves.peek },
  { name: "search-stack", label: "Search", keys: ["Q"], when: isStack, run: searchStack },
  { name: "shuffle", label: "Shuffle", keys: ["S"], when: () => size() > 1, run: moves.shuffle },
  {
    name: "reshuffle",
    label: "Shuffle the discards in",
    keys: ["A"],
    when: () => isShown() && moves.pileAndDiscards(),
    run: moves.reshuffle,
  },
  { name: "roll", label: "Roll", keys: ["R"], when: () => isKind("die"), run: moves.roll },
  { name: "count-up", label: "Add one", keys: ["+", "="], when: () => isKind("counter"), run: () => moves.count(1) },
  { name: "count-down", label: "Take one off", keys: ["-"], when: () => isKind("counter"), run: () => moves.count(-1) },
  { name: "recolour", label: "Another colour", keys: ["F"], when: () => isKind("marker"), run: () => moves.count(1) },
  {
    name: "remove-item",
    label: "Remove",
    keys: ["Delete", "Backspace"],
    when: () => isKind("counter", "die", "marker"),
    run: moves.remove,
  },
  { name: "lock-item", label: "Lock in place", keys: ["K"], when: isLoose, run: moves.toggleLock },
  { name: "unlock-item", label: "Unlock", keys: ["K"], when: () => item()?.isLocked, run: moves.toggleLock },
  {
    name: "edit-piece",
    label: "Edit the card",
    keys: ["E"],
    when: () => piece()?.isUp,
    run: () => openCard(piece()?.card ?? NaN),
  },
];

const next = (/** @type {number} */ by) => () => moves.selectNext(by);

/** @type {Row[]} */
export const AT_TABLE = [
  { name: "next-piece", label: "Select the next piece", keys: ["PageDown"], when: isShown, run: next(1) },
  { name: "previous-piece", label: "Select the one before", keys: ["PageUp"], when: isShown, run: next(-1) },
  { name: "next-in-hand", label: "", keys: ["ArrowRight"], when: inHand, run: next(1) },
  { name: "previous-in-hand", label: "", keys: ["ArrowLeft"], when: inHand, run: next(-1) },
  { name: "no-piece", label: "Select none", keys: ["Escape"], when: () => item() ?? inHand(), run: () => select(0) },
  { name: "piece-arrows", label: "Move it; with Shift, further", keys: ["Arrows"] },
  {
    name: "move-piece",
    label: "",
    keys: ARROWS.flatMap((key) => [key, `Shift+${key}`]),
    when: isFree,
    run: moves.nudge,
  },
  {
    name: "next-seat",
    label: "Next seat",
    keys: ["N"],
    when: isShown,
    run: () => sitAt((game.table.seat + 1) % game.table.hands.length),
  },
  {
    name: "table-zoom-in",
    label: "Zoom in",
    keys: ["+", "="],
    glyph: "add",
    when: isShown,
    run: () => view.zoomBy(ZOOM),
  },
  {
    name: "table-zoom-out",
    label: "Zoom out",
    keys: ["-"],
    glyph: "subtract",
    when: isShown,
    run: () => view.zoomBy(1 / ZOOM),
  },
  { name: "whole-table", label: "Show all", keys: ["0"], when: isShown, run: view.showAll },
];
