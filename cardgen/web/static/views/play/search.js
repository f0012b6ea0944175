// @ts-check
// Looking through a stack, or through another seat's hand.

import { Dialog } from "../../controls/dialog.js";
import { html, useState } from "../../lib/html.js";
import { openDialog } from "../../lib/store.js";
import { counted } from "../../lib/words.js";
import { PieceFace } from "./items.js";
import { cardOf, take } from "./moves.js";

/** @import { Piece } from "./model.js" */

const MOST_SHOWN = 120;

/** @param {{ title: string, pieces: Piece[], close: () => void }} props */
function Search({ title, pieces, close }) {
  const [words, setWords] = useState("");
  /** @param {Piece} piece */
  function matches(piece) {
    const card = cardOf(piece);
    const text = card && [card.title, card.type, ...card.fields.map(([, value]) => value)].join("\n");
    return text?.toLowerCase().includes(words.trim().toLowerCase());
  }
  const found = pieces.filter(matches);
  /** @param {Piece | undefined} piece */
  function choose(piece) {
    if (!piece) return;
    take(piece);
    close();
  }
  const tools = html`
    <input type="search" autofocus aria-label="Search" placeholder="Search" value=${words}
      onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setWords(target.value)}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.preventDefault(), choose(found[0]))} />`;
  return html`
    <${Dialog} title=${title} close=${close} id="searching" tools=${tools}>
      <p class="faint">${counted(found.length, "card")}, from the top${found.length > MOST_SHOWN && `; search to see past the first ${MOST_SHOWN}`}. Choose one to take it into your hand.</p>
      <ul class="scrolls">
        ${found.slice(0, MOST_SHOWN).map(
          (piece) => html`
          <li key=${piece.id} class="lazy">
            <button class="quiet" aria-label=${cardOf(piece).title} onClick=${() => choose(piece)}><${PieceFace} card=${cardOf(piece)} isUp /></button>
          </li>`,
        )}
      </ul>
    <//>`;
}

/** @type {(title: string, pieces: Piece[]) => void} */
export const search = (title, pieces) => void openDialog(Search, { title, pieces: [...pieces].reverse() });
