// @ts-check
// Choosing a game among the computer's folders.

import { Dialog } from "../../controls/dialog.js";
import { Glyph, GlyphButton } from "../../controls/glyph.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { openDialog } from "../../lib/store.js";

/** @typedef {{ title: string, take?: (path: string) => Promise<unknown>, withZips?: boolean }} Props */

const KINDS = {
  game: { glyph: "cards", words: "game" },
  folder: { glyph: "folder", words: "" },
  list: { glyph: "table", words: "list or deck file" },
  pdf: { glyph: "sheets", words: "PDF" },
  zip: { glyph: "download", words: "zip" },
};

/** @param {Props & { close: (path?: string) => void }} props */
function FolderBrowser({ title, take, withZips = false, close }) {
  const [path, setPath] = useState("");
  const [taking, setTaking] = useState({ path: "", refusal: "" });
  const { answer, last, refusal, waiting } = useQuery("browse", { path }, { once: true });
  const folder = answer ?? last;
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    list.current?.scrollTo(0, 0);
    list.current?.focus(); // the button that had the focus has gone with its folder
  }, [folder?.path]);

  /** @param {string} chosen */
  async function choose(chosen) {
    if (taking.path) return;
    setTaking({ path: chosen, refusal: "" });
    try {
      await take?.(chosen);
      close(chosen);
    } catch (error) {
      setTaking({ path: "", refusal: /** @type {Error} */ (error).message });
    }
  }
  /** @param {string} to */
  function go(to) {
    setTaking({ ...taking, refusal: "" });
    setPath(to);
  }
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("path"));
    go(typed.trim().replace(/^"(.*)"$/, "$1")); // Windows copies a path in quotes
  }
  const entries = folder?.entries.filter(({ kind }) => withZips || kind !== "zip") ?? [];
  const failure = taking.refusal || refusal;
  return html`
    <${Dialog} title=${title} close=${close} id="folders">
      <div class="browser">
        <ul class="places" aria-label="Places">
          ${folder?.places.map((place) => html`<li><button class="quiet" aria-pressed=${place.path === folder.path} onClick=${() => go(place.path)}>${place.name}</button></li>`)}
        </ul>
        <form class="joined" onSubmit=${onSubmit}>
          <${GlyphButton} name="up" label="The folder above" data-repeats disabled=${!folder?.parent} onClick=${() => go(folder?.parent ?? "")} />
          <input key=${folder?.path} name="path" aria-label="Folder" defaultValue=${folder?.path} autocomplete="off" spellcheck=${false} />
        </form>
        <div ref=${list} class="scrolls" tabindex="0" role="group" aria-label="In this folder" aria-busy=${waiting}>
          <ul>
            ${entries.map(
              (entry) => html`
              <li key=${entry.path}>
                <button class="quiet" aria-busy=${taking.path === entry.path} onClick=${() => (entry.kind === "folder" ? go : choose)(entry.path)}>
                  <${Glyph} name=${KINDS[entry.kind].glyph} /><span dir="auto">${entry.name}</span><small>${KINDS[entry.kind].words}</small>
                </button>
                ${entry.kind === "game" && html`<${GlyphButton} name="right" label="Look inside the folder" onClick=${() => go(entry.path)} />`}
              </li>`,
            )}
          </ul>
          ${folder && !entries.length && html`<p class="empty">There is no folder, game or list here.</p>`}
          ${Boolean(folder?.more) && html`<p class="empty">${folder?.more.toLocaleString("en")} more are not shown. Type a folder's path above to go to it.</p>`}
        </div>
      </div>
      <div class="bar last">
        ${failure ? html`<p class="error" role="alert">${failure}</p>` : html`<p class="faint">Choose a game, or a spreadsheet or PDF of cards. It stays where it is.</p>`}
        ${folder?.holds && html`<button class="primary" onClick=${() => choose(folder.path)}>${folder.holds === "game" ? "Choose this game" : "Choose these pictures"}</button>`}
      </div>
    <//>`;
}

/**
 * Gives the path that was chosen. If `take` refuses it, the dialog says why and stays open.
 * @param {Props} props
 * @returns {Promise<string | undefined>}
 */
export const chooseGame = (props) => openDialog(FolderBrowser, props);
