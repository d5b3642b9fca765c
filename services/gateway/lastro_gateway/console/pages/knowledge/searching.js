// How facts are searched and sorted.

import { alphabetically, ascending, descending } from "../../core/format.js";

const saidAt = (fact) => new Date(fact.updated_at);

export const FACT_ORDERS = {
  label: alphabetically((fact) => fact.label),
  newest: descending(saidAt),
  oldest: ascending(saidAt),
};

export const wordsOf = (fact) => [fact.label, fact.question, fact.value, fact.author].join(" ");
