// The conversations that were held on this device. Only their ids are kept here.

import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { ago } from "../../core/format.js";
import { session } from "../../core/session.js";
import { remembered } from "../../core/storage.js";
import { button } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { badge, meta } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as chat } from "../../wording/chat.js";

const text = chat.history;
const MOST_KEPT = 500;
const PAGE_SIZE = 8;

const entry = () => `conversations@${session.caller.client}`;
const stored = () => JSON.parse(remembered.get(entry())) ?? [];

/** `seen` is the last message that was shown. The latest to have moved on comes first. */
export function noteConversation(id, seen) {
  const all = stored();
  if (all.some((one) => one.id === id && one.seen >= seen)) return;
  const others = all.filter((one) => one.id !== id);
  remembered.set(entry(), JSON.stringify([{ id, seen }, ...others].slice(0, MOST_KEPT)));
}

async function summaryOf({ id, seen }) {
  const messages = await api
    .all(path`/conversations/${id}/messages`)
    .catch((error) => (error.status === 404 ? [] : Promise.reject(error)));
  const last = messages.at(-1);
  const asked = messages.findLastIndex(({ outcome }) => outcome && outcome !== "social");
  const title = messages.findLast((one, at) => one.author === "user" && at < asked) ?? messages[0];
  return last ? { id, title: title.text, last, hasNews: last.seq > seen } : [];
}

/** `onPick` gets a conversation's id, and the hospital that it was last about. */
export function pickConversation(onPick) {
  openDialog({ title: text.title, subtitle: text.subtitle }, (close) => {
    const pager = cursorPager(() => view.refresh());

    async function read() {
      const [all, start] = [stored(), pager.cursor() ?? 0];
      const end = start + PAGE_SIZE;
      const summaries = await Promise.all(all.slice(start, end).map(summaryOf));
      return { items: summaries.flat(), next: end < all.length && end };
    }

    function row({ id, title, last, hasNews }) {
      function pick() {
        close();
        onPick(id, last.state?.hospital_id);
      }
      const details = meta(ago(last.created_at), hasNews && badge(text.news, "good"));
      return h("li", h("div", button(title, pick, { kind: "link" }), details));
    }

    const view = drawnRegion(read, ({ items, next }) => [
      items.length > 0 ? h("ul.rows", items.map(row)) : empty(text.none),
      pager.controls(next),
    ]);
    return view.element;
  });
}
