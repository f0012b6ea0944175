// @ts-check
// Which of some dropped pictures is the back.

import { Face } from "../../controls/face.js";
import { html, useState } from "../../lib/html.js";
import { useQuery } from "../../lib/server.js";
import { Pager } from "./pager.js";

/** @param {import("./frame.js").PanelProps} props */
export function Back({ answer, drop, cures = [], onChoose }) {
  const [start, setStart] = useState(0);
  const { answer: found } = useQuery("dropped-pictures", { drop, start }, { once: true });
  const chosen = cures.filter(({ back }) => back !== undefined).at(-1)?.back ?? "";
  const [named, another] = chosen ? [] : answer.back.names;
  const unchosen = another
    ? "The backs are those that the files' names say"
    : named
      ? `${named}, as its name says`
      : "None of them";
  /** @param {string} back */
  const radio = (back) =>
    html`<input type="radio" name="back" checked=${chosen === back} onChange=${() => onChoose({ back })} />`;
  return html`
    <fieldset class="which-back">
      <legend>Which picture is the back?</legend>
      <label class="switch">${radio("")}${chosen ? "None of these" : unchosen}</label>
      <div class="sample">
        ${found?.pictures.map(
          ({ name, path, face }) => html`
          <label key=${path}>
            <${Face} entry=${face} pixels=${130} lines=${false} lowInk=${false} />
            <span>${radio(path)}<span dir="auto">${name}</span></span>
          </label>`,
        )}
      </div>
    </fieldset>
    ${found && html`<${Pager} noun="Pictures" start=${found.start} size=${found.pageSize} total=${found.total} onStart=${setStart} />`}`;
}
