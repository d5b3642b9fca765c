// The catalog: every word that a prompt may use.

import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { fold, upperFirst } from "../../core/format.js";
import { searchBox } from "../../parts/controls.js";
import { badge, table } from "../../parts/layout.js";
import { empty, region } from "../../parts/states.js";
import { text as queries } from "../../wording/queries.js";

const text = queries.vocabulary;

export function vocabularyView() {
  const list = h("div.stack");
  const search = searchBox(text.search, draw);
  const content = h("div.stack", h("div.toolbar", search), list);
  let sources = [];

  function draw() {
    const word = fold(search.value.trim());
    const found = sources.map((source) => narrowed(source, word)).filter(Boolean);
    fill(
      list,
      found.length ? found.map((source) => sourceView(source, Boolean(word))) : empty(text.none),
    );
  }

  function show(latest) {
    sources = latest;
    if (sources.length) draw();
    else fill(content, empty(...queries.noCatalog));
  }

  return region(() => api.all("/catalog/sources"), show, content).element;
}

const wordsOf = (value) =>
  value && typeof value === "object" ? Object.values(value).flatMap(wordsOf) : [String(value)];

/** The parts of a table that mention `word`, or null if none does. */
function narrowed(source, word) {
  const mentions = (part) => fold(wordsOf(part).join(" ")).includes(word);
  if (mentions([source.name, source.table_name, source.terms])) return source;
  const [columns, conditions] = [
    source.columns.filter(mentions),
    source.conditions.filter(mentions),
  ];
  return columns.length || conditions.length ? { ...source, columns, conditions } : null;
}

function sourceView(source, open) {
  const condition = ({ terms, meaning, learned }) =>
    h(
      "div",
      h("dt", terms.join(", ")),
      h("dd", meaning, " ", learned && badge(text.learned, "good")),
    );
  return h(
    "details.card.catalog",
    { open },
    h(
      "summary",
      h("h2", upperFirst(source.name)),
      h("code", source.table_name),
      h("span.hint", source.description),
    ),
    h(
      "div.stack",
      h("p.hint", text.calledAs(source.terms)),
      source.columns.length > 0 &&
        h("div.stacks", table(source.table_name, text.columns, source.columns.map(columnRow))),
      source.conditions.length > 0 && [
        h("h3.overline", text.conditions),
        h("dl.pairs", source.conditions.map(condition)),
      ],
    ),
  );
}

function columnRow({ name, type, description, terms, sensitive, values }) {
  const valueView = ({ value, meaning, terms }) =>
    h("li", h("code", String(value) || "''"), " ", [...new Set([meaning, ...terms])].join(", "));
  return [
    [h("code", name), " ", sensitive && badge(text.sensitive, "warn"), h("p.hint", description)],
    terms.join(", "),
    values.length ? h("ul", values.map(valueView)) : h("code.muted", type),
  ];
}
