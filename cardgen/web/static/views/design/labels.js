// @ts-check
// What a designer calls each key and each choice, and the section of the inspector in which it stands.

import { capitalised } from "../../lib/words.js";

/** @type {Record<string, string>} */
const LABELS = {
  rect: "Fill",
  ellipse: "Fill",
  line: "Colour",
  color: "Colour",
  polygon: "Corners",
  inner: "Star's inner radius",
  rays: "Wedges",
  track: "Cells",
  grid: "Columns and rows",
  use: "Template",
  qr: "Address or text",
  path: "Drawing (SVG path)",
  view: "Drawing area",
  x: "From the left",
  y: "From the top",
  right: "From the right",
  bottom: "From the bottom",
  width: "Width as typed",
  height: "Height as typed",
  rotate: "Rotation as typed",
  box: "Left, top, width, height",
  inset: "Margins",
  at: "Centre",
  move: "Moved by",
  resize: "Resized by",
  grow: "Share of spare room",
  min_height: "Least height",
  max_height: "Greatest height",
  flip: "Mirror",
  blend: "Blend mode",
  fade: "Fade out",
  low_ink: "With low ink",
  stamp: "Is a version stamp",
  for: "Repeat for each",
  with: "Named values",
  stroke: "Border colour",
  stroke_width: "Border width",
  dash: "Dash and gap",
  radius: "Rounding",
  focus: "Focal point",
  grey: "Greyscale",
  clip: "Crop to",
  tile: "Tile size",
  stagger: "Stagger the rows",
  collapse: "No room when blank",
  slice: "Corner slices",
  border: "Frame width",
  padding: "Room inside",
  min_size: "Smallest size",
  uppercase: "Capitals",
  small_caps: "Small capitals",
  strike: "Strike through",
  align: "Align",
  valign: "Align vertically",
  line_height: "Line spacing",
  paragraph_gap: "Paragraph spacing",
  tracking: "Letter spacing",
  max_lines: "Most lines",
  balance: "Even out lines",
  highlight: "Highlight band",
  highlight_color: "Highlighted letters",
  icon_color: "Colour of icons",
  outline: "Letters' outline",
  outline_width: "Outline width",
  keywords: "Mark keywords",
  pips: "Print costs as pips",
  column_lines: "Lines between columns",
  bleed: "Bleed in the picture",
  around: "Flow round",
  within: "Keep within",
  wrap_gap: "Gap when flowing",
  arc: "Curve",
  along: "Follow a path",
  gap: "Spacing",
  justify: "Spread",
  items: "Line up",
  cells: "Cell shape",
  numbers: "Number from",
  link: "Line between cells",
  safe: "Safe margin",
  extends: "Based on",
  dpi: "Pixels per inch",
};

/**
 * @param {string} name
 * @param {string} kind of the layer
 */
export function labelOf(name, kind) {
  if (name === CARD_COLOUR) return "Card colour";
  if (name.includes(".")) return name.slice(name.indexOf(".") + 1);
  if (name === "size" && kind !== "text") return "Width and height";
  return LABELS[name] ?? capitalised(name.replaceAll("_", " ").replace("color", "colour"));
}

/** @type {Record<string, Record<string, string>>} */
const CHOICES = {
  align: { start: "Start of line", justify: "Justified" },
  flip: { x: "Left to right", y: "Top to bottom" },
  fit: { cover: "Fill the box", contain: "Show it whole", auto: "Whichever suits" },
  arc: { top: "Arch", bottom: "Bowl" },
  justify: { between: "To both ends", around: "Evenly" },
  low_ink: { auto: "As usual", keep: "Keep its ink", hide: "Leave it out" },
  cells: { rect: "Rectangle", hex: "Hexagon", "flat-hex": "Flat hexagon" },
  clip: { false: "Nothing", true: "Its box", "{polygon: 6}": "Hexagon" },
};

/**
 * @param {string} name of the key
 * @param {string} option
 */
export function choiceLabel(name, option) {
  const words = option.replaceAll("-", " ").replace("center", "centre").replace("color", "colour");
  return CHOICES[name]?.[option] ?? capitalised(words);
}

const words = (/** @type {string} */ text) => text.split(" ");

// The keys that show at once, in this order.
export const COMMON = words("font size color align valign bold italic fill fit zoom tile inner cells gap");
export const PANEL = words("background stroke stroke_width radius");
export const EFFECTS = words("opacity shadow glow blend fade flip clip");
export const PLACE = words(
  "x y right bottom width height size at box inset move resize rotate grow min_height max_height",
);
export const TECHNICAL = words("path view along style for with stamp low_ink slot use");

// The value from which a look works out all its shades.
export const CARD_COLOUR = "vars.chosen_hue";
