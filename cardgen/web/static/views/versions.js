// @ts-check
// The dialog of earlier versions: their list, what has changed since the chosen one, and the way back to it.

import { Dialog } from "../controls/dialog.js";
import { act, offerUndo } from "../lib/actions.js";
import { html, useState } from "../lib/html.js";
import { useQuery } from "../lib/server.js";
import { openDialog } from "../lib/store.js";
import { capitalised } from "../lib/words.js";

/** @import { ChangedFile, VersionChanges, VersionEntry, VersionList } from "../lib/messages.js" */

const MOST_NAMED = 2; // actions
const SIGNS = { same: " ", old: "−", new: "+", gap: "" };
const STATES = { changed: "", added: " (new)", removed: " (deleted)" };

/** @param {VersionEntry} version */
const dayOf = ({ saved }) => new Date(saved).toLocaleDateString("en-GB", { dateStyle: "full" });

/** @param {VersionEntry} version */
const timeOf = ({ saved }) => new Date(saved).toLocaleTimeString(undefined, { timeStyle: "short" });

/** @param {VersionEntry} version */
function summaryOf({ author, actions }) {
  if (author === "found") return "As the editor found it";
  if (author === "elsewhere") return "Saved by another program";
  const more = actions.length > MOST_NAMED ? `, and ${actions.length - MOST_NAMED} more` : "";
  return `After ${actions.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** @param {{ versions: VersionEntry[], chosen: VersionEntry, onChoose: (id: string) => void }} props */
function List({ versions, chosen, onChoose }) {
  return html`
    <div class="scrolls version-list" role="radiogroup" aria-label="Versions">
      ${versions.map(
        (version, at) => html`
        ${(!at || dayOf(version) !== dayOf(versions[at - 1])) && html`<h3>${dayOf(version)}</h3>`}
        <label key=${version.id}>
          <input type="radio" name="version" checked=${version === chosen} onChange=${() => onChoose(version.id)} />
          <time dateTime=${version.saved}>${timeOf(version)}</time>
          <span dir="auto">${summaryOf(version)}</span>
        </label>`,
      )}
    </div>`;
}

/** @param {{ file: ChangedFile, open: boolean }} props */
function FileLines({ file, open }) {
  return html`
    <details open=${open}>
      <summary dir="auto">${file.what && `${capitalised(file.what)}: `}${file.name}${STATES[file.state]}</summary>
      <div class="lines">${file.lines.map(({ kind, text }) => html`<p class=${kind}><b>${SIGNS[kind]}</b><span dir="auto">${text}</span></p>`)}</div>
    </details>`;
}

/** @param {VersionChanges} changes */
function Changes({ groups, files }) {
  if (!files.length) return html`<p class="empty">The game is now just as it was then.</p>`;
  return html`
    <p class="faint">This has changed since then. Going back takes all of it back.</p>
    ${groups.map(
      ({ heading, lines }) => html`
      <h3>${heading}</h3>
      <ul>${lines.map((line) => html`<li dir="auto">${line}</li>`)}</ul>`,
    )}
    <h3>Files</h3>
    ${files.map((file) => html`<${FileLines} key=${file.name} file=${file} open=${!groups.length || Boolean(file.what)} />`)}`;
}

/** @param {{ close: () => void }} props */
function Versions({ close }) {
  /** @type {{ answer?: VersionList, refusal?: string }} */
  const list = useQuery("versions", {});
  const versions = list.answer?.versions ?? [];
  const [id, setId] = useState("");
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState("");
  // The newest is nearly always the game as it is now.
  const chosen = versions.find((version) => version.id === id) ?? versions[1] ?? versions[0];
  /** @type {{ answer?: VersionChanges, refusal?: string, waiting?: boolean }} */
  const changes = useQuery(chosen && "changes-since", { id: chosen?.id });

  async function goBack() {
    setSending(true);
    try {
      const receipt = await act("restore-version", { id: chosen.id });
      close();
      offerUndo(receipt, `Went back to ${dayOf(chosen)}, ${timeOf(chosen)}`);
    } catch (error) {
      setFailure(/** @type {Error} */ (error).message);
      setSending(false);
    }
  }

  const none = list.answer ? "There are none yet. They are kept from your first edit on." : "Reading…";
  return html`
    <${Dialog} title="Earlier versions" close=${close} kind="versions">
      ${list.answer?.trouble && html`<p class="note error" role="alert">No new versions are being kept: ${list.answer.trouble}.</p>`}
      ${!chosen && html`<p class="empty">${list.refusal ?? none}</p>`}
      ${
        chosen &&
        html`
        <div class="split">
          <${List} versions=${versions} chosen=${chosen} onChoose=${setId} />
          <div class="scrolls changes" role="region" aria-label="What has changed since" aria-busy=${changes.waiting} tabindex="0">
            ${changes.answer ? html`<${Changes} ...${changes.answer} />` : html`<p class="empty">${changes.refusal ?? "Comparing…"}</p>`}
          </div>
        </div>
        ${failure && html`<p class="note error" role="alert">${failure}</p>`}
        <div class="bar">
          <span class="faint">Going back can be undone. Pictures, fonts and workbooks stay as they are.</span>
          <button class="primary push" disabled=${isSending || changes.waiting || !changes.answer?.files.length} onClick=${goBack}>Go back to this version</button>
        </div>`
      }
    <//>`;
}

export const showVersions = () => openDialog(Versions);
