// The hospitals, with how much is known of each.

import { href, noteAddress } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { ago, alphabetically, ascending, descending } from "../../core/format.js";
import { button, searchBox, select } from "../../parts/controls.js";
import { firstSteps } from "../../parts/first-steps.js";
import { icon } from "../../parts/icons.js";
import { badge, table } from "../../parts/layout.js";
import { cursorPager, pageOf } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { editHospital, showHospital } from "./hospital-editor.js";

const text = knowledge.hospitals;
const ORDERS = {
  name: alphabetically(({ hospital }) => hospital.name),
  fewest: ascending(({ facts }) => facts),
  reviews: descending(({ reviews }) => reviews),
  newest: descending(({ updated_at }) => new Date(updated_at)),
};

export function hospitalsView({ params, signal }) {
  const pager = cursorPager(() => view.refresh());
  const search = searchBox(text.search, choose, params.get("q"));
  const order = select("order", Object.entries(text.orders), {
    "aria-label": knowledge.order,
    value: Object.keys(ORDERS).find((name) => name === params.get("ordem")),
    onchange: choose,
  });

  function choose() {
    noteAddress("conhecimento", { q: search.value, ordem: order.value });
    pager.rewind();
  }

  async function read() {
    const q = search.value.trim();
    const all = (await api.all("/coverage", { q })).sort(ORDERS[order.value]);
    return { q, isNew: !q && all.every(({ facts }) => !facts), ...pageOf(all, pager.cursor()) };
  }

  const draw = ({ q, isNew, items, next }) => [
    isNew && firstSteps(),
    items.length
      ? h("div.stacks", table(text.label, text.columns, items.map(row)))
      : q && empty(...text.noMatch),
    pager.controls(next),
  ];

  const view = drawnRegion(read, draw);
  onEvents(["hospital", "fact", "facts", "review"], () => view.refresh(), signal);
  const add = button([icon("plus"), knowledge.hospital.add], () =>
    editHospital(null, showHospital),
  );
  return h("div.stack", h("div.toolbar.listing", search, order, add), view.element);
}

function row({ hospital, facts, reviews, updated_at }) {
  const link = { href: href("conhecimento", { hospital: hospital.id }), "data-key": hospital.id };
  return [
    h(
      "th",
      { scope: "row" },
      h("a", link, hospital.name),
      h("p.hint", hospital.aliases.join(", ")),
    ),
    text.facts(facts),
    reviews > 0 && badge(text.reviews(reviews), "warn"),
    updated_at && h("span.muted", ago(updated_at)),
  ];
}
