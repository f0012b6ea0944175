// @ts-check
// The dialog that asks what a key depends on: a field's values, what a field holds, or a font or colour of the game.

import { Dialog } from "../../controls/dialog.js";
import { html, useLayoutEffect, useRef } from "../../lib/html.js";
import { keepTabStop, moveInGrid } from "../../lib/keys.js";
import { openDialog } from "../../lib/store.js";
import { writeTaken } from "./formulas.js";
import { LOOK } from "./look.js";
import { design } from "./session.js";

/** @typedef {{ by: string } | { text: string }} Binding a field to choose by, or the key's new text */
/** @typedef {{ label: string, binding: Binding, examples?: string, colour?: string }} Choice */
/** @typedef {{ label: string, control: string, fields: import("../../lib/messages.js").FieldValues[], fallback: string }} Question */

/**
 * Words that several cards share, such as a faction, are the likely ones. One value for all cards is the least so.
 * @param {import("../../lib/messages.js").FieldValues} field
 */
function rank({ count, repeats, holds, hasBlanks }) {
  if (count === 1 && !hasBlanks) return 3;
  if (!repeats) return 2;
  return holds === "number" ? 1 : 0;
}

/**
 * @param {Question} question
 * @returns {[string, Choice[]][]}
 */
function groupsFor({ control, fields, fallback }) {
  const { look } = /** @type {any} */ (design.tree);
  const filled = fields
    .filter(({ count }) => count)
    .toSorted((one, other) => rank(one) - rank(other) || one.count - other.count);
  const by = filled.map(({ name, label, values }) => ({
    label,
    binding: { by: name },
    examples: values.slice(0, 5).join(", "),
  }));
  const taken = filled
    .filter(({ holds }) => holds === control)
    .map(({ name, label, hasBlanks }) => ({ label, binding: { text: writeTaken(name, hasBlanks ? fallback : "") } }));
  const shared = LOOK.filter((each) => each.control === control).map(({ key, label }) => ({
    label,
    binding: { text: `{{ look.${key} }}` },
    colour: control === "colour" ? look[key] : undefined,
  }));
  return [
    [`Choose a ${control} for each value of`, by],
    ["Take it from a field", taken],
    [`Use one of the game's ${control}s`, shared],
  ];
}

/** @param {{ title: string, choices: Choice[], close: (binding: Binding) => void, first: boolean }} props */
function Choices({ title, choices, close, first }) {
  const list = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => keepTabStop(list.current));
  return html`
    <div class="field">
      <span>${title}</span>
      <ul class="bindings" ref=${list} aria-label=${title} onKeyDown=${moveInGrid}>
        ${choices.map(
          ({ label, binding, examples, colour }, index) => html`
          <li><button tabindex="-1" title=${examples} autofocus=${first && !index} onClick=${() => close(binding)}>
            ${colour && html`<i style=${{ background: colour }}></i>`}<span class="title" dir="auto">${label}</span>
          </button></li>`,
        )}
      </ul>
    </div>`;
}

/** @param {Question & { close: (binding?: Binding) => void }} props */
function Bind({ close, ...question }) {
  const groups = groupsFor(question).filter(([, choices]) => choices.length);
  return html`
    <${Dialog} title="${question.label} depends on…" close=${close} kind="small">
      <div class="form">
        ${groups.map(([title, choices], index) => html`<${Choices} title=${title} choices=${choices} close=${close} first=${!index} />`)}
      </div>
    <//>`;
}

/**
 * @param {Question} question
 * @returns {Promise<Binding | undefined>}
 */
export const chooseBinding = (question) => openDialog(Bind, question);
