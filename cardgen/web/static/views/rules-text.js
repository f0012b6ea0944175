// The rule sheet's Markdown, edited beside its pages.

import { CardText, insert } from "../controls/card-text.js";
import { Field } from "../controls/field.js";
import { Select } from "../controls/settings.js";
import { html } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { app } from "../lib/store.js";

function snippets({ values }) {
  const { types, cards } = app.deck;
  return [
    ["", "Insert…"],
    ["\n## Heading\n", "A heading"],
    ["\n{{ components() }}\n", "The table of components"],
    ...values.map((name) => [`{{ values.${name} }}`, `The number ${name}`]),
    ...types.map(({ name }) => [`{{ count(${JSON.stringify(name)}) }}`, `How many of ${name}`]),
    ...cards.slice(0, 100).map(({ id, title }) => [`\n{{ figure(${JSON.stringify(id)}) }}\n`, `A picture of ${title}`]),
  ];
}

export function RulesText() {
  const { language } = app.settings;
  const { answer, refusal } = useQuery("rules-text", { language });
  if (!answer) return html`<p class="empty">${refusal}</p>`;
  const target = { kind: "rules", id: `rules/${answer.file}`, label: answer.file, file: answer.file };
  const tools = (area) => html`<${Select} aria-label="Insert" options=${snippets(answer)} value="" onChange=${(text) => insert(area(), text)} />`;
  return html`
    <div class="rules-text">
      <${Field} target=${target} label=${answer.file} control=${CardText} saved=${answer.text} revision=${answer.revision} tools=${tools} fills />
    </div>`;
}
