// Every conversation, beside the one that is open. A phone shows one or the other.

import { href, noteAddress } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { ago } from "../../core/format.js";
import { checkbox, searchBox } from "../../parts/controls.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as people } from "../../wording/people.js";
import { conversationView } from "./conversation.js";
import { marksOf, nameOf } from "./entries.js";

const text = people.inbox;
const PAGE_SIZE = 30;

export function inboxView({ params, signal }) {
  const shown = Object.fromEntries(params);
  const pager = cursorPager(() => list.refresh());
  const pane = h("section.card.conversation", empty(...text.pick));
  let lifetime;

  async function read() {
    const query = { q: shown.q, waiting: shown.espera, limit: PAGE_SIZE, cursor: pager.cursor() };
    return { ...(await api.get("/inbox", query)), shown };
  }

  function draw({ items, next }) {
    const isFiltered = shown.q || shown.espera;
    return [
      items.length > 0
        ? h("ul.entries", { "aria-label": text.list }, items.map(row))
        : empty(...(isFiltered ? text.noMatch : text.none)),
      pager.controls(next),
    ];
  }

  function row(entry) {
    const link = {
      href: href("medicos", { ...shown, conversa: entry.id }),
      "aria-current": entry.id === shown.conversa && "true",
      "data-key": entry.id,
      onclick: (event) => pick(event, entry.id),
    };
    return h(
      "li",
      h(
        "a",
        link,
        h("div.spread", h("strong", nameOf(entry)), h("span.hint", ago(entry.active_at))),
        h("p.hint", entry.last_message),
        h("div.chips", marksOf(entry)),
      ),
    );
  }

  /** Without drawing the page again, so that the list stays where it was. */
  function pick(event, id) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", event.currentTarget.href);
    open(id);
    list.refresh();
  }

  function open(id) {
    lifetime?.abort();
    lifetime = new AbortController();
    shown.conversa = id;
    const back = href("medicos", { ...shown, conversa: null });
    fill(pane, conversationView(id, back, AbortSignal.any([signal, lifetime.signal])));
    pane.classList.add("open");
  }

  function filter(change) {
    noteAddress("medicos", Object.assign(shown, change));
    pager.rewind();
  }

  const search = searchBox(text.search, (q) => filter({ q }), shown.q);
  const waiting = checkbox("waiting", text.onlyWaiting, Boolean(shown.espera));
  waiting.addEventListener("change", ({ target }) => filter({ espera: target.checked ? 1 : "" }));
  const list = drawnRegion(read, draw);
  onEvents(["inbox"], () => list.refresh(), signal);
  if (shown.conversa) open(shown.conversa);
  return h(
    "div.inbox",
    h("section.card.inbox-list", h("div.stack.tight", search, waiting), list.element),
    pane,
  );
}
