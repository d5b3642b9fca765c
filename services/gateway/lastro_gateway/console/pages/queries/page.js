import { h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { heading, tabs } from "../../parts/layout.js";
import { text } from "../../wording/queries.js";
import { learnedTermsView } from "./learned-terms.js";
import { vocabularyView } from "./vocabulary.js";
import { workbench } from "./workbench.js";

const VIEWS = {
  consultar: { scope: "query", draw: workbench },
  vocabulario: { scope: "query", draw: vocabularyView },
  termos: { scope: "gestor", draw: learnedTermsView },
};

export default function queriesPage(visit) {
  const allowed = Object.entries(text.tabs).filter(([name]) => session.may(VIEWS[name].scope));
  const { current, element } = tabs("consultas", visit.params, Object.fromEntries(allowed));
  return h("div.page", heading(text.title, text.intro), element, VIEWS[current].draw(visit));
}
