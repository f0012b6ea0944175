// The dialog that adds a layer: a ready part, or a plain one of any kind, with its place and the field that it shows.

import { Dialog } from "../../controls/dialog.js";
import { Select } from "../../controls/settings.js";
import { reported } from "../../lib/actions.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { keepTabStop, moveInGrid } from "../../lib/keys.js";
import { openDialog } from "../../lib/store.js";
import { fieldPath } from "./formulas.js";
import { KindGlyph, kindName, KINDS, nameOf } from "./kinds.js";
import { design, edit, selected } from "./session.js";
import { addPart, PartPicture, PARTS } from "./shelf.js";

const SHOW_FIELDS = ["text", "picture", "icon", "qr"];

function AddLayer({ close }) {
  const layer = selected();
  const [where, setWhere] = useState(layer.id && layer.holds && layer.kind !== "use" ? "inside" : "top");
  const [field, setField] = useState("");
  const list = useRef();
  const shelf = useRef();
  useLayoutEffect(() => [list, shelf].forEach(({ current }) => keepTabStop(current)));
  const places = [
    ["top", "On top of the card"],
    ...(layer.id && layer.holds ? [["inside", `Inside ${nameOf(layer)}`]] : []),
    ...(layer.id ? [["after", `After ${nameOf(layer)}`]] : []),
  ];
  const kinds = [...new Set([...Object.keys(KINDS), ...Object.keys(design.keys)])].filter((kind) => !field || SHOW_FIELDS.includes(kind));
  const value = field && `{{ ${fieldPath(field)} }}`;
  return html`
    <${Dialog} title="Add a layer" close=${close} kind="small">
      <div class="form">
        <ul class="kinds shelf" ref=${shelf} aria-label="Ready parts" onKeyDown=${moveInGrid}>
          ${PARTS.map((part) => html`
            <li key=${part.name}><button tabindex="-1" class="quiet" onClick=${() => close({ part })}><${PartPicture} part=${part} />${part.label}</button></li>`)}
        </ul>
        <h3>Plain layers</h3>
        <div class="pair">
          <label class="field"><span>Where</span><${Select} options=${places} value=${where} onChange=${setWhere} /></label>
          <label class="field"><span>Showing the field</span><${Select} options=${[["", "None"], ...design.tree.fields]} value=${field} onChange=${setField} /></label>
        </div>
        <ul class="kinds" ref=${list} onKeyDown=${moveInGrid}>
          ${kinds.map((kind, index) => html`
            <li key=${kind}><button tabindex="-1" class="quiet" autofocus=${!index} onClick=${() => close({ kind, where, value })}>
              <${KindGlyph} kind=${kind} />${kindName(kind)}
            </button></li>`)}
        </ul>
      </div>
    <//>`;
}

export async function addLayer() {
  const chosen = await openDialog(AddLayer);
  if (!chosen) return;
  const added = await (chosen.part ? addPart(chosen.part) : reported(edit("add", chosen)));
  if (added) document.querySelector("#canvas")?.focus();
}
