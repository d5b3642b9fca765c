// What was understood, in words and as SQL.

import { h } from "../../core/dom.js";
import { actions, button } from "../../parts/controls.js";
import { card } from "../../parts/layout.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/queries.js";

// Quoted text comes first, so that a keyword inside it is left alone.
const TOKENS = /("[^"]*"|'[^']*'|\$\d+|\b[A-Z]{2,}\b)/;
const CLAUSES = / (?=(?:FROM|WHERE|ORDER BY|LIMIT) )/g;

export function understanding({ summary, query }, steps) {
  const bound = query.parameters.map((value, index) => `-- $${index + 1} = ${literal(value)}`);

  const copier = (label, content) => button(label, () => copy(content()), { kind: "link" });
  return h(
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
          copier(text.copySql, () => standalone(query)),
          copier(text.copyLink, () => location.href),
        ),
      ),
      h(
        "pre.sql",
        { tabindex: 0 },
        highlighted(query.sql),
        bound.map((line) => h("span.muted", `\n${line}`)),
      ),
    ),
  );
}

function literal(value) {
  if (Array.isArray(value)) return `ARRAY[${value.map(literal).join(", ")}]`;
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);
}

/** With its values in place, so that it runs in any SQL client. */
const standalone = ({ sql, parameters }) =>
  sql
    .split(TOKENS)
    .map((piece) => (/^\$\d+$/.test(piece) ? literal(parameters[piece.slice(1) - 1]) : piece))
    .join("");

function highlighted(sql) {
  const pieces = (sql.includes("\n") ? sql : sql.replace(CLAUSES, "\n")).split(TOKENS);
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
