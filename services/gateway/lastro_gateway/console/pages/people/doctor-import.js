// The list of doctors, from a spreadsheet.

import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { openDialog } from "../../parts/dialog.js";
import { table, totals } from "../../parts/layout.js";
import { explain, loading, problem } from "../../parts/states.js";
import { text as people } from "../../wording/people.js";
import { dropzone, snapshot } from "../knowledge/upload.js";

const text = people.spreadsheet;

export function importDoctors(onChange) {
  const status = h("div.stack", { role: "status" });

  async function send(file) {
    fill(status, loading());
    try {
      fill(status, reportView(await api.post("/doctors/import", await snapshot(file))));
      onChange();
    } catch (error) {
      fill(status, problem(explain(error)));
    }
  }

  const zone = { label: text.choose, hint: text.hint, accept: ".csv,.tsv,.txt,.xlsx,.xls,.ods" };
  openDialog({ title: text.action, subtitle: text.subtitle }, () =>
    h("div.stack", dropzone(zone, send), status),
  );
}

function reportView(report) {
  const rows = report.problems.map(({ line, message }) => [String(line), message]);
  return [
    totals(text.totals, report),
    rows.length > 0 && h("div.report", table(text.problems, text.columns, rows)),
    report.refused > rows.length && h("p.hint", text.more(report.refused - rows.length)),
  ];
}
