// Moving through a grid of buttons, which is one stop for Tab.

export const isTyping = ({ target }) =>
  target.matches("textarea, [role=textbox], select, input:not([type=checkbox], [type=radio], [type=range], [type=color]), [role=grid] *");

export function focusItem(list, index) {
  const button = list?.children[Math.max(0, Math.min(index, list.children.length - 1))]?.querySelector("button");
  if (!button) return;
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  button.tabIndex = 0;
  button.focus();
}

// For the keydown of a list that CSS lays out as a grid.
export function moveInGrid(event) {
  const list = event.currentTarget;
  const columns = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -Infinity, End: Infinity };
  if (!(event.key in moves) || event.altKey) return;
  event.preventDefault();
  focusItem(list, [...list.children].indexOf(event.target.closest("li")) + moves[event.key]);
}

export function keepTabStop(list) {
  if (list && !list.querySelector("[tabindex='0']")) list.querySelector("button")?.setAttribute("tabindex", 0);
}
