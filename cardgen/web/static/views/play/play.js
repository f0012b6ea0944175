// @ts-check
// The Play view: a table on which one person plays every seat. It knows no rules.

import { CommandButton, useScope } from "../../controls/command.js";
import { Select } from "../../controls/settings.js";
import { reported } from "../../lib/actions.js";
import { applies, commands } from "../../lib/commands.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../../lib/html.js";
import { useCards } from "../../lib/language.js";
import { app } from "../../lib/store.js";
import { counted } from "../../lib/words.js";
import { enterResult } from "../balance/result-form.js";
import { Hand } from "./hand.js";
import { needsDrawing } from "./laying-out.js";
import { withSeats } from "./model.js";
import { add, deal, drawPile, take } from "./moves.js";
import { MOST_PIECES, MOST_SEATS } from "./saved.js";
import { follow, game, keepSetUp, load, move, startAgain } from "./session.js";
import { Side } from "./side.js";
import { Surface, view } from "./surface.js";

/** @import { Item } from "./model.js" */

const SEATS = Array.from({ length: MOST_SEATS }, (_, seat) => String(seat + 1));
const MOST_DEALT = 60;
const LONGEST_GAME = 600; // minutes; a longer one was left overnight
const ON_DOUBLE_CLICK = ["roll", "play", "draw-from-pile", "turn-over", "count-up"];

/** @type {Record<string, Partial<Item>>} */
const EXTRAS = {
  Counter: { kind: "counter", width: 30, height: 24 },
  Marker: { kind: "marker", width: 10, height: 10 },
  ...Object.fromEntries(
    [6, 2, 4, 8, 10, 12, 20, 100].map((sides) => [`Die of ${sides}`, { kind: "die", sides, width: 20, height: 20 }]),
  ),
};

function activate() {
  const all = ON_DOUBLE_CLICK.flatMap((name) => commands.get(name) ?? []);
  all.find(applies)?.run?.();
}

function finish() {
  const { had, started } = game.table;
  const minutes = Math.ceil((Date.now() - started) / 60_000);
  const keys = new Set(app.deck.cards.map(({ key }) => key));
  const seats = had.map((cards) => ({ cards: cards.filter((key) => keys.has(key)) }));
  reported(enterResult({ seats, minutes: minutes <= LONGEST_GAME ? minutes : undefined }));
}

function Toolbar() {
  const [count, setCount] = useState(String(app.deck.hand));
  const pile = drawPile();
  const canDeal = Boolean(pile?.pieces.length) && Number(count) >= 1;
  /** @type {Record<string, () => unknown>} */
  const setUps = {
    "Keep this as the set-up": keepSetUp,
    ...(game.hasSetUp && { "New game without the set-up": () => startAgain({ fromSetUp: false }) }),
  };
  const onSeats = (/** @type {string} */ seats) =>
    move(withSeats(game.table, Number(seats)), counted(Number(seats), "seat"));
  return html`
    <div class="bar toolbar">
      <button onClick=${() => startAgain({ fromSetUp: game.hasSetUp })}>New game</button>
      <label class="switch">Players <${Select} options=${SEATS} value=${String(game.table.hands.length)} onChange=${onSeats} /></label>
      <button disabled=${!canDeal} onClick=${() => deal(Math.min(Math.floor(Number(count)), MOST_DEALT))}>Deal</button>
      <label class="switch">
        <input type="number" aria-label="Cards to deal to each" min="1" max=${MOST_DEALT} value=${count} onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setCount(target.value)} /> each
      </label>
      <button data-repeats disabled=${!pile?.pieces.length} onClick=${() => take(pile?.pieces.at(-1))}>Draw one</button>
      <${Select} class="menu" aria-label="Add" options=${[["", "Add…"], ...Object.keys(EXTRAS)]} value="" onChange=${(/** @type {string} */ name) => add(EXTRAS[name], view.beforeSeat())} />
      <${Select} class="menu" aria-label="Set-up" options=${[["", "Set-up…"], ...Object.keys(setUps)]} value="" onChange=${(/** @type {string} */ name) => setUps[name]()} />
      <output id="count" aria-live="polite">${game.news}</output>
      <${CommandButton} name="table-zoom-out" data-repeats /><${CommandButton} name="table-zoom-in" data-repeats /><${CommandButton} name="whole-table" labelled />
      <button onClick=${finish}>Enter the result…</button>
    </div>`;
}

function Playing() {
  const { cards } = useCards();
  const [hovered, setHovered] = useState(0);
  useMemo(follow, [app.deck.cards]);
  const byKey = useMemo(() => new Map(cards.map((card) => [card.key, card])), [cards]);
  useScope("play", true);
  // Keys would otherwise go on choosing from a menu, or be lost with a button that has gone.
  useLayoutEffect(() => {
    const { activeElement } = document;
    const isStray = activeElement === document.body || activeElement?.matches("#play select, #play :disabled");
    if (isStray && !app.dialogs.length) document.getElementById("surface")?.focus({ preventScroll: true });
  }, [game.table]);
  const shared = { cards: byKey, onHover: setHovered, onActivate: activate };
  return html`
    <${Toolbar} />
    <div class="playing fills">
      <div><${Surface} ...${shared} /><${Hand} ...${shared} /></div>
      <${Side} cards=${byKey} hovered=${hovered} />
    </div>`;
}

export function Play() {
  const [refusal, setRefusal] = useState("");
  const pieces = app.deck.cards.reduce((sum, { copies }) => sum + copies, 0);
  const fits = pieces > 0 && pieces <= MOST_PIECES;
  const isReady = fits && !(app.deck.busy && app.deck.cards.some(needsDrawing));
  // A deck that can't be read gives no table, so each change to it is another try.
  useEffect(() => {
    if (isReady) load().catch((error) => setRefusal(error.message));
  }, [isReady, refusal && !game.table && app.deck.version]);
  if (!pieces) return html`<p class="empty">Once the game has some cards, you can play with them here.</p>`;
  if (!fits)
    return html`<p class="empty">The table has room for ${MOST_PIECES.toLocaleString("en")} pieces, and this game has more.</p>`;
  return game.table ? html`<${Playing} />` : html`<p class="empty">${refusal || "Laying out the table…"}</p>`;
}
