import { h } from "../core/dom.js";
import { applyTheme, remembered, session } from "../core/session.js";
import { actions, button, field, form, input, select, submit } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { icon } from "../parts/icons.js";
import { text as common } from "../wording/common.js";
import { text as shell } from "../wording/shell.js";

const text = shell.preferences;

export function preferencesButton() {
  const name = h("span", session.author);
  const open = () => openPreferences(() => (name.textContent = session.author));
  return button([icon("person"), name, h("small", text.title)], open, { kind: "quiet person" });
}

function openPreferences(onSaved) {
  const theme = document.documentElement.dataset.theme;
  openDialog({ title: text.title }, (close) =>
    form(
      "form.stack",
      (values) => {
        remembered.set("author", values.author);
        remembered.set("theme", values.theme);
        applyTheme();
        onSaved();
        close();
      },
      field(text.author, input("author", { value: session.author }), text.authorHint),
      field(text.theme, select("theme", Object.entries(text.themes), { value: theme })),
      session.key && h("p.hint", text.access(session.caller.client, session.caller.scopes)),
      actions(submit(common.save), session.key && button(text.signOut, signOut)),
    ),
  );
}

function signOut() {
  for (const name of ["key", "author", "conversation", "prompts"]) remembered.forget(name);
  location.reload();
}
