// One card in the editor: its neighbours, its live picture, and its form.

import { CommandButton, useScope } from "../controls/command.js";
import { Face, NoFace } from "../controls/face.js";
import { useDrop } from "../controls/files.js";
import { InkSwitches, LinesSwitch, Switch } from "../controls/settings.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { app, openCard } from "../lib/store.js";
import { dropPicture } from "./card-actions.js";
import { CardForm } from "./card-form.js";
import { useDraftFront } from "./draft-front.js";
import { useFraming } from "./framing.js";
import { whyNoPicture } from "./gallery.js";

/** @typedef {{ card: import("../lib/store.js").Card, step: (by: number) => void, close: () => void }} CardScope */

const NEIGHBOURS = 30; // on each side
const PIXELS = 400; // about the open card's width

function Strip({ cards, card }) {
  const at = cards.indexOf(card);
  const list = useRef();
  useLayoutEffect(() => list.current.querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" }), [card.key]);
  return html`
    <ul class="strip scrolls" ref=${list} aria-label="Other cards" tabindex="-1">
      ${cards.slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS).map((each) => html`
        <li key=${each.key}>
          <button class="quiet" tabindex="-1" data-repeats title=${each.title} aria-current=${each === card} onClick=${() => openCard(each.key)}>
            ${each.front ? html`<${Face} entry=${each.front} pixels=${90} lines=${false} label=${each.title} />` : html`<${NoFace}>${each.title}<//>`}
          </button>
        </li>`)}
    </ul>`;
}

function Stage({ card }) {
  const { backs } = app.settings;
  const front = useDraftFront(card, PIXELS);
  const side = backs ? card.back : front;
  const drop = useDrop(([file]) => dropPicture(card, file));
  const framing = useFraming(card, !backs);
  return html`
    <div class="stage" ...${drop}>
      <div id="picture">
        ${side
          ? html`<${Face} key=${card.key} entry=${side} pixels=${PIXELS} label="The ${backs ? "back" : "front"} of ${card.title}" urgent>${framing.frame}<//>`
          : html`<${NoFace} like=${card.front}>${whyNoPicture(card)}<//>`}
      </div>
      ${framing.slider ?? (!card.readOnly && html`<p class="faint">Drop a picture on the card to use it.</p>`)}
      <div class="row"><${Switch} name="backs" label="Back" letter="B" /><${LinesSwitch} /><${InkSwitches} /></div>
    </div>`;
}

export function CardEditor({ card, cards, step, close }) {
  const root = useRef();
  useLayoutEffect(() => {
    if (document.activeElement === document.body) root.current.focus();
  }, [card.key]);
  function stepInField(by) {
    const field = document.activeElement.closest("[data-field]")?.dataset.field;
    app.wanted = field ? { field, selected: true } : null;
    step(by);
  }
  useScope("card", { card, step: stepInField, close });
  return html`
    <div class="bar toolbar">
      <${CommandButton} name="close-card" labelled class="quiet" />
      <${CommandButton} name="previous-card" data-repeats />
      <${CommandButton} name="next-card" data-repeats />
      <output id="count">${cards.indexOf(card) + 1} of ${cards.length.toLocaleString("en")}</output>
      <${CommandButton} name="new-card" labelled />
      <${CommandButton} name="duplicate" />
      <${CommandButton} name="delete" />
    </div>
    <div class="fills card-editor" ref=${root} tabindex="-1">
      <${Strip} cards=${cards} card=${card} />
      <div class="scrolls sheet"><${CardForm} card=${card} /></div>
      <${Stage} card=${card} />
    </div>`;
}
