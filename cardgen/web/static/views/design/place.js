// @ts-check
// Where a layer is drawn, in plain millimetres, whatever places it. A new number is sent as a drag.

import { Field } from "../../controls/field.js";
import { NumberInput } from "../../controls/inputs.js";
import { saveWith } from "../../lib/drafts.js";
import { html } from "../../lib/html.js";
import { numberIn } from "./formulas.js";
import { design, edit, keyTarget, layerById } from "./session.js";

const MEASURES = { x: "Left (mm)", y: "Top (mm)", width: "Width (mm)", height: "Height (mm)", turn: "Rotation (°)" };

saveWith("layer-place", async (take, merge) => {
  const [change] = await take();
  const { layer, measure, side } = /** @type {any} */ (change.target);
  const wanted = numberIn(String(change.value).replace(/(mm|°)\s*$/, ""));
  if (Number.isNaN(wanted)) throw new Error(`"${change.value}" is not a number: type one such as 12.5`);
  function distance() {
    const [box] = layerById(layer)?.boxes ?? [];
    if (!box) throw new Error("this card no longer shows that part: choose a card that does");
    return { [measure]: wanted - box[measure] };
  }
  return /** @type {any} */ (edit("drag", distance, { selection: { id: layer }, side, merge }));
});

/** @param {{ layer: any }} props */
export function Place({ layer }) {
  const [box] = layer.boxes;
  return Object.entries(MEASURES).map(([measure, label]) => {
    const target = { ...keyTarget(layer, `drawn-${measure}`, label), kind: "layer-place", measure };
    return html`
      <${Field} key=${measure} target=${target} label=${label} saved=${String(Number(box[measure].toFixed(2)))} revision=${/** @type {any} */ (design.tree).revision}
        control=${NumberInput} whole step=${measure === "turn" ? 1 : 0.5} />`;
  });
}
