// How dropped files are read, before a game is made of them. Each answer or choice is a cure: the options that it sets.

import { Select } from "../controls/settings.js";
import { act } from "../lib/actions.js";
import { html, useRef, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { capitalised } from "../lib/words.js";
import { ReadingDialog } from "./reading/frame.js";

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
    <${ReadingDialog} title="Your cards" close=${close} drop=${drop} cures=${cures} answer=${answer} refusal=${refusal} onChoose=${onChoose} onCure=${onCure}
      tools=${looks.length > 0 && html`<label class="switch push">Look <${Select} options=${looks} value=${look} onChange=${setLook} /></label>`}>
      ${failure && html`<p class="note error" role="alert">${failure}</p>`}
      <form class="bar" onSubmit=${onSubmit}>
        <label class="switch">Name <input ref=${name} required autofocus value=${title ?? answer?.title ?? ""} onInput=${({ target }) => setTitle(target.value)} /></label>
        <span class="push"></span>
        ${choices.length > 0 && html`<button type="button" onClick=${() => setChoices(choices.slice(0, -1))}>Take back</button>`}
        <button class="primary" disabled=${!answer?.cards || waiting}>Start</button>
      </form>
    <//>`;
}
