// @ts-check
// Tells the application's server about this tab, so that it ends after the last one and never with work unsaved.

import { drafts } from "./drafts.js";
import { connect, disconnect, TAB } from "./server.js";
import { app, subscribe } from "./store.js";

const EVERY_MS = 60_000;

// What is on its way to the server will get there, so only what waits for the user counts.
export const hasUnsavedWork = () =>
  app.isTyping || drafts.unsaved.some(({ state }) => state === "typing" || state === "failed");

/** @type {boolean | null} */
let reportedUnsaved = null;
let isClosed = false;

export async function report() {
  if (!app.deck?.isApp || app.hasQuit) return;
  reportedUnsaved = hasUnsavedWork();
  const visibility = isClosed ? "closed" : document.hidden ? "hidden" : "shown";
  const time = (performance.timeOrigin + performance.now()) / 1000;
  const body = JSON.stringify({ tab: TAB, time, visibility, unsaved: reportedUnsaved });
  await fetch("app/tab", { method: "POST", body, keepalive: true }).catch(() => {});
}

// A browser keeps six connections to a server at most, and each start opens another tab. So a hidden one gives up its.
function followVisibility() {
  if (!app.deck?.isApp || app.hasQuit) return;
  if (document.hidden) disconnect();
  else connect();
  report();
}

export function reportPresence() {
  subscribe(() => {
    if (reportedUnsaved === null) followVisibility();
    else if (reportedUnsaved !== hasUnsavedWork()) report();
  });
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pagehide", () => ((isClosed = true), report()));
  addEventListener("pageshow", () => ((isClosed = false), report()));
  setInterval(report, EVERY_MS);
}
