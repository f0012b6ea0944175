// The window: the bar on top, the views' rail, the chosen view, and what floats over them.

import { CommandButton } from "../controls/command.js";
import { Glyph, GlyphButton } from "../controls/glyph.js";
import { Failures } from "../controls/not-saved.js";
import { classes, html, useLayoutEffect, useReducer, useRef } from "../lib/html.js";
import { app, choose, subscribe } from "../lib/store.js";
import { takeDroppedPdfs } from "../views/reading/pages/adding.js";
import { Start } from "../views/start.js";
import { ignoreSecondClick, onKeyDown } from "./commands.js";
import { Closed } from "./closed.js";
import { Mistakes } from "./mistakes.js";
import { HasQuit, quit, Stopped } from "./stopped.js";
import { TopBar } from "./top-bar.js";
import { chosenView, views } from "./views.js";

const scrolled = {};

function Rail() {
  const open = app.deck.counts.errors + app.deck.counts.warnings + app.deck.doubts.length;
  const go = (view) => choose(view === chosenView() ? { card: "" } : { view: view.name });
  return html`
    <nav aria-label="Views">
      ${views().map((view, index) => html`
        <button aria-current=${view === chosenView()} aria-keyshortcuts=${index + 1} title="${view.label} (${index + 1})" onClick=${() => go(view)}>
          <${Glyph} name=${view.name} />${view.label}
          ${view.name === "checks" && open > 0 && html`<span id="failing" class=${classes("badge", { bad: app.deck.counts.errors })}>${open}</span>`}
        </button>`)}
      <${CommandButton} name="help" />
      ${app.deck.isApp && html`<button onClick=${quit}><${Glyph} name="quit" />Quit</button>`}
    </nav>`;
}

function Workspace() {
  const view = chosenView();
  const place = `${view.name} ${Boolean(app.settings.card)}`;
  useLayoutEffect(() => {
    const note = () => (scrolled[place] = scrollY);
    scrollTo(0, scrolled[place] ?? 0);
    addEventListener("scroll", note);
    return () => removeEventListener("scroll", note);
  }, [place]);
  return html`
    <${TopBar} />
    <${Rail} />
    <main onDropCapture=${takeDroppedPdfs}>
      <section key=${view.name} id=${view.name} class="view" aria-label=${view.label}><${view.component} /></section>
      <div id="foot"><${Failures} /><${Mistakes} /><${Stopped} /></div>
    </main>`;
}

function Toasts() {
  // Shown afresh, a popover lies over any dialog that has opened since.
  const holder = useRef();
  useLayoutEffect(() => {
    holder.current.togglePopover(false);
    holder.current.togglePopover(true);
  }, [app.toasts]);
  return html`
    <div id="toasts" ref=${holder} popover="manual" aria-live="polite">
      ${app.toasts.map((each) => html`
        <div key=${each} class=${classes("toast", { failed: each.failed })} role=${each.failed ? "alert" : null}>
          <p dir="auto">${each.text}</p>
          ${each.button && html`<button onClick=${() => (each.close(), each.button.run())}>${each.button.label}</button>`}
          <${GlyphButton} name="close" label="Dismiss" onClick=${each.close} />
        </div>`)}
    </div>`;
}

export function App() {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    for (const name of ["mousedown", "click"]) addEventListener(name, ignoreSecondClick, { capture: true });
    return subscribe(redraw);
  }, []);
  const { deck, settings } = app;
  useLayoutEffect(() => {
    document.title = deck?.name ? `${deck.name} · cardgen` : "cardgen";
    document.body.style.setProperty("--vision", settings.vision ? `url(#${CSS.escape(settings.vision)})` : "none");
  }, [deck?.name, settings.vision]);
  if (app.hasQuit) return html`<${HasQuit} />`;
  if (!deck) return html`<p class="empty">${app.connected ? "Reading the deck…" : "cardgen has stopped."}</p>`;
  if (app.instead) return html`<${Closed} /><${Toasts} />`;
  return html`
    ${deck.starting ? html`<${Start} />` : html`<${Workspace} />`}
    ${app.dialogs.map((dialog) => html`<${dialog.component} key=${dialog} ...${dialog.props} close=${dialog.close} />`)}
    <${Toasts} />`;
}
