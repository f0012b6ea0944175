// The application's own small pictures, as strokes on a square of 24.

import { html } from "../lib/html.js";

const GLYPHS = {
  cards: "M9 3h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4 7v12a3 3 0 0 0 3 3h9",
  table: "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 9h18M3 14.5h18M9 4v16",
  design: "M3 3h4v4H3zM17 3h4v4h-4zM3 17h4v4H3zM17 17h4v4h-4zM7 5h10M7 19h10M5 7v10M19 7v10",
  sheets: "M5 2.5h14v19H5zM8 6h3v5H8zM13 6h3v5h-3zM8 13h3v5H8zM13 13h3v5h-3z",
  rules: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14",
  checks: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12.5l3 3 5-6.5",
  balance: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  play: "M9 4h6v13H9zM9 6 2.5 8l4 11 4-2M15 6l6.5 2-4 11-4-2",
  game: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  history: "M3.5 12a8.5 8.5 0 1 0 2.5-6L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  rename: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  picture: "M4 4h16v16H4zM4 17l5-5 4 4 2-2 5 5M15.5 7.5a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  shuffle: "M3 7h4l9 10h5M3 17h4l2.5-3M21 7h-5l-2.5 3M18 4l3 3-3 3M18 14l3 3-3 3",
  subtract: "M5 12h14",
  paste: "M9 3h6v4H9zM15 5h4v16H5V5h4",
  shown: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  hidden: "M2 10c5 7 15 7 20 0M5.5 13.5 3.5 17M12 15.5V19M18.5 13.5l2 3.5",
  locked: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  unlocked: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.5-2",
  group: "M3 3h18v18H3zM7 7h6v6H7zM13 11h4v6h-6v-4",
  ungroup: "M3 3h9v9H3zM16 12h5v9h-9v-5",
  "align-left": "M4 3v18M8 6h12v4H8zM8 14h7v4H8z",
  "align-centre": "M12 3v3M12 10v4M12 18v3M5 6h14v4H5zM8 14h8v4H8z",
  "align-right": "M20 3v18M4 6h12v4H4zM9 14h7v4H9z",
  "align-top": "M3 4h18M6 8h4v12H6zM14 8h4v7h-4z",
  "align-middle": "M3 12h3M10 12h4M18 12h3M6 5h4v14H6zM14 8h4v8h-4z",
  "align-bottom": "M3 20h18M6 4h4v12H6zM14 9h4v7h-4z",
  "distribute-across": "M4 4v16M20 4v16M10 7h4v10h-4z",
  "distribute-down": "M4 4h16M4 20h16M7 10h10v4H7z",
  quit: "M12 3v9M7 6a8 8 0 1 0 10 0",
  folder: "M3 5h6l2 2.5h10V19H3z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01",
};

export function Glyph({ name }) {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${GLYPHS[name]} /></svg>`;
}

// A button that is only a glyph. Its label is read aloud, and shows as a tooltip.
export function GlyphButton({ name, label, keys, ...rest }) {
  const title = keys ? `${label} (${keys})` : label;
  return html`<button type="button" class="quiet square" aria-label=${label} title=${title} ...${rest}><${Glyph} name=${name} /></button>`;
}
