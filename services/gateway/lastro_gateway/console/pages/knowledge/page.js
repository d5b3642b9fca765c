import { h } from "../../core/dom.js";
import { heading, tabs } from "../../parts/layout.js";
import { text } from "../../wording/knowledge.js";
import { attributesView } from "./attributes.js";
import { documentsView } from "./documents.js";
import { factsView } from "./facts.js";
import { hospitalView } from "./hospital.js";
import { hospitalsView } from "./hospitals.js";
import { spreadsheetView } from "./spreadsheet.js";

const VIEWS = {
  hospitais: hospitalsView,
  fatos: factsView,
  atributos: attributesView,
  planilha: spreadsheetView,
  documentos: documentsView,
};

export default function knowledgePage(visit) {
  const hospital = visit.params.get("hospital");
  if (hospital) return h("div.page.narrow", hospitalView(hospital, visit.signal));
  const { current, element } = tabs("conhecimento", visit.params, text.tabs);
  return h("div.page", heading(text.title, text.intro), element, VIEWS[current](visit));
}
