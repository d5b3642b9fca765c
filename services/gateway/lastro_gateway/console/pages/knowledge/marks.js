// The state of a fact, shown by shape as well as by colour.

import { h } from "../../core/dom.js";
import { ago } from "../../core/format.js";
import { icon } from "../../parts/icons.js";
import { meta } from "../../parts/layout.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/knowledge.js";

const ICONS = { yes: "check", no: "cross", info: "info", stale: "clock" };

function stateOf(fact) {
  if (fact.stale) return "stale";
  return { true: "yes", false: "no", null: "info" }[fact.available];
}

const symbol = (state) => h("span.mark", { class: state }, icon(ICONS[state]));

export const mark = (fact) => [
  symbol(stateOf(fact)),
  h("span.unseen", `${text.states[stateOf(fact)]}: `),
];

export const provenance = (fact) =>
  meta(
    common.cited(fact) ?? fact.author ?? common.origins[fact.source],
    ago(fact.updated_at),
    fact.agency_wide && common.agencyWide,
    fact.stale && text.states.stale,
  );
