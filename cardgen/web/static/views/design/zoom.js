// @ts-check
// How large the card is shown, and which part of it.

import { useState } from "../../lib/html.js";

/** @typedef {import("./session.js").Point} Point */

const LARGEST = 5; // times the size that fits; the server's largest picture is sharp up to here
const WHEEL = 300; // pixels of scrolling that double the size

/** @param {{ current: HTMLElement }} canvas holds the card, as its first child */
export function useZoom(canvas) {
  const [view, setView] = useState({ zoom: 1, x: 0, y: 0 }); // x and y: the card's middle from the canvas's, in pixels

  /** @param {(old: typeof view) => typeof view} change */
  function show(change) {
    const { width, height } = canvas.current.children[0].getBoundingClientRect();
    const shownZoom = Number(canvas.current.style.getPropertyValue("--zoom"));
    setView((/** @type {typeof view} */ old) => {
      const { zoom, x, y } = change(old);
      // Any corner can come to the middle, but the card never leaves the canvas.
      const share = Math.min(zoom - 1, zoom / 2) / shownZoom;
      const within = (/** @type {number} */ offset, /** @type {number} */ most) =>
        Math.max(-most, Math.min(offset, most));
      return { zoom, x: within(x, width * share), y: within(y, height * share) };
    });
  }

  /**
   * @param {number} factor
   * @param {Point} fixed the point that stays where it is
   */
  const zoomBy = (factor, fixed = { x: 0, y: 0 }) =>
    show((old) => {
      const zoom = Math.max(1, Math.min(old.zoom * factor, LARGEST));
      const grown = zoom / old.zoom;
      return { zoom, x: fixed.x + (old.x - fixed.x) * grown, y: fixed.y + (old.y - fixed.y) * grown };
    });

  /** @type {(x: number, y: number) => void} */
  const panBy = (x, y) => show((old) => ({ ...old, x: old.x + x, y: old.y + y }));

  /** @param {WheelEvent} event a pinch comes as a wheel with Ctrl */
  function onWheel(event) {
    if (event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    if (!event.ctrlKey && !event.metaKey) return panBy(-event.deltaX, -event.deltaY);
    const card = canvas.current.children[0].getBoundingClientRect();
    const fixed = {
      x: event.clientX - (card.x + card.width / 2) + view.x,
      y: event.clientY - (card.y + card.height / 2) + view.y,
    };
    zoomBy(2 ** (-event.deltaY / WHEEL), fixed);
  }

  return {
    zoom: view.zoom,
    style: { "--zoom": String(view.zoom), "--pan": `${view.x}px ${view.y}px` },
    zoomBy,
    panBy,
    onWheel,
  };
}
