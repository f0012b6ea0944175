// Find and replace, in the cells that the filters leave.

import { GlyphButton } from "../../controls/glyph.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { fieldOf, saveCells, textOf } from "./cells.js";

export function patternOf({ text, exact, whole }) {
  const words = text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/['’]/g, "['’]");
  return text && new RegExp(whole ? `(?<![\\p{L}\\p{N}])${words}(?![\\p{L}\\p{N}])` : words, exact ? "gu" : "giu");
}

// Inherited values and a card's type are changed where they are set, not by replacing words. The name of a picture
// or of another card would no longer lead to it.
export function holds(pattern, card, column) {
  const { kind, of } = fieldOf(card, column);
  return !column.own && kind !== "picture" && !of && !card.inherited[column.name] && !card.locked[column.name] && textOf(card, column).search(pattern) >= 0;
}

export function Find({ find, setFind, rows, columns, selection }) {
  const [replacement, setReplacement] = useState("");
  const input = useRef();
  useLayoutEffect(() => input.current.select(), [find.opened]);
  const pattern = patternOf(find);
  const matches = pattern ? rows.flatMap((card, row) => columns.flatMap((column, at) => (holds(pattern, card, column) ? [{ card, column, row, at }] : []))) : [];
  const { active } = selection;
  const here = matches.find(({ row, at }) => row === active.row && at === active.column);
  function replace(cells) {
    if (cells.length === matches.length) document.querySelector("#cell").focus(); // the buttons are about to be disabled
    saveCells(cells.map(({ card, column }) => ({ card, column, text: textOf(card, column).replace(pattern, () => replacement) })));
  }
  function next(event) {
    event?.preventDefault();
    const match = matches.find(({ row, at }) => row > active.row || (row === active.row && at > active.column)) ?? matches[0];
    if (match) selection.select({ row: match.row, column: match.at });
  }
  function close() {
    setFind(null);
    document.querySelector("#cell")?.focus();
  }
  const option = (name, label) => html`
    <label class="switch"><input type="checkbox" checked=${find[name]} onChange=${({ target }) => setFind({ ...find, [name]: target.checked })} />${label}</label>`;
  return html`
    <form class="bar find" onSubmit=${next} onKeyDown=${({ key }) => key === "Escape" && close()}>
      <input ref=${input} class="unsaved" aria-label="Find" placeholder="Find" value=${find.text} onInput=${({ target }) => setFind({ ...find, text: target.value })} />
      <input class="unsaved" aria-label="Replace with" placeholder="Replace with" value=${replacement} onInput=${({ target }) => setReplacement(target.value)} />
      <button disabled=${!matches.length}>Next</button>
      <button type="button" disabled=${!here} onClick=${() => (replace([here]), next())}>Replace</button>
      <button type="button" disabled=${!matches.length} onClick=${() => replace(matches)}>Replace all</button>
      ${option("exact", "Match capitals")}
      ${option("whole", "Whole words")}
      <output class="faint">${pattern && `in ${counted(matches.length, "cell")}`}</output>
      <span class="push"></span>
      <${GlyphButton} name="close" label="Close find" keys="Esc" onClick=${close} />
    </form>`;
}
