// What was understood, in words and as SQL.

import { fill, h } from "../../core/dom.js";
import { actions, button } from "../../parts/controls.js";
import { card } from "../../parts/layout.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/queries.js";

// Quoted text comes first, so that a keyword inside it is left alone.
const TOKENS = /("[^"]*"|'[^']*'|\$\d+|\b[A-Z]{2,}\b)/;
const CLAUSES = /("[^"]*"|'[^']*')| (?=(?:FROM|WHERE|GROUP BY|ORDER BY|LIMIT) )/g;

/** Shows the SQL with its values apart, until `showSql` has that of the rows on screen. */
export function understanding({ summary, query }, steps, link) {
  const bound = query.parameters.map((value, n) => `\n-- $${n + 1} = ${JSON.stringify(value)}`);
  const code = h("pre.sql", { tabindex: 0 }, highlighted(query.sql), h("span.muted", bound));
  let sql = query.sql + bound.join("");

  function showSql(ofTheRows) {
    sql = ofTheRows;
    fill(code, highlighted(sql));
  }

  const copier = (label, content) => button(label, () => copy(content()), { kind: "link" });
  const element = h(
    "div.understanding.split",
    card(
      text.understood,
      h("p.said", summary),
      steps.length > 0 &&
        h(
          "details",
          h("summary", text.steps),
          h(
            "ol.reading",
            steps.map((step) => h("li", step)),
          ),
        ),
      h("p.hint", text.refineHint),
    ),
    h(
      "section.card.stack.tight",
      h(
        "div.spread",
        h("h2", text.sql),
        actions(
          copier(text.copySql, () => sql),
          copier(text.copyLink, () => link),
        ),
      ),
      code,
    ),
  );
  return { element, showSql };
}

function highlighted(sql) {
  const pieces = sql.replace(CLAUSES, (_, quoted) => quoted ?? "\n").split(TOKENS);
  return pieces.map((piece, index) => {
    const isPlain = index % 2 === 0 || /^["']/.test(piece);
    return isPlain ? piece : h(piece.startsWith("$") ? "var" : "b", piece);
  });
}

async function copy(content) {
  try {
    await navigator.clipboard.writeText(content);
    toast(common.copied);
  } catch {
    // Refused by the person, or absent on plain HTTP.
    toast(text.copyFailed);
  }
}
