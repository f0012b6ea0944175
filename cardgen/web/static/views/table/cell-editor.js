// @ts-check
// A spreadsheet's habits. The table is either moving or editing a cell, and one textarea has the focus in both states.

import { drafts } from "../../lib/drafts.js";
import { toast, update } from "../../lib/store.js";
import { counted } from "../../lib/words.js";
import { changeOf, draftOf, saveCells, targetOf, textOf, whyLocked } from "./cells.js";
import { fromText, toText } from "./clipboard.js";
import { moved, Selection } from "./selection.js";

/** @typedef {import("../../lib/store.js").Card} Card */
/** @typedef {import("./layout.js").Column} Column */
/** @typedef {import("./cells.js").Cell} Cell */
/** @typedef {import("./selection.js").Position} Position */

export class CellEditor {
  selection = new Selection();
  /** @type {Card[]} */
  rows = [];
  /** @type {Column[]} */
  columns = [];
  /** @type {{ current: HTMLTextAreaElement | null }} */
  area = { current: null };
  /** @type {{ cell: Cell, before: string, replaces: boolean } | null} typing replaces the text, and the arrows then leave */
  edited = null;
  /** @type {(Position & { start: number }) | null} after a run of Tabs, Enter goes back to the column where it began */
  #tabs = null;

  /**
   * @param {Card[]} rows
   * @param {Column[]} columns
   */
  show(rows, columns) {
    Object.assign(this, { rows, columns });
    this.selection.show(
      rows.map(({ key }) => key),
      columns.map(({ id }) => id),
    );
  }

  /** @param {string} name of a field */
  goToColumn(name) {
    const column = this.columns.findIndex((each) => each.name === name);
    if (column >= 0) this.select({ row: this.selection.anchor.row, column });
  }

  /** @returns {Cell | null} */
  get activeCell() {
    const { active } = this.selection;
    return active && { card: this.rows[active.row], column: this.columns[active.column] };
  }

  /** The selected cells, row by row. */
  get block() {
    const { top, bottom, left, right } = this.selection.block;
    return this.rows
      .slice(top, bottom)
      .map((card) => this.columns.slice(left, right).map((column) => ({ card, column })));
  }

