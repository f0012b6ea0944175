// Taking files from the user: dropped, or chosen in the browser's dialog.

import { useState } from "../lib/html.js";

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg,.gif,.bmp,.tif,.tiff";

export function chooseFiles(accept, multiple = false) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
    input.addEventListener("change", () => resolve([...input.files]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");

// Gives the props that make an element take dropped files.
export function useDrop(take) {
  const [over, setOver] = useState(false);
  return {
    "data-dropping": over || null,
    onDragOver: (event) => holdsFiles(event) && (event.preventDefault(), setOver(true)),
    onDragLeave: () => setOver(false),
    onDrop(event) {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setOver(false);
      take([...event.dataTransfer.files], event);
    },
  };
}

// A file that misses its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => holdsFiles(event) && event.preventDefault());
