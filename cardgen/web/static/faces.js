// Pictures of Faces. The server draws each on request, so only those near the screen are asked for.

import { element } from "./dom.js";

const nearScreen = new Set();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) nearScreen.add(target);
    else nearScreen.delete(target);
  }
  loadSome();
}, { rootMargin: "400px" });

// Few at a time, so that after a long scroll the cards on screen don't queue behind those that flew past.
const MOST_LOADING = 3;
let loading = 0;

function loadSome() {
  for (const holder of nearScreen) {
    if (loading >= MOST_LOADING) return;
    const face = holder.querySelector(".face");
    if (!holder.isConnected) {
      nearScreen.delete(holder);
      observer.unobserve(holder);
    } else if (face.wanted !== face.asked) load(face);
  }
}

async function load(face) {
  const address = (face.asked = face.wanted);
  const image = Object.assign(new Image(), { src: address, alt: face.label });
  loading += 1;
  try {
    await image.decode(); // the old picture stays until the new one is whole
    if (face.asked === address) face.replaceChildren(image);
  } catch {
    face.failed = true;
  }
  loading -= 1;
  loadSome();
}

export function watched(holder) {
  observer.observe(holder);
  return holder;
}

export const newFace = () => element("div", "face");

export function showFace(face, entry, { label, pixels, bleed = 0, lowInk = false }) {
  const width = Math.round(pixels * Math.min(Math.max(devicePixelRatio, 1.5), 2));
  const address = `face/${entry.name}/${width}.png${lowInk ? "?low-ink" : ""}`;
  if (face.wanted === address && !face.failed) return;
  Object.assign(face, { wanted: address, label, asked: null, failed: false });
  face.className = `face${bleed ? " card" : ""}${entry.round ? " round" : ""}`;
  for (const [name, value] of Object.entries({ width: entry.width, height: entry.height, safe: entry.safe, bleed })) {
    face.style.setProperty(`--${name}`, value);
  }
  queueMicrotask(loadSome);
}
