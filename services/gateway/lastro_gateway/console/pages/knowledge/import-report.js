// What an import adds, changes and refuses, row by row.

import { h } from "../../core/dom.js";
import { number, upperFirst } from "../../core/format.js";
import { badge, table, totals } from "../../parts/layout.js";
import { text } from "../../wording/spreadsheet.js";

const place = ({ sheet, row }) => [
  h("span.unbroken", row ? text.row(row) : text.wholeFile),
  sheet && h("p.hint", sheet),
];
const subject = (entry) => [place(entry), entry.hospital, upperFirst(entry.label)];
const remark = (entry) => [
  place(entry),
  [
    entry.message,
    entry.suggestions?.length > 0 && h("p.hint", text.suggestions(entry.suggestions)),
  ],
];

const LISTS = {
  refusals: { total: "refused", row: remark },
  warnings: { total: "warned", row: remark },
  changes: {
    total: "changed",
    row: (entry) => [...subject(entry), h("del.muted", entry.previous), entry.value],
  },
  additions: { total: "added", row: (entry) => [...subject(entry), entry.value] },
};

export function reportView(report) {
  return [
    totals(text.totals, report),
    report.hospitals_created > 0 && [
      h("h3.overline", text.newHospitals(report.hospitals_created)),
      h(
        "div.chips.capped",
        report.new_hospitals.map((name) => badge(name)),
      ),
    ],
    report.aliases_added > 0 && h("p.muted", text.newAliases(report.aliases_added)),
    Object.keys(LISTS).map((name) => listView(name, report)),
  ];
}

function listView(name, report) {
  const [entries, total] = [report[name], report[LISTS[name].total]];
  const { title, columns } = text.lists[name];
  return (
    entries.length > 0 && [
      h("h3.overline", title),
      h("div.report.stacks", table(title, columns, entries.map(LISTS[name].row))),
      total > entries.length && h("p.hint", text.firstOnly(number(entries.length), number(total))),
    ]
  );
}
