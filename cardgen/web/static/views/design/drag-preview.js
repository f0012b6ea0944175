// @ts-check
// While layers are dragged, the card is three pictures: what lies under them, the layers, and what lies over them.

import { pictureAddress } from "../../controls/face.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { ask } from "../../lib/server.js";
import { app } from "../../lib/store.js";
import { matrixOf } from "./geometry.js";
import { chosenSide, design, inTurn, layerById } from "./session.js";

/** @typedef {import("./session.js").Layer} Layer */
/** @typedef {import("./session.js").Box} Box */

// Words and the layers in a holder are laid out anew in another size, so a stretched picture of them would mislead.
const STRETCHING = ["rect", "ellipse", "line", "polygon", "path", "rays", "picture", "icon", "qr", "frame"];

/**
 * @param {string[]} ids
 * @param {number} pixels
 */
async function load(ids, pixels) {
  const { names, box } = await inTurn(async () => ({
    names: await ask("design-separated", { .../** @type {any} */ (chosenSide()), layers: ids.join(" ") }),
    box: layerById(ids[0]).boxes[0],
  }));
  const addresses = names.map((/** @type {string} */ name, /** @type {number} */ index) =>
    pictureAddress(name, pixels, { lowInk: app.settings["low-ink"], clear: index > 0 }),
  );
  await Promise.all(addresses.map((/** @type {string} */ src) => Object.assign(new Image(), { src }).decode()));
  return { addresses, box };
}

/**
 * It is on the page from the start of a drag until the card's own picture shows the result.
 * @param {{ ids: string[], boxesNow: (layer: Layer) => Box[], pixels: number, viewBox: string }} props
 */
export function DragPreview({ ids, boxesNow, pixels, viewBox }) {
  const [loaded, setLoaded] = useState(/** @type {{ addresses: string[], box: Box } | null} */ (null));
  // Without the pictures the outline still follows the pointer.
  useLayoutEffect(() => void load(ids, pixels).then(setLoaded, () => {}), []);
  const layer = layerById(ids[0]);
  const now = layer && boxesNow(layer)[0];
  if (!loaded || !now) return null;
  const {
    addresses: [under, part, over],
    box,
  } = loaded;
  const scale = [box.width ? now.width / box.width : 1, box.height ? now.height / box.height : 1];
  if (scale.some((each) => Math.abs(each - 1) > 0.001) && !STRETCHING.includes(layer.kind)) return null;
  const transform = matrixOf(now).scale(scale[0], scale[1]).multiply(matrixOf(box).inverse());
  const { bleed } = app.deck;
  const [width, height] = design.tree.size;
  const place = {
    x: -bleed,
    y: -bleed,
    width: width + 2 * bleed,
    height: height + 2 * bleed,
    preserveAspectRatio: "none",
  };
  return html`
    <svg class="drag-preview" viewBox=${viewBox} aria-hidden="true">
      <image href=${under} ...${place} />
      <image href=${part} ...${place} transform=${transform.toString()} />
      <image href=${over} ...${place} />
    </svg>`;
}
