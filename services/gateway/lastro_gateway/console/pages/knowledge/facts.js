// Facts across hospitals, searched and filtered.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { loadAttributes, topicChoices } from "../../core/attributes.js";
import { fill, h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { hasWords, upperFirst } from "../../core/format.js";
import { button, options, searchBox, select } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { table } from "../../parts/layout.js";
import { cursorPager, pageOf } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { mark, provenance } from "./marks.js";
import { FACT_ORDERS, wordsOf } from "./searching.js";

const text = knowledge.facts;
const PAGE_SIZE = 25;
const SCAN_SIZE = 500;
const STATES = [
  ["", text.anyState],
  ["yes", knowledge.states.yes],
  ["no", knowledge.states.no],
  ["stale", knowledge.states.stale],
  ["wide", text.agencyWide],
];
const STATE_FILTERS = {
  yes: { available: true },
  no: { available: false },
  wide: { agency_wide: true },
};

export function factsView({ signal }) {
  const pager = cursorPager(() => view.refresh());
  const filter = (name, label, choices) =>
    select(name, choices, { "aria-label": label, onchange: pager.rewind });
  const search = searchBox(text.search, pager.rewind);
  const attribute = filter("attribute", text.attribute, [["", text.anyAttribute]]);
  const state = filter("state", text.state, STATES);
  const order = filter("order", knowledge.order, [
    ["", text.unsorted],
    ...Object.entries(text.orders),
  ]);
  let listed;

  function listTopics(choices) {
    if (listed === JSON.stringify(choices)) return;
    listed = JSON.stringify(choices);
    const chosen = attribute.value;
    fill(attribute, options([["", text.anyAttribute], ...choices]));
    if (choices.some(([name]) => name === chosen)) attribute.value = chosen;
  }

  async function read() {
    await loadAttributes();
    listTopics(topicChoices());
    const wanted = { words: search.value, attribute: attribute.value, state: state.value };
    const isFiltered = Object.values(wanted).some(Boolean);
    return { ...(await find(wanted, FACT_ORDERS[order.value], pager.cursor())), isFiltered };
  }

  const draw = ({ items, next, isFiltered }) => [
    items.length
      ? h(
          "div.stacks",
          table(
            text.label,
            text.columns,
            items.map((fact) => row(fact, view.refresh)),
          ),
        )
      : empty(...(isFiltered ? text.noMatch : text.none)),
    pager.controls(next),
  ];

  const view = drawnRegion(read, draw);
  onEvents(["fact", "facts", "hospital", "attribute"], () => view.refresh(), signal);
  return h("div.stack", h("div.toolbar", search, attribute, state, order), view.element);
}

/** The API filters by attribute and by yes or no. Words, age and order are seen to here. */
async function find({ words, attribute, state }, order, from) {
  const onlyStale = state === "stale";
  const query = { attribute, ...STATE_FILTERS[state] };
  const fits = (fact) =>
    (fact.stale || !onlyStale) && hasWords(words, `${fact.hospital_name} ${wordsOf(fact)}`);
  if (order) {
    const all = await api.all("/facts", query);
    return pageOf(all.filter(fits).sort(order), from, PAGE_SIZE);
  }
  const limit = words || onlyStale ? SCAN_SIZE : PAGE_SIZE;
  const found = { items: [], next: from };
  do {
    const page = await api.get("/facts", { ...query, limit, cursor: found.next });
    found.items.push(...page.items.filter(fits));
    found.next = page.next;
  } while (found.next && found.items.length < PAGE_SIZE);
  return found;
}

function row(fact, onChange) {
  const hospital = { id: fact.hospital_id, name: fact.hospital_name };
  const key = hospital.id + fact.attribute;
  return [
    h(
      "a.plain",
      { href: href("conhecimento", { hospital: hospital.id }), "data-key": `of-${key}` },
      hospital.name,
    ),
    button(upperFirst(fact.label), () => editFact(hospital, fact.attribute, onChange), {
      kind: "link",
      key,
    }),
    h("div.marked", mark(fact), fact.value),
    provenance(fact),
  ];
}
