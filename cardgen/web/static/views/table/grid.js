// @ts-check
// The grid of cells. Only the rows in view are on the page. One textarea lies over the active cell and keeps the focus,
// so that typing, input methods and the clipboard work as they do in a spreadsheet.

import { Glyph } from "../../controls/glyph.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { app, openCard } from "../../lib/store.js";
import { draftOf, fieldOf, isInherited, textOf } from "./cells.js";

/** @typedef {import("./cell-editor.js").CellEditor} CellEditor */
/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {{ id?: number | string, by?: number }} Sort */

const ROW = 30; // px, as in table.css
const NUMBERS = 46;
const SPARE_ROWS = 8;
const ROWS_OF_BARS = 6; // the height of the window that isn't rows

/**
 * @param {object} props
 * @param {CellEditor} props.editor
 * @param {number} props.row
 * @param {CellEditor["selection"]["block"]} props.block
 * @param {Map<string, import("../../lib/messages.js").ProblemState>} props.faults
 * @param {((cell: Cell) => boolean) | null} props.isFound
 */
function Row({ editor, row, block, faults, isFound }) {
  const card = editor.rows[row];
  const cells = editor.columns.map((column, at) => {
    const [cell, fault] = [{ card, column }, faults.get(`${card.key}/${column.name}`)];
    const state = {
      number: column.kind === "number",
      inherited: isInherited(cell),
      found: isFound?.(cell),
      refused: draftOf(cell)?.state === "failed",
    };
    const isSelected = block.top <= row && row < block.bottom && block.left <= at && at < block.right;
    return html`
      <div key=${column.id} role="gridcell" class=${classes(fault?.severity ?? "sound", state)} data-column=${at} aria-selected=${isSelected}
        title=${fault?.message ?? card.inherited[column.name]} dir="auto">${textOf(cell)}</div>`;
  });
  return html`
    <div role="row" aria-rowindex=${row + 2} data-row=${row} style=${{ top: `${(row + 1) * ROW}px` }}>
      <div role="rowheader" title="Double-click to open the card" onDblClick=${() => openCard(card.key)}>${row + 1}</div>
      ${cells}
    </div>`;
}

/** @param {{ editor: CellEditor, sort: Sort, onSort: (id: number | string) => void }} props */
function Head({ editor, sort, onSort }) {
  const isAscending = sort.by === 1;
  return html`
    <div role="row" class="head" aria-rowindex="1">
      <div role="columnheader">#</div>
      ${editor.columns.map(
        ({ id, label }) => html`
        <div key=${id} role="columnheader" aria-sort=${sort.id === id ? (isAscending ? "ascending" : "descending") : null}>
          <button class="quiet" data-repeats title="Sort by ${label}" onClick=${() => onSort(id)}>
            <span>${label}</span>${sort.id === id && html`<${Glyph} name=${isAscending ? "up" : "down"} />`}
          </button>
        </div>`,
      )}
    </div>`;
}

/** @param {{ editor: CellEditor, left: number }} props */
function Cursor({ editor, left }) {
  const { anchor } = editor.selection;
  const [cell, isEditing] = [editor.edited?.cell ?? editor.activeCell, Boolean(editor.edited)];
  const options =
    cell?.column.name === "type" ? app.deck.types.map(({ name }) => name) : ((cell && fieldOf(cell).options) ?? []);
  const place = {
    top: `${(anchor.row + 1) * ROW}px`,
    left: `${left}px`,
    "--width": `${editor.columns[anchor.column].width}px`,
  };
  const handlers = {
    onKeyDown: (/** @type {KeyboardEvent} */ event) =>
      editor.onKeyDown(event, Math.floor(innerHeight / ROW) - ROWS_OF_BARS),
    onInput: () => editor.onInput(),
    onBlur: () => document.hasFocus() && editor.commit(),
    onCopy: (/** @type {ClipboardEvent} */ event) => editor.onCopy(event),
    onCut: (/** @type {ClipboardEvent} */ event) => editor.onCopy(event),
    onPaste: (/** @type {ClipboardEvent} */ event) => editor.onPaste(event),
  };
  const choose = (/** @type {string} */ text) => (/** @type {Event} */ event) => (
    event.preventDefault(),
    editor.commit(text)
  );
  return html`
    <div class=${classes("cursor", { editing: isEditing, first: !anchor.column, nowhere: !cell })} style=${place}>
      <textarea id="cell" ref=${editor.area} rows="1" class=${isEditing ? "unsaved" : null} dir="auto" spellcheck=${false}
        aria-label=${cell ? `${cell.column.label} of ${cell.card.title}: ${textOf(cell)}` : "No cell is chosen"} ...${handlers} />
      ${
        isEditing &&
        options.length > 0 &&
        html`
        <div class="choices">${options.map((text) => html`<button tabindex="-1" class="quiet" onMouseDown=${choose(text)}>${text}</button>`)}</div>`
      }
    </div>`;
}

