// Who is using the console, and what this browser remembers for them.

import { text } from "../wording/common.js";

const PREFIX = "lastro.";

export const remembered = {
  get: (name) => sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name),
  set(name, value, storage = localStorage) {
    this.forget(name);
    if (value) storage.setItem(PREFIX + name, value);
  },
  forget(name) {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(PREFIX + name);
  },
};

export const session = {
  caller: null,
  /** Set by the shell once the console has started. */
  askForKey: null,

  get key() {
    return remembered.get("key");
  },
  /** The name that signs answers and edits. */
  get author() {
    return remembered.get("author") ?? (this.key ? this.caller.client : text.defaultAuthor);
  },
  /** Resolves when it is worth trying again. `key` may have been replaced already. */
  async replaceKey(key) {
    if (key === this.key) await this.askForKey();
  },
  may(scope) {
    return this.caller.scopes.includes(scope) || this.caller.scopes.includes("admin");
  },
};

export function applyTheme() {
  document.documentElement.dataset.theme = remembered.get("theme") ?? "auto";
}
