// @ts-check
// How a piece, a stack, a counter, a die and a marker look.

import { Face, NoFace } from "../../controls/face.js";
import { classes, Component, html } from "../../lib/html.js";
import { counted } from "../../lib/words.js";

/** @import { Card } from "../../lib/store.js" */
/** @import { Item } from "./model.js" */

export const PIXELS_A_MM = 3;
const MOST_PIXELS = 900;

/** @param {{ card: Card, isUp: boolean, pixels?: number }} props */
export function PieceFace({ card, isUp, pixels }) {
  const entry = isUp ? card.front : card.back;
  if (!entry) return html`<${NoFace} like=${card.front}>${isUp && card.title}<//>`;
  const width = pixels ?? Math.min(Math.ceil(entry.width * PIXELS_A_MM), MOST_PIXELS);
  // Each side has a Face of its own, or the front would go on showing until the back's picture came.
  return html`<${Face} key="${card.key} ${isUp}" entry=${entry} pixels=${width} lines=${false} />`;
}

/** @type {(item: Item) => string} */
export const stackName = ({ role, name }) => (role === "discards" ? `${name} discards` : name);

/** @type {(item: Item, top?: Card) => string} */
export function labelOf(item, top) {
  const { kind, name, value, sides, role, pieces } = item;
  if (kind === "counter") return `${name || "Counter"}: ${value}`;
  if (kind === "die") return `Die of ${sides}: ${value}`;
  if (kind === "marker") return "Marker";
  const shown = pieces.at(-1)?.isUp ? top?.title : pieces.length > 0 && "face down";
  const parts = [role && stackName(item), (role || pieces.length > 1) && counted(pieces.length, "card"), shown];
  return parts.filter(Boolean).join(", ");
}

/** @type {(item: Item, top?: Card) => unknown} */
function contents({ kind, name, value, sides, pieces }, top) {
  if (kind === "counter") return html`<b>${value}</b><small dir="auto">${name}</small>`;
  if (kind === "die") return html`<b>${value}</b><small>d${sides}</small>`;
  return top && html`<${PieceFace} card=${top} isUp=${pieces.at(-1)?.isUp} />`;
}

/** @typedef {{ item: Item, top?: Card, isSelected: boolean, lowInk: boolean }} Props */

// Hundreds may lie on the table, so each is drawn again only when it has changed.
/** @extends {Component<Props>} */
export class TableItem extends Component {
  /** @param {Props} next */
  shouldComponentUpdate(next) {
    return Object.entries(next).some(([name, value]) => value !== this.props[/** @type {keyof Props} */ (name)]);
  }

  render() {
    const { item, top, isSelected } = this.props;
    const { id, kind, x, y, z, width, height, angle, role, pieces, value, isLocked } = item;
    const style = {
      left: `${(x - width / 2) * PIXELS_A_MM}px`,
      top: `${(y - height / 2) * PIXELS_A_MM}px`,
      width: `${width * PIXELS_A_MM}px`,
      height: `${height * PIXELS_A_MM}px`,
      rotate: `${angle}deg`,
      zIndex: z,
    };
    const kinds = { several: pieces.length > 1, locked: isLocked, place: role };
    return html`
      <button class=${classes("item", kinds)} style=${style} data-item=${id} tabindex="-1" data-repeats
        aria-label=${labelOf(item, top)} aria-pressed=${isSelected}>
        <div class="top" data-kind=${kind} data-colour=${kind === "marker" ? value : null}>${contents(item, top)}</div>
        ${(role || pieces.length > 1) && html`<span class="size" dir="auto" title="Drag this to move the whole stack">${role === "discards" ? role : item.name} <b>${pieces.length}</b></span>`}
      </button>`;
  }
}
