// @ts-check
// The dialog that shows a reading: a panel for the kind of file, beside live cards and the doubts.

import { Dialog } from "../../controls/dialog.js";
import { Face } from "../../controls/face.js";
import { html } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { Reading } from "../reading.js";
import { Columns } from "./columns.js";

/**
 * What a panel gets.
 * @typedef {object} PanelProps
 * @property {any} answer the view from editor/reading/view.py
 * @property {(cure: Record<string, any>) => void} onChoose sets options
 * @property {string} [drop] the dropped files' name; none in an open game
 * @property {Record<string, any>[]} [cures] the answers so far about dropped files
 */

/**
 * Each shows when the view holds something under its key.
 * @type {Record<string, (props: PanelProps) => unknown>}
 */
const PANELS = { headers: Columns };

/** @param {PanelProps & Record<string, any>} props */
export function ReadingDialog({ title, close, refusal, tools, onCure, children, ...props }) {
  const { answer } = props;
  const panels = Object.entries(PANELS).filter(([key]) => answer?.[key] && answer[key].length !== 0);
  return html`
    <${Dialog} title=${title} close=${close} kind=${panels.length ? "read with-panel" : "read"}>
      <div class="read-body">
        ${panels.map(([key, Panel]) => html`<div class="read-panel" key=${key}><${Panel} ...${props} /></div>`)}
        <div class="read-cards" tabindex="0" role="region" aria-label="The cards and questions">
          ${refusal && html`<p class="note error" role="alert">${refusal}</p>`}
          ${!answer && !refusal && html`<p class="empty">Reading…</p>`}
          ${answer?.cards > 0 && html`
            <div class="row">
              <p role="status"><b>${counted(answer.cards, "card")}</b>, ${answer.different} different</p>
              ${tools}
            </div>`}
          ${answer && html`
            <div class="sample">${answer.faces.map((/** @type {object} */ entry) => html`<${Face} entry=${entry} pixels=${150} lines=${false} lowInk=${false} />`)}</div>
            <${Reading} doubts=${[...answer.doubts, ...answer.problems]} notes=${answer.notes} onCure=${onCure} />`}
        </div>
      </div>
      ${children}
    <//>`;
}
