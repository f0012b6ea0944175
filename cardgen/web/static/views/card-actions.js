// Adding, duplicating and deleting cards, for the gallery, the card's form and the table alike.

import { askToDelete } from "../controls/dialog.js";
import { act, attempt, offerUndo, reported, upload } from "../lib/actions.js";
import { useLayoutEffect } from "../lib/html.js";
import { isTyping } from "../lib/keys.js";
import { app, cardByKey, openCard, toast } from "../lib/store.js";
import { counted } from "../lib/words.js";

const named = (cards) => (cards.length === 1 ? `“${cards[0].title}”` : counted(cards.length, "card"));
const keysOf = (cards) => cards.map(({ key }) => key);

// The new card is of the type of the one that it is `like`, else of the type that is filtered for.
export async function addCard(like = cardByKey(app.settings.card), open = true) {
  const added = await attempt("add-cards", { like: like?.key, type: like?.type ?? app.settings.type });
  if (added && open) openCard(added.keys[0], "title");
  return added?.keys[0];
}

export async function duplicateCards(cards, open = false) {
  const added = await attempt("duplicate-cards", { keys: keysOf(cards) });
  if (added && open) openCard(added.keys[0], "title");
}

export async function deleteCards(cards) {
  const args = { keys: keysOf(cards) };
  const found = await attempt("uses-of-cards", args);
  if (!found) return;
  const { uses, count } = found;
  const what = count > cards.length ? `a series of ${counted(count, "card")}` : named(cards);
  const text = uses.length ? "These refer to it, and will need mending:" : "The cards of a series are written once, so they go together.";
  const deleted = uses.length || count > cards.length
    ? await askToDelete({ title: `Delete ${what}?`, text, uses, submit: () => act("delete-cards", args) })
    : await attempt("delete-cards", args);
  if (deleted) offerUndo(`Deleted ${what}`);
}

export function dropPicture(card, file) {
  if (!card) return toast("Drop the picture on a card.");
  const field = app.deck.types.find(({ name }) => name === card.type).fields.find(({ kind }) => kind === "picture")?.name ?? "art";
  return reported(upload("add-picture", file, { key: card.key, field }));
}

export function useNewCardKey() {
  useLayoutEffect(() => {
    function onKeyDown(event) {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!app.deck.editing || event.key?.toLowerCase() !== "n" || modified || isTyping(event) || app.dialogs.length) return;
      event.preventDefault();
      addCard();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
