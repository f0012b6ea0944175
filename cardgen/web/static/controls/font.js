// @ts-check
// A font: one of the game's, the bundled or the computer's, each shown in its own letters; a file; or a typed name.

import { attempt, reported, upload } from "../lib/actions.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { keepTabStop, moveInGrid } from "../lib/keys.js";
import { useQuery } from "../lib/server.js";
import { openDialog } from "../lib/store.js";
import { folded } from "../lib/words.js";
import { Dialog } from "./dialog.js";
import { Face } from "./face.js";
import { chooseFiles, FONTS, useDrop } from "./files.js";
import { Glyph, GlyphButton } from "./glyph.js";
import { Line } from "./inputs.js";

/** @typedef {{ name?: string, installed?: string, files?: File[] }} Chosen */

/**
 * Copies font files into the game, such as a regular and its bold. Gives the first one's name, or "" after a refusal.
 * @param {File[]} files
 */
export async function addFonts(files) {
  const names = [];
  for (const file of files) names.push((await reported(upload("add-font", file)))?.name);
  return names.find(Boolean) ?? "";
}

/** @param {{ label: string, fonts: import("../lib/messages.js").FontSample[], value: string, onChoose: (name: string) => void }} props */
function Samples({ label, fonts, value, onChoose }) {
  const list = useRef(null);
  useLayoutEffect(() => keepTabStop(list.current));
  return html`
    <h3>${label}</h3>
    <ul class="fonts" ref=${list} aria-label=${label} onKeyDown=${moveInGrid}>
      ${fonts.map(
        ({ name, sample }) => html`
        <li key=${name}><button tabindex="-1" class="quiet" aria-pressed=${name === value} onClick=${() => onChoose(name)}>
          <${Face} entry=${sample} page pixels=${220} lowInk=${false} />${name}
        </button></li>`,
      )}
    </ul>`;
}

/** @param {import("../lib/messages.js").InstalledFonts | undefined} installed */
function countWords(installed) {
  if (!installed) return "Looking…";
  if (installed.count > installed.found.length)
    return `${installed.found.length} of ${installed.count}. Type a name to find the others.`;
  return installed.count ? "The one that you choose is copied into the game." : "None found.";
}

/** @param {{ value: string, close: (chosen?: Chosen) => void }} props */
function FontDialog({ value, close }) {
  const [words, setWords] = useState("");
  const { answer: atHand = [] } = useQuery("fonts", {}, { once: true });
  const { answer: installed } = useQuery("installed-fonts", { words }, { once: true });
  const matching = atHand.filter(({ name }) => folded(name).includes(folded(words.trim())));
  async function browse() {
    const files = await chooseFiles(FONTS, true);
    if (files.length) close({ files });
  }
  const search = html`
    <input type="search" aria-label="Search fonts" placeholder="Search" autofocus value=${words}
      onInput=${(/** @type {any} */ event) => setWords(event.target.value)} />`;
  return html`
    <${Dialog} title="Fonts" tools=${search} close=${close} kind="font-choice" ...${useDrop((/** @type {File[]} */ files) => close({ files }))}>
      <div class="scrolls">
        ${
          matching.length > 0 &&
          html`
          <${Samples} label="In the game" fonts=${matching} value=${value} onChoose=${(/** @type {string} */ name) => close({ name })} />`
        }
        <${Samples} label="On this computer" fonts=${installed?.found ?? []} value=${value}
          onChoose=${(/** @type {string} */ name) => close({ installed: name })} />
        <p class="faint" role="status">${countWords(installed)}</p>
      </div>
      <div class="bar">
        <button onClick=${browse}><${Glyph} name="upload" />Add a font file…</button>
        <span class="faint">Or drop it here: TTF, OTF or WOFF, up to 50 MB.</span>
      </div>
    <//>`;
}

/** @param {Chosen} chosen */
async function nameInGame({ name, installed, files }) {
  if (files) return addFonts(files);
  return installed ? (await attempt("copy-font", { family: installed }))?.name : name;
}

/** @param {{ value: string, label: string, disabled?: boolean, onChange: (name: string) => void }} props */
export function Font(props) {
  /** @param {Chosen} [chosen] */
  async function take(chosen) {
    const name = chosen && !props.disabled && (await nameInGame(chosen));
    if (name) props.onChange(name);
  }
  const pick = async () => take(await openDialog(FontDialog, { value: props.value }));
  return html`
    <div class="joined" ...${useDrop((/** @type {File[]} */ files) => take({ files }))}>
      <${Line} ...${props} whole />
      <${GlyphButton} name="down" label="Choose ${props.label}" class="square" disabled=${props.disabled} onClick=${pick} />
    </div>`;
}
