import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { ago } from "../../core/format.js";
import { button } from "../../parts/controls.js";
import { confirmFirst } from "../../parts/dialog.js";
import { meta, table } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as queries } from "../../wording/queries.js";

const text = queries.terms;
const PAGE_SIZE = 25;

export function learnedTermsView({ signal }) {
  const refresh = () => view.refresh();
  const pager = cursorPager(refresh);
  const forget = (term) =>
    confirmFirst(text.forgetting(term.term), () =>
      api.delete(path`/catalog/terms/${term.id}`).then(refresh),
    );
  const row = (term) => [
    [h("strong", term.term), h("p", h("code.muted", term.table_name))],
    [term.meaning, h("p.hint", `“${term.definition}”`)],
    meta(term.author, ago(term.learned_at)),
    button(text.forget, () => forget(term), {
      kind: "link unbroken",
      key: term.id,
      name: `${text.forget}: ${term.term}`,
    }),
  ];
  const view = drawnRegion(
    () => api.get("/catalog/terms", { limit: PAGE_SIZE, cursor: pager.cursor() }),
    ({ items, next }) => [
      items.length
        ? h("div.stacks", table(queries.tabs.termos, text.columns, items.map(row)))
        : empty(...text.none),
      pager.controls(next),
    ],
  );
  onEvents(["answer"], refresh, signal);
  return view.element;
}
