// Small helpers for building the page. A deck's words only ever become text nodes.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Makes a list's children match `entries`, keeping those that are there, so that scroll and focus stay put.
export function reconcile(list, entries, keyOf, make, update) {
  const spare = new Map([...list.children].map((child) => [child.dataset.key, child]));
  const wanted = entries.map((entry, index) => {
    const key = String(keyOf(entry, index));
    const child = spare.get(key) ?? make();
    if (!spare.delete(key)) child.dataset.key = key;
    update(child, entry, index);
    return child;
  });
  for (const child of spare.values()) child.remove();
  let next = list.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else list.insertBefore(child, next);
  }
}
