// @ts-check
// What the user's choices do to a list of pages, and the options that say so.

import { boxesOf, cellsOf, firstGrid, following, isAlike, onPage, optionsOf, rounded, textOf, trimmed, turnedOver } from "./grids.js";

/** @import { GridView as Grid, PageListView as List, PageView as Page } from "../../../lib/messages.js" */
/** @typedef {"all" | "second" | "one"} Scope */

/** @param {Page} page */
export const holdsBacks = ({ cells }) => cells.some(({ use }) => use === "back") && !cells.some(({ use }) => use === "front");

/** @param {Grid} grid */
const isCardSized = ({ across, down }) => Math.min(across.size, down.size) >= 35 && Math.max(across.size, down.size) <= 150;

/** @type {(one: Page, other: Page) => boolean} */
const isSamePaper = (one, other) => Math.abs(one.width - other.width) + Math.abs(one.height - other.height) < 2;

/**
 * What was said of its cells no longer holds once they are numbered anew.
 * @param {Page} page
 * @param {Grid | null} grid
 * @returns {Page}
 */
function withGrid(page, grid) {
  const isNumberedAlike = grid && page.grid && optionsOf(grid).cut === optionsOf(page.grid).cut;
  if (isNumberedAlike) return { ...page, grid };
  const boxes = grid ? cellsOf(grid) : [];
  return { ...page, grid, cells: boxes.map(() => ({ use: "front", shift: [0, 0], turn: 0, back: null })) };
}

/**
 * Gives a page this grid, and those in `scope` that are cut like it the same change. With `isCopied`, all get this very grid.
 * @param {List} list
 * @param {Page} page
 * @param {Grid} grid
 * @param {Scope} scope
 * @returns {List}
 */
export function regridded(list, page, grid, scope, isCopied = false) {
  /** @param {Page} other */
  function changed(other) {
    if (other.number === page.number) return withGrid(other, grid);
    const isInScope = scope === "all" || (scope === "second" && (other.number - page.number) % 2 === 0);
    if (!isInScope || !other.grid || !page.grid || !isSamePaper(other, page)) return other;
    if (!isCopied && !isAlike(other.grid, page.grid)) return other;
    const isReverse = list.backs.startsWith("alternate") && holdsBacks(other) !== holdsBacks(page);
    const seen = (/** @type {Grid} */ each) => (isReverse ? turnedOver(each, page, list.backs === "alternate") : each);
    const own = isCopied ? seen(grid) : following(other.grid, seen(page.grid), seen(grid));
    return withGrid(other, trimmed(onPage(own, other), other));
  }
  return { ...list, pages: list.pages.map(changed) };
}

/**
 * Takes pages in or leaves them out. One that comes in gets the grid of the nearest page like it, or else a guess.
 * @param {List} list
 * @param {number[]} numbers
 * @param {boolean} holdsCards
 * @returns {List}
 */
export function withPages(list, numbers, holdsCards) {
  /** @param {Page} page */
  function gridFor(page) {
    const alike = list.pages.filter((other) => other.grid && isSamePaper(other, page));
    const [nearest] = alike.sort((a, b) => Math.abs(a.number - page.number) - Math.abs(b.number - page.number));
    return page.grid ?? nearest?.grid ?? page.guesses.find(isCardSized) ?? firstGrid(page);
  }
  const changed = (/** @type {Page} */ page) => withGrid(page, holdsCards ? gridFor(page) : null);
  return { ...list, pages: list.pages.map((page) => (numbers.includes(page.number) ? changed(page) : page)) };
}

/**
 * Strikes a cell out, or takes that back.
 * @param {List} list
 * @param {Page} page
 * @param {number} at
 * @returns {List}
 */
export function toggled(list, page, at) {
  const cell = page.cells[at];
  const cells = page.cells.with(at, { ...cell, use: cell.use === "struck" ? "front" : "struck" });
  return { ...list, pages: list.pages.map((other) => (other.number === page.number ? { ...other, cells } : other)) };
}

/**
 * Such as "1-3,5".
 * @param {number[]} numbers in order
 */
export function ranges(numbers) {
  const all = new Set(numbers);
  const lasts = numbers.filter((number) => !all.has(number + 1));
  const firsts = numbers.filter((number) => !all.has(number - 1));
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(",");
}

/**
 * The options that give all that the list shows, so that what was right stays so when something else is changed.
 * @param {List} list
 */
export function optionsOfList({ pages }) {
  /** @type {Map<string, Page[]>} */
  const byGrid = new Map();
  for (const page of pages) {
    if (page.grid) byGrid.set(textOf(page.grid), [...(byGrid.get(textOf(page.grid)) ?? []), page]);
  }
  const [usual, ...others] = [...byGrid].sort(([, one], [, other]) => other.length - one.length);
  const numbersOf = (/** @type {Page[]} */ some) => ranges(some.map(({ number }) => number));
  const struck = pages.flatMap(({ number, cells }) => cells.flatMap(({ use }, at) => (use === "struck" ? [`${number}:${at + 1}`] : [])));
  const moved = pages.flatMap((page) =>
    boxesOf(page).flatMap(({ x, y }, at) => (page.cells[at].shift.some(rounded) ? [[`${page.number}:${at + 1}`, `${rounded(x)},${rounded(y)}`]] : [])),
  );
  return {
    pages: numbersOf(pages.filter(({ grid }) => grid)),
    ...optionsOf(/** @type {Grid} */ (usual[1][0].grid)),
    cut_on: Object.fromEntries(others.map(([text, some]) => [numbersOf(some), text])),
    cut_at: Object.fromEntries(moved),
    strike: struck.join(","),
  };
}
