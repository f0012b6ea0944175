// @ts-check
// The page's drafts: what they are typed for, how each kind is saved, and the hook that binds an input to one.

import { act, actionsMade, afterConversion } from "./actions.js";
import { DraftStore } from "./draft-store.js";
import { useLayoutEffect } from "./html.js";
import { app, cardByKey, fieldsOf, subscribe, update } from "./store.js";
import { isSame } from "./values.js";
import { counted } from "./words.js";

/** @typedef {import("./messages.js").Data} Data */
/** @typedef {import("./draft-store.js").Target} Target */
/** @typedef {import("./draft-store.js").Draft} Draft */
/** @typedef {import("./draft-store.js").Saver} Saver */
/** @typedef {Target & { card: number, field: number | string }} CardTarget */

/**
 * @param {import("./store.js").Card} card
 * @param {{ key?: number, name: string, label: string }} field one of a card's own keys, such as copies, has no `key`
 * @returns {CardTarget}
 */
export function cardTarget(card, { key, name, label }) {
  return {
    kind: "card",
    id: `card/${card.key}/${key ?? name}`,
    label: `${label} of ${card.title}`,
    card: card.key,
    field: key ?? name,
  };
}

/**
 * What the files hold for a card. The server has yet to say for a provisional one.
 * @param {import("./store.js").Card} card
 * @param {string} name
 */
export const savedIn = (card, name) => (card.provisional ? undefined : (card.values[name] ?? ""));

/** @param {CardTarget} target */
export function fieldNameOf({ field }) {
  if (typeof field === "string") return field;
  return app.deck.types.flatMap(({ name }) => fieldsOf(name)).find(({ key }) => key === field)?.name ?? "";
}

/**
 * What the rows of a paste that lie past the last are kept as, until they are cards.
 * @param {number} count
 * @param {number} like the card whose list they go to
 */
export function newCardsTarget(count, like) {
  return { kind: "new-cards", id: `new-cards/${crypto.randomUUID()}`, label: counted(count, "new card"), like };
}

/** @type {Saver} */
function saveCards(take, merge) {
  async function args() {
    const changes = await take();
    const cells = changes.filter(({ target }) => target.kind === "card");
    const added = changes.find(({ target }) => target.kind === "new-cards");
    return {
      edits: cells.map(({ target, value, was }) => ({ key: target.card, field: target.field, value, was })),
      added: /** @type {Record<string, Data>[]} */ (added?.value ?? []),
      like: added?.target.like,
    };
  }
  return act("set-values", args, merge);
}

/** @type {Record<string, Saver>} */
const savers = {
  card: saveCards,
  "new-cards": saveCards,
  deck: (take, merge) => {
    const args = async () =>
      (await take()).map(({ target, value, was }) => ({ path: target.path, value, was: was ?? null }))[0];
    return act("set-key", args, merge);
  },
  rules: (take, merge) => {
    const args = async () =>
      (await take()).map(({ target, value, was }) => ({ file: target.file, text: String(value), was: String(was) }))[0];
    return act("set-rules", args, merge);
  },
};

/**
 * @param {string} kind
 * @param {Saver} saver
 */
export function saveWith(kind, saver) {
  savers[kind] = saver;
}

// Only the game that they were typed in knows its cards by these keys.
const keptAs = () => `drafts ${app.deck.gameId}`;

export const drafts = new DraftStore({ saverFor: ({ kind }) => savers[kind], actionsMade, onChange: update });
const stopWaiting = subscribe(() => {
  if (!app.deck) return;
  stopWaiting();
  drafts.restore(JSON.parse(sessionStorage.getItem(keptAs()) ?? "[]"));
});
afterConversion.push(() => {
  // A clash, or what a reload cut short, waits for the user's word.
  for (const job of drafts.failures.keys()) {
    if (!["conflict", "interrupted"].includes(job.failure?.code ?? "")) drafts.retry(job);
  }
});
const keep = () => app.deck && sessionStorage.setItem(keptAs(), JSON.stringify(drafts));
addEventListener("pagehide", keep);
// A browser may unload a hidden tab with no further word, and loads it again when it is looked at.
document.addEventListener("visibilitychange", keep);
document.addEventListener("freeze", keep);
addEventListener("beforeunload", (event) => {
  if (!app.hasQuit && !app.isLeaving && (app.saving || app.isTyping || drafts.unsaved.length)) event.preventDefault();
});

/** @type {Map<string, Data | undefined>} what the inputs on the page show of the files, by their targets' ids */
export const onPage = new Map();

/**
 * What the files hold now, as far as the page knows.
 * @param {Draft} draft
 * @returns {Data | undefined}
 */
export function theirs({ target }) {
  if (target.kind !== "card") return onPage.get(target.id);
  const cell = /** @type {CardTarget} */ (target);
  const card = cardByKey(cell.card);
  return card && savedIn(card, fieldNameOf(cell));
}

subscribe(() => {
  // A card's values come with the deck's state. Any other comes from a query, so its input says when it is shown.
  drafts.forgetSaved(
    ({ target, revision, isLeft }) => !onPage.has(target.id) && isLeft && revision <= app.deck.revision,
  );
  // What was on its way at a reload may have arrived.
  const hasArrived = (/** @type {Draft} */ draft) => {
    const now =
      draft.job?.failure?.code === "interrupted" && draft.state === "failed" && app.deck ? theirs(draft) : undefined;
    return now !== undefined && isSame(draft.value, now);
  };
  if (drafts.unsaved.some(hasArrived)) drafts.discard(hasArrived);
});

/**
 * Binds a control to a value in the files.
 * @param {Target} target
 * @param {Data | undefined} saved
 * @param {{ inherited?: boolean, revision?: number, isKnown?: boolean }} options An `inherited` value doesn't come back
 *   into an input as it is cleared. If `saved` comes from a query, `revision` is that of its answer.
 */
export function useDraft(target, saved, { inherited = false, revision = app.deck.revision, isKnown = true } = {}) {
  const { id } = target;
  const was = isKnown ? (saved ?? "") : undefined;
  const agrees = (/** @type {Draft} */ draft) => isSame(saved, draft.was) || (inherited && !draft.was);
  drafts.forgetSaved(
    (draft) => draft.target.id === id && draft.revision <= revision && (draft.isLeft || !agrees(draft)),
  );
  onPage.set(id, was);
  useLayoutEffect(() => {
    onPage.set(id, was); // again, since an input that this one replaces has just left
    return () => {
      onPage.delete(id);
      drafts.leave(id);
      if (drafts.get(id)) update(); // a failure moves to the foot of the window
    };
  }, [id]);
  const draft = drafts.get(id);
  return {
    value: draft ? draft.value : saved,
    isTyping: draft?.state === "typing",
    failedJob: draft?.state === "failed" ? draft.job : null,
    change: (/** @type {Data} */ value) => drafts.change(target, value, was),
    type: (/** @type {Data} */ value) => drafts.type(target, value, was),
    cancel: () => drafts.cancel(id),
    endRun: () => drafts.endRun(id),
    leave: () => drafts.leave(id),
  };
}
