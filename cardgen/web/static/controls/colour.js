// A colour: the browser's picker, and beside it the name or code as it is typed.

import { html } from "../lib/html.js";
import { Line } from "./inputs.js";

const canvas = document.createElement("canvas").getContext("2d");

// The picker takes only #rrggbb, which is what a canvas makes of any colour.
function hexOf(text) {
  canvas.fillStyle = "#ffffff";
  canvas.fillStyle = (text ?? "").replace(/^(#\w{6})\w\w$/, "$1").replaceAll(" ", "");
  return canvas.fillStyle.startsWith("#") ? canvas.fillStyle : "#ffffff";
}

// Drawing programs show a colour's code without its #.
const withHash = (text) => text.replace(/^\s*([0-9a-f]{6})\s*$/i, "#$1");

// `swatch` is the colour that holds, if the value is blank or a name which only a template knows.
export function Colour(props) {
  const { value, onChange, label, disabled, placeholder, swatch, draft } = props;
  const typing = draft && { ...draft, type: (text) => draft.type(withHash(text)) };
  return html`
    <div class="joined">
      <input type="color" aria-label="Pick ${label}" disabled=${disabled} value=${hexOf(swatch || value || placeholder)} onInput=${({ target }) => onChange(target.value)} />
      <${Line} ...${props} draft=${typing} onChange=${(text) => onChange(withHash(text))} />
    </div>`;
}
