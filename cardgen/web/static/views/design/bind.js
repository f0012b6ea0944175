// The menu that gives a key the value of a card's field, of the look, or of one of the template's vars.

import { Dialog } from "../../controls/dialog.js";
import { html, useLayoutEffect, useRef } from "../../lib/html.js";
import { keepTabStop, moveInGrid } from "../../lib/keys.js";
import { openDialog } from "../../lib/store.js";
import { fieldPath } from "./kinds.js";
import { LOOK } from "./look.js";
import { design, layerById } from "./session.js";

function fieldChoice(key, [name, label]) {
  const path = fieldPath(name);
  return { label, text: { if: `${path} is filled`, for: `item in ${path}` }[key] ?? `{{ ${path} }}` };
}

function groupsFor({ name, control }) {
  const { fields, look, templateKeys } = design.tree;
  const named = (group) => templateKeys.filter((key) => key.name.startsWith(group)).map((key) => key.name.slice(group.length));
  const varOf = (each) => layerById("").values[`vars.${each}`]?.text;
  const groups = {
    "The card's fields": name === "style" ? [] : fields.map((field) => fieldChoice(name, field)),
    "The template's styles": name === "style" ? named("styles.").map((each) => ({ label: each, text: each })) : [],
    "The look": LOOK.filter((each) => each.control === control).map(({ key, label }) => ({ label, text: `{{ look.${key} }}`, colour: control === "colour" && look[key] })),
    "The template's colours": control === "colour" ? named("vars.").filter((each) => /^#|look\.(?!\w*font)|mix\(|_color\(/.test(varOf(each))).map((each) => ({ label: each, text: each, colour: /^#\w+$/.test(varOf(each)) && varOf(each) })) : [],
  };
  return Object.entries(groups).filter(([, choices]) => choices.length);
}

function Choices({ title, choices, close, first }) {
  const list = useRef();
  useLayoutEffect(() => keepTabStop(list.current));
  return html`
    <div class="field">
      <span>${title}</span>
      <ul class="bindings" ref=${list} aria-label=${title} onKeyDown=${moveInGrid}>
        ${choices.map(({ label, text, colour }, index) => html`
          <li><button tabindex="-1" title=${text} autofocus=${first && !index} onClick=${() => close(text)}>
            ${colour && html`<i style=${{ background: colour }}></i>`}<span class="title" dir="auto">${label}</span>
          </button></li>`)}
      </ul>
    </div>`;
}

function Bind({ spec, close }) {
  return html`
    <${Dialog} title="Bind ${spec.name} to" close=${close} kind="small">
      <div class="form">
        ${groupsFor(spec).map(([title, choices], index) => html`<${Choices} title=${title} choices=${choices} close=${close} first=${!index} />`)}
        <p class="faint">Or type a formula, such as <code>{{ card.cost * 2 }}</code>.</p>
      </div>
    <//>`;
}

// Gives the key's new text, or undefined.
export const chooseBinding = (spec) => openDialog(Bind, { spec });
