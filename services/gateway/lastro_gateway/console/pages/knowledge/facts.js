// Facts across hospitals, searched and filtered.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { labelOf, loadAttributes } from "../../core/attributes.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { fold, upperFirst } from "../../core/format.js";
import { button, options, searchBox, select } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { table } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { mark, provenance } from "./marks.js";

const text = knowledge.facts;
const PAGE_SIZE = 25;
const SCAN_SIZE = 500;
const STATES = [
  ["", text.anyState],
  ["true", knowledge.states.yes],
  ["false", knowledge.states.no],
  ["stale", knowledge.states.stale],
];

export function factsView({ signal }) {
  const pager = cursorPager(() => view.refresh());
  const filter = (name, label, choices) =>
    select(name, choices, { "aria-label": label, onchange: pager.rewind });
  const search = searchBox(text.search, pager.rewind);
  const attribute = filter("attribute", text.attribute, [["", text.anyAttribute]]);
  const state = filter("state", text.state, STATES);

  async function read() {
    const attributes = await loadAttributes();
    if (attribute.length === 1)
      attribute.append(...options(attributes.map(({ name }) => [name, labelOf(name)])));
    const wanted = { words: search.value, attribute: attribute.value, state: state.value };
    const isFiltered = Object.values(wanted).some(Boolean);
    return { ...(await find(wanted, pager.cursor())), isFiltered };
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
  onEvents(["fact", "facts"], () => view.refresh(), signal);
  return h("div.stack", h("div.toolbar", search, attribute, state), view.element);
}

/** The API filters by attribute and by yes or no. Words and age are sifted here, page by page. */
async function find({ words, attribute, state }, from) {
  const wanted = fold(words).split(/\s+/).filter(Boolean);
  const onlyStale = state === "stale";
  const limit = wanted.length || onlyStale ? SCAN_SIZE : PAGE_SIZE;
  const query = { attribute, available: onlyStale ? null : state, limit };
  const fits = (fact) => {
    const said = fold(`${fact.hospital_name} ${fact.label} ${fact.question ?? ""} ${fact.value}`);
    return (fact.stale || !onlyStale) && wanted.every((word) => said.includes(word));
  };
  const found = { items: [], next: from };
  do {
    const page = await api.get("/facts", { ...query, cursor: found.next });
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
