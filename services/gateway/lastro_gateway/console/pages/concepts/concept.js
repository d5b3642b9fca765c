// One term: its senses, its relations and a drawing of its neighbourhood.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { credit } from "../../core/format.js";
import { button, chips } from "../../parts/controls.js";
import { confirmFirst } from "../../parts/dialog.js";
import { icon } from "../../parts/icons.js";
import { card, heading, meta } from "../../parts/layout.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/concepts.js";
import { editRelation, editSense } from "./editors.js";
import { graphView } from "./graph.js";
import { sensesView } from "./senses.js";

const MAX_NODES = 60;

export function conceptView({ params, signal }) {
  const term = params.get("termo");
  const refresh = () => view.refresh();
  // The dialog lets a definition be for another term.
  const show = (sense) => {
    const address = href("conceitos", { termo: sense.term, sentido: sense.id });
    return location.href.endsWith(address) ? refresh() : location.assign(address);
  };
  const define = (term) =>
    button([icon("plus"), text.sense.add], () => editSense({ term }, show), { key: "define" });

  async function read() {
    try {
      const concept = await api.get(path`/concepts/terms/${term}`, {
        sense_id: params.get("sentido"),
      });
      const around = { term: concept.term, sense_id: concept.sense.id, max_nodes: MAX_NODES };
      return { concept, graph: await api.get("/concepts/graph", around) };
    } catch (error) {
      if (error.status !== 404) throw error;
      return { nearMisses: error.suggestions };
    }
  }

  function draw({ concept, graph, nearMisses }) {
    if (!concept) {
      const open = (termo) => location.assign(href("conceitos", { termo }));
      const others = nearMisses.length > 0;
      return empty(
        text.unknown(term),
        others && text.nearMisses,
        others && chips(nearMisses, open),
        define(term),
      );
    }
    const add = () => editRelation(concept, null, refresh);
    const relate = button([icon("plus"), text.relation.add], add, { key: "relate" });
    return [
      heading(concept.term, null, define(concept.term), relate),
      h(
        "div.concept.split",
        card(text.senses, sensesView(concept, refresh)),
        card(text.relations, relationsView(concept, refresh)),
      ),
      graph.nodes.length > 1 && card(text.neighbourhood, graphView(graph)),
    ];
  }

  const view = drawnRegion(read, draw);
  onEvents(["concept"], refresh, signal);
  return [h("a.back", { href: href("conceitos") }, text.back), view.element];
}

function relationsView(concept, onChange) {
  const { term, sense, links, link_count } = concept;
  function linkView(link) {
    const { relation, outgoing, term: other, sense_id } = link;
    const verb = text.types[relation.type][outgoing ? 0 : 1];
    const sentence = `${term} ${verb} ${other}`;
    const remove = () => api.delete(path`/concepts/relations/${relation.id}`).then(onChange);
    const options = {
      kind: "quiet round",
      key: relation.id,
      name: `${common.remove}: ${sentence}`,
    };
    const target = {
      href: href("conceitos", { termo: other, sentido: sense_id }),
      "data-key": `to-${relation.id}`,
    };
    return h(
      "li",
      h(
        "div",
        h("p", `${verb} `, h("a", target, other)),
        meta(
          relation.origin.source !== sense.origin.source && credit(relation.origin),
          relation.inferred && text.inferred,
        ),
      ),
      h(
        "div.relation-actions",
        button(common.edit, () => editRelation(concept, link, onChange), {
          kind: "link",
          key: `edit-${relation.id}`,
          name: `${common.edit}: ${sentence}`,
        }),
        button(
          icon("cross"),
          () => confirmFirst(text.relation.removing(sentence), remove),
          options,
        ),
      ),
    );
  }
  if (!links.length) return h("p.muted", text.noRelations);
  return [
    h("ul.rows", links.map(linkView)),
    link_count > links.length && h("p.hint", text.moreRelations(link_count - links.length)),
  ];
}
