// @ts-check
// The form for one game's result. It adds that game's rows to games.csv.

import { FormDialog } from "../../controls/dialog.js";
import { GlyphButton } from "../../controls/glyph.js";
import { Select } from "../../controls/settings.js";
import { act, offerUndo } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { ask } from "../../lib/server.js";
import { app, cardByKey, openDialog } from "../../lib/store.js";

/** @import { CardNote, PlayedGames, SeatResult } from "../../lib/messages.js" */
/** @typedef {{ seats?: Partial<SeatResult>[], minutes?: number }} Known */
/** @typedef {{ target: HTMLInputElement }} Typed */

const MOST_PLAYERS = 20;
const MOST_CARDS_SHOWN = 6; // a whole game's cards would push the next seat and the Save button out of sight
/** @type {SeatResult} */
const EMPTY_SEAT = { won: false, score: "", character: "", cards: [] };

const cardOptions = () =>
  app.deck.cards.map(({ key, title }) => [String(key), title]).sort(([, a], [, b]) => a.localeCompare(b));

/** @param {{ number: number, seat: SeatResult, onChange: (change: Partial<SeatResult>) => void }} props */
function Seat({ number, seat: { won, score, character, cards }, onChange }) {
  const [isFolded, setFolded] = useState(cards.length > MOST_CARDS_SHOWN);
  const add = (/** @type {string} */ key) => key && onChange({ cards: [...new Set([...cards, Number(key)])] });
  const remove = (/** @type {number} */ key) => onChange({ cards: cards.filter((each) => each !== key) });
  return html`
    <fieldset class="seat" aria-label="Seat ${number}">
      <b>Seat ${number}</b>
      <label class="switch"><input type="checkbox" autofocus=${number === 1} checked=${won} onChange=${(/** @type {Typed} */ { target }) => onChange({ won: target.checked })} /> Won</label>
      <input aria-label="Score" placeholder="Score" inputmode="decimal" value=${score} onInput=${(/** @type {Typed} */ { target }) => onChange({ score: target.value })} />
      <input aria-label="Character" placeholder="Character" dir="auto" list="characters" value=${character} onInput=${(/** @type {Typed} */ { target }) => onChange({ character: target.value })} />
      <div class="had">
        ${isFolded && html`<button type="button" onClick=${() => setFolded(false)}>Show its ${cards.length} cards</button>`}
        ${(isFolded ? [] : cards).map((key) => {
          const title = cardByKey(key)?.title;
          return html`<span key=${key} dir="auto">${title}<${GlyphButton} name="close" label="Remove ${title}" onClick=${() => remove(key)} /></span>`;
        })}
        <${Select} aria-label="Add a card" options=${[["", "Had the card…"], ...cardOptions()]} value="" onChange=${add} />
      </div>
    </fieldset>`;
}

/** @param {{ note: CardNote, onChange: (change: Partial<CardNote>) => void }} props */
function NoteInput({ note: { card, text }, onChange }) {
  const onCard = (/** @type {string} */ key) => onChange({ card: key ? Number(key) : null });
  return html`
    <div class="game-note">
      <${Select} aria-label="The note is on" options=${[["", "The game"], ...cardOptions()]} value=${String(card ?? "")} onChange=${onCard} />
      <input aria-label="Note" placeholder="A note, such as “too cheap”" dir="auto" value=${text} onInput=${(/** @type {Typed} */ { target }) => onChange({ text: target.value })} />
    </div>`;
}

/** @type {<T>(list: T[], at: number, change: Partial<T>) => T[]} */
const changed = (list, at, change) => list.map((each, index) => (index === at ? { ...each, ...change } : each));

/** @param {{ played: PlayedGames, known: Known, close: () => void }} props */
function ResultForm({ played, known, close }) {
  const [count, setCount] = useState(known.seats?.length ?? played.players);
  const most = Math.max(MOST_PLAYERS, count);
  // Seats past the count keep what was typed, in case the count was a slip.
  const [seats, setSeats] = useState(
    Array.from({ length: most }, (_, at) => ({ ...EMPTY_SEAT, ...known.seats?.[at] })),
  );
  const [notes, setNotes] = useState(/** @type {CardNote[]} */ ([]));
  const offered = notes.at(-1)?.text === "" ? notes : [...notes, { card: null, text: "" }];
  const hasWinner = seats.slice(0, count).some(({ won }) => won);

  /** @param {Record<string, string>} typed */
  async function submit({ minutes, version }) {
    const written = notes.filter(({ text }) => text.trim());
    const receipt = await act("record-game", { seats: seats.slice(0, count), minutes, version, notes: written });
    offerUndo(receipt, "The game is in games.csv");
  }
  return html`
    <${FormDialog} title="A game's result" button=${hasWinner ? "Save" : "Save with no winner"} submit=${submit} close=${close}>
      <div class="three">
        <label class="field"><span>Players</span><${Select} options=${seats.map((_, at) => String(at + 1))} value=${String(count)} onChange=${(/** @type {string} */ value) => setCount(Number(value))} /></label>
        <label class="field"><span>Minutes</span><input name="minutes" inputmode="numeric" autocomplete="off" defaultValue=${known.minutes ?? ""} /></label>
        <label class="field"><span>Version</span><input name="version" autocomplete="off" defaultValue=${played.version} /></label>
      </div>
      <p class="faint">Seat 1 played first. Tick who won; the rest is optional.</p>
      ${seats.slice(0, count).map((seat, at) => html`<${Seat} number=${at + 1} seat=${seat} onChange=${(/** @type {Partial<SeatResult>} */ change) => setSeats(changed(seats, at, change))} />`)}
      <datalist id="characters">${played.characters.map((name) => html`<option value=${name} />`)}</datalist>
      ${offered.map((note, at) => html`<${NoteInput} note=${note} onChange=${(/** @type {Partial<CardNote>} */ change) => setNotes(changed(offered, at, change))} />`)}
    <//>`;
}

/**
 * Opens the form, with whatever is known of the game already.
 * @param {Known} known
 */
export const enterResult = async (known = {}) => openDialog(ResultForm, { played: await ask("played-games"), known });
