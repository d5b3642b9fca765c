import { h } from "../../core/dom.js";
import { conceptView } from "./concept.js";
import { glossaryView } from "./glossary.js";

export default function conceptsPage(visit) {
  return h("div.page", visit.params.get("termo") ? conceptView(visit) : glossaryView(visit));
}
