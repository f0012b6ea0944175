// @ts-check
// Which of several dropped files are read.

import { html } from "../../lib/html.js";

/** @param {Pick<import("./frame.js").PanelProps, "answer" | "cures" | "onChoose">} props */
export function Files({ answer, cures = [], onChoose }) {
  /** @type {{ name: string, isRead: boolean, isRules: boolean }[]} */
  const files = answer.files;
  /** @type {string[]} */
  const ticked =
    cures.filter((each) => each.files).at(-1)?.files ?? files.filter(({ isRead }) => isRead).map(({ name }) => name);
  const toggle = (/** @type {string} */ name) =>
    onChoose({ files: ticked.includes(name) ? ticked.filter((each) => each !== name) : [...ticked, name] });
  return html`
    <div class="which-files" role="group" aria-label="Files to read">
      <b>Files to read</b>
      ${files.map(
        ({ name, isRules }) => html`
        <label key=${name}>
          <input type="checkbox" checked=${ticked.includes(name)} onChange=${() => toggle(name)} />
          <span dir="auto">${name}${isRules && " as the rule sheet"}</span>
        </label>`,
      )}
    </div>`;
}
