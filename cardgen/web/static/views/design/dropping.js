// @ts-check
// Files that are dropped on the card: a font goes to the text under it, and a picture is asked about.

import { FormDialog } from "../../controls/dialog.js";
import { FONTS, hasEnding, PICTURES } from "../../controls/files.js";
import { addFonts } from "../../controls/font.js";
import { act, reported, upload } from "../../lib/actions.js";
import { html, useState } from "../../lib/html.js";
import { ask } from "../../lib/server.js";
import { openDialog, toast } from "../../lib/store.js";
import { writeWording } from "./formulas.js";
import { layersAt } from "./picking.js";
import { ownText } from "./key-field.js";
import { nameOf } from "./kinds.js";
import { LOOK } from "./look.js";
import { Question, startDesign, WhichCards } from "./new-design.js";
import { childrenOf, chosenCard, chosenSide, edit, select } from "./session.js";

/** @typedef {import("./session.js").Layer} Layer */

/** @type {(layer: Layer) => Layer[]} */
const drawnWithin = (layer) =>
  [layer, ...childrenOf(layer.id).flatMap(drawnWithin)].filter(({ boxes }) => boxes.length);

/** @type {(layer: Layer, name: string, file: string) => Promise<unknown>} */
function setKey(layer, name, file) {
  select(layer.id);
  return edit("set", { name, text: writeWording([file]), was: ownText(layer, name) });
}

/** @type {(key: string, value: string) => Promise<unknown>} */
async function setLook(key, value) {
  const { keys } = await ask("settings");
  return act("set-key", { path: ["look", key], value, was: keys.look?.[key] ?? null });
}

/**
 * @param {File[]} files
 * @param {Layer | undefined} under
 */
async function dropFonts(files, under) {
  const font = await addFonts(files);
  if (!font) return;
  const texts = under?.id ? drawnWithin(under).filter(({ kind }) => kind === "text") : [];
  if (texts.length === 1) {
    await reported(setKey(texts[0], "font", font));
    return;
  }
  const answers = LOOK.filter(({ control }) => control === "font").map(({ key, label }) => [key, label, ""]);
  const children = html`
    <${Question} name="key" legend="Make it the game's" answers=${answers} />
    <p class="faint">To give a font to one text alone, drop it on that text.</p>`;
  await openDialog(FormDialog, {
    title: font,
    button: "Use it",
    children,
    submit: (/** @type {{ key: string }} */ { key }) => setLook(key, font),
  });
}

/** @param {{ answers: string[][] }} props */
function PictureUse({ answers }) {
  const [use, setUse] = useState(answers[0][0]);
  return html`
    <div onChange=${(/** @type {any} */ event) => setUse(event.target.value)}><${Question} name="use" legend="What is it for?" answers=${answers} /></div>
    ${use === "frame" && html`<${WhichCards} legend="Whose frame?" />`}`;
}

/**
 * @param {File} file
 * @param {Layer | undefined} under
 * @param {DOMPoint | undefined} point in mm; none if this side has no layers yet
 */
function dropPicture(file, under, point) {
  const { key, back } = chosenSide();
  const copied = async () => (await upload("add-picture", file)).name;
  // A picture that the card's own field chooses is changed on that card.
  const replaces =
    under &&
    ["picture", "icon", "frame", "texture"].includes(under.kind) &&
    !under.values[under.kind]?.text.includes("card")
      ? under
      : undefined;
  /** @type {Record<string, (cards: string) => Promise<unknown>>} */
  const uses = {
    frame: (cards) => startDesign("blank", cards, file),
    art: () => upload("add-picture", file, { key }),
    layer: async () => edit("add-picture", { picture: await copied(), x: point?.x, y: point?.y }),
    replace: async () => replaces && setKey(replaces, replaces.kind, await copied()),
  };
  const answers = [
    ["frame", "The card's frame", "start a new design on it"],
    ...(back ? [] : [["art", `The art of ${chosenCard().title}`, "this card alone"]]),
    ...(replaces ? [["replace", `In place of ${nameOf(replaces)}`, "the rest stays"]] : []),
    ...(point ? [["layer", "A picture on top", "on every card of this design"]] : []),
  ];
  const submit = (/** @type {Record<string, string>} */ { use, cards }) => uses[use](cards);
  return openDialog(FormDialog, {
    title: file.name,
    button: "Use it",
    children: html`<${PictureUse} answers=${answers} />`,
    submit,
  });
}

/**
 * @param {File[]} files
 * @param {DragEvent} event
 */
export function dropOnCard(files, { clientX, clientY }) {
  const toScreen = /** @type {SVGSVGElement | null} */ (document.querySelector("#canvas .overlay"))?.getScreenCTM();
  const point = toScreen ? new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse()) : undefined;
  const under = point && layersAt(point).at(-1);
  if (files.length && files.every((file) => hasEnding(file, FONTS))) dropFonts(files, under);
  else if (files.length === 1 && hasEnding(files[0], PICTURES)) dropPicture(files[0], under, point);
  else toast("Drop one picture (PNG, JPEG, WebP or SVG), or a font's files (TTF, OTF or WOFF).", { failed: true });
}
