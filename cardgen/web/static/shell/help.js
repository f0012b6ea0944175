// @ts-check
// The list of all keys, from the table of commands.

import { Dialog } from "../controls/dialog.js";
import { commands, keysInWords } from "../lib/commands.js";
import { html } from "../lib/html.js";
import { app } from "../lib/store.js";
import { MODIFIER } from "../lib/words.js";

/** @param {{ close: () => void }} props */
export function Help({ close }) {
  const listed = [...commands.values()].filter(
    ({ label, keys, edits }) => label && keys && (app.deck.editing || !edits),
  );
  const groups = [...new Set(listed.map(({ group }) => group))];
  return html`
    <${Dialog} title="Keys" close=${close} kind="small">
      <div class="help" tabindex="0" role="group" aria-label="All keys">
        ${groups.map(
          (name) => html`
          <h3>${name}</h3>
          <dl class="keys">
            ${listed
              .filter(({ group }) => group === name)
              .map(
                ({ label, keys = [] }) => html`
              <dt>${keys.map((each) => html`<kbd>${keysInWords(each, MODIFIER)}</kbd> `)}</dt>
              <dd>${label}</dd>`,
              )}
          </dl>`,
        )}
      </div>
    <//>`;
}
