// What backs a reply.

import { href } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { ago, credit, upperFirst } from "../../core/format.js";
import { session } from "../../core/session.js";
import { icon } from "../../parts/icons.js";
import { meta } from "../../parts/layout.js";
import { text as chat } from "../../wording/chat.js";
import { text as common } from "../../wording/common.js";
import { text as concepts } from "../../wording/concepts.js";

const text = chat.sources;
const SHOWN_AT_ONCE = 2;

const link = (scope, label, ...address) =>
  session.may(scope) ? h("a", { href: href(...address) }, label) : label;

const DETAILS = {
  fact: (fact) => [
    fact.label &&
      link("gestor", upperFirst(fact.label), "conhecimento", { hospital: fact.hospital_id }),
    fact.question && `“${fact.question}”`,
    common.cited(fact) ?? fact.author ?? common.origins[fact.source],
    ago(fact.updated_at),
    fact.agency_wide && common.agencyWide,
    fact.version > 1 && text.version(fact.version),
    fact.stale && text.stale,
  ],
  gestor: (answer) => [answer.author],
  definition: ({ id, term, origin }) => [
    link("gestor", term, "conceitos", { termo: term, sentido: id }),
    credit(origin),
    origin.author,
  ],
  relation: ({ subject, type, object, origin }) => [
    `${subject} ${concepts.types[type][0]} ${object}`,
    credit(origin),
  ],
  catalog: ({ table_name, query_id }) => [
    table_name,
    query_id && link("query", text.openQuery, "consultas", { consulta: query_id }),
  ],
};

function sourceView(source) {
  const details = DETAILS[source.kind]?.(source) ?? [];
  return h(
    "li",
    icon("source"),
    meta(h("strong", text.kinds[source.kind] ?? source.kind), ...details),
  );
}

export function sourcesView(sources) {
  const list = h("ul", { "aria-label": text.count(sources.length) }, sources.map(sourceView));
  if (sources.length <= SHOWN_AT_ONCE) return h("div.sources", list);
  return h("details.sources", h("summary", text.count(sources.length)), list);
}
