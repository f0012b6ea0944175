// @ts-check
// What stands beside the options: what would be made, what was made, or what is in the way.

import { Face } from "../../controls/face.js";
import { Glyph } from "../../controls/glyph.js";
import { Pages } from "../../controls/pages.js";
import { Problem } from "../../controls/problem.js";
import { attempt, reported } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { addressOf, download } from "../../lib/server.js";
import { choose } from "../../lib/store.js";
import { counted } from "../../lib/words.js";

/** @import { Made, Outcome, Preview } from "../../lib/messages.js" */
/** @typedef {{ answer?: Preview, refusal?: string, waiting?: boolean }} PreviewQuery */

const FIRST_FILES = 8;

/**
 * `onLeave` is called when a link leads to another view.
 * @param {{ title: string, problems: Outcome["problems"], onLeave?: () => void }} props
 */
export function Problems({ title, problems, onLeave }) {
  const onClick = (/** @type {MouseEvent} */ { target }) =>
    target instanceof Element && target.closest(".link") && onLeave?.();
  const isLastOfItsKind = (/** @type {Outcome["problems"][number]} */ problem) =>
    problem === problems.findLast(({ code, canSwitchOff }) => canSwitchOff && code === problem.code);
  return html`
    <div class="panel made" onClick=${onClick}>
      <h2>${title}</h2>
      ${problems.map(
        (problem) => html`
        <${Problem} problem=${problem} />
        ${problem.canSwitchOff && isLastOfItsKind(problem) && html`<p><button onClick=${() => attempt("switch-off", { code: problem.code })}>Switch off warnings of this kind</button></p>`}`,
      )}
      <p><button class="link" onClick=${() => choose({ view: "checks" })}>Go to the checks</button></p>
    </div>`;
}

/** @param {{ preview: PreviewQuery, isExport?: boolean, pixels?: number, onLeave?: () => void }} props */
export function Previewed({ preview, isExport = false, pixels, onLeave }) {
  const { answer, refusal } = preview;
  if (refusal) return html`<p class="empty" role="status">${refusal}</p>`;
  if (!answer) return html`<p class="empty">Laying out the ${isExport ? "cards" : "pages"}…</p>`;
  if (answer.obstacles.length)
    return html`<${Problems} title="Mend this first" problems=${answer.obstacles} onLeave=${onLeave} />`;
  const { faces, captions, note } = answer;
  const cards = () =>
    faces.map(
      (entry, at) =>
        html`<${Face} entry=${entry} label=${captions[at]} pixels=${150} lines=${false} lowInk=${false} />`,
    );
  return html`
    ${note && html`<p class=${faces.length ? "remark faint" : "empty"}>${note}</p>`}
    ${isExport ? html`<div class="exported">${cards()}</div>` : html`<${Pages} query=${preview} pages=${faces} captions=${captions} pixels=${pixels} />`}`;
}

/** @param {{ made: Made }} props */
export function MadeFiles({ made: { folder, key, files, lines } }) {
  const [showsAll, setShowsAll] = useState(false);
  const fetchFile = (name = "") => reported(download(addressOf("made", { key, name })));
  const shown = showsAll ? files : files.slice(0, FIRST_FILES);
  return html`
    <div class="panel made" role="status">
      <h2>${files.length ? `Saved in ${folder}` : "Nothing to print"}</h2>
      <p class="row">
        ${files.length > 0 && html`<button onClick=${() => attempt("show-folder", { key })}><${Glyph} name="folder" />Open the folder</button>`}
        ${files.length > 1 && html`<button onClick=${() => fetchFile()}><${Glyph} name="download" />Download all as a zip</button>`}
      </p>
      <ul>
        ${shown.map(
          ({ name, note }) => html`
          <li key=${name}>
            <span>${name} <small class="faint">${note}</small></span>
            <button aria-label="Download ${name}" onClick=${() => fetchFile(name)}><${Glyph} name="download" />Download</button>
          </li>`,
        )}
      </ul>
      ${
        shown.length < files.length &&
        html`
        <p><button class="link" onClick=${() => setShowsAll(true)}>Show ${counted(files.length - shown.length, "more file")}</button></p>`
      }
      ${lines.map((line) => html`<p class=${line.startsWith(" ") ? "faint" : null}>${line}</p>`)}
    </div>`;
}
