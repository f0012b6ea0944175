// Taking files from the user: dropped, or chosen in the browser's dialog.

import { useState } from "../lib/html.js";

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg,.gif,.bmp,.tif,.tiff";
export const PAGES = `.pdf,${PICTURES.replace(".svg,", "")}`;
export const FONTS = ".ttf,.otf,.ttc,.otc,.woff,.woff2";

export const hasEnding = (file, accepted) => accepted.split(",").some((ending) => file.name.toLowerCase().endsWith(ending));

export function chooseFiles(accept, multiple = false) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
    input.addEventListener("change", () => resolve([...input.files]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [new File([await new Promise((resolve, reject) => entry.file(resolve, reject))], entry.fullPath.slice(1))];
  const [reader, entries] = [entry.createReader(), []];
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length; some = await next()) entries.push(...some);
  return (await Promise.all(entries.map(filesUnder))).flat();
}

// The files of a drop, named by their paths. Of a folder's files, only those with the `accepted` endings are taken.
export async function filesWithin({ dataTransfer }, accepted) {
  const entries = [...dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return [...dataTransfer.files];
  return (await Promise.all(entries.map(filesUnder))).flat().filter((file) => hasEnding(file, accepted));
}

const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");

// Gives the props that make an element take dropped files. Of two such elements, the inner one gets them.
export function useDrop(take) {
  const [over, setOver] = useState(false);
  return {
    "data-dropping": over || null,
    onDragOver(event) {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event) {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      event.stopPropagation();
      setOver(false);
      take([...event.dataTransfer.files], event);
    },
  };
}

// A file that misses its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => holdsFiles(event) && event.preventDefault());
