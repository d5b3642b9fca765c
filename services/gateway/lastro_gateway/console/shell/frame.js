// What surrounds every page: navigation, the connection's state and the person's preferences.

import { href } from "../core/address.js";
import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { onEvents } from "../core/events.js";
import { connection, isOnline } from "../core/socket.js";
import { button } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { loading } from "../parts/states.js";
import { toasts } from "../parts/toast.js";
import { text as common } from "../wording/common.js";
import { text } from "../wording/shell.js";
import { PAGES, isAllowed } from "./pages.js";
import { preferencesButton } from "./preferences.js";

const MOST_COUNTED = 99;
// What waits on a page: the lists that hold it, and the events that change them.
const COUNTED = {
  pendencias: {
    lists: { "/help-requests": { status: "open" }, "/reviews": { proposed: false } },
    events: ["help", "review", "answer"],
  },
  medicos: { lists: { "/inbox": { waiting: true } }, events: ["inbox"] },
};

export function drawFrame(root, signal) {
  const main = h("main", { tabindex: -1 }, loading());
  const links = new Map(PAGES.filter(isAllowed).map((page) => [page, linkTo(page, signal)]));
  fill(
    root,
    button(text.skip, () => main.focus(), { kind: "skip" }),
    h(
      "header.rail",
      brand(),
      h("nav.menu", { "aria-label": text.navigation }, [...links.values()]),
      preferencesButton(signal),
    ),
    connectionNotice(signal),
    main,
    toasts,
  );
  function markCurrent(current) {
    for (const [page, link] of links) link.ariaCurrent = page === current ? "page" : null;
  }
  return { main, markCurrent };
}

const brand = () =>
  h("p.brand", h("img", { src: "/console/icon.svg", alt: "" }), h("span", common.product));

const linkTo = ({ name }, signal) =>
  h(
    "a",
    { href: href(name) },
    icon(name),
    h("span", text.pages[name]),
    name in COUNTED && waitingCount(COUNTED[name], signal),
  );

function waitingCount({ lists, events }, signal) {
  const element = h("span.count");
  async function refresh() {
    const limit = MOST_COUNTED + 1;
    const reads = Object.entries(lists).map(([list, query]) => api.get(list, { ...query, limit }));
    // No count is better than a wrong one, and the page itself explains the failure.
    const pages = await Promise.all(reads).catch(() => []);
    const count = pages.flatMap((page) => page.items).length;
    const shown = count > MOST_COUNTED ? `${MOST_COUNTED}+` : count;
    fill(element, count > 0 && [shown, h("span.unseen", text.waiting)]);
  }
  onEvents(events, refresh, signal);
  refresh();
  return element;
}

function connectionNotice(signal) {
  const element = h("div.connection", { role: "status" });
  function update() {
    if (isOnline()) fill(element);
    else if (!element.firstChild) fill(element, h("p", text.offline));
  }
  connection.addEventListener("change", update, { signal });
  return element;
}
