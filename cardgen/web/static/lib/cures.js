// The flags that cure a doubt or a problem, in the words of a button.

import { capitalised } from "./words.js";

const CURES = {
  "--sheet": (name) => (name === "all" ? "read every sheet" : `read the sheet ${name}`),
  "--header": (rows) => (rows === "none" ? "read it with no header" : rows.includes(",") ? `take rows ${rows.replaceAll(",", " and ")} as headers` : `take row ${rows} as the header`),
  "--comments": (mark) => `leave out rows that start with ${mark}`,
  "--drop": (column) => `leave out ${column}`,
  "--skip": (kind) => `leave out the ${kind}`,
  "--column": (pair) => pair.replace(/(.*?)=(.*)/, (_, role, header) => (header === "none" ? `take no column as the ${role}` : `take ${header} as the ${role}`)),
  "--encoding": (name) => `read it as ${name}`,
  "--markup": (kind) => `read it as ${kind === "html" ? "HTML" : kind}`,
  "--quotes": () => "keep the quotes",
  "--template": (name) => (name === "picture" ? "print them as they are" : `use the template ${name}`),
  "--art-bleed": (length) => `cut off a bleed of ${length}`,
};

export function cureInWords(flags) {
  const parts = flags.flatMap((flag, at) => (at % 2 ? [] : [CURES[flag]?.(flags[at + 1]) ?? `use ${flag.slice(2).replace("-", " ")} ${flags[at + 1]}`]));
  return capitalised(parts.join(" and "));
}
