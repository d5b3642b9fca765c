// Who is using the console.

import { text } from "../wording/common.js";
import { remembered } from "./storage.js";

// Enough to tell keys apart, and far too little to stand for one.
const KEY_TAIL = 6;

export const session = {
  caller: null,
  key: remembered.get("key"),
  /** Set by the shell once the console has started. */
  askForKey: null,
  /** Fires "change" when the key or the name has changed. */
  changes: new EventTarget(),

  /** The same for keys that open the same pages and the same conversations. */
  get identity() {
    return JSON.stringify([this.caller.client, this.caller.scopes.toSorted()]);
  },
  /** The name that signs answers and edits. It goes with the key: the next may be anyone's. */
  get author() {
    return remembered.get(authorEntry()) ?? (this.key ? this.caller.client : text.defaultAuthor);
  },
  set author(name) {
    remembered.set(authorEntry(), name);
    this.changes.dispatchEvent(new Event("change"));
  },
  signIn(key, caller, storage) {
    remembered.set("key", key, [storage]);
    Object.assign(this, { key, caller });
    this.changes.dispatchEvent(new Event("change"));
  },
  /** Resolves when it is worth trying again. `key` may have been replaced already. */
  async replaceKey(key) {
    if (key === this.key) await this.askForKey();
  },
  may(scope) {
    return this.caller.scopes.includes(scope) || this.caller.scopes.includes("admin");
  },
};

const authorEntry = () => (session.key ? `author.${session.key.slice(-KEY_TAIL)}` : "author");

/** What this tab remembers for the client that is signed in, such as its conversation. */
export const clientState = {
  get: (name) => JSON.parse(remembered.get(`${name}@${session.caller.client}`)),
  set: (name, value) =>
    remembered.set(`${name}@${session.caller.client}`, JSON.stringify(value), [sessionStorage]),
};

export function applyTheme() {
  document.documentElement.dataset.theme = remembered.get("theme") ?? "auto";
}
