// The start page: the user's own files, a look, or a bundled game.

import { askName } from "../controls/dialog.js";
import { Face } from "../controls/face.js";
import { chooseFiles, filesWithin, FONTS, hasEnding, PICTURES, useDrop } from "../controls/files.js";
import { Glyph } from "../controls/glyph.js";
import { act, attempt, reported, upload } from "../lib/actions.js";
import { openGame, openZip } from "../lib/games.js";
import { html, useEffect, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app, openDialog, toast } from "../lib/store.js";
import { capitalised, counted } from "../lib/words.js";
import { quit, Stopped } from "../shell/stopped.js";
import { Dropped } from "./dropped.js";
import { chooseGame } from "./games/folder-browser.js";
import { startFromSheet } from "./games/lists.js";

const ACCEPTED = `.csv,.tsv,.txt,.xlsx,.xlsm,.ods,.yaml,.yml,.json,.md,.markdown,.pdf,${PICTURES},${FONTS}`;

const FIRST_OWN = 8;

// The offers take turns to be drawn, so that whatever the user asks for meanwhile waits for one at most.
function Offer({ kind, name, summary, where, isDue, onDrawn }) {
  const { answer, refusal } = useQuery(isDue && "offer", { kind, name }, { once: true });
  useEffect(() => void ((answer || refusal) && onDrawn()), [answer, refusal]);
  const title = (kind !== "look" && answer?.title) || (kind === "own" ? name : capitalised(name.replaceAll("-", " ")));
  const players = answer?.players && `, for ${[...new Set(answer.players)].join(" to ")}`;
  const [front, ...behind] = answer?.faces ?? [];
  function choose() {
    if (kind === "own") return reported(openGame(name));
    const submit = (typed) => act("begin", { kind, name, title: typed });
    return askName({ title: "Name your game", value: kind === "game" ? title : "My Game", button: "Start", hint: where, submit });
  }
  return html`
    <li>
      <button onClick=${choose}>
        <div class="fan">${[behind[0], front, behind[1]].map((entry) => entry && html`<${Face} entry=${entry} pixels=${130} lines=${false} lowInk=${false} />`)}</div>
        <b dir="auto">${title}</b>
        <small>${summary ?? (answer && `${counted(answer.cards, "card")}${players ?? ""}`)}${kind === "own" && refusal && "It has a mistake to mend"}</small>
        ${kind === "own" && html`<small class="where">${name}</small>`}
      </button>
    </li>`;
}

export function Start() {
  const { answer } = useQuery("offers", {}, { once: true });
  const [left, setLeft] = useState(0);
  async function take(files) {
    if (files.length === 1 && hasEnding(files[0], ".zip")) return reported(openZip(files[0]));
    let drop = "";
    try {
      for (const [at, file] of files.entries()) {
        setLeft(files.length - at);
        ({ drop } = await upload("drop", file, { drop }));
      }
      setLeft(0);
      if (drop) await openDialog(Dropped, { drop });
    } catch (refusal) {
      setLeft(0);
      toast(refusal.message, { failed: true });
    }
    if (drop) attempt("discard-drop", { drop });
  }
  const where = answer && `It goes in ${answer.isOwn ? "" : "a new folder in "}${answer.home}.`;
  const [drawn, setDrawn] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const shown = answer && { ...answer, own: showsAll ? answer.own : answer.own.slice(0, FIRST_OWN) };
  const order = shown && [...shown.own, ...shown.look, ...shown.game];
  const turn = (offer) => ({
    isDue: order.indexOf(offer) < drawn + (app.dialogs.length || app.saving ? 0 : 1),
    onDrawn: () => setDrawn((count) => Math.max(count, order.indexOf(offer) + 1)),
  });
  const offers = (kind, heading) => answer?.[kind].length > 0 && html`
    <h2>${heading}</h2>
    <ul class="offers">${shown[kind].map((offer) => html`<${Offer} kind=${kind} where=${where} ...${offer} ...${turn(offer)} />`)}</ul>`;
  return html`
    <div id="start" role="main" ...${useDrop((_, event) => filesWithin(event, ACCEPTED).then((files) => (files.length ? take(files) : toast("That folder holds no spreadsheet, PDF or picture."))))}>
      <div class="row">
        <h1><img src="icon.svg" alt="" width="42" height="42" />Start a game</h1>
        <button onClick=${startFromSheet}><${Glyph} name="table" />From Google Sheets…</button>
        <button onClick=${() => chooseGame({ title: "Open a game", take: openGame, withZips: true })}><${Glyph} name="folder" />Open a game…</button>
        ${app.deck.isApp && html`<button onClick=${quit}><${Glyph} name="quit" />Quit</button>`}
      </div>
      <${Stopped} />
      <div class="drop">
        <${Glyph} name="upload" />
        <p><b>Drop a spreadsheet, a PDF or pictures here</b><span class="faint">A row for each card, or a picture of each, or a folder with both. Or a print-and-play PDF, or a game that you were sent as a zip. Your own files stay as they are.</span></p>
        <button class="primary" aria-busy=${left > 0} onClick=${async () => take(await chooseFiles(`${ACCEPTED},.zip`, true))}>
          ${left ? `${counted(left, "file")} to go…` : "Choose files…"}
        </button>
      </div>
      ${offers("own", "Go on with a game of yours")}
      ${shown?.own.length < answer?.own.length && html`<p><button class="link" onClick=${() => (setShowsAll(true), setDrawn(drawn + answer.own.length - FIRST_OWN))}>Show all ${answer.own.length} of your games</button></p>`}
      ${offers("look", "Or begin with a look")}
      ${offers("game", "Or make a whole game your own")}
    </div>`;
}
