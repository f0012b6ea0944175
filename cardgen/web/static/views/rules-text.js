// The rule sheet's Markdown, edited beside its pages.

import { CardText, insert } from "../controls/card-text.js";
import { Field } from "../controls/field.js";
import { Select } from "../controls/settings.js";
import { attempt } from "../lib/actions.js";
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

// Whatever was typed here would replace the first language's words.
function Untranslated({ language }) {
  return html`
    <div class="empty">
      <p>The rule sheet has no translation into ${language} yet.</p>
      <button class="primary" onClick=${() => attempt("translate-rules", { language })}>Start a translation</button>
    </div>`;
}

export function RulesText() {
  const { language } = app.settings;
  const { answer, refusal } = useQuery("rules-text", { language });
  if (!answer) return html`<p class="empty">${refusal}</p>`;
  if (answer.isUntranslated) return html`<${Untranslated} language=${language} />`;
  const target = { kind: "rules", id: `rules/${answer.file}`, label: answer.file, file: answer.file };
  const tools = (area) => html`<${Select} aria-label="Insert" options=${snippets(answer)} value="" onChange=${(text) => insert(area(), text)} />`;
  return html`
    <div class="rules-text">
      <${Field} target=${target} label=${answer.file} control=${CardText} saved=${answer.text} revision=${answer.revision} tools=${tools} fills />
    </div>`;
}
