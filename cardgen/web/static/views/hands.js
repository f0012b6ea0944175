// The Hands view: a pile is shuffled and drawn from, to get the feel of its odds.

import { Face, NoFace } from "../controls/face.js";
import { Glyph } from "../controls/glyph.js";
import { Select } from "../controls/settings.js";
import { html, useMemo, useState } from "../lib/html.js";
import { useCards } from "../lib/language.js";
import { app, openCard } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { useScale } from "./gallery.js";

const MOST_DRAWN = 60;

function shuffled(cards) {
  const keys = cards.flatMap((card) => Array(card.copies).fill(card.key));
  for (let last = keys.length - 1; last > 0; last -= 1) {
    const other = Math.floor(Math.random() * (last + 1));
    [keys[last], keys[other]] = [keys[other], keys[last]];
  }
  return keys;
}

export function Hands() {
  const { cards: all } = useCards();
  const piles = [...new Set(all.filter((card) => card.copies).map((card) => card.pile))];
  const [chosen, setPile] = useState("");
  const [size, setSize] = useState(app.deck.hand);
  const [deal, setDeal] = useState({ number: 0, more: 0 });
  const pile = piles.includes(chosen) ? chosen : piles[0];
  const cards = all.filter((card) => card.pile === pile);
  const order = useMemo(() => shuffled(cards), [deal.number, cards.map((card) => `${card.key}×${card.copies}`).join()]);
  const hand = order.slice(0, Math.min(size + deal.more, MOST_DRAWN)).map((key) => cards.find((card) => card.key === key));
  const types = [...new Set(hand.map((card) => card.type))].map((type) => `${hand.filter((card) => card.type === type).length} ${type}`);
  return html`
    <div class="bar toolbar">
      <button data-repeats onClick=${() => setDeal({ number: deal.number + 1, more: 0 })}><${Glyph} name="shuffle" />Shuffle and deal</button>
      <button data-repeats disabled=${hand.length >= Math.min(order.length, MOST_DRAWN)} onClick=${() => setDeal({ ...deal, more: deal.more + 1 })}>Draw one</button>
      <label class="switch">Hand of <input type="number" min="1" max=${MOST_DRAWN} value=${size} onInput=${({ target }) => target.valueAsNumber >= 1 && setSize(Math.floor(target.valueAsNumber))} /></label>
      ${piles.length > 1 && html`<${Select} aria-label="Pile" options=${piles} value=${pile} onChange=${setPile} />`}
      <output id="count">${types.join(", ")} · ${counted(order.length - hand.length, "card")} left</output>
    </div>
    <ul id="hand" class="to-scale" style=${{ "--widest": useScale(all) }}>
      ${hand.map((card, index) => html`
        <li key="${deal.number} ${index}">
          <button class="quiet" aria-label=${card.title} onClick=${() => openCard(card.key)}>
            ${card.front ? html`<${Face} entry=${card.front} pixels=${280} />` : html`<${NoFace}>${card.title}<//>`}
          </button>
        </li>`)}
    </ul>`;
}
