// @ts-check
// Adding, duplicating and deleting cards, for the gallery, the card's form and the table alike.

import { askToDelete } from "../controls/dialog.js";
import { act, attempt, offerUndo, reported, upload } from "../lib/actions.js";
import { drafts } from "../lib/drafts.js";
import { addProvisional } from "../lib/provisional.js";
import { seriesOf } from "../lib/series.js";
import { app, openCard, toast } from "../lib/store.js";
import { counted } from "../lib/words.js";

/** @typedef {import("../lib/store.js").Card} Card */

/** @param {number} key */
const openTitle = (key) => openCard(key, "title", { selected: true });

/**
 * The new card is of the type of the one that it is `like`, else of the type that is filtered for.
 * @param {Card | undefined} like
 * @param {(key: number) => void} goTo
 */
export function addCard(like, goTo = openTitle) {
  const type = like?.type ?? (app.settings.type || app.deck.types[0]?.name || "card");
  const last = app.deck.cards.findLast((card) => card.type === type || !like);
  goTo(
    addProvisional({ title: "New card", type }, last?.key, (key) =>
      attempt("add-cards", { like: like?.key, type, new_key: key }),
    ),
  );
}

/**
 * @param {Card[]} cards
 * @param {(key: number) => void} goTo
 */
export function duplicateCards(cards, goTo = openTitle) {
  const [first, keys] = [cards[0], cards.map(({ key }) => key)];
  const inSeries = cards.find(({ series }) => series);
  /** @param {number} key */
  async function make(key) {
    const receipt = await attempt("duplicate-cards", { keys, new_key: key });
    if (inSeries) offerUndo(receipt, `Duplicated ${seriesOf(inSeries)}. They are written once, so they go together.`);
    return receipt;
  }
  goTo(addProvisional({ ...first, title: `${first.title} copy` }, first.key, make));
}

/**
 * @param {Card[]} cards
 * @param {(keys: number[]) => void} [goPast] moves a selection off the cards
 */
export async function deleteCards(cards, goPast) {
  const keys = cards.map(({ key }) => key);
  goPast?.(keys);
  const found = await attempt("uses-of-cards", { keys });
  if (!found) return;
  const { uses, count } = found;
  const isSeries = count > cards.length;
  const what = isSeries
    ? `a series of ${counted(count, "card")}`
    : count === 1
      ? `“${cards[0].title}”`
      : counted(count, "card");
  const text = uses.length
    ? "These refer to it, and will need mending:"
    : "The cards of a series are written once, so they go together.";
  const submit = () => act("delete-cards", { keys });
  const receipt = await (uses.length || isSeries
    ? askToDelete({ title: `Delete ${what}?`, text, uses, submit })
    : reported(submit()));
  if (receipt)
    drafts.discard(
      ({ target, state }) => state === "failed" && keys.some((key) => target.id.startsWith(`card/${key}/`)),
    );
  offerUndo(receipt, `Deleted ${what}`);
}

/**
 * @param {Card | undefined} card
 * @param {File} file
 */
export function dropPicture(card, file) {
  return card ? reported(upload("add-picture", file, { key: card.key })) : toast("Drop the picture on a card.");
}
