// The subjects that Lastro tracks for every hospital.

import { ApiError, api, path } from "../../core/api.js";
import { labelOf, loadAttributes, topicChoices } from "../../core/attributes.js";
import { h } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { fold, hasWords } from "../../core/format.js";
import { session } from "../../core/session.js";
import {
  actions,
  button,
  checkbox,
  field,
  input,
  lines,
  searchBox,
  select,
  textarea,
} from "../../parts/controls.js";
import { confirmFirst, openForm } from "../../parts/dialog.js";
import { icon } from "../../parts/icons.js";
import { table } from "../../parts/layout.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";

const text = knowledge.attribute;
const DEFAULT_LIFETIME_DAYS = 180;
const BLANK = { keywords: [], examples: [], yes_no: true };

export function attributesView({ signal }) {
  const refresh = () => view.refresh();
  const search = searchBox(text.search, refresh);
  const fits = ({ label, keywords }) => hasWords(search.value, [label, ...keywords].join(" "));
  const read = async () => (await loadAttributes()).filter(fits);
  const draw = (found) => {
    const rows = found.map((attribute) => row(attribute, refresh));
    if (!rows.length) return empty(text.noMatch);
    return h("div.stacks", table(knowledge.tabs.atributos, text.columns, rows));
  };
  const view = drawnRegion(read, draw);
  onEvents(["attribute"], refresh, signal);
  const add = button([icon("plus"), text.add], () => editAttribute(BLANK, refresh));
  const toolbar = h("div.toolbar.listing", search, add);
  return h("div.stack", h("p.muted", text.intro), toolbar, view.element);
}

function row(attribute, onChange) {
  const label = labelOf(attribute.name);
  const choice = (verb, action) =>
    button(verb, () => action(attribute, onChange), {
      kind: "link unbroken",
      key: verb + attribute.name,
      name: `${verb}: ${label}`,
    });
  return [
    [h("strong", label), h("p.hint", attribute.examples[0])],
    attribute.keywords.join(", "),
    h("span.unbroken", text.days(attribute.effective_lifetime_days)),
    actions(
      choice(common.edit, editAttribute),
      !attribute.builtin && choice(knowledge.merge, mergeAttribute),
      !attribute.builtin && choice(common.remove, removeAttribute),
    ),
  ];
}

function mergeAttribute({ name, label }, onMerged) {
  const choices = [["", common.choose], ...topicChoices().filter(([other]) => other !== name)];
  async function merge({ into }) {
    await api.post(path`/attributes/${name}/merge`, { into, author: session.author });
    await onMerged();
    toast(text.merged);
  }
  const heading = { title: text.merge, subtitle: text.mergeConsequence(label) };
  const picker = select("into", choices, { required: true });
  openForm(heading, knowledge.merge, merge, field(text.mergeInto, picker));
}

function removeAttribute({ name, label }, onRemoved) {
  const consequence = text.removeConsequence(label);
  confirmFirst({ title: text.remove, consequence, verb: common.remove }, async () => {
    await api.delete(path`/attributes/${name}`);
    await onRemoved();
    toast(text.removed);
  });
}

/** "Sala de raio-X" is stored as sala_de_raio_x. */
const nameFor = (label) =>
  fold(label)
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "")
    .replace(/^(?=\d)/, "item_")
    .slice(0, 50);

function editAttribute(attribute, onSaved) {
  async function save(values, options) {
    const body = {
      name: attribute.name ?? nameFor(values.label),
      label: values.label,
      keywords: lines(values.keywords),
      examples: lines(values.examples),
      yes_no: Boolean(values.yes_no),
      lifetime_days: Number(values.lifetime_days) || null,
    };
    if (body.name.length < 2) throw new ApiError(0, { message: text.tooShort });
    // Doctors who use its old name are still answered.
    if (attribute.label && attribute.label !== body.label) body.keywords.push(attribute.label);
    await (attribute.name
      ? api.put(path`/attributes/${attribute.name}`, body)
      : api.post("/attributes", body, options));
    await onSaved();
    toast(text.saved);
  }
  const days = { type: "number", min: 1, max: 3650, value: attribute.lifetime_days };
  openForm(
    { title: attribute.name ? text.edit : text.add },
    common.save,
    save,
    field(text.label, input("label", { value: attribute.label, required: true }), text.labelHint),
    field(
      text.keywords,
      textarea("keywords", { value: attribute.keywords.join("\n") }),
      common.onePerLine,
    ),
    field(text.examples, textarea("examples", { value: attribute.examples.join("\n") })),
    field(text.lifetime, input("lifetime_days", days), text.lifetimeHint(DEFAULT_LIFETIME_DAYS)),
    checkbox("yes_no", text.yesNo, attribute.yes_no),
  );
}
