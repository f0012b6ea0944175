// @ts-check
// Editing a text's words where they stand on the card.

import { useWhole } from "../../controls/inputs.js";
import { cardTarget, savedIn, useDraft } from "../../lib/drafts.js";
import { html, useLayoutEffect, useRef } from "../../lib/html.js";
import { app, fieldsOf } from "../../lib/store.js";
import { isByField } from "./cases.js";
import { readWording } from "./formulas.js";
import { boundsOf } from "./geometry.js";
import { chosenCard, design, keyTarget, layerById } from "./session.js";
import { Wording } from "./wording.js";

/** @typedef {{ layer: string, field: string, box: import("./session.js").Box, size: number, align: string }} Text see editor/design/texts.py */
/** @typedef {{ target: import("../../lib/draft-store.js").Target, saved: any, label: string, revision?: number }} Words */

const POINT = 25.4 / 72; // mm
const TYPE_SIZES = [13, 40]; // pixels

/**
 * Where a text's words are kept, if they can be typed.
 * @param {Text} text
 * @returns {Words | null}
 */
export function wordsOf(text) {
  const [card, layer] = [chosenCard(), layerById(text.layer)];
  const called = (/** @type {string} */ wanted) => fieldsOf(card.type).find(({ name }) => name === wanted);
  // With another language chosen, what is typed must not replace the first one's words.
  const language = app.settings.language?.toLowerCase().replaceAll("-", "_");
  const field = (language && called(`${text.field}_${language}`)) || called(text.field);
  if (field) {
    const [target, saved] = [cardTarget(card, field), savedIn(card, field.name)];
    return typeof saved === "string" ? { target, saved, label: target.label } : null;
  }
  const value = layer?.kind === "text" && layer.values.text;
  if (!value || (value.formula && layer.inherited && value.origin) || isByField(value.data) || !readWording(value.text))
    return null;
  return {
    target: keyTarget(layer, "text", "Text"),
    saved: value.origin ? "" : value.text,
    label: "On every card",
    revision: design.tree.revision,
  };
}

/** @typedef {{ words: Words, draft: ReturnType<typeof useDraft>, inherited: string }} Typed */

/** @param {Typed} props */
function FieldWords({ draft }) {
  const area = useRef(/** @type {any} */ (null));
  const typing = useWhole({ value: draft.value, onChange: draft.change, draft });
  useLayoutEffect(() => {
    area.current.focus();
    area.current.select();
  }, []);
  return html`<textarea id="words" ref=${area} dir="auto" ...${typing} />`;
}

/**
 * Among chips only the first word is selected, so that typing at once deletes no field.
 * @param {Typed} props
 */
function LayerWords({ words, draft, inherited }) {
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (document.getElementById("words"));
    box.focus();
    document.getSelection()?.selectAllChildren(box);
    if (!box.querySelector("[data-chip]")) return;
    document.getSelection()?.collapseToEnd();
    for (const node of box.childNodes) {
      const word = node.nodeType === node.TEXT_NODE && /\S+/.exec(node.textContent ?? "");
      if (!word) continue;
      document.getSelection()?.setBaseAndExtent(node, word.index, node, word.index + word[0].length);
      break;
    }
  }, []);
  const fields = design.tree.fields.map((/** @type {string[]} */ [name, label]) => ({ name, label }));
  return html`<${Wording} id="words" label=${words.label} value=${draft.value || inherited} onChange=${draft.change} draft=${draft} fields=${fields} />`;
}

/** @param {{ text: Text, words: Words, bleed: number, pixel: number, close: () => void }} props `pixel` is in mm */
export function TextEditor({ text, words, bleed, pixel, close }) {
  const draft = useDraft(words.target, words.saved, { revision: words.revision });
  const inherited = words.target.kind === "layer" && !draft.isTyping && layerById(text.layer).values.text.text;
  const Input = words.target.kind === "layer" ? LayerWords : FieldWords;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const ends = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
    if (ends && !event.isComposing && !(/** @type {Element} */ (event.target).matches("select")))
      document.getElementById("canvas")?.focus();
  }

  // A window that loses the focus keeps its input's, and the typing goes on later. Closing saves the draft.
  const onFocusOut = (/** @type {any} */ event) =>
    document.hasFocus() && !event.currentTarget.contains(event.relatedTarget) && close();
  const { x, y } = boundsOf(text.box);
  const style = {
    left: `${((x[0] + x[1]) / 2 + bleed) / pixel}px`,
    top: `${((y[0] + y[1]) / 2 + bleed) / pixel}px`,
    width: `${(x[1] - x[0]) / pixel}px`,
    height: `${(y[1] - y[0]) / pixel}px`,
    fontSize: `${Math.max(TYPE_SIZES[0], Math.min((text.size * POINT) / pixel, TYPE_SIZES[1]))}px`,
    textAlign: text.align,
  };
  return html`
    <div class="text-editor" style=${style} onKeyDown=${onKeyDown} onFocusOut=${onFocusOut}>
      <label for="words" dir="auto">${words.label}</label>
      <${Input} words=${words} draft=${draft} inherited=${inherited || ""} />
    </div>`;
}
