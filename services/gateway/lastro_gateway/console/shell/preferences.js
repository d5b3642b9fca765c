import { h } from "../core/dom.js";
import { applyTheme, session } from "../core/session.js";
import { remembered, signOutOfEveryTab } from "../core/storage.js";
import { actions, button, field, form, input, select, submit } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { icon } from "../parts/icons.js";
import { text as common } from "../wording/common.js";
import { text as shell } from "../wording/shell.js";

const text = shell.preferences;

export function preferencesButton(signal) {
  const name = h("span", session.author);
  const rename = () => (name.textContent = session.author);
  session.changes.addEventListener("change", rename, { signal });
  const label = [icon("person"), name, h("small", text.title)];
  return button(label, openPreferences, { kind: "quiet person" });
}

function openPreferences() {
  const theme = document.documentElement.dataset.theme;
  openDialog({ title: text.title }, (close) =>
    form(
      "form.stack",
      (values) => {
        session.author = values.author;
        remembered.set("theme", values.theme);
        applyTheme();
        close();
      },
      field(text.author, input("author", { value: session.author }), text.authorHint),
      field(text.theme, select("theme", Object.entries(text.themes), { value: theme })),
      session.key && h("p.hint", text.access(session.caller.client, session.caller.scopes)),
      actions(submit(common.save), session.key && button(text.signOut, signOutOfEveryTab)),
    ),
  );
}
