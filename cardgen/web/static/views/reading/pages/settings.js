// @ts-check
// The grid in numbers, the other guesses, and where the backs are.

import { Select } from "../../../controls/settings.js";
import { html, useState } from "../../../lib/html.js";
import { ranges } from "./changes.js";
import { LEAST_SIZE, MOST_CARDS, onPage, SIDES, textOf, trimmed, withCards } from "./grids.js";

/** @import { AxisView as Axis, GridView as Grid, PageListView as List, PageView as Page } from "../../../lib/messages.js" */
/** @typedef {(grid: Grid, more?: "keys") => void} OnGrid */
/** @typedef {Exclude<keyof Axis, "uneven">} Part */

/** @type {{ part: Part, labels: string[], least: number, step: number }[]} */
const NUMBERS = [
  { part: "cards", labels: ["Columns", "Rows"], least: 1, step: 1 },
  { part: "size", labels: ["Card width", "Card height"], least: LEAST_SIZE, step: 0.1 },
  { part: "start", labels: ["From the left", "From the top"], least: 0, step: 0.1 },
  { part: "gap", labels: ["Gap across", "Gap down"], least: 0, step: 0.1 },
];
const BACKS = {
  none: "There are none",
  alternate: "On every second page",
  "alternate-short": "On every second page, short edge",
  last: "On the last page",
  "fold-right": "Across a fold, on the right",
  "fold-left": "Across a fold, on the left",
  "fold-below": "Across a fold, below",
  "fold-above": "Across a fold, above",
};
const TURNS = { 0: "As they lie", 90: "A quarter to the right", 270: "A quarter to the left", 180: "Upside down" };

/**
 * What is typed counts on Enter or on leaving, since half a number would be another.
 * @param {{ label: string, value: number, step: number, onChange: (value: number, more?: "keys") => void }} props
 */
function NumberField({ label, value, step, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const number = typed === null ? value : Number.parseFloat(typed.replace(",", ".")) * (/in|"/.test(typed) ? 25.4 : 1);
  function finish() {
    if (typed !== null && Number.isFinite(number)) onChange(number);
    setTyped(null);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter") finish();
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way || !Number.isFinite(number)) return;
    event.preventDefault();
    setTyped(null);
    onChange(number + way * (event.shiftKey ? 1 : step), "keys");
  }
  return html`
    <label class="field">
      <span>${label}</span>
      <input inputmode="decimal" autocomplete="off" value=${typed ?? Math.round(value * 100) / 100} onKeyDown=${onKeyDown} onBlur=${finish}
        onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) => setTyped(currentTarget.value)} />
    </label>`;
}

/**
 * An axis with one of its numbers typed anew.
 * @param {Axis} axis
 * @param {Part} part
 * @param {number} value
 * @param {number} length the page's
 * @returns {Axis}
 */
function typedAxis(axis, part, value, length) {
  if (part === "cards") {
    const most = Math.max(Math.floor(length / (LEAST_SIZE + axis.gap)), 1);
    return withCards(axis, Math.min(Math.round(value), MOST_CARDS, most), length);
  }
  const typed = { ...axis, [part]: Math.min(value, length) };
  if (part === "gap") return { ...typed, uneven: [] };
  // A size that is typed stays, and the cards that no longer fit go.
  const fitting = Math.max(Math.floor((length + typed.gap + 0.01) / (typed.size + typed.gap)), 1);
  return part === "size" && fitting < typed.cards ? { ...typed, cards: fitting, uneven: [] } : typed;
}

/** @param {{ page: Page, grid: Grid, onGrid: OnGrid }} props */
export function GridNumbers({ page, grid, onGrid }) {
  /** @type {(side: "across" | "down", part: Part, value: number) => Grid} */
  function changed(side, part, value) {
    const length = side === "across" ? page.width : page.height;
    const typed = { ...grid, [side]: typedAxis(grid[side], part, value, length) };
    return trimmed(part === "start" ? typed : onPage(typed, page), page);
  }
  return html`
    <fieldset class="grid-numbers">
      <legend>The grid, in mm</legend>
      ${NUMBERS.map(({ part, labels, least, step }) => SIDES.map((side, at) => html`
        <${NumberField} key="${part} ${side}" label=${labels[at]} value=${grid[side][part]} step=${step}
          onChange=${(/** @type {number} */ value, /** @type {"keys" | undefined} */ more) => onGrid(changed(side, part, Math.max(value, least)), more)} />`))}
    </fieldset>`;
}

/** @param {{ page: Page, onGuess: (grid: Grid) => void }} props */
export function Guesses({ page, onGuess }) {
  const isChosen = (/** @type {Grid} */ guess) => Boolean(page.grid && textOf(guess) === textOf(page.grid));
  if (page.guesses.every(isChosen)) return null;
  const tenths = (/** @type {Axis} */ { size }) => Math.round(size * 10) / 10;
  return html`
    <fieldset class="grid-guesses">
      <legend>Grids that might fit</legend>
      ${page.guesses.map((guess) => html`
        <button type="button" aria-pressed=${isChosen(guess)} onClick=${() => onGuess(guess)}>
          <b>${guess.across.cards} × ${guess.down.cards}</b> of ${tenths(guess.across)} × ${tenths(guess.down)} mm
        </button>`)}
    </fieldset>`;
}

/**
 * For backs that the menu doesn't offer: on some pages, across any fold, or in a file.
 * @param {List} list
 */
function wordsForBacks({ backs, backPages }) {
  if (backPages.length) return `On ${backPages.length > 1 ? "pages" : "page"} ${backs}`;
  return backs === "fold" ? "Across a fold" : backs;
}

/** @param {{ list: List, page: Page, onChoose: (options: Record<string, string>) => void }} props */
export function Backs({ list, page, onChoose }) {
  const numbers = list.backPages;
  const isOnPages = numbers.length > 0;
  const others = list.backs in BACKS ? [] : [[list.backs, wordsForBacks(list)]];
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onBackPage({ currentTarget }) {
    const rest = numbers.filter((number) => number !== page.number);
    onChoose({ backs: ranges((currentTarget.checked ? [...rest, page.number] : rest).sort((a, b) => a - b)) || "none" });
  }
  return html`
    <label class="field">
      <span>The backs are</span>
      <${Select} options=${[...Object.entries(BACKS), ...others]} value=${list.backs} onChange=${(/** @type {string} */ backs) => onChoose({ backs })} />
    </label>
    ${page.grid && list.pages.length > 1 && (isOnPages || list.backs === "none") && html`
      <label class="switch"><input type="checkbox" checked=${numbers.includes(page.number)} onChange=${onBackPage} />This page has the backs of those before it</label>`}
    <label class="field">
      <span>Turn the cards</span>
      <${Select} options=${TURNS} value=${String(list.turn)} onChange=${(/** @type {string} */ turn) => onChoose({ cut_turn: turn })} />
    </label>`;
}
