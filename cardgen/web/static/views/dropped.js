// How dropped files are read, before a game is made of them. Each answer or choice is a cure: the options that it sets.

import { Dialog } from "../controls/dialog.js";
import { Face } from "../controls/face.js";
import { Select } from "../controls/settings.js";
import { act } from "../lib/actions.js";
import { html, useRef, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { capitalised, counted } from "../lib/words.js";
import { Reading } from "./reading.js";

const ROLES = { title: "Title", text: "Text", art: "Picture", cost: "Cost", type: "Type", copies: "Copies" };

function Columns({ roles, headers, onChoose }) {
  // A column has one role, so it gives up the one that it had.
  function choose(role, header) {
    const before = Object.keys(roles).filter((other) => header && other !== role && roles[other] === header);
    onChoose({ columns: { ...Object.fromEntries(before.map((other) => [other, "none"])), [role]: header || "none" } });
  }
  return html`
    <fieldset class="roles">
      <legend>Which column is which?</legend>
      ${Object.entries(ROLES).map(([role, label]) => html`
        <label class="field"><span>${label}</span><${Select} options=${[["", "—"], ...headers]} value=${roles[role] ?? ""} onChange=${(header) => choose(role, header)} /></label>`)}
    </fieldset>`;
}

export function Dropped({ drop, close }) {
  const [choices, setChoices] = useState([]);
  const [title, setTitle] = useState(null);
  const [look, setLook] = useState("");
  const [failure, setFailure] = useState("");
  const cures = [...choices, ...(look ? [{ template: look }] : [])];
  const { answer, refusal, waiting } = useQuery("dropped", { drop, cures }, { once: true });
  const onChoose = (more) => setChoices([...choices, more]);
  const name = useRef();
  function onCure(doubt, settle) {
    name.current.focus(); // the button goes with its question
    onChoose(settle ? { ignore: [doubt.code] } : doubt.cure);
  }
  function onSubmit(event) {
    event.preventDefault();
    act("begin", { kind: "dropped", name: drop, title: title ?? answer.title, cures }).then(close, (error) => setFailure(error.message));
  }
  const looks = answer?.looks?.map((name) => [name === "default" ? "" : name, capitalised(name.replaceAll("-", " "))]) ?? [];
  return html`
    <${Dialog} title="Your cards" close=${close} kind="read">
      <div class="scrolls">
        ${!answer && html`<p class="empty">${refusal ?? "Reading…"}</p>`}
        ${answer?.cards > 0 && html`
          <div class="row">
            <p role="status"><b>${counted(answer.cards, "card")}</b>, ${answer.different} different</p>
            ${looks.length > 0 && html`<label class="switch push">Look <${Select} options=${looks} value=${look} onChange=${setLook} /></label>`}
          </div>`}
        ${answer && html`
          <div class="sample">${answer.faces.map((entry) => html`<${Face} entry=${entry} pixels=${130} lines=${false} lowInk=${false} />`)}</div>
          <${Reading} doubts=${[...answer.doubts, ...answer.problems]} notes=${answer.notes} onCure=${onCure}>
            ${answer.headers?.length > 0 && html`<${Columns} ...${answer} onChoose=${onChoose} />`}
          <//>`}
      </div>
      ${failure && html`<p class="note error" role="alert">${failure}</p>`}
      <form class="bar" onSubmit=${onSubmit}>
        <label class="switch">Name <input ref=${name} required autofocus value=${title ?? answer?.title ?? ""} onInput=${({ target }) => setTitle(target.value)} /></label>
        <span class="push"></span>
        ${choices.length > 0 && html`<button type="button" onClick=${() => setChoices(choices.slice(0, -1))}>Take back</button>`}
        <button class="primary" disabled=${!answer?.cards || waiting}>Start</button>
      </form>
    <//>`;
}
