// @ts-check
// The dialog that gives a type, or every card, a front or a back of its own.

import { FormDialog } from "../../controls/dialog.js";
import { chooseFiles, PICTURES } from "../../controls/files.js";
import { act, upload } from "../../lib/actions.js";
import { html } from "../../lib/html.js";
import { app, openDialog } from "../../lib/store.js";
import { chosenCard, chosenSide } from "./session.js";

/**
 * One question, whose first answer is chosen at first. Each answer is a value, its words and an explanation.
 * @param {{ name: string, legend: string, answers: string[][] }} props
 */
export const Question = ({ name, legend, answers }) => html`
  <fieldset class="question">
    <legend>${legend}</legend>
    ${answers.map(
      ([value, words, more], index) => html`
      <label key=${value}>
        <input type="radio" name=${name} value=${value} defaultChecked=${!index} autofocus=${!index} /><b dir="auto">${words}</b><span class="faint">${more}</span>
      </label>`,
    )}
  </fieldset>`;

const hasTypes = () => app.deck.types.length > 1;

/** @param {{ legend?: string }} props */
export function WhichCards({ legend = "For" }) {
  const answers = [
    ["type", `The type ${chosenCard().type}`, "the other types keep theirs"],
    ["deck", "Every type", "that has none of its own"],
  ];
  return hasTypes() && html`<${Question} name="cards" legend=${legend} answers=${answers} />`;
}

/**
 * @param {"present" | "blank"} start
 * @param {string} cards as WhichCards gives it
 * @param {File} [frame]
 */
export async function startDesign(start, cards, frame) {
  const { key, back } = chosenSide();
  const picture = frame ? (await upload("add-picture", frame)).name : "";
  return act("new-design", { key, back, start, whole_deck: cards !== "type", frame: picture });
}

export function newDesign() {
  const side = chosenSide().back ? "back" : "front";
  const hasPresent = !(side === "back" && /^(none$|card:)/.test(chosenCard().backName ?? "none"));
  const answers = [
    ...(hasPresent ? [["present", `This ${side}`, "to change it from here on"]] : []),
    ["blank", "A blank card", "then add parts to it"],
    ["frame", "An artist's frame…", "a picture of the whole card"],
  ];
  /** @param {Record<string, string>} chosen */
  async function submit({ start, cards }) {
    if (start !== "frame") return startDesign(start === "present" ? "present" : "blank", cards);
    const [frame] = await chooseFiles(PICTURES);
    return frame && startDesign("blank", cards, frame);
  }
  const children = html`<${Question} name="start" legend="Start from" answers=${answers} /><${WhichCards} />`;
  return openDialog(FormDialog, { title: `New ${side}`, button: "Start", children, submit });
}
