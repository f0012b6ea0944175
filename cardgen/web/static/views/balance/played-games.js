// @ts-check
// The games that people played: entering one, what they show, and their report.

import { Dialog } from "../../controls/dialog.js";
import { Glyph, GlyphButton } from "../../controls/glyph.js";
import { Pages } from "../../controls/pages.js";
import { Select } from "../../controls/settings.js";
import { attempt, offerUndo, reported } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { openDialog } from "../../lib/store.js";
import { Sections } from "../games/changes.js";
import { MadeFiles } from "../printing/results.js";
import { enterResult } from "./result-form.js";

/** @import { GameState, Made, PlayedGames as Answer } from "../../lib/messages.js" */

/** @param {{ version: string, findings: Answer["findings"], close: () => void }} props */
function Report({ version, findings, close }) {
  const query = useQuery("results-pages", { version });
  const [made, setMade] = useState(/** @type {Made | null} */ (null));
  const save = async () => setMade((await attempt("save-results-report", { version }))?.made ?? null);
  return html`
    <${Dialog} title="Games that people played" close=${close} id="report">
      <div class="report">
        <div class="scrolls">
          ${made ? html`<${MadeFiles} made=${made} />` : html`<button onClick=${save}>Save as a PDF</button>`}
          <div class="change-list"><${Sections} sections=${findings} /></div>
        </div>
        <div class="scrolls" tabindex="0" role="group" aria-label="Pages"><${Pages} query=${query} pixels=${700} /></div>
      </div>
    <//>`;
}

/** @param {{ game: GameState }} props */
function Game({ game: { name, version, words } }) {
  const remove = async () => offerUndo(await attempt("delete-game", { name, version }), `Deleted game ${name}`);
  return html`
    <li>
      <span dir="auto">Game ${name}</span><small>${words}</small>
      <${GlyphButton} name="delete" label="Delete game ${name}" onClick=${remove} />
    </li>`;
}

export function PlayedGames() {
  const [chosen, setVersion] = useState("");
  const [sheet, setSheet] = useState(/** @type {Made | null} */ (null));
  const { answer, refusal, waiting } = useQuery("played-games", { version: chosen });
  const { total = 0, latest = [], versions = [], findings = [], problems = [] } = answer ?? {};
  const version = versions.includes(chosen) ? chosen : "";
  const saveSheet = async () => setSheet((await attempt("save-results-sheet"))?.made ?? null);
  const choices = [["", "All versions"], ...versions.map((name) => [name, `Version ${name}`])];
  return html`
    <section id="played" class="panel" aria-busy=${waiting}>
      <h2>Games that people played</h2>
      <div class="row">
        <button class="primary" onClick=${() => reported(enterResult())}><${Glyph} name="add" />Enter a result</button>
        <button onClick=${saveSheet}>Make a sheet to fill in</button>
        ${total > 0 && html`<button onClick=${() => openDialog(Report, { version, findings })}>See the report</button>`}
        ${versions.length > 1 && html`<${Select} aria-label="Versions" options=${choices} value=${version} onChange=${setVersion} />`}
      </div>
      ${sheet && html`<${MadeFiles} made=${sheet} />`}
      ${[refusal, ...problems].filter(Boolean).map((words) => html`<p class="note warning" dir="auto">${words}</p>`)}
      ${
        answer &&
        !total &&
        !problems.length &&
        html`<p class="faint">After each playtest, enter who won. You then see whether a seat, a character or a card wins too often. The results are kept in games.csv, in the game's folder.</p>`
      }
      <div class="change-list"><${Sections} sections=${findings} /></div>
      ${
        total > 0 &&
        html`
        <h3>${total > latest.length ? `The last ${latest.length} of ${total} games` : "The games"}</h3>
        <ul class="fields">${latest.map((game) => html`<${Game} key="${game.version} ${game.name}" game=${game} />`)}</ul>`
      }
    </section>`;
}
