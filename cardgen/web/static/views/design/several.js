// @ts-check
// The keys that several layers have, each as one key of a layer that stands for them all.

import { labelOf } from "./labels.js";

/** @typedef {import("./key-controls.js").Spec} Spec */
/** @typedef {{ layer: any, spec: Spec }} LayerKey */

/** @param {LayerKey} key */
const shownBy = ({ layer, spec: { name } }) => JSON.stringify(layer.values[name]?.data ?? layer.used[name]);

/**
 * The layer's `names` has the key to set for each layer's id. Where they differ it has no value, and `isMixed`.
 * @param {LayerKey[]} keys
 * @returns {LayerKey}
 */
function standIn(keys) {
  const [{ layer, spec }] = keys;
  const names = Object.fromEntries(keys.map((key) => [key.layer.id, key.spec.name]));
  const isMixed = new Set(keys.map(shownBy)).size > 1;
  const inherited = keys.every((key) => key.layer.inherited);
  return {
    spec,
    layer: { ...layer, names, isMixed, inherited, typeSize: undefined, ...(isMixed && { values: {}, used: {} }) },
  };
}

/**
 * Keys that have one label, such as the fills of a rectangle and of an ellipse, become one.
 * @param {LayerKey[]} keys
 */
export function merged(keys) {
  /** @type {Map<string, LayerKey[]>} */
  const alike = new Map();
  for (const key of keys) {
    const label = `${labelOf(key.spec.name, key.layer.kind)} ${key.spec.control}`;
    alike.set(label, [...(alike.get(label) ?? []), key]);
  }
  return [...alike.values()].map(standIn);
}
