// The grid of cells. Only the rows in view are on the page. One textarea lies over the active cell and keeps the focus,
// so that typing, input methods and the clipboard work as they do in a spreadsheet.

import { Glyph } from "../../controls/glyph.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { app, openCard } from "../../lib/store.js";
import { isInherited, saveCells, textOf, unsavedIn } from "./cells.js";
import { useCellKeys } from "./cell-keys.js";

const ROW = 30; // px, as in table.css
const NUMBERS = 46;
const SPARE_ROWS = 8;

function Row({ card, row, columns, selection, faults, found }) {
  const cell = (column, at) => {
    const state = {
      number: column.kind === "number",
      inherited: isInherited(card, column),
      found: found?.(card, column),
      [faults.get(`${card.key}/${column.name}`)?.severity ?? "sound"]: true,
      refused: unsavedIn(card, column)?.refusal,
    };
    const title = faults.get(`${card.key}/${column.name}`)?.message ?? card.inherited[column.name];
    return html`<div role="gridcell" class=${classes("", state)} data-column=${at} aria-selected=${selection.holds(row, at)} title=${title} dir="auto">${textOf(card, column)}</div>`;
  };
  return html`
    <div role="row" aria-rowindex=${row + 2} data-row=${row} style=${{ top: `${(row + 1) * ROW}px` }}>
      <div role="rowheader" title="Double-click to open the card" onDblClick=${() => openCard(card.key)}>${row + 1}</div>
      ${columns.map(cell)}
    </div>`;
}

export function Grid({ rows, columns, selection, sort, onSort, found, onFind }) {
  const [scroller, area] = [useRef(), useRef()];
  const [scrolled, setScrolled] = useState(0);
  const keys = useCellKeys({ rows, columns, selection, area, onFind, page: Math.floor(innerHeight / ROW) - 6 });
  const { active, far } = selection;
  const leftOf = (index) => NUMBERS + columns.slice(0, index).reduce((sum, { width }) => sum + width, 0);

  useLayoutEffect(() => {
    const box = scroller.current;
    const [top, left] = [(far.row + 1) * ROW, leftOf(far.column)];
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + ROW - box.clientHeight), top - ROW);
    box.scrollLeft = Math.min(Math.max(box.scrollLeft, left + columns[far.column].width - box.clientWidth), left - leftOf(Math.min(far.column, 1))); // the titles stay in view
  }, [far.row, far.column]);
  useLayoutEffect(() => area.current?.focus({ preventScroll: true }), []);

  function point(event, extend) {
    const row = event.target.closest("[data-row]")?.dataset.row;
    if (row === undefined) return;
    const column = event.target.closest("[data-column]")?.dataset.column;
    const at = { row: Number(row), column: Number(column ?? Infinity) };
    event.preventDefault();
    keys.commit();
    area.current.focus({ preventScroll: true });
    selection.select(extend ? active : { ...at, column: Number(column ?? 0) }, at);
  }

  const first = Math.max(Math.floor(scrolled / ROW) - SPARE_ROWS, 0);
  const shown = rows.slice(first, first + Math.ceil(innerHeight / ROW) + 2 * SPARE_ROWS);
  const faults = new Map(app.deck.problems.toReversed().map((problem) => [`${problem.card}/${problem.field}`, problem]));
  const [card, column] = [rows[active.row], columns[active.column]];
  const options = column.name === "type" ? app.deck.types.map(({ name }) => name) : (column.options ?? []);
  const place = { top: `${(active.row + 1) * ROW}px`, left: `${leftOf(active.column)}px`, "--width": `${column.width}px` };
  const style = { "--columns": [NUMBERS, ...columns.map(({ width }) => width)].map((width) => `${width}px`).join(" "), height: `${(rows.length + 1) * ROW}px`, width: `${leftOf(Infinity)}px` };
  return html`
    <div class="scrolls grid-scroller" ref=${scroller} tabindex="-1" onScroll=${({ target }) => setScrolled(target.scrollTop)}>
      <div role="grid" aria-label="Cards" aria-rowcount=${rows.length + 1} aria-multiselectable="true" style=${style}
        onMouseDown=${(event) => point(event, event.shiftKey)} onMouseOver=${(event) => event.buttons === 1 && !keys.editing && point(event, true)}
        onDblClick=${({ target }) => target.matches("[role=gridcell]") && keys.edit()}>
        <div role="row" class="head">
          <div role="columnheader"></div>
          ${columns.map(({ name, label }) => html`
            <div role="columnheader" aria-sort=${sort.name === name ? (sort.by > 0 ? "ascending" : "descending") : null}>
              <button class="quiet" title="Sort by ${label}" onClick=${() => onSort(name)}><span>${label}</span>${sort.name === name && html`<${Glyph} name=${sort.by > 0 ? "up" : "down"} />`}</button>
            </div>`)}
        </div>
        ${shown.map((each, index) => html`<${Row} key=${each.key} card=${each} row=${first + index} ...${{ columns, selection, faults, found }} />`)}
        <div class=${classes("cursor", { editing: keys.editing, first: !active.column })} style=${place} hidden=${!card}>
          <textarea id="cell" ref=${area} rows="1" class=${keys.editing ? "unsaved" : null} dir="auto" spellcheck=${false}
            aria-label=${card && `${column.label} of ${card.title}: ${textOf(card, column)}`} ...${keys.handlers} />
          ${keys.editing && options.length > 0 && html`
            <div class="choices">
              ${options.map((text) => html`<button tabindex="-1" class="quiet" onMouseDown=${(event) => (event.preventDefault(), keys.cancel(), saveCells([{ card, column, text }]))}>${text}</button>`)}
            </div>`}
        </div>
      </div>
    </div>`;
}
