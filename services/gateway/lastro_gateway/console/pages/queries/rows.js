// The rows of a query, a page at a time.

import { api, path } from "../../core/api.js";
import { download, fill, h } from "../../core/dom.js";
import { ascending } from "../../core/format.js";
import { clientState } from "../../core/session.js";
import { actions, button, select } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { meta, table } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { empty, region } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text as queries } from "../../wording/queries.js";

const text = queries.rows;

/** `onSql` gets the SQL of each page that is shown. */
export function rowsView(queryId, onSql) {
  const address = path`/query/${queryId}/execute`;
  const choices = Object.entries(text.limits).sort(ascending(([rows]) => Number(rows)));
  const limit = select("limit", choices, {
    "aria-label": text.limit,
    value: clientState.get("row-limit") ?? "",
    onchange() {
      clientState.set("row-limit", limit.value);
      pager.rewind();
    },
  });
  const pager = cursorPager(() => view.refresh());
  const [summary, grid, pages] = [h("div", { role: "status" }), h("div.grid"), h("div")];
  let isPaged = true;

  /** Pages need a fixed order. A table too large to sort in time still shows its first rows. */
  async function read() {
    const offset = isPaged ? (pager.cursor() ?? 0) : null;
    try {
      const result = await api.post(address, { limit: Number(limit.value) || null, offset });
      return { ...result, offset };
    } catch (error) {
      if (error.code !== "QUERY_TIMEOUT" || offset !== 0) throw error;
      isPaged = false;
      return read();
    }
  }

  async function saveCsv() {
    const body = { offset: isPaged ? 0 : null };
    const response = await api.send("POST", address, { query: { format: "csv" }, body });
    const file = await response.blob();
    // Without the mark, Excel reads UTF-8 as Windows-1252.
    download(new Blob(["\ufeff", file], { type: file.type }), text.file(queryId));
    const count = Number(response.headers.get("X-Row-Count"));
    toast(response.headers.get("X-Is-Partial") === "true" ? text.cut(count) : text.saved(count));
  }

  function show({ columns, rows, row_count, is_partial, masked_columns, notice, sql, offset }) {
    const isOfSeveral = row_count > 0 && offset !== null && (offset > 0 || is_partial);
    fill(
      summary,
      meta(
        h("strong", isOfSeveral ? text.range(offset + 1, offset + row_count) : text.count(row_count)),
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
    fill(pages, pager.controls(isOfSeveral && is_partial && offset + row_count));
    onSql(sql);
  }

  const controls = actions(limit, button([icon("download"), text.csv], saveCsv));
  const toolbar = h("div.toolbar.apart", summary, controls);
  const content = h("section.stack.tight", toolbar, grid, pages, h("p.hint", text.csvHint));
  const view = region(read, show, content);
  return view;
}

/** As the database has them: these values get pasted into tests. */
function cell(value) {
  if (value === null) return h("td.null", "NULL");
  return typeof value === "string" ? value : JSON.stringify(value);
}
