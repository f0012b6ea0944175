// @ts-check
// One tab of the dialog: a form, the button that makes the files, and beside them what comes of it.

import { html, useState } from "../../lib/html.js";
import { counted } from "../../lib/words.js";
import { MadeFiles, Problems } from "./results.js";
import { noteMade } from "./session.js";

/** @import { Outcome, Preview } from "../../lib/messages.js" */

/**
 * @typedef {object} TaskProps
 * @property {string} button
 * @property {(force: boolean) => Promise<Outcome | null>} make
 * @property {unknown} beside what shows until something is made
 * @property {Preview} [preview]
 * @property {string} [subject] tells the choices apart: an outcome shows only while they are the ones it was made from
 * @property {() => void} close
 * @property {unknown} children the form's fields
 */

/** @param {TaskProps} props */
export function Task({ button, make, beside, preview, subject = "", close, children }) {
  const [last, setLast] = useState(
    /** @type {{ subject?: string, outcome?: Outcome | null, refusal?: string }} */ ({}),
  );
  const [isWorking, setWorking] = useState(false);
  const [force, setForce] = useState(false);
  const { outcome, refusal } = last.subject === subject ? last : {};
  const forceable = outcome && !outcome.made ? outcome.forceable : (preview?.forceable ?? 0);

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (isWorking) return;
    setWorking(true);
    const result = await make(force && forceable > 0).then(
      (made) => ({ outcome: made }),
      (/** @type {Error} */ error) => ({ refusal: error.message }),
    );
    setLast({ subject, ...result });
    setWorking(false);
    noteMade();
  }

  const result =
    outcome &&
    html`
    ${outcome.made && html`<${MadeFiles} made=${outcome.made} />`}
    ${
      outcome.problems.length > 0 &&
      html`
      <div role="alert"><${Problems} title=${outcome.made ? "Mind this" : "Nothing was made"} problems=${outcome.problems} onLeave=${close} /></div>`
    }`;
  return html`
    <div class="split">
      <div class="scrolls" tabindex="0" role="group" aria-label="Result">${result ?? beside}</div>
      <form onSubmit=${onSubmit}>
        <div class="form scrolls">${children}</div>
        <footer>
          ${refusal && html`<p class="note error" role="alert">${refusal}</p>`}
          ${
            forceable > 0 &&
            html`
            <label class="switch">
              <input type="checkbox" checked=${force} onChange=${() => setForce(!force)} />Go on despite ${counted(forceable, "mistake")}
            </label>`
          }
          ${!outcome?.made && html`<output class="faint">${preview?.count}</output>`}
          <button class="primary" autofocus aria-busy=${isWorking}>${isWorking ? "Working…" : button}</button>
        </footer>
      </form>
    </div>`;
}
