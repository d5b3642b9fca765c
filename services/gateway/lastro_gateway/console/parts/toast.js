import { fill, h } from "../core/dom.js";

const SHOWN_MS = 6_000;
let timer;

export const toasts = h("div.toasts", { role: "status" });

export function toast(message) {
  clearTimeout(timer);
  fill(toasts, h("p.toast", message));
  timer = setTimeout(() => fill(toasts), SHOWN_MS);
}
