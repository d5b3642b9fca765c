import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { loadAttributes } from "../../core/attributes.js";
import { fill, h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { select } from "../../parts/controls.js";
import { heading, tabs } from "../../parts/layout.js";
import { cursorPager, liveList } from "../../parts/lists.js";
import { proposalsNotice } from "../../parts/proposals-notice.js";
import { requestCard } from "../../parts/request-card.js";
import { reviewCard } from "../../parts/review.js";
import { drawnRegion, empty, region } from "../../parts/states.js";
import { text } from "../../wording/queue.js";

const CLOSED = { respondidas: "answered", canceladas: "cancelled" };
const CLOSED_PAGE_SIZE = 20;

export default function queuePage({ params, signal }) {
  if (params.has("pergunta")) return singleRequest(params.get("pergunta"), signal);
  const { current, links, element } = tabs("pendencias", params, text.tabs);
  const counts = { abertas: h("span.count"), revisoes: h("span.count") };
  for (const [tab, count] of Object.entries(counts)) links[tab].append(count);

  /** Both queues are read on every tab, since both tabs show a count. */
  async function readQueues() {
    const reads = [
      api.all("/help-requests", { status: "open" }),
      api.all("/reviews", { proposed: false }),
    ];
    const [abertas, revisoes] = await Promise.all([...reads, loadAttributes()]);
    fill(counts.abertas, abertas.length || null);
    fill(counts.revisoes, revisoes.length || null);
    return { abertas, revisoes };
  }

  const view = { abertas: openRequests, revisoes: reviews }[current] ?? closedRequests;
  const { content, refresh } = view(readQueues, CLOSED[current]);
  onEvents(["help", "answer", "review", "hospital"], () => refresh(), signal);
  return h("div.page.narrow", heading(text.title, text.intro), element, content);
}

function singleRequest(id, signal) {
  const list = liveList(requestCard, empty(...text.missing));
  const read = () => Promise.all([api.find(path`/help-requests/${id}`), loadAttributes()]);
  const view = region(read, ([request]) => list.show(request ? [request] : []), list.element);
  onEvents(["help", "answer", "review"], () => view.refresh(), signal);
  const back = h("a.back", { href: href("pendencias") }, text.back);
  return h("div.page.narrow", back, heading(text.single), view.element);
}

function openRequests(readQueues) {
  const choice = (label, choices) =>
    select(label, Object.entries(choices), { "aria-label": label, onchange: rearrange });
  const [order, kind] = [choice(text.order, text.orders), choice(text.kind, text.kinds)];
  const whenEmpty = h("div");
  const list = liveList(requestCard, whenEmpty, (request) => request.urgent);
  let requests = [];

  function chosen() {
    const wanted = requests.filter((request) => !kind.value || request.kind === kind.value);
    const byDemand = (a, b) => b.urgent - a.urgent || b.demand - a.demand;
    return order.value === "demand" ? wanted.toSorted(byDemand) : wanted;
  }
  function show(latest) {
    requests = latest;
    fill(whenEmpty, empty(...(requests.length ? text.empty.ofThisKind : text.empty.open)));
    list.show(chosen());
  }
  function rearrange() {
    list.rearrange(chosen());
  }

  const content = h("div.stack", h("div.toolbar", order, kind), list.element);
  const view = region(readQueues, ({ abertas }) => show(abertas), content);
  return { content: view.element, refresh: view.refresh };
}

function reviews(readQueues) {
  const list = liveList(reviewCard, empty(...text.empty.reviews));
  const view = region(readQueues, ({ revisoes }) => list.show(revisoes), list.element);
  const proposed = drawnRegion(
    async () => (await api.all("/documents")).reduce((sum, { pending }) => sum + pending, 0),
    proposalsNotice,
  );
  const refresh = () => Promise.all([proposed.refresh(), view.refresh()]);
  return { content: [proposed.element, view.element], refresh };
}

function closedRequests(readQueues, status) {
  const list = liveList(requestCard, empty(...text.empty[status]));
  const pager = cursorPager(() => view.refresh());
  const controls = h("div");
  let shownCursor;
  async function read() {
    const query = { status, newest_first: true, limit: CLOSED_PAGE_SIZE, cursor: pager.cursor() };
    const [page] = await Promise.all([api.get("/help-requests", query), readQueues()]);
    return page;
  }
  function show(page) {
    // A card that is in use outlives its item, but not its page.
    if (shownCursor !== pager.cursor()) list.clear();
    shownCursor = pager.cursor();
    list.show(page.items);
    fill(controls, pager.controls(page.next));
  }
  const view = region(read, show, h("div.stack", list.element, controls));
  return { content: view.element, refresh: view.refresh };
}
