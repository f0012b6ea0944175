// @ts-check
// How an open game's lists are read. Each answer is saved at once, and can be undone like any edit.

import { act, undo } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app, openDialog } from "../../lib/store.js";
import { ReadingDialog } from "./frame.js";

/**
 * `list` is the list of pages to show first, and `made` the steps that led here, which can be taken back too.
 * @param {{ list?: number, made?: number, close: () => void }} props
 */
function GameReading({ close, list, made = 0 }) {
  const [steps, setSteps] = useState(made);
  const [failure, setFailure] = useState("");
  const { answer, refusal, waiting } = useQuery("reading", {}, { again: steps });
  /** @param {Promise<{ step: number | null }>} saving */
  async function saved(saving) {
    try {
      const { step } = await saving;
      setSteps((/** @type {number} */ count) => count + Number(step !== null));
      setFailure("");
    } catch (error) {
      setFailure(/** @type {Error} */ (error).message);
    }
  }
  async function takeBack() {
    await undo();
    setSteps((/** @type {number} */ count) => Math.max(count - 1, 0));
  }
  return html`
    <${ReadingDialog} title="How the cards are read" close=${close} answer=${answer} refusal=${refusal} waiting=${waiting}
      onChoose=${(/** @type {any} */ cure) => saved(act("choose-reading", { cure }))}
      first=${list === undefined ? null : { pageList: list }}
      onCut=${(/** @type {{ at: number, name: string }} */ pages, /** @type {any} */ cure) => saved(act("cut-pages", { ...pages, cure }))}
      onMark=${(/** @type {any} */ mark) => saved(act("mark-sheet", { mark }))}>
      ${failure && html`<p class="note error" role="alert">${failure}</p>`}
      <div class="bar">
        <span class="faint">Each answer is saved in the game. Your own files stay as they are.</span>
        <span class="push"></span>
        <button disabled=${!steps || app.saving > 0} onClick=${takeBack}>Take back</button>
        <button class="primary" onClick=${() => close()}>Done</button>
      </div>
    <//>`;
}

/** @type {(list: number, made?: number) => Promise<unknown>} */
export const showPages = (list, made) => openDialog(GameReading, { list, made });

export const ReadingButton = () => html`<button onClick=${() => openDialog(GameReading, {})}>How the cards are read…</button>`;
