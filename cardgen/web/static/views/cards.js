// The Cards view: the gallery, and the one card that is open.

import { CommandButton } from "../controls/command.js";
import { Filters, InkSwitches, LinesSwitch, Switch } from "../controls/settings.js";
import { useMatching } from "../lib/filter.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { focusItem } from "../lib/keys.js";
import { useCards } from "../lib/language.js";
import { app, choose } from "../lib/store.js";
import { counted } from "../lib/words.js";
import { CardEditor } from "./card-editor.js";
import { Gallery } from "./gallery.js";
import { LargeView } from "./large-view.js";

const focusCard = (index) => focusItem(document.querySelector("#gallery"), index);

export function Cards() {
  const { deck, settings } = app;
  const openKey = Number(settings.card);
  const { cards, refusal } = useCards();
  const matching = useMatching(cards, openKey);
  const at = matching.findIndex((card) => card.key === openKey);
  const lastOpen = useRef(-1);
  useLayoutEffect(() => {
    if (at < 0 && lastOpen.current >= 0) focusCard(lastOpen.current);
    lastOpen.current = at;
  }, [at]);
  const step = (by) => choose({ card: String(matching.at((at + by) % matching.length).key) });
  const open = { card: matching[at], step, close: () => choose({ card: "" }) };
  if (open.card && deck.editing) return html`<${CardEditor} ...${open} cards=${matching} />`;
  const copies = matching.reduce((sum, card) => sum + card.copies, 0);
  return html`
    <div class="bar toolbar">
      ${deck.editing && html`<${CommandButton} name="new-card" labelled />`}
      <${Filters} onEnter=${() => focusCard(0)} />
      <output id="count">${matching.length.toLocaleString("en")} different, ${counted(copies, "card")} in all</output>
      <${Switch} name="backs" label="Backs" letter="B" />
      <${LinesSwitch} />
      <${InkSwitches} />
    </div>
    ${refusal && html`<pre class="note error">${refusal}</pre>`}
    <${Gallery} cards=${matching} all=${cards} />
    ${!matching.length && html`<p class="empty">${cards.length ? "No card matches." : deck.busy ? "Laying out the deck…" : "There are no cards to show yet."}</p>`}
    ${open.card && html`<${LargeView} ...${open} />`}`;
}
