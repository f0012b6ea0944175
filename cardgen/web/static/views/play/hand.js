// @ts-check
// The seats, and the hand of the one that is playing.

import { CommandButton } from "../../controls/command.js";
import { html } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { dragFromHand } from "./dragging.js";
import { PieceFace } from "./items.js";
import { game, select, sitAt } from "./session.js";
import { view } from "./surface.js";

/** @import { Card } from "../../lib/store.js" */

const MOST_SHOWN = 200;

/** @param {{ cards: Map<number, Card>, onHover: (id: number) => void, onActivate: () => void }} props */
export function Hand({ cards, onHover, onActivate }) {
  const { hands, seat } = game.table;
  const held = hands[seat].map((piece) => ({ piece, card: /** @type {Card} */ (cards.get(piece.card)) }));
  const types = held.map(({ card }) => card.type);
  const tally = [...new Set(types)].map((type) => `${types.filter((each) => each === type).length} ${type}`);
  return html`
    <div class="seats bar" role="group" aria-label="Seats">
      ${hands.map(
        (hand, index) => html`
        <button data-seat=${index} aria-pressed=${index === seat} aria-label="Seat ${index + 1}, ${counted(hand.length, "card")}" onClick=${() => sitAt(index)}>
          Seat ${index + 1} <small>${hand.length}</small>
        </button>`,
      )}
      ${hands.length > 1 && html`<${CommandButton} name="next-seat" labelled data-repeats />`}
      <span class="faint">${new Set(types).size > 1 && tally.join(", ")}</span>
    </div>
    <ul id="hand" data-seat=${seat} aria-label="The hand of seat ${seat + 1}" onPointerLeave=${() => onHover(0)}>
      ${held.slice(-MOST_SHOWN).map(
        ({ piece, card }) => html`
        <li key=${piece.id} style=${{ "--shape": card.front && card.front.width / card.front.height }}>
          <button data-piece=${piece.id} data-repeats aria-label=${card.title} aria-pressed=${piece.id === game.selected}
            onFocus=${() => select(piece.id)} onDblClick=${onActivate} onPointerEnter=${() => onHover(piece.id)}
            onPointerDown=${(/** @type {PointerEvent} */ event) => event.button === 0 && dragFromHand(event, piece, view)}>
            <div class="top"><${PieceFace} card=${card} isUp /></div>
          </button>
        </li>`,
      )}
    </ul>`;
}
