// @ts-check
// What can be done with the game as a whole.

import { askName, Dialog } from "../../controls/dialog.js";
import { attempt } from "../../lib/actions.js";
import { copyGame, makeVariant } from "../../lib/games.js";
import { html } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app, openDialog } from "../../lib/store.js";
import { MadeFiles } from "../printing/results.js";
import { Bots } from "./bots.js";
import { WhatChanged } from "./changes.js";
import { addLanguage } from "./language.js";
import { openWorkbook, refreshSheets, SlowButton } from "./lists.js";

/** @typedef {[label: string, about: string, run: () => Promise<unknown>]} Task */

function copy() {
  const hint = "The copy gets a folder of its own, and the two never affect each other.";
  return askName({ title: "Make a copy", value: `${app.deck.name} 2`, button: "Copy", hint, submit: copyGame });
}

function variant() {
  const hint = `It keeps only what you change in it. Whatever else you change in ${app.deck.name} changes in both.`;
  const value = `${app.deck.name} Variant`;
  return askName({ title: "Make a variant", value, button: "Make it", hint, submit: makeVariant });
}

async function saveZip() {
  const made = (await attempt("save-zip"))?.made;
  if (made)
    openDialog(Dialog, { title: "Ready to send", kind: "small", children: html`<${MadeFiles} made=${made} />` });
}

/** @param {{ settings: import("../../lib/messages.js").Settings }} props */
export function GameTasks({ settings }) {
  const { answer: files } = useQuery("game-files");
  if (!files) return null;
  /** @type {(Task | false)[]} */
  const tasks = [
    ...files.workbooks.map(
      (name) =>
        /** @type {Task} */ ([
          `Open ${name}`,
          "In your spreadsheet program. The cards follow each save.",
          () => openWorkbook(name),
        ]),
    ),
    files.sheets.length > 0 && [
      "Refresh from Google Sheets",
      `Fetches ${files.sheets.join(", ")} again.`,
      refreshSheets,
    ],
    ["Open the folder", files.folder, () => attempt("show-folder", {})],
    ["Save as a zip", "The whole game in one file, to send or to keep.", saveZip],
    ["Make a copy…", "A separate game that starts as this one is.", copy],
    ["Make a variant…", "An expansion or an experiment, which follows this game.", variant],
    ["Add a language…", "Translate the cards beside their own words.", () => addLanguage(settings)],
    ["What has changed…", "Since a print, or from another game.", () => openDialog(WhatChanged)],
    files.hasBots && ["Let bots play…", "A report on the game's balance.", () => openDialog(Bots)],
  ];
  return html`
    <div class="panel">
      <h2>The whole game</h2>
      <ul class="game-tasks">
        ${tasks.map((task) => task && html`<li key=${task[0]}><${SlowButton} run=${task[2]}>${task[0]}<//><small dir="auto">${task[1]}</small></li>`)}
      </ul>
    </div>`;
}
