// A block of cells as spreadsheets copy it: tabs between cells, and quotes round any that hold a tab or a line break.

export function toText(rows) {
  const quoted = (text) => (/[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
}

export function fromText(text) {
  const rows = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(/(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/g)) {
    // A spreadsheet quotes only what needs it, so other quotes are part of the text.
    rows.at(-1).push(quoted === undefined ? bare : /[\t\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}
