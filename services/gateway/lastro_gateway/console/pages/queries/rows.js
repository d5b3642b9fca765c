// The rows of a query.

import { api, path } from "../../core/api.js";
import { download, fill, h } from "../../core/dom.js";
import { actions, button, select } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { meta, table } from "../../parts/layout.js";
import { empty, region } from "../../parts/states.js";
import { text as queries } from "../../wording/queries.js";

const text = queries.rows;

export function rowsView(queryId) {
  const address = path`/query/${queryId}/execute`;
  const choices = Object.entries(text.limits).sort(([a], [b]) => a - b);
  const limit = select("limit", choices, {
    "aria-label": text.limit,
    onchange: () => view.refresh(),
  });
  const body = () => ({ limit: Number(limit.value) || null });
  const [summary, grid] = [h("div", { role: "status" }), h("div.grid")];

  async function saveCsv() {
    const file = await api.file("POST", address, { query: { format: "csv" }, body: body() });
    // Without the mark, Excel reads UTF-8 as Windows-1252.
    download(new Blob(["\ufeff", file], { type: file.type }), text.file(queryId));
  }

  function show({ columns, rows, row_count, is_partial, masked_columns, notice }) {
    fill(
      summary,
      meta(
        h("strong", text.count(row_count)),
        is_partial && text.partial,
        masked_columns.length > 0 && text.masked(masked_columns),
        row_count > 0 && notice,
      ),
    );
    const cells = rows.map((row) => columns.map((column) => cell(row[column])));
    fill(
      grid,
      row_count ? table(text.label, columns, cells) : h("div.card", empty(text.none, notice)),
    );
  }

  const controls = actions(limit, button([icon("download"), text.csv], saveCsv));
  const content = h("section.stack.tight", h("div.toolbar.apart", summary, controls), grid);
  const view = region(() => api.post(address, body()), show, content);
  return view;
}

/** As the database has them: these values get pasted into tests. */
function cell(value) {
  if (value === null) return h("td.null", "NULL");
  return typeof value === "string" ? value : JSON.stringify(value);
}
