// The hospital that the conversation is about, and questions that it cannot answer yet.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { loadAttributes } from "../../core/attributes.js";
import { fill, h } from "../../core/dom.js";
import { upperFirst } from "../../core/format.js";
import { remembered } from "../../core/storage.js";
import { byName, field, options, select } from "../../parts/controls.js";
import { region } from "../../parts/states.js";
import { text } from "../../wording/chat.js";

const NONE = "none";
const SUGGESTED = 3;

export function hospitalPicker(onGaps, onNone) {
  const picker = select("hospital", [], { onchange });
  const addFirst = h("a", { href: href("conhecimento") }, text.guide.noHospitals);
  const content = h("div.picker", field(text.hospital, picker), addFirst);
  const chosen = () => (picker.value && picker.value !== NONE ? picker.value : null);
  // For the tab too, whose conversation stays where it is when another tab picks another hospital.
  const keep = (id) => remembered.set("hospital", id, [sessionStorage, localStorage]);
  let known;

  async function read() {
    if (!known) list(await Promise.all([api.all("/hospitals"), loadAttributes()]));
    const shown = chosen() ?? known.first?.id;
    return shown ? api.all(path`/hospitals/${shown}/facts`) : [];
  }

  function list([hospitals, attributes]) {
    const ids = new Set([...hospitals.map(({ id }) => id), NONE]);
    known = { attributes, ids, first: hospitals[0] };
    // It starts with none, since a hospital that nobody chose would settle an ambiguous name.
    fill(picker, options([[NONE, text.anyHospital], ...byName(hospitals)]));
    if (ids.has(remembered.get("hospital"))) picker.value = remembered.get("hospital");
    keep(picker.value);
    addFirst.hidden = hospitals.length > 0;
  }

  function suggest(facts) {
    const answered = new Set(facts.map((fact) => fact.attribute));
    const gaps = known.attributes.filter(
      ({ name, examples }) => !answered.has(name) && examples.length,
    );
    if (gaps.length) onGaps(gaps.slice(0, SUGGESTED).map(({ examples }) => worded(examples[0])));
  }

  function worded(question) {
    return chosen() || !known.first ? upperFirst(question) : text.about(known.first.name, question);
  }

  function onchange() {
    keep(picker.value);
    view.refresh();
    if (!chosen()) onNone();
  }

  function moveTo(id) {
    if (!id || id === chosen()) return;
    keep(id);
    if (known?.ids.has(id)) picker.value = id;
    else known = null; // added since the list was read
    ready = view.refresh();
  }

  const view = region(read, suggest, content);
  let { ready } = view;
  return {
    element: view.element,
    chosen: () => ready.then(chosen),
    moveTo,
    focus: () => picker.focus(),
  };
}
