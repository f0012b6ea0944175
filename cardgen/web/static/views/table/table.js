// The Table view: every card as a row.

import { Face } from "../../controls/face.js";
import { Glyph, GlyphButton } from "../../controls/glyph.js";
import { Filters, Select } from "../../controls/settings.js";
import { useMatching } from "../../lib/filter.js";
import { html, useMemo, useState } from "../../lib/html.js";
import { app, openCard } from "../../lib/store.js";
import { counted, MODIFIER } from "../../lib/words.js";
import { addCard, deleteCards, duplicateCards } from "../card-actions.js";
import { ReadOnly } from "../card-form.js";
import { addField, deleteField, renameField } from "../field-actions.js";
import { columnsFor, forgetSaved, textOf, Unsaved } from "./cells.js";
import { Find, holds, patternOf } from "./find.js";
import { Grid } from "./grid.js";
import { useSelection } from "./selection.js";

const collator = new Intl.Collator("en", { numeric: true });
const focusCell = () => document.querySelector("#cell")?.focus();

function compare(one, other) {
  const difference = Number(one) - Number(other);
  return Number.isNaN(difference) ? collator.compare(one, other) : difference;
}

// As in a spreadsheet, rows are sorted once, when asked: they don't jump as they are edited. The files keep their order.
function useSort(cards, columns) {
  const [sort, setSort] = useState({});
  function onSort(name) {
    const by = sort.name !== name ? 1 : sort.by > 0 ? -1 : 0;
    const column = columns.find((each) => each.name === name);
    const texts = app.deck.cards.map((card) => [card.key, textOf(card, column)]);
    texts.sort(([, one], [, other]) => !one - !other || by * compare(one, other));
    setSort(by ? { name, by, ranks: new Map(texts.map(([key], rank) => [key, rank])) } : {});
  }
  const rank = (card) => sort.ranks.get(card.key) ?? sort.ranks.size;
  return { sort, onSort, rows: useMemo(() => (sort.name ? cards.toSorted((one, other) => rank(one) - rank(other)) : cards), [cards, sort]) };
}

export function Table() {
  const { deck, settings } = app;
  forgetSaved();
  const [added, setAdded] = useState(null);
  const [find, setFind] = useState(null);
  const columns = columnsFor(settings.type);
  const { rows, sort, onSort } = useSort(useMatching(deck.cards, added), columns);
  const selection = useSelection(rows, columns);
  const [card, column] = [rows[selection.active.row], columns[selection.active.column]];
  const onFind = () => setFind({ text: "", ...find, opened: {} });
  const pattern = find && patternOf(find);
  async function add() {
    focusCell();
    const key = await addCard(card, false);
    setAdded(key);
    selection.selectCard(key);
  }
  const fieldActions = { add: () => addField(settings.type), rename: () => renameField(column), delete: () => deleteField(column) };
  const fieldOptions = [["", "Fields…"], ["add", "Add a field"], ...(column.own ? [] : [["rename", `Rename ${column.label}`], ["delete", `Delete ${column.label}`]])];
  return html`
    <div class="bar toolbar">
      <button onClick=${add}><${Glyph} name="add" />New card</button>
      <${GlyphButton} name="copy" label="Duplicate" disabled=${!card} onClick=${() => duplicateCards(selection.cards)} />
      <${GlyphButton} name="delete" label="Delete" disabled=${!card} onClick=${() => deleteCards(selection.cards)} />
      <${Select} aria-label="Fields" class="menu" options=${fieldOptions} value="" onChange=${(name) => fieldActions[name]()} />
      <${Filters} onEnter=${focusCell} />
      <output id="count">${selection.cards.length > 1 ? `${selection.cards.length} of ` : ""}${counted(rows.length, "row")}</output>
      <button title="Find and replace (${MODIFIER}F)" onClick=${onFind}><${Glyph} name="search" />Find and replace</button>
    </div>
    ${find && html`<${Find} ...${{ find, setFind, rows, columns, selection }} />`}
    <${Unsaved} />
    ${card?.readOnly && html`<${ReadOnly} card=${card} />`}
    <div class="fills table">
      <${Grid} ...${{ rows, columns, selection, sort, onSort, onFind }} found=${pattern && ((each, where) => holds(pattern, each, where)) || null} />
      <aside aria-label="The selected card">
        ${card?.front && html`<${Face} entry=${card.front} pixels=${280} label=${card.title} urgent />`}
        ${card && html`<button title="Open the card (${MODIFIER}Enter)" onClick=${() => openCard(card.key, column.name)}>Open the card</button>`}
      </aside>
    </div>`;
}
