// Buttons, fields and forms. A failure is shown beside its control, and nothing typed is lost.

import { h, uniqueId } from "../core/dom.js";
import { alphabetically } from "../core/format.js";
import { explain, problem } from "./states.js";

/** The control is never `disabled` while it works, since that would drop the focus. */
async function attempt(control, place, work) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  place.querySelector(":scope > .problem")?.remove();
  try {
    await work();
  } catch (error) {
    place.append(problem(explain(error)));
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * @param {unknown} label
 * @param {() => unknown} action
 * @param {{ kind?: string, key?: string, name?: string }} options Class, `data-key`, `aria-label`.
 */
export function button(label, action, { kind, key, name } = {}) {
  const onclick = () => attempt(element, element.parentElement, action);
  const attributes = { type: "button", class: kind, "data-key": key, "aria-label": name, onclick };
  const element = h("button", attributes, label);
  return element;
}

export const submit = (label) => h("button.primary", { type: "submit" }, label);
export const actions = (...controls) => h("div.actions", controls);

/** `save` gets the named fields, trimmed, and a key that is the same when it is a retry. */
export function form(selector, save, ...children) {
  let last = {};
  async function send() {
    const entries = [...new FormData(element)];
    const values = Object.fromEntries(entries.map(([name, value]) => [name, `${value}`.trim()]));
    const sent = JSON.stringify(values);
    if (last.sent !== sent) last = { sent, idempotencyKey: uniqueId() };
    await save(values, { idempotencyKey: last.idempotencyKey });
    last = {};
  }
  const element = h(selector, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(element, element, send);
  });
  return element;
}

export function field(label, control, hint) {
  control.id = uniqueId();
  const help = hint && h("p.hint", { id: `${control.id}-hint` }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div.field", h("label", { for: control.id }, label), control, help);
}

export const input = (name, attributes) =>
  h("input", { name, maxlength: 200, autocomplete: "off", ...attributes });

export const textarea = (name, attributes) =>
  h("textarea", { name, rows: 2, maxlength: 2000, ...attributes });

/** A message box: Enter sends, and Shift+Enter starts a new line. */
export function messageBox(name, attributes) {
  function onkeydown(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  }
  return textarea(name, {
    rows: 1,
    required: true,
    enterkeyhint: "send",
    onkeydown,
    ...attributes,
  });
}

/** `choices` are [value, label] pairs. */
export const options = (choices) => choices.map(([value, label]) => h("option", { value }, label));
export const select = (name, choices, attributes) =>
  h("select", { name, ...attributes }, options(choices));

/** Things with an id and a name, as choices in alphabetical order. */
export const byName = (items) =>
  items.toSorted(alphabetically(({ name }) => name)).map(({ id, name }) => [id, name]);

export const checkbox = (name, label, checked) =>
  h("label.check", h("input", { type: "checkbox", name, checked }), label);

export const lines = (value) =>
  value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function searchBox(label, onSearch, value) {
  let timer;
  function oninput({ target }) {
    clearTimeout(timer);
    timer = setTimeout(() => target.isConnected && onSearch(target.value.trim()), 200);
  }
  return input("q", { type: "search", "aria-label": label, placeholder: label, value, oninput });
}

export const chips = (labels, onPick) =>
  h(
    "div.chips",
    labels.map((label) => button(label, () => onPick(label), { kind: "chip", key: label })),
  );
