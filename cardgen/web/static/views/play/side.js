// @ts-check
// Beside the table: a piece large enough to read, and what can be done with the selection.

import { Select } from "../../controls/settings.js";
import { applies, commands, keysInWords } from "../../lib/commands.js";
import { html } from "../../lib/html.js";
import { MODIFIER } from "../../lib/words.js";
import { PieceFace } from "./items.js";
import { changed, itemById } from "./model.js";
import { steal, take } from "./moves.js";
import { search } from "./search.js";
import { game, move, selectedItem, selectedPiece } from "./session.js";

/** @import { Card } from "../../lib/store.js" */
/** @import { Item } from "./model.js" */

export const ON_SELECTION = "In Play, on the selected piece";
const PIXELS = 280;

/** @param {{ counter: Item }} props */
function CounterForm({ counter }) {
  /** @param {Partial<Item>} change */
  const set = (change) => move(changed(game.table, counter.id, change), "");
  /** @typedef {{ target: HTMLInputElement }} Typed */
  const onValue = (/** @type {Typed} */ { target }) => target.reportValidity() && set({ value: Number(target.value) });
  return html`
    <div class="pair" key=${counter.id}>
      <input aria-label="Name" placeholder="Name" maxlength="30" dir="auto" value=${counter.name} onInput=${(/** @type {Typed} */ { target }) => set({ name: target.value })} />
      <input aria-label="Value" type="number" min="-99999" max="99999" value=${counter.value} onChange=${onValue} />
    </div>`;
}

function OtherSeats() {
  const { hands, seat: own } = game.table;
  const piece = selectedPiece();
  const others = hands.map((_, seat) => seat).filter((seat) => seat !== own);
  const holding = others.filter((seat) => hands[seat].length);
  /** @type {[string, () => void][]} */
  const choices = [];
  for (const seat of piece ? others : []) choices.push([`Give this to seat ${seat + 1}`, () => take(piece, seat)]);
  for (const seat of holding) choices.push([`Take a random card from seat ${seat + 1}`, () => steal(seat)]);
  for (const seat of holding)
    choices.push([`Look at the hand of seat ${seat + 1}`, () => search(`Seat ${seat + 1}`, hands[seat])]);
  const run = (/** @type {string} */ label) => choices.find(([each]) => each === label)?.[1]();
  const options = [["", "Another seat…"], ...choices.map(([label]) => label)];
  return (
    choices.length > 0 &&
    html`<${Select} class="menu" aria-label="Another seat" options=${options} value="" onChange=${run} />`
  );
}

/** @param {{ cards: Map<number, Card>, hovered: number }} props */
export function Side({ cards, hovered }) {
  const { table, peeked } = game;
  const pointedAt = itemById(table, hovered)?.pieces.at(-1) ?? table.hands[table.seat].find(({ id }) => id === hovered);
  const piece = (!peeked && pointedAt) || selectedPiece();
  const item = selectedItem();
  const offered = [...commands.values()].filter((each) => each.group === ON_SELECTION && each.label && applies(each));
  return html`
    <aside class="scrolls" aria-label="The selected piece">
      <div class="large">
        ${
          piece
            ? html`<${PieceFace} card=${cards.get(piece.card)} isUp=${piece.isUp || piece.id === peeked} pixels=${PIXELS} />`
            : html`<p class="faint">Point at a piece to read it. Drag it to move it, and double-click a pile to draw.</p>`
        }
      </div>
      ${item?.kind === "counter" && html`<${CounterForm} counter=${item} />`}
      <div class="moves">
        ${offered.map(
          ({ name, label, keys = [], run }) => html`
          <button key=${name} data-repeats aria-keyshortcuts=${keys[0]} onClick=${() => run?.()}>${label} <kbd aria-hidden="true">${keysInWords(keys[0], MODIFIER)}</kbd></button>`,
        )}
      </div>
      <${OtherSeats} />
    </aside>`;
}
