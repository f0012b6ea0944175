// The Sheets view: the cards' pages on the chosen paper.

import { Pages } from "../controls/pages.js";
import { InkSwitches, LAYOUTS, Paper, Setting } from "../controls/settings.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";
import { counted } from "../lib/words.js";

export function Sheets() {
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
