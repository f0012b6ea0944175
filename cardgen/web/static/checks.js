// The checks with their verdicts, the deck's make-up, and its mistakes.

import { $, counted, element, setText } from "./dom.js";

const texts = (deck, severity) => deck.problems.filter((problem) => problem.severity === severity).map(({ text }) => text);
const quoted = (text) => element("pre", "", text);

function verdict({ rule, holds, found, severity }) {
  const word = holds ? "Holds" : severity === "error" ? "Fails" : "Warns";
  return element("li", "", element("b", holds ? "holds" : severity, word), element("span", "", rule), element("small", "", found));
}

function chart({ title, bars }) {
  const longest = Math.max(...bars.map(([, count]) => count));
  const rows = bars.flatMap(([label, count]) => {
    const length = element("dd", "length");
    length.style.width = `${(100 * count) / longest}%`;
    return [element("dt", "", label), length, element("dd", "", String(count))];
  });
  return [element("h2", "", `Cards by ${title.toLowerCase()}`), element("dl", "chart", ...rows)];
}

export function showChecks(deck) {
  const warnings = texts(deck, "warning");
  $("#verdicts").replaceChildren(...deck.checks.map(verdict));
  $("#no-checks").hidden = deck.checks.length > 0;
  $("#warnings").replaceChildren(...(warnings.length ? warnings.map(quoted) : ["None."]));
  $("#makeup").replaceChildren(...deck.makeup.flatMap(chart));
  return `${deck.checks.filter(({ holds }) => holds).length} of ${counted(deck.checks.length, "check")} hold`;
}

export function showMistakes(deck, others) {
  const errors = [...others, ...texts(deck, "error")];
  const panel = $("#mistakes");
  const behind = deck.stale && deck.cards.length ? " Behind this are the last good cards." : "";
  setText(panel.firstChild, `${counted(errors.length, "mistake")} to mend.${behind}`);
  if (panel.lastChild.textContent !== errors.join("")) panel.lastChild.replaceChildren(...errors.map(quoted));
  panel.togglePopover(errors.length > 0);
  $("#failing").hidden = !deck.problems.length;
  setText($("#failing"), String(deck.problems.length));
  return errors.length;
}
