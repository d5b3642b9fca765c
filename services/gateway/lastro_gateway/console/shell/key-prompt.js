import { ApiError, api } from "../core/api.js";
import { session } from "../core/session.js";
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

function prompt(resolve) {
  const subtitle = session.key ? text.refused : text.intro;
  openDialog({ title: text.title, subtitle, dismissible: false }, (close) =>
    form(
      "form.stack",
      async ({ key, remember }) => {
        if (!FITS_A_HEADER.test(key)) throw new ApiError(0, { message: text.malformed });
        const caller = await api.get("/me", {}, { key });
        session.signIn(key, caller, remember ? localStorage : sessionStorage);
        close();
        resolve(caller);
      },
      field(text.label, input("key", { type: "password", required: true }), text.hint),
      checkbox("remember", text.remember),
      actions(submit(text.enter)),
    ),
  );
}
