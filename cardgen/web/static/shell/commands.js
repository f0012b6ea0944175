// @ts-check
// The table of commands. Where two have the same keys, the first that applies is run.

import { VISIONS } from "../controls/settings.js";
import { redo, undo } from "../lib/actions.js";
import { commandFor, define, scopes } from "../lib/commands.js";
import { isTyping } from "../lib/keys.js";
import { app, choose, openDialog } from "../lib/store.js";
import { addCard, deleteCards, duplicateCards } from "../views/card-actions.js";
import { redoMove, undoMove } from "../views/play/session.js";
import { ON_SELECTION } from "../views/play/side.js";
import { showPrinting } from "../views/printing/dialog.js";
import { showVersions } from "../views/versions.js";
import { DESIGN } from "./design-commands.js";
import { Help } from "./help.js";
import { AT_TABLE, ON_PIECE } from "./play-commands.js";
import { chosenView, views, VIEWS } from "./views.js";

/** @typedef {Omit<import("../lib/commands.js").Command, "group">} Row */

function search() {
  const select = () => /** @type {HTMLInputElement | null} */ (document.querySelector("#search"))?.select();
  if (!document.querySelector("#search")) choose({ view: "cards", card: "" });
  select();
  queueMicrotask(select); // once the view is drawn
}

function nextVision() {
  const names = Object.keys(VISIONS);
  choose({ vision: names[(names.indexOf(app.settings.vision) + 1) % names.length] });
}

const toggle = (/** @type {string} */ name) => () => choose({ [name]: !app.settings[name] });
const isEditing = () => app.deck.editing;
const hasNoCardOpen = () => !document.querySelector("dialog[open]");

// Text that is not in the files has the browser's own undo.
const isInFiles = () => isEditing() && !document.activeElement?.matches("[type=search], .unsaved");

/** @type {Row[]} */
const EVERYWHERE = [
  ...VIEWS.map((_, index) => ({
    name: `view-${index + 1}`,
    label: "",
    keys: [String(index + 1)],
    when: () => views()[index] && hasNoCardOpen(),
    run: () => choose({ view: views()[index].name }),
  })),
  { name: "views", label: "Choose a view", keys: ["1, 2, 3…"] },
  { name: "search", label: "Search the cards", keys: ["/"], when: hasNoCardOpen, run: search },
  { name: "gallery", label: "Move among the cards, open one, close it", keys: ["Arrows", "Enter", "Escape"] },
  { name: "backs", label: "Backs", keys: ["B"], run: toggle("backs") },
  { name: "lines", label: "Cut and safe lines", keys: ["C"], run: toggle("lines") },
  { name: "low-ink", label: "Low ink", keys: ["L"], run: toggle("low-ink") },
  { name: "vision", label: "Colour vision", keys: ["V"], run: nextVision },
  { name: "help", label: "Keys", keys: ["?"], glyph: "help", run: () => openDialog(Help) },
];

const selectedCards = () => scopes.table?.selectedCards ?? (scopes.card ? [scopes.card.card] : []);

function newCard() {
  const like = scopes.table ? scopes.table.activeCard : scopes.card?.card;
  addCard(like, scopes.table?.goTo);
}

/** @type {Row[]} */
const EDITING = [
  {
    name: "undo",
    label: "Undo",
    keys: ["Mod+Z"],
    glyph: "undo",
    whileTyping: true,
    when: isInFiles,
    run: () => (scopes.play ? undoMove() : undo()),
  },
  {
    name: "redo",
    label: "Redo",
    keys: ["Mod+Shift+Z", "Mod+Y"],
    glyph: "redo",
    whileTyping: true,
    when: isInFiles,
    run: () => (scopes.play ? redoMove() : redo()),
  },
  { name: "versions", label: "Earlier versions", glyph: "history", run: showVersions },
  { name: "print", label: "Print or export", keys: ["Mod+P"], whileTyping: true, when: isEditing, run: showPrinting },
  {
    name: "new-card",
    label: "New card",
    keys: ["N"],
    glyph: "add",
    // In an open card or on a view's own button, a letter is likelier to be of a word that has missed its field.
    within: "body:not(:has(.card-editor)), body:not(:has(.card-editor)) nav *, #gallery *",
    when: () => isEditing() && ["cards", "table"].includes(chosenView().name),
    run: newCard,
  },
  {
    name: "duplicate",
    label: "Duplicate",
    glyph: "copy",
    when: () => selectedCards().length,
    run: () => duplicateCards(selectedCards(), scopes.table?.goTo),
  },
  {
    name: "delete",
    label: "Delete",
    glyph: "delete",
    when: () => selectedCards().length,
    run: () => deleteCards(selectedCards(), scopes.table?.goPast),
  },
];

