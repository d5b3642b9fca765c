// Hospitals by attributes, a page of hospitals at a time.

import { href, noteAddress } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { isAttribute, labelOf, loadAttributes } from "../../core/attributes.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { fold, upperFirst } from "../../core/format.js";
import { moveByArrows } from "../../parts/arrows.js";
import { button, searchBox } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { icon } from "../../parts/icons.js";
import { meta, table } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { editHospital } from "./hospital-editor.js";
import { legend, mark, stateOf } from "./marks.js";

const text = knowledge.matrix;
const PAGE_SIZE = 15;

export function matrixView({ params, signal }) {
  let q = params.get("q") ?? "";
  const pager = cursorPager(() => view.refresh());

  async function read() {
    const query = { q, limit: PAGE_SIZE, cursor: pager.cursor() };
    const [page, attributes] = await Promise.all([api.get("/hospitals", query), loadAttributes()]);
    const hospitals = await Promise.all(page.items.map(withFacts));
    return { q: query.q, hospitals, attributes, next: page.next };
  }

  function draw({ q, hospitals, attributes, next }) {
    if (!hospitals.length) return q ? empty(...text.noMatch) : empty(...text.none, importLink());
    const columns = [text.hospital, ...attributes.map(({ name }) => labelOf(name))];
    const rows = hospitals.map((hospital) => row(hospital, attributes, view.refresh));
    const grid = h("div.matrix", { onkeydown: moveByArrows }, table(text.label, columns, rows));
    return [legend(), grid, pager.controls(next)];
  }

  function search(words) {
    q = words;
    noteAddress("conhecimento", { q });
    pager.rewind();
  }

  const view = drawnRegion(read, draw);
  onEvents(["fact", "facts"], () => view.refresh(), signal);
  const show = ({ id }) => location.assign(href("conhecimento", { hospital: id }));
  const add = button([icon("plus"), knowledge.hospital.add], () => editHospital(null, show));
  return h(
    "div.stack",
    h("div.toolbar.apart", searchBox(text.search, search, q), add),
    view.element,
  );
}

const importLink = () => h("a", { href: href("conhecimento", { aba: "planilha" }) }, text.import);

export const withFacts = async (hospital) => ({
  ...hospital,
  facts: await api.all(path`/hospitals/${hospital.id}/facts`),
});

function row(hospital, attributes, onChange) {
  const extras = hospital.facts.filter((fact) => !isAttribute(fact.attribute)).length;
  const link = { href: href("conhecimento", { hospital: hospital.id }), "data-key": hospital.id };
  const head = h(
    "th",
    { scope: "row" },
    h("a", link, hospital.name),
    meta(
      text.coverage(hospital.facts.length - extras, attributes.length),
      extras && text.extras(extras),
    ),
  );
  return [head, ...attributes.map(({ name }) => cell(hospital, name, onChange))];
}

/** Under "Wifi", "Tem wifi, só na recepção" needs only "Só na recepção". */
function gist({ attribute, value }) {
  const label = fold(labelOf(attribute));
  for (const [opening, alone] of Object.entries(text.openings)) {
    const start = `${opening}${label}`;
    const rest = value.slice(start.length);
    if (fold(value.slice(0, start.length)) !== start) continue;
    if (!rest) return alone || value;
    if (/^[,:] /.test(rest)) return alone ? alone + rest : upperFirst(rest.slice(2));
  }
  return value;
}

function cell(hospital, attribute, onChange) {
  const fact = hospital.facts.find((fact) => fact.attribute === attribute);
  const content = [
    mark(fact),
    h("span.cell-label", labelOf(attribute), " "),
    h("span.cell-value", fact && gist(fact)),
  ];
  const control = button(content, () => editFact(hospital, attribute, onChange), {
    kind: `cell ${stateOf(fact)}`,
    key: hospital.id + attribute,
  });
  if (fact) control.title = fact.value;
  return control;
}
