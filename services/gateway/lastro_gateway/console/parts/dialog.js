import { focusKey, h, keyOf, uniqueId } from "../core/dom.js";
import { text } from "../wording/common.js";
import { actions, button, form, submit } from "./controls.js";
import { icon } from "./icons.js";

/**
 * A modal dialog.
 * @param {{ title: string, subtitle?: string, dismissible?: boolean }} heading
 * @param {(close: () => void) => Node} draw
 */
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
    // This event comes a moment late, when the focus may have been put somewhere already.
    if (document.activeElement !== document.body) return;
    // A live update may have drawn the opener again meanwhile.
    if (!opener.isConnected && keyOf(opener)) focusKey(keyOf(opener));
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A dialog that is one form, and closes once `save` has succeeded. */
export function openForm(heading, verb, save, ...fields) {
  openDialog(heading, (close) =>
    form(
      "form.stack",
      async (values, options) => {
        await save(values, options);
        close();
      },
      fields,
      actions(submit(verb)),
    ),
  );
}

export function dismissDialogs() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.hasAttribute("closedby")) dialog.close();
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
