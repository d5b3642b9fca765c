// The hospital that the conversation is about, and questions that it cannot answer yet.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { loadAttributes } from "../../core/attributes.js";
import { fill, h } from "../../core/dom.js";
import { upperFirst } from "../../core/format.js";
import { remembered } from "../../core/session.js";
import { field, options, select } from "../../parts/controls.js";
import { region } from "../../parts/states.js";
import { text } from "../../wording/chat.js";

const NONE = "none";
const SUGGESTED = 3;

export function hospitalPicker(onGaps) {
  const picker = select("hospital", [], { onchange: choose });
  const content = h("div.picker", field(text.hospital, picker));
  const chosen = () => (picker.value && picker.value !== NONE ? picker.value : null);
  let known;

  async function read() {
    if (!known) list(await Promise.all([api.all("/hospitals"), loadAttributes()]));
    return chosen() ? api.all(path`/hospitals/${chosen()}/facts`) : [];
  }

  function list([hospitals, attributes]) {
    known = { attributes, ids: new Set([...hospitals.map(({ id }) => id), NONE]) };
    fill(
      picker,
      options([...hospitals.map(({ id, name }) => [id, name]), [NONE, text.anyHospital]]),
    );
    if (known.ids.has(remembered.get("hospital"))) picker.value = remembered.get("hospital");
    if (!hospitals.length)
      content.append(h("a", { href: href("conhecimento") }, text.guide.noHospitals));
  }

  function suggest(facts) {
    const answered = new Set(facts.map((fact) => fact.attribute));
    const gaps = known.attributes.filter(
      ({ name, examples }) => !answered.has(name) && examples.length,
    );
    if (gaps.length)
      onGaps(gaps.slice(0, SUGGESTED).map(({ examples }) => upperFirst(examples[0])));
  }

  function choose() {
    remembered.set("hospital", picker.value);
    view.refresh();
  }

  /** Naming another hospital in a message moves the conversation there. */
  function follow(id) {
    if (!chosen() || !id || id === chosen()) return;
    picker.value = known.ids.has(id) ? id : NONE;
    choose();
  }

  const view = region(read, suggest, content);
  return { element: view.element, chosen, follow };
}
