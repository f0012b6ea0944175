// The picture of a Face. The server draws each on request, so only those near the screen are asked for.

import { classes, html, useLayoutEffect, useRef } from "../lib/html.js";
import { app } from "../lib/store.js";

const nearScreen = new Set();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) nearScreen.add(target.frame);
    else nearScreen.delete(target.frame);
  }
  loadSome();
}, { rootMargin: "400px" });

// Few at a time, so that after a long scroll the cards on screen don't queue behind those that flew past.
const MOST_LOADING = 3;
let loading = 0;

function loadSome() {
  // The server draws one at a time, so the others wait while an urgent one is out of date.
  const urgent = [...nearScreen].filter((frame) => frame.urgent && (frame.loading || frame.wanted !== frame.asked));
  for (const frame of urgent.length ? urgent : nearScreen) {
    if (frame.wanted !== frame.asked && !frame.loading && (frame.urgent || loading < MOST_LOADING)) load(frame);
  }
}

// `decode` keeps scrolling smooth, but settles only with the next frame. This picture is decoded as it is painted.
function loaded(image) {
  return new Promise((onload, onerror) => Object.assign(image, { decoding: "sync", onload, onerror }));
}

async function load(frame) {
  const { name } = frame;
  const image = Object.assign(new Image(), { src: frame.wanted, alt: frame.label, draggable: false });
  Object.assign(frame, { asked: frame.wanted, loading: true });
  loading += 1;
  try {
    await (frame.urgent ? loaded(image) : image.decode()); // the old picture stays until the new one is whole
    frame.replaceChildren(image);
    frame.onShown?.(name);
  } catch {
    frame.failed = true;
  }
  frame.loading = false;
  loading -= 1;
  loadSome();
}

function Lines({ entry, bleed }) {
  const box = `${-bleed} ${-bleed} ${entry.width + 2 * bleed} ${entry.height + 2 * bleed}`;
  const [cut, safe] = entry.outline ? [entry.outline.cut, entry.outline.safe] : [0, entry.safe].map(
    (inset) => `M${inset} ${inset}H${entry.width - inset}V${entry.height - inset}H${inset}Z`,
  );
  return html`<svg viewBox=${box} aria-hidden="true"><path class="halo" d=${cut} /><path class="cut" d=${cut} /><path class="safe" d=${safe} /></svg>`;
}

export const pictureWidth = (pixels) => Math.round(pixels * Math.min(Math.max(devicePixelRatio, 1.5), 2));

// A `clear` picture has no paper under its marks.
export function pictureAddress(name, pixels, { lowInk = false, clear = false }) {
  const options = [lowInk && "low-ink", clear && "clear"].filter(Boolean).join("&");
  return `face/${name}/${pictureWidth(pixels)}.png${options && `?${options}`}`;
}

// `entry` is a face_entry of editor/pictures.py, and `pixels` about the width at which it shows. A `page` has no bleed.
// An `urgent` one is loaded before the others. `lines` and `lowInk` follow the user's switches unless they are given.
// `onShown` is given the entry's name once its picture is on the page.
export function Face({ entry, pixels, label = "", page = false, urgent = false, onShown, children, ...switches }) {
  const { lines = app.settings.lines && !page, lowInk = app.settings["low-ink"] } = switches;
  const frame = useRef();
  const wanted = pictureAddress(entry.name, pixels, { lowInk });
  useLayoutEffect(() => {
    // Off the screen the browser skips a list item's insides, so it is the item that is watched.
    const own = frame.current;
    const holder = Object.assign(own.closest(".lazy") ?? own, { frame: own });
    observer.observe(holder);
    return () => (observer.unobserve(holder), nearScreen.delete(own));
  }, []);
  useLayoutEffect(() => {
    const own = frame.current;
    if (own.wanted === wanted && !own.failed) return;
    Object.assign(own, { wanted, name: entry.name, label, urgent, onShown, asked: null, failed: false });
    if (nearScreen.has(own)) queueMicrotask(loadSome); // once every Face has said what it wants
  });
  const bleed = page ? 0 : app.deck.bleed;
  const style = { "--width": entry.width, "--height": entry.height, "--bleed": bleed, "--clip": entry.outline?.clip ?? "none" };
  return html`
    <div class=${classes("face", { card: !page, lines, shaped: entry.outline })} style=${style}>
      <div class="frame" ref=${frame}></div>
      ${lines && html`<${Lines} entry=${entry} bleed=${bleed} />`}
      ${children}
    </div>`;
}

// Stands where a card has no such side, or can't be drawn.
export function NoFace({ like, children }) {
  return html`<div class="face card missing" style=${{ "--width": like?.width ?? 63, "--height": like?.height ?? 88 }}>${children}</div>`;
}
