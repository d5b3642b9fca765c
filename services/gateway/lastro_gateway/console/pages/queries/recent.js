// The latest queries. For this tab only, since a prompt may hold a customer's number.

import { clientState } from "../../core/session.js";

const KEPT = 6;

/** Each is { id, label }. A follow-up's label has the prompts that it went on from. */
export const recentQueries = () => clientState.get("recent") ?? [];

export function rememberQuery({ query: { id }, prompt, refines }) {
  const recent = recentQueries();
  const labelOf = (wanted) => recent.find((each) => each.id === wanted)?.label;
  const label = labelOf(id) ?? (refines ? `${labelOf(refines) ?? "…"} → ${prompt}` : prompt);
  const others = recent.filter((each) => each.label !== label);
  clientState.set("recent", [{ id, label }, ...others].slice(0, KEPT));
}
