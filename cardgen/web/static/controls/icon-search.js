// Searching the icons, and the deck's own pictures, by sight.

import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { focusItem, keepTabStop, moveInGrid } from "../lib/keys.js";
import { useQuery } from "../lib/server.js";
import { openDialog } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { Dialog } from "./dialog.js";
import { Face } from "./face.js";

function IconSearch({ words: first = "", pictures = false, close }) {
  const [words, setWords] = useState(first);
  const { answer, waiting } = useQuery("icons", { words, pictures }, { once: true });
  const list = useRef();
  const entered = useRef(false);
  useLayoutEffect(() => {
    keepTabStop(list.current);
    if (entered.current && !waiting) focusItem(list.current, 0);
    entered.current &&= waiting;
  });
  function onKeyDown(event) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    if (waiting) entered.current = true;
    else focusItem(list.current, 0);
  }
  const search = html`
    <input type="search" aria-label="Search icons" placeholder="sword, coin, forest…" autofocus value=${words}
      onInput=${({ target }) => setWords(target.value)} onKeyDown=${onKeyDown} />`;
  return html`
    <${Dialog} title=${pictures ? "Icons and pictures" : "Icons"} tools=${search} close=${close} kind="icon-search">
      <ul class="icons scrolls" ref=${list} aria-busy=${waiting} onKeyDown=${moveInGrid}>
        ${answer?.found.map(({ name, path, face }) => html`
          <li key=${name}><button tabindex="-1" class="quiet" title=${name} onClick=${() => close(name)}>
            ${face ? html`<${Face} entry=${face} page pixels=${64} lowInk=${false} />` : html`<svg viewBox="0 0 ${answer.grid} ${answer.grid}" aria-hidden="true"><path d=${path} /></svg>`}
            <span>${name}</span>
          </button></li>`)}
      </ul>
      <p class="bar faint" role="status">
        ${answer && (answer.count > answer.found.length ? `The first ${answer.found.length} of ${counted(answer.count, "icon")}. Type to narrow them.` : answer.count ? counted(answer.count, "match", "matches") : "Nothing matches. Try another word.")}
      </p>
    <//>`;
}

// Gives the name that was chosen, or nothing.
export const chooseIcon = (props) => openDialog(IconSearch, props);
