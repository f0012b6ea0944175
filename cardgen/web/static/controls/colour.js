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

// `swatch` is the colour that the value stands for, if that is a name which only a template knows.
export function Colour(props) {
  const { value, onChange, label, disabled, placeholder, swatch } = props;
  return html`
    <div class="joined">
      <input type="color" aria-label="Pick ${label}" disabled=${disabled} value=${hexOf(swatch || value || placeholder)} onInput=${({ target }) => onChange(target.value)} />
      <${Line} ...${props} />
    </div>`;
}
