// The keys that work in every view, and the list of all keys.

import { Dialog } from "../controls/dialog.js";
import { VISIONS } from "../controls/settings.js";
import { redo, undo } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { isTyping } from "../lib/keys.js";
import { app, choose, openDialog } from "../lib/store.js";
import { MODIFIER } from "../lib/words.js";
import { showPrinting } from "../views/printing/dialog.js";
import { views } from "./views.js";

const SWITCHES = { b: "backs", c: "lines", l: "low-ink" };

function Shortcuts({ close }) {
  const everywhere = [
    [`1 to ${views().length}`, "the views"],
    ["/", "search the cards"],
    ["Arrows, Enter, Esc", "move among the cards, open one, close it"],
    ["B, C, L, V", "backs, cut and safe lines, low ink, colour vision"],
  ];
  const editing = [
    [`${MODIFIER}Z, ${MODIFIER}Shift+Z`, "undo, redo"],
    [`${MODIFIER}P`, "print or export"],
    ["N", "a new card"],
    ["Alt+↑, Alt+↓", "the card before, the card after"],
    [`${MODIFIER}B, ${MODIFIER}I`, "bold, italic"],
    ["Enter or F2, Delete", "in the table: edit a cell, clear the selection"],
    [`${MODIFIER}C, ${MODIFIER}X, ${MODIFIER}V`, "copy, cut or paste a block of cells"],
    [`${MODIFIER}D, ${MODIFIER}Enter`, "fill down, fill the selection with what is typed"],
    [`${MODIFIER}F`, "find and replace"],
    ["Esc", "leave the table"],
    ["Page Down, Enter, Esc", "in Design: select the next layer, one inside, the one outside"],
    ["Arrows, Alt+arrows, R", "move, resize or turn the layer; with Shift, further or back"],
    [`A, ${MODIFIER}D, Delete`, "add, duplicate or delete a layer"],
  ];
  return html`
    <${Dialog} title="Keys" close=${close} kind="small">
      <dl class="keys">${[...everywhere, ...(app.deck.editing ? editing : [])].map(([keys, does]) => html`<dt><kbd>${keys}</kbd></dt><dd>${does}</dd>`)}</dl>
    <//>`;
}

export const showShortcuts = () => openDialog(Shortcuts);

function search() {
  const focus = () => document.querySelector("#search")?.select();
  if (!document.querySelector("#search")) choose({ view: "cards", card: "" });
  focus();
  queueMicrotask(focus); // once the view is drawn
}

function nextVision() {
  const names = Object.keys(VISIONS);
  choose({ vision: names[(names.indexOf(app.settings.vision) + 1) % names.length] });
}

function withModifier(key, event) {
  if (!app.deck.editing || app.dialogs.length) return null;
  if (key === "p") return showPrinting;
  // Text that is not in the files has the browser's own undo.
  if (event.target.matches("[type=search], .unsaved")) return null;
  return { z: event.shiftKey ? redo : undo, y: redo }[key];
}

function plain(key, event) {
  if (isTyping(event) || app.dialogs.length) return null;
  if (Object.hasOwn(SWITCHES, key)) return () => choose({ [SWITCHES[key]]: !app.settings[SWITCHES[key]] });
  if (key === "v") return nextVision;
  if (document.querySelector("dialog[open]")) return null;
  const view = /^[1-9]$/.test(key) && views()[key - 1];
  return view ? () => choose({ view: view.name }) : { "/": search, "?": showShortcuts }[key];
}

export function onShortcut(event) {
  if (!app.deck || app.deck.starting || event.defaultPrevented || event.altKey || !event.key) return;
  const run = (event.ctrlKey || event.metaKey ? withModifier : plain)(event.key.toLowerCase(), event);
  if (!run) return;
  event.preventDefault();
  run();
}
