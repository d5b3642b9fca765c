import { ApiError, api } from "../core/api.js";
import { remembered, session } from "../core/session.js";
import { actions, checkbox, field, form, input, submit } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { text as shell } from "../wording/shell.js";

const text = shell.key;
const FITS_A_HEADER = /^[!-~]+$/;
let asking;

/** Resolves with the caller once a key is accepted. Everyone who asks shares one prompt. */
export function askForKey() {
  asking ??= new Promise(prompt).finally(() => (asking = null));
  return asking;
}

const identity = ({ client, scopes }) => JSON.stringify([client, scopes.toSorted()]);

function prompt(resolve) {
  const subtitle = session.key ? text.refused : text.intro;
  openDialog({ title: text.title, subtitle, dismissible: false }, (close) =>
    form(
      "form.stack",
      async ({ key, remember }) => {
        if (!FITS_A_HEADER.test(key)) throw new ApiError(0, { message: text.malformed });
        const caller = await api.get("/me", {}, { key });
        remembered.set("key", key, remember ? localStorage : sessionStorage);
        // Another client has other pages and other conversations.
        if (session.caller && identity(session.caller) !== identity(caller))
          return location.reload();
        close();
        resolve(caller);
      },
      field(text.label, input("key", { type: "password", required: true }), text.hint),
      checkbox("remember", text.remember),
      actions(submit(text.enter)),
    ),
  );
}
