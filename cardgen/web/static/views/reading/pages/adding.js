// @ts-check
// Bringing a PDF, or pictures of sheets, into an open game.

import { chooseFiles, hasEnding, PAGES } from "../../../controls/files.js";
import { act, reported, upload, withdraw } from "../../../lib/actions.js";
import { html } from "../../../lib/html.js";
import { app, toast } from "../../../lib/store.js";
import { showPages } from "../of-game.js";

/** @param {File[]} files */
async function added(files) {
  const merge = `pages ${Date.now()}`;
  const names = [];
  let [folder, step] = ["", /** @type {number | null} */ (null)];
  try {
    for (const file of files) {
      const copied = await upload("add-page-file", file, { folder, is_alone: files.length === 1 }, merge);
      names.push(copied.name);
      [folder, step] = [copied.folder, copied.step ?? step];
    }
    return await act("add-pages", { names }, merge);
  } catch (refusal) {
    if (step) await withdraw(step);
    throw refusal;
  }
}

/** @param {File[]} files */
export async function addPages(files) {
  if (!files.length) return;
  const { close } = toast("Looking for the cards…", { stays: true });
  const receipt = await reported(added(files));
  close();
  if (!receipt) return;
  showPages(receipt.list, Number(receipt.step !== null));
  if (receipt.leftOut.length) toast(`No cards were found in ${receipt.leftOut.join(", ")}. Add such a file by itself to show where they are.`);
}

/**
 * A PDF is of no other use, so it is taken wherever it falls. Whatever it fell on must stop looking ready for it.
 * @param {DragEvent} event
 */
export function takeDroppedPdfs(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!app.deck.editing || !files.some((file) => hasEnding(file, ".pdf"))) return;
  event.preventDefault();
  event.stopPropagation();
  event.target?.dispatchEvent(new Event("dragleave", { bubbles: true }));
  addPages(files);
}

export const AddPagesButton = () =>
  html`<button onClick=${async () => addPages(await chooseFiles(PAGES, true))}>Add cards from a PDF or sheets…</button>`;
