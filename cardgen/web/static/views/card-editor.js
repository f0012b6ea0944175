// One card in the editor: its neighbours, its live picture, and its form.

import { Face, NoFace } from "../controls/face.js";
import { useDrop } from "../controls/files.js";
import { Glyph, GlyphButton } from "../controls/glyph.js";
import { InkSwitches, LinesSwitch, Switch } from "../controls/settings.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { app, openCard } from "../lib/store.js";
import { addCard, deleteCards, dropPicture, duplicateCards } from "./card-actions.js";
import { CardForm } from "./card-form.js";
import { useFraming } from "./framing.js";
import { whyNoPicture } from "./gallery.js";

const NEIGHBOURS = 30; // on each side

function Strip({ cards, card }) {
  const at = cards.indexOf(card);
  const list = useRef();
  useLayoutEffect(() => list.current.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" }), [card.key]);
  return html`
    <ul class="strip scrolls" ref=${list} aria-label="Other cards" tabindex="-1">
      ${cards.slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS).map((each) => html`
        <li key=${each.key}>
          <button class="quiet" tabindex="-1" title=${each.title} aria-current=${each === card} onClick=${() => openCard(each.key)}>
            ${each.front ? html`<${Face} entry=${each.front} pixels=${90} lines=${false} label=${each.title} />` : html`<${NoFace}>${each.title}<//>`}
          </button>
        </li>`)}
    </ul>`;
}

function Stage({ card }) {
  const { backs } = app.settings;
  const side = backs ? card.back : card.front;
  const drop = useDrop(([file]) => dropPicture(card, file));
  const framing = useFraming(card, !backs);
  return html`
    <div class="stage" ...${drop}>
      <div id="picture">
        ${side
          ? html`<${Face} key=${card.key} entry=${side} pixels=${400} label="The ${backs ? "back" : "front"} of ${card.title}" urgent>${framing.frame}<//>`
          : html`<${NoFace} like=${card.front}>${whyNoPicture(card)}<//>`}
      </div>
      ${framing.slider ?? html`<p class="faint">Drop a picture on the card to use it.</p>`}
      <div class="row"><${Switch} name="backs" label="Back" letter="B" /><${LinesSwitch} /><${InkSwitches} /></div>
    </div>`;
}

export function CardEditor({ card, cards, step, close }) {
  const root = useRef();
  useLayoutEffect(() => {
    if (document.activeElement === document.body) root.current.focus();
  }, [card.key]);
  useLayoutEffect(() => {
    function onKeyDown(event) {
      if (app.dialogs.length || event.defaultPrevented) return;
      const by = event.altKey && { ArrowUp: -1, ArrowDown: 1 }[event.key];
      if (!by && event.key !== "Escape") return;
      event.preventDefault();
      app.wanted = by ? (event.target.closest("[data-field]")?.dataset.field ?? null) : null;
      document.activeElement.blur(); // which saves a value that waits for that
      if (by) step(by);
      else close();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return html`
    <div class="bar toolbar">
      <button class="quiet" title="All cards (Esc)" onClick=${close}><${Glyph} name="left" />All cards</button>
      <${GlyphButton} name="up" label="Previous card" keys="Alt+↑" onClick=${() => step(-1)} />
      <${GlyphButton} name="down" label="Next card" keys="Alt+↓" onClick=${() => step(1)} />
      <output id="count">${cards.indexOf(card) + 1} of ${cards.length.toLocaleString("en")}</output>
      <button title="New card (N)" onClick=${() => addCard(card)}><${Glyph} name="add" />New card</button>
      <${GlyphButton} name="copy" label="Duplicate" onClick=${() => duplicateCards([card], true)} />
      <${GlyphButton} name="delete" label="Delete" onClick=${() => deleteCards([card])} />
    </div>
    <div class="fills card-editor" ref=${root} tabindex="-1">
      <${Strip} cards=${cards} card=${card} />
      <div class="scrolls sheet"><${CardForm} card=${card} /></div>
      <${Stage} card=${card} />
    </div>`;
}
