// @ts-check
// Steps through a long sheet or folder, a page at a time.

import { html } from "../../lib/html.js";

/** @param {{ noun: string, start: number, size: number, total: number, onStart: (start: number) => void }} props */
export function Pager({ noun, start, size, total, onStart }) {
  if (total <= size) return null;
  const starts = Array.from({ length: Math.ceil(total / size) }, (_, page) => page * size);
  return html`
    <div class="row push">
      <button disabled=${start === 0} onClick=${() => onStart(start - size)}>Earlier</button>
      <select aria-label="${noun} shown" value=${start} onChange=${(/** @type {any} */ { target }) => onStart(Number(target.value))}>
        ${starts.map((each) => html`<option value=${each}>${each + 1}–${Math.min(each + size, total)} of ${total}</option>`)}
      </select>
      <button disabled=${start + size >= total} onClick=${() => onStart(start + size)}>Later</button>
    </div>`;
}
