// @ts-check
// The ready parts, and the one question that each asks: which field it shows.

import { FormDialog } from "../../controls/dialog.js";
import { html } from "../../lib/html.js";
import { fieldsOf, openDialog } from "../../lib/store.js";
import { chosenCard, chosenSide, design, edit } from "./session.js";

/** @typedef {{ name: string, label: string, suits: (field: Offered) => boolean, usual?: string, most?: number, plate: string, marks: string }} Part */
/** @typedef {{ name: string, label: string, kind: string, value: string }} Offered */

const GAME_NAME = { name: "deck.name", label: "The game's name", kind: "text", value: "the same on every card" };

const isNumber = (/** @type {Offered} */ { kind, value }) => kind === "number" || /^[-+]?\d/.test(value);
const isWords = (/** @type {Offered} */ { kind }) => kind !== "picture";

// `plate` and `marks` draw each on a tile of 60 by 36: a filled shape, and lines upon it.
/** @type {Part[]} */
export const PARTS = [
  {
    name: "banner",
    label: "Title banner",
    suits: isWords,
    usual: "title",
    plate: "M4 11h52v14H4z",
    marks: "M16 18h28",
  },
  {
    name: "art",
    label: "Art window",
    suits: ({ kind }) => kind === "picture",
    usual: "art",
    plate: "M9 3h42v30H9z",
    marks: "m14 28 10-12 8 9 5-5 9 8M41 11v.1",
  },
  {
    name: "rules",
    label: "Rules box",
    suits: isWords,
    usual: "text",
    plate: "M6 4h48v28H6z",
    marks: "M13 11h34M13 18h34M13 25h20",
  },
  {
    name: "badge",
    label: "Number badge",
    suits: isWords,
    usual: "cost",
    plate: "M30 4a14 14 0 1 0 .01 0z",
    marks: "M26 12h8l-5 5a4 4 0 1 1-3 7",
  },
  {
    name: "icons",
    label: "Row of icons",
    suits: isNumber,
    plate: "m12 11 7 7-7 7-7-7zm18 0 7 7-7 7-7-7zm18 0 7 7-7 7-7-7z",
    marks: "",
  },
  {
    name: "statistics",
    label: "Row of statistics",
    suits: isWords,
    most: 6,
    plate: "M3 9h54v18H3z",
    marks: "M10.5 13v5M7 23h7M30 13v5M26.5 23h7M49.5 13v5M46 23h7",
  },
  { name: "field", label: "A field as text", suits: isWords, plate: "M12 13h36v2H12zm0 8h24v2H12z", marks: "" },
];

/** @param {{ part: Part }} props */
export const PartPicture = ({ part }) => html`
  <svg class="part-picture" viewBox="0 0 60 36" aria-hidden="true"><path class="plate" d=${part.plate} /><path d=${part.marks} /></svg>`;

/**
 * The fields that this card fills come first, since a part shows nothing on a card that leaves its field blank.
 * @param {Part} part
 * @returns {Offered[]}
 */
function offeredFor(part) {
  const card = /** @type {any} */ (chosenCard());
  const kinds = Object.fromEntries(fieldsOf(card.type).map(({ name, kind }) => [name, kind]));
  const labelled = /** @type {[string, string][]} */ (/** @type {any} */ (design.tree).fields);
  const fields = Object.entries({ ...Object.fromEntries(labelled), type: "Type" }).map(([name, label]) => ({
    name,
    label,
    kind: kinds[name] ?? "",
    value: String(card.values[name] ?? ""),
  }));
  const first = chosenSide().back && ["banner", "field"].includes(part.name) ? [GAME_NAME] : [];
  return [...first, ...fields].filter(part.suits).toSorted((one, other) => Number(!one.value) - Number(!other.value));
}

/**
 * @param {Part} part
 * @param {Offered[]} offered
 */
function likelyOf({ most, usual }, offered) {
  if (most) return offered.filter((field) => field.value && isNumber(field) && field.name !== "cost").slice(0, most);
  // A card's own title on its back would give it away.
  if (offered.includes(GAME_NAME)) return [GAME_NAME];
  return [offered.find(({ name }) => name === usual) ?? offered[0]];
}

/**
 * Asks for the field, and adds the part. Gives nothing if the user gives up.
 * @param {Part} part
 */
export function addPart(part) {
  const offered = offeredFor(part);
  const likely = likelyOf(part, offered);
  const question = part.most
    ? `Which fields does it show? Up to ${part.most}.`
    : part.name === "icons"
      ? "Which field says how many?"
      : "Which field does it show?";
  const children = html`
    <fieldset class="question">
      <legend>${question}</legend>
      ${offered.map(
        (field) => html`
        <label key=${field.name}>
          <input type=${part.most ? "checkbox" : "radio"} name=${part.most ? `field ${field.name}` : "field"} value=${field.name}
            defaultChecked=${likely.includes(field)} autofocus=${field === likely[0]} />
          <b dir="auto">${field.label}</b><span class="title faint" dir="auto">${field.value || "blank on this card"}</span>
        </label>`,
      )}
      ${!offered.length && html`<p class="faint">No card has such a field yet. Fill one in, in the Cards view.</p>`}
    </fieldset>`;
  const submit = (/** @type {Record<string, string>} */ chosen) =>
    edit("add-part", { part: part.name, fields: Object.values(chosen) });
  return openDialog(FormDialog, { title: part.label, button: "Add", children, submit });
}
