// The deck's `look`: the fonts and colours that the ready-made templates, the rule sheet and the box share.

import { Colour } from "../../controls/colour.js";
import { DeckField } from "../../controls/field.js";
import { Font } from "../../controls/font.js";
import { html } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { design } from "./session.js";

export const LOOK = [
  ...[["font", "Text font"], ["heading_font", "Heading font"], ["label_font", "Label font"]].map(([key, label]) => ({ key, label, control: "font" })),
  ...[["ink", "Ink"], ["paper", "Paper"], ["accent", "Accent"], ["dark", "Dark"]].map(([key, label]) => ({ key, label, control: "colour" })),
];

export function Look() {
  const { answer: settings } = useQuery("settings");
  const { look, lookUsed } = design.tree;
  return html`
    <h3 class="wide">The game's fonts and colours</h3>
    ${settings && LOOK.map(({ key, label, control }) => html`
      <${DeckField} key=${key} settings=${settings} path=${["look", key]} label=${label} placeholder=${look[key]} whole wide=${control === "font"}
        control=${control === "font" ? Font : Colour} aside=${!lookUsed.includes(key) && html`<small class="origin">not on this card</small>`} />`)}`;
}
