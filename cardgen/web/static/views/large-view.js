// One card in the preview, with its back and its fields.

import { Dialog } from "../controls/dialog.js";
import { Face } from "../controls/face.js";
import { GlyphButton } from "../controls/glyph.js";
import { InkSwitches, LinesSwitch } from "../controls/settings.js";
import { html } from "../lib/html.js";
import { isTyping } from "../lib/keys.js";

export function LargeView({ card, step, close }) {
  const facts = [["Copies", String(card.copies)], ["Type and pile", `${card.type}, ${card.pile}`], ["Id", card.id], ...card.fields];
  const tools = html`
    <${LinesSwitch} />
    <${InkSwitches} />
    <${GlyphButton} data-repeats name="left" label="Previous card" keys="←" onClick=${() => step(-1)} />
    <${GlyphButton} data-repeats name="right" label="Next card" keys="→" autofocus onClick=${() => step(1)} />`;
  function onKeyDown(event) {
    if (!isTyping(event) && (event.key === "ArrowLeft" || event.key === "ArrowRight")) step(event.key === "ArrowLeft" ? -1 : 1);
  }
  return html`
    <${Dialog} id="large" title=${card.title} tools=${tools} close=${close} onKeyDown=${onKeyDown}>
      <div class="spread">
        ${["front", "back"].map((side) => card[side] && html`<${Face} entry=${card[side]} pixels=${560} label="The ${side} of ${card.title}" urgent />`)}
        <dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd dir="auto">${value}</dd>`)}</dl>
      </div>
    <//>`;
}
