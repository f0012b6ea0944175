// @ts-check
// The Table view: every card as a row.

import { CommandButton, useScope } from "../../controls/command.js";
import { Face } from "../../controls/face.js";
import { Filters, Select } from "../../controls/settings.js";
import { useMatching } from "../../lib/filter.js";
import { html, useMemo, useRef, useState } from "../../lib/html.js";
import { useCards } from "../../lib/language.js";
import { seriesNote } from "../../lib/series.js";
import { app, fieldsOf, openCard, update } from "../../lib/store.js";
import { counted } from "../../lib/words.js";
import { ReadOnly } from "../card-form.js";
import { addField, deleteField, renameField } from "../field-actions.js";
import { CellEditor } from "./cell-editor.js";
import { textOf } from "./cells.js";
import { Find, finder } from "./find.js";
import { Grid } from "./grid.js";
import { keptColumns, keptRows, sortedKeys } from "./layout.js";

/** @typedef {import("../../lib/store.js").Card} Card */
/** @typedef {import("./layout.js").Column} Column */
/** @typedef {import("./grid.js").Sort} Sort */
/** @typedef {ReturnType<typeof scopeOf>} TableScope */

function useColumns() {
  const { types, piles } = app.deck;
  const { type } = app.settings;
  const shown = useMemo(() => ({ columns: /** @type {Column[]} */ ([]) }), [type]);
  const fields = types.filter(({ name }) => !type || name === type).flatMap(({ name }) => fieldsOf(name));
  shown.columns = keptColumns(shown.columns, fields, piles.length > 1);
  return shown.columns;
}

/**
 * As in a spreadsheet, rows are filtered and sorted once, when asked. The files keep their order.
 * @param {Column[]} columns
 * @param {Sort} sort
 */
function useRows(columns, sort) {
  const { cards } = app.deck;
  const { search, type, pile } = app.settings;
  /** @type {Card[]} */
  const matching = useMatching(cards);
  const shown = useMemo(() => {
    const column = columns.find(({ id }) => id === sort.id);
    const keys = column
      ? sortedKeys(
          matching.map((card) => [card.key, textOf({ card, column })]),
          sort.by ?? 1,
        )
      : matching.map(({ key }) => key);
    const fitting = new Set(keys);
    return { rows: { keys, hidden: new Set(cards.map(({ key }) => key).filter((key) => !fitting.has(key))) } };
  }, [search, type, pile, sort]);
  const rows = useMemo(() => {
    const byKey = new Map(cards.map((card) => [card.key, card]));
    shown.rows = keptRows(shown.rows, [...byKey.keys()]);
    return shown.rows.keys.flatMap((key) => byKey.get(key) ?? []);
  }, [cards, shown]);
  return { rows, arrangement: shown };
}

/**
 * What the commands may ask of the table.
 * @param {CellEditor} editor
 * @param {() => void} find
 */
function scopeOf(editor, find) {
  const cell = editor.activeCell;
  const hasFocus = () => document.activeElement === editor.area.current;
  return {
    activeCard: cell?.card,
    selectedCards: editor.block.map((cells) => cells[0].card),
    isMoving: () => hasFocus() && !editor.edited,
    isEditing: () => hasFocus() && Boolean(editor.edited),
    edit: () => editor.edit(),
    cancel: () => editor.cancel(),
    breakLine: () => editor.breakLine(),
    fill: () => editor.fill(),
    fillDown: () => editor.fillDown(),
    clear: () => editor.clear(),
    selectAll: (/** @type {boolean} */ rows, /** @type {boolean} */ columns) => editor.selectAll(rows, columns),
    open: () => cell && openCard(cell.card.key, cell.column.name),
    leave: () => /** @type {HTMLElement} */ (document.querySelector("nav [aria-current=true]")).focus(),
    find,
    goTo(/** @type {number} */ key) {
      editor.focus();
      editor.selection.selectCard(key);
      update();
    },
    goPast() {
      const { top, bottom } = editor.selection.block;
      editor.focus();
      editor.select({ row: bottom < editor.rows.length ? bottom : top - 1, column: editor.selection.anchor.column });
    },
  };
}

/** @param {{ editor: CellEditor }} props */
function FieldMenu({ editor }) {
  const column = editor.activeCell?.column;
  const field = column && !column.own ? column : null;
  /** @type {Record<string, () => unknown>} */
  const actions = {
    add: () => addField(app.settings.type).then((added) => added && editor.goToColumn(added.name)),
    rename: () => field && renameField(field),
    delete: () => field && deleteField(field, app.settings.type),
  };
  const options = [
    ["", "Fields…"],
    ["add", "Add a field"],
    ...(field
      ? [
          ["rename", `Rename ${field.label}`],
          ["delete", `Delete ${field.label}`],
        ]
      : []),
  ];
  // The focus comes back from the dialog to where it was, and typing must then go on in the table.
  const run = (/** @type {string} */ name) => (editor.focus(), actions[name]());
  return html`<${Select} aria-label="Fields" class="menu" options=${options} value="" onChange=${run} />`;
}

export function Table() {
  const editor = useMemo(() => new CellEditor(), []);
  const [sort, setSort] = useState(/** @type {Sort} */ ({}));
  const [find, setFind] = useState(/** @type {import("./find.js").FindState | null} */ (null));
  const columns = useColumns();
  const { rows, arrangement } = useRows(columns, sort);
  const lastArrangement = useRef(arrangement);
  editor.show(rows, columns);
  if (lastArrangement.current !== arrangement) editor.selection.reset();
  lastArrangement.current = arrangement;
  const scope = scopeOf(editor, () => setFind({ text: "", ...find, opened: {} }));
  useScope("table", scope);
  const onSort = (/** @type {number | string} */ id) =>
    setSort(sort.id !== id ? { id, by: 1 } : sort.by === 1 ? { id, by: -1 } : {});
  const { activeCard: card, selectedCards: selected } = scope;
  const front = useCards().cards.find((/** @type {Card} */ each) => each.key === card?.key)?.front;
  return html`
    <div class="bar toolbar">
      <${CommandButton} name="new-card" labelled />
      <${CommandButton} name="duplicate" />
      <${CommandButton} name="delete" />
      <${FieldMenu} editor=${editor} />
      <${Filters} onEnter=${() => editor.focus()} />
      <output id="count">${selected.length > 1 ? `${selected.length} of ` : ""}${counted(rows.length, "row")}</output>
      <${CommandButton} name="find" labelled />
    </div>
    ${find && html`<${Find} find=${find} setFind=${setFind} editor=${editor} />`}
    ${card?.readOnly && html`<${ReadOnly} card=${card} />`}
    <div class="fills table">
      <${Grid} editor=${editor} sort=${sort} onSort=${onSort} isFound=${find && finder(find)} />
      <aside aria-label="The selected card">
        ${card && front && html`<${Face} entry=${front} pixels=${280} label=${card.title} urgent />`}
        ${card && html`<${CommandButton} name="open-card" labelled />`}
        ${card?.series && html`<p class="note faint">${seriesNote(card)}</p>`}
      </aside>
    </div>`;
}
