// How dropped files are read, before a game is made of them. Each answer or choice is a cure: the options that it sets.

import { Select } from "../controls/settings.js";
import { act } from "../lib/actions.js";
import { html, useRef, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { capitalised } from "../lib/words.js";
import { ReadingDialog } from "./reading/frame.js";

// The last marks hold all the earlier ones, and so do the last cuts.
const briefly = (choices) => choices.filter((each) => ["marks", "cuts"].every((kind) => !each[kind] || each === choices.findLast((other) => other[kind])));

export function Dropped({ drop, close }) {
  const [choices, setChoices] = useState([]);
  const [title, setTitle] = useState(null);
  const [look, setLook] = useState("");
  const [failure, setFailure] = useState("");
  const cures = [...briefly(choices), ...(look ? [{ template: look }] : [])];
  const { answer, refusal, waiting } = useQuery("dropped", { drop, cures }, { once: true });
  // Each answer builds on the one before, however fast they are given.
  const latest = useRef({ choices, queue: Promise.resolve() }).current;
  function inTurn(change) {
    latest.queue = latest.queue.then(async () => {
      try {
        setChoices((latest.choices = await change(latest.choices)));
        setFailure("");
      } catch (error) {
        setFailure(error.message);
      }
    });
    return latest.queue;
  }
  const onChoose = (more) => inTurn((before) => [...before, more]);
  const onMark = (mark) => inTurn(async (before) => [...before, await act("mark-dropped", { drop, mark, cures: briefly(before) })]);
  function onCut(list, cure) {
    return inTurn(async (before) => {
      const { cuts, marks } = await act("cut-dropped", { drop, cure, cures: briefly(before), at: list?.at ?? 0 });
      return [...before, cuts ? { cuts } : { marks }];
    });
  }
  function onSubmit(event) {
    event.preventDefault();
    const chosen = () => [...briefly(latest.choices), ...cures.slice(briefly(choices).length)];
    latest.queue.then(() => act("begin", { kind: "dropped", name: drop, title: title ?? answer.title, cures: chosen() })).then(close, (error) => setFailure(error.message));
  }
  const looks = answer?.looks?.map((name) => [name, capitalised(name.replaceAll("-", " "))]) ?? [];
  return html`
    <${ReadingDialog} title="Your cards" close=${close} drop=${drop} cures=${cures} answer=${answer} refusal=${refusal} onChoose=${onChoose} onMark=${onMark} onCut=${onCut} waiting=${waiting}
      tools=${looks.length > 0 && html`<label class="switch push">Look <${Select} options=${looks} value=${look || answer.look} onChange=${setLook} /></label>`}>
      ${failure && html`<p class="note error" role="alert">${failure}</p>`}
      <form class="bar" onSubmit=${onSubmit}>
        <label class="switch">Name <input required autofocus value=${title ?? answer?.title ?? ""} onInput=${({ target }) => setTitle(target.value)} /></label>
        <span class="push"></span>
        ${answer?.arePictures && html`<button type="button" onClick=${() => onCut(null, { strike: "none" })}>These are sheets of several cards</button>`}
        ${choices.length > 0 && html`<button type="button" onClick=${() => inTurn((before) => before.slice(0, -1))}>Take back</button>`}
        <button class="primary" disabled=${!answer?.cards || waiting}>Start</button>
      </form>
    <//>`;
}
