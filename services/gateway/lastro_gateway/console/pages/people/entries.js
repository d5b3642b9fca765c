// How a conversation is named and marked, in the list and above its messages.

import { phone } from "../../core/format.js";
import { badge } from "../../parts/layout.js";
import { text as people } from "../../wording/people.js";

const text = people.inbox;

export function nameOf(entry) {
  if (entry.name === entry.id) return people.conversation.unnamed(entry.client);
  return entry.name === entry.phone ? phone(entry.phone) : entry.name;
}

export const marksOf = (entry) =>
  [
    entry.urgent && badge(text.urgent, "bad"),
    entry.waiting && badge(text.waiting, "warn"),
    entry.stranger && badge(text.stranger),
    entry.undelivered && badge(text.undelivered, "bad"),
    entry.taken_by && badge(text.takenBy(entry.taken_by), "good"),
  ].filter(Boolean);
