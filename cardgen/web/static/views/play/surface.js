// @ts-check
// The table top, which can be moved about and zoomed.

import { html, useLayoutEffect } from "../../lib/html.js";
import { app } from "../../lib/store.js";
import { dragItem, track } from "./dragging.js";
import { PIXELS_A_MM, TableItem } from "./items.js";
import { boundsOf } from "./laying-out.js";
import { itemById } from "./model.js";
import { game, select, selectedItem } from "./session.js";

/** @import { Card } from "../../lib/store.js" */
/** @import { Point } from "./laying-out.js" */

const SCALES = { least: 0.15, start: 1.35, most: 8 }; // pixels a millimetre
const MARGIN = 24; // pixels
const WHEEL_TO_DOUBLE = 400;

// Where the table's origin lies in the surface, in pixels. It outlasts a visit to another view.
const camera = { x: 0, y: 0, scale: 0, start: -1, width: 0 };

const surface = () => /** @type {HTMLElement} */ (document.querySelector("#surface"));

/** @param {Partial<typeof camera>} change */
function aim(change) {
  const { x, y, scale } = Object.assign(camera, change);
  const { style } = /** @type {HTMLElement} */ (surface().firstElementChild);
  style.transform = `translate(${x}px, ${y}px) scale(${scale / PIXELS_A_MM})`;
}

export const view = {
  scale: () => camera.scale,

  /** @type {(at: { clientX: number, clientY: number }) => Point} */
  pointAt({ clientX, clientY }) {
    const { left, top } = surface().getBoundingClientRect();
    return { x: (clientX - left - camera.x) / camera.scale, y: (clientY - top - camera.y) / camera.scale };
  },

  /** @param {number} across a share of the surface's width */
  middle(across = 0.5) {
    const { left, top, width, height } = surface().getBoundingClientRect();
    return view.pointAt({ clientX: left + width * across, clientY: top + height * 0.5 });
  },

  /** Where a piece goes that is played without the pointer. Each seat has its own part of the surface. */
  beforeSeat: () => view.middle((game.table.seat + 0.5) / game.table.hands.length),

  /** @type {(factor: number, about?: Point) => void} */
  zoomBy(factor, about = view.middle()) {
    const scale = Math.min(Math.max(camera.scale * factor, SCALES.least), SCALES.most);
    const grown = scale - camera.scale;
    aim({ scale, x: camera.x - about.x * grown, y: camera.y - about.y * grown });
  },

  /** A small game lies at the top, which leaves room to play below it. */
  showAll() {
    const { left, top, right, bottom } = boundsOf(game.table.items);
    const [width, height] = [surface().clientWidth - 2 * MARGIN, surface().clientHeight - 2 * MARGIN];
    const scale = Math.max(Math.min(width / (right - left), height / (bottom - top), SCALES.start), SCALES.least);
    const x = MARGIN + (width - (right + left) * scale) / 2;
    aim({ scale, x, y: MARGIN - top * scale, width: surface().clientWidth });
  },
};

/** What lies in the middle stays there when the window gets narrower or wider. */
function keepMiddle() {
  const width = surface().clientWidth;
  aim({ width, x: camera.x + (width - camera.width) / 2 });
}

/** @param {Point} point */
function bringIntoView({ x, y }) {
  const { clientWidth, clientHeight } = surface();
  /** @type {(at: number, room: number) => number} */
  const beyond = (at, room) => (at < 0 ? at - 3 * MARGIN : at > room ? at - room + 3 * MARGIN : 0);
  aim({
    x: camera.x - beyond(camera.x + x * camera.scale, clientWidth),
    y: camera.y - beyond(camera.y + y * camera.scale, clientHeight),
  });
}

/** @param {Event} event */
function itemAt({ target }) {
  const element = target instanceof Element ? target.closest("[data-item]") : null;
  return element instanceof HTMLElement ? itemById(game.table, Number(element.dataset.item)) : undefined;
}

/** @param {PointerEvent} start */
function onPointerDown(start) {
  const item = itemAt(start);
  select(item?.id ?? 0);
  if (start.button === 0 && item && !item.isLocked) {
    dragItem(start, item, view);
  } else if (start.button < 2) {
    const from = { x: camera.x - start.clientX, y: camera.y - start.clientY };
    track(start, ({ clientX, clientY }) => aim({ x: from.x + clientX, y: from.y + clientY }));
  }
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  view.zoomBy(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), view.pointAt(event));
}

/** @param {{ cards: Map<number, Card>, onHover: (id: number) => void, onActivate: () => void }} props */
export function Surface({ cards, onHover, onActivate }) {
  useLayoutEffect(() => {
    if (camera.start !== game.starts) view.showAll();
    aim({ start: game.starts });
  }, [game.starts]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(keepMiddle);
    observer.observe(surface());
    return () => observer.disconnect();
  }, []);
  const item = selectedItem();
  useLayoutEffect(() => {
    if (item && !item.isLocked) bringIntoView(item);
  }, [item?.id, item?.x, item?.y]);
  const lowInk = app.settings["low-ink"];
  return html`
    <div id="surface" role="group" aria-label="The table" tabindex="0" onPointerDown=${onPointerDown} onWheel=${onWheel}
      onPointerOver=${(/** @type {Event} */ event) => onHover(itemAt(event)?.id ?? 0)} onPointerLeave=${() => onHover(0)}
      onDblClick=${(/** @type {Event} */ event) => itemAt(event) && onActivate()}>
      <div>
        ${game.table.items.map(
          (each) =>
            html`<${TableItem} key=${each.id} item=${each} top=${cards.get(each.pieces.at(-1)?.card ?? NaN)} isSelected=${each === item} lowInk=${lowInk} />`,
        )}
      </div>
    </div>`;
}
