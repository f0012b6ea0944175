// Pages as they will print.

import { html } from "../lib/html.js";
import { Face } from "./face.js";

// `query` is what useQuery gives for a list of pages.
export function Pages({ query, pages = query.answer, captions = pages?.map((_, index) => `Page ${index + 1}`), pixels = 900, lowInk = false }) {
  if (query.refusal) return html`<p class="empty">${query.refusal}</p>`;
  if (!pages) return html`<p class="empty">Laying out the pages…</p>`;
  return html`
    <ul class="pages" aria-busy=${query.waiting}>
      ${pages.map((page, index) => html`
        <li class="lazy"><${Face} entry=${page} page pixels=${pixels} lowInk=${lowInk} label=${captions[index]} /><p>${captions[index]}</p></li>`)}
    </ul>`;
}
