// @ts-check
// A new card is on the page before the server has made it, under a key of the page's choosing. What is typed at once
// then goes to that card, and not to the one that had the focus.

import { app, update } from "./store.js";

/** @typedef {import("./store.js").Card} Card */

/** @type {Map<Card, { after: number | undefined, revision: number }>} */
const waiting = new Map();
/** @type {Card[]} */
let fromServer = [];

// The server counts its own keys up from 1.
const LEAST_KEY = 2 ** 40;

/**
 * @param {Card[]} cards as the server has them
 * @param {number} revision
 */
export function withProvisional(cards, revision) {
  fromServer = cards;
  let all = cards;
  for (const [card, { after, revision: made }] of waiting) {
    if (made <= revision || cards.some(({ key }) => key === card.key)) {
      waiting.delete(card);
    } else {
      const before = all.findIndex(({ key }) => key === after);
      all = all.toSpliced(before < 0 ? all.length : before + 1, 0, card);
    }
  }
  return all;
}

const show = () => update({ deck: { ...app.deck, cards: withProvisional(fromServer, app.deck.revision) } });

/**
 * Shows a card until `make` has made it, or has failed to.
 * @param {Partial<Card> & { title: string, type: string }} like
 * @param {number | undefined} after the key of the card that it is to follow
 * @param {(key: number) => Promise<{ revision: number } | null>} make
 */
export function addProvisional(like, after, make) {
  const key = LEAST_KEY + Math.floor(Math.random() * LEAST_KEY);
  const blank = { pile: "", copies: 1, fields: [], inherited: {}, locked: {}, template: "", backName: "none", pageList: null };
  const own = { id: "", front: null, back: null, faulty: false, series: null, readOnly: null, convertible: false };
  const values = { ...like.values, title: like.title, type: like.type };
  const size = { width: 63.5, height: 88.9, isRectangle: true };
  const card = { ...blank, size, ...like, ...own, values, key, provisional: true };
  const state = { after, revision: Infinity };
  waiting.set(card, state);
  show();
  make(key).then((receipt) => {
    state.revision = receipt?.revision ?? 0;
    show();
  });
  return key;
}
