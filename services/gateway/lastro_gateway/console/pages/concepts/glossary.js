// Every definition, in alphabetical order.

import { href, noteAddress } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { button, options, searchBox, select } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { heading } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text } from "../../wording/concepts.js";
import { editSense } from "./editors.js";
import { senseMeta } from "./senses.js";

const PAGE_SIZE = 24;

export function glossaryView({ params, signal }) {
  const pager = cursorPager(() => view.refresh());
  const search = searchBox(text.search, find, params.get("q"));
  const source = select("source", [["", text.anySource]], {
    "aria-label": text.source,
    onchange: pager.rewind,
  });
  const credits = h("ul.hint.stack.tight");

  function find(q) {
    noteAddress("conceitos", { q });
    pager.rewind();
  }

  async function listSources() {
    const sources = await api.all("/lexicon/sources");
    if (source.length === 1)
      source.append(...options(sources.map(({ name, title }) => [name, title])));
    fill(
      credits,
      sources.map(({ title, credit }) => h("li", h("strong", title), ": ", credit)),
    );
  }

  async function read() {
    const query = {
      q: search.value.trim(),
      source: source.value,
      limit: PAGE_SIZE,
      cursor: pager.cursor(),
    };
    const [page] = await Promise.all([
      api.get("/concepts", query),
      source.length === 1 && listSources(),
    ]);
    return page;
  }

  const view = drawnRegion(read, ({ items, next }) => [
    items.length ? h("ul.glossary", items.map(entry)) : empty(...text.none),
    pager.controls(next),
  ]);
  onEvents(["concept"], () => view.refresh(), signal);
  const show = ({ term, id }) => location.assign(href("conceitos", { termo: term, sentido: id }));
  const add = button([icon("plus"), text.sense.add], () => editSense({ term: search.value }, show));
  return [
    heading(text.title, text.intro, add),
    h("div.toolbar", search, source),
    view.element,
    h("details.numbers", h("summary", text.credits), credits),
  ];
}

const entry = (sense) =>
  h(
    "li",
    h(
      "a.card",
      { href: href("conceitos", { termo: sense.term, sentido: sense.id }), "data-key": sense.id },
      h("h2", sense.term),
      h("p.excerpt", sense.definition),
      senseMeta(sense),
    ),
  );
