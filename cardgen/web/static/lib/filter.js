// The cards that the search and the filters leave.

import { useMemo } from "./html.js";
import { app } from "./store.js";
import { folded, wordsOf } from "./words.js";

const haystacks = new WeakMap();

function haystack(card) {
  if (!haystacks.has(card)) haystacks.set(card, folded([card.id, card.type, ...card.fields.map(([, value]) => value)].join(" ")));
  return haystacks.get(card);
}

// The card with the key `kept` stays, so that it doesn't vanish while it is being edited.
export function useMatching(cards = app.deck.cards, kept = null) {
  const { search, type, pile } = app.settings;
  return useMemo(() => {
    const words = wordsOf(search);
    const fits = (card) => (!type || card.type === type) && (!pile || card.pile === pile);
    return cards.filter((card) => card.key === kept || (fits(card) && words.every((word) => haystack(card).includes(word))));
  }, [cards, search, type, pile, kept]);
}
