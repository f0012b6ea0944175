// The list of layers, in the template's order: later ones are painted over earlier ones.

import { CommandButton } from "../../controls/command.js";
import { Glyph, GlyphButton } from "../../controls/glyph.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { update } from "../../lib/store.js";
import { reorder, reset, setHidden } from "./commands.js";
import { LayerName, nameOf } from "./kinds.js";
import { ancestorsOf, childrenOf, design, hasLock, indexOf, isWithin, layerById, parentId, select, selected, selectedLayers, setLocked, siblingsOf, toggleSelected } from "./session.js";

const RULES = { if: "sometimes", for: "repeats" };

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

// The keys that any tree has. All others are in the table of commands.
function treeAction({ key, altKey }, rows) {
  const layer = selected();
  const step = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[key];
  const [first] = childrenOf(layer.id);
  if (altKey) return null;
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
      if (event.button || id === undefined || event.target.closest(".fold, button")) return;
      document.activeElement.blur(); // which saves what is typed for the layer that was selected
      event.currentTarget.setPointerCapture(event.pointerId);
      const adds = event.shiftKey || event.ctrlKey || event.metaKey;
      if (adds) toggleSelected(id);
      else select(id);
      held.current = id && !adds && !layerById(id).inherited ? { id } : null;
    },
    onPointerMove(event) {
      const id = held.current && rowAt(event);
      if (!id) return;
      held.current.over = siblingsOf(held.current).find((each) => each.id !== held.current.id && !each.inherited && isWithin(id, each.id));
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

function RowButtons({ layer }) {
  const [name, locked] = [nameOf(layer), hasLock(layer)];
  const button = (glyph, label, isSet, onClick) => html`
    <${GlyphButton} name=${glyph} label="${label} ${name}" class=${classes("quiet square", { set: isSet })} tabindex="-1" onClick=${onClick} />`;
  return html`
    ${button(locked ? "locked" : "unlocked", locked ? "Unlock" : "Lock", locked, () => setLocked([layer], !locked))}
    ${layer.changed && button("undo", "Reset", true, () => reset([layer]))}
    ${button(layer.hidden ? "hidden" : "shown", layer.hidden ? "Show" : "Hide", layer.hidden, () => setHidden([layer], !layer.hidden))}`;
}

function Row({ layer, drop, isSelected }) {
  const depth = ancestorsOf(layer.id).length;
  const folds = layer.id && childrenOf(layer.id).length > 0;
  const unseen = layer.id && !layer.boxes.length;
  const rules = layer.inherited ? [] : Object.keys(RULES).filter((key) => layer.values[key]);
  return html`
    <li id="layer-${layer.id}" role="treeitem" data-layer=${layer.id} data-drop=${drop} style=${{ "--depth": Math.max(depth - 1, 0) }} class=${classes("", { unseen, changed: layer.changed })}
      aria-level=${depth + 1} aria-selected=${isSelected} aria-expanded=${folds ? isOpen(layer) : null} title=${unseen ? "This card doesn't show it" : null}>
      ${layer.id && html`<span class="fold" onClick=${() => folds && setOpen(layer, !isOpen(layer))}>${folds && html`<${Glyph} name=${isOpen(layer) ? "down" : "right"} />`}</span>`}
      <${LayerName} layer=${layer} />
      ${layer.problems.length > 0 && html`<b class=${layer.problems[0].severity} aria-label="has a problem">!</b>`}
      ${rules.map((key) => html`<small>${RULES[key]}</small>`)}
      ${layer.id && html`<${RowButtons} layer=${layer} />`}
    </li>`;
}

export function Layers() {
  const layer = selected();
  const rows = design.tree.layers.filter((each) => ancestorsOf(each.id).every(isOpen));
  const { listeners, target } = useRowDrag();
  const list = useRef();
  useLayoutEffect(() => list.current.querySelector(`[data-layer="${CSS.escape(layer.id)}"]`)?.scrollIntoView({ block: "nearest" }), [layer.id]);
  const drop = target && (indexOf(target.id) > indexOf(layer.id) ? "after" : "before");
  const marked = drop === "after" ? rows.findLast((each) => isWithin(each.id, target.id)) : target;
  const chosen = [layer, ...selectedLayers()];
  function onKeyDown(event) {
    const action = treeAction(event, rows);
    if (!action) return;
    event.preventDefault();
    action();
  }
  return html`
    <div class="layers">
      <div class="row">
        <h2 title="Later layers are painted over earlier ones">Layers</h2>
        <${CommandButton} name="layer-earlier" data-repeats />
        <${CommandButton} name="layer-later" data-repeats />
        <${CommandButton} name="duplicate-layers" />
        <${CommandButton} name="delete-layers" />
      </div>
      <ul class="scrolls" ref=${list} role="tree" aria-label="Layers" aria-multiselectable="true" tabindex="0" aria-activedescendant="layer-${layer.id}" ...${listeners}
        onKeyDown=${onKeyDown}>
        ${rows.map((each) => html`<${Row} key=${each.id} layer=${each} isSelected=${chosen.includes(each)} drop=${each === marked ? drop : null} />`)}
      </ul>
    </div>`;
}
