// @ts-check
// Lists that are edited elsewhere: opening a workbook, and starting from or refreshing a Google sheet.

import { Dialog, FormDialog } from "../../controls/dialog.js";
import { act, attempt } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { openDialog, toast } from "../../lib/store.js";
import { ChangeList } from "./changes.js";

/**
 * A button whose work takes a while.
 * @param {{ run: () => Promise<unknown>, children: unknown }} props
 */
export function SlowButton({ run, children }) {
  const [isBusy, setBusy] = useState(false);
  async function onClick() {
    if (isBusy) return;
    setBusy(true);
    await run();
    setBusy(false);
  }
  return html`<button type="button" aria-busy=${isBusy} onClick=${onClick}>${children}</button>`;
}

/** @param {string} name */
export async function openWorkbook(name) {
  if (await attempt("open-workbook", { name })) toast(`${name} is opening. Save it there, and the cards follow here.`);
}

export function startFromSheet() {
  const children = html`
    <label class="field"><span>The sheet's link</span><input name="link" required autofocus autocomplete="off" spellcheck=${false} /></label>
    <p class="faint">In Google Sheets, choose Share, then “Anyone with the link”, and copy the link.</p>
    <label class="field"><span>Name your game</span><input name="title" defaultValue="My Game" required autocomplete="off" /></label>`;
  /** @param {{ link: string, title: string }} answers */
  const submit = ({ link, title }) => act("begin", { kind: "link", name: link.trim(), title });
  return openDialog(FormDialog, { title: "Start from Google Sheets", button: "Start", children, submit });
}

export async function refreshSheets() {
  const changes = await attempt("refresh-sheets");
  const children = changes && html`<${ChangeList} changes=${changes} />`;
  if (changes) openDialog(Dialog, { title: "Refreshed from Google Sheets", kind: "small", children });
}

/** @param {{ card: number }} props the key of a card that can't be edited here */
export function ListButtons({ card }) {
  const { answer } = useQuery("game-files", { card });
  return html`
    ${answer?.workbooks.map((name) => html`<${SlowButton} run=${() => openWorkbook(name)}>Open the workbook<//>`)}
    ${Boolean(answer?.sheets.length) && html`<${SlowButton} run=${refreshSheets}>Refresh from Google Sheets<//>`}`;
}
