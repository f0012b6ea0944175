// How each kind of layer is shown: a glyph, as strokes on a square of 24, and its name in plain words.

import { html } from "../../lib/html.js";

export const KINDS = {
  text: ["Text", "M5 7V4h14v3M12 4v16M9 20h6"],
  picture: ["Picture", "M4 4h16v16H4zM4 17l5-5 4 4 2-2 5 5M15.5 8.5v.01"],
  icon: ["Icon", "m12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z"],
  rect: ["Rectangle", "M3 6h18v12H3z"],
  ellipse: ["Ellipse", "M12 5a9 7 0 1 0 0 14 9 7 0 0 0 0-14z"],
  line: ["Line", "M4 19 20 5"],
  polygon: ["Polygon", "m12 3 8 4.5v9L12 21l-8-4.5v-9z"],
  path: ["Path", "M3 18C8 0 14 26 21 6"],
  rays: ["Rays", "M12 3v5M12 16v5M3 12h5M16 12h5M5.5 5.5 9 9M15 15l3.5 3.5M5.5 18.5 9 15M15 9l3.5-3.5"],
  texture: ["Texture", "M4 10l6-6M4 16 16 4M8 20 20 8M14 20l6-6"],
  frame: ["Frame", "M3 3h18v18H3zM8 8h8v8H8z"],
  qr: ["QR code", "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z"],
  group: ["Group", "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z"],
  row: ["Row", "M4 5h6v14H4zM14 5h6v14h-6z"],
  column: ["Column", "M5 4h14v6H5zM5 14h14v6H5z"],
  grid: ["Grid", "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18"],
  track: ["Track", "M2 9h20v6H2zM8.5 9v6M15.5 9v6"],
  slot: ["Slot", "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M12 9v6M9 12h6"],
  use: ["Template", "m12 3 9 9-9 9-9-9zM12 9l3 3-3 3-3-3z"],
};
const WHOLE = ["Template", "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z"];

export const kindName = (kind) => (KINDS[kind] ?? (kind === "template" ? WHOLE : [kind]))[0];

export const KindGlyph = ({ kind }) => html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${(KINDS[kind] ?? WHOLE)[1]} /></svg>`;

// Such as "Title", for a layer with that name, or else "Cost text" or "Rectangle".
function nameParts({ kind, label, inherited, values }) {
  if (label && (inherited || values.name)) return [label[0].toUpperCase() + label.slice(1)];
  const name = kindName(kind);
  return label && label.toLowerCase() !== name.toLowerCase() ? [label, kind === "qr" ? name : name.toLowerCase()] : [name];
}

export const nameOf = (layer) => nameParts(layer).join(" ");

export function LayerName({ layer }) {
  const [first, second] = nameParts(layer);
  return html`<${KindGlyph} kind=${layer.kind} /><span class="title" dir="auto">${first} <span class="faint">${second}</span></span>`;
}
