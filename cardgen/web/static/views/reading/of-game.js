// @ts-check
// How an open game's lists are read. Each answer is saved at once, and can be undone like any edit.

import { act, undo } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { app, openDialog } from "../../lib/store.js";
import { ReadingDialog } from "./frame.js";

/** @param {{ close: () => void }} props */
function GameReading({ close }) {
  const [steps, setSteps] = useState(0);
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
      onMark=${(/** @type {any} */ mark) => saved(act("mark-sheet", { mark }))}>
      ${failure && html`<p class="note error" role="alert">${failure}</p>`}
      <div class="bar">
        <span class="faint">Each answer is saved in the game. The list itself stays as it is.</span>
        <span class="push"></span>
        <button disabled=${!steps || app.saving > 0} onClick=${takeBack}>Take back</button>
        <button class="primary" onClick=${() => close()}>Done</button>
      </div>
    <//>`;
}

export const ReadingButton = () =>
  html`<button onClick=${() => openDialog(GameReading, {})}>How the cards are read…</button>`;
