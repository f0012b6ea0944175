// Cards in a grid, all to one scale.

import { Face, NoFace } from "../controls/face.js";
import { useDrop } from "../controls/files.js";
import { classes, Component, html, useLayoutEffect, useMemo, useRef } from "../lib/html.js";
import { keepTabStop, moveInGrid } from "../lib/keys.js";
import { app, openCard } from "../lib/store.js";
import { dropPicture } from "./card-actions.js";

const POKER = 63.5;
const WIDEST_TO_SCALE = 130; // mm: beside a board, cards would be too small to read

// The width in mm that fills a cell.
function useScale(cards) {
  const fits = (width) => (width <= WIDEST_TO_SCALE ? width : 0);
  return useMemo(() => cards.reduce((widest, card) => Math.max(widest, fits(card.front?.width ?? 0)), POKER), [cards]);
}

export const whyNoPicture = (card) => (card.front ? "No back" : card.faulty ? "Needs mending" : "Drawing…");

// A thousand of these are on the page, and an edit changes one.
class Item extends Component {
  shouldComponentUpdate(next) {
    return Object.keys(next).some((name) => next[name] !== this.props[name]);
  }

  render({ card, backs, lines, lowInk }) {
    const side = backs ? card.back : card.front;
    return html`
      <li class=${classes("lazy", { off: !card.copies })} data-key=${card.id}>
        <button tabindex="-1" onClick=${() => openCard(card.key)}>
          ${side
            ? html`<${Face} entry=${side} pixels=${280} lines=${lines} lowInk=${lowInk} />`
            : html`<${NoFace} like=${card.front}>${whyNoPicture(card)}<//>`}
          <span class="title" dir="auto">${card.title}</span>
          ${side?.width > WIDEST_TO_SCALE && html`<small>reduced</small>`}
          <span class="copies">×${card.copies}</span>
        </button>
      </li>`;
  }
}

export function Gallery({ cards, all }) {
  const { backs, lines, "low-ink": lowInk } = app.settings;
  const list = useRef();
  useLayoutEffect(() => keepTabStop(list.current));
  const items = useMemo(
    () => cards.map((card) => html`<${Item} key=${card.key} card=${card} backs=${backs} lines=${lines} lowInk=${lowInk} />`),
    [cards, backs, lines, lowInk],
  );
  const drop = useDrop(([file], { target }) => dropPicture(cards.find(({ id }) => id === target.closest("li")?.dataset.key), file));
  return html`<ul id="gallery" class="to-scale" ref=${list} style=${{ "--widest": useScale(all) }} onKeyDown=${moveInGrid} ...${app.deck.editing ? drop : {}}>${items}</ul>`;
}
