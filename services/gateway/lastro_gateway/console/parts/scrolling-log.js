import { h } from "../core/dom.js";

const NEAR_END_PX = 80;

/** The box that a conversation scrolls in. */
export function scrollingLog(label, ...content) {
  const element = h("div.transcript", { role: "log", "aria-label": label, tabindex: 0 }, content);
  return {
    element,
    isAtEnd: () => element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END_PX,
    scrollToEnd: () => (element.scrollTop = element.scrollHeight),
  };
}
