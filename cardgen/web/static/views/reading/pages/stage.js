// @ts-check
// One page under its grid, which is dragged, or moved with the arrow keys.

import { pictureAddress } from "../../../controls/face.js";
import { html, useRef } from "../../../lib/html.js";
import { boxesOf, dragged, onPage, outlineOf, SIDES, snapped, trimmed } from "./grids.js";

/** @import { GridView as Grid, PageView as Page } from "../../../lib/messages.js" */
/** @import { Box, Hold } from "./grids.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.1; // mm
const LONG_STEP = 1; // mm
const SLIP = 3; // pixels that a click may move by
const REACH = 2; // pixels from which a drag is drawn to a likely cut
const USES = { front: "", back: "back", empty: "empty", struck: "left out" };

/** @type {{ holds: [Hold, Hold], label: string }[]} */
const CORNERS = [
  { holds: ["start", "start"], label: "The grid's top left corner" },
  { holds: ["end", "start"], label: "The grid's top right corner" },
  { holds: ["start", "end"], label: "The grid's bottom left corner" },
  { holds: ["end", "end"], label: "The grid's bottom right corner" },
];

/** @type {(page: Page, zoom?: number) => string} */
export const pageAddress = (page, zoom = 1) => pictureAddress(page.picture, zoom > 1 ? 1400 : 700, {});

/** @type {(box: Box, page: Page) => Record<string, string>} */
export function placed({ x, y, width, height }, page) {
  const across = (/** @type {number} */ length) => `${(100 * length) / page.width}%`;
  const down = (/** @type {number} */ length) => `${(100 * length) / page.height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}

/**
 * `onGrid` is told whether more is to come: of a "drag", or perhaps of the "keys".
 * @param {{ page: Page, zoom: number, onGrid: (grid: Grid, more?: "drag" | "keys") => void, onCell: (at: number) => void, children?: unknown }} props
 */
export function Stage({ page, zoom, onGrid, onCell, children }) {
  const paper = useRef(/** @type {HTMLElement | null} */ (null));
  const drag = useRef(/** @type {{ x: number, y: number, from: Grid, last?: Grid } | null} */ (null));
  const wasDragged = useRef(false);
  const { grid } = page;

  /** @param {[Hold, Hold]} holds */
  function movable(holds) {
    const keptOnPage = holds[0] === "whole" ? onPage : trimmed;
    /** @type {(from: Grid, right: number, down: number) => Grid} */
    const moved = (from, right, down) => keptOnPage(dragged(from, holds, right, down), page);
    return {
      /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
      onPointerDown({ button, clientX, clientY, pointerId, currentTarget }) {
        if (button || !grid) return;
        currentTarget.setPointerCapture(pointerId);
        wasDragged.current = false;
        drag.current = { x: clientX, y: clientY, from: grid };
      },
      /** @param {PointerEvent} event */
      onPointerMove({ clientX, clientY }) {
        const held = drag.current;
        if (!held || !paper.current) return;
        const by = [clientX - held.x, clientY - held.y];
        if (!held.last && Math.hypot(...by) < SLIP) return;
        const scale = page.width / paper.current.getBoundingClientRect().width;
        const [right, down] = SIDES.map((side, at) => {
          const guesses = page.guesses.map((guess) => guess[side]);
          return snapped(held.from[side], holds[at], by[at] * scale, guesses, REACH * scale);
        });
        held.last = moved(held.from, right, down);
        wasDragged.current = true;
        onGrid(held.last, "drag");
      },
      onLostPointerCapture() {
        if (drag.current?.last) onGrid(drag.current.last);
        drag.current = null;
      },
      /** @param {KeyboardEvent} event */
      onKeyDown(event) {
        if (!(event.key in ARROWS) || !grid) return;
        event.preventDefault();
        const [right, down] = ARROWS[event.key].map((way) => way * (event.shiftKey ? LONG_STEP : STEP));
        onGrid(moved(grid, right, down), "keys");
      },
    };
  }

  /** @type {(x: number, y: number, holds: [Hold, Hold], label: string) => unknown} */
  function handle(x, y, holds, label) {
    const { left, top } = placed({ x, y, width: 0, height: 0 }, page);
    return html`<button type="button" class="grid-handle ${holds.join("-")}" style=${{ left, top }} aria-label=${label} title=${label} ...${movable(holds)} />`;
  }

  /**
   * The grid can be dragged by a cell's number, and the click that ends such a drag leaves nothing out.
   * @param {MouseEvent} event
   * @param {number} at
   */
  function clickCell(event, at) {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !wasDragged.current) onCell(at);
  }

  /** @param {Grid} shown */
  function overlay(shown) {
    const [outline, cells] = [outlineOf(shown), boxesOf(page)];
    const along = (/** @type {Hold} */ hold, /** @type {number} */ length) => (hold === "end" ? length : 0);
    return html`
      <button type="button" class="grid-whole" style=${placed(outline, page)} aria-label="The whole grid" ...${movable(["whole", "whole"])} />
      ${CORNERS.map(({ holds, label }) => handle(outline.x + along(holds[0], outline.width), outline.y + along(holds[1], outline.height), holds, label))}
      ${cells.length > 1 && handle(outline.x + cells[0].width, outline.y + cells[0].height, ["gap", "gap"], "The gaps between cards")}
      ${cells.map((box, at) => {
        const { use } = page.cells[at];
        const isStruck = use === "struck";
        return html`
          <div key=${at} class="grid-cell is-${use}" style=${placed(box, page)}>
            <button type="button" aria-label="Leave out cell ${at + 1}" aria-pressed=${isStruck} title=${isStruck ? "Put it back" : "Leave it out"}
              ...${movable(["whole", "whole"])} onClick=${(/** @type {MouseEvent} */ event) => clickCell(event, at)}>${at + 1}</button>
            ${USES[use] && html`<small>${USES[use]}</small>`}
          </div>`;
      })}`;
  }

  return html`
    <div class="page-stage" tabindex=${grid ? null : 0}>
      <div class="page-paper" ref=${paper} style=${{ "--width": page.width, "--height": page.height, "--zoom": zoom }}>
        <img key=${page.picture} src=${pageAddress(page, zoom)} alt="Page ${page.number}" draggable=${false} />
        ${grid ? overlay(grid) : html`<div class="page-left-out">${children}</div>`}
      </div>
    </div>`;
}
