// @ts-check
// The game that is being played. It outlasts a visit to another view, and the server keeps it for after a reload.

import { act, reported } from "../../lib/actions.js";
import { ask, Refusal } from "../../lib/server.js";
import { app, toast, update } from "../../lib/store.js";
import { following, freshTable, redealt, rekeyed, seatedFor } from "./laying-out.js";
import { itemById } from "./model.js";
import { fromText, MOST_SEATS, toText } from "./saved.js";

/** @import { Item, Piece, Table } from "./model.js" */

const MOST_UNDONE = 200;
const PLAYED_ELSEWHERE =
  "This game has gone on in another window, and the table now shows that. " +
  "Make your move again, or press Undo to keep the table that you had here in its place.";

export const game = {
  table: /** @type {Table} */ (/** @type {unknown} */ (null)), // until it is loaded
  past: /** @type {Table[]} */ ([]),
  future: /** @type {Table[]} */ ([]),
  selected: 0, // the id of an item, or of a piece in the hand
  peeked: 0, // the id of a face-down piece that is being looked at
  news: "", // what the last move did
  hasSetUp: false,
  starts: 0, // counts new games, each of which is shown whole
};

export const selectedItem = () => itemById(game.table, game.selected);
export const selectedInHand = () => game.table.hands[game.table.seat].find(({ id }) => id === game.selected);

/** @type {() => Piece | undefined} the one in the hand, or the top of the stack */
export const selectedPiece = () => selectedInHand() ?? selectedItem()?.pieces.at(-1);

/** @param {number} id */
export function select(id) {
  if (id === game.selected) return;
  Object.assign(game, { selected: id, peeked: 0 });
  update();
}

/** @type {BroadcastChannel | undefined} tells them that the table was saved */
let otherTabs;
let digest = ""; // of the server's table, as this tab last read or saved it
let isUnsaved = false; // whether the table has moves that the server lacks
let isToBeSaved = false;
/** @type {{ close: () => void } | undefined} that such moves were replaced */
let warning;

// One exchange with the server at a time, so that each starts from the digest that the last one gave.
/** @type {Promise<unknown>} */
let exchanges = Promise.resolve();
const inTurn = (/** @type {() => Promise<void>} */ exchange) => (exchanges = reported(exchanges.then(exchange)));

// Moves that are made while one is being saved go together.
function save() {
  isUnsaved = true;
  if (isToBeSaved) return;
  isToBeSaved = true;
  inTurn(send);
}

async function send() {
  isToBeSaved = false;
  if (!isUnsaved) return;
  const kept = await act("keep-table", { text: toText(game.table, app.deck.cards), replaces: digest });
  if (!kept.digest) return catchUp();
  digest = kept.digest;
  isUnsaved = isToBeSaved;
  otherTabs?.postMessage("saved");
}

/** @type {Table} as the last move left it, so that cards which a mistake took away come back to their places */
let asPlayed;
/** @type {Map<number, string>} by key, of every card that has been on the table */
const cardIds = new Map();

/** Brings the table up to date with the deck's cards. */
export function follow() {
  const { cards } = app.deck;
  for (const { key, id } of cards) cardIds.set(key, id);
  game.table = following(rekeyed(asPlayed, cards, cardIds), cards);
}

/** @param {Table} table */
function setTable(table) {
  asPlayed = table;
  follow();
}

/** @type {(table: Table, news: string, selected?: number) => void} */
function show(table, news, selected = game.selected) {
  setTable(table);
  Object.assign(game, { news, selected, peeked: 0 });
  warning?.close();
  save();
  update();
}

const remember = () => Object.assign(game, { past: [...game.past.slice(1 - MOST_UNDONE), game.table], future: [] });

/** @type {(table: Table, news: string, selected?: number) => void} */
function step(table, news, selected) {
  remember();
  show(table, news, selected);
}

/** @type {(table: Table, news: string, selected?: number) => void} makes a move, which can be undone */
export function move(table, news, selected) {
  step(table.started ? table : { ...table, started: Date.now() }, news, selected);
}

/** Says what can be undone and redone, as the deck's own history does. */
export const moveHistory = () => ({ undo: game.past.length ? "a move" : "", redo: game.future.length ? "a move" : "" });

export function undoMove() {
  const table = game.past.pop();
  if (!table) return;
  game.future.push(game.table);
  show(table, "Took back a move");
}

export function redoMove() {
  const table = game.future.pop();
  if (!table) return;
  game.past.push(game.table);
  show(table, "Made the move again");
}

/** @param {number} seat */
export const sitAt = (seat) => show({ ...game.table, seat }, `Seat ${seat + 1} is playing`, 0);

/** @type {(setUp: string | null) => Table | null} */
function keptTable(setUp) {
  const kept = setUp ? fromText(setUp, app.deck.cards) : null;
  if (setUp && !kept) toast("The set-up in set-up.json can't be read, so the table is laid out afresh.");
  return kept;
}

/** @type {(kept: Table | null, seats: number) => Table} */
function newTable(kept, seats) {
  const { cards } = app.deck;
  return kept ? redealt(seatedFor(following(kept, cards), cards, seats), cards) : freshTable(cards, seats);
}

// Shows the table that another tab or browser has saved. Undo brings back the one that it replaces.
async function catchUp() {
  const saved = await ask("saved-tables");
  if (saved.digest === digest) return;
  digest = saved.digest;
  const table = saved.table && fromText(saved.table, app.deck.cards);
  if (!table) return isUnsaved ? save() : undefined;
  if (isUnsaved) warning = toast(PLAYED_ELSEWHERE, { stays: true });
  isUnsaved = false;
  remember();
  setTable(table);
  Object.assign(game, { hasSetUp: Boolean(saved.setUp), selected: 0, peeked: 0, news: "Played in another window" });
  update();
}

function followOthers() {
  // Nobody asked for this, so a deck that can't be read just now is no news. The next move finds out what it missed.
  const unlessRefused = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) throw error;
  };
  const onNews = () => inTurn(() => catchUp().catch(unlessRefused));
  otherTabs = Object.assign(new BroadcastChannel("table"), { onmessage: onNews });
  addEventListener("focus", onNews); // another browser can't send word
}

/** @type {(kept: Table | null, players: number) => Table} */
const firstTable = (kept, players) => newTable(kept, kept?.hands.length ?? Math.min(players, MOST_SEATS));

export async function load() {
  const saved = await ask("saved-tables");
  const { table, setUp, players } = saved;
  game.hasSetUp = Boolean(setUp);
  if (!game.table) {
    setTable((table && fromText(table, app.deck.cards)) || firstTable(keptTable(setUp), players));
    digest = saved.digest;
    followOthers();
  }
  update();
}

/** @param {{ fromSetUp: boolean }} options */
export async function startAgain({ fromSetUp }) {
  const setUp = fromSetUp ? ((await reported(ask("saved-tables")))?.setUp ?? null) : null;
  game.starts += 1;
  step(newTable(keptTable(setUp), game.table.hands.length), "A new game. Undo brings back the last", 0);
}

export async function keepSetUp() {
  const receipt = await reported(act("keep-set-up", { text: toText({ ...game.table, started: 0 }, app.deck.cards) }));
  if (!receipt) return;
  Object.assign(game, { hasSetUp: true, news: "New games now start like this, with the hidden cards dealt afresh" });
  save(); // a bundled game has just been copied, and the table goes with the copy
}
