// The stored answers closest to a question, any of which a gestor may reuse.

import { h } from "../core/dom.js";
import { ago, upperFirst } from "../core/format.js";
import { text as common } from "../wording/common.js";
import { text as queue } from "../wording/queue.js";
import { button } from "./controls.js";
import { meta } from "./layout.js";

const text = queue.candidates;

export function candidatesView({ candidates, hospital_id }, onReuse) {
  function row(fact) {
    const place = fact.hospital_id === hospital_id ? text.here : text.elsewhere(fact.hospital_name);
    const about = fact.question ? `“${fact.question}”` : upperFirst(fact.label);
    const options = { key: fact.hospital_id + fact.attribute, name: `${text.reuse}: ${about}` };
    return h(
      "li",
      h(
        "div",
        meta(h("strong", fact.agency_wide ? common.agencyWide : place), about, ago(fact.updated_at)),
        h("p.said", fact.value),
      ),
      h(
        "div",
        button(text.reuse, () => onReuse(fact), options),
      ),
    );
  }
  return candidates.length > 0 && [h("h3.overline", text.title), h("ul.rows", candidates.map(row))];
}
