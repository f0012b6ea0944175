// @ts-check
// The cards of a series are written once, so whatever is done to one is done to all.

import { app } from "./store.js";
import { counted } from "./words.js";

/** @param {import("./store.js").Card} card */
export function seriesOf({ series }) {
  return `a series of ${counted(app.deck.cards.filter((card) => card.series === series).length, "card")}`;
}

/** @param {import("./store.js").Card} card */
export const seriesNote = (card) => `This card is one of ${seriesOf(card)}. A change to one changes them all.`;
