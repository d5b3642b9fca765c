// All that is known about one hospital.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { isAttribute, labelOf, loadAttributes } from "../../core/attributes.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { upperFirst } from "../../core/format.js";
import { button } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { card, heading } from "../../parts/layout.js";
import { drawnRegion } from "../../parts/states.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { editHospital } from "./hospital-editor.js";
import { mark, provenance } from "./marks.js";
import { withFacts } from "./matrix.js";

const text = knowledge.hospital;

export function hospitalView(id, signal) {
  const read = () =>
    Promise.all([api.get(path`/hospitals/${id}`).then(withFacts), loadAttributes()]);
  const refresh = () => view.refresh();

  function draw([hospital, attributes]) {
    const factAbout = (name) => hospital.facts.find((fact) => fact.attribute === name);
    const others = hospital.facts.map((fact) => fact.attribute).filter((it) => !isAttribute(it));
    const list = (names) =>
      h(
        "ul.rows",
        names.map((name) => row(hospital, name, factAbout(name), refresh)),
      );
    return [
      heading(
        hospital.name,
        hospital.aliases.length > 0 && text.knownAs(hospital.aliases),
        button(text.edit, () => editHospital(hospital, refresh), { key: "hospital" }),
      ),
      card(text.attributes, list(attributes.map(({ name }) => name))),
      others.length > 0 && card(text.others, list(others)),
    ];
  }

  const view = drawnRegion(read, draw);
  onEvents(["fact", "facts"], refresh, signal);
  return [h("a.back", { href: href("conhecimento") }, text.back), view.element];
}

function row(hospital, attribute, fact, onChange) {
  const title = fact ? upperFirst(fact.label) : labelOf(attribute);
  const verb = fact ? common.edit : text.fill;
  const options = { kind: "quiet", key: attribute, name: `${verb}: ${title}` };
  return h(
    "li",
    mark(fact),
    h(
      "div",
      h("h3", { class: !fact && "muted" }, title),
      fact?.question && h("p.hint", `“${fact.question}”`),
      fact && [h("p.said", fact.value), provenance(fact)],
    ),
    h(
      "div",
      button(verb, () => editFact(hospital, attribute, onChange), options),
    ),
  );
}
