// @ts-check
// A large deck takes a while to read again, so the open card is drawn with its drafts before they are saved.

import { pictureWidth } from "../controls/face.js";
import { cardTarget, drafts } from "../lib/drafts.js";
import { useLayoutEffect, useState } from "../lib/html.js";
import { addressOf, request } from "../lib/server.js";
import { app, fieldsOf } from "../lib/store.js";

/** @typedef {import("../lib/store.js").Card} Card */

const FEWEST_CARDS = 400; // a smaller deck is read as soon as the question could be answered
const LONGEST_ADDRESS = 8000; // that the server takes
const TYPED_KINDS = ["line", "text", "number"];

/**
 * What is on its way to the files, or is there but not yet in the deck's state. By field.
 * @param {Card} card
 */
function unshownValues(card) {
  /** @type {Record<string, string>} */
  const values = {};
  for (const field of fieldsOf(card.type)) {
    const draft = drafts.get(cardTarget(card, field).id);
    if (typeof draft?.value !== "string" || !TYPED_KINDS.includes(field.kind)) continue;
    const isUnshown = draft.state === "sending" || (draft.state === "saved" && draft.revision > app.deck.revision);
    if (isUnshown) values[field.name] = draft.value;
  }
  return values;
}

/**
 * The front to show. It is the deck's own again once that holds the drafts, or has refused them.
 * @param {Card} card
 * @param {number} pixels as the Face that shows it is given
 */
export function useDraftFront(card, pixels) {
  const { deck, settings } = app;
  const applies = deck.cards.length >= FEWEST_CARDS && !settings.language && !settings.backs;
  const args = { key: card.key, values: applies ? unshownValues(card) : {} };
  const address = addressOf(`draft-front/${pictureWidth(pixels)}`, { ...args, "low-ink": settings["low-ink"] });
  const isWanted = Object.keys(args.values).length > 0 && address.length < LONGEST_ADDRESS;
  const [drawn, setDrawn] = useState(/** @type {{ key: number, front: Card["front"] } | null} */ (null));
  useLayoutEffect(() => {
    if (!isWanted) return setDrawn(null);
    let isLatest = true;
    request(address)
      .then((response) => response.json())
      .catch(() => null) // the save says what is wrong
      .then((front) => isLatest && setDrawn({ key: card.key, front }));
    return () => void (isLatest = false);
  }, [address]);
  return (isWanted && drawn?.key === card.key && drawn.front) || card.front;
}