/** @param {{ editor: CellEditor, sort: Sort, onSort: (id: number | string) => void, isFound: ((cell: Cell) => boolean) | null }} props */
export function Grid({ editor, sort, onSort, isFound }) {
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const [scrolled, setScrolled] = useState(0);
  const { rows, columns, selection } = editor;
  const { anchor, far, block } = selection;
  const leftOf = (/** @type {number} */ index) =>
    NUMBERS + columns.slice(0, index).reduce((sum, { width }) => sum + width, 0);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const [top, left] = [(far.row + 1) * ROW, leftOf(far.column)];
    const titles = leftOf(Math.min(far.column, 1)); // they stay in view
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + ROW - box.clientHeight), top - ROW);
    box.scrollLeft = Math.min(
      Math.max(box.scrollLeft, left + columns[far.column].width - box.clientWidth),
      left - titles,
    );
  }, [far.row, far.column]);
  useLayoutEffect(() => {
    editor.focus();
    return () => editor.commit();
  }, []);

  /**
   * @param {MouseEvent} event
   * @param {boolean} isExtending
   */
  function point(event, isExtending) {
    const { row, column } = datasetAt(event);
    if (row === undefined) return;
    event.preventDefault();
    editor.commit();
    editor.focus();
    const at = { row: Number(row), column: Number(column ?? Infinity) }; // a row's number selects all of it
    editor.select(isExtending ? selection.anchor : { ...at, column: Number(column ?? 0) }, at);
  }
  const listeners = {
    onMouseDown: (/** @type {MouseEvent} */ event) => point(event, event.shiftKey),
    onMouseOver: (/** @type {MouseEvent} */ event) => event.buttons === 1 && !editor.edited && point(event, true),
    onDblClick: (/** @type {MouseEvent} */ event) => datasetAt(event).column !== undefined && editor.edit(),
  };

  const first = Math.max(Math.floor(scrolled / ROW) - SPARE_ROWS, 0);
  const shown = rows.slice(first, first + Math.ceil(innerHeight / ROW) + 2 * SPARE_ROWS);
  const faults = new Map(
    app.deck.problems.toReversed().map((problem) => [`${problem.card}/${problem.field}`, problem]),
  );
  const widths = [NUMBERS, ...columns.map(({ width }) => width)].map((width) => `${width}px`);
  const style = {
    "--columns": widths.join(" "),
    height: `${(rows.length + 1) * ROW}px`,
    width: `${leftOf(Infinity)}px`,
  };
  return html`
    <div class="scrolls grid-scroller" ref=${scroller} tabindex="-1" onScroll=${() => setScrolled(scroller.current?.scrollTop ?? 0)}>
      <div role="grid" aria-label="Cards" aria-rowcount=${rows.length + 1} aria-multiselectable="true" style=${style} ...${listeners}>
        <${Head} editor=${editor} sort=${sort} onSort=${onSort} />
        ${shown.map(({ key }, index) => html`<${Row} key=${key} row=${first + index} ...${{ editor, block, faults, isFound }} />`)}
      </div>
      <${Cursor} editor=${editor} left=${leftOf(anchor.column)} />
    </div>`;
}

/** @param {Event} event */
function datasetAt({ target }) {
  const within = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));
  return { row: within("[data-row]")?.dataset.row, column: within("[data-column]")?.dataset.column };
}
