// A picture: an icon that is searched for, or a file that is copied into the deck's folder.

import { reported, upload } from "../lib/actions.js";
import { html } from "../lib/html.js";
import { chooseFiles, PICTURES, useDrop } from "./files.js";
import { GlyphButton } from "./glyph.js";
import { chooseIcon } from "./icon-search.js";
import { Line } from "./inputs.js";

// `words` start the search. `upload` is {key, field} for a card's picture, which is then set in the same undo step.
export function Picture({ words, upload: target, iconsOnly = false, ...props }) {
  async function search() {
    const name = await chooseIcon({ words, pictures: !iconsOnly });
    if (name) props.onChange(name);
  }
  async function take([file]) {
    const added = file && (await reported(upload("add-picture", file, target)));
    if (added && !target) props.onChange(added.name);
  }
  const browse = async () => take(await chooseFiles(PICTURES));
  const dropping = useDrop((files) => props.disabled || take(files));
  return html`
    <div class="joined" ...${iconsOnly ? {} : dropping}>
      <${Line} ...${props} whole placeholder=${props.placeholder ?? "An icon or a picture file"} />
      <${GlyphButton} name="search" label="Search icons" class="square" disabled=${props.disabled} onClick=${search} />
      ${!iconsOnly && html`<${GlyphButton} name="upload" label="Choose a picture file" class="square" disabled=${props.disabled} onClick=${browse} />`}
    </div>`;
}
