// A font: the deck's own and the bundled ones, each shown in its own letters, or any name that is typed.

import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { keepTabStop, moveInGrid } from "../lib/keys.js";
import { useQuery } from "../lib/server.js";
import { openDialog } from "../lib/store.js";
import { Dialog } from "./dialog.js";
import { Face } from "./face.js";
import { GlyphButton } from "./glyph.js";
import { Line } from "./inputs.js";

function FontDialog({ value, close }) {
  const { answer = [] } = useQuery("fonts", {}, { once: true });
  const list = useRef();
  useLayoutEffect(() => keepTabStop(list.current));
  return html`
    <${Dialog} title="Fonts" close=${close} kind="small">
      <ul class="fonts" ref=${list} onKeyDown=${moveInGrid}>
        ${answer.map(({ name, sample }) => html`
          <li><button tabindex="-1" class="quiet" aria-pressed=${name === value} onClick=${() => close(name)}>
            <${Face} entry=${sample} page pixels=${220} lowInk=${false} />${name}
          </button></li>`)}
      </ul>
    <//>`;
}

export function Font(props) {
  async function pick() {
    const name = await openDialog(FontDialog, { value: props.value });
    if (name) props.onChange(name);
  }
  return html`
    <div class="joined">
      <${Line} ...${props} whole />
      <${GlyphButton} name="down" label="Choose ${props.label}" class="square" disabled=${props.disabled} onClick=${pick} />
    </div>`;
}
