// @ts-check
// The dialog that shows a reading: a panel for the kind of file, beside live cards and the doubts.

import { Dialog } from "../../controls/dialog.js";
import { Face } from "../../controls/face.js";
import { html, useRef, useState } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { Reading } from "../reading.js";
import { Back } from "./back.js";
import { Files } from "./files.js";
import { Lists } from "./lists.js";
import { Pages } from "./pages/panel.js";

/**
 * What a panel gets.
 * @typedef {object} PanelProps
 * @property {any} answer the view from editor/reading/view.py
 * @property {(cure: Record<string, any>) => void} onChoose sets options
 * @property {(mark: any) => Promise<unknown>} onMark answers a question about one sheet of a list
 * @property {(list: { at: number, name: string }, cure: Record<string, any>) => Promise<unknown>} onCut sets the options of one list of pages
 * @property {boolean} [waiting] a newer view is on its way
 * @property {{ sheet?: string, row?: number, pageList?: number } | null} [shown] the row or the pages that a question is about
 * @property {string} [drop] the dropped files' name; none in an open game
 * @property {Record<string, any>[]} [cures] the answers so far about dropped files
 */

/**
 * Each shows when the view holds something under its key.
 * @type {Record<string, (props: PanelProps) => unknown>}
 */
const PANELS = { lists: Lists, pageLists: Pages, back: Back };

/** @param {PanelProps & Record<string, any>} props */
export function ReadingDialog({ title, close, refusal, tools, children, first = null, ...props }) {
  const { answer } = props;
  const [shown, setShown] = useState(first);
  const side = useRef(/** @type {any} */ (null));
  const asked = answer ? answer.doubts.length + answer.problems.length : 0;
  function toQuestions() {
    side.current.querySelector(".doubt").scrollIntoView();
    side.current.querySelector(".doubt button")?.focus();
  }
  function onAnswer(/** @type {{ mark?: object, pageList?: any, cure: object }} */ { mark, pageList, cure }) {
    side.current.focus({ preventScroll: true }); // the button goes with its question
    if (pageList) return props.onCut(pageList, cure);
    return mark ? props.onMark(mark) : props.onChoose(cure);
  }
  const panels = Object.entries(PANELS).filter(([key]) => answer?.[key] && answer[key].length !== 0);
  // A game may have both, and each needs all the room.
  const hasBoth = answer?.lists?.length > 0 && answer.pageLists.length > 0;
  const hidden = hasBoth && (shown?.pageList === undefined ? "pageLists" : "lists");
  const hasOthers = hasBoth || answer?.pageLists?.length > 1;
  const onPages = hasOthers && ((/** @type {number} */ pageList) => setShown({ pageList }));
  const other = hasBoth && html`
    <button onClick=${() => setShown(hidden === "lists" ? null : { pageList: 0 })}>${hidden === "lists" ? "Show the tables" : "Show the pages"}</button>`;
  return html`
    <${Dialog} tools=${other} title=${title} close=${close} kind=${panels.length ? "read with-panel" : "read"}>
      ${answer?.files?.length > 0 && html`<${Files} ...${props} />`}
      <div class="read-body">
        ${panels.filter(([key]) => key !== hidden).map(([key, Panel]) => html`<div class="read-panel" key=${key}><${Panel} ...${props} shown=${shown} /></div>`)}
        <div class="read-cards" ref=${side} tabindex="0" role="region" aria-label="The cards and questions">
          ${refusal && html`<p class="note error" role="alert">${refusal}</p>`}
          ${!answer && !refusal && html`<p class="empty">Reading…</p>`}
          ${
            answer?.cards > 0 &&
            html`
            <div class="row">
              <p role="status"><b>${counted(answer.cards, "card")}</b>, ${answer.different?.toLocaleString("en")} different</p>
              ${props.waiting && answer.pageLists?.length > 0 && html`<span class="faint">Reading…</span>`}
              ${asked > 0 && html`<button class="link" onClick=${toQuestions}>${counted(asked, "question")}</button>`}
              ${tools}
            </div>`
          }
          ${
            answer &&
            html`
            <div class="sample">${answer.faces.map((/** @type {object} */ entry) => html`<${Face} entry=${entry} pixels=${150} lines=${false} lowInk=${false} />`)}</div>
            <${Reading} doubts=${[...answer.doubts, ...answer.problems]} notes=${answer.notes} onAnswer=${onAnswer} onShow=${setShown} onPages=${onPages} />`
          }
        </div>
      </div>
      ${children}
    <//>`;
}
