// @ts-check
// A text's words, with each field among them as a chip. It gives the text as a template holds it.

import { Select } from "../../controls/settings.js";
import { classes, html, useLayoutEffect, useRef } from "../../lib/html.js";
import { addWords, readWording, writeWording } from "./formulas.js";

/** @typedef {import("./formulas.js").Piece} Piece */
/** @typedef {import("../../lib/messages.js").FieldValues} FieldValues */

/**
 * @param {Piece} piece
 * @param {FieldValues[]} fields
 */
function nodeOf(piece, fields) {
  if (typeof piece === "string") return document.createTextNode(piece);
  const chip = document.createElement("span");
  chip.className = "field-chip";
  chip.contentEditable = "false";
  chip.dataset.chip = piece.field;
  chip.textContent = fields.find(({ name }) => name === piece.field)?.label ?? piece.field;
  return chip;
}

/** @param {HTMLElement} box */
function textIn(box) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const node of box.childNodes) {
    if (node instanceof HTMLElement && node.dataset.chip) pieces.push({ field: node.dataset.chip });
    else addWords(pieces, node.nodeName === "BR" ? "\n" : (node.textContent ?? ""));
  }
  // A browser keeps a line break at the end, for the cursor to stand before.
  return writeWording(pieces).replace(/\n+$/, "");
}

/**
 * @param {{ id: string, label: string, value: string, onChange: (text: string) => void, fields: FieldValues[],
 *   draft: ReturnType<typeof import("../../lib/drafts.js").useDraft> }} props `value` is one that readWording can read
 */
export function Wording({ id, label, value, onChange, draft, fields }) {
  const box = useRef(/** @type {any} */ (null));
  const cursor = useRef(/** @type {Range | null} */ (null));
  useLayoutEffect(() => {
    const pieces = readWording(value) ?? [];
    const isShown = textIn(box.current) === writeWording(pieces);
    if (document.activeElement === box.current ? isShown : isShown && cursor.current) return;
    box.current.replaceChildren(...pieces.map((piece) => nodeOf(piece, fields)));
    cursor.current = null;
  }, [value, fields.length]);

  function keepCursor() {
    const range = document.getSelection()?.rangeCount ? document.getSelection()?.getRangeAt(0) : null;
    cursor.current = range && box.current.contains(range.commonAncestorContainer) ? range.cloneRange() : null;
  }
  function insert(/** @type {string} */ field) {
    const chip = nodeOf({ field }, fields);
    if (cursor.current) {
      cursor.current.deleteContents();
      cursor.current.insertNode(chip);
    } else {
      box.current.append(chip);
    }
    box.current.focus();
    document.getSelection()?.collapse(box.current, [...box.current.childNodes].indexOf(chip) + 1);
    onChange(textIn(box.current));
  }
  function onKeyDown(/** @type {KeyboardEvent} */ event) {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (isEnter || (event.key === "Escape" && draft.isTyping)) event.preventDefault();
    if (isEnter && draft.isTyping) onChange(textIn(box.current));
    if (event.key === "Escape" && draft.isTyping) draft.cancel();
  }
  const options = [["", "Insert a field…"], ...fields.map((field) => [field.name, field.label])];
  return html`
    <div id=${id} ref=${box} class=${classes("wording", { unsaved: draft.isTyping })} contenteditable="plaintext-only" role="textbox" tabindex="0"
      aria-multiline="true" aria-label=${label} dir="auto" onInput=${() => draft.type(textIn(box.current))} onKeyDown=${onKeyDown} onBlur=${keepCursor}></div>
    <${Select} aria-label="Insert a field in ${label}" options=${options} value="" onChange=${insert} />`;
}
