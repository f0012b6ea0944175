// @ts-check
// How far things must move along one axis to be in line, or evenly spaced.

/** @typedef {number[]} Span its low and its high edge */
/** @typedef {Record<string, Span>} Bounds along `x` and `y` */

/**
 * Several line up with the span that holds them all, and a single one with the card.
 * @param {Span[]} spans
 * @param {number} share 0 for their low edges, 0.5 for their middles and 1 for their high edges
 * @param {Span} card
 */
export function aligned(spans, share, card) {
  const pointOn = (/** @type {Span} */ [low, high]) => low + share * (high - low);
  const whole = spans.length > 1 ? [Math.min(...spans.flat()), Math.max(...spans.flat())] : card;
  return spans.map((span) => pointOn(whole) - pointOn(span));
}

/**
 * The first and the last stay, and the gaps between all become equal.
 * @param {Span[]} spans
 */
export function distributed(spans) {
  const inOrder = spans.toSorted((one, other) => one[0] + one[1] - (other[0] + other[1]));
  const filled = spans.reduce((sum, [low, high]) => sum + high - low, 0);
  let next = inOrder[0][0];
  const gap = (inOrder[spans.length - 1][1] - next - filled) / (spans.length - 1);
  const steps = spans.map(() => 0);
  for (const span of inOrder) {
    steps[spans.indexOf(span)] = next - span[0];
    next += span[1] - span[0] + gap;
  }
  return steps;
}
