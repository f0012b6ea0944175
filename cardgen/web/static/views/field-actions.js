// Adding, renaming and deleting fields and types.

import { askName, askToDelete, FormDialog } from "../controls/dialog.js";
import { Select } from "../controls/settings.js";
import { act, attempt, offerUndo } from "../lib/actions.js";
import { html, useState } from "../lib/html.js";
import { app, choose, openDialog } from "../lib/store.js";
import { counted } from "../lib/words.js";

export const KINDS = { text: "Text", integer: "A whole number", number: "Any number", boolean: "Yes or no", choice: "One of some choices", list: "A list" };

function NewField({ type, close }) {
  const [holds, setHolds] = useState("text");
  const types = app.deck.types.map(({ name }) => name);
  const kinds = [
    ...Object.entries(KINDS),
    ...(app.deck.effects.length ? [["effect", "An effect"]] : []),
    ...types.flatMap((name) => [[`one ${name}`, `A card of the type ${name}`], [`several ${name}`, `Several of the type ${name}`]]),
  ];
  function submit({ label, options = "", on = "" }) {
    const [, number, of] = holds.match(/^(one|several) (.*)/) ?? [];
    const declaration = number === "several" ? { type: "list", of } : { type: of ?? holds };
    if (holds === "choice") declaration.options = options.split(",").map((each) => each.trim()).filter(Boolean);
    return act("add-field", { label, type: on, declaration });
  }
  return html`
    <${FormDialog} title="New field" button="Add" submit=${submit} close=${close}>
      <label class="field"><span>Name</span><input name="label" required autofocus autocomplete="off" placeholder="Points" /></label>
      <label class="field"><span>Holds</span><${Select} options=${kinds} value=${holds} onChange=${setHolds} /></label>
      ${holds === "choice" && html`<label class="field"><span>Choices, with commas between them</span><input name="options" required placeholder="common, rare" /></label>`}
      ${types.length > 1 && html`
        <label class="field"><span>On</span><${Select} name="on" options=${[...(type ? [[type, `Cards of the type ${type}`]] : []), ["", "All cards"]]} /></label>`}
    <//>`;
}

export const addField = (type) => openDialog(NewField, { type });

const FOLLOW = "The cards, checks, rule sheet and the deck's own templates follow the new name.";

export function renameField({ name, label }) {
  return askName({ title: `Rename ${label}`, value: label, button: "Rename", hint: `${FOLLOW} So do all the types that have it.`, submit: (to) => act("rename-field", { name, label: to }) });
}

export const addType = () => askName({ title: "New type", button: "Add", submit: (name) => act("add-type", { name }) });

export function renameType(name) {
  async function submit(to) {
    await act("rename-type", { name, to });
    if (app.settings.type === name) choose({ type: "" });
  }
  return askName({ title: `Rename ${name}`, value: name, button: "Rename", hint: FOLLOW, submit });
}

// `what` is field, type or value. `loss` words what goes with it, from their count.
async function remove(what, args, label, loss) {
  const found = await attempt(`uses-of-${what}`, args);
  if (!found) return;
  const text = [loss(found.count), found.uses.length && "These refer to it, and may need mending:"].filter(Boolean).join(" ");
  const submit = () => act(`delete-${what}`, args);
  offerUndo(await askToDelete({ title: `Delete ${label}?`, text, uses: found.uses, submit }), `Deleted ${label}`);
}

// With a `type`, the cards of the other types keep the field.
export function deleteField({ name, label }, type = "") {
  const scope = app.deck.types.length < 2 ? "" : type ? ` from the type ${type}` : " from every type";
  const loss = (count) => (count ? `It is filled in on ${counted(count, "different card")}.` : "No card has it filled in.");
  return remove("field", { name, type }, `the field ${label}${scope}`, loss);
}

export function deleteType(name) {
  const loss = (count) => (count ? `Its ${count === 1 ? "card" : counted(count, "different card")} will go with it.` : "No card is of this type.");
  return remove("type", { name }, `the type ${name}`, loss);
}

export const deleteValue = (name) => remove("value", { name }, `the number ${name}`, () => "");
