// Wording and comparing text.

export function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// For searching: capitals, accents and the style of quotes and dashes don't matter.
export function folded(text) {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.replace(/[‘’‚ʼ`]/g, "'").replace(/[“”„«»]/g, '"').replace(/[‐-―−]/g, "-");
}

export const wordsOf = (text) => folded(text).split(/\s+/).filter(Boolean);

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.platform) ? "⌘" : "Ctrl+";
