// Text with cardgen's markup, and a toolbar that types it.

import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { MODIFIER } from "../lib/words.js";
import { GlyphButton } from "./glyph.js";
import { chooseIcon } from "./icon-search.js";

function replace(area, text, start, end, selected = [text.length, text.length]) {
  area.setRangeText(text, start, end);
  area.focus();
  area.setSelectionRange(start + selected[0], start + selected[1]);
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

// A marker must touch its words, and a second press takes it off again.
function wrap(area, marker) {
  const { value } = area;
  let { selectionStart: start, selectionEnd: end } = area;
  while (start < end && /\s/.test(value[start])) start += 1;
  while (start < end && /\s/.test(value[end - 1])) end -= 1;
  const words = value.slice(start, end);
  const around = Math.min(value.slice(0, start).match(`[${marker[0]}]*$`)[0].length, value.slice(end).match(`^[${marker[0]}]*`)[0].length);
  const size = marker.length;
  if (size === 1 ? around % 2 : around >= size) replace(area, words, start - size, end + size, [0, words.length]);
  else replace(area, marker + words + marker, start, end, [size, size + words.length]);
}

export function insert(area, text) {
  replace(area, text, area.selectionStart, area.selectionEnd);
}

async function insertIcon(area) {
  const name = await chooseIcon();
  // Straight after a letter or a digit, a colon is only a colon.
  const gap = /[\p{L}\p{N}]$/u.test(area.value.slice(0, area.selectionStart)) ? " " : "";
  if (name) setTimeout(() => insert(area, `${gap}:${name}:`)); // once the dialog has given the focus back
}

// `tools` gives more for the toolbar, from a function that returns the textarea. One that `fills` doesn't grow.
export function CardText({ id, value, onChange, label, disabled, tools, fills = false }) {
  const area = useRef();
  useLayoutEffect(() => {
    if (fills) return;
    area.current.style.height = "auto";
    area.current.style.height = `${area.current.scrollHeight + 2}px`;
  }, [value]);
  function onKeyDown(event) {
    const marker = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key.toLowerCase()];
    if (!marker) return;
    event.preventDefault();
    wrap(area.current, marker);
  }
  const button = (marker, name, face, keys) => html`
    <button type="button" class="quiet square" aria-label=${name} title=${keys ? `${name} (${MODIFIER}${keys})` : name} onClick=${() => wrap(area.current, marker)}>${face}</button>`;
  return html`
    <div class="card-text">
      <textarea id=${id} aria-label=${id ? null : label} ref=${area} rows="2" dir="auto" disabled=${disabled} value=${value ?? ""}
        onInput=${({ target }) => onChange(target.value)} onKeyDown=${onKeyDown} />
      <div class="tools" role="group" aria-label="Markup" hidden=${disabled}>
        ${button("**", "Bold", html`<b>B</b>`, "B")}
        ${button("*", "Italic", html`<i>I</i>`, "I")}
        ${button("==", "Highlight", html`<mark>H</mark>`)}
        <${GlyphButton} name="picture" label="Insert an icon" onClick=${() => insertIcon(area.current)} />
        ${tools?.(() => area.current)}
      </div>
    </div>`;
}
