// @ts-check
// Letting bots play the game, and their report.

import { Dialog } from "../../controls/dialog.js";
import { Pages } from "../../controls/pages.js";
import { Select } from "../../controls/settings.js";
import { act } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { capitalised } from "../../lib/words.js";
import { MadeFiles } from "../printing/results.js";
import { baseIn, CompareWith, Sections } from "./changes.js";

/** @import { Played } from "../../lib/messages.js" */

const GAMES = [200, 1000, 10_000].map((count) => [String(count), count.toLocaleString("en")]);
const ALONE = { label: "Nothing", other: "" };

/** @param {{ close: () => void }} props */
export function Bots({ close }) {
  const { answer: choices, refusal } = useQuery("bot-choices");
  const { answer: baselines } = useQuery("baselines");
  const [picked, setPicked] = useState(/** @type {Record<string, string>} */ ({}));
  const [beside, setBeside] = useState(/** @type {import("./changes.js").Baseline} */ (ALONE));
  const [run, setRun] = useState(/** @type {{ played?: Played, refusal?: string, waiting?: boolean }} */ ({}));
  /** @type {Record<string, string>} */
  const chosen = { players: String(choices?.usual), games: "1000", bot: choices?.bots[0] ?? "", ...picked };
  async function play() {
    if (run.waiting) return;
    setRun({ waiting: true });
    const args = { players: Number(chosen.players), games: Number(chosen.games), bot: chosen.bot, other: beside.other };
    setRun(
      await act("playtest", args).then(
        (played) => ({ played }),
        (error) => ({ refusal: error.message }),
      ),
    );
  }
  /**
   * @param {string} name
   * @param {string} label
   * @param {unknown[]} options
   */
  const menu = (name, label, options) => html`
    <label class="field">
      <span>${label}</span>
      <${Select} options=${options} value=${chosen[name]} onChange=${(/** @type {string} */ value) => setPicked({ ...picked, [name]: value })} />
    </label>`;
  const waiting = run.waiting
    ? "The bots are playing…"
    : "Bots play by the game's rules with your cards. They find a lopsided seat or a useless card, but not what is fun.";
  return html`
    <${Dialog} title="Let bots play" close=${close} id="report">
      <div class="report">
        <div class="scrolls">
          ${
            choices &&
            html`
            <div class="pair">${menu("players", "Players", choices.players.map(String))}${menu("games", "Games", GAMES)}</div>
            ${menu(
              "bot",
              "Bots",
              choices.bots.map((name) => [name, capitalised(name)]),
            )}
            <${CompareWith} known=${[ALONE, ...baseIn(baselines)]} chosen=${beside} onChoose=${setBeside} />
            <button class="primary" aria-busy=${run.waiting} onClick=${play}>Let them play</button>`
          }
          ${run.played?.made && html`<${MadeFiles} made=${run.played.made} />`}
          ${run.played && html`<div class="change-list"><${Sections} sections=${run.played.findings} /></div>`}
        </div>
        <div class="scrolls" tabindex="0" role="group" aria-label="Pages">
          ${run.played ? html`<${Pages} query=${run} pages=${run.played.pages} pixels=${700} />` : html`<p class="empty" role="status">${refusal ?? run.refusal ?? waiting}</p>`}
        </div>
      </div>
    <//>`;
}
