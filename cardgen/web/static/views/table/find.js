// @ts-check
// Find and replace, in the rows that the filters leave.

import { GlyphButton } from "../../controls/glyph.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { fieldOf, isInherited, saveCells, textOf, whyLocked } from "./cells.js";
import { isWords, patternOf, replaced } from "./replacing.js";

/** @typedef {import("./replacing.js").Search & { column?: import("./layout.js").Column | null, opened: object }} FindState */
/** @typedef {import("./cells.js").Cell} Cell */

/**
 * Inherited values are changed where they are set. Names are replaced only in a column that was chosen for it.
 * @param {FindState} find
 * @returns {(cell: Cell) => boolean}
 */
export function finder(find) {
  const pattern = patternOf(find);
  return (cell) => {
    if (!pattern || isInherited(cell) || whyLocked(cell)) return false;
    const text = textOf(cell);
    const isSearched = find.column ? find.column.id === cell.column.id : isWords(fieldOf(cell), text);
    return isSearched && replaced(text, pattern, "") !== text;
  };
}

/** @param {{ find: FindState, setFind: (find: FindState | null) => void, editor: import("./cell-editor.js").CellEditor }} props */
export function Find({ find, setFind, editor }) {
  const [replacement, setReplacement] = useState("");
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => input.current?.select(), [find.opened]);
  const [pattern, isFound, { anchor }] = [patternOf(find), finder(find), editor.selection];
  const cells = pattern
    ? editor.rows.flatMap((card, row) => editor.columns.map((column, at) => ({ card, column, row, at })))
    : [];
  const matches = cells.filter(isFound);
  const here = matches.find(({ row, at }) => row === anchor.row && at === anchor.column);
  /** @param {Cell[]} chosen */
  function replace(chosen) {
    if (chosen.length === matches.length) editor.focus(); // the buttons are about to be disabled
    if (pattern) saveCells(chosen.map((cell) => ({ ...cell, text: replaced(textOf(cell), pattern, replacement) })));
  }
  /** @param {Event} [event] */
  function next(event) {
    event?.preventDefault();
    const match =
      matches.find(({ row, at }) => row > anchor.row || (row === anchor.row && at > anchor.column)) ?? matches[0];
    if (match) editor.select({ row: match.row, column: match.at });
  }
  function close() {
    setFind(null);
    editor.focus();
  }
  /** @type {(label: string, checked: unknown, changes: object) => unknown} */
  const option = (label, checked, changes) => html`
    <label class="switch"><input type="checkbox" checked=${Boolean(checked)} onChange=${() => setFind({ ...find, ...changes })} />${label}</label>`;
  const column = find.column ?? editor.columns[anchor.column];
  const typed = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).value;
  return html`
    <form class="bar find" onSubmit=${next} onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close()}>
      <input ref=${input} class="unsaved" aria-label="Find" placeholder="Find" value=${find.text} onInput=${(/** @type {Event} */ event) => setFind({ ...find, text: typed(event) })} />
      <input class="unsaved" aria-label="Replace with" placeholder="Replace with" value=${replacement} onInput=${(/** @type {Event} */ event) => setReplacement(typed(event))} />
      <button data-repeats disabled=${!matches.length}>Next</button>
      <button type="button" data-repeats disabled=${!here} onClick=${() => (replace(here ? [here] : []), next())}>Replace</button>
      <button type="button" disabled=${!matches.length} onClick=${() => replace(matches)}>Replace all</button>
      ${option("Match capitals", find.exact, { exact: !find.exact })}
      ${option("Whole words", find.whole, { whole: !find.whole })}
      ${option(`Only in ${column.label}`, find.column, { column: find.column ? null : column })}
      <output class="faint">${pattern && `in ${counted(matches.length, "cell")}`}</output>
      <span class="push"></span>
      <${GlyphButton} name="close" label="Close find" keys="Esc" onClick=${close} />
    </form>`;
}