  get #text() {
    return this.area.current?.value ?? "";
  }

  set #text(text) {
    if (this.area.current) this.area.current.value = text;
  }

  focus() {
    this.area.current?.focus({ preventScroll: true });
  }

  /**
   * @param {Position} from
   * @param {Position} [to]
   */
  select(from, to) {
    this.selection.select(from, to);
    update();
  }

  /** @param {boolean} replaces */
  #begin(replaces) {
    const cell = this.activeCell;
    const obstacle = cell ? whyLocked(cell) : "Choose a cell first.";
    if (obstacle) toast(obstacle);
    this.edited = cell && !obstacle ? { cell, before: textOf(cell), replaces } : null;
    if (!this.edited || !replaces) this.#text = this.edited?.before ?? "";
    update();
  }

  edit() {
    this.#begin(false);
  }

  onInput() {
    if (!this.edited) this.#begin(true);
    if (!this.edited) return;
    // The cell is as it was when the edit began, so that a change made meanwhile is noticed.
    const { target, value, saved } = changeOf({ ...this.edited.cell, text: this.#text });
    drafts.type(target, value, saved);
  }

  breakLine() {
    const area = this.area.current;
    area?.setRangeText("\n", area.selectionStart, area.selectionEnd, "end");
    this.onInput();
  }

  #end() {
    const ended = this.edited && { ...this.edited, text: this.#text };
    this.edited = null;
    this.#text = "";
    update();
    return ended;
  }

  cancel() {
    const ended = this.#end();
    if (ended) drafts.cancel(targetOf(ended.cell).id);
  }

  /** @param {string} [text] in place of what is typed */
  commit(text) {
    const ended = this.#end();
    if (!ended) return;
    const typed = text ?? ended.text;
    if (typed === ended.before && !draftOf(ended.cell)?.job?.failure) drafts.cancel(targetOf(ended.cell).id);
    else saveCells([{ ...ended.cell, text: typed }]);
  }

  /** @param {(cell: Cell) => string} textFor */
  #saveBlock(textFor) {
    saveCells(this.block.flat().map((cell) => ({ ...cell, text: textFor(cell) })));
  }

  fill() {
    const text = this.#text;
    this.onInput();
    if (!this.activeCell) return this.commit();
    this.#end();
    return this.#saveBlock(() => text);
  }

  clear() {
    this.#saveBlock(() => "");
  }

  /** A single row is filled from the one above it. */
  fillDown() {
    const { top, bottom } = this.selection.block;
    const card = this.rows[Math.max(bottom - top === 1 ? top - 1 : top, 0)];
    this.#saveBlock(({ column }) => textOf({ card, column }));
  }

  /**
   * @param {boolean} allRows
   * @param {boolean} allColumns
   */
  selectAll(allRows, allColumns) {
    const { anchor, far } = this.selection;
    const from = { row: allRows ? 0 : anchor.row, column: allColumns ? 0 : anchor.column };
    this.select(from, { row: allRows ? Infinity : far.row, column: allColumns ? Infinity : far.column });
  }

  /**
   * The keys that move. The others are in the table of commands.
   * @param {KeyboardEvent} event
   * @param {number} page its rows
   */
  onKeyDown(event, page) {
    if (event.isComposing || event.altKey) return;
    const { anchor, far } = this.selection;
    const { key, shiftKey } = event;
    const step = shiftKey ? -1 : 1;
    const tabs = this.#tabs?.row === anchor.row && this.#tabs.column === anchor.column ? this.#tabs : null;
    const start = tabs?.start ?? anchor.column;
    if (key === "Tab" && (this.edited || this.columns[anchor.column + step])) {
      this.commit();
      const column = Math.max(0, Math.min(anchor.column + step, this.columns.length - 1));
      this.#tabs = { row: anchor.row, column, start: Math.min(start, column) };
      this.select({ ...anchor, column });
    } else if (this.edited && key === "Enter" && !event.ctrlKey && !event.metaKey) {
      this.commit();
      this.select({ row: anchor.row + step, column: start });
    } else if (!this.edited || (this.edited.replaces && key.startsWith("Arrow"))) {
      const isExtending = shiftKey && !this.edited;
      const to = moved(isExtending ? far : anchor, event, page);
      if (!to) return;
      this.commit();
      this.select(isExtending ? anchor : to, to);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {ClipboardEvent} event a copy or a cut */
  onCopy(event) {
    if (this.edited) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", toText(this.block.map((cells) => cells.map(textOf))));
    if (event.type === "cut") this.clear();
  }

  /**
   * One value fills the selection. A block starts at its corner, and rows past the last become new cards.
   * @param {ClipboardEvent} event
   */
  onPaste(event) {
    if (this.edited) return;
    event.preventDefault();
    /** @type {string[][]} */
    const pasted = fromText(event.clipboardData?.getData("text/plain") ?? "");
    if (!this.activeCell) return toast("Choose a cell first, or add a card.");
    if (pasted.length === 1 && pasted[0].length === 1) return this.#saveBlock(() => pasted[0][0]);
    const { top, left } = this.selection.block;
    const lines = pasted.map((texts) =>
      texts.slice(0, this.columns.length - left).map((text, at) => ({ column: this.columns[left + at], text })),
    );
    const cards = this.rows.slice(top, top + lines.length);
    const cells = cards.flatMap((card, row) => lines[row].map((cell) => ({ ...cell, card })));
    const past = lines.slice(cards.length);
    // A column of numbers that is too long is a slip, and no list of new cards.
    const namesCards = lines[0].some(({ column }) => ["title", "text"].includes(column.name));
    if (past.length && !namesCards) {
      toast(`${counted(past.length, "row")} past the last left out. To add cards, paste their names too.`);
    } else if (pasted.some((texts) => texts.slice(this.columns.length - left).some(Boolean))) {
      toast("What lay past the last column was left out. Add a field for it.");
    }
    this.select({ row: top, column: left }, { row: top + lines.length - 1, column: left + lines[0].length - 1 });
    return saveCells(cells, namesCards ? past : []);
  }
}
