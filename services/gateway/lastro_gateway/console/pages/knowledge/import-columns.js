// What each column of a sheet is taken for, and the choice of something else.

import { h } from "../../core/dom.js";
import { ascending, upperFirst } from "../../core/format.js";
import { button, options } from "../../parts/controls.js";
import { table } from "../../parts/layout.js";
import { text } from "../../wording/spreadsheet.js";

export function columnsView(columns, topics, choose) {
  const labels = topics
    .map(({ name, label }) => [name, upperFirst(label)])
    .sort(([, one], [, other]) => one.localeCompare(other, "pt-BR"));
  const unchosen = columns.filter((column) => !column.recognised).length;
  const hasSheets = new Set(columns.map((column) => column.sheet)).size > 1;
  // Those that need a choice come first, and stay there once it is made.
  const rank = ({ recognised, chosen }) => Number(recognised && !chosen);
  const rows = columns.toSorted(ascending(rank));
  const row = (column) => [
    [h("strong", column.title), hasSheets && h("p.hint", column.sheet)],
    h("span.muted", column.samples.join(" · ")),
    text.fixedRoles[column.choice] ?? chooser(column, labels, choose),
  ];
  return (
    columns.length > 0 && [
      h("h3.overline", text.columns.title),
      h("p.hint", unchosen > 0 && text.columns.unchosen(unchosen), text.columns.remembered),
      h("div.mapping.stacks", table(text.columns.title, text.columns.heads, rows.map(row))),
    ]
  );
}

function chooser({ title, choice, label, suggestion }, labels, choose) {
  const known = new Map([...Object.entries(text.roles), ...labels]);
  const control = h(
    "select",
    {
      "aria-label": text.columns.what(title),
      "data-key": `column-${title}`,
      onchange: ({ target }) => choose(title, target.value),
    },
    options(Object.entries(text.roles)),
    !known.has(choice) && options([[choice, label]]),
    h("optgroup", { label: text.columns.topics }, options(labels)),
  );
  control.value = choice;
  const accept = () => choose(title, suggestion);
  const name = text.columns.include(title);
  return h(
    "div.actions",
    control,
    suggestion &&
      button(text.columns.suggested(known.get(suggestion)), accept, {
        kind: "quiet",
        key: `column-${title}`,
        name,
      }),
  );
}
