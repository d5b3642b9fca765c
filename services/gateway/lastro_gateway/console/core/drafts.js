// What was typed and not yet sent. It outlives a change of page, a reload and a change of key.

import { remembered } from "./storage.js";

// The latest box of each name: a send may fail after its page has been drawn again.
const boxes = new Map();

export function draftOf(box, name) {
  const entry = `draft.${name}`;
  const keep = (value) => remembered.set(entry, value, [sessionStorage]);
  const get = () => remembered.get(entry) ?? "";
  boxes.set(name, new WeakRef(box));
  box.value = get();
  box.addEventListener("input", () => keep(box.value));
  return {
    get,
    set(value) {
      keep(value);
      (boxes.get(name).deref() ?? box).value = value;
    },
  };
}
