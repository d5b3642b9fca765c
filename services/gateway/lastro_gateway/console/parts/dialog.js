import { focusKey, h, uniqueId } from "../core/dom.js";
import { text } from "../wording/common.js";
import { actions, button } from "./controls.js";
import { icon } from "./icons.js";

/** A modal dialog. `draw` gets the function that closes it. */
export function openDialog({ title, subtitle, dismissible = true }, draw) {
  const id = uniqueId();
  const opener = document.activeElement;
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { "aria-labelledby": id, closedby: !dismissible && "none" },
    h("header", h("h2", { id }, title), subtitle && h("p.muted", subtitle)),
    draw(close),
    dismissible && button(icon("cross"), close, { kind: "quiet dismiss", name: text.close }),
  );
  if (!dismissible) dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => {
    dialog.remove();
    // A live update may have drawn the opener again meanwhile.
    if (!opener.isConnected && opener.dataset.key) focusKey(opener.dataset.key);
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Ask before something that is hard to take back. */
export function confirmFirst({ title, consequence, verb }, action) {
  openDialog({ title, subtitle: consequence }, (close) =>
    actions(
      button(text.back, close),
      button(verb, () => action().then(close), { kind: "danger" }),
    ),
  );
}
