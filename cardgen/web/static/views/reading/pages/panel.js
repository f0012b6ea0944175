// @ts-check
// The pages of a PDF, or pictures of sheets, under a grid that the user can put right.

import { pictureAddress } from "../../../controls/face.js";
import { Select } from "../../../controls/settings.js";
import { html, useEffect, useRef, useState } from "../../../lib/html.js";
import { counted } from "../../../lib/words.js";
import { holdsBacks, optionsOfList, regridded, toggled, withPages } from "./changes.js";
import { boxesOf, textOf } from "./grids.js";
import { Pairs } from "./pairs.js";
import { Backs, GridNumbers, Guesses } from "./settings.js";
import { placed, Stage } from "./stage.js";

/** @import { GridView as Grid, PageListView as List, PageView as Page } from "../../../lib/messages.js" */
/** @import { PanelProps } from "../frame.js" */
/** @import { Scope } from "./changes.js" */
/** @typedef {(options: Record<string, any>) => Promise<unknown>} OnChoose */

const PAUSE = 400; // ms after a key, in case another follows
const SCOPES = { all: "All pages like this", second: "Every second page", one: "This page only" };
const ZOOMS = { 1: "Whole page", 2: "200%", 4: "400%", 8: "800%" };

/**
 * Shows a change at once, and keeps it until the server has read the pages with it.
 * @param {List} read
 * @param {boolean} waiting
 * @param {OnChoose} onChoose
 * @returns {[List, (list: List, more?: "drag" | "keys") => void]}
 */
function useChanges(read, waiting, onChoose) {
  const [own, setOwn] = useState(/** @type {List | null} */ (null));
  const [pending, setPending] = useState(0);
  const unsent = useRef({ list: /** @type {List | null} */ (null), timer: 0, onChoose });
  unsent.current.onChoose = onChoose;
  function send() {
    const { list, timer } = unsent.current;
    clearTimeout(timer);
    Object.assign(unsent.current, { list: null, timer: 0 });
    if (list) sent(optionsOfList(list));
  }
  /** @param {Record<string, any>} options */
  async function sent(options) {
    setPending((/** @type {number} */ count) => count + 1);
    await unsent.current.onChoose(options);
    setPending((/** @type {number} */ count) => count - 1);
  }
  useEffect(() => void (waiting || pending || unsent.current.list || setOwn(null)), [read, waiting, pending]);
  // A key's change must be in before a button elsewhere in the dialog acts.
  useEffect(() => {
    const sendKeys = () => unsent.current.timer && send();
    addEventListener("focusout", sendKeys);
    return () => (removeEventListener("focusout", sendKeys), send());
  }, []);
  /** @type {(list: List, more?: "drag" | "keys") => void} */
  function change(list, more) {
    setOwn(list);
    clearTimeout(unsent.current.timer);
    Object.assign(unsent.current, { list, timer: 0 });
    if (more === "keys") unsent.current.timer = Number(setTimeout(send, PAUSE));
    else if (!more) send();
  }
  return [own ?? read, change];
}

/** @param {Page} page */
function contentsOf(page) {
  if (!page.grid) return "left out";
  return holdsBacks(page) ? "backs" : counted(page.cells.filter(({ use }) => use === "front").length, "card");
}

/** @param {{ list: List, shown: Page, onShow: (number: number) => void, onTake: (number: number, holdsCards: boolean) => void }} props */
function Thumbnails({ list, shown, onShow, onTake }) {
  const used = list.pages.filter(({ grid }) => grid).length;
  return html`
    <ul class="page-list" aria-label="Pages">
      ${list.pages.map((page) => html`
        <li key=${page.number}>
          <button type="button" aria-current=${page === shown} aria-label="Page ${page.number}: ${contentsOf(page)}" onClick=${() => onShow(page.number)}>
            <span class=${page.grid ? "page-small" : "page-small is-left-out"} style=${{ aspectRatio: page.width / page.height }}>
              <img loading="lazy" src=${pictureAddress(page.picture, 80, {})} alt="" />
              ${boxesOf(page).map((box) => html`<i style=${placed(box, page)}></i>`)}
            </span>
            <small><b>${page.number}</b> · ${contentsOf(page)}</small>
          </button>
          <input type="checkbox" aria-label="Use page ${page.number}" title="Use this page" checked=${Boolean(page.grid)} disabled=${Boolean(page.grid) && used === 1}
            onChange=${() => onTake(page.number, !page.grid)} />
        </li>`)}
    </ul>`;
}

