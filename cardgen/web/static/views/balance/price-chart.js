// @ts-check
// Each card's price against its usual price. A point leads to its card.

import { html } from "../../lib/html.js";
import { cardByKey, openCard } from "../../lib/store.js";

/** @import { PricePoint } from "../../lib/messages.js" */

const PLOT = { left: 46, top: 12, width: 460, height: 300 };
const MOST_TICKS = 8;
const MOST_LABELS = 5;

/** @type {(low: number, high: number) => number[]} round numbers that take in both */
function ticksFor(low, high) {
  const least = Math.max(high - low, 0.01) / MOST_TICKS;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => each >= least) ?? power;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

/** @param {{ points: PricePoint[], label: string }} props */
export function PriceChart({ points, label }) {
  const values = points.flatMap(({ price, expected }) => [price, expected]);
  const ticks = ticksFor(Math.min(...values), Math.max(...values));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const [right, bottom] = [PLOT.left + PLOT.width, PLOT.top + PLOT.height];
  const x = (/** @type {number} */ value) => PLOT.left + (PLOT.width * (value - low)) / (high - low);
  const y = (/** @type {number} */ value) => bottom - (PLOT.height * (value - low)) / (high - low);

  /** @type {(point: PricePoint, rank: number) => unknown} */
  function dot({ card, price, expected, words, isOutlier }, rank) {
    const title = cardByKey(card)?.title ?? "";
    const isLeft = x(expected) < PLOT.left + PLOT.width / 2;
    return html`
      <g key=${card} class=${isOutlier ? "point outlier" : "point"} data-title=${title} onClick=${() => openCard(card)}>
        <title>${title} ${words}</title>
        <circle cx=${x(expected)} cy=${y(price)} r=${isOutlier ? 6.5 : 5} />
        ${
          isOutlier &&
          rank < MOST_LABELS &&
          html`<text x=${x(expected) + (isLeft ? 10 : -10)} y=${y(price) + 4} text-anchor=${isLeft ? "start" : "end"}>${title}</text>`
        }
      </g>`;
  }

  return html`
    <svg class="price-chart" viewBox="0 0 ${right + 16} ${bottom + 42}" role="img" aria-label="Each card's ${label} against its usual ${label}">
      ${ticks.map(
        (tick) => html`
        <path class="grid" d="M${x(tick)} ${PLOT.top}V${bottom}M${PLOT.left} ${y(tick)}H${right}" />
        <text x=${x(tick)} y=${bottom + 16} text-anchor="middle">${tick.toLocaleString("en")}</text>
        <text x=${PLOT.left - 7} y=${y(tick) + 4} text-anchor="end">${tick.toLocaleString("en")}</text>`,
      )}
      <path class="fair" d="M${PLOT.left} ${bottom}L${right} ${PLOT.top}" />
      <text x=${PLOT.left + 8} y=${PLOT.top + 17}>Dear</text>
      <text x=${right - 8} y=${bottom - 9} text-anchor="end">Cheap</text>
      <text x=${PLOT.left + PLOT.width / 2} y=${bottom + 36} text-anchor="middle">What its numbers and keywords usually cost</text>
      <text transform="translate(12 ${PLOT.top + PLOT.height / 2}) rotate(-90)" text-anchor="middle">What it costs</text>
      ${points.map(dot).reverse()}
    </svg>`;
}
