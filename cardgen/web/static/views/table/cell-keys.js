// A spreadsheet's keyboard habits, as handlers for the grid's textarea.

import { useRef, useState } from "../../lib/html.js";
import { openCard } from "../../lib/store.js";
import { saveCells, textOf } from "./cells.js";
import { fromText, toText } from "./clipboard.js";
import { moved } from "./selection.js";

export function useCellKeys({ rows, columns, selection, area, onFind, page }) {
  const { active, far, select } = selection;
  // "typing" replaces the cell, and the arrows leave it; "amending" starts from its text, and they move the caret.
  const edited = useRef(null);
  const [, redraw] = useState();
  // After a run of Tabs, Enter goes back to the column where the run began.
  const run = useRef(null);
  const runStart = () => (run.current?.row === active.row && run.current.column === active.column ? run.current.start : active.column);
  const block = (textAt) => selection.cards.flatMap((card) => selection.columns.map((column) => ({ card, column, text: textAt(column) })));

  function begin(mode) {
    const [card, column] = [rows[active.row], columns[active.column]];
    edited.current = { mode, card, column, before: textOf(card, column) };
    redraw({});
  }

  function edit() {
    begin("amending");
    area.current.value = edited.current.before;
  }

  function cancel() {
    edited.current = null;
    area.current.value = "";
    redraw({});
  }

  function commit(everywhere = false) {
    if (!edited.current) return;
    const [{ card, column, before }, text] = [edited.current, area.current.value];
    cancel();
    // `card` is as it was when the edit began, so that a change made meanwhile is noticed.
    if (everywhere) saveCells(block(() => text));
    else if (text !== before) saveCells([{ card, column, text }]);
  }

  function tabTo(column) {
    run.current = { row: active.row, column: Math.min(column, columns.length - 1), start: Math.min(runStart(), column) };
    select({ ...active, column });
  }

  // Returns whether the key was one of the table's.
  function whileEditing(event) {
    const { key, altKey } = event;
    if (key === "Escape") cancel();
    else if (key === "Enter" && altKey) area.current.setRangeText("\n", area.current.selectionStart, area.current.selectionEnd, "end");
    else if (key === "Enter" && (event.ctrlKey || event.metaKey)) commit(true);
    else if (key === "Enter" || key === "Tab" || (edited.current.mode === "typing" && key.startsWith("Arrow"))) {
      commit();
      const by = event.shiftKey ? -1 : 1;
      if (key === "Tab") tabTo(active.column + by);
      else select(moved(active, event, page) ?? { row: active.row + by, column: runStart() });
    } else return false;
    return true;
  }

  function whileMoving(event) {
    const { key, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey ? key.toLowerCase() : "";
    const to = moved(shiftKey ? far : active, event, page);
    const beside = active.column + (shiftKey ? -1 : 1);
    if (to) select(shiftKey ? active : to, to);
    else if (key === "Tab" && columns[beside]) tabTo(beside);
    else if (command === "enter") openCard(rows[active.row].key, columns[active.column].name);
    else if (key === "Enter" || key === "F2") edit();
    else if (key === "Delete" || key === "Backspace") saveCells(block(() => ""));
    else if (key === "Escape") document.querySelector("nav [aria-current=true]").focus();
    else if (key === " " && shiftKey) select({ ...active, column: 0 }, { ...far, column: Infinity });
    else if (command === " ") select({ ...active, row: 0 }, { ...far, row: Infinity });
    else if (command === "a") select({ row: 0, column: 0 }, { row: Infinity, column: Infinity });
    else if (command === "d") saveCells(block((column) => textOf(rows[Math.max(selection.top - (selection.cards.length === 1), 0)], column)));
    else if (command === "f" || command === "h") onFind();
    else return false;
    return true;
  }

  function onCopy(event) {
    if (edited.current) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", toText(selection.cards.map((card) => selection.columns.map((column) => textOf(card, column)))));
    if (event.type === "cut") saveCells(block(() => ""));
  }

  // One value fills the selection. A block starts at its corner, and rows past the last become new cards.
  function onPaste(event) {
    if (edited.current) return undefined;
    event.preventDefault();
    const pasted = fromText(event.clipboardData.getData("text/plain"));
    if (pasted.length === 1 && pasted[0].length === 1) return saveCells(block(() => pasted[0][0]));
    const { top, left } = selection;
    const lines = pasted.map((texts, row) => texts.slice(0, columns.length - left).map((text, at) => ({ card: rows[top + row], column: columns[left + at], text })));
    select({ row: top, column: left }, { row: top + lines.length - 1, column: left + lines[0].length - 1 });
    return saveCells(lines.slice(0, rows.length - top).flat(), lines.slice(rows.length - top), rows.at(-1));
  }

  const handlers = {
    onKeyDown: (event) => !event.isComposing && (edited.current ? whileEditing : whileMoving)(event) && event.preventDefault(),
    onInput: () => edited.current || begin("typing"),
    onBlur: () => document.hasFocus() && commit(),
    onCopy,
    onCut: onCopy,
    onPaste,
  };
  return { editing: Boolean(edited.current), edit, commit, cancel, handlers };
}