/** @param {{ read: List, waiting: boolean, onChoose: OnChoose, children: unknown }} props */
function PageList({ read, waiting, onChoose, children }) {
  const [list, change] = useChanges(read, waiting, onChoose);
  const [number, setNumber] = useState(() => (read.pages.find(({ grid }) => grid) ?? read.pages[0]).number);
  const [scope, setScope] = useState(/** @type {Scope} */ ("all"));
  const [zoom, setZoom] = useState(1);
  const page = list.pages[number - 1] ?? list.pages[0];
  const { grid } = page;
  const used = list.pages.filter((each) => each.grid);
  /** @type {(grid: Grid, more?: "drag" | "keys") => void} */
  const onGrid = (changed, more) => change(regridded(list, page, changed, scope), more);
  const take = (/** @type {number[]} */ numbers, holdsCards = true) => change(withPages(list, numbers, holdsCards));
  const copied = grid && regridded(list, page, grid, scope, true);
  const gridsOf = (/** @type {List} */ { pages }) => pages.map((each) => each.grid && textOf(each.grid)).join();
  return html`
    <div class="pages-panel">
      <${Thumbnails} list=${list} shown=${page} onShow=${setNumber} onTake=${(/** @type {number} */ each, /** @type {boolean} */ holdsCards) => take([each], holdsCards)} />
      <div class="page-middle">
        <div class="row">
          ${children}
          <small class="faint">${grid && "Drag the grid, its corners, or its ◇ for the gaps; arrow keys move it finely. Click a number to leave its card out."}</small>
          <${Select} aria-label="Zoom" options=${ZOOMS} value=${String(zoom)} onChange=${(/** @type {string} */ chosen) => setZoom(Number(chosen))} />
        </div>
        <${Stage} page=${page} zoom=${zoom} onGrid=${onGrid} onCell=${(/** @type {number} */ at) => change(toggled(list, page, at))}>
          <p>${used.length ? "This page is left out." : "No cards were found. You can show where they are."}</p>
          <button type="button" class="primary" onClick=${() => take([page.number])}>Put a grid on this page</button>
          ${!used.length && list.pages.length > 1 && html`<button type="button" onClick=${() => take(list.pages.map((each) => each.number))}>Put one on every page</button>`}
        <//>
        <${Pairs} list=${list} page=${page} />
      </div>
      <div class="page-settings">
        ${grid && used.length > 1 && html`<label class="field"><span>Change the grid on</span><${Select} options=${SCOPES} value=${scope} onChange=${setScope} /></label>`}
        ${grid && html`<${GridNumbers} page=${page} grid=${grid} onGrid=${onGrid} />`}
        ${copied && gridsOf(copied) !== gridsOf(list) && html`<button type="button" onClick=${() => change(copied)}>Copy it to the other pages</button>`}
        ${used.length > 0 && html`<${Backs} list=${list} page=${page} onChoose=${(/** @type {object} */ options) => onChoose({ ...optionsOfList(list), ...options })} />`}
        <${Guesses} page=${page} onGuess=${onGrid} />
      </div>
    </div>`;
}

/** @param {PanelProps} props */
export function Pages({ answer, waiting = false, shown, onCut }) {
  /** @type {List[]} */
  const lists = answer.pageLists;
  const [chosen, setChosen] = useState(shown?.pageList ?? 0);
  useEffect(() => {
    if (shown?.pageList !== undefined) setChosen(shown.pageList);
  }, [shown]);
  const at = Math.min(chosen, lists.length - 1);
  return html`
    <${PageList} key=${at} read=${lists[at]} waiting=${waiting} onChoose=${(/** @type {Record<string, any>} */ options) => onCut({ at, name: lists[at].name }, options)}>
      ${lists.length > 1 && html`
        <${Select} aria-label="File" options=${lists.map(({ name }, index) => [String(index), name])} value=${String(at)}
          onChange=${(/** @type {string} */ index) => setChosen(Number(index))} />`}
    <//>`;
}
