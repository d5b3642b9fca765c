import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { credit } from "../../core/format.js";
import { actions, button } from "../../parts/controls.js";
import { confirmFirst } from "../../parts/dialog.js";
import { badge, meta } from "../../parts/layout.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/concepts.js";
import { editSense } from "./editors.js";

export const senseMeta = ({ part_of_speech, area, printed_as, origin }) =>
  meta(
    part_of_speech,
    area,
    h("span", { title: origin.credit }, credit(origin)),
    origin.author,
    printed_as && text.printedAs(printed_as),
  );

export function sensesView(concept, onChange) {
  function senseView(sense, index) {
    const remove = () => api.delete(path`/concepts/senses/${sense.id}`).then(onChange);
    const link = (label, action) => button(label, action, { kind: "link", key: label + sense.id });
    const address = href("conceitos", { termo: concept.term, sentido: sense.id });
    const focus =
      sense.id === concept.sense.id
        ? badge(text.shownSense, "good")
        : h("a", { href: address, "data-key": sense.id }, text.showSense);
    return h(
      "li",
      h("span.ordinal", index + 1),
      h(
        "div.stack.tight",
        h("p.said", sense.definition),
        senseMeta(sense),
        actions(
          concept.senses.length > 1 && focus,
          link(common.edit, () => editSense(sense, onChange)),
          link(common.remove, () => confirmFirst(text.sense.removing, remove)),
        ),
      ),
    );
  }
  return h("ol.rows.senses", concept.senses.map(senseView));
}
