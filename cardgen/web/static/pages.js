// The sheets and the rule sheet as they will print, and the PDFs of them.

import { $, counted, element, reconcile, setText } from "./dom.js";
import { newFace, showFace, watched } from "./faces.js";

let sheetsFor = "";
let sheetCount = "";

function query(settings) {
  return new URLSearchParams(["paper", "layout", "low-ink"].filter((key) => settings[key]).map((key) => [key, settings[key]]));
}

function showPages(section, pages, lowInk) {
  const make = () => watched(element("li", "", newFace(), element("p")));
  reconcile(section.querySelector("ul"), pages, (_, index) => index, make, (item, page, index) => {
    showFace(item.firstChild, page, { label: `Page ${index + 1}`, pixels: 900, lowInk });
    setText(item.lastChild, `Page ${index + 1}`);
  });
  section.querySelector(".empty").hidden = pages.length > 0;
  return counted(pages.length, "page");
}

export const showRules = (deck, settings) => showPages($("#rules"), deck.rules, settings["low-ink"]);

export function showSheets(deck, settings, again) {
  const wanted = `sheets?${query(settings)}&version=${deck.session}-${deck.version}`;
  if (wanted !== sheetsFor) {
    sheetsFor = wanted;
    fetch(wanted).then(async (response) => {
      const answer = response.ok ? await response.json() : await response.text();
      if (wanted !== sheetsFor) return;
      sheetCount = showPages($("#sheets"), response.ok ? answer : [], false);
      if (!response.ok) setText($("#sheets .empty"), answer);
      again();
    }, () => (sheetsFor = ""));
  }
  return sheetCount;
}

// Returns what went wrong, or nothing.
export async function download(role, settings) {
  const response = await fetch(`pdf/${role}?${query(settings)}`);
  if (!response.ok) return response.text();
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  const link = Object.assign(element("a"), { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
