import { h } from "../../core/dom.js";
import { heading, tabs } from "../../parts/layout.js";
import { text } from "../../wording/people.js";
import { doctorsView } from "./doctors.js";
import { inboxView } from "./inbox.js";

const VIEWS = { conversas: inboxView, cadastro: doctorsView };

export default function peoplePage(visit) {
  const { current, element } = tabs("medicos", visit.params, text.tabs);
  return h("div.page.people", heading(text.title, text.intro), element, VIEWS[current](visit));
}
