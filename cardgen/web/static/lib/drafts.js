// What has been typed but is not yet known to be in the files. It is kept here, so that it outlives its input.

import { useLayoutEffect } from "./html.js";
import { app, update } from "./store.js";
import { asCell } from "./values.js";

const drafts = new Map();
export const unsavedCells = new Map(); // the table's, which are saved by the block
let runs = 0;

// Files don't keep the spaces around a cell, nor tell a blank from nothing.
const same = (one, other) => asCell(one).normalize().trim() === asCell(other).normalize().trim();

// While a save is on its way, only the latest value waits for it.
async function send(draft) {
  if (draft.sending) return;
  draft.sending = true;
  try {
    while (draft.unsent) {
      const { value } = draft;
      draft.unsent = false;
      draft.revision = (await draft.save(value, draft.was, draft.merge)).revision;
      Object.assign(draft, { was: value, refusal: null });
    }
  } catch (refusal) {
    Object.assign(draft, { refusal, unsent: true });
  }
  draft.sending = false;
  update();
}

const isSettled = (draft, revision) => !draft.unsent && !draft.sending && revision >= draft.revision;

// Binds a control to a value in the files. `save(value, was, merge)` returns the promise of an action, which must
// refuse if the files no longer hold `was`. An `inherited` value doesn't come back into an input as it is cleared.
// If `saved` comes from a query, `revision` is that of its answer.
export function useDraft(id, saved, save, { inherited = false, revision = app.deck.revision } = {}) {
  const known = drafts.get(id);
  const agrees = known && (same(saved, known.was) || (inherited && !known.was));
  if (known && isSettled(known, revision) && (known.left || !agrees)) drafts.delete(id);
  const draft = drafts.get(id);
  const leave = () => drafts.has(id) && (drafts.get(id).left = true);
  useLayoutEffect(() => leave, [id]);
  return {
    value: draft ? draft.value : saved,
    refusal: draft?.refusal,
    leave,
    change(value) {
      const made = drafts.get(id) ?? { was: saved ?? "", merge: `${performance.timeOrigin}-${(runs += 1)}` };
      drafts.set(id, Object.assign(made, { value, save, unsent: true, left: false }));
      if (made.refusal?.details?.code !== "conflict") send(made);
      update();
    },
    retry() {
      if (draft.refusal.details?.code === "conflict") draft.was = saved ?? "";
      send(draft);
    },
    discard() {
      drafts.delete(id);
      update();
    },
  };
}

// For what has been deleted: its drafts could never be saved.
export const discardDrafts = (prefix) => [...drafts.keys()].forEach((id) => id.startsWith(prefix) && drafts.delete(id));

export const anyFailed = () => [...drafts.values(), ...unsavedCells.values()].some(({ refusal }) => refusal);

addEventListener("beforeunload", (event) => {
  if (app.saving || anyFailed()) event.preventDefault();
});
