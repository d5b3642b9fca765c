// For each hospital, what is answered elsewhere and would still go to a gestor there.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { upperFirst } from "../../core/format.js";
import { fillGaps } from "../../parts/answer-editor.js";
import { button } from "../../parts/controls.js";
import { badge, card } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion } from "../../parts/states.js";
import { text as dashboard } from "../../wording/dashboard.js";

const text = dashboard.coverage;
const PAGE_SIZE = 8;
const EXAMPLES = 3;

export function coverageView(signal) {
  const refresh = () => view.refresh();
  const pager = cursorPager(refresh);
  const read = () => api.get("/gaps", { limit: PAGE_SIZE, cursor: pager.cursor() });

  function draw({ items, next }) {
    const rows = items.map((gaps) => row(gaps, refresh));
    const content = [h("p.hint", text.hint), h("ul.rows", rows), pager.controls(next)];
    return (rows.length > 0 || Boolean(pager.cursor())) && card(text.title, content);
  }

  const view = drawnRegion(read, draw);
  onEvents(["fact", "facts", "hospital"], refresh, signal);
  return view.element;
}

function row({ hospital, missing }, onSaved) {
  const link = { href: href("conhecimento", { hospital: hospital.id }) };
  const examples = missing.slice(0, EXAMPLES).map(({ question }) => upperFirst(question));
  const fillIn = button(text.fill(missing.length), () => fillGaps(hospital, missing, onSaved), {
    kind: "unbroken",
    key: hospital.id,
    name: `${text.fill(missing.length)}: ${hospital.name}`,
  });
  return h(
    "li",
    h("div", h("a.plain", link, hospital.name), h("p.hint", examples.join(" · "))),
    missing.length ? fillIn : badge(text.complete),
  );
}
