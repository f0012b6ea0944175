// @ts-check
// The Sheets view: the pages as they will print. In the editor it has the Print dialog's options beside it.

import { Pages } from "../controls/pages.js";
import { InkSwitches, LAYOUTS, Paper, Setting, VISIONS } from "../controls/settings.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { PrintFields } from "./printing/dialog.js";
import { Previewed } from "./printing/results.js";
import { givenToPrint, session, useForm, usePreview } from "./printing/session.js";

/** @import { PrintForm } from "../lib/messages.js" */

function PreviewsSheets() {
  const { paper, layout, language, "low-ink": lowInk } = app.settings;
  const query = useQuery("sheets", { paper, layout, language, "low-ink": lowInk });
  return html`
    <div class="bar toolbar">
      <${Paper} />
      <${Setting} name="layout" label="Layout" options=${LAYOUTS} />
      <output id="count">${query.answer && counted(query.answer.length, "page")}</output>
      <${InkSwitches} />
    </div>
    <${Pages} query=${query} />`;
}

/** @param {{ form: PrintForm }} props */
function SheetsWithOptions({ form }) {
  const preview = usePreview("print-preview", givenToPrint(form));
  return html`
    <div class="bar toolbar">
      <output id="count">${preview.answer?.count}</output>
      <${Setting} name="vision" label="Colour vision" options=${VISIONS} aria-keyshortcuts="v" />
    </div>
    <div class="fills sheets">
      <div class="scrolls" tabindex="0" role="group" aria-label="Pages"><${Previewed} preview=${preview} /></div>
      <div class="form scrolls" role="group" aria-label="Options"><${PrintFields} form=${form} /></div>
    </div>`;
}

function EditorsSheets() {
  const { answer: form, refusal } = useForm();
  if (form && session.isRecalled) return html`<${SheetsWithOptions} form=${form} />`;
  return html`<p class="empty">${refusal ?? "Laying out the pages…"}</p>`;
}

export const Sheets = () => html`<${app.deck.editing ? EditorsSheets : PreviewsSheets} />`;
