// The list of layers, in the template's order: later ones are painted over earlier ones.

import { Glyph, GlyphButton } from "../../controls/glyph.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { update } from "../../lib/store.js";
import { MODIFIER } from "../../lib/words.js";
import { duplicate, remove, reorder, reorderBy, run, sharedCommand } from "./commands.js";
import { LayerName } from "./kinds.js";
import { ancestorsOf, childrenOf, design, indexOf, isWithin, parentId, select, selected, siblingsOf } from "./session.js";

const opened = new Map(); // what the user has opened or closed, by id

function isOpen(layer) {
  if (!layer.id || isWithin(parentId(selected().id), layer.id)) return true;
  return opened.get(layer.id) ?? (layer.kind !== "use" && layer.boxes.length > 0);
}

function setOpen(layer, open) {
  opened.set(layer.id, open);
  if (!open && isWithin(selected().id, layer.id)) select(layer.id);
  update();
}

function listCommand({ key, altKey }, rows) {
  const layer = selected();
  const step = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[key];
  const [first] = childrenOf(layer.id);
  if (altKey) return layer.id && Math.abs(step) === 1 && (() => reorderBy(step));
  if (step) return () => select(rows[Math.max(0, Math.min(rows.indexOf(layer) + step, rows.length - 1))].id);
  if (key === "ArrowRight") return first && (() => (isOpen(layer) ? select(first.id) : setOpen(layer, true)));
  if (key === "ArrowLeft") return () => (first && layer.id && isOpen(layer) ? setOpen(layer, false) : select(parentId(layer.id)));
  return key === "Enter" && (() => document.querySelector("#canvas").focus());
}

// Dragging a row gives the sibling whose place it would take.
function useRowDrag() {
  const held = useRef(null);
  const [target, setTarget] = useState(null);
  const rowAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("[data-layer]")?.dataset.layer;
  const stop = () => ((held.current = null), setTarget(null));
  const listeners = {
    onPointerDown(event) {
      const id = rowAt(event);
      if (event.button || id === undefined || event.target.closest(".fold")) return;
      document.activeElement.blur(); // which saves what is typed for the layer that was selected
      event.currentTarget.setPointerCapture(event.pointerId);
      select(id);
      held.current = id ? { id } : null;
    },
    onPointerMove(event) {
      const id = held.current && rowAt(event);
      if (!id) return;
      held.current.over = siblingsOf(held.current).find((each) => each.id !== held.current.id && isWithin(id, each.id));
      setTarget(held.current.over);
    },
    onPointerUp() {
      const over = held.current?.over;
      stop();
      if (over) reorder(() => over);
    },
    onPointerCancel: stop,
  };
  return { listeners, target };
}

function Row({ layer, drop }) {
  const depth = ancestorsOf(layer.id).length;
  const folds = layer.id && childrenOf(layer.id).length > 0;
  const unseen = layer.id && !layer.boxes.length;
  const marks = ["if", "for"].filter((key) => layer.values[key]);
  return html`
    <li id="layer-${layer.id}" role="treeitem" data-layer=${layer.id} data-drop=${drop} style=${{ "--depth": Math.max(depth - 1, 0) }} class=${classes("", { unseen })}
      aria-level=${depth + 1} aria-selected=${layer === selected()} aria-expanded=${folds ? isOpen(layer) : null} title=${unseen ? "This card doesn't show it" : null}>
      ${layer.id && html`<span class="fold" onClick=${() => folds && setOpen(layer, !isOpen(layer))}>${folds && html`<${Glyph} name=${isOpen(layer) ? "down" : "right"} />`}</span>`}
      <${LayerName} layer=${layer} />
      ${layer.problems.length > 0 && html`<b class=${layer.problems[0].severity} aria-label="has a problem">!</b>`}
      ${marks.map((key) => html`<code title=${layer.values[key].text}>${key}</code>`)}
    </li>`;
}

export function Layers() {
  const layer = selected();
  const rows = design.tree.layers.filter((each) => ancestorsOf(each.id).every(isOpen));
  const { listeners, target } = useRowDrag();
  const list = useRef();
  useLayoutEffect(() => list.current.querySelector("[aria-selected=true]").scrollIntoView({ block: "nearest" }), [layer.id]);
  const drop = target && (indexOf(target.id) > indexOf(layer.id) ? "after" : "before");
  const marked = drop === "after" ? rows.findLast((each) => isWithin(each.id, target.id)) : target;
  const index = layer.id ? indexOf(layer.id) : 0;
  return html`
    <div class="layers">
      <div class="row">
        <h2 title="Later layers are painted over earlier ones">Layers</h2>
        <${GlyphButton} name="up" data-repeats label="Move earlier" keys="Alt+↑" disabled=${!index} onClick=${() => reorderBy(-1)} />
        <${GlyphButton} name="down" data-repeats label="Move later" keys="Alt+↓" disabled=${!layer.id || index === siblingsOf(layer).length - 1} onClick=${() => reorderBy(1)} />
        <${GlyphButton} name="copy" label="Duplicate the layer" keys="${MODIFIER}D" disabled=${!layer.id} onClick=${duplicate} />
        <${GlyphButton} name="delete" label="Delete the layer" keys="Delete" disabled=${!layer.id} onClick=${remove} />
      </div>
      <ul class="scrolls" ref=${list} role="tree" aria-label="Layers" tabindex="0" aria-activedescendant="layer-${layer.id}" ...${listeners}
        onKeyDown=${(event) => run(listCommand(event, rows) || sharedCommand(event), event)}>
        ${rows.map((each) => html`<${Row} key=${each.id} layer=${each} drop=${each === marked ? drop : null} />`)}
      </ul>
    </div>`;
}
