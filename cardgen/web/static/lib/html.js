// The one import for writing components. A deck's words only ever become text nodes.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { Component, render } from "../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "../vendor/hooks.js";

export const html = htm.bind(h);

// classes("tab", { chosen: true }) gives "tab chosen".
export function classes(always, sometimes) {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ").trim();
}
