// The subjects that Lastro tracks for every hospital.

import { ApiError, api, path } from "../../core/api.js";
import { labelOf, loadAttributes } from "../../core/attributes.js";
import { h } from "../../core/dom.js";
import { fold } from "../../core/format.js";
import {
  actions,
  button,
  checkbox,
  field,
  form,
  input,
  lines,
  submit,
  textarea,
} from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { icon } from "../../parts/icons.js";
import { table } from "../../parts/layout.js";
import { drawnRegion } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";

const text = knowledge.attribute;
const DEFAULT_LIFETIME_DAYS = 180;
const BLANK = { keywords: [], examples: [], yes_no: true };

export function attributesView() {
  const edit = (attribute) => editAttribute(attribute, () => view.refresh());
  const row = (attribute) => [
    [h("strong", labelOf(attribute.name)), h("p.hint", attribute.examples[0])],
    attribute.keywords.join(", "),
    h("span.unbroken", text.days(attribute.lifetime_days ?? DEFAULT_LIFETIME_DAYS)),
    button(common.edit, () => edit(attribute), {
      kind: "link unbroken",
      key: attribute.name,
      name: `${common.edit}: ${labelOf(attribute.name)}`,
    }),
  ];
  const view = drawnRegion(loadAttributes, (all) =>
    h("div.stacks", table(knowledge.tabs.atributos, text.columns, all.map(row))),
  );
  const add = button([icon("plus"), text.add], () => edit(BLANK));
  return h("div.stack", h("div.toolbar.apart", h("p.muted", text.intro), add), view.element);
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
    await (attribute.name
      ? api.put(path`/attributes/${attribute.name}`, body)
      : api.post("/attributes", body, options));
    await onSaved();
    toast(text.saved);
  }
  const days = { type: "number", min: 1, max: 3650, value: attribute.lifetime_days };
  openDialog({ title: attribute.name ? text.edit : text.add }, (close) =>
    form(
      "form.stack",
      (values, options) => save(values, options).then(close),
      field(text.label, input("label", { value: attribute.label, required: true }), text.labelHint),
      field(
        text.keywords,
        textarea("keywords", { value: attribute.keywords.join("\n") }),
        common.onePerLine,
      ),
      field(text.examples, textarea("examples", { value: attribute.examples.join("\n") })),
      field(text.lifetime, input("lifetime_days", days), text.lifetimeHint(DEFAULT_LIFETIME_DAYS)),
      checkbox("yes_no", text.yesNo, attribute.yes_no),
      actions(submit(common.save)),
    ),
  );
}