const inCard = { whileTyping: true, when: () => Boolean(scopes.card) };

/** @type {Row[]} */
const CARD = [
  {
    name: "previous-card",
    label: "Previous card",
    keys: ["Alt+ArrowUp"],
    glyph: "up",
    ...inCard,
    run: () => scopes.card?.step(-1),
  },
  {
    name: "next-card",
    label: "Next card",
    keys: ["Alt+ArrowDown"],
    glyph: "down",
    ...inCard,
    run: () => scopes.card?.step(1),
  },
  {
    name: "close-card",
    label: "All cards",
    keys: ["Escape"],
    glyph: "left",
    ...inCard,
    run: () => scopes.card?.close(),
  },
  { name: "markup", label: "Bold, italic", keys: ["Mod+B", "Mod+I"] },
];

const inGrid = { whileTyping: true, when: () => Boolean(scopes.table?.isMoving()) };
const inCell = { whileTyping: true, when: () => Boolean(scopes.table?.isEditing()) };

/** @type {Row[]} */
const TABLE = [
  { name: "edit-cell", label: "Edit the cell", keys: ["Enter", "F2"], ...inGrid, run: () => scopes.table?.edit() },
  {
    name: "cancel-cell",
    label: "Give up what is typed",
    keys: ["Escape"],
    ...inCell,
    run: () => scopes.table?.cancel(),
  },
  { name: "break-line", label: "Break the line", keys: ["Alt+Enter"], ...inCell, run: () => scopes.table?.breakLine() },
  {
    name: "fill",
    label: "Fill the selection with what is typed",
    keys: ["Mod+Enter"],
    ...inCell,
    run: () => scopes.table?.fill(),
  },
  { name: "fill-down", label: "Fill down", keys: ["Mod+D"], ...inGrid, run: () => scopes.table?.fillDown() },
  {
    name: "clear",
    label: "Clear the selection",
    keys: ["Delete", "Backspace"],
    ...inGrid,
    run: () => scopes.table?.clear(),
  },
  { name: "clipboard", label: "Copy, cut or paste a block", keys: ["Mod+C", "Mod+X", "Mod+V"] },
  {
    name: "select-all",
    label: "Select all",
    keys: ["Mod+A"],
    ...inGrid,
    run: () => scopes.table?.selectAll(true, true),
  },
  {
    name: "select-row",
    label: "Select the row",
    keys: ["Shift+Space"],
    ...inGrid,
    run: () => scopes.table?.selectAll(false, true),
  },
  {
    name: "select-column",
    label: "Select the column",
    keys: ["Mod+Space"],
    ...inGrid,
    run: () => scopes.table?.selectAll(true, false),
  },
  {
    name: "open-card",
    label: "Open the card",
    keys: ["Mod+Enter"],
    whileTyping: true,
    when: () => Boolean(scopes.table?.activeCard),
    run: () => scopes.table?.open(),
  },
  {
    name: "find",
    label: "Find and replace",
    keys: ["Mod+F", "Mod+H"],
    glyph: "search",
    whileTyping: true,
    when: () => Boolean(scopes.table),
    run: () => scopes.table?.find(),
  },
  { name: "leave-table", label: "Leave the table", keys: ["Escape"], ...inGrid, run: () => scopes.table?.leave() },
];

const groups = {
  Everywhere: EVERYWHERE,
  Editing: EDITING,
  "In a card": CARD,
  "In the table": TABLE,
  "In Design": DESIGN,
  [ON_SELECTION]: ON_PIECE,
  "In Play": AT_TABLE,
};
define(Object.entries(groups).flatMap(([group, rows]) =>
  rows.map((row) => ({ ...row, group, edits: rows !== EVERYWHERE })),
));

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  if (!app.deck || app.deck.starting || app.instead || app.hasQuit || app.dialogs.length) return;
  if (event.defaultPrevented || event.isComposing || !event.key) return;
  const command = commandFor(event, isTyping(event));
  if (!command) return;
  event.preventDefault();
  // A key that is held down may step through cards or undo, but must not make cards by the dozen.
  if (!event.repeat || command.name !== "new-card") command.run?.(event);
}

/**
 * People double-click buttons, and mean once: the second press must neither act nor take the focus from where the first
 * has put it. Buttons that step through something may be pressed quickly.
 * @param {MouseEvent} event
 */
export function ignoreSecondClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (event.detail > 1 && button && !button.matches("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}
