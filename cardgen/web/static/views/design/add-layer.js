// The dialog that adds a layer: which kind, where, and which field it shows.

import { Dialog } from "../../controls/dialog.js";
import { Select } from "../../controls/settings.js";
import { reported } from "../../lib/actions.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { keepTabStop, moveInGrid } from "../../lib/keys.js";
import { openDialog } from "../../lib/store.js";
import { fieldPath, KindGlyph, kindName, KINDS, nameOf } from "./kinds.js";
import { design, edit, selected } from "./session.js";

const SHOW_FIELDS = ["text", "picture", "icon", "qr"];

function AddLayer({ close }) {
  const layer = selected();
  const [where, setWhere] = useState(layer.id && layer.holds && layer.kind !== "use" ? "inside" : "top");
  const [field, setField] = useState("");
  const list = useRef();
  useLayoutEffect(() => keepTabStop(list.current));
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
  if (chosen && (await reported(edit("add", chosen)))) document.querySelector("#canvas")?.focus();
}
