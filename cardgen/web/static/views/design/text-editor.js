// @ts-check
// Editing a text's words where they stand on the card.

import { useWhole } from "../../controls/inputs.js";
import { cardTarget, savedIn, useDraft } from "../../lib/drafts.js";
import { html, useLayoutEffect, useRef } from "../../lib/html.js";
import { fieldsOf } from "../../lib/store.js";
import { boundsOf } from "./geometry.js";
import { chosenCard, design, keyTarget, layerById } from "./session.js";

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
  const field = fieldsOf(card.type).find(({ name }) => name === text.field);
  if (field) {
    const [target, saved] = [cardTarget(card, field), savedIn(card, field.name)];
    return typeof saved === "string" ? { target, saved, label: target.label } : null;
  }
  const value = layer?.kind === "text" && layer.values.text;
  if (!value || (value.formula && layer.inherited)) return null;
  return { target: keyTarget(layer, "text", "Text"), saved: value.origin ? "" : value.text, label: "On every card", revision: design.tree.revision };
}

/** @param {{ text: Text, words: Words, bleed: number, pixel: number, close: () => void }} props `pixel` is in mm */
export function TextEditor({ text, words, bleed, pixel, close }) {
  const area = useRef(/** @type {any} */ (null));
  const draft = useDraft(words.target, words.saved, { revision: words.revision });
  const inherited = words.target.kind === "layer" && !draft.isTyping && layerById(text.layer).values.text.text;
  const typing = useWhole({ value: draft.value || inherited || "", onChange: draft.change, draft });
  useLayoutEffect(() => {
    area.current.focus();
    area.current.select();
  }, []);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    typing.onKeyDown(event);
    const ends = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
    if (ends && !event.isComposing) document.getElementById("canvas")?.focus();
  }

  // A window that loses the focus keeps its input's, and the typing goes on later. Closing saves the draft.
  const onBlur = () => document.hasFocus() && close();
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
    <div class="text-editor" style=${style}>
      <label for="words" dir="auto">${words.label}</label>
      <textarea id="words" ref=${area} dir="auto" ...${typing} onKeyDown=${onKeyDown} onBlur=${onBlur} />
    </div>`;
}
