// The Design view: a card to point at, its layers, the selected layer's keys, and other cards that a change reaches.

import { Face } from "../../controls/face.js";
import { useDrop } from "../../controls/files.js";
import { Glyph } from "../../controls/glyph.js";
import { LinesSwitch, Select, Switch } from "../../controls/settings.js";
import { html, useLayoutEffect, useMemo, useRef } from "../../lib/html.js";
import { focusItem, keepTabStop } from "../../lib/keys.js";
import { useQuery } from "../../lib/server.js";
import { app, choose } from "../../lib/store.js";
import { addLayer } from "./add-layer.js";
import { Canvas } from "./canvas.js";
import { dropOnCard } from "./dropping.js";
import { Inspector } from "./inspector.js";
import { Layers } from "./layers.js";
import { newDesign } from "./new-design.js";
import { chosenCard, design, refresh, select } from "./session.js";

const show = (key) => choose({ card: String(key) });

function Strip({ card }) {
  const list = useRef();
  useLayoutEffect(() => keepTabStop(list.current));
  function onKeyDown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) (event.preventDefault(), focusItem(list.current, [...list.current.children].indexOf(event.target.closest("li")) + step));
  }
  return html`
    <ul class="others scrolls" ref=${list} aria-label="Other cards" tabindex="-1" onKeyDown=${onKeyDown}>
      ${design.tree.strip.map((each) => html`
        <li key=${each.key}>
          <button class="quiet" tabindex="-1" title=${each.title} aria-current=${each.key === card.key} onClick=${() => show(each.key)}>
            <${Face} entry=${each.face} pixels=${80} lines=${false} label=${each.title} />
            <span class="title" dir="auto">${each.reason || each.title}</span>
          </button>
        </li>`)}
    </ul>`;
}

function CardChoice({ card }) {
  const { cards } = app.deck;
  const titles = JSON.stringify(cards.map((each) => [String(each.key), each.title]));
  // A thousand options are not drawn again for every edit.
  return useMemo(() => html`<${Select} aria-label="Card" options=${JSON.parse(titles)} value=${String(card.key)} onChange=${show} />`, [titles, card.key]);
}

export function Design() {
  const card = chosenCard();
  const { deck, settings } = app;
  design.keys = useQuery("design-keys", {}, { once: true }).answer ?? design.keys;
  useLayoutEffect(() => void (card && refresh()), [card?.key, settings.backs, deck.revision, app.session]);
  const dropping = useDrop(dropOnCard);
  if (!card) return html`<p class="empty">Add a card first, in the Cards view.</p>`;
  const ready = design.tree && design.keys;
  const newWords = settings.backs ? "New back…" : "New front…";
  return html`
    <div class="bar toolbar">
      <button title="Add a layer (A)" disabled=${!ready} onClick=${addLayer}><${Glyph} name="add" />Add a layer</button>
      <button class="quiet" disabled=${!ready} onClick=${() => select("")}>Fonts and colours</button>
      <button class="quiet" title="For this type or for every card: like this one, blank, or on a frame" onClick=${newDesign}>${newWords}</button>
      <span class="push"></span>
      ${settings.language && html`<small class="faint">Shown in ${deck.languages[0]}; Cards shows ${settings.language}</small>`}
      <${CardChoice} card=${card} />
      <${Switch} name="backs" label="Back" letter="B" />
      <${LinesSwitch} />
    </div>
    ${ready ? html`
      <div class="fills designer">
        <${Layers} />
        <div class="desk" ...${dropping}><${Canvas} title="The ${settings.backs ? "back" : "front"} of ${card.title}" /></div>
        <${Inspector} />
        <${Strip} card=${card} />
      </div>` : html`<p class="empty fills" ...${dropping}>${design.refusal}</p>`}`;
}
