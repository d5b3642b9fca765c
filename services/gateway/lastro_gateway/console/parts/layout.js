import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { number } from "../core/format.js";
import { icon } from "./icons.js";

export const heading = (title, intro, ...controls) =>
  h(
    "header.heading",
    h("div", h("h1", title), intro && h("p.muted", intro)),
    controls.length > 0 && h("div.actions", controls),
  );

export const card = (title, ...content) => h("section.card.stack", h("h2", title), content);

/** `tone` is good, warn, bad or nothing. */
export const badge = (label, tone) => h("span.badge", { class: tone }, label);

export const callout = (tone, symbol, ...content) =>
  h("div.callout", { class: tone }, icon(symbol), h("div", content));

/** Small facts on one line, with dots between them. */
export const meta = (...items) =>
  h(
    "p.meta",
    items.filter(Boolean).map((item) => h("span", item)),
  );

/** A row of figures: `labels` names the `counts` to show. */
export function totals(labels, counts) {
  const total = ([name, label]) => h("div", h("dt", label), h("dd", number(counts[name])));
  return h("dl.totals", Object.entries(labels).map(total));
}

/** The tab that `?aba=` names, or else the first, and the links to all of them. */
export function tabs(page, params, labels) {
  const names = Object.keys(labels);
  const current = names.find((name) => name === params.get("aba")) ?? names[0];
  const links = Object.fromEntries(
    names.map((aba) => {
      const state = { "aria-current": aba === current && "page", "data-key": `tab-${aba}` };
      return [aba, h("a", { href: href(page, { aba }), ...state }, labels[aba])];
    }),
  );
  return { current, links, element: h("nav.tabs", Object.values(links)) };
}

/** Scrolls by itself when it is too wide, by keyboard too. */
export function table(label, columns, rows) {
  const head = columns.map((column) => h("th", { scope: "col" }, column));
  const cell = (content) => (content instanceof HTMLTableCellElement ? content : h("td", content));
  const body = rows.map((row) => h("tr", row.map(cell)));
  return h(
    "div.table",
    { role: "region", "aria-label": label, tabindex: 0, "data-key": label },
    h("table", h("thead", h("tr", head)), h("tbody", body)),
  );
}
